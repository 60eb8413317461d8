struct Bag<'a> {
    nuts: &'a [u32],
}

impl<'a> Bag<'a> {
    fn contents(&self) -> &[u32] {
        self.nuts
    }
}

fn main() {
    let store = [4, 7];
    let bag = Bag { nuts: &store };
    let nuts = bag.contents();
    drop(bag);
    println!("{nuts:?}");
}
