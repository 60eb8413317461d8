//! A rectangle of cells that each hold a value.

mod rulers;

use std::error::Error;
use std::ops::{Index, IndexMut};
use std::{fmt, slice};

use crate::coordinates::{Point, Size};
use crate::lists::{self, Ragged};

/// A value of type `T` for every cell of a board.
///
/// Unlike a list of lists, a grid cannot be ragged, and a [`Point`] as the index leaves no doubt
/// about which number comes first. As with a `Vec`, an index outside the grid panics, and
/// [`get`](Grid::get) gives `None`.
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
#[doc(alias("matrix", "array2d"))]
pub struct Grid<T> {
    size: Size,
    /// The rows, laid end to end: row-major order.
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

    /// A grid made from its rows, laid end to end in one list. Nothing is copied.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// let grid = Grid::from_vec(Size::new(3, 2), vec![1, 2, 3, 4, 5, 6])?;
    /// assert_eq!(grid[Point::new(0, 1)], 4);
    ///
    /// let error = Grid::from_vec(Size::new(3, 2), vec![1, 2, 3, 4]).unwrap_err();
    /// assert_eq!(error.to_string(), "a list of length 4 does not fit a grid of 3 × 2");
    /// # Ok::<(), gridquest::grid::WrongLength>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There must be exactly one value for each cell.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Grid<T>, WrongLength> {
        if size.width.checked_mul(size.height) != Some(cells.len()) {
            return Err(WrongLength { size, length: cells.len() });
        }
        Ok(Grid { size, cells })
    }

    /// Its width and height.
    #[doc(alias("dimensions", "shape"))]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or `None` for a point outside the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }

    /// A mutable reference to the value in a cell, or `None` for a point outside the grid.
    ///
    /// ```
    /// # use gridquest::{coordinates::{Point, Size}, grid::Grid};
    /// let mut ocean = Grid::new(Size::new(3, 2), '~');
    /// if let Some(cell) = ocean.get_mut(Point::new(2, 1)) {
    ///     *cell = 'X';
    /// }
    /// assert_eq!(ocean[Point::new(2, 1)], 'X');
    /// assert_eq!(ocean.get_mut(Point::new(3, 0)), None);
    /// ```
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.size.contains(point).then(|| &mut self[point])
    }

    /// Every value, row by row. [`Size::points`] gives their cells in the same order.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, grid::Grid};
    /// let grid = Grid::from_fn(Size::new(2, 2), |cell| 10 * cell.y + cell.x);
    /// assert_eq!(grid.iter().collect::<Vec<_>>(), [&0, &1, &10, &11]);
    /// for (cell, value) in grid.size().points().zip(&grid) {
    ///     assert_eq!(grid[cell], *value);
    /// }
    /// ```
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// A mutable reference to every value, row by row.
    ///
    /// ```
    /// # use gridquest::{coordinates::Size, grid::Grid};
    /// let mut grid = Grid::new(Size::new(2, 2), 0);
    /// for (number, value) in grid.iter_mut().enumerate() {
    ///     *value = number;
    /// }
    /// for value in &mut grid {
    ///     *value *= 10;
    /// }
    /// assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 10], [20, 30]]);
    /// ```
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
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

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> slice::Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> slice::IterMut<'a, T> {
        self.iter_mut()
    }
}

/// The list given to [`Grid::from_vec`] does not have one value for each cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongLength {
    /// The size that was asked for.
    pub size: Size,
    /// The length of the list.
    pub length: usize,
}

impl fmt::Display for WrongLength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of length {} does not fit a grid of {}", self.length, self.size)
    }
}

impl Error for WrongLength {}
