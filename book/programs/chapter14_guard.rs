fn describe(reading: Option<usize>, range: usize) -> String {
    match reading {
        Some(away) if away <= range => format!("{away} away"),
        Some(_) => String::from("too far"),
        None => String::from("no chest"),
    }
}

fn main() {
    for reading in [Some(4), Some(12), None] {
        println!("{}", describe(reading, 9));
    }
}
