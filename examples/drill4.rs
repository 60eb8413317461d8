// Drill 4: Text

// Task 1: shout (write, 1 point)
// `shout(" land ho ")` gives `"LAND HO!"`. Write `shout`, which takes a `&str` and returns a
// `String`. The spaces at both ends go.

fn shout(text: &str) -> String {
    // `trim` borrows a part of the text, and `to_uppercase` makes a new `String` from that.
    let mut loud = text.trim().to_uppercase();
    loud.push('!');
    loud
}

// End of task 1.

// Task 2: greeting (fix, 1 point)
// `greeting("Anne")` gives `"Ahoy, Anne!"`. `greeting("")` gives `"Who goes there?"`. It does not
// compile.

fn greeting(name: &str) -> String {
    if name.is_empty() {
        // A literal is a `&str`, and both branches must give a `String`.
        "Who goes there?".to_string()
    } else {
        format!("Ahoy, {name}!")
    }
}

// End of task 2.

// Task 3: clock (write, 1 point)
// `clock(65)` gives `"1:05"`. Write `clock`, which takes some seconds as a `usize`, and returns a
// `String` with the minutes and the seconds. The seconds always have two digits.

fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

// End of task 3.

// Task 4: dashed (write, 1 point)
// `dashed("man over board")` gives `"man-over-board"`. Write `dashed`, which takes a `&str`, and
// returns a `String` of its words. Between two words comes one dash, however many spaces there
// were.

fn dashed(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        // Every word but the first has a dash before it.
        if !line.is_empty() {
            line.push('-');
        }
        line.push_str(word);
    }
    line
}

// End of task 4.

// Task 5: underline (debug, 1 point)
// `underline("café")` gives `"----"`. That is a dash for each character. It works for most words,
// but not for that one.

fn underline(title: &str) -> String {
    // `len` would count the bytes, and `é` has two.
    "-".repeat(title.chars().count())
}

// End of task 5.

// Task 6: shorten (debug, 1 point)
// `shorten("café noir", 4)` gives `"café"`. It keeps so many characters, or all if there are fewer.
// It compiles, but that call panics.

fn shorten(text: &str, limit: usize) -> String {
    let mut short = String::new();
    // A range counts bytes, and may end inside a character. This loop counts characters.
    for (place, character) in text.chars().enumerate() {
        if place < limit {
            short.push(character);
        }
    }
    short
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let title = shorten(&greeting("Zoë and the crew"), 9);
    println!("{title}\n{}", underline(&title));
    println!("{} {}", clock(65), shout(&dashed("man  over board")));
}
