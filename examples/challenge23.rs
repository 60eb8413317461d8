// Challenge 23: Two puzzles, one search

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

use gridquest::console::Console;

// Task 1: Dictionary (write, 3 points)
// After `let dictionary = Dictionary { words: vec![String::from("cot"), String::from("dog")] };`,
// `dictionary.neighbours(&String::from("cat"))` gives `["cot"]`.
// First define a trait `Graph`. Like `From`, it is generic: it has one type parameter, which is the
// type of the nodes. Its one method, `neighbours`, borrows the graph, takes a reference to a node,
// and returns a `Vec` of the nodes that are one move away.
//
// Then define a struct `Dictionary` with one field, `words`, a `Vec<String>`. Make it a `Graph`
// whose nodes are `String`s. The neighbours of a word are the words of the dictionary that have the
// same length and differ from it in exactly one place, in any order. All letters are from a to z.

/// All that a search needs to know. No list of nodes is asked for, so a graph may work them out.
trait Graph<N> {
    fn neighbours(&self, node: &N) -> Vec<N>;
}

struct Dictionary {
    words: Vec<String>,
}

fn differ_by_one(a: &str, b: &str) -> bool {
    let a: Vec<char> = a.chars().collect();
    let b: Vec<char> = b.chars().collect();
    // The lengths are compared first, so no index can be out of bounds.
    a.len() == b.len() && (0..a.len()).filter(|&index| a[index] != b[index]).count() == 1
}

// For a large dictionary, it is quicker to try each letter in each place, and look in a set.
impl Graph<String> for Dictionary {
    fn neighbours(&self, word: &String) -> Vec<String> {
        self.words.iter().filter(|other| differ_by_one(word, other)).cloned().collect()
    }
}

// End of task 1.

// Task 2: shortest_path (write, 3 points)
// After `let dictionary = Dictionary { words: vec![String::from("cot"), String::from("dot")] };`,
// `shortest_path(&dictionary, String::from("cat"), String::from("dot"))`
// gives `Some(["cat", "cot", "dot"])`.
// Write a generic function `shortest_path`. It takes a reference to any `Graph`, and then a start
// and a goal by value. It returns an `Option` of a `Vec`: the nodes of a shortest path, with both
// ends, or `None` if there is no path. It must work for any type of node that is `Clone`, `Eq` and
// `Hash`. Join several bounds with `+`. A move cannot always be undone.

/// `&dyn Graph<N>` would do as well as `&impl Graph<N>`, and so would a second type parameter.
fn shortest_path<N: Clone + Eq + Hash>(graph: &impl Graph<N>, start: N, goal: N) -> Option<Vec<N>> {
    // Nodes cannot index a grid, so the marks are a set. These paths are short, so we can afford to
    // queue partial paths. For long ones, keep a `Vec` of each node and the index of its parent.
    let mut found = HashSet::from([start.clone()]);
    let mut frontier = VecDeque::from([vec![start]]);
    while let Some(path) = frontier.pop_front() {
        let node = &path[path.len() - 1];
        if *node == goal {
            return Some(path);
        }
        for next in graph.neighbours(node) {
            // The set and the path must each own the node, so this clone is needed.
            if found.insert(next.clone()) {
                let mut longer = path.clone();
                longer.push(next);
                frontier.push_back(longer);
            }
        }
    }
    None
}

// End of task 2.

// Task 3: River (write, 2 points)
// `River.neighbours(&Crossed { farmer: false, wolf: false, goat: false, cabbage: false })`
// gives `[Crossed { farmer: true, wolf: false, goat: true, cabbage: false }]`.
// Define a struct `River` with no fields and no braces, and make it a `Graph` whose nodes are
// `Crossed`. That given struct has a `bool` for each of the four, which is `true` on the far bank.
// In one move the farmer crosses, either alone or with one of the other three from her own bank.
// Leave out any move after which the goat is on a bank with the wolf or the cabbage, and without
// the farmer. Any order will do.

/// The rules never change, so the graph needs no data.
struct River;

fn is_safe(state: &Crossed) -> bool {
    state.goat == state.farmer || (state.goat != state.wolf && state.goat != state.cabbage)
}

impl Graph<Crossed> for River {
    fn neighbours(&self, state: &Crossed) -> Vec<Crossed> {
        let farmer = !state.farmer;
        let alone = Crossed { farmer, ..*state };
        let mut states = vec![alone];
        if state.wolf == state.farmer {
            states.push(Crossed { wolf: farmer, ..alone });
        }
        if state.goat == state.farmer {
            states.push(Crossed { goat: farmer, ..alone });
        }
        if state.cabbage == state.farmer {
            states.push(Crossed { cabbage: farmer, ..alone });
        }
        // First every move that the boat allows, and then the one rule that forbids some.
        states.retain(is_safe);
        states
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

/// Who is on the far bank of the river.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Crossed {
    farmer: bool,
    wolf: bool,
    goat: bool,
    cabbage: bool,
}

const WORDS: &str = "bad bag bat bed beg bet big bit bog bud bug bun but cap cat cob cod cog cot \
    cub cup cut den dig dog dot dug fan fat fig fin fit fog fox fun hat hen hid hit hog hop hot \
    hug hut leg let lid log lot man map mat men mud mug net not nut pan pen pet pig pin pot pup \
    ran rat red rug run sat set sit sun tan ten tin top tub web wet wig win";

const LADDERS: [(&str, &str); 4] = [("pig", "mud"), ("hen", "fox"), ("cub", "den"), ("dog", "nut")];

fn climb_ladder(console: &mut Console) {
    let dictionary = Dictionary { words: WORDS.split_whitespace().map(String::from).collect() };
    let (start, goal) = LADDERS[console.seed() as usize % LADDERS.len()];
    console.say(format!("Turn {start} into {goal}, one letter at a time."));
    let mut word = start.to_string();
    let mut moves = 0;
    while word != goal {
        let choices = dictionary.neighbours(&word);
        let line = console.ask(&format!("From {word}: {} (or quit)?", choices.join(" ")));
        match line.map(|line| line.to_lowercase()) {
            Some(line) if choices.contains(&line) => {
                word = line;
                moves += 1;
            }
            Some(line) if line != "quit" => console.say("Type one of those words, or quit."),
            _ => break,
        }
    }
    let best = shortest_path(&dictionary, start.to_string(), goal.to_string());
    let best = best.expect("each ladder can be climbed");
    console.say(format!(
        "Your moves: {moves}. The fewest: {}, {}.",
        best.len() - 1,
        best.join("-")
    ));
}

fn cross_river(console: &mut Console) {
    let everyone = |far| Crossed { farmer: far, wolf: far, goat: far, cabbage: far };
    let path = shortest_path(&River, everyone(false), everyone(true));
    for Crossed { farmer, wolf, goat, cabbage } in path.expect("the river can be crossed") {
        let mut banks = [String::new(), String::new()];
        for (letter, is_far) in [('F', farmer), ('W', wolf), ('G', goat), ('C', cabbage)] {
            banks[usize::from(is_far)].push(letter);
        }
        console.say(format!("{:>4} ~~~~~ {}", banks[0], banks[1]));
    }
}

pub fn play(console: &mut Console) {
    climb_ladder(console);
    if console.ask_yes_or_no("Shall the same search take the farmer over the river?") {
        cross_river(console);
    }
}

fn main() {
    gridquest::console::run(play);
}
