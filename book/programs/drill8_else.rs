fn introduce(line: &str) {
    let Some((name, job)) = line.split_once(':') else {
        println!("Who is {line}?");
        return;
    };
    println!("{name} is our {job}.");
}

fn main() {
    introduce("Anne:cook");
    introduce("Jack");
}
