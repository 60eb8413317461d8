use std::{fs, io};

fn main() -> io::Result<()> {
    let shopping = fs::read_to_string("shopping.txt")?;
    for (index, item) in shopping.lines().enumerate() {
        println!("{}. {item}", index + 1);
    }
    Ok(())
}
