fn shorter<'a>(a: &'a [u8], b: &'a [u8]) -> &'a [u8] {
    if a.len() <= b.len() { a } else { b }
}

fn main() {
    let direct = vec![1, 3];
    let best;
    {
        let detour = vec![1, 1, 1];
        best = shorter(&direct, &detour);
    }
    println!("{best:?}");
}
