fn main() {
    let lengths = [3, 4, 3];
    let by_stars = lengths.iter().filter(|length| **length == 3).count();
    let by_pattern = lengths.iter().filter(|&&length| length == 3).count();
    let by_copying = lengths.iter().copied().filter(|&length| length == 3).count();
    println!("{by_stars} {by_pattern} {by_copying}");
}
