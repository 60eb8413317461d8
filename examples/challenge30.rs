// Challenge 30: The ransom note

use gridquest::console::Console;

// Task 1: clip (write, 3 points)
// `clip("Acorn Harvest", "harm")` gives `Some("Har")`.
// Write a function `clip` that takes two `&str`s: a page, and then a message. Both are ASCII, so a
// character is one byte. Find the longest start of the message that stands somewhere on the page,
// in either case. Return that piece of the *page*, where it first stands, or `None` if not even one
// character fits. Copy no piece: return a slice, which can still be used when the message is gone.
// Look up `find` and `to_ascii_lowercase` on the page for
// `str` (https://doc.rust-lang.org/std/primitive.str.html).

/// Only the page has the lifetime of the result. If the message had it too, this would compile, but
/// every caller would have to keep the message for as long as the piece.
fn clip<'a>(page: &'a str, message: &str) -> Option<&'a str> {
    let (small_page, message) = (page.to_ascii_lowercase(), message.to_ascii_lowercase());
    for length in (1..=message.len()).rev() {
        if let Some(start) = small_page.find(&message[..length]) {
            // The copy is dropped on return. It tells us where to cut, but we cut the page itself.
            return Some(&page[start..start + length]);
        }
    }
    None
}

// End of task 1.

// Task 2: Note (write, 3 points)
// After `let mut note = Note::new("Acorn Harvest"); note.spell("vestcorn");`,
// `note.finish()` gives `["vest", "corn"]`.
// Define a struct `Note`, with three functions in its `impl`. `new` takes a page, a `&str`, and
// borrows it. The method `spell` takes a message, a `&str`, and clips piece after piece until all
// of it is spelled. It skips a character that the page lacks. It may be called again, to add more.
// The method `finish` takes the note by value, and returns a `Vec` of all its pieces, in order.
// They are slices of the page, which outlast the note and its messages.

/// One lifetime is enough, since the pieces are parts of the page.
struct Note<'a> {
    page: &'a str,
    pieces: Vec<&'a str>,
}

impl<'a> Note<'a> {
    fn new(page: &'a str) -> Note<'a> {
        Note { page, pieces: Vec::new() }
    }

    /// Nothing of the message is kept, so it needs no `'a`.
    fn spell(&mut self, message: &str) {
        let mut rest = message;
        while !rest.is_empty() {
            match clip(self.page, rest) {
                Some(piece) => {
                    self.pieces.push(piece);
                    rest = &rest[piece.len()..];
                }
                None => rest = &rest[1..],
            }
        }
    }

    /// The note ends here, and the pieces do not: they never borrowed from it.
    fn finish(self) -> Vec<&'a str> {
        self.pieces
    }
}

// End of task 2.

// Task 3: best_note (fix, 2 points)
// `best_note(&["Run, cat", "Acorn"], "corn!")` gives `["corn"]`.
// `best_note` tries every page, and returns the pieces of the first note that needs the fewest. It
// does not compile, yet there is nothing wrong in the body of either function. Fix it, and copy no
// piece: to return `String`s would silence the error, and leave its cause.

/// The compiler checks a caller against the signature alone. With `'a` on the message too, that
/// said that the pieces might borrow from the message, which in `best_note` is a local variable.
fn cut_out<'a>(page: &'a str, message: &str) -> Vec<&'a str> {
    let mut note = Note::new(page);
    note.spell(message);
    note.finish()
}

fn best_note<'a>(pages: &[&'a str], typed: &str) -> Vec<&'a str> {
    let message = typed.replace(|symbol: char| !symbol.is_ascii_alphabetic(), "");
    let mut notes = Vec::new();
    for page in pages {
        notes.push(cut_out(page, &message));
    }
    notes.into_iter().min_by_key(|pieces| pieces.len()).unwrap_or_default()
}

// End of task 3.

// The rest is the toy. It compiles when your tasks are done.

/// Each has every letter, so no note is short for the wrong reason.
const PAGES: [&str; 3] = [
    "SQUIRREL VANISHES WITH SIX NUTS. Lazy ferret, caught by the park gate, enjoyed mud bath",
    "Prize Acorn Taken From Oak At Midnight. JUDGES QUIETLY EXPECT TO HAVE IT BACK BY WINTER",
    "WEATHER: FOG LEAVES THE MEADOW. Bring your boots, and expect a quick hazy night in June",
];

const MAX_CHARACTERS: usize = 60;

/// The pieces side by side, each on its own scrap of paper.
fn paste(pieces: &[&str]) -> String {
    let (mut edge, mut middle) = (String::new(), String::new());
    for piece in pieces {
        edge += &format!("+{}", "-".repeat(piece.len()));
        middle += &format!("|{piece}");
    }
    format!("{edge}+\n{middle}|\n{edge}+")
}

pub fn play(console: &mut Console) {
    console.say("You have three old newspapers, and a pair of scissors.");
    for page in PAGES {
        console.say(format!("  {page}"));
    }
    while let Some(line) = console.ask("What are your demands (or quit)?") {
        if line.to_lowercase() == "quit" {
            break;
        }
        let has_letter = line.contains(|symbol: char| symbol.is_ascii_alphabetic());
        if !has_letter || line.chars().count() > MAX_CHARACTERS {
            console.say(format!("Sorry, type up to {MAX_CHARACTERS} characters, with a letter."));
            continue;
        }
        let pieces = best_note(&PAGES, &line);
        console.say(paste(&pieces));
        console.say(format!("Letters: {}. Pieces: {}.", pieces.concat().len(), pieces.len()));
    }
}

fn main() {
    gridquest::console::run(play);
}
