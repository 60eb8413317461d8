//! Checks for drill 3.

use super::yours;
use crate::check::drills::*;
use crate::check::*;

pub mod with_mark {
    use super::*;

    // Wanted: a function `with_mark` that takes a `Vec<char>` and a `char`, and returns a
    // `Vec<char>`.
    pub fn check(task: Task) {
        task.check([vec!['~']], marks("~$", 0..4), |case, mut row| {
            case.show(format!("with_mark(vec!{row:?}, '@')"));
            // With room to spare, a `push` leaves the items where they are.
            row.reserve(1);
            let (expected, address) = ([&row[..], &['@']].concat(), row.as_ptr());
            let got: Vec<char> = yours::with_mark(row, '@');
            equal(&expected, &got)?;
            not_copied("the row", address, got.as_ptr())
        });
    }
}

pub mod twice {
    use super::*;

    // Wanted: a function `twice` that takes a `Vec<char>`, and returns a `Vec<Vec<char>>`.
    pub fn check(task: Task) {
        task.check([vec!['~', '@']], marks("~@$", 0..4), |case, row| {
            case.show(format!("twice(vec!{row:?})"));
            equal(vec![row.clone(); 2], yours::twice(row))
        });
    }
}

pub mod add_if_calm {
    use super::*;

    // Wanted: a function `add_if_calm` that takes a mutable reference to a `Vec<Vec<char>>`, and a
    // `Vec<char>`.
    // Forbidden: clone to_vec to_owned
    pub fn check(task: Task) {
        task.check([vec!['~'], vec!['~', '@']], marks("~~@", 0..4), |case, row| {
            case.show(format!(
                "let mut ocean = vec![vec!['$']];\nadd_if_calm(&mut ocean, vec!{row:?});"
            ));
            let (mut ocean, mut expected) = (vec![vec!['$']], vec![vec!['$']]);
            if !row.contains(&'@') {
                expected.push(row.clone());
            }
            yours::add_if_calm(&mut ocean, row);
            leaves("ocean", expected, ocean)
        });
    }
}

pub mod take_row {
    use super::*;

    // Wanted: a function `take_row` that takes a mutable reference to a `Vec<Vec<char>>` and an
    // index, and returns a `Vec<char>`.
    pub fn check(task: Task) {
        let example = (vec![vec!['~'], vec!['@']], 1);
        task.check([example], (oceans(1..5), 0..4_usize), |case, (mut ocean, y)| {
            let y = y % ocean.len();
            case.show(format!("with the ocean {ocean:?}\ntake_row(&mut ocean, {y})"));
            let (mut rest, address) = (ocean.clone(), ocean[y].as_ptr());
            let got: Vec<char> = yours::take_row(&mut ocean, y);
            equal(&rest.remove(y), &got)?;
            leaves("ocean", rest, ocean)?;
            not_copied("the row", address, got.as_ptr())
        });
    }
}

pub mod joined {
    use super::*;

    // Wanted: a function `joined` that takes two `Vec<Vec<char>>`s, and returns one.
    pub fn check(task: Task) {
        let example = (vec![vec!['~']], vec![vec!['@']]);
        task.check([example], (oceans(0..3), oceans(0..3)), |case, (top, bottom)| {
            case.show(format!("joined for these two oceans\n{top:?}\n{bottom:?}"));
            let expected = [&top[..], &bottom[..]].concat();
            let addresses = Vec::from_iter(top.iter().chain(&bottom).map(Vec::as_ptr));
            let got: Vec<Vec<char>> = yours::joined(top, bottom);
            equal(&expected, &got)?;
            (0..got.len()).try_for_each(|y| not_copied("each row", addresses[y], got[y].as_ptr()))
        });
    }
}

pub mod scribble {
    use super::*;

    // Wanted: a function `scribble` that takes a mutable reference to a `Vec<char>` and an index,
    // and returns a `Vec<char>`.
    pub fn check(task: Task) {
        task.check([(vec!['~', '~'], 0)], (marks("~$", 1..4), 0..3_usize), |case, (mut row, x)| {
            let x = x % row.len();
            case.show(format!("let mut row = vec!{row:?};\nscribble(&mut row, {x})"));
            let mut after = row.clone();
            after[x] = '@';
            equal(row.clone(), yours::scribble(&mut row, x))?;
            leaves("row", after, row)
        });
    }
}
