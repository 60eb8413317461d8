//! The preprocessor as mdBook runs it: the book comes in as JSON, and goes out as JSON.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

use serde_json::Value;

fn main() -> ExitCode {
    // mdBook first asks whether a renderer is supported. They all are.
    if env::args().nth(1).as_deref() == Some("supports") {
        return ExitCode::SUCCESS;
    }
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
    expand_items(&Path::new(root).join("src"), &mut book["items"])?;
    println!("{book}");
    Ok(())
}

fn expand_items(folder: &Path, items: &mut Value) -> Result<(), String> {
    let items = items.as_array_mut().into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        if let (Some(path), Some(text)) = (chapter["path"].as_str(), chapter["content"].as_str()) {
            chapter["content"] = gridquest_book::expand(&folder.join(path), text)?.into();
        }
        expand_items(folder, &mut chapter["sub_items"])?;
    }
    Ok(())
}
