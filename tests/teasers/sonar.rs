//! Part I.

#[allow(dead_code)]
#[path = "../../examples/chapter12.rs"]
mod chapter;
use chapter::*;

fn at(x: usize, y: usize) -> Point {
    Point { x, y }
}

fn is_on_edge(point: Point, size: Size) -> bool {
    let at_a_side = point.x == 0 || point.x == size.width - 1;
    let at_an_end = point.y == 0 || point.y == size.height - 1;
    is_on_board(point, size) && (at_a_side || at_an_end)
}

#[test]
fn the_ocean_has_146_cells_on_its_edge() {
    let mut cells = all_cells(OCEAN);
    cells.push(at(0, 99));
    cells.retain(|&cell| is_on_edge(cell, OCEAN));
    assert_eq!(cells.len(), 146);
}

fn remove_all(list: &mut Vec<Point>, target: Point) -> usize {
    let mut removed = 0;
    while remove_first(list, target) {
        removed += 1;
    }
    removed
}

#[test]
fn neighbouring_matches_are_all_removed() {
    let mut list = vec![at(1, 1), at(1, 1), at(2, 2), at(1, 1)];
    assert_eq!(remove_all(&mut list, at(1, 1)), 3);
    assert_eq!(list, [at(2, 2)]);
}

fn transpose(ocean: &Ocean) -> Ocean {
    let mut columns = Vec::new();
    for x in 0..ocean[0].len() {
        let mut column = Vec::new();
        for row in ocean {
            column.push(row[x]);
        }
        columns.push(column);
    }
    columns
}

#[test]
fn transposing_agrees_with_the_library() {
    let ocean = new_ocean(OCEAN, &mut new_dice(1));
    assert_eq!(Ok(transpose(&ocean)), gridquest::lists::transpose(&ocean));
}

fn letter_ruler(width: usize) -> String {
    let mut ruler = String::new();
    for letter in 'A'..='Z' {
        if ruler.len() < width {
            ruler.push(letter);
        }
    }
    ruler
}

#[test]
fn the_letters_stop_at_the_width_or_at_z() {
    assert_eq!(letter_ruler(8), "ABCDEFGH");
    assert_eq!(letter_ruler(60).len(), 26);
}

fn first_in_row(chests: &[Point], y: usize) -> Option<Point> {
    for &chest in chests {
        if chest.y == y {
            return Some(chest);
        }
    }
    None
}

#[test]
fn a_row_may_hold_no_chest() {
    assert_eq!(first_in_row(&three_chests(), 8), Some(at(17, 8)));
    assert_eq!(first_in_row(&three_chests(), 0), None);
}

fn city_distance(a: Point, b: Point) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

#[test]
fn city_blocks_add_the_gaps() {
    assert_eq!(city_distance(at(3, 2), at(0, 6)), 7);
}

fn warmth(reading: Reading) -> String {
    String::from(match reading {
        Reading::Found => "gold",
        Reading::Distance(1..=3) => "hot",
        Reading::Distance(_) => "warm",
        Reading::OutOfRange => "cold",
    })
}

#[test]
fn three_away_is_hot_and_four_is_warm() {
    assert_eq!(warmth(Reading::Distance(3)), "hot");
    assert_eq!(warmth(Reading::Distance(4)), "warm");
}

fn read_route(line: &str) -> Result<Vec<Point>, String> {
    let mut route = Vec::new();
    for piece in line.split(';') {
        route.push(read_point(piece)?);
    }
    Ok(route)
}

#[test]
fn one_bad_piece_spoils_a_route() {
    assert_eq!(read_route("8,1; 17,8; 3,7"), Ok(three_chests()));
    assert!(read_route("8,1; 17").is_err());
}

impl Game {
    fn score(&self) -> usize {
        match self.status() {
            Status::Won => 100 + 10 * self.devices_left(),
            Status::Playing | Status::Lost => 0,
        }
    }
}

#[test]
fn only_a_win_scores() {
    let mut game = Game::new(&mut new_dice(1));
    for chest in game.hunt.chests.clone() {
        assert_eq!(game.score(), 0);
        drop_device(&mut game.hunt, chest);
    }
    assert_eq!(game.score(), 270);
}

#[test]
fn round_is_never_less_than_square() {
    let corner = Point { x: 0, y: 0 };
    for cell in all_cells(OCEAN) {
        assert!(round_distance(corner, cell) >= square_distance(corner, cell));
    }
}

fn how_many<T: Copy + PartialEq>(grid: &Grid<T>, wanted: T) -> usize {
    let mut found = 0;
    for row in grid.rows() {
        for value in row {
            if value == wanted {
                found += 1;
            }
        }
    }
    found
}

#[test]
fn a_survey_finds_every_chest() {
    let game = Game::new(&mut new_dice(1));
    assert_eq!(how_many(&survey(&game.hunt), Reading::Found), 3);
}

fn best_listening_post(view: &View) -> Option<Point> {
    let mut open = all_cells(view.size);
    open.retain(|&cell| is_open(view, cell));
    best_cells(view).into_iter().max_by_key(|&post| {
        let distances = open.iter().map(|&cell| distance(view.rules, post, cell));
        distances.filter(|&away| away <= RANGE).count()
    })
}

#[test]
fn the_first_listening_post_is_far_from_the_edges() {
    let post = best_listening_post(&view_of(&Game::new(&mut new_dice(1)).hunt)).unwrap();
    assert!(post.y == 7 && (9..=50).contains(&post.x));
}
