mod protocol {
    pub type Cell = (i32, i32);
}

mod brain {
    use protocol::Cell;

    pub const HOME: Cell = (1, 7);
}

fn main() {
    println!("{:?}", brain::HOME);
}
