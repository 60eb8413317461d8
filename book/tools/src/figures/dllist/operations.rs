//! Chapter 20: each operation, a pointer at a time.

use super::chapter::DLList;
use super::frames::Pointer::{self, Head, Next, Prev, Tail};
use super::frames::{Frames, centre, chain};

/// N, U and T, in slots 2, 1 and 0.
fn nut() -> DLList<char> {
    let mut list = DLList::new();
    for letter in ['T', 'U', 'N'] {
        list.push_front(letter);
    }
    list
}

/// The same word, in slots 2, 0 and 1.
fn shuffled_nut() -> DLList<char> {
    let mut list = DLList::new();
    list.push_front('U');
    list.push_front('T');
    list.reverse();
    list.push_front('N');
    list
}

pub fn slots() -> String {
    let mut frames = Frames::of(&shuffled_nut());
    frames.columns.sort();
    frames.frame("As the links lie in the Vec", &[]);
    frames.columns = chain(&frames.list);
    frames.frame("As we draw them, in the order in which next leads", &[]);
    frames.figure("One list, drawn twice. The numbers are the same in both. A dash is None.")
}

pub fn push() -> String {
    let mut frames = Frames::of(&nut());
    let mut after = nut();
    after.push_front('S');
    frames.columns = chain(&after);
    frames.list.links.push(after.links[3].clone());
    frames.frame("1. A new link, whose next is the old head", &[Next(3), Prev(3)]);
    frames.step("2. The old head points back at it", &[Prev(2)], &after);
    frames.step("3. It becomes the head", &[Head], &after);
    frames.figure("push_front('S') on N, U, T. What has just changed is in gold.")
}

pub fn walk() -> String {
    let list = nut();
    let mut frames = Frames::of(&list);
    frames.frame("Start at head, and follow next until it is None", &[]);
    let mut current: Vec<String> =
        chain(&list).iter().map(|slot| format!("Some({slot})")).collect();
    current.push(String::from("None"));
    let row = |steps: &[&str], answer: String| {
        steps.iter().map(ToString::to_string).chain([answer]).collect::<Vec<_>>()
    };
    let rows = [
        ("here", current),
        ("len()", row(&["1", "2", "3"], format!("→ {}", list.len()))),
        (
            "to_vec()",
            row(&["N", "N U", "N U T"], format!("→ {:?}", list.to_vec()).replace('\'', "")),
        ),
        ("contains(&'U')", row(&["no"], format!("→ {}", list.contains(&'U')))),
        ("get(2)", row(&["hop", "hop"], format!("→ {:?}", list.get(2)))),
    ];
    for (name, cells) in rows {
        frames.canvas.code((centre(0), frames.top), name);
        for (column, cell) in (1..).zip(cells) {
            frames.canvas.code((centre(column), frames.top), cell);
        }
        frames.canvas.line(&[(8, frames.top + 14), (centre(4) + 62, frames.top + 14)]);
        frames.top += 28;
    }
    frames.figure("Four operations, one walk. Two of them can stop early.")
}

pub fn equals() -> String {
    let (mine, theirs) = (nut(), shuffled_nut());
    let mut frames = Frames::of(&mine);
    frames.frame("self", &[]);
    (frames.columns, frames.list) = (chain(&theirs), theirs.clone());
    frames.frame("other", &[]);
    let answer = mine.equals(&theirs);
    frames.figure(&format!("The slots differ, but the items do not. So equals gives {answer}."))
}

/// The list before a removal, and then after each of its two changes.
fn removal(
    mut list: DLList<char>,
    target: char,
    steps: [(&str, Pointer); 2],
    caption: &str,
) -> String {
    let mut frames = Frames::of(&list);
    frames.frame(&format!("Before remove_first(&{target:?})"), &[]);
    list.remove_first(&target);
    for (title, pointer) in steps {
        frames.step(title, &[pointer], &list);
    }
    frames.figure(caption)
}

pub fn remove_middle() -> String {
    let steps = [("1. N's next leaps over U", Next(2)), ("2. T's prev leaps over U", Prev(0))];
    removal(nut(), 'U', steps, "Removing a link from the middle. In the end nothing leads to it.")
}

pub fn remove_head() -> String {
    let steps = [
        ("1. No link comes before N, so it is head that leaps", Head),
        ("2. U's prev becomes what N's was: None", Prev(1)),
    ];
    removal(nut(), 'N', steps, "Removing the first link. After step 1, U still points back at it.")
}

pub fn remove_tail() -> String {
    let steps = [
        ("1. U's next becomes what T's was: None", Next(1)),
        ("2. No link comes after T, so it is tail that leaps", Tail),
    ];
    removal(nut(), 'T', steps, "Removing the last link is the mirror image.")
}

pub fn remove_only() -> String {
    let mut list = DLList::new();
    list.push_front('A');
    let steps = [
        ("1. Its prev is None, so head changes", Head),
        ("2. Its next is None, so tail changes", Tail),
    ];
    removal(list, 'A', steps, "Removing the only link.")
}

fn reversed_nut() -> DLList<char> {
    let mut list = nut();
    list.reverse();
    list
}

pub fn reverse_links() -> String {
    let (mut frames, after) = (Frames::of(&nut()), reversed_nut());
    frames.frame("Before reverse()", &[]);
    for (slot, link) in after.links.iter().enumerate() {
        let title = format!("{}. {} swaps its next and its prev", slot + 1, link.data);
        frames.step(&title, &[Next(slot), Prev(slot)], &after);
    }
    frames.figure("Reversing, link by link. In the end every next points left.")
}

pub fn reverse_ends() -> String {
    let after = reversed_nut();
    let mut frames = Frames::of(&nut());
    frames.list.links = after.links.clone();
    frames.step("4. head and tail swap", &[Head, Tail], &after);
    frames.columns = chain(&after);
    frames.frame("The very same list, drawn from its new head", &[]);
    frames.figure("The last step of reversing. Every letter is still in its old slot.")
}
