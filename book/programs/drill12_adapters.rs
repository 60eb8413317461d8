fn main() {
    let digits: Vec<u32> = "b2 c4".chars().filter_map(|mark| mark.to_digit(10)).collect();
    println!("{digits:?}");

    let letters: String = ["sea", "gull"].iter().flat_map(|word| word.chars()).collect();
    println!("{letters}");

    let purse = [3, 10, 4].iter().fold(100, |left, price| left - price);
    println!("{purse}");

    let all: Option<Vec<u32>> = "24x".chars().map(|mark| mark.to_digit(10)).collect();
    println!("{all:?}");
}
