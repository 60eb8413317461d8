fn main() {
    let mut scores = [3, 9, 5];
    let winner = &mut scores[0];
    let loser = &mut scores[2];
    *winner += 1;
    *loser -= 1;
}
