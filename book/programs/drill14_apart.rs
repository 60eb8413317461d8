use std::mem;

fn main() {
    let mut scores = [3, 9, 5];
    if let Ok([winner, loser]) = scores.get_disjoint_mut([0, 2]) {
        *winner += 1;
        *loser -= 1;
    }
    println!("{scores:?}");

    let mut orders = [String::from("dive"), String::from("fire")];
    let first = mem::take(&mut orders[0]);
    orders[1].push_str(&first);
    println!("{orders:?}");
}
