mod distance;

use distance::manhattan;

fn main() {
    println!("{} blocks", manhattan((3, 2), (0, 6)));
}
