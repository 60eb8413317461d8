struct Grid<T> {
    cells: Vec<T>,
}

impl<T> Grid<T> {
    fn first(&self) -> T {
        self.cells[0]
    }
}

fn main() {
    let grid = Grid { cells: vec!['~'] };
    println!("{}", grid.first());
}
