struct Link {
    prev: Option<Box<Link>>,
    next: Option<Box<Link>>,
}

fn main() {
    let mut first = Box::new(Link { prev: None, next: None });
    let second = Box::new(Link { prev: Some(first), next: None });
    first.next = Some(second);
}
