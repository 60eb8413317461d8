//! The pictures that the quest is drawn with.

mod pixels;

use std::sync::LazyLock;

use super::tiles::{Tile, Tiles};
use crate::coordinates::{Point, Size};
use crate::grid::Grid;
use crate::path::Direction::{self, Down, Left, Right, Up};
use crate::window::{Image, Picture, Rect, Shape};
use pixels::SIDE;

/// A small built-in picture, for one cell of a map.
///
/// ```
/// use gridquest::quest::Sprite;
/// use gridquest::window::{Colour, Picture, Rect};
///
/// let cell = Rect::new(0.0, 0.0, 32.0, 32.0);
/// let mut picture = Picture::new(Colour::BLACK);
/// Sprite::Grass.draw(&mut picture, cell);
/// Sprite::Squirrel.draw(&mut picture, cell);
/// assert_eq!(picture.shapes.len(), 2);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sprite {
    /// Open ground.
    Grass,
    /// A grey wall.
    #[doc(alias = "GrayBrick")]
    GreyBrick,
    /// A red wall.
    RedBrick,
    /// The squirrel, facing right. Like all that follow, it is drawn over grass.
    Squirrel,
    /// The nut.
    Nut,
    /// A move. A diagonal one is drawn as its part to the left or right.
    Arrow(Direction),
    /// Two daisies.
    Flowers,
    /// Some long grass.
    Tuft,
    /// Ground that costs more than grass.
    Mud,
}

/// The ids by which a config's tiles stand for sprites.
const NAMES: [(&str, Sprite); 10] = [
    ("grass", Sprite::Grass),
    ("mud", Sprite::Mud),
    ("brickgrey", Sprite::GreyBrick),
    ("brickred", Sprite::RedBrick),
    ("squirrel", Sprite::Squirrel),
    ("nut", Sprite::Nut),
    ("rightarrow", Sprite::Arrow(Right)),
    ("leftarrow", Sprite::Arrow(Left)),
    ("downarrow", Sprite::Arrow(Down)),
    ("uparrow", Sprite::Arrow(Up)),
];

/// Each image is made once, so that a window sends it to the graphics card only once.
macro_rules! once {
    ($image:expr) => {{
        static IMAGE: LazyLock<Image> = LazyLock::new(|| $image);
        IMAGE.clone()
    }};
}

impl Sprite {
    /// Adds it to a picture, stretched over a rectangle.
    pub fn draw(self, picture: &mut Picture, area: Rect) {
        picture.add(Shape::Image(area, self.image()));
    }

    pub(crate) fn image(self) -> Image {
        match self {
            Sprite::Grass => once!(read(pixels::GRASS)),
            Sprite::GreyBrick => once!(read(pixels::GREY_BRICK)),
            Sprite::RedBrick => once!(read(pixels::RED_BRICK)),
            Sprite::Squirrel => once!(read(pixels::SQUIRREL)),
            Sprite::Nut => once!(read(pixels::NUT)),
            Sprite::Flowers => once!(read(pixels::FLOWERS)),
            Sprite::Tuft => once!(read(pixels::TUFT)),
            Sprite::Mud => once!(read(pixels::MUD)),
            Sprite::Arrow(direction) => match direction.offset() {
                (1, _) => once!(read(pixels::ARROW)),
                (-1, _) => once!(mirrored(&read(pixels::ARROW))),
                (_, 1) => once!(transposed(&read(pixels::ARROW))),
                _ => once!(transposed(&mirrored(&read(pixels::ARROW)))),
            },
        }
    }

    fn named(id: &str) -> Option<Sprite> {
        NAMES.into_iter().find(|&(name, _)| name == id).map(|(_, sprite)| sprite)
    }

    fn is_wall(self) -> bool {
        matches!(self, Sprite::GreyBrick | Sprite::RedBrick)
    }
}

impl Tile {
    /// The built-in picture that comes nearest to this tile.
    pub fn sprite(&self) -> Sprite {
        match Sprite::named(&self.id) {
            Some(sprite) if sprite.is_wall() == self.is_wall() => sprite,
            _ if self.cost > 1 => Sprite::Mud,
            _ if self.cost == 1 => Sprite::Grass,
            _ if self.letter == 'R' => Sprite::RedBrick,
            _ => Sprite::GreyBrick,
        }
    }
}

impl Tiles {
    /// The picture of the tile that is named after this sprite, or else the sprite's own.
    pub(crate) fn image(&self, sprite: Sprite) -> Image {
        let named = self.kinds.iter().find(|tile| Sprite::named(&tile.id) == Some(sprite));
        named.and_then(|tile| tile.picture.clone()).unwrap_or_else(|| sprite.image())
    }
}

/// What surrounds a map.
pub fn forest() -> Image {
    once!(read(pixels::FOREST))
}

/// An image from its letters.
pub fn read(art: &str) -> Image {
    let rows = art.split_whitespace().map(|row| row.chars().map(pixels::colour).collect());
    let pixels = Grid::from_rows(rows.collect()).expect("no picture is ragged");
    debug_assert_eq!(pixels.size(), Size::new(SIDE, SIDE));
    Image::new(pixels)
}

/// The image with left and right swapped.
pub fn mirrored(image: &Image) -> Image {
    let (pixels, size) = (image.pixels(), image.pixels().size());
    Image::new(Grid::from_fn(size, |at| pixels[Point::new(size.width - 1 - at.x, at.y)]))
}

/// A square image with x and y swapped.
fn transposed(image: &Image) -> Image {
    let pixels = image.pixels();
    Image::new(Grid::from_fn(pixels.size(), |at| pixels[Point::new(at.y, at.x)]))
}
