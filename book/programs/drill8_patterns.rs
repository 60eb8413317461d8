struct Boat {
    masts: usize,
    crew: usize,
}

fn main() {
    let boat = Boat { masts: 0, crew: 3 };
    match boat {
        Boat { crew: 0, .. } => println!("a ghost ship"),
        Boat { masts: 0, crew } => println!("{crew} must row"),
        _ => println!("under sail"),
    }
    println!("{}", matches!(boat.crew, 1 | 2));
}
