trait Player {}

struct Person;
impl Player for Person {}

struct Counter;
impl Player for Counter {}

fn main() {
    let players = [Person, Counter];
    println!("{} players", players.len());
}
