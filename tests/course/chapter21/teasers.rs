//! The answers to the teasers of chapter 21. Its page includes them from here.

use super::chapter::*;

fn save_map(map: &Map, file: &str) -> std::io::Result<()> {
    let mut text = String::new();
    for row in map.rows() {
        text.extend(row);
        text.push('\n');
    }
    std::fs::write(file, text)
}

#[test]
fn a_saved_map_loads_again() {
    let file = format!("{}/saved.map", env!("CARGO_TARGET_TMPDIR"));
    save_map(&Quest::new(&Level::built_in()[1]).map, &file).unwrap();
    assert_eq!(load_map(&file).unwrap(), Quest::new(&Level::built_in()[1]).map);
}
