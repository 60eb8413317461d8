//! Chapter 20: Links both ways

#[allow(dead_code)]
#[path = "chapter19.rs"]
mod chapter19;
pub use chapter19::*;

/// One item, and the slots of the links before and after it.
#[derive(Debug, Clone)]
pub struct Link<T> {
    pub data: T,
    pub prev: Option<usize>,
    pub next: Option<usize>,
}

/// A doubly linked list. Its links lie in any order, and removed ones may lie among them.
#[derive(Debug, Clone, Default)]
pub struct DLList<T> {
    pub links: Vec<Link<T>>,
    pub head: Option<usize>,
    pub tail: Option<usize>,
}

impl<T: Clone + PartialEq> DLList<T> {
    pub fn new() -> DLList<T> {
        DLList { links: Vec::new(), head: None, tail: None }
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    pub fn push_front(&mut self, data: T) {
        // After `let mut list = DLList::new(); list.push_front('A');`,
        // `list.links` gives `[Link { data: 'A', prev: None, next: None }]`.
        // Lab (2 points): add a link at the head, and update its neighbour. Move no link.
        let slot = self.links.len();
        self.links.push(Link { data, prev: None, next: self.head });
        match self.head {
            Some(old_head) => self.links[old_head].prev = Some(slot),
            None => self.tail = Some(slot),
        }
        self.head = Some(slot);
    }

    pub fn len(&self) -> usize {
        // `spell("NUT").len()` gives `3`. The given `spell` makes a list of a word's letters.
        // Lab (2 points): count the links from head to tail, and no removed ones. Clone nothing.
        let mut count = 0;
        let mut here = self.head;
        while let Some(slot) = here {
            count += 1;
            here = self.links[slot].next;
        }
        count
    }

    pub fn to_vec(&self) -> Vec<T> {
        // `spell("NUT").to_vec()` gives `['N', 'U', 'T']`.
        // Lab (2 points): collect a clone of each item, from head to tail.
        let mut items = Vec::new();
        let mut here = self.head;
        while let Some(slot) = here {
            items.push(self.links[slot].data.clone());
            here = self.links[slot].next;
        }
        items
    }

    pub fn contains(&self, target: &T) -> bool {
        // `spell("NUT").contains(&'U')` gives `true`.
        // Lab (2 points): say whether any link of the chain holds the target. Clone nothing.
        let mut here = self.head;
        while let Some(slot) = here {
            if self.links[slot].data == *target {
                return true;
            }
            here = self.links[slot].next;
        }
        false
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        // `spell("NUT").get(2)` gives `Some('T')`.
        // Lab (2 points): borrow the item index hops from the head, if any. Clone nothing.
        let mut slot = self.head?;
        for _ in 0..index {
            slot = self.links[slot].next?;
        }
        Some(&self.links[slot].data)
    }

    pub fn equals(&self, other: &Self) -> bool {
        // `spell("NUT").equals(&spell("NUTS"))` gives `false`.
        // Lab (2 points): compare the items of both chains, link by link. Clone nothing.
        let mut mine = self.head;
        let mut theirs = other.head;
        while let (Some(a), Some(b)) = (mine, theirs) {
            if self.links[a].data != other.links[b].data {
                return false;
            }
            mine = self.links[a].next;
            theirs = other.links[b].next;
        }
        mine.is_none() && theirs.is_none()
    }

    pub fn remove_first(&mut self, target: &T) -> bool {
        // After `let mut list = spell("TREE"); list.remove_first(&'E');`,
        // `list.to_vec()` gives `['T', 'R', 'E']`.
        // Lab (2 points): unlink the first match, and say if there was one. Change only pointers.
        let mut here = self.head;
        while let Some(slot) = here {
            let (prev, next) = (self.links[slot].prev, self.links[slot].next);
            if self.links[slot].data == *target {
                match prev {
                    Some(before) => self.links[before].next = next,
                    None => self.head = next,
                }
                match next {
                    Some(after) => self.links[after].prev = prev,
                    None => self.tail = prev,
                }
                return true;
            }
            here = next;
        }
        false
    }

    pub fn reverse(&mut self) {
        // After `let mut list = spell("NUT"); list.reverse();`,
        // `list.to_vec()` gives `['T', 'U', 'N']`.
        // Lab (2 points): swap prev and next in every link, then head and tail. Move no item.
        for link in &mut self.links {
            (link.prev, link.next) = (link.next, link.prev);
        }
        (self.head, self.tail) = (self.tail, self.head);
    }
}

const HELP: &str = "Type push X, remove X, reverse, contains X, get 0, len, to_vec or quit.";

fn spell(word: &str) -> DLList<char> {
    let mut list = DLList::new();
    for letter in word.chars().rev() {
        list.push_front(letter);
    }
    list
}

fn draw(list: &DLList<char>) -> String {
    let links = list.links.iter().map(|link| (link.prev, link.data, link.next));
    gridquest::dllist::diagram(list.head, list.tail, links)
}

/// Carries out one typed operation, and returns its answer or the new picture.
fn obey(list: &mut DLList<char>, line: &str) -> String {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let rest = rest.trim().to_uppercase();
    let letter = rest.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    let number = rest.parse::<usize>().ok();
    match (verb, letter, number) {
        ("push", Some(letter), _) => list.push_front(letter),
        ("remove", Some(letter), _) => {
            if !list.remove_first(&letter) {
                return format!("There is no {letter} in the list.");
            }
        }
        ("reverse", _, _) => list.reverse(),
        ("contains", Some(letter), _) => return list.contains(&letter).to_string(),
        ("get", _, Some(index)) => match list.get(index) {
            Some(letter) => return letter.to_string(),
            None => return format!("There is no item at index {index}."),
        },
        ("len", _, _) => return list.len().to_string(),
        ("to_vec", _, _) if list.is_empty() => return String::from("The list is empty."),
        ("to_vec", _, _) => return list.to_vec().iter().collect(),
        _ => return String::from(HELP),
    }
    draw(list)
}

pub fn play(console: &mut Console) {
    let mut list = spell("NUT");
    console.say(format!("{HELP}\n{}", draw(&list)));
    for word in ["HUT", "HUTS", "STUN", "SUNG", "GNAT", "TANGO"] {
        while !list.equals(&spell(word)) {
            let Some(line) = ask_line(console, &format!("Spell {word}:")) else { return };
            console.say(obey(&mut list, &line));
        }
        console.say(format!("That spells {word}!"));
    }
    console.say("You have spelt them all. You win!");
}

fn main() {
    gridquest::console::run(play);
}
