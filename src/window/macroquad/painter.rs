//! Putting a picture on the screen.

use std::f32::consts::FRAC_PI_2;

use macroquad::prelude::{self as quad, Color, Font, Texture2D, Vec2, vec2};

use crate::window::image_cache::ImageCache;
use crate::window::{Align, Colour, Image, Picture, Rect, Shape, Spot};

/// The distance from one line of text to the next, as a share of the font's size.
const LEADING: f32 = 1.25;

/// The height of a capital letter, likewise.
const CAP_HEIGHT: f32 = 0.714;

pub struct Painter {
    regular: Font,
    bold: Font,
    textures: ImageCache<Texture2D>,
}

impl Painter {
    pub fn new() -> Painter {
        let load = |bytes| quad::load_ttf_font_from_bytes(bytes).expect("the font is built in");
        let (regular, bold) = (load(notosans::REGULAR_TTF), load(notosans::BOLD_TTF));
        Painter { regular, bold, textures: ImageCache::new() }
    }

    pub fn paint(&mut self, picture: &Picture) {
        self.textures.evict_unused();
        quad::clear_background(color(picture.background));
        for shape in &picture.shapes {
            match *shape {
                Shape::Fill(area, radius, colour) => fill(area, radius, color(colour)),
                Shape::Outline(Rect { x, y, width, height }, thickness, colour) => {
                    quad::draw_rectangle_lines(x, y, width, height, 2.0 * thickness, color(colour));
                }
                Shape::Line(from, to, thickness, colour) => {
                    quad::draw_line(from.x, from.y, to.x, to.y, thickness, color(colour));
                }
                Shape::Triangle(corners, colour) => {
                    let [a, b, c] = corners.map(vector);
                    quad::draw_triangle(a, b, c, color(colour));
                }
                Shape::Image(area, ref image) => self.image(area, image),
                Shape::Text { area, ref text, size, colour, align, bold } => {
                    let font = if bold { &self.bold } else { &self.regular };
                    draw_text(area, text, font, size, color(colour), align);
                }
            }
        }
    }

    fn image(&mut self, area: Rect, image: &Image) {
        let texture = self.textures.get(image, |_| texture(image));
        let dest_size = Some(vec2(area.width, area.height));
        let params = quad::DrawTextureParams { dest_size, ..Default::default() };
        quad::draw_texture_ex(texture, area.x, area.y, quad::WHITE, params);
    }
}

fn color(Colour(parts): Colour) -> Color {
    Color::from(parts)
}

fn vector(position: Spot) -> Vec2 {
    vec2(position.x, position.y)
}

fn texture(image: &Image) -> Texture2D {
    let size = image.pixels().size();
    let (width, height) = (size.width.min(4096), size.height.min(4096));
    let pixels = image.pixels().rows().take(height).flat_map(|row| &row[..width]);
    let bytes: Vec<u8> = pixels.flat_map(|colour| colour.0).collect();
    let texture = Texture2D::from_rgba8(width as u16, height as u16, &bytes);
    texture.set_filter(quad::FilterMode::Nearest);
    texture
}

/// A rounded rectangle is a fan of triangles. None overlap, so it may be see-through.
fn fill(area: Rect, radius: f32, colour: Color) {
    if radius <= 0.0 {
        return quad::draw_rectangle(area.x, area.y, area.width, area.height, colour);
    }
    let inner = area.inset(radius);
    let radius = inner.x - area.x;
    let steps = (radius.sqrt() as usize + 1) * 2;
    let mut edge = Vec::new();
    for (turn, (x, y)) in [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)].into_iter().enumerate() {
        for step in 0..=steps {
            let angle = (turn as f32 + step as f32 / steps as f32) * FRAC_PI_2;
            edge.push(vector(inner.at(x, y)) + radius * Vec2::from_angle(angle));
        }
    }
    for (&from, &to) in edge.iter().zip(edge.iter().cycle().skip(1)) {
        quad::draw_triangle(vector(area.centre()), from, to, colour);
    }
}

fn draw_text(area: Rect, text: &str, font: &Font, size: f32, color: Color, align: Align) {
    // Each size of a letter is kept in a texture, so only a few sizes are ever used.
    let sizes = (6..24).chain((24..48).step_by(3)).chain((48..=96).step_by(8)).rev();
    for font_size in sizes.filter(|&font_size| f32::from(font_size) <= size) {
        let width = |line: &str| quad::measure_text(line, Some(font), font_size, 1.0).width;
        let lines = wrap(text, |line| width(line) <= area.width);
        let (step, cap_height) =
            (LEADING * f32::from(font_size), CAP_HEIGHT * f32::from(font_size));
        let height = cap_height + step * lines.len().saturating_sub(1) as f32;
        if height > area.height || lines.iter().any(|line| width(line) > area.width) {
            continue;
        }
        let mut y = area.centre().y - height / 2.0 + cap_height;
        for line in &lines {
            let spare = area.width - width(line);
            let x = match align {
                Align::Left => area.x,
                Align::Centre => area.x + spare / 2.0,
                Align::Right => area.x + spare,
            };
            let params =
                quad::TextParams { font: Some(font), font_size, color, ..Default::default() };
            quad::draw_text_ex(line, x.round(), y.round(), params);
            y += step;
        }
        return;
    }
}

fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut words = paragraph.split(' ');
        let mut line = words.next().unwrap_or_default().to_string();
        for word in words {
            let longer = format!("{line} {word}");
            if fits(&longer) {
                line = longer;
            } else {
                lines.push(line);
                line = word.to_string();
            }
        }
        lines.push(line);
    }
    lines
}
