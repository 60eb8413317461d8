//! A kind of piece is plain data, so a new one needs no new code.

use super::shape::{Placement, Shape};
use super::{Layer, SetupError};
use crate::coordinates::{Point, Size};

/// What it takes to destroy a piece. [`Piece`] has an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "Durability")]
pub enum Dies {
    /// One hit, anywhere.
    AtFirstHit,
    /// A hit on each of its cells.
    WhenAllHit,
}

/// The two orientations of a piece. [`Piece::shape`] has an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias("Orientation", "Rotation"))]
pub enum Lie {
    /// Just as in its drawing.
    AsDrawn,
    /// A quarter turn clockwise.
    #[doc(alias = "Rotated")]
    Turned,
}

/// A kind of piece: a name, a shape, a layer and a way to die.
///
/// ```
/// use gridquest::submarines::{Dies, Layer, Piece, Settings};
///
/// let carrier = Piece::new("Carrier", "####\n.##.", Layer::Sea, Dies::WhenAllHit)?;
/// assert_eq!(carrier.name(), "Carrier");
/// assert_eq!((carrier.layer(), carrier.dies()), (Layer::Sea, Dies::WhenAllHit));
///
/// let settings = Settings::new(10, 10).with(carrier, 1);
/// let text = gridquest::console::transcript(7, "", |console| settings.play(console).unwrap());
/// assert!(text.contains("1 × Carrier"));
/// # Ok::<(), gridquest::submarines::SetupError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(alias = "Ship")]
pub struct Piece {
    name: String,
    as_drawn: Shape,
    turned: Shape,
    layer: Layer,
    dies: Dies,
}

impl Piece {
    /// A new kind of piece. The drawing has a line for each row, with `#` for a cell of the piece
    /// and `.` for an empty one. Lines may be indented. On a board, a piece shows as its initial.
    ///
    /// ```
    /// # use gridquest::submarines::{Dies, Layer, Piece};
    /// let error = Piece::new("Ghost", "...", Layer::Air, Dies::AtFirstHit).unwrap_err();
    /// assert_eq!(error.to_string(), r#"the piece "Ghost" has an empty shape: draw it with #"#);
    /// ```
    ///
    /// # Errors
    ///
    /// The name is blank or holds a control character, or the drawing has no `#`, or has a
    /// symbol other than `#` and `.`.
    pub fn new(name: &str, drawing: &str, layer: Layer, dies: Dies) -> Result<Piece, SetupError> {
        let name = name.trim().to_string();
        let bad = |fault| SetupError::BadPiece { piece: name.clone(), fault };
        if name.is_empty() || name.contains(char::is_control) {
            return Err(bad("needs a name of plain text".to_string()));
        }
        let as_drawn = Shape::read(drawing).map_err(bad)?;
        Ok(Piece { name, turned: as_drawn.turned(), as_drawn, layer, dies })
    }

    /// Three cells in a row in the deep sea. It dies at the first hit.
    pub fn submarine() -> Piece {
        Piece::built_in("Submarine", "###", Layer::Deep, Dies::AtFirstHit)
    }

    /// Four cells in a row at sea level. It dies when every cell is hit.
    pub fn destroyer() -> Piece {
        Piece::built_in("Destroyer", "####", Layer::Sea, Dies::WhenAllHit)
    }

    /// A cross with a long tail, in the air. It dies at the first hit.
    pub fn jet() -> Piece {
        Piece::built_in("Jet", ".#.\n###\n.#.\n.#.", Layer::Air, Dies::AtFirstHit)
    }

    fn built_in(name: &str, drawing: &str, layer: Layer, dies: Dies) -> Piece {
        Piece::new(name, drawing, layer, dies).expect("the usual pieces are well drawn")
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The layer that it stays in.
    pub fn layer(&self) -> Layer {
        self.layer
    }

    /// What it takes to destroy it.
    pub fn dies(&self) -> Dies {
        self.dies
    }

    /// Its cells, row by row, when it is pushed into the top left corner of a board.
    ///
    /// ```
    /// # use gridquest::{coordinates::Point, submarines::{Lie, Piece}};
    /// assert_eq!(Piece::submarine().shape(Lie::AsDrawn)[2], Point::new(2, 0));
    /// assert_eq!(Piece::submarine().shape(Lie::Turned)[2], Point::new(0, 2));
    /// ```
    pub fn shape(&self, orientation: Lie) -> &[Point] {
        match orientation {
            Lie::AsDrawn => &self.as_drawn.points,
            Lie::Turned => &self.turned.points,
        }
    }

    /// How many cells it has.
    pub(super) fn area(&self) -> usize {
        self.as_drawn.points.len()
    }

    /// How many hits destroy it.
    pub(super) fn lives(&self) -> usize {
        match self.dies {
            Dies::AtFirstHit => 1,
            Dies::WhenAllHit => self.area(),
        }
    }

    pub(super) fn shapes(&self) -> [&Shape; 2] {
        [&self.as_drawn, &self.turned]
    }

    /// Every placement that it can have on an empty board.
    pub(super) fn placements(&self, board: Size) -> impl Iterator<Item = Placement<'_>> {
        self.shapes().into_iter().flat_map(move |shape| {
            shape.corners(board).points().map(move |corner| Placement { shape, corner })
        })
    }
}
