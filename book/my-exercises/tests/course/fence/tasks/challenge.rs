pub mod fence {
    use super::super::yours;
    use crate::check::*;

    pub fn check(task: Task) {
        // Wanted: a function `fence` that takes two `usize`s, and returns one.
        let fence: fn(usize, usize) -> usize = yours::fence;
        let (examples, random) = ([(4, 3)], (1..100_usize, 1..100_usize));
        task.check(examples, random, |case, (width, height)| {
            case.show(format!("fence({width}, {height})"));
            let sides = [width, height, width, height];
            same(sides.iter().sum::<usize>(), fence(width, height))
        });
    }
}
