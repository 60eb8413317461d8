// Challenge 29: The password

use gridquest::console::Console;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// Task 1: DigitSum (write, 2 points)
// `DigitSum { total: 7 }.allows("3 nuts 4 me")` gives `true`.
// Define a trait `Rule` with two methods, which only read the rule. `describe` returns a `String`
// that ends the sentence "It must". `allows` takes a password as a string slice, and returns a
// `bool`. Then define a struct `DigitSum`, whose one field is `total`, a `u32`. It is a rule that
// allows a password whose digits, 0 to 9, add up to just that total. It describes itself in your
// words, with the total among them.

trait Rule {
    fn describe(&self) -> String;

    fn allows(&self, password: &str) -> bool;
}

struct DigitSum {
    total: u32,
}

impl Rule for DigitSum {
    fn describe(&self) -> String {
        format!("have digits that add up to {}", self.total)
    }

    fn allows(&self, password: &str) -> bool {
        // `to_digit` gives `None` for any other character, which adds nothing.
        let sum: u32 = password.chars().map(|key| key.to_digit(10).unwrap_or(0)).sum();
        sum == self.total
    }
}

// End of task 1.

// Task 2: AnyOf (write, 2 points)
// `AnyOf { rules: Vec::new() }.allows("acorn")` gives `false`.
// Define a struct `AnyOf` with one field, `rules`: a `Vec` that owns rules, which may all be of
// different types. It is a rule itself, and allows a password if at least one of its rules does. It
// describes itself by their descriptions in order, with " or " between each two.

/// Since this is a rule too, one `AnyOf` can hold another.
struct AnyOf {
    rules: Vec<Box<dyn Rule>>,
}

impl Rule for AnyOf {
    fn describe(&self) -> String {
        let parts: Vec<String> = self.rules.iter().map(|rule| rule.describe()).collect();
        parts.join(" or ")
    }

    fn allows(&self, password: &str) -> bool {
        self.rules.iter().any(|rule| rule.allows(password))
    }
}

// End of task 2.

// Task 3: reveal (write, 2 points)
// `reveal(&mut Vec::new(), &mut Vec::new(), "acorn")` gives `true`.
// Write a function `reveal`. It takes mutable references to two lists like that of task 2, the
// shown rules and the hidden ones, and then a password. For as long as every shown rule allows the
// password, it moves the first hidden rule to the end of the shown ones. It returns `true` if none
// is left hidden and all of them allow the password.

fn reveal(shown: &mut Vec<Box<dyn Rule>>, hidden: &mut Vec<Box<dyn Rule>>, password: &str) -> bool {
    while shown.iter().all(|rule| rule.allows(password)) {
        if hidden.is_empty() {
            return true;
        }
        // Only the box moves. The rule stays where it is on the heap, whatever its size.
        shown.push(hidden.remove(0));
    }
    false
}

// End of task 3.

// Task 4: rulebook (fix, 2 points)
// `rulebook(7)[0].describe()` gives `"have at least 8 characters"`.
// `rulebook` lists the game's rules, in order. It does not compile. Fix it, so that `reveal` can
// take its result. Keep every rule, and their order.

fn rulebook(total: u32) -> Vec<Box<dyn Rule>> {
    // `impl Rule` stands for one type, and these are of three. As trait objects, they are one.
    let ferret = Basic::Contains(String::from("ferret"));
    let walnut = Basic::Contains(String::from("walnut"));
    vec![
        Box::new(Basic::MinLength(8)),
        Box::new(DigitSum { total }),
        Box::new(AnyOf { rules: vec![Box::new(ferret), Box::new(walnut)] }),
        Box::new(Basic::OwnLength),
        Box::new(Basic::Lacks('e')),
        Box::new(Basic::Palindrome),
    ]
}

// End of task 4.

// The rest is the game. It compiles when your tasks are done.

/// The rules that come with the game. Yours need no place in this list.
enum Basic {
    MinLength(usize),
    Contains(String),
    Lacks(char),
    OwnLength,
    Palindrome,
}

impl Rule for Basic {
    fn describe(&self) -> String {
        match self {
            Basic::MinLength(length) => format!("have at least {length} characters"),
            Basic::Contains(word) => format!("contain {word}"),
            Basic::Lacks(letter) => format!("have no {letter}"),
            Basic::OwnLength => String::from("contain its own length, in digits"),
            Basic::Palindrome => String::from("read the same backwards"),
        }
    }

    fn allows(&self, text: &str) -> bool {
        let length = text.chars().count();
        match self {
            Basic::MinLength(least) => length >= *least,
            Basic::Contains(word) => text.contains(word),
            Basic::Lacks(letter) => !text.contains(*letter),
            Basic::OwnLength => text.contains(&length.to_string()),
            Basic::Palindrome => text.chars().eq(text.chars().rev()),
        }
    }
}

pub fn play(console: &mut Console) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(console.seed());
    let mut hidden = rulebook(rng.random_range(15..=25));
    let mut shown = Vec::new();
    let help = "Type a password that keeps every rule so far.";
    while let Some(line) = console.ask_text("Make up a password for the nut store:", help) {
        let password = line.to_lowercase();
        if reveal(&mut shown, &mut hidden, &password) {
            console.say(format!("That keeps all {} rules. Now remember it.", shown.len()));
            return;
        }
        for rule in &shown {
            let mark = if rule.allows(&password) { "ok" } else { "NO" };
            console.say(format!("  {mark}  It must {}.", rule.describe()));
        }
        console.say(format!("Length: {}.", password.chars().count()));
    }
}

fn main() {
    gridquest::console::run(play);
}
