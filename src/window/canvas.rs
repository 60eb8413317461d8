//! The window inside a web page. Frames arrive as lines of text, and pictures leave as JSON.
//!
//! The other side is `book/web/play/window.js`.

use std::cell::RefCell;
use std::io::{self, Write};

use super::image_cache::ImageCache;
use super::{Button, Colour, Event, Frame, Image, Key, Picture, Rect, Shape, Spot};
use crate::page::Stream;

type EachFrame = Box<dyn FnMut(&Frame) -> Picture>;

thread_local! {
    /// A page cannot wait in a loop. So the game is kept here, and the page calls for each frame.
    static GAME: RefCell<Option<(EachFrame, ImageCache<usize>)>> = const { RefCell::new(None) };
}

pub fn open(
    _title: &str,
    each_frame: impl FnMut(&Frame) -> Picture + 'static,
) -> Result<(), &'static str> {
    GAME.set(Some((Box::new(each_frame), ImageCache::new())));
    // A first, empty picture tells the page that there is a window.
    let _ = Stream::Window.write_all(b"[]");
    Ok(())
}

#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn gridquest_frame() {
    GAME.with_borrow_mut(|game| {
        let Some((each_frame, cache)) = game else { return };
        let Some(frame) = frame(&io::read_to_string(Stream::Window).unwrap_or_default()) else {
            return;
        };
        let picture = each_frame(&frame);
        cache.evict_unused();
        let mut shapes = vec![json(&Shape::Fill(frame.area, 0.0, picture.background), cache)];
        shapes.extend(picture.shapes.iter().map(|shape| json(shape, cache)));
        let _ = Stream::Window.write_all(format!("[{}]", shapes.join(",")).as_bytes());
    });
}

/// The first line is the width, the height and the seconds. Each of the others is an event.
fn frame(text: &str) -> Option<Frame> {
    let mut lines = text.lines();
    let [width, height, seconds] = numbers(lines.next()?)?;
    let events = lines.filter_map(event).collect();
    Some(Frame { area: Rect::new(0.0, 0.0, width, height), events, seconds })
}

fn event(line: &str) -> Option<Event> {
    let (kind, rest) = line.split_once(' ')?;
    let position = || numbers(rest).map(|[x, y]| Spot { x, y });
    Some(match kind {
        "press-left" => Event::Press(Button::Left, position()?),
        "press-right" => Event::Press(Button::Right, position()?),
        "release-left" => Event::Release(Button::Left, position()?),
        "release-right" => Event::Release(Button::Right, position()?),
        "drag" | "hover" => Event::Move(position()?),
        _ => Event::Key(match rest {
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "Enter" => Key::Enter,
            "Backspace" | "Delete" => Key::Erase,
            symbol => Key::typed(symbol.parse().ok()?)?,
        }),
    })
}

fn numbers<const N: usize>(line: &str) -> Option<[f32; N]> {
    let numbers: Option<Vec<f32>> = line.split(' ').map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// A shape as `[kind, colour, [numbers], more...]`.
fn json(shape: &Shape, cache: &mut ImageCache<usize>) -> String {
    let corners = |area: Rect, last| vec![area.x, area.y, area.width, area.height, last];
    let (kind, colour, mut numbers, more) = match *shape {
        Shape::Fill(area, radius, colour) => ("fill", colour, corners(area, radius), None),
        Shape::Outline(area, width, colour) => {
            ("outline", colour, corners(area.inset(width / 2.0), width), None)
        }
        Shape::Line(a, b, width, colour) => ("line", colour, vec![a.x, a.y, b.x, b.y, width], None),
        Shape::Triangle([a, b, c], colour) => {
            ("triangle", colour, vec![a.x, a.y, b.x, b.y, c.x, c.y], None)
        }
        Shape::Image(area, ref image) => {
            // The pixels go along only the first time.
            let mut pixels = None;
            let slot = *cache.get(image, |slot| {
                pixels = Some(hex_pixels(image));
                slot
            });
            ("image", Colour::WHITE, corners(area, slot as f32), pixels)
        }
        Shape::Text { area, ref text, size, colour, align, bold } => {
            let units: Vec<u16> = text.encode_utf16().collect();
            ("text", colour, corners(area, size), Some(format!("{units:?},{},{bold}", align as u8)))
        }
    };
    for number in numbers.iter_mut().filter(|number| !number.is_finite()) {
        *number = 0.0;
    }
    let more = more.map_or(String::new(), |more| format!(",{more}"));
    format!(r##"["{kind}","#{}",{numbers:?}{more}]"##, hex(colour))
}

fn hex(colour: Colour) -> String {
    format!("{:08x}", u32::from_be_bytes(colour.0))
}

fn hex_pixels(image: &Image) -> String {
    let pixels: String = image.pixels().iter().copied().map(hex).collect();
    format!(r#"{},"{pixels}""#, image.pixels().size().width)
}
