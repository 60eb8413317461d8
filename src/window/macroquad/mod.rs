//! The real window. macroquad is not sound on several threads, so none of it leaves this module.

mod input;
mod opening;
mod painter;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::Conf;
use macroquad::time::get_frame_time;
use macroquad::window::{next_frame, screen_height, screen_width};

use super::{Frame, Picture, Rect};
use input::Input;
use painter::Painter;

/// Has a window been asked for? macroquad can open only one in a program's life.
static TRIED: AtomicBool = AtomicBool::new(false);

pub fn open(
    title: &str,
    each_frame: impl FnMut(&Frame) -> Picture + 'static,
) -> Result<(), String> {
    open_shared(title, Rc::new(RefCell::new(each_frame)))
}

/// A try that fails drops all that it was given, so the tries share the game. As a trait object, it
/// lets macroquad's generic code be compiled once, and not for each game.
type EachFrame = Rc<RefCell<dyn FnMut(&Frame) -> Picture>>;

fn open_shared(title: &str, each_frame: EachFrame) -> Result<(), String> {
    let displays = opening::displays();
    if !displays.is_empty() && TRIED.swap(true, Ordering::SeqCst) {
        return Err(String::from("A program can open only one window"));
    }
    let mut first_failure = None;
    for display in displays {
        let mut conf = Conf {
            window_title: title.to_string(),
            window_width: 900,
            window_height: 720,
            high_dpi: true,
            sample_count: 4,
            ..Conf::default()
        };
        conf.platform.linux_backend = display;
        match opening::run(conf, frame_loop(Rc::clone(&each_frame))) {
            Ok(()) => return Ok(()),
            Err(reason) => first_failure = first_failure.or(Some(reason)),
        }
    }
    Err(first_failure.unwrap_or_else(|| String::from("There is no display")))
}

async fn frame_loop(each_frame: EachFrame) {
    // Left to itself, Cmd+Q on macOS would end the whole program, and not just the window.
    prevent_quit();
    let (mut input, mut painter) = (Input::new(), Painter::new());
    while let Some(events) = input.events(is_quit_requested()) {
        let area = Rect::new(0.0, 0.0, screen_width(), screen_height());
        let picture = each_frame.borrow_mut()(&Frame { area, events, seconds: get_frame_time() });
        painter.paint(&picture);
        next_frame().await;
    }
}
