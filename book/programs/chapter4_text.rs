fn describe(text: &str) {
    println!("{text} is {} bytes long.", text.len());
}

fn main() {
    let name = "Ren";
    describe(name);

    let mut name = name.to_string();
    name.push('é');
    describe(&name);

    for letter in name.chars() {
        println!("{letter}");
    }
}
