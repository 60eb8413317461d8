#[derive(Debug)]
struct Link {
    x: usize,
    next: Option<Box<Link>>,
}

fn main() {
    let old = Box::new(Link { x: 2, next: None });
    let head = Box::new(Link { x: 3, next: Some(old) });
    println!("{} {:?}", head.x, head.next);
}
