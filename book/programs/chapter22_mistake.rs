use std::collections::VecDeque;

fn main() {
    // An empty board of 10 by 10, with moves right and down only.
    let mut seen = vec![vec![false; 10]; 10];
    let mut frontier = VecDeque::from([(0, 0)]);
    let mut visits = 0;
    while let Some((x, y)) = frontier.pop_front() {
        seen[y][x] = true;
        visits += 1;
        for (x, y) in [(x + 1, y), (x, y + 1)] {
            if x < 10 && y < 10 && !seen[y][x] {
                frontier.push_back((x, y));
            }
        }
    }
    println!("{visits} visits to 100 cells");
}
