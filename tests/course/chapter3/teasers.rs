//! The answers to the teasers of chapter 3. Its page includes them from here.

use super::chapter::*;

fn transpose(ocean: &Ocean) -> Ocean {
    let mut columns = Vec::new();
    for x in 0..ocean[0].len() {
        let mut column = Vec::new();
        for row in ocean {
            column.push(row[x]);
        }
        columns.push(column);
    }
    columns
}

#[test]
fn transposing_agrees_with_the_library() {
    let ocean = new_ocean(OCEAN, &mut new_rng(1));
    assert_eq!(Ok(transpose(&ocean)), gridquest::lists::transpose(&ocean));
}
