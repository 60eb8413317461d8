fn describe(text: &str) {
    println!("{text} is {} bytes long.", text.len());
}

fn main() {
    let word = "caf";
    describe(word);

    let mut word = word.to_string();
    word.push('é');
    describe(&word);

    for letter in word.chars() {
        println!("{letter}");
    }
}
