//! The answers to the teasers of chapter 8. Its page includes them from here.

use super::chapter::*;

fn read_route(line: &str) -> Result<Vec<Point>, String> {
    let mut route = Vec::new();
    for piece in line.split(';') {
        route.push(read_point(piece)?);
    }
    Ok(route)
}

#[test]
fn one_bad_piece_spoils_a_route() {
    assert_eq!(read_route("8,1; 17,8; 3,7"), Ok(three_chests()));
    assert!(read_route("8,1; 17").is_err());
}

/// The end of `read_point`, with its first `?` written out.
#[allow(clippy::question_mark)]
fn read_words(words: &[&str]) -> Result<Point, String> {
    let x = match read_number(words[0], "x") {
        Ok(number) => number,
        Err(message) => return Err(message),
    };
    let y = read_number(words[1], "y")?;
    Ok(Point { x, y })
}

#[test]
fn a_question_mark_is_short_for_a_match() {
    assert_eq!(read_words(&["3", "4"]), read_point("3 4"));
    assert_eq!(read_words(&["three", "4"]), read_point("three 4"));
}
