//! The answers to the teasers of chapter 16. Its page includes them from here.

use super::chapter::*;

fn mirror(board: &Board) -> Board {
    let mut copy = board.clone();
    for row in &mut copy {
        row.reverse();
    }
    copy
}

#[test]
fn a_mirror_after_a_transpose_is_a_quarter_turn() {
    assert_eq!(mirror(&transpose(&read_board("xo .."))), read_board(".x .o"));
}

fn longest_run(line: &[Cell]) -> usize {
    let runs = line.chunk_by(|left, right| left == right);
    runs.filter(|run| run[0].is_some()).map(|run| run.len()).max().unwrap_or(0)
}

#[test]
fn blanks_make_no_run() {
    let lines = read_board("x....oox ....");
    assert_eq!([longest_run(&lines[0]), longest_run(&lines[1])], [2, 0]);
}
