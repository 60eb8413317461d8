// Challenge 4: Wanted!

use gridquest::console::Console;

// Task 1: with_commas (write, 3 points)
// `with_commas(1234567)` gives `"1,234,567"`. `with_commas(999)` gives `"999"`.
// Write a function `with_commas` that takes a `usize`, and returns its digits as a `String`, with a
// comma between each group of three, counted from the right.

/// A number as people write it: "1,234,567".
fn with_commas(number: usize) -> String {
    // `format!` finds the digits, so only the commas are left to place. Splitting the number with
    // `% 1000` and `/ 1000` would also do, but then a group such as 007 must get its zeros back.
    let digits = format!("{number}");
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        // A digit is one byte, so here `len` is also the number of characters.
        let remaining = digits.len() - index;
        if index > 0 && remaining % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

// End of task 1.

// Task 2: poster (write, 3 points)
// `poster(&[String::from("Hi")])` gives `"+----+\n| Hi |\n+----+"`.
// Write a function `poster` that borrows a list of one or more `String`s, and returns one `String`
// that shows them in a box, a line each. Every line is centred in the width of the longest, and a
// space that is left over goes on the right. It then gets a `|` and a space before it, and a space
// and a `|` after it. The top and the bottom of the box are dashes, with a `+` at each corner.
// Widths are in characters, and `text.chars().count()` counts those: see
// `chars` (https://doc.rust-lang.org/std/primitive.str.html#method.chars).

/// The lines, centred in a box. It only reads them, so it takes a slice.
fn poster(lines: &[String]) -> String {
    // Nothing can be drawn until the width is known, so there are two loops. `len` would count
    // bytes, and a line with an é in it would come out too short.
    let mut width = 0;
    for line in lines {
        if line.chars().count() > width {
            width = line.chars().count();
        }
    }

    let border = format!("+-{}-+", "-".repeat(width));
    let mut text = format!("{border}\n");
    for line in lines {
        // The division rounds down, which leaves an odd space for the right. The placeholder
        // `{line:^width$}` would do all of this in one step.
        let spaces = width - line.chars().count();
        let left = " ".repeat(spaces / 2);
        let right = " ".repeat(spaces - spaces / 2);
        text.push_str(&format!("| {left}{line}{right} |\n"));
    }
    text.push_str(&border);
    text
}

// End of task 2.

// Task 3: headline (fix, 2 points)
// `headline("GO ON")` gives `"* G O * O N *"`.
// `headline` should spread text out, with a star at each end and in place of each space. But it
// mixes up `char`, `&str` and `String`. Make it compile. Fixing one error may bring others to
// light.

/// The text with a space between its letters, and stars around its words.
fn headline(text: &str) -> String {
    // A literal is a `&str`, which cannot grow. Text that is built and returned is a `String`.
    let mut line = String::from("*");
    for letter in text.chars() {
        // `push` takes a `char`, in single quotes. `push_str` takes a `&str`, in double quotes.
        line.push(' ');
        // `letter` is a `char`, and can be compared only with another.
        if letter == ' ' {
            line.push('*');
        } else {
            line.push(letter);
        }
    }
    line.push_str(" *");
    line
}

// End of task 3.

// The rest is the game. It compiles when your tasks are done.

pub fn play(console: &mut Console) {
    let villains = ["The kraken", "The parrot from the harbour café", "The ship's cat"];
    let crimes = ["for sinking eleven ships", "for shocking language", "for sleeping on watch"];
    for (number, villain) in villains.iter().enumerate() {
        console.say(format!("{number}: {villain}"));
    }
    let choice = console.ask_number_in("Who is wanted?", 0..villains.len(), 0);
    let reward = console.ask_number("How many gold coins is the reward?", 25000);

    let lines = vec![
        headline("MOST WANTED"),
        String::new(),
        villains[choice].to_string(),
        crimes[choice].to_string(),
        String::new(),
        format!("Reward in gold: {}", with_commas(reward)),
    ];
    console.say(poster(&lines));
}

fn main() {
    gridquest::console::run(play);
}
