// Drill 30: Lifetimes

/// Hands out the words of a text, one at a time.
struct Reader<'a> {
    rest: &'a str,
}

// Task 1: first_word (write, 1 point)
// `first_word("throw left")` gives `"throw"`. Write `first_word`, which returns a slice of its
// text, up to the first space. With no space, that is all of it. Does it need a lifetime parameter?

// One reference goes in, so elision knows where the result comes from.
fn first_word(line: &str) -> &str {
    match line.split_once(' ') {
        Some((word, _)) => word,
        None => line,
    }
}

// End of task 1.

// Task 2: result_of (fix, 1 point)
// `result_of(3, 1)` gives `"won"`. It takes our nuts and the rival's. It does not compile. Fix it
// with no `String`.

// There is no parameter to borrow from. A literal lasts as long as the program.
fn result_of(ours: usize, theirs: usize) -> &'static str {
    if ours > theirs { "won" } else { "did not win" }
}

// End of task 2.

// Task 3: name_or (fix, 1 point)
// `name_or("", "nobody")` gives `"nobody"`. It returns the name, unless that is empty. It does not
// compile. Fix it with no copy.

// The result may be either one, so both get its lifetime.
fn name_or<'a>(name: &'a str, fallback: &'a str) -> &'a str {
    if name.is_empty() { fallback } else { name }
}

// End of task 3.

// Task 4: argument_of (fix, 1 point)
// `argument_of("throw left", "throw")` gives `"left"`. It does not compile, because its helper
// `after` asks for too much. Change only the signature of `after`.

// The result is a part of `line`, and never of `start`. So `start` may be gone before it is.
fn after<'a>(line: &'a str, start: &str) -> &'a str {
    line.strip_prefix(start).unwrap_or("")
}

fn argument_of<'a>(line: &'a str, order: &str) -> &'a str {
    after(line, &format!("{order} "))
}

// End of task 4.

// Task 5: Sighting (write, 1 point)
// `Sighting::new("ferret", 3).what` gives `"ferret"`. Define a struct `Sighting`, whose field
// `what` is a string slice, and whose `turn` is a `usize`. Give it that `new`. The text need not be
// a literal.

struct Sighting<'a> {
    what: &'a str,
    turn: usize,
}

impl<'a> Sighting<'a> {
    fn new(what: &'a str, turn: usize) -> Sighting<'a> {
        Sighting { what, turn }
    }
}

// End of task 5.

// Task 6: two_words (fix, 1 point)
// `two_words("nut 5 5")` gives `("nut", "5")`. It does not compile, though both bodies are right.
// Fix it with no copy.

impl<'a> Reader<'a> {
    // Elision would tie the word to this borrow of the reader. It is a part of the text.
    fn next_word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_once(' ').unwrap_or((self.rest, ""));
        self.rest = rest;
        word
    }
}

fn two_words(line: &str) -> (&str, &str) {
    let mut reader = Reader { rest: line };
    (reader.next_word(), reader.next_word())
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let line = String::from("throw left");
    println!("{} and {}", first_word(&line), argument_of(&line, "throw"));
    println!("{} {}", name_or("", "nobody"), result_of(3, 1));

    let sighting = Sighting::new(two_words("ferret 6 6").0, 3);
    println!("a {} in turn {}", sighting.what, sighting.turn);
}
