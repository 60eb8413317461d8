//! The page that lists the whole of Sonar is a program, with nothing missing and nothing to spare.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::pages::root;

#[test]
#[ignore = "slow"]
fn the_whole_game_on_one_page_compiles_and_plays() {
    let root = root();
    let page = root.join("book/src/sonar-listing.md");
    let text = gridquest_book::expand(&page, &fs::read_to_string(&page).unwrap()).unwrap();
    let listings = text.split("rust,ignore\n").skip(1);
    let program: String = listings.map(|rest| rest.split("````").next().unwrap()).collect();

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("listing");
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    // This is also how another crate uses the library without its default features.
    let manifest = format!(
        r#"package = {{ name = "listing", edition = "2024" }}
        workspace = {{}}
        [dependencies]
        gridquest = {{ path = {root:?}, default-features = false }}
        rand = {{ version = "0.10", default-features = false }}"#
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();

    let arguments = ["run", "--quiet", "--offline", "--", "--seed", "7"];
    let output = Command::new("cargo").args(arguments).current_dir(folder).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(String::from_utf8_lossy(&output.stdout).contains("20 devices left, and 3 chests"));
}
