use std::fmt;

#[derive(Debug)]
struct Tank {
    fuel: u32,
}

impl fmt::Display for Tank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} fuel left", self.fuel)
    }
}

fn main() {
    let tank = Tank { fuel: 13 };
    println!("Debug:   {tank:?}");
    println!("Display: {tank}");
}
