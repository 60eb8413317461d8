//! Opening the window, or finding out why it cannot be opened.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use macroquad::miniquad::conf::{Conf, LinuxBackend};

/// Is a window being opened just now?
static OPENING: AtomicBool = AtomicBool::new(false);

/// The kinds of display to try, in order. macroquad can try both by itself, but if both fail it
/// returns as if a window had been opened and closed.
pub fn displays() -> Vec<LinuxBackend> {
    if cfg!(any(windows, target_os = "macos")) {
        // These always have a display, and ignore its kind.
        return vec![LinuxBackend::default()];
    }
    let kinds =
        [("DISPLAY", LinuxBackend::X11Only), ("WAYLAND_DISPLAY", LinuxBackend::WaylandOnly)];
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    kinds.into_iter().filter_map(|(name, kind)| is_set(name).then_some(kind)).collect()
}

/// Runs `frames` in a window, or says why none opened.
pub fn run(conf: Conf, frames: impl Future<Output = ()> + 'static) -> Result<(), String> {
    // macroquad panics when it cannot open a window. That panic alone is silenced and caught.
    OPENING.store(true, Ordering::SeqCst);
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !OPENING.load(Ordering::SeqCst) {
            previous_hook(info);
        }
    }));
    let frames = async {
        OPENING.store(false, Ordering::SeqCst);
        frames.await;
    };
    let run = || macroquad::Window::from_config(conf, frames);
    let result = panic::catch_unwind(panic::AssertUnwindSafe(run));
    match (result, OPENING.swap(false, Ordering::SeqCst)) {
        (Ok(()), _) => Ok(()),
        (Err(panic), true) => Err(explain(&*panic)),
        (Err(panic), false) => panic::resume_unwind(panic),
    }
}

/// Why no window opened, as far as the message of macroquad's panic tells.
fn explain(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
    if let Some(library) = message.split('"').find(|part| part.starts_with("lib")) {
        format!("A window needs {library}, which cannot be loaded")
    } else if message.contains("XOpenDisplay") {
        String::from("The display that DISPLAY names does not answer")
    } else if message.contains("Wayland") {
        String::from("Wayland does not answer, or a library that it needs cannot be loaded")
    } else {
        String::from("The display would not open a window, perhaps for lack of OpenGL")
    }
}
