fn main() {
    let tank: usize = 20;
    for fuel in [20, 19, 10] {
        let share = (fuel / tank) as f32;
        println!("{fuel} fuel: {} pixels", share * 200.0);
    }
}
