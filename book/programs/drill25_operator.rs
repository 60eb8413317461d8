use std::ops::Sub;

#[derive(Debug)]
struct Tank {
    fuel: u32,
}

impl Sub<u32> for Tank {
    type Output = Tank;

    fn sub(self, cost: u32) -> Tank {
        Tank { fuel: self.fuel.saturating_sub(cost) }
    }
}

fn main() {
    println!("{:?}", Tank { fuel: 20 } - 3);
}
