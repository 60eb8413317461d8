//! A rectangle of cells that each hold a value.

mod rulers;

use std::ops::{Index, IndexMut};

use crate::coordinates::{Point, Size};
use crate::lists::{self, Ragged};

/// A value of type `T` for every cell of a board.
///
/// Unlike a list of lists, a grid cannot be ragged, and a [`Point`] as the index leaves no doubt
/// about which number comes first. As with a `Vec`, an index outside the grid panics, and
/// [`get`](Grid::get) asks safely.
///
/// ```
/// use gridquest::coordinates::{Point, Size};
/// use gridquest::grid::Grid;
///
/// let mut ocean = Grid::new(Size::new(3, 2), '~');
/// ocean[Point::new(2, 1)] = 'X';
/// assert_eq!(ocean.size(), Size::new(3, 2));
/// assert_eq!(ocean.get(Point::new(2, 1)), Some(&'X'));
/// assert_eq!(ocean.get(Point::new(3, 0)), None);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    /// The rows, laid end to end.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn new(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        let cells = vec![value; size.cells()];
        Grid { size, cells }
    }

    /// A grid that calls `value` for each cell, row by row.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// let products = Grid::from_fn(Size::new(10, 10), |cell| cell.x * cell.y);
    /// assert_eq!(products[Point::new(6, 7)], 42);
    /// ```
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Grid<T> {
        let cells = size.points().map(value).collect();
        Grid { size, cells }
    }

    /// A grid made from a list of rows.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, grid::Grid};
    /// let grid = Grid::from_rows(vec![vec![1, 2, 3], vec![4, 5, 6]])?;
    /// assert_eq!(grid[Point::new(2, 0)], 3);
    /// assert!(Grid::from_rows(vec![vec![1, 2], vec![3]]).is_err());
    /// # Ok::<(), gridquest::lists::Ragged>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rows must all have the same length.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Result<Grid<T>, Ragged> {
        let size = Size::new(lists::width(&rows)?, rows.len());
        let cells = rows.into_iter().flatten().collect();
        Ok(Grid { size, cells })
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or `None` for a point outside the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }

    /// The rows, from the top down.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, grid::Grid};
    /// let grid = Grid::from_fn(Size::new(2, 3), |cell| cell.y);
    /// assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 0], [1, 1], [2, 2]]);
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        let Size { width, height } = self.size;
        (0..height).map(move |y| &self.cells[y * width..(y + 1) * width])
    }

    fn position(&self, point: Point) -> usize {
        // Without this, an x that is too large would quietly land in the next row.
        assert!(self.size.contains(point), "{point} is outside a grid of {}", self.size);
        point.y * self.size.width + point.x
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.position(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let position = self.position(point);
        &mut self.cells[position]
    }
}
