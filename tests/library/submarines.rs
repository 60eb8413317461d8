//! The library's 3-D Submarines: its rules, its players and its console.

use std::collections::HashSet;

use gridquest::console::{Console, transcript};
use gridquest::coordinates::{Point, Size};
use gridquest::submarines::Layer::{Air, Deep, Sea};
use gridquest::submarines::Signal::{End, Hit, Kill, Miss};
use gridquest::submarines::{Board, Cell, Chart, Computer, Dies, Game, Layer, Lie, Person, Piece};
use gridquest::submarines::{Player, Settings, SetupError, ShotError, Side};
use proptest::prelude::*;
use rand::seq::SliceRandom;

use crate::seeded::rng;

fn known_board() -> Board {
    let pieces = [
        (Piece::submarine(), Lie::AsDrawn, Point::new(0, 1)),
        (Piece::destroyer(), Lie::Turned, Point::new(0, 0)),
        (Piece::jet(), Lie::AsDrawn, Point::new(1, 0)),
    ];
    Board::arranged(Size::new(4, 4), Cell::new(3, 0, Deep), &pieces).unwrap()
}

fn play_script(settings: &Settings, script: &str) -> String {
    transcript(7, &script.replace('/', "\n"), |console| settings.play(console).unwrap())
}

/// Two people play on the known board. Each `/` is a press of Enter.
fn play_on_known_boards(script: &str) -> String {
    let mut game = Game::between(known_board(), known_board());
    transcript(7, &script.replace('/', "\n"), |console| {
        game.play(console, &mut Person::new("Player 1"), &mut Person::new("Player 2"));
    })
}

#[test]
fn the_known_game_gives_miss_kill_hit_end() {
    let shots = ["1 2 1", "0 1 0", "0 1 1", "3 0 0"].map(|line| line.parse().unwrap());
    let mut board = known_board();
    assert_eq!(shots.map(|cell| board.fire(cell).unwrap()), [Miss, Kill, Hit, End]);

    let mut game = Game::between(known_board(), known_board());
    assert_eq!(shots.map(|cell| game.fire(cell).unwrap()), [Miss, Kill, Hit, End]);
    assert_eq!(game.winner(), Some(Side::Second));
}

#[test]
fn one_destroyer_cell_shot_four_times_leaves_it_afloat() {
    let (mut board, cell) = (known_board(), Cell::new(0, 0, Sea));
    assert_eq!(board.fire(cell), Ok(Hit));
    for _ in 0..3 {
        assert_eq!(board.fire(cell), Err(ShotError::Repeat(cell)));
    }
    assert_eq!(board.chart().shots().len(), 1);
    assert_eq!([1, 2, 3].map(|y| board.fire(Cell::new(0, y, Sea)).unwrap()), [Hit, Hit, Kill]);
}

#[test]
fn a_shot_at_a_dead_submarine_is_a_miss() {
    let mut board = known_board();
    assert_eq!([0, 1, 2].map(|x| board.fire(Cell::new(x, 1, Deep)).unwrap()), [Kill, Miss, Miss]);
}

#[test]
fn a_two_digit_column_is_accepted_and_a_negative_one_is_not() {
    let text = play_script(&Settings::new(12, 12), "-1,0,0/10,0,0/");
    assert!(text.contains("is negative") && text.contains("Player 1 fires at (10, 0, deep)"));
}

#[test]
fn a_layer_is_read_by_number_or_name() {
    for (layer, words) in [(Deep, ["0", "DEEP", "deep  sea"]), (Sea, ["01", "sea", "Sea level"])] {
        for word in words {
            assert_eq!(format!("[3, 4, {word}]").parse(), Ok(Cell::new(3, 4, layer)));
        }
    }
}

#[test]
fn refused_shots_are_free_and_say_why() {
    let huge = "9".repeat(5000);
    let bad = format!(
        "4 0 0/0 4 air/-1 0 0/1 2/1 2 3/1 2 sky/1 2 1 1/² 1 1/{huge} 1 1/1 1 \x1b[2J//help"
    );
    let text = play_on_known_boards(&format!("1 2 1/1 2 1/1 2 1/{bad}/quit/"));
    assert_eq!(text.matches("fires at").count(), 2);
    insta::assert_snapshot!(&text[text.find("Player 2 fires").unwrap()..]);
}

#[test]
fn a_shot_that_is_typed_while_the_fleet_shows_is_not_dropped_in_silence() {
    let text = play_on_known_boards("show/3 0 0/");
    assert!(text.ends_with("No shot was fired.\nPlayer 1, fire where? \n"), "{text}");
}

#[test]
fn a_win_by_the_general_is_told_in_full() {
    insta::assert_snapshot!(play_on_known_boards("1 2 1/0 1 0/0 1 1/show//3 0 0/"));
}

#[test]
fn destroying_all_the_other_pieces_wins_too() {
    let turns =
        ["0 1 0", "0 0 1", "0 1 1", "0 2 1", "0 3 1", "2 0 2"].map(|shot| [shot; 2].join("/"));
    let text = play_on_known_boards(&turns.join("/"));
    assert!(text.ends_with("The whole fleet is destroyed. Player 1 wins, with 6 shots!\n"));
}

#[test]
fn with_no_other_pieces_only_the_general_ends_the_game() {
    let mut board = Board::arranged(Size::new(1, 1), Cell::new(0, 0, Air), &[]).unwrap();
    let signals = Layer::ALL.map(|layer| board.fire(Cell::new(0, 0, layer)).unwrap());
    assert_eq!(signals, [Miss, Miss, End]);
}

#[test]
fn a_piece_with_a_count_of_zero_is_left_out_of_the_fleet() {
    let board = Board::random(&Settings::default().destroyers(1).jets(0), &mut rng(1)).unwrap();
    assert_eq!(board.chart().fleet(), [(Piece::submarine(), 2), (Piece::destroyer(), 1)]);
}

#[test]
fn a_game_against_the_computer_opens_with_the_pieces() {
    insta::assert_snapshot!(play_script(&Settings::new(8, 8).against_computer(), "show/3 3 air/"));
}

#[test]
fn wide_layers_are_stacked() {
    assert!(play_script(&Settings::new(10, 4), "").contains("0 deep             1 sea"));
    assert!(play_script(&Settings::new(40, 4), "").contains("\n   1 sea\n"));
}

#[test]
fn a_jet_turns_clockwise() {
    let turned = Piece::new("Jet", "..#.\n####\n..#.", Air, Dies::AtFirstHit).unwrap();
    assert_eq!(Piece::jet().shape(Lie::Turned), turned.shape(Lie::AsDrawn));
}

#[test]
fn margins_and_line_endings_do_not_change_a_shape() {
    let piece = |drawing| Piece::new("Tug", drawing, Sea, Dies::AtFirstHit).unwrap();
    assert_eq!(piece("\r\n  ....\r\n  .##.\r\n  .#\r\n"), piece("##\n#."));
}

#[test]
fn a_bad_piece_is_refused_by_name() {
    for (name, drawing, message) in [
        ("Tug", "", r#"the piece "Tug" has an empty shape"#),
        ("Tug", "#\n#\x1b", r#"the piece "Tug" has '\u{1b}' at (1, 1)"#),
        (" ", "#", r#"the piece "" needs a name"#),
        ("T\x1b", "#", r#"the piece "T\u{1b}" needs a name"#),
    ] {
        let error = Piece::new(name, drawing, Sea, Dies::AtFirstHit).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_piece_placed_by_hand_cannot_overlap_or_leave_the_board() {
    let fault = |general, corners: &[(usize, usize)]| {
        let submarine = |&(x, y): &_| (Piece::submarine(), Lie::AsDrawn, Point { x, y });
        let pieces: Vec<_> = corners.iter().map(submarine).collect();
        match Board::arranged(Size::new(4, 4), general, &pieces) {
            Err(SetupError::Misplaced { piece, cell }) => format!("{piece} {cell}"),
            other => panic!("{other:?}"),
        }
    };
    let aside = Cell::new(0, 0, Air);
    assert_eq!(fault(aside, &[(2, 0)]), "Submarine (4, 0, deep)");
    assert_eq!(fault(aside, &[(0, 0), (1, 0)]), "Submarine (1, 0, deep)");
    assert!(fault(aside, &[(usize::MAX, 0)]).starts_with("Submarine"));
    assert_eq!(fault(Cell::new(0, 0, Deep), &[(0, 0)]), "General (0, 0, deep)");
    assert_eq!(fault(Cell::new(0, 4, Air), &[]), "General (0, 4, air)");
}

#[test]
fn a_player_who_offers_only_refused_shots_cannot_hang_the_game() {
    struct Stubborn;
    impl Player for Stubborn {
        fn name(&self) -> &str {
            "The mule"
        }
        fn aim(&mut self, _: &mut Console, _: &Board, _: &Chart) -> Option<Cell> {
            Some(Cell::new(3, 3, Sea))
        }
    }
    let mut game = Game::between(known_board(), known_board());
    let text = transcript(7, "", |console| game.play(console, &mut Stubborn, &mut Stubborn));
    assert!(text.ends_with("The game stops.\n") && game.winner().is_none());
}

/// How many shots the computer needs. A repeat would be refused, and so panic.
fn computer_shots(mut board: Board) -> usize {
    let mut computer = Computer::new(1);
    while let Some(cell) = computer.choose(board.chart()) {
        board.fire(cell).unwrap();
    }
    assert_eq!(board.chart().shots().last().unwrap().1, End);
    board.chart().shots().len()
}

fn mean_shots(games: u64) -> f64 {
    let board = |seed| Board::random(&Settings::new(8, 8), &mut rng(seed)).unwrap();
    (0..games).map(board).map(computer_shots).sum::<usize>() as f64 / games as f64
}

#[test]
fn the_computer_needs_far_fewer_shots_than_the_95_of_chance() {
    assert!(mean_shots(60) < 37.0);
}

#[test]
#[ignore = "slow"]
fn the_computer_needs_fewer_than_33_7_shots_on_8_by_8() {
    assert!(mean_shots(4000) < 33.7);
}

/// Any size and fleet, often with a piece of the user's own. Some do not fit.
fn any_settings() -> impl Strategy<Value = (Settings, usize)> {
    let own =
        (0..3_usize, any::<bool>(), 0..3_usize, prop::sample::select(&["#", "#.\n##", "#.#"]));
    ([3..8_usize, 3..8], [0..4_usize, 0..3, 0..2], own).prop_map(|(sides, counts, own)| {
        let (layer, is_tough, count, drawing) = own;
        let dies = if is_tough { Dies::WhenAllHit } else { Dies::AtFirstHit };
        let tug = Piece::new("Tug", drawing, Layer::ALL[layer], dies).unwrap();
        let usual = Settings::new(sides[0], sides[1]).submarines(counts[0]).destroyers(counts[1]);
        (usual.jets(counts[2]).with(tug, count), counts.iter().sum::<usize>() + count)
    })
}

fn every_cell(board: &Board) -> Vec<Cell> {
    let column = |point| Layer::ALL.map(|layer| Cell { point, layer });
    board.chart().size().points().flat_map(column).collect()
}

/// The two ways to lose, worked out afresh from the shots.
fn has_lost(board: &Board) -> bool {
    let is_shot = |cell: &Cell| board.chart().signal_at(*cell).is_some();
    let is_dead = |(piece, cells): (&Piece, &[Cell])| match piece.dies() {
        Dies::AtFirstHit => cells.iter().any(is_shot),
        _ => cells.iter().all(is_shot),
    };
    is_shot(&board.general()) || (board.pieces().count() > 0 && board.pieces().all(is_dead))
}

proptest! {
    #![proptest_config(crate::seeded::cases(128))]

    #[test]
    fn pieces_are_whole_apart_and_in_their_layers((settings, count) in any_settings(), seed: u64) {
        let board = Board::random(&settings, &mut rng(seed));
        prop_assume!(!matches!(board, Err(SetupError::NoRoom { .. })));
        let board = board.unwrap();
        prop_assert_eq!(board.pieces().count(), count);

        let mut free: HashSet<Cell> = every_cell(&board).into_iter().collect();
        prop_assert!(free.remove(&board.general()));
        for (piece, cells) in board.pieces() {
            prop_assert!(cells.iter().all(|cell| cell.layer == piece.layer() && free.remove(cell)));
            let left = cells.iter().map(|cell| cell.point.x).min().unwrap();
            let top = cells.iter().map(|cell| cell.point.y).min().unwrap();
            let moved = |cell: &Cell| Point::new(cell.point.x - left, cell.point.y - top);
            let mut shape: Vec<Point> = cells.iter().map(moved).collect();
            shape.sort();
            prop_assert!(shape == piece.shape(Lie::AsDrawn) || shape == piece.shape(Lie::Turned));
        }
        let ends = |&cell: &Cell| board.clone().fire(cell) == Ok(End);
        let off_the_ships = free.iter().copied().chain([board.general()]);
        prop_assert_eq!(off_the_ships.filter(ends).collect::<Vec<_>>(), [board.general()]);
    }

    #[test]
    fn every_game_ends_with_the_right_winner(
        (settings, _) in any_settings(), seed: u64, spare_the_generals: bool,
    ) {
        let mut rng = rng(seed);
        let Ok(mut game) = Game::new(&settings, &mut rng) else { return Ok(()) };
        let mut plans = [Side::Second, Side::First].map(|enemy| {
            let mut cells = every_cell(game.board(enemy));
            cells.shuffle(&mut rng);
            cells.sort_by_key(|&cell| spare_the_generals && cell == game.board(enemy).general());
            cells.into_iter()
        });
        while game.winner().is_none() {
            let side = game.turn();
            let signal = game.fire(plans[side as usize].next().unwrap()).unwrap();
            let has_won = has_lost(game.board(side.other()));
            prop_assert_eq!((signal == End, game.turn()), (has_won, side.other()));
            prop_assert_eq!(game.winner(), has_won.then_some(side));
        }
        prop_assert_eq!(game.fire(Cell::new(0, 0, Air)), Err(ShotError::GameOver));
    }

    #[test]
    fn the_computer_ends_every_game_with_no_shot_twice((settings, _) in any_settings(), seed: u64) {
        let Ok(board) = Board::random(&settings, &mut rng(seed)) else { return Ok(()) };
        let cells = every_cell(&board).len();
        prop_assert!(computer_shots(board) <= cells);
    }
}
