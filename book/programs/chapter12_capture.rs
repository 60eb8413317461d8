fn main() {
    let mut range = 9;
    let can_hear = |away: usize| away <= range;
    range = 5;
    println!("{} with a range of {range}", can_hear(7));
}
