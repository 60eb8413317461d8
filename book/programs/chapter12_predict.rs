fn main() {
    let is_near = |&reading: &usize| {
        println!("looking at {reading}");
        reading < 5
    };
    let readings = [2, 7, 4, 9];
    println!("{}", readings.iter().all(is_near));
}
