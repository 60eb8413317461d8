// Drill 19: Smart pointers

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

struct Pouch {
    nuts: Vec<usize>,
}

struct Visitor {
    name: String,
    diary: Rc<RefCell<Vec<String>>>,
}

fn visitor(name: &str, diary: &Rc<RefCell<Vec<String>>>) -> Visitor {
    Visitor { name: name.to_string(), diary: Rc::clone(diary) }
}

// Task 1: grow (fix, 1 point)
// `*grow(Box::new(3), 2)` gives `5`. It does not compile. Fix it so that it returns the same box,
// and makes no new one.

fn grow(mut nut: Box<usize>, grams: usize) -> Box<usize> {
    // An operator does not dereference by itself, as a dot does.
    *nut += grams;
    nut
}

// End of task 1.

// Task 2: share (write, 1 point)
// `share("oak".to_string(), 3)` gives `["oak", "oak", "oak"]`. Write `share`, which takes ownership
// of a secret, and returns a `Vec<Rc<String>>` with that many owners of it. The text itself is
// never copied.

fn share(secret: String, friends: usize) -> Vec<Rc<String>> {
    let first = Rc::new(secret);
    // To clone an `Rc` adds 1 to its count, and copies only the pointer.
    (0..friends).map(|_| Rc::clone(&first)).collect()
}

// End of task 2.

// Task 3: bury (write, 1 point)
// After `let store = RefCell::new(vec![7]);`, `bury(&store, 4)` gives `2`. Write `bury`, which
// takes a *shared* reference to a `RefCell<Vec<usize>>`, and a nut. It adds the nut at the end, and
// returns how many there now are.

fn bury(store: &RefCell<Vec<usize>>, nut: usize) -> usize {
    let mut nuts = store.borrow_mut();
    nuts.push(nut);
    nuts.len()
}

// End of task 3.

// Task 4: top_up (debug, 1 point)
// After `let store = RefCell::new(vec![7]); top_up(&store);`, `store.borrow()` gives `[7, 1]`. A
// store with fewer than three nuts gets one more, of 1 gram. It compiles, but panics.

fn top_up(store: &RefCell<Vec<usize>>) {
    // No variable keeps this borrow, so it ends with the statement.
    let count = store.borrow().len();
    if count < 3 {
        store.borrow_mut().push(1);
    }
}

// End of task 4.

// Task 5: Deref (write, 1 point)
// After `let pouch = Pouch { nuts: vec![7, 4] };`, `pouch.first()` gives `Some(7)`. Implement
// `Deref` for `Pouch`, so that it has all the methods of a slice of its nuts.

impl Deref for Pouch {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.nuts
    }
}

// End of task 5.

// Task 6: Drop (write, 1 point)
// After `let diary = Rc::new(RefCell::new(vec![])); drop(visitor("Jay", &diary));`,
// `diary.borrow()` gives `["Jay left"]`. Implement `Drop` for `Visitor`, so that each adds such a
// line at the end of the diary.

impl Drop for Visitor {
    fn drop(&mut self) {
        // The dot goes through the `Rc` to the `RefCell`.
        self.diary.borrow_mut().push(format!("{} left", self.name));
    }
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    println!("grams: {}", grow(Box::new(3), 2));
    println!("owners: {}", Rc::strong_count(&share("oak".to_string(), 3)[0]));

    let store = RefCell::new(Vec::new());
    println!("buried: {}", bury(&store, 7));
    top_up(&store);
    let pouch = Pouch { nuts: store.take() };
    println!("first of {}: {:?}", pouch.len(), pouch.first());

    let diary = Rc::new(RefCell::new(Vec::new()));
    drop(visitor("Jay", &diary));
    println!("diary: {:?}", diary.borrow());
}
