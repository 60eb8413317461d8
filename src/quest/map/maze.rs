//! What is special to a drawn maze, in which a space may be a cell.

use super::ends::is_end;
use super::kind::is_line;
use super::legend::Legend;
use crate::files::block::Block;
use crate::files::row::{BLANK, Row};
use crate::files::{FileError, Note};
use crate::quest::Tiles;

/// Leaves out the spaces that are no cells: those round the maze, and those of `# # #`.
pub fn crop(block: &mut Block, legend: &Legend, notes: &mut Vec<Note>) -> Result<(), FileError> {
    let whole = block.size();
    block.crop();
    let (size, right) = (block.size(), block.columns.end);
    let mut cells = block.rows.iter().flat_map(Row::cells).filter(|&cell| cell != BLANK);
    let has_floor = cells.any(|c| legend.cost(c) > Some(0) && !c.mark().is_some_and(is_end));
    let has_walls = size.height > 2 && block.rows.iter().any(|row| row.filled > 2);
    if size.width > 1 && (has_floor || has_walls) && block.is_spaced_out() {
        // A gap in the frame is trimmed with the cell before it, and a floor is never trimmed.
        let is_cut = |row: &&Row| row.length + 2 == right || has_floor && row.length < right;
        if let Some(row) = block.rows.iter().find(is_cut) {
            return Err(row.error(row.length, "the grid is ragged: this row is too short"));
        }
        block.step = 2;
        notes.push(Note::new("every second character is read as a space between two cells"));
    }
    if size == whole || has_floor && block.rows.iter().all(|row| row.filled == block.size().width) {
        return Ok(());
    }
    let edges = [0, size.height - 1].map(|y| block.rows[y].start..block.rows[y].end);
    if edges.iter().any(|edge| *edge != block.columns) || size.width.min(size.height) < 3 {
        let cause = "the blanks round this maze could be cells or a margin. Write . for a cell";
        return Err(block.rows[0].error(0, cause));
    }
    notes.push(Note::new("the blanks round the maze are left out. Write . for an open cell"));
    Ok(())
}

/// Refuses a drawing like `|_ _|`, `█▀▄` or `┬` right above `╵`. Each line of it holds a wall and
/// half of a corridor, so its characters are not cells.
pub fn check_for_half_lines(rows: &[Row], tiles: &Tiles) -> Result<(), FileError> {
    let bars = ['|', '│', '┃', '║'];
    let is_wall = |mark| tiles.given_cost(mark).unwrap_or(0) == 0;
    let is_flat = |mark| is_line(mark) && !bars.contains(&mark) && is_wall(mark);
    let has_floors = |row: &Row| row.text.contains('_') && row.text.contains('|') && is_wall('_');
    let has_halves = |row: &Row| has_floors(row) || row.text.contains(['▀', '▄']);
    let is_between = |two: &&[Row]| {
        let has_bars = two.iter().any(|row| row.separator.is_none() && row.text.contains(bars));
        let mut pairs = two[0].text.chars().zip(two[1].text.chars());
        two.iter().all(has_halves) || has_bars && pairs.any(|(a, b)| is_flat(a) && is_flat(b))
    };
    let cause = "the corridors of this drawing lie between its lines of text. Draw it with a \
                 character for each cell";
    rows.windows(2).find(is_between).map_or(Ok(()), |two| Err(two[1].error(0, cause)))
}
