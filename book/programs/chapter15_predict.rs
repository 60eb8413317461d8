trait Player {
    fn cheer(&self) -> &str {
        "Hooray!"
    }
}

struct Person;
impl Player for Person {}

struct Robot;
impl Player for Robot {
    fn cheer(&self) -> &str {
        "Beep."
    }
}

fn main() {
    let players: [&dyn Player; 2] = [&Person, &Robot];
    println!("{} {}", players[0].cheer(), players[1].cheer());
}
