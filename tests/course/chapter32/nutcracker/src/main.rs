use std::error::Error;
use std::io;

use nutcracker::Brain;

fn main() -> Result<(), Box<dyn Error>> {
    let mut brain = Brain::default();
    for text in io::stdin().lines() {
        if let Some(order) = brain.hear(text?.parse()?) {
            println!("{order}");
        }
    }
    Ok(())
}
