use std::io::{self, BufRead};

fn quote(source: impl BufRead) -> io::Result<()> {
    for result in source.lines() {
        println!("> {}", result?);
    }
    Ok(())
}

fn main() -> io::Result<()> {
    quote("Find the nut.\nMind the fuel.\n".as_bytes())
}
