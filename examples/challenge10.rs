// Challenge 10: Pictures by radio

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Turns a code such as "3~#12~" into its row. A number says how often the mark after it is
/// repeated, and a mark with no number stands once. An empty code is an empty row.
///
/// It is an error if a number is not from 1 to 99, if a number has no mark after it, or if a mark
/// is anything but # or ~.
fn unpack(code: &str) -> Result<String, String> {
    let mut row = String::new();
    let mut digits = String::new();
    for symbol in code.chars() {
        if symbol.is_ascii_digit() {
            digits.push(symbol);
        } else if symbol == '#' || symbol == '~' {
            let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
            if count == 0 || count > 99 {
                return Err(String::from("A number must be from 1 to 99."));
            }
            row.push_str(&symbol.to_string().repeat(count));
            digits.clear();
        } else {
            return Err(String::from("The only marks are # and ~."));
        }
    }
    if !digits.is_empty() {
        return Err(String::from("The last number has no mark after it."));
    }
    Ok(row)
}

/// Turns a row of up to 99 marks, each # or ~, into its code. A run of two or more equal marks
/// becomes its length and the mark. A single mark stays as it is.
fn pack(row: &str) -> String {
    let marks: Vec<char> = row.chars().collect();
    let mut code = String::new();
    let mut count = 0;
    for (index, &mark) in marks.iter().enumerate() {
        count += 1;
        let run_ends = index + 1 == marks.len() || marks[index + 1] != mark;
        if run_ends {
            if count > 1 {
                code.push_str(&count.to_string());
            }
            code.push(mark);
            count = 0;
        }
    }
    code
}

// Task 1: unpack (test, 4 points)
// `unpack("2#~")` gives `Ok("##~")`.
// Write a test module `unpack_tests`, with unit tests for `unpack`. The function is right, and its
// doc comment gives its rules. Your tests must pass on it, and must catch each of several wrong
// versions that you cannot see. The method `is_err` tells whether a `Result` is an error, and
// `"#".repeat(20)` makes a `String` of 20 marks.

#[cfg(test)]
mod unpack_tests {
    use super::*;

    #[test]
    fn a_number_repeats_only_the_mark_after_it() {
        assert_eq!(unpack("3~#2~"), Ok(String::from("~~~#~~")));
    }

    #[test]
    fn an_empty_code_is_an_empty_row() {
        assert_eq!(unpack(""), Ok(String::new()));
    }

    // A limit needs a test on each side of it: the last value that is allowed, and the first that
    // is not. The errors' words are not tested, so that they can be improved.
    #[test]
    fn a_number_is_from_1_to_99() {
        assert!(unpack("0#").is_err());
        assert_eq!(unpack("1#"), Ok(String::from("#")));
        assert_eq!(unpack("99#"), Ok("#".repeat(99)));
        assert!(unpack("100#").is_err());
    }

    #[test]
    fn a_number_needs_a_mark_after_it() {
        assert!(unpack("2#3").is_err());
    }

    #[test]
    fn there_are_only_two_marks() {
        assert!(unpack("#x").is_err());
    }
}

// End of task 1.

// Task 2: pack (test, 4 points)
// `pack("##~")` gives `"2#~"`.
// Write a second test module, `pack_tests`, with property tests for `pack`, in a `proptest!` block.
// You may trust `unpack`. Some of the wrong versions fail only on rare rows. Others make codes that
// unpack correctly, but are not what the doc comment promises. So you need more than one property.

#[cfg(test)]
mod pack_tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_row_survives_the_round_trip(row in "[#~]{0,40}") {
            prop_assert_eq!(unpack(&pack(&row)), Ok(row));
        }

        // Marks that are picked one by one seldom make a long run, so this strategy picks runs.
        #[test]
        fn long_runs_survive_the_round_trip(ink in 0..50_usize, sea in 0..50_usize) {
            let row = format!("{}{}", "#".repeat(ink), "~".repeat(sea));
            prop_assert_eq!(unpack(&pack(&row)), Ok(row));
        }

        // A `pack` that did nothing would survive every round trip. These two say that it packs.
        #[test]
        fn no_run_is_left_in_a_code(row in "[#~]{0,40}") {
            let code = pack(&row);
            prop_assert!(!code.contains("##") && !code.contains("~~"), "{code}");
        }

        #[test]
        fn a_code_is_never_longer_than_its_row(row in "[#~]{0,40}") {
            prop_assert!(pack(&row).len() <= row.len());
        }
    }
}

// End of task 2.

// The rest is the game. It needs none of your tests.

/// Each picture's name, and its rows with a space between them.
const PICTURES: [(&str, &str); 3] = [
    ("boat", "~~~~~~##~~~~~~ ~~~~~~####~~~~ ~~~~~~#~~~~~~~ ~############~ ~~~########~~~"),
    ("fish", "~~~~#####~~~~# ~~#########~## ###~########## ~~#########~## ~~~~#####~~~~#"),
    ("key", "~###~~~~~~~~~~ #~~~#~~~~~~~~~ #~~~########## #~~~#~~~~~#~#~ ~###~~~~~~#~#~"),
];

fn ask_guess(console: &mut Console) -> String {
    let help = "Type one of those three words.";
    while let Some(line) = console.ask_text("What is it (boat, fish or key)?", help) {
        match line.to_lowercase().as_str() {
            "boat" | "fish" | "key" => return line.to_lowercase(),
            _ => console.say(help),
        }
    }
    String::new()
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let (name, rows) = PICTURES[rng.random_range(0..PICTURES.len())];
    console.say("A picture comes in by radio, row by row:");
    for row in rows.split(' ') {
        console.say(format!("  {}", pack(row)));
    }
    let guess = ask_guess(console);
    console.say(rows.replace(' ', "\n"));
    let verdict = if guess == name { "Yes" } else { "No" };
    console.say(format!("{verdict}, it is a {name}. Now send a picture of your own."));

    let mut picture = String::new();
    let help = "Type runs like those above, such as 2~3#2~.";
    while let Some(code) = console.ask_text("The code of the next row (or quit):", help) {
        match unpack(&code) {
            Ok(row) => {
                picture.push_str(&format!("{row}\n"));
                console.say(picture.trim_end());
            }
            Err(message) => console.say(message),
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
