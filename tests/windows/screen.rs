//! A real window on a screen of its own. This needs `Xvfb` and `xdotool`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use gridquest::window::{Button, Rect, Spot};

/// The window as it opens. It fills the screen.
pub const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 720.0);

pub struct Screen {
    server: Child,
    display: String,
    game: Option<Child>,
}

impl Screen {
    /// Starts the game, and waits for its window.
    pub fn show(mut game: Command) -> Screen {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "900x720x24"])
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut screen = Screen { server, display: format!(":{}", number.trim()), game: None };
        game.env("DISPLAY", &screen.display).stdin(Stdio::null()).stdout(Stdio::piped());
        screen.game = Some(game.spawn().unwrap());
        screen.xdotool("search --sync --onlyvisible --name .");
        // With no window manager, the keyboard goes to the window under the mouse.
        screen.xdotool("mousemove 1 1 sleep 1");
        screen
    }

    pub fn click(&self, button: Button, spot: Spot) {
        let number = if button == Button::Left { 1 } else { 3 };
        self.xdotool(&format!("mousemove {:.0} {:.0} click {number}", spot.x, spot.y));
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

    /// Closes the window with Escape, and returns what the game printed.
    pub fn close(mut self) -> String {
        self.press("Escape");
        for _ in 0..600 {
            if let Some(status) = self.game.as_mut().unwrap().try_wait().unwrap() {
                assert!(status.success(), "{status}");
                let output = self.game.take().unwrap().wait_with_output().unwrap();
                return String::from_utf8(output.stdout).unwrap();
            }
            sleep(Duration::from_millis(100));
        }
        panic!("the window did not close");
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
