//! Figures for chapter 27: the median, the sprinter's map, and how fast each search is.

mod bar_chart;

use gridquest::coordinates::Size;

use super::Figure;
use super::canvas::{CELL, Canvas, Fill, style};

pub const FIGURES: &[Figure] =
    &[("median", median), ("flat-map", flat_map), ("speed-chart", bar_chart::draw)];

fn median() -> String {
    let laps = [4, 4, 5, 6, 31];
    let mut canvas = Canvas::default();
    for (row, millis) in laps.into_iter().enumerate() {
        let fill = if row == laps.len() / 2 { Fill::Gold } else { Fill::Water };
        canvas.boxed((1, 1 + row * (CELL + 4)), 16 * millis, fill, format!("{millis} ms"));
    }
    let caption = format!(
        "Suppose that one of five laps is interrupted. The mean is {} ms, like no lap at all. \
         The median is {} ms.",
        laps.iter().sum::<usize>() / laps.len(),
        laps[laps.len() / 2]
    );
    canvas.figure((500, laps.len() * (CELL + 4)), &caption)
}

fn flat_map() -> String {
    let map = ["######", "#..#.#", "#....#", "#....#", "######"].concat();
    let (size, mut canvas) = (Size::new(6, 5), Canvas::default());
    let fill = |number: usize| match number {
        14 => Fill::Gold,
        8 | 13 | 15 | 20 => Fill::Ring,
        _ if map.as_bytes()[number] == b'.' => Fill::Plain,
        _ => Fill::Bad,
    };
    canvas.cells((235, 4), size, |cell| {
        let number = cell.y * size.width + cell.x;
        style(fill(number), number)
    });
    canvas.cells((1, 160), Size::new(24, 1), |cell| style(fill(cell.x), cell.x));
    canvas.text((640, 173), "…");
    let caption = "A map of 4 × 3 with a wall round it, and the same cells as one list. \
        The stride is 6, so the neighbours of 14 are 15, 13, 20 and 8.";
    canvas.figure((654, 190), caption)
}
