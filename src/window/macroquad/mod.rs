//! The real window. macroquad is not sound on several threads, so none of it leaves this module.

mod input;
mod painter;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use macroquad::miniquad::conf::{Conf, LinuxBackend};
use macroquad::time::get_frame_time;
use macroquad::window::{next_frame, screen_height, screen_width};

use super::{Frame, Picture, Rect};
use input::Input;
use painter::Painter;

/// Has a window been asked for? macroquad can open only one in a program's life.
static TRIED: AtomicBool = AtomicBool::new(false);

/// Is that window still being opened?
static OPENING: AtomicBool = AtomicBool::new(false);

pub fn open(
    title: &str,
    each_frame: impl FnMut(&Frame) -> Picture + 'static,
) -> Result<(), &'static str> {
    if !has_display() {
        return Err("There is no display");
    }
    if TRIED.swap(true, Ordering::SeqCst) {
        return Err("A program can open only one window");
    }
    let mut conf = Conf {
        window_title: title.to_string(),
        window_width: 900,
        window_height: 720,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    conf.platform.linux_backend = LinuxBackend::X11WithWaylandFallback;

    // macroquad panics at a display that does not answer. That panic alone is silenced and caught.
    OPENING.store(true, Ordering::SeqCst);
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !OPENING.load(Ordering::SeqCst) {
            previous_hook(info);
        }
    }));
    let run = || macroquad::Window::from_config(conf, frame_loop(each_frame));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(run));
    match (result, OPENING.swap(false, Ordering::SeqCst)) {
        (Ok(()), _) => Ok(()),
        (Err(_), true) => Err("The display would not open a window"),
        (Err(panic), false) => panic::resume_unwind(panic),
    }
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

async fn frame_loop(mut each_frame: impl FnMut(&Frame) -> Picture) {
    OPENING.store(false, Ordering::SeqCst);
    let (mut input, mut painter) = (Input::new(), Painter::new());
    while let Some(events) = input.events() {
        let area = Rect::new(0.0, 0.0, screen_width(), screen_height());
        let picture = each_frame(&Frame { area, events, seconds: get_frame_time() });
        painter.paint(&picture);
        next_frame().await;
    }
}
