use std::io;

fn main() -> io::Result<()> {
    loop {
        println!("Drop a device where?");
        let mut line = String::new();
        let bytes = io::stdin().read_line(&mut line)?;
        if bytes == 0 || line.trim() == "quit" {
            return Ok(());
        }
        println!("You typed {line:?}.");
    }
}
