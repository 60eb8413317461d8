#[derive(Debug)]
enum MapError {
    Unreadable(std::io::Error),
}

fn load(file: &str) -> Result<Vec<u8>, MapError> {
    let bytes = std::fs::read(file)?;
    Ok(bytes)
}

fn main() {
    println!("{:?}", load("yard.map"));
}
