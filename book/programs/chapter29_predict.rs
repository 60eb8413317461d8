use std::fmt::Debug;

fn main() {
    let small: Box<dyn Debug> = Box::new(7_u8);
    let large: Box<dyn Debug> = Box::new([7_u8; 1000]);
    let plain: Box<u8> = Box::new(7);
    println!("{} {} {}", size_of_val(&small), size_of_val(&large), size_of_val(&plain));
}
