struct View {
    readings: Vec<usize>,
}

fn choose(view: &View) -> usize {
    view.chests[0]
}

fn main() {
    let view = View { readings: vec![4] };
    println!("{}", choose(&view));
}
