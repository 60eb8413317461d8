fn main() {
    let readings = [2, 7, 4, 9];

    let mut by_loop = Vec::new();
    for reading in readings {
        if reading < 5 {
            by_loop.push(reading * 10);
        }
    }

    let all = readings.iter().copied();
    let near = all.filter(|&reading| reading < 5);
    let by_chain: Vec<usize> = near.map(|reading| reading * 10).collect();

    println!("{by_loop:?} {by_chain:?}");
}
