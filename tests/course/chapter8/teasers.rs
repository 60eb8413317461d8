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
