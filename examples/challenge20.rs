// Challenge 20: Counting out

use gridquest::console::Console;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// How many beats a rhyme has. The rules are in task 1.
fn beats(rhyme: &str) -> usize {
    let mut total = 0;
    for word in rhyme.to_lowercase().split_whitespace() {
        let mut runs = 0;
        let mut after_vowel = false;
        for letter in word.chars() {
            let is_vowel = "aeiouy".contains(letter);
            if is_vowel && !after_vowel {
                runs += 1;
            }
            after_vowel = is_vowel;
        }
        total += runs.max(1);
    }
    total
}

// Task 1: beats (test, 2 points)
// `beats("one potato")` gives `5`.
// The given function `beats` counts the beats of a rhyme. Its words are separated by one or more
// spaces. In a word, each run of vowels is one beat, and the vowels are a, e, i, o, u and y, small
// or capital. A word with no vowel has one beat, and a rhyme with no words has none. Write unit
// tests for `beats`, in a `#[cfg(test)]` module. They must pass this one, and catch our wrong ones.

#[cfg(test)]
mod tests {
    use super::*;

    // A test for each rule, so that a failure names the rule that is broken. Most use words of two
    // beats or more. A word of one beat hides a missed vowel, since it counts as one anyway.
    #[test]
    fn each_vowel_is_a_beat_whether_small_or_capital() {
        assert_eq!(beats("tatetitotuty"), 6);
        assert_eq!(beats("TATETITOTUTY"), 6);
    }

    #[test]
    fn a_run_of_vowels_is_one_beat() {
        assert_eq!(beats("queueing"), 1);
    }

    #[test]
    fn a_run_ends_with_its_word() {
        assert_eq!(beats("two acorns"), 3);
    }

    #[test]
    fn a_word_with_no_vowel_is_one_beat() {
        assert_eq!(beats("psst hmm"), 2);
    }

    #[test]
    fn spaces_are_no_words() {
        assert_eq!(beats(""), 0);
        assert_eq!(beats(" in  out "), 2);
    }
}

// End of task 1.

// Task 2: Ring (write, 4 points)
// After `let mut ring = Ring::new(vec!['a', 'b', 'c']); ring.back(); ring.remove();`,
// `ring.current()` gives `Some('a')`.
// Define a generic struct `Ring`, which keeps items of any type at all in a circle. One of them is
// the current item. `Ring::new` takes a `Vec` of the items in order, and the first is current. The
// method `current` returns an `Option` of a reference to that item. `forward` and `back` make the
// next or the previous item current. `remove` takes the current item out, returns it in an
// `Option`, and makes the next one current. An empty ring gives `None`, and stays as it is. As in
// the chapter's list, every item stays in its slot until it is removed, and is linked to its two
// neighbours, so that no step has to search. You may want
// `Option::as_ref` (https://doc.rust-lang.org/std/option/enum.Option.html#method.as_ref), which
// turns a `&Option<T>` into an `Option<&T>`.

/// A ring has no ends, so `prev` and `next` need no `Option`: a link that is alone points at
/// itself. It is `data` that needs one, so that an item can be moved out and leave its slot behind.
struct Link<T> {
    data: Option<T>,
    prev: usize,
    next: usize,
}

/// In a plain `Vec` of `Option`s, with no links, each step would have to search past the gaps.
struct Ring<T> {
    links: Vec<Link<T>>,
    /// The slot of the current item, or `None` in an empty ring.
    cursor: Option<usize>,
}

impl<T> Ring<T> {
    fn new(items: Vec<T>) -> Ring<T> {
        let count = items.len();
        let mut links = Vec::new();
        for (slot, item) in items.into_iter().enumerate() {
            // Adding `count` first keeps the subtraction from going below 0.
            let prev = (slot + count - 1) % count;
            links.push(Link { data: Some(item), prev, next: (slot + 1) % count });
        }
        let cursor = if count == 0 { None } else { Some(0) };
        Ring { links, cursor }
    }

    fn current(&self) -> Option<&T> {
        self.links[self.cursor?].data.as_ref()
    }

    fn forward(&mut self) {
        self.cursor = self.cursor.map(|slot| self.links[slot].next);
    }

    fn back(&mut self) {
        self.cursor = self.cursor.map(|slot| self.links[slot].prev);
    }

    fn remove(&mut self) -> Option<T> {
        let slot = self.cursor?;
        let (prev, next) = (self.links[slot].prev, self.links[slot].next);
        self.links[prev].next = next;
        self.links[next].prev = prev;
        self.cursor = if next == slot { None } else { Some(next) };
        self.links[slot].data.take()
    }
}

// End of task 2.

// Task 3: hand_over (fix, 2 points)
// After `let mut pockets = [vec![String::from("nut")], vec![]]; hand_over(&mut pockets, 0, 1);`,
// `pockets` gives `[[], ["nut"]]`.
// `hand_over` should move all that is in one pocket to another, in any order. The two indices
// always differ. Make it compile, with the same signature, and without cloning anything.

/// A `&mut` to one pocket borrows the whole slice, since the compiler cannot know that two indices
/// differ. So borrow one pocket at a time, and only for a moment. `std::mem::take` could also move
/// the whole pocket out first, and `get_disjoint_mut` borrows two items at once.
fn hand_over(pockets: &mut [Vec<String>], from: usize, to: usize) {
    while let Some(treasure) = pockets[from].pop() {
        pockets[to].push(treasure);
    }
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

const NAMES: [&str; 6] = ["You", "Badger", "Crow", "Fox", "Mole", "Owl"];
const TREASURES: [&str; 6] = ["nut", "button", "ring", "egg", "worm", "feather"];
const YOU: usize = 0;

/// Counts out all the players but one, and returns that one.
fn count_out(console: &mut Console, players: &[usize], count: usize) -> usize {
    let mut ring = Ring::new(players.to_vec());
    let mut pockets: Vec<Vec<String>> = TREASURES.iter().map(|t| vec![t.to_string()]).collect();
    let mut heir = players[0];
    for _ in 1..players.len() {
        for _ in 1..count {
            ring.forward();
        }
        let out = ring.remove().expect("two or more are left");
        ring.back();
        heir = *ring.current().expect("one or more are left");
        ring.forward();
        hand_over(&mut pockets, out, heir);
        // `join` makes one string of several, with its argument between them.
        let treasures = pockets[heir].join(", ");
        console.say(format!("  Out: {:<7} Now with {}: {treasures}", NAMES[out], NAMES[heir]));
    }
    heir
}

pub fn play(console: &mut Console) {
    let mut players: Vec<usize> = (0..NAMES.len()).collect();
    players.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(console.seed()));
    let names: Vec<&str> = players.iter().map(|&player| NAMES[player]).collect();
    console.say(format!("In the ring: {}. Be the last one left.", names.join(", ")));
    while let Some(rhyme) = console.ask_text("Your rhyme (or quit)?", "Type a few words.") {
        if !rhyme.contains(char::is_alphabetic) {
            console.say("A rhyme needs at least one word.");
            continue;
        }
        let count = beats(&rhyme);
        console.say(format!("Beats: {count}"));
        let winner = count_out(console, &players, count);
        if winner == YOU {
            console.say("All the treasure is yours. You win!");
            return;
        }
        console.say(format!("{} wins. Everyone goes back to their place.", NAMES[winner]));
    }
}

fn main() {
    gridquest::console::run(play);
}
