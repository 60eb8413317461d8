use std::fs;
use std::io::ErrorKind;

fn main() {
    match fs::read_to_string("lost.map") {
        Ok(text) => println!("The file has {} lines.", text.lines().count()),
        Err(error) if error.kind() == ErrorKind::NotFound => println!("There is no such file."),
        Err(error) => println!("Something else went wrong: {error}"),
    }
}
