fn main() {
    let walls: u8 = 0b0000_1000;
    let found: u8 = 0b0010_0101;
    let shifted = found << 1;
    let allowed = shifted & !walls;
    println!("{found:08b} found");
    println!("{shifted:08b} shifted by one");
    println!("{walls:08b} walls");
    println!("{allowed:08b} shifted, and not a wall");
    println!("{:08b} found before, or just now", found | allowed);
}
