fn fill(line: &mut [char]) {
    let Some(blank) = line.iter().position(|&cell| cell == '.') else {
        println!("{line:?}");
        return;
    };
    for guess in ['x', 'o'] {
        line[blank] = guess;
        fill(line);
    }
}

fn main() {
    fill(&mut ['.', '.']);
}
