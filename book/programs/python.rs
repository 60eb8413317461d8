fn main() {
    let mut list = vec![42, 5, 10, 42];
    if let Some(index) = list.iter().position(|&item| item == 42) {
        list.remove(index);
    }
    println!("{list:?}");

    for text in ["007", "", "²"] {
        println!("{}", !text.is_empty() && text.chars().all(|c| c.is_ascii_digit()));
    }

    let (device, chest): (usize, usize) = (3, 0);
    println!("{} {} {}", chest.abs_diff(device), -7 / 2, 2.5_f64.round());

    let mut ocean = vec![vec!['~'; 3]; 2];
    ocean[0][1] = '@';
    println!("{ocean:?}");
}
