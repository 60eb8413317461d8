use std::cell::RefCell;
use std::rc::Rc;

struct Link {
    prev: Option<Rc<RefCell<Link>>>,
    next: Option<Rc<RefCell<Link>>>,
}

fn main() {
    let first = Rc::new(RefCell::new(Link { prev: None, next: None }));
    let second = Rc::new(RefCell::new(Link { prev: None, next: None }));
    first.borrow_mut().next = Some(Rc::clone(&second));
    second.borrow_mut().prev = Some(Rc::clone(&first));
    println!("The first link has {} owners.", Rc::strong_count(&first));

    let mut changing = first.borrow_mut();
    let looking = first.borrow();
    changing.next = looking.prev.clone();
}
