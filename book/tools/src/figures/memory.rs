//! The stack and the heap at each step through a program, as a drawing and in words.

use super::canvas::Fill::{Bad, Gold, Plain, Water};
use super::canvas::{CELL, Canvas, escape};
use crate::steps::{Block, State, Step, Variable};

const WIDTH: usize = 350;
/// The left and the right side of a variable's box, and its height.
const LEFT: usize = 24;
const RIGHT: usize = 168;
const HEIGHT: usize = 46;
/// The left side of a block.
const HEAP: usize = 200;

/// A figure for each step. `book/web/steps.js` shows one at a time.
pub fn draw_steps(program: &str, steps: &[Step]) -> Result<String, String> {
    let rows = Rows::of(steps);
    let mut figures = Vec::new();
    for step in steps {
        let code = program.lines().nth(step.line.wrapping_sub(1));
        let code = escape(code.ok_or(format!("there is no line {}", step.line))?.trim());
        let svg = draw(step, &rows)?.svg((WIDTH, top(rows.count()) - 8), &in_words(step));
        let caption = with_code(&step.caption);
        let caption =
            format!("<figcaption><code>{code}</code> <span>{caption}</span></figcaption>");
        figures.push(format!(r#"<figure data-line="{}">{svg}{caption}</figure>"#, step.line));
    }
    Ok(figures.join("\n\n"))
}

/// The names of the variables and of the blocks, from the top down. Each keeps its row in all
/// steps.
#[derive(Default)]
struct Rows<'a> {
    stack: Vec<&'a str>,
    heap: Vec<&'a str>,
}

impl<'a> Rows<'a> {
    fn of(steps: &'a [Step]) -> Rows<'a> {
        let add = |names: &mut Vec<&'a str>, name| {
            if !names.contains(&name) {
                names.push(name);
            }
        };
        let mut rows = Rows::default();
        for step in steps {
            step.stack.iter().for_each(|variable| add(&mut rows.stack, &variable.name));
            step.heap.iter().for_each(|block| add(&mut rows.heap, &block.name));
        }
        rows
    }

    fn count(&self) -> usize {
        self.stack.len().max(self.heap.len())
    }
}

fn top(row: usize) -> usize {
    30 + row * (HEIGHT + 12)
}

/// The y of the middle of the row that has this name.
fn middle(names: &[&str], name: &str) -> Result<usize, String> {
    let row = names.iter().position(|&other| other == name);
    Ok(top(row.ok_or(format!("nothing is named {name:?}"))?) + HEIGHT / 2)
}

fn draw(step: &Step, rows: &Rows) -> Result<Canvas, String> {
    let mut canvas = Canvas::default();
    canvas.text(((LEFT + RIGHT) / 2, 12), "stack");
    canvas.text(((HEAP + WIDTH) / 2, 12), "heap");
    for variable in &step.stack {
        let y = middle(&rows.stack, &variable.name)?;
        draw_variable(&mut canvas, y, variable, step.is_refused);
        match &variable.state {
            State::Owns(block) => canvas.arrow(&[(RIGHT, y), (HEAP, middle(&rows.heap, block)?)]),
            State::Borrows(target) => match middle(&rows.stack, target) {
                Ok(to) => canvas.dashed_arrow(&[(LEFT, y), (4, y), (4, to), (LEFT, to)]),
                Err(_) => {
                    canvas.dashed_arrow(&[(RIGHT, y), (HEAP, middle(&rows.heap, target)? + 7)])
                }
            },
            _ => {}
        }
    }
    for block in &step.heap {
        let y = middle(&rows.heap, &block.name)?;
        let x = draw_block(&mut canvas, y, block);
        if let Some(owned) = &block.owns {
            canvas.arrow(&[(x - 12, y), (x - 12, middle(&rows.heap, owned)? + CELL / 2)]);
        }
    }
    Ok(canvas)
}

fn draw_variable(canvas: &mut Canvas, y: usize, variable: &Variable, is_refused: bool) {
    let (fill, note) = match variable.state {
        State::Owns(_) => (Gold, None),
        State::Borrows(_) => (Water, None),
        State::Empty => (Plain, Some("no value yet")),
        State::Moved => (Plain, Some("moved away")),
        State::Ended => (Plain, Some("not used again")),
    };
    let x = (LEFT + RIGHT) / 2;
    canvas.bar((LEFT, y + HEIGHT / 2), RIGHT - LEFT, HEIGHT, fill);
    canvas.code((x, y - 10), &variable.name);
    if let Some(note) = note {
        canvas.text((x, y + 11), note);
    } else if !is_refused {
        for (action, x) in variable.actions().iter().zip([x - 48, x - 2, x + 47]) {
            canvas.label(
                (x, y + 11),
                if variable.may(action) { "words" } else { "denied" },
                action,
            );
        }
    }
}

/// Returns the x of its right side.
fn draw_block(canvas: &mut Canvas, y: usize, block: &Block) -> usize {
    if block.cells.is_empty() {
        canvas.boxed((HEAP, y - CELL / 2), 70, Bad, "freed");
    }
    let mut x = HEAP;
    for (index, cell) in block.cells.iter().enumerate() {
        let is_pointer = block.owns.is_some() && index + 1 == block.cells.len();
        let width = 9 * cell.chars().count() + if is_pointer { 44 } else { 10 };
        canvas.boxed((x, y - CELL / 2), width, Gold, cell);
        x += width;
    }
    x
}

/// All that the drawing of a step shows, for a screen reader.
fn in_words(step: &Step) -> String {
    let mut sentences = Vec::new();
    for variable in &step.stack {
        let state = match &variable.state {
            State::Owns(block) => format!("owns {block}"),
            State::Borrows(target) => format!("refers to {target}"),
            State::Empty => "has no value yet".to_string(),
            State::Moved => "has moved away".to_string(),
            State::Ended => "is not used again".to_string(),
        };
        sentences.push(format!("On the stack, {} {state}.", variable.name));
        if matches!(variable.state, State::Owns(_) | State::Borrows(_)) && !step.is_refused {
            let verdict = |action| if variable.may(action) { "yes" } else { "no" };
            sentences
                .extend(variable.actions().iter().map(|a| format!("May {a}: {}.", verdict(a))));
        }
    }
    for Block { name, cells, owns } in &step.heap {
        let content = if cells.is_empty() { "freed".to_string() } else { cells.join(", ") };
        let pointer = owns.as_ref().map_or(String::new(), |block| format!(", which owns {block}"));
        sentences.push(format!("On the heap, {name}: {content}{pointer}."));
    }
    if sentences.is_empty() { "Nothing is left.".to_string() } else { sentences.join(" ") }
}

/// The text as HTML, in which what stood between backticks is code.
fn with_code(text: &str) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => escape(piece),
        _ => format!("<code>{}</code>", escape(piece)),
    };
    text.split('`').enumerate().map(piece).collect()
}
