// Challenge 21: The music box

use std::error::Error;
use std::fmt;
use std::num::ParseIntError;

use gridquest::console::Console;

/// The pitches that the box can play, from low to high.
const PITCHES: &str = "cdefgab";

#[derive(Debug)]
struct Note {
    pitch: char,
    beats: u32,
}

// Task 1: NoteError (write, 3 points)
// `NoteError::OutOfRange(9).to_string().contains('9')` gives `true`.
// Define an enum `NoteError` with four variants. `Empty` holds nothing, `UnknownPitch` holds a
// `char`, `NotANumber` holds a `ParseIntError`, and `OutOfRange` holds a `u32`. None has named
// fields. Make it a full error type: it can go into a `Box<dyn Error>`, and `?` turns a
// `ParseIntError` into it. Each variant has a message of its own, in your words, and the message
// shows the `char` or the `u32` if there is one.

/// `Error` requires `Debug`, which is derived, and `Display`, which is written by hand.
#[derive(Debug)]
enum NoteError {
    Empty,
    UnknownPitch(char),
    NotANumber(ParseIntError),
    OutOfRange(u32),
}

// By custom a message has no capital and no full stop, so that it fits inside a longer one.
impl fmt::Display for NoteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NoteError::Empty => write!(f, "the note is empty"),
            NoteError::UnknownPitch(pitch) => write!(f, "'{pitch}' is not one of {PITCHES}"),
            NoteError::NotANumber(cause) => write!(f, "its beats are not a number ({cause})"),
            NoteError::OutOfRange(beats) => write!(f, "a note has 1 to 8 beats, not {beats}"),
        }
    }
}

impl Error for NoteError {}

// A `ParseIntError` can mean only one thing here, so one conversion serves every `?`.
impl From<ParseIntError> for NoteError {
    fn from(cause: ParseIntError) -> NoteError {
        NoteError::NotANumber(cause)
    }
}

// End of task 1.

// Task 2: parse_note (write, 2 points)
// `parse_note("g2")` gives `Ok(Note { pitch: 'g', beats: 2 })`.
// Write a function `parse_note` that takes a `&str`, and returns a `Result` with a `Note` or a
// `NoteError`. Return the first error that applies: the text is empty; its first character is not
// in the given `PITCHES`, which is `"cdefgab"`; the rest does not parse as a `u32`; that number is
// not from 1 to 8. The slice `&word[1..]` is all of a text but its first *byte*. It panics if that
// would cut a character such as `é` in two.

fn parse_note(word: &str) -> Result<Note, NoteError> {
    // A `let ... else` would do as well as `ok_or`.
    let pitch = word.chars().next().ok_or(NoteError::Empty)?;
    if !PITCHES.contains(pitch) {
        return Err(NoteError::UnknownPitch(pitch));
    }
    // Every pitch takes one byte, so from here on the slice is safe. This `?` calls `from`.
    let beats = word[1..].parse()?;
    if !(1..=8).contains(&beats) {
        return Err(NoteError::OutOfRange(beats));
    }
    Ok(Note { pitch, beats })
}

// End of task 2.

// Task 3: parse_tune (fix, 3 points)
// `parse_tune("Scale: c1 x1")` gives `Err(BadNote { position: 2, cause: UnknownPitch('x') })`.
// `parse_tune` reads a title, a colon and some notes, but neither of its `?` compiles. Fix it, and
// keep its signature. A text with no colon gives `TuneError::NoTitle`. Otherwise the first bad note
// gives `TuneError::BadNote`, with its `NoteError` and its position. The first note has position 1.
// `split_once` cuts a text at the first colon, and returns the two sides in an `Option`.

fn parse_tune(text: &str) -> Result<Tune, TuneError> {
    // A `None` holds no error for `?` to convert, so `ok_or` supplies one.
    let (title, words) = text.split_once(':').ok_or(TuneError::NoTitle)?;
    let mut notes = Vec::new();
    for (index, word) in words.split_whitespace().enumerate() {
        // An `impl From` would compile, but `from` sees only the `NoteError`, and cannot know the
        // position. A closure can. So can a `match` with a `return` in its `Err` arm.
        let position = index + 1;
        let note = parse_note(word).map_err(|cause| TuneError::BadNote { position, cause })?;
        notes.push(note);
    }
    Ok(Tune { title: title.to_string(), notes })
}

// End of task 3.

// The rest is the toy. It compiles when your tasks are done.

#[derive(Debug)]
struct Tune {
    title: String,
    notes: Vec<Note>,
}

#[derive(Debug)]
enum TuneError {
    NoTitle,
    BadNote { position: usize, cause: NoteError },
}

impl fmt::Display for TuneError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            TuneError::NoTitle => write!(f, "a tune starts with a title and a colon"),
            TuneError::BadNote { position, cause } => write!(f, "note {position}: {cause}"),
        }
    }
}

impl Error for TuneError {}

/// The paper strip of a tune: a row for each pitch, and two columns for each beat.
fn punch(tune: &Tune) -> String {
    let mut strip = format!("{}\n", tune.title);
    for pitch in PITCHES.chars().rev() {
        strip.push_str(&format!("{pitch} |"));
        for note in &tune.notes {
            let (start, rest) = if note.pitch == pitch { ('O', "=") } else { ('-', "-") };
            strip.push(start);
            strip.push_str(&rest.repeat(2 * note.beats as usize - 1));
        }
        strip.push_str("|\n");
    }
    strip
}

pub fn play(console: &mut Console) {
    console.say("Type a tune, like this. Stairs: c1 d1 e1 f1 g4");
    while let Some(line) =
        console.ask_text("Your tune (or quit)?", "Type a title, a colon and some notes.")
    {
        // Parts of the line are shown again, and a control character could upset the terminal.
        let mut line = line.replace(char::is_control, " ");
        if let Some((title, notes)) = line.split_once(':') {
            line = format!("{title}:{}", notes.to_lowercase());
        }
        match parse_tune(&line) {
            Ok(tune) => console.say(punch(&tune)),
            Err(error) => console.say(format!("Sorry, {error}.")),
        }
    }
}

fn main() {
    gridquest::console::run(play);
}
