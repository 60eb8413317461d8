struct Lamp {
    room: char,
}

impl Drop for Lamp {
    fn drop(&mut self) {
        println!("lamp {} goes out", self.room);
    }
}

fn main() {
    let _first = Lamp { room: 'A' };
    let second = Lamp { room: 'B' };
    let _third = Lamp { room: 'C' };
    drop(second);
    println!("the end of main");
}
