fn double(number: usize) -> usize {
    number * 2
}

fn main() {
    let triple = |number: usize| number * 3;
    println!("{} {}", double(4), triple(4));

    let range = 9;
    let can_hear = |away| away <= range;
    println!("{} {}", can_hear(4), can_hear(12));
}
