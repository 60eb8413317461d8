struct Footprint {
    next: Option<Box<Footprint>>,
}

struct Trail {
    head: Option<Box<Footprint>>,
}

fn push(trail: &mut Trail) {
    let next = trail.head;
    trail.head = Some(Box::new(Footprint { next }));
}

fn main() {
    push(&mut Trail { head: None });
}
