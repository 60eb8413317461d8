//! Properties of the library's lesson modules. Their examples are doc tests.

use gridquest::coordinates::{Point, Size};
use gridquest::digits::{NumberError, numbers};
use gridquest::grid::Grid;
use gridquest::path::Direction::{self, *};
use gridquest::{distance, lists};
use proptest::collection::vec;
use proptest::prelude::*;

fn points() -> impl Strategy<Value = Point> {
    (0..200_usize, 0..200_usize).prop_map(|(x, y)| Point { x, y })
}

proptest! {
    #![proptest_config(crate::seeded::cases(128))]

    #[test]
    fn removing_takes_out_the_first_match_alone(list in vec(0..4, 0..9), target in 0..4) {
        let mut after = list.clone();
        let removed = lists::remove_first(&mut after, &target);
        let expected: Vec<i32> = list.splitn(2, |&item| item == target).flatten().copied().collect();
        prop_assert_eq!(after, expected);
        prop_assert_eq!(removed.is_some(), list.contains(&target));
    }

    #[test]
    fn transposing_swaps_x_and_y(width in 1..9_usize, height in 1..9_usize) {
        let columns = lists::transpose(&lists::table(width, height, |x, y| (x, y)));
        prop_assert_eq!(columns, Ok(lists::table(height, width, |y, x| (x, y))));
    }

    #[test]
    fn round_distance_is_within_a_half_of_the_true_one(a in points(), b in points()) {
        // Doubling everything keeps the halves whole.
        let squared = 4 * (a.x.abs_diff(b.x).pow(2) + a.y.abs_diff(b.y).pow(2));
        let twice = 2 * distance::round(a, b);
        prop_assert!(twice.saturating_sub(1).pow(2) <= squared && squared < (twice + 1).pow(2));
    }

    #[test]
    fn round_lies_between_square_and_city_blocks(a in points(), b in points()) {
        prop_assert!(distance::square(a, b) <= distance::round(b, a));
        prop_assert!(distance::round(a, b) <= distance::city_blocks(b, a));
    }

    #[test]
    fn a_point_converts_to_x_and_y_and_back(point in points()) {
        prop_assert_eq!(<(usize, usize)>::from(point), (point.x, point.y));
        prop_assert_eq!(Point::from((point.x, point.y)), point);
    }

    #[test]
    fn sorted_points_are_in_the_order_that_a_size_gives_them(
        mut shuffled in Just(Size::new(4, 3).points().collect::<Vec<_>>()).prop_shuffle(),
    ) {
        shuffled.sort();
        prop_assert!(shuffled.into_iter().eq(Size::new(4, 3).points()));
    }

    #[test]
    fn a_grid_is_made_and_iterated_row_by_row(width in 0..6_usize, height in 0..6_usize) {
        let size = Size::new(width, height);
        let mut grid = Grid::from_vec(size, size.points().collect()).unwrap();
        prop_assert_eq!(&grid, &Grid::from_fn(size, |cell| cell));
        prop_assert!(grid.iter().copied().eq(size.points()));
        prop_assert!(grid.iter_mut().map(|cell| *cell).eq(size.points()));
        for point in Size::new(7, 7).points() {
            prop_assert_eq!(grid.get_mut(point).copied(), size.contains(point).then_some(point));
        }
    }

    #[test]
    fn a_written_point_reads_back(point in points()) {
        prop_assert_eq!(numbers(&point.to_string()), Ok([point.x, point.y]));
    }

    #[test]
    fn the_rulers_name_the_marked_cell(mark in points(), more in points()) {
        let size = Size::new((mark.x + more.x + 1).min(200), (mark.y + more.y + 1).min(200));
        let mut grid = Grid::new(size, '~');
        grid[mark] = '@';
        let drawing = grid.with_rulers();
        let [upper, rows, lower] = drawing.split("\n\n").collect::<Vec<_>>()[..] else { panic!() };
        prop_assert!(upper.lines().eq(lower.lines().rev()));

        let row = rows.lines().find(|row| row.contains('@')).unwrap();
        let labels: Vec<usize> = row.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        prop_assert_eq!(labels, [mark.y; 2]);

        let read_down = |column: usize| -> usize {
            let digits = upper.lines().filter_map(|ruler| ruler.chars().nth(column));
            digits.collect::<String>().trim().parse().unwrap()
        };
        let (column, ones) = (row.find('@').unwrap(), mark.x % 10);
        prop_assert_eq!(read_down(column - ones), mark.x - ones);
        prop_assert_eq!(read_down(column) % 10, ones);
    }
}

#[test]
fn the_farthest_points_do_not_overflow() {
    let (near, far) = (Point::new(0, 0), Point::new(usize::MAX, usize::MAX));
    for measure in [distance::square, distance::round, distance::city_blocks] {
        assert_eq!(measure(near, far), usize::MAX);
    }
}

#[test]
#[should_panic(expected = "(3, 0) is outside a grid of 3 × 2")]
fn an_x_past_the_edge_does_not_land_in_the_next_row() {
    Grid::new(Size::new(3, 2), 0)[Point::new(3, 0)] = 1;
}

#[test]
fn a_list_that_is_too_short_or_too_long_makes_no_grid() {
    // The last size has so many cells that their number wraps round to 0.
    let huge = Size::new(usize::MAX / 2 + 1, 2);
    for (size, length) in [(Size::new(3, 2), 5), (Size::new(3, 2), 7), (huge, 0)] {
        let error = Grid::from_vec(size, vec![0; length]).unwrap_err();
        assert_eq!((error.size, error.length), (size, length));
    }
}

#[test]
fn an_empty_grid_has_no_cells() {
    let grid = Grid::<char>::from_rows(Vec::new()).unwrap();
    assert_eq!((grid.size(), grid.get(Point::new(0, 0))), (Size::new(0, 0), None));
    assert_eq!(grid.with_rulers().trim(), "");
}

#[test]
fn each_move_goes_where_its_name_says_and_its_opposite_comes_back() {
    let centre = Point::new(1, 1);
    let mut compass = Grid::new(Size::new(3, 3), None);
    for direction in Direction::ALL {
        let cell = direction.step(centre).unwrap();
        compass[cell] = Some(direction);
        assert_eq!(direction.opposite().step(cell), Some(centre));
    }
    let rows = [
        [Some(UpLeft), Some(Up), Some(UpRight)],
        [Some(Left), None, Some(Right)],
        [Some(DownLeft), Some(Down), Some(DownRight)],
    ];
    assert_eq!(compass.rows().collect::<Vec<_>>(), rows);
}

#[test]
fn a_refused_line_is_told_its_fault() {
    let fault = |line: &str| numbers::<2>(line).unwrap_err();
    assert_eq!(fault("² 1"), NumberError::NotDigits("²".into()));
    assert_eq!(fault("+1 1"), NumberError::NotDigits("+1".into()));
    assert_eq!(fault("1 -1"), NumberError::Negative("-1".into()));
    assert_eq!(fault("1 2 3").to_string(), "expected 2 numbers, but found 3");
    let expected = format!("\"{}\"… is too large a number", "9".repeat(24));
    assert_eq!(fault(&"9".repeat(5000)).to_string(), expected);
    assert!(fault("\x1b 1").to_string().starts_with(r#""\u{1b}" is not"#));
}
