//! A window's picture as a figure, so that the book's screenshots come from the game's own code.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridquest::window::{Align, Colour, Event, Frame, Image, Key, Picture, Rect, Shape};

use super::canvas::{escape, figure};

/// The window of most screenshots.
pub const AREA: Rect = Rect::new(0.0, 0.0, 800.0, 640.0);

/// A frame in which these keys are pressed.
pub fn press(keys: &[Key]) -> Frame {
    Frame::new(AREA, keys.iter().map(|&key| Event::Key(key)).collect::<Vec<_>>())
}

/// A frame in which only time passes, so that what moves has arrived.
pub fn wait(seconds: f32) -> Frame {
    let mut frame = press(&[]);
    frame.seconds = seconds;
    frame
}

/// The picture that a game drew for a window of this area.
pub fn screenshot(picture: &Picture, area: Rect, caption: &str) -> String {
    let mut images = Vec::new();
    let mut shapes = shape(&Shape::Fill(area, 0.0, picture.background), &mut images);
    shapes.extend(picture.shapes.iter().map(|one| shape(one, &mut images)));
    figure((area.width as usize, area.height as usize), &shapes, caption)
}

fn css(Colour([red, green, blue, opacity]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}")
}

fn attributes(Rect { x, y, width, height }: Rect) -> String {
    format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#)
}

fn shape(shape: &Shape, defined: &mut Vec<String>) -> String {
    let filled = |colour| format!(r#"style="stroke:none;fill:{}""#, css(colour));
    let stroked = |width: f32, colour| {
        format!(r#"style="stroke:{};stroke-opacity:1;stroke-width:{width}""#, css(colour))
    };
    match *shape {
        Shape::Fill(area, radius, colour) => {
            let radius = area.inset(radius).x - area.x;
            format!(r#"<rect {} rx="{radius:.1}" {}/>"#, attributes(area), filled(colour))
        }
        Shape::Outline(area, width, colour) => {
            format!("<rect {} {}/>", attributes(area.inset(width / 2.0)), stroked(width, colour))
        }
        Shape::Line(a, b, width, colour) => {
            format!(r#"<path d="M{} {}L{} {}" {}/>"#, a.x, a.y, b.x, b.y, stroked(width, colour))
        }
        Shape::Triangle(corners, colour) => {
            let corners = corners.map(|corner| format!("{:.1} {:.1}", corner.x, corner.y));
            format!(r#"<path d="M{}Z" {}/>"#, corners.join("L"), filled(colour))
        }
        Shape::Image(area, ref image) => sprite(area, image, defined),
        Shape::Text { area, ref text, size, colour, align, bold } => {
            // The browser wraps the text. How small it must be to fit is estimated from its length.
            let letters = text.chars().count().max(1) as f32;
            let one_line = (area.width / (0.6 * letters)).min(area.height / 0.75);
            let wrapped = (area.width * area.height / (0.9 * letters)).sqrt();
            let can_wrap = text.contains([' ', '\n']) && 2.0 * wrapped <= area.height;
            let size = size.min(if can_wrap { wrapped } else { one_line });
            let side = match align {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            };
            let (weight, colour) = (if bold { 700 } else { 400 }, css(colour));
            let style = format!(
                "font-size:{size:.0}px;font-weight:{weight};color:{colour};text-align:{side}"
            );
            let text = escape(text).replace('\n', "<br>");
            format!(
                r#"<foreignObject {}><div style="{style}">{text}</div></foreignObject>"#,
                attributes(area)
            )
        }
        _ => panic!("the book cannot draw {shape:?}"),
    }
}

/// An image is written out where it first appears, and referred to after that.
fn sprite(area: Rect, image: &Image, defined: &mut Vec<String>) -> String {
    let mut hasher = DefaultHasher::new();
    image.pixels().hash(&mut hasher);
    let id = format!("image-{:x}", hasher.finish());
    let mut svg = format!(r##"<use href="#{id}" {}/>"##, attributes(area));
    if !defined.contains(&id) {
        let size = image.pixels().size();
        let view = format!(r#"viewBox="0 0 {} {}""#, size.width, size.height);
        svg += &format!(r#"<symbol id="{id}" {view} preserveAspectRatio="none">"#);
        // A browser copies a symbol's elements for each use, so there is only one for each colour.
        let mut paths: BTreeMap<String, String> = BTreeMap::new();
        for cell in size.points() {
            let path = paths.entry(css(image.pixels()[cell])).or_default();
            *path += &format!("M{} {}h1v1h-1z", cell.x, cell.y);
        }
        for (colour, path) in paths {
            svg += &format!(r#"<path d="{path}" style="fill:{colour};stroke:none"/>"#);
        }
        svg += "</symbol>";
        defined.push(id);
    }
    svg
}
