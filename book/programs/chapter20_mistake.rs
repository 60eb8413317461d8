struct Link {
    data: char,
    next: Option<usize>,
}

fn main() {
    let mut links = vec![
        Link { data: 'T', next: None },
        Link { data: 'U', next: Some(0) },
        Link { data: 'N', next: Some(1) },
    ];
    let head = 2;

    // Remove the U: lead N past it, and then tidy it away.
    links[head].next = links[1].next;
    links.remove(1);
    println!("The list starts with {}.", links[head].data);
}
