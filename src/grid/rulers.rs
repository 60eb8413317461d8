//! Drawing a grid with rulers on all four sides.

use std::fmt::Display;
use std::ops::Range;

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
        self.strip(0..self.size.width)
    }

    /// The same in at most `room` columns. A wider grid is cut into strips, one under another.
    pub(crate) fn with_rulers_within(&self, room: usize) -> String {
        let width = self.size.width;
        if self.width_with_rulers() <= room || width == 0 {
            return self.with_rulers();
        }
        let most = room.saturating_sub(self.width_with_rulers() - width).max(1);
        // A strip that starts at a multiple of 10 starts with a whole number on its rulers.
        let step = if most > 10 { most - most % 10 } else { most };
        let strips = (0..width).step_by(step).map(|left| self.strip(left..width.min(left + step)));
        strips.collect::<Vec<_>>().join("\n\n\n")
    }

    /// The columns that [`with_rulers`](Grid::with_rulers) takes.
    pub(crate) fn width_with_rulers(&self) -> usize {
        self.margin() + self.size.width + 2 + digits_below(self.size.height) as usize
    }

    fn margin(&self) -> usize {
        digits_below(self.size.height).max(2) as usize
    }

    fn strip(&self, columns: Range<usize>) -> String {
        let margin = self.margin();
        let rulers: Vec<String> = (0..digits_below(columns.end))
            .map(|power| ruler(columns.clone(), 10_usize.pow(power)))
            .map(|ruler| format!("{:margin$} {ruler}", ""))
            .collect();

        let mut lines: Vec<String> = rulers.iter().rev().cloned().collect();
        lines.push(String::new());
        for (y, row) in self.rows().enumerate() {
            let cells: String = row[columns.clone()].iter().map(T::to_string).collect();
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
fn ruler(columns: Range<usize>, place: usize) -> String {
    let label = |x: usize| {
        if place == 1 || (x >= place && (x.is_multiple_of(10) || x == columns.start)) {
            (x / place % 10).to_string()
        } else {
            " ".to_string()
        }
    };
    let ruler: String = columns.clone().map(label).collect();
    ruler.trim_end().to_string()
}
