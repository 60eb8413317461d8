//! Drawing a grid with rulers on all four sides.

use std::fmt::Display;

use super::Grid;

impl<T: Display> Grid<T> {
    /// Draws the grid with rulers on all four sides. Each value should be one column wide.
    ///
    /// A column's number is read downwards in the upper rulers, and the lower ones mirror them.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, grid::Grid};
    /// let lines = [
    ///     "             1",
    ///     "   012345678901",
    ///     "",
    ///     " 0 ~~~~~~~~~~~~ 0",
    ///     " 1 ~~~~~~~~~~~~ 1",
    ///     "",
    ///     "   012345678901",
    ///     "             1",
    /// ];
    /// assert_eq!(Grid::new(Size::new(12, 2), '~').with_rulers(), lines.join("\n"));
    /// ```
    #[doc(alias = "axes")]
    pub fn with_rulers(&self) -> String {
        let margin = digits_below(self.size.height).max(2) as usize;
        let rulers: Vec<String> = (0..digits_below(self.size.width))
            .map(|power| ruler(self.size.width, 10_usize.pow(power)))
            .map(|ruler| format!("{:margin$} {ruler}", ""))
            .collect();

        let mut lines: Vec<String> = rulers.iter().rev().cloned().collect();
        lines.push(String::new());
        for (y, row) in self.rows().enumerate() {
            let cells: String = row.iter().map(T::to_string).collect();
            lines.push(format!("{y:>margin$} {cells} {y}"));
        }
        lines.push(String::new());
        lines.extend(rulers);
        lines.join("\n")
    }
}

/// How many digits the last of `count` rows or columns has in its number.
fn digits_below(count: usize) -> u32 {
    count.saturating_sub(1).max(1).ilog10() + 1
}

/// The ruler for one decimal place: 1, 10, 100 and so on.
fn ruler(width: usize, place: usize) -> String {
    let label = |x: usize| {
        if place == 1 || (x >= place && x.is_multiple_of(10)) {
            (x / place % 10).to_string()
        } else {
            " ".to_string()
        }
    };
    let ruler: String = (0..width).map(label).collect();
    ruler.trim_end().to_string()
}
