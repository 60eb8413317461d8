//! Which part of a map a window shows, and how large.

use crate::coordinates::{Point, Size};
use crate::window::{Rect, Spot, Tiling};

/// Smaller cells than this are too small for their pictures.
pub const SMALLEST_CELL: f32 = 8.0;

const LARGEST_CELL: f32 = 96.0;
const MARGIN: f32 = 14.0;

/// A place on a map, in cells. It may lie between two of them.
pub type Place = (f32, f32);

pub fn place(cell: Point) -> Place {
    (cell.x as f32, cell.y as f32)
}

#[derive(Debug, Clone, Copy)]
pub struct Camera {
    size: Size,
    room: Rect,
    /// Where the top left corner of the map is. That may be far outside the window.
    corner: Spot,
    pub side: f32,
}

impl Camera {
    /// The whole map, as large as fits.
    pub fn whole(size: Size, room: Rect) -> Camera {
        let side = Tiling::fit(size, room.inset(MARGIN)).side().min(LARGEST_CELL);
        Camera::looking_at((0.0, 0.0), size, room, side)
    }

    /// The whole map, unless that would halve its cells. Then it scrolls to keep up with a place.
    pub fn following(focus: Place, size: Size, room: Rect, usual_side: usize) -> Camera {
        let side = (usual_side as f32).clamp(2.0 * SMALLEST_CELL, LARGEST_CELL);
        let whole = Camera::whole(size, room);
        if whole.side >= side / 2.0 { whole } else { Camera::looking_at(focus, size, room, side) }
    }

    fn looking_at(focus: Place, size: Size, room: Rect, side: f32) -> Camera {
        let offset = |focus: f32, cells: usize, room: f32| {
            let spare = room - cells as f32 * side;
            let centred = room / 2.0 - (focus + 0.5) * side;
            if spare >= 0.0 { spare / 2.0 } else { centred.clamp(spare, 0.0) }
        };
        let x = (room.x + offset(focus.0, size.width, room.width)).round();
        let y = (room.y + offset(focus.1, size.height, room.height)).round();
        Camera { size, room, corner: Spot { x, y }, side }
    }

    /// The whole map.
    pub fn area(&self) -> Rect {
        let (columns, rows) = (self.size.width as f32, self.size.height as f32);
        Rect::new(self.corner.x, self.corner.y, columns * self.side, rows * self.side)
    }

    pub fn scrolls(&self) -> bool {
        self.area().width > self.room.width || self.area().height > self.room.height
    }

    pub fn rect(&self, (x, y): Place) -> Rect {
        Rect::new(
            self.corner.x + x * self.side,
            self.corner.y + y * self.side,
            self.side,
            self.side,
        )
    }

    pub fn cell(&self, cell: Point) -> Rect {
        self.rect(place(cell))
    }

    /// Is any of the cell in view?
    pub fn sees(&self, cell: Point) -> bool {
        self.room.inset(-self.side).contains(self.cell(cell).centre())
    }

    /// The cells in view, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let span = |from: f32, length: f32, cells: usize| {
            (from / self.side) as usize..cells.min(((from + length) / self.side).ceil() as usize)
        };
        let columns = span(self.room.x - self.corner.x, self.room.width, self.size.width);
        let rows = span(self.room.y - self.corner.y, self.room.height, self.size.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Point { x, y }))
    }
}
