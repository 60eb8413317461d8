fn fuel_message(fuel: &u32) -> &str {
    let text = format!("Fuel {fuel}");
    &text
}

fn main() {
    println!("{}", fuel_message(&13));
}
