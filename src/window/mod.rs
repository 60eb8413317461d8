//! Playing in a window, a frame at a time.
//!
//! A game never touches the window itself. For each frame it is handed a [`Frame`], which says
//! what the player did, and it gives back a [`Picture`]. Both are plain values, so a test can
//! click and look with no display. Only [`open`] needs the `window` feature.
//!
//! ```no_run
//! use gridquest::window::{self, Colour, Event, Frame, Picture};
//!
//! gridquest::console::run(|console| {
//!     let mut clicks = 0;
//!     let each_frame = move |frame: &Frame| {
//!         clicks += frame.events.iter().filter(|event| matches!(event, Event::Press(..))).count();
//!         let mut picture = Picture::new(Colour::WHITE);
//!         picture.label(frame.area, clicks, 64.0, Colour::BLACK);
//!         picture
//!     };
//!     if !window::open(console, "Clicks", each_frame) {
//!         console.say("There is nothing to click here.");
//!     }
//! });
//! ```

mod frame;
mod geometry;
mod picture;

// The backends that can show a picture. A build has one of them, or none.
#[cfg(target_family = "wasm")]
#[path = "canvas.rs"]
mod backend;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
#[path = "macroquad/mod.rs"]
mod backend;
#[cfg(not(any(feature = "window", target_family = "wasm")))]
mod backend {
    pub fn open<T>(_title: &str, _each_frame: T) -> Result<(), &'static str> {
        Err("This was built without the window feature")
    }
}
#[cfg(any(feature = "window", target_family = "wasm"))]
mod image_cache;

use std::cell::RefCell;
use std::rc::Rc;

pub use frame::{Button, Event, Frame, Key};
pub use geometry::{Rect, Spot, Tiling};
pub use picture::{Align, Picture, Shape};

pub use crate::bitmap::{Colour, Image};
use crate::console::Console;

/// Opens a window, and calls `each_frame` until the player closes it or presses Escape.
///
/// Where there can be no window, this says why on standard error and returns `false`, and the
/// game should go on in the console. In a web page it returns at once, and the frames go on. A
/// [`transcript`](crate::console::transcript) never has one.
///
/// ```
/// use gridquest::window::{self, Colour, Picture};
///
/// gridquest::console::transcript(7, "", |console| {
///     assert!(!window::open(console, "Snow", |_| Picture::new(Colour::WHITE)));
/// });
/// ```
#[must_use = "if there is no window, the game should go on in the console"]
pub fn open(
    console: &Console,
    title: &str,
    each_frame: impl FnMut(&Frame) -> Picture + 'static,
) -> bool {
    if console.is_transcript() {
        return false;
    }
    let opened = backend::open(title, each_frame);
    if let Err(reason) = &opened {
        crate::console::note(&format!("{reason}, so this runs in the console."));
    }
    opened.is_ok()
}

/// Two handles on one game: a closure for [`open`] to keep, and one for when the window has closed.
pub(crate) fn share<G: 'static>(
    game: G,
    each_frame: fn(&mut G, &Frame) -> Picture,
) -> (impl FnMut(&Frame) -> Picture + 'static, Rc<RefCell<G>>) {
    let game = Rc::new(RefCell::new(game));
    let shown = Rc::clone(&game);
    (move |frame: &Frame| each_frame(&mut shown.borrow_mut(), frame), game)
}
