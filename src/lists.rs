//! Lists, and lists of lists.
//!
//! A list of lists holds a board as its rows, so the cell (x, y) is `rows[y][x]`.

use std::error::Error;
use std::fmt;

/// Takes the first item that equals `target` out of the list. The rest keep their order.
///
/// ```
/// use gridquest::lists::remove_first;
///
/// let mut list = vec![42, 5, 10, 42, 15, 42];
/// assert_eq!(remove_first(&mut list, &42), Some(42));
/// assert_eq!(list, [5, 10, 42, 15, 42]);
///
/// assert_eq!(remove_first(&mut list, &99), None);
/// assert_eq!(list, [5, 10, 42, 15, 42]);
/// ```
#[doc(alias = "remove_item")]
pub fn remove_first<T: PartialEq>(list: &mut Vec<T>, target: &T) -> Option<T> {
    let index = list.iter().position(|item| item == target)?;
    Some(list.remove(index))
}

/// Makes `height` lists of `width` items, calling `item(x, y)` for each, row by row.
///
/// ```
/// use gridquest::lists::table;
///
/// assert_eq!(table(3, 2, |x, y| 10 * y + x), [[0, 1, 2], [10, 11, 12]]);
/// ```
#[doc(alias = "tabulate")]
pub fn table<T>(
    width: usize,
    height: usize,
    mut item: impl FnMut(usize, usize) -> T,
) -> Vec<Vec<T>> {
    (0..height).map(|y| (0..width).map(|x| item(x, y)).collect()).collect()
}

/// Turns rows into columns.
///
/// ```
/// use gridquest::lists::transpose;
///
/// assert_eq!(transpose(&[vec![1, 2, 3], vec![4, 5, 6]])?, [[1, 4], [2, 5], [3, 6]]);
///
/// let error = transpose(&[vec![1, 2, 3], vec![4, 5]]).unwrap_err();
/// assert_eq!(error.to_string(), "row 1 has length 2, but row 0 has length 3");
/// # Ok::<(), gridquest::lists::Ragged>(())
/// ```
///
/// # Errors
///
/// The rows must all have the same length.
pub fn transpose<T: Clone>(rows: &[Vec<T>]) -> Result<Vec<Vec<T>>, Ragged> {
    Ok(table(rows.len(), width(rows)?, |x, y| rows[x][y].clone()))
}

/// The length that all the rows share.
pub(crate) fn width<T>(rows: &[Vec<T>]) -> Result<usize, Ragged> {
    let expected = rows.first().map_or(0, Vec::len);
    match rows.iter().position(|row| row.len() != expected) {
        None => Ok(expected),
        Some(row) => Err(Ragged { row, length: rows[row].len(), expected }),
    }
}

/// A list of lists is not a rectangle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias = "jagged")]
pub struct Ragged {
    /// The first row that differs from row 0.
    pub row: usize,
    /// That row's length.
    pub length: usize,
    /// The length of row 0.
    pub expected: usize,
}

impl fmt::Display for Ragged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "row {} has length {}, but row 0 has length {}",
            self.row, self.length, self.expected
        )
    }
}

impl Error for Ragged {}
