//! The preprocessor as mdBook runs it: the book comes in as JSON, and goes out as JSON.
//! It also writes the index of the search.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use serde_json::Value;

fn main() -> ExitCode {
    match preprocess() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn preprocess() -> Result<(), Box<dyn Error>> {
    let (context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    let root = context["root"].as_str().ok_or("mdBook named no root")?;
    let folder = Path::new(root).join("src");
    // Only `cargo book` builds what plays in the panels, so under plain mdBook there are none.
    let has_panels = context["config"]["preprocessor"]["gridquest"]["panels"] == true;
    let is_kept = |line: &&str| has_panels || !line.starts_with(r#"<div class="panel""#);
    let pages = expand_items(&folder, &mut book["items"], &is_kept)?;

    // mdBook copies into the site whatever lies among the pages. `mdbook serve` watches that
    // folder, so an index that has not changed is left alone.
    let (file, index) = (folder.join("searchindex.js"), gridquest_book::search::index(&pages));
    if !fs::read_to_string(&file).is_ok_and(|old| old == index) {
        fs::write(&file, index).map_err(|why| format!("{}: {why}", file.display()))?;
    }
    println!("{book}");
    Ok(())
}

/// Expands the pages in place, and returns the file's name and the new text of each.
fn expand_items(
    folder: &Path,
    items: &mut Value,
    is_kept: &dyn Fn(&&str) -> bool,
) -> Result<Vec<(String, String)>, String> {
    let mut pages = Vec::new();
    let items = items.as_array_mut().into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        if let (Some(path), Some(text)) = (chapter["path"].as_str(), chapter["content"].as_str()) {
            let text = gridquest_book::expand(&folder.join(path), text)?;
            pages.push((path.to_string(), text.clone()));
            chapter["content"] =
                String::from_iter(text.split_inclusive('\n').filter(is_kept)).into();
        }
        pages.extend(expand_items(folder, &mut chapter["sub_items"], is_kept)?);
    }
    Ok(pages)
}
