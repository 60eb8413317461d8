//! Which part of a map a window shows, and how large.

use crate::coordinates::{Point, Size};
use crate::window::{Rect, Spot, Tiling};

/// Smaller cells than this are too small for their pictures.
pub const MIN_CELL: f32 = 8.0;

const MAX_CELL: f32 = 96.0;
const MARGIN: f32 = 14.0;

/// A position on a map, in cells. It may lie between two of them.
pub type MapPosition = (f32, f32);

pub fn map_position(cell: Point) -> MapPosition {
    (cell.x as f32, cell.y as f32)
}

/// The position at this share of the way from one to the other.
pub fn interpolate(from: MapPosition, to: MapPosition, share: f32) -> MapPosition {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

#[derive(Debug, Clone, Copy)]
pub struct Camera {
    size: Size,
    viewport: Rect,
    /// Where the top left corner of the map is. That may be far outside the window.
    corner: Spot,
    pub side: f32,
}

impl Camera {
    /// The whole map, as large as fits.
    pub fn whole(size: Size, viewport: Rect) -> Camera {
        let side = Tiling::fit(size, viewport.inset(MARGIN)).side().min(MAX_CELL);
        Camera::looking_at((0.0, 0.0), size, viewport, side)
    }

    /// The whole map, unless that would halve its cells. Then it scrolls to keep up with the focus.
    pub fn following(
        focus: MapPosition,
        size: Size,
        viewport: Rect,
        preferred_side: usize,
    ) -> Camera {
        let side = (preferred_side as f32).clamp(2.0 * MIN_CELL, MAX_CELL);
        let whole = Camera::whole(size, viewport);
        if whole.side >= side / 2.0 {
            whole
        } else {
            Camera::looking_at(focus, size, viewport, side)
        }
    }

    fn looking_at(focus: MapPosition, size: Size, viewport: Rect, side: f32) -> Camera {
        let offset = |focus: f32, cells: usize, viewport: f32| {
            let spare = viewport - cells as f32 * side;
            let centred = viewport / 2.0 - (focus + 0.5) * side;
            if spare >= 0.0 { spare / 2.0 } else { centred.clamp(spare, 0.0) }
        };
        let x = (viewport.x + offset(focus.0, size.width, viewport.width)).round();
        let y = (viewport.y + offset(focus.1, size.height, viewport.height)).round();
        Camera { size, viewport, corner: Spot { x, y }, side }
    }

    /// The whole map.
    pub fn area(&self) -> Rect {
        let (columns, rows) = (self.size.width as f32, self.size.height as f32);
        Rect::new(self.corner.x, self.corner.y, columns * self.side, rows * self.side)
    }

    pub fn scrolls(&self) -> bool {
        self.area().width > self.viewport.width || self.area().height > self.viewport.height
    }

    pub fn rect(&self, (x, y): MapPosition) -> Rect {
        Rect::new(
            self.corner.x + x * self.side,
            self.corner.y + y * self.side,
            self.side,
            self.side,
        )
    }

    pub fn cell(&self, cell: Point) -> Rect {
        self.rect(map_position(cell))
    }

    /// Is any of the cell in view?
    pub fn is_visible(&self, cell: Point) -> bool {
        self.viewport.inset(-self.side).contains(self.cell(cell).centre())
    }

    /// The cells in view, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let span = |from: f32, length: f32, cells: usize| {
            (from / self.side) as usize..cells.min(((from + length) / self.side).ceil() as usize)
        };
        let columns = span(self.viewport.x - self.corner.x, self.viewport.width, self.size.width);
        let rows = span(self.viewport.y - self.corner.y, self.viewport.height, self.size.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Point { x, y }))
    }
}
