use std::io;

fn main() -> io::Result<()> {
    let mut basket = Vec::new();
    for typed in io::stdin().lines() {
        let item = typed?;
        if item == "pay" {
            break;
        }
        basket.push(item);
    }
    while let Some(item) = basket.pop() {
        println!("Out of the basket: {item}");
    }
    Ok(())
}
