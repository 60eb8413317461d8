fn main() {
    let (left, step) = (200.0, 50.0);
    for pixel in [335.0, 249.0, 180.0] {
        let cells: f32 = (pixel - left) / step;
        println!("pixel {pixel}: {cells} cells along, so cell {}", cells as usize);
    }
}
