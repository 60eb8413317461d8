//! A real window on a screen of its own. This needs `Xvfb` and `xdotool`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gridquest::window::{Button, Rect, Spot};
use tempfile::TempDir;

use crate::command::command;

/// The window as it opens. It fills the screen.
pub const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);

/// How long to wait for the game. It is generous, since the machine may be busy.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub struct Screen {
    server: Child,
    /// The folder in which the server keeps the screen's pixels.
    framebuffer: TempDir,
    pub display: String,
    game: Option<Child>,
}

impl Screen {
    /// An empty screen.
    pub fn new() -> Screen {
        let framebuffer = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "900x720x24"])
            // No cursor among the pixels, and no key that repeats when its release is late.
            .args(["-nocursor", "-r", "-fbdir"])
            .arg(framebuffer.path())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Screen { server, framebuffer, display, game: None }
    }

    /// Shows the `gridquest` command with these arguments.
    pub fn gridquest(arguments: &[&str]) -> Screen {
        Screen::show(command(Path::new("."), arguments))
    }

    /// Starts the game, and waits for its first frame. Input before that would be lost.
    pub fn show(mut game: Command) -> Screen {
        let mut screen = Screen::new();
        game.env("DISPLAY", &screen.display).stdin(Stdio::null()).stdout(Stdio::piped());
        screen.game = Some(game.spawn().unwrap());
        wait_until("the first frame is drawn", || {
            assert!(!screen.has_exited(), "the game ended before it drew anything");
            !screen.is_blank()
        });
        // With no window manager, the keyboard goes to the window under the mouse.
        screen.xdotool("mousemove 1 1");
        screen
    }

    /// Is the whole screen one colour?
    fn is_blank(&self) -> bool {
        // The file ends with the pixels, of four bytes each.
        let file = fs::read(self.framebuffer.path().join("Xvfb_screen0")).unwrap();
        let pixels = &file[file.len() - 4 * (AREA.width * AREA.height) as usize..];
        pixels.chunks(4).all(|pixel| pixel == &pixels[..4])
    }

    fn has_exited(&mut self) -> bool {
        self.game.as_mut().unwrap().try_wait().unwrap().is_some()
    }

    pub fn click(&self, button: Button, position: Spot) {
        let number = if button == Button::Left { 1 } else { 3 };
        self.xdotool(&format!("mousemove {:.0} {:.0} click {number}", position.x, position.y));
    }

    /// Presses keys, named as `xdotool` names them: `"Left Up h"`.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("timeout");
        xdotool.args(["60", "xdotool"]).args(arguments.split(' ')).env("DISPLAY", &self.display);
        assert!(xdotool.output().unwrap().status.success(), "xdotool {arguments}");
    }

    /// Closes the window with Escape, and returns what the game printed. Events arrive in order,
    /// so by then the game has handled all that came before.
    pub fn close(self) -> String {
        self.press("Escape");
        self.printed()
    }

    /// The same, but the system asks the window to close.
    pub fn request_close(self) -> String {
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("request_close.py")]).env("DISPLAY", &self.display);
        assert!(python.status().expect("Python is installed").success());
        self.printed()
    }

    fn printed(mut self) -> String {
        wait_until("the game exits", || self.has_exited());
        let output = self.game.take().unwrap().wait_with_output().unwrap();
        assert!(output.status.success(), "{}", output.status);
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        for child in self.game.iter_mut().chain([&mut self.server]) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIME_LIMIT;
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting until {what}");
        sleep(POLL_INTERVAL);
    }
}
