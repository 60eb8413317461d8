// Challenge 28: Cheating hangman

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gridquest::console::Console;

const WORDS: &str = "\
    back bake ball band bank bark barn bath bear bell belt bend best bird boat bold bone book \
    cake call camp card cart cave coat cold cook cork corn dark deer dive door duck dust face \
    fall farm fast fern fill fire fish fold food fork frog game gate goat gold hand hare hill \
    hive hold hole hook hunt jump kite lake lamb land leaf lick lock look luck mice milk mole \
    moon moss moth nest park path pear pine pond rain rest ring road rock roof root rose rust \
    sand seed sing snow sock song tail tall tent tree wall warm wave west wind wing wolf wood";

/// The word, with `_` for each letter that is not among those guessed.
fn pattern(word: &str, guessed: &str) -> String {
    word.chars().map(|letter| if guessed.contains(letter) { letter } else { '_' }).collect()
}

// Task 1: count_letters (write, 2 points)
// `count_letters(&[String::from("moon"), String::from("oak")])[&'o']` gives `2`.
// Write a function `count_letters` that takes a slice of `String`s, the words. It returns a
// `HashMap` that says, for each `char`, how many of the words contain it, as a `usize`. A word
// counts once for a letter, however often it has that letter. A letter that is in no word is not
// in the map.

fn count_letters(words: &[String]) -> HashMap<char, usize> {
    let mut counts = HashMap::new();
    for word in words {
        // A set holds each of the word's letters once.
        let letters: HashSet<char> = word.chars().collect();
        for letter in letters {
            *counts.entry(letter).or_insert(0) += 1;
        }
    }
    counts
}

// End of task 1.

// Task 2: group (write, 2 points)
// `group(vec![String::from("moon"), String::from("oak")], "o")["_oo_"]` gives `["moon"]`.
// Write a function `group` that takes over a `Vec` of `String`s, the words, and borrows the guessed
// letters as a string slice. It returns a `HashMap` from each pattern to a `Vec` of the words that
// have it, in the order in which they came. The given `pattern` makes the keys. Clone no word.

fn group(words: Vec<String>, guessed: &str) -> HashMap<String, Vec<String>> {
    // The type is needed here, since `push` is called before anything else has settled it.
    let mut families: HashMap<String, Vec<String>> = HashMap::new();
    for word in words {
        families.entry(pattern(&word, guessed)).or_default().push(word);
    }
    families
}

// End of task 2.

// Task 3: remember (fix, 2 points)
// `remember(&mut HashMap::new(), 'e', String::from("a miss"))` gives `"e is a miss."`.
// `remember` notes whether a letter was a hit or a miss, and says what it was the time before. It
// does not compile. Fix it with no copy of a `String`. Keep its signature and its messages.

fn remember(history: &mut HashMap<char, String>, letter: char, verdict: String) -> String {
    let news = format!("{letter} is {verdict}.");
    // An insert may move or drop what a reference from `get` points to. But `insert` hands back
    // the value that it replaces, and that one is ours to keep.
    let before = history.insert(letter, verdict);
    match before {
        Some(old) => format!("{news} Last time it was {old}."),
        None => news,
    }
}

// End of task 3.

// Task 4: largest (debug, 2 points)
// After `let words = ["book", "cake", "moon"].map(String::from).to_vec();`,
// `largest(group(words, "o"))` gives `Some(("_oo_", ["book", "moon"]))`.
// `largest` picks the family with the most words. Of several as large, it should pick the one whose
// pattern comes first in the order of `String`s. A player writes: "I made the same guesses twice.
// Nearly always that gives the same game, but today it did not." Find the bug and fix it.

/// A pattern and its words, or `None` if there are no families.
fn largest(families: HashMap<String, Vec<String>>) -> Option<(String, Vec<String>)> {
    let mut list: Vec<(String, Vec<String>)> = families.into_iter().collect();
    // A map's order differs from run to run. The next sort is stable, so it would keep that order
    // among families of one size. This one puts them in the order of their patterns first.
    list.sort();
    list.sort_by_key(|(_, words)| Reverse(words.len()));
    list.into_iter().next()
}

// End of task 4.

// The rest is the game, and has no bug. It compiles when your tasks are done.

/// The letter that is in the most words, of those that have not been guessed.
fn advice(words: &[String], guessed: &str) -> String {
    let mut counts = count_letters(words);
    counts.retain(|&letter, _| !guessed.contains(letter));
    match counts.into_iter().max_by_key(|&(letter, count)| (count, Reverse(letter))) {
        Some((letter, count)) => format!("Words left: {}. With {letter}: {count}.", words.len()),
        None => String::from("There is nothing left to guess."),
    }
}

/// Asks until the player names a new letter. `None` means that the player has left.
fn ask_letter(console: &mut Console, words: &[String], guessed: &str) -> Option<char> {
    let help = "Type one letter from a to z, or hint.";
    loop {
        let line = console.ask_text("Your letter?", help)?.to_lowercase();
        match line.parse::<char>() {
            Ok(letter) if guessed.contains(letter) => console.say("You have tried that one."),
            Ok(letter) if letter.is_ascii_lowercase() => return Some(letter),
            _ if line == "hint" => console.say(advice(words, guessed)),
            _ => console.say(help),
        }
    }
}

/// Plays one game, and returns its closing message.
fn hangman(console: &mut Console, history: &mut HashMap<char, String>) -> Option<String> {
    let mut words: Vec<String> = WORDS.split_whitespace().map(String::from).collect();
    let mut guessed = String::new();
    let mut lives = 8;
    while lives > 0 {
        console.say(format!("{}   Lives: {lives}", pattern(&words[0], &guessed)));
        let letter = ask_letter(console, &words, &guessed)?;
        guessed.push(letter);
        let (shown, family) = largest(group(words, &guessed))?;
        words = family;
        let is_hit = shown.contains(letter);
        let verdict = if is_hit { "a hit" } else { "a miss" };
        console.say(remember(history, letter, verdict.to_string()));
        if !is_hit {
            lives -= 1;
        } else if !shown.contains('_') {
            return Some(format!("You have cornered me. The word is {shown}."));
        }
    }
    Some(format!("You lose. The word was {} all along, honestly.", words[0]))
}

pub fn play(console: &mut Console) {
    let mut history = HashMap::new();
    console.say("I am thinking of a word. Guess a letter, or type hint.");
    while let Some(ending) = hangman(console, &mut history) {
        console.say(format!("{ending}\n\nHere is another."));
    }
}

fn main() {
    gridquest::console::run(play);
}
