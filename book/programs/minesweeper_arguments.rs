use std::env;

fn main() {
    let arguments: Vec<String> = env::args().collect();
    println!("There are {} items.", arguments.len());
    match arguments[1].as_str() {
        "buy" => println!("Remember to buy {}.", arguments[2]),
        other => println!("I cannot {other} anything."),
    }
}
