use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use serde::Deserialize;

/// Looks after a shopping list.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Count the things to buy
    Count {
        /// A list, in JSON
        list: PathBuf,
        /// Count only what comes from this shop
        #[arg(long)]
        shop: Option<String>,
    },
}

#[derive(Deserialize)]
struct Item {
    amount: u32,
    shop: String,
}

fn read_items(list: &Path) -> Result<Vec<Item>> {
    let json = fs::read_to_string(list)?;
    let items = serde_json::from_str(&json)?;
    Ok(items)
}

fn answer(action: Action) -> Result<String> {
    let Action::Count { list, shop } = action;
    let mut items = read_items(&list).with_context(|| format!("{} is no list", list.display()))?;
    if let Some(shop) = shop {
        items.retain(|item| item.shop == shop);
    }
    let amounts = items.iter().map(|item| u64::from(item.amount));
    Ok(format!("Things to buy: {}", amounts.sum::<u64>()))
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match answer(arguments.action) {
        Ok(text) => println!("{text}"),
        Err(error) => {
            eprintln!("error: {error:#}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
