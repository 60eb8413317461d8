//! The library's Sonar Treasure Hunt: its rules, its assist and its bot.

use gridquest::console::transcript;
use gridquest::coordinates::{Point, Size};
use gridquest::sonar::Reading::{Distance, Found, OutOfRange};
use gridquest::sonar::{self, Assist, Chests, Game, MoveError, Rules, Settings, Status, bot};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded::rng;

fn with_chests(rules: Rules, chests: &[(usize, usize)]) -> Settings {
    let chests = Chests::At(chests.iter().map(|&(x, y)| Point { x, y }).collect());
    Settings { chests, ..Settings::new(rules) }
}

fn start(settings: &Settings) -> Game {
    Game::new(settings, &mut rng(1)).unwrap()
}

fn play_script(settings: &Settings, assist: Assist, typed: &str) -> String {
    transcript(1, typed, |console| sonar::play(console, settings, assist).unwrap())
}

#[test]
fn round_rings_round_to_the_nearest() {
    let mut game = start(&with_chests(Rules::Round, &[(9, 4)]));
    assert_eq!(game.drop_device(Point::new(0, 1)), Ok(Distance(9)));
    assert_eq!(game.drop_device(Point::new(0, 0)), Ok(OutOfRange));
    assert_eq!(game.drop_device(Point::new(7, 2)), Ok(Distance(3)));
}

#[test]
fn after_a_find_every_device_reads_again_that_one_too() {
    let mut game = start(&with_chests(Rules::Square, &[(9, 0), (12, 0)]));
    for x in [0, 7, 9] {
        game.drop_device(Point::new(x, 0)).unwrap();
    }
    let marks = [0, 7, 9].map(|x| game.view().board()[Point::new(x, 0)]);
    assert_eq!(marks, ['O', '5', '3']);
}

#[test]
fn finding_the_last_chest_with_the_last_device_wins() {
    let mut game = start(&Settings { devices: 1, ..with_chests(Rules::Round, &[(3, 4)]) });
    assert_eq!(game.drop_device(Point::new(3, 4)), Ok(Found));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_repeat_is_free_in_round_and_costs_a_device_in_square() {
    let cell = Point::new(0, 0);
    for (rules, second, left) in
        [(Rules::Round, Err(MoveError::Repeat(cell)), 19), (Rules::Square, Ok(OutOfRange), 14)]
    {
        let mut game = start(&with_chests(rules, &[(50, 9)]));
        game.drop_device(cell).unwrap();
        assert_eq!((game.drop_device(cell), game.view().devices_left()), (second, left));
    }
}

#[test]
fn the_view_tells_a_player_which_rules_and_range_are_in_force() {
    for (rules, range) in [(Rules::Round, 9), (Rules::Square, 4)] {
        let game = start(&Settings { range, ..Settings::new(rules) });
        assert_eq!((game.view().rules(), game.view().range()), (rules, range));
    }
}

#[test]
fn the_largest_board_can_be_all_chests() {
    let (size, chests) = (Size::new(200, 200), Chests::Random(40_000));
    let mut game = start(&Settings { size, chests, ..Settings::default() });
    assert_eq!(game.chests().len(), 40_000);
    let cell = bot::choose(game.view(), &mut rng(1)).unwrap();
    assert_eq!(game.drop_device(cell), Ok(Found));
}

#[test]
fn a_setting_out_of_range_is_refused_with_its_limits() {
    let usual = Settings::default;
    let refused = [
        Settings { size: Size::new(0, 15), ..usual() },
        Settings { size: Size::new(60, 201), ..usual() },
        Settings { devices: 0, ..usual() },
        Settings { range: 0, ..usual() },
        Settings { chests: Chests::Random(0), ..usual() },
        Settings { chests: Chests::Random(901), ..usual() },
        with_chests(Rules::Round, &[(60, 0)]),
        with_chests(Rules::Round, &[(1, 2), (3, 4), (1, 2)]),
    ];
    let errors = refused.map(|bad| Game::new(&bad, &mut rng(1)).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_loss_and_then_a_win_are_told_in_full() {
    let settings = Settings {
        size: Size::new(22, 2),
        devices: 2,
        ..with_chests(Rules::Round, &[(6, 1), (20, 0)])
    };
    let typed = "Yes\n\n\nHELP\n-1 0\n22 0\n² 1\n\n(3, 1)\n3,1\n20 0\n y \n6 1\n20 0\nno\n";
    insta::assert_snapshot!(play_script(&settings, Assist::Off, typed));
}

#[test]
fn quit_ends_the_game_at_any_question() {
    let settings = with_chests(Rules::Square, &[(1, 1)]);
    for before in ["", "y\n", "y\n\n", "n\n", "n\n1 1\n"] {
        let text = play_script(&settings, Assist::Off, &format!("{before} Quit \nn\n"));
        assert!(text.ends_with("Quit\nGoodbye.\n"), "{text}");
    }
}

#[test]
fn the_assist_shows_rings_crossing() {
    let settings =
        Settings { size: Size::new(36, 11), ..with_chests(Rules::Round, &[(12, 2), (33, 9)]) };
    insta::assert_snapshot!(play_script(&settings, Assist::On, "n\n8 5\n15 6\n"));
}

#[test]
fn the_bot_wins_the_usual_game() {
    for rules in [Rules::Round, Rules::Square] {
        let mut game = start(&Settings::new(rules));
        while let Some(cell) = bot::choose(game.view(), &mut rng(2)) {
            game.drop_device(cell).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

/// Games on boards up to this size, with a device to spare for every cell.
fn small_settings(width: usize, height: usize, chests: usize) -> impl Strategy<Value = Settings> {
    let rules = prop_oneof![Just(Rules::Round), Just(Rules::Square)];
    (rules, 1..=width, 1..=height, 1..=chests, 1..=9_usize).prop_map(
        |(rules, width, height, chests, range)| Settings {
            rules,
            size: Size { width, height },
            chests: Chests::Random(chests.min(width * height)),
            devices: width * height + 8,
            range,
        },
    )
}

/// The reading by its definition.
fn reading(settings: &Settings, device: Point, chests: &[Point]) -> sonar::Reading {
    match chests.iter().map(|&chest| settings.rules.distance(device, chest)).min() {
        Some(0) => Found,
        Some(nearest) if nearest <= settings.range => Distance(nearest),
        _ => OutOfRange,
    }
}

/// Every way to choose `count` of the cells.
fn layouts(cells: &[Point], count: usize) -> Vec<Vec<Point>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        let shorter = layouts(&cells[..last], count - 1).into_iter();
        shorter.map(move |layout| [layout, vec![cells[last]]].concat())
    };
    (0..cells.len()).flat_map(ending_at).collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(48))]

    #[test]
    fn every_device_always_shows_the_nearest_chest(
        settings in small_settings(24, 5, 30),
        moves in vec((0..25_usize, 0..5_usize), 0..40),
        seed: u64,
    ) {
        let mut game = Game::new(&settings, &mut rng(seed)).unwrap();
        prop_assert_eq!(Chests::Random(game.chests().len()), settings.chests.clone());
        for (x, y) in moves {
            let (before, cell) = (game.clone(), Point { x, y });
            match game.drop_device(cell) {
                Ok(first) => prop_assert_eq!(first, reading(&settings, cell, &before.chests())),
                Err(_) => prop_assert_eq!(game.view(), before.view()),
            }
            let (view, chests) = (game.view(), game.chests());
            prop_assert_eq!(view.chests_left(), chests.len());
            prop_assert_eq!(view.devices_left() + view.devices().len(), settings.devices);
            for device in view.devices() {
                prop_assert_eq!(device.reading, reading(&settings, device.cell, &chests));
            }
        }
    }

    #[test]
    fn the_assist_shades_just_the_cells_of_the_layouts_that_fit(
        settings in small_settings(8, 4, 3),
        moves in vec((0..8_usize, 0..4_usize), 0..8),
    ) {
        let (mut game, mut typed) = (start(&settings), "n\n".to_string());
        for (x, y) in moves {
            if game.drop_device(Point { x, y }).is_ok() {
                typed += &format!("{x} {y}\n");
            }
        }
        let text = play_script(&settings, Assist::On, &typed);
        let rows: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
        let top = rows.iter().rposition(|row| row.starts_with(&[' ', '0', ' '])).unwrap();

        let cells: Vec<Point> = settings.size.points().collect();
        let mut fitting = layouts(&cells, game.view().chests_left());
        for device in game.view().devices() {
            fitting.retain(|chests| reading(&settings, device.cell, chests) == device.reading);
        }
        for cell in cells {
            let is_shaded = "░▒█".contains(rows[top + cell.y][3 + cell.x]);
            prop_assert_eq!(is_shaded, fitting.iter().any(|chests| chests.contains(&cell)));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(8))]

    #[test]
    fn the_bot_never_repeats_a_cell_and_so_always_ends(settings in small_settings(7, 4, 9), seed: u64) {
        let mut rng = rng(seed);
        let mut game = Game::new(&settings, &mut rng).unwrap();
        while let Some(cell) = bot::choose(game.view(), &mut rng) {
            prop_assert!(game.view().devices().iter().all(|old| old.cell != cell));
            game.drop_device(cell).unwrap();
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}
