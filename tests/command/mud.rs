//! Costs, through `gridquest solve`.

use crate::command::{Done, gridquest};
use crate::helpers::{answer, assert_refused, folder_with, run_in};
use serde_json::{Value, json};

fn solve(map: &str, arguments: &str) -> Done {
    gridquest(&format!("solve --map - {arguments}"), map.as_bytes())
}

fn totals(done: &Done) -> Value {
    let answer = answer(done);
    json!([answer["length"], answer["cost"], answer["enough_fuel"]])
}

#[test]
fn the_path_is_a_cheapest_one_and_the_fuel_must_pay_for_it() {
    for algorithm in ["astar", "fast", "prepared"] {
        let totals =
            |map, ends| totals(&solve(map, &format!("{ends} --json --algorithm {algorithm}")));
        assert_eq!(totals("GMMG\nGGGG", "0 0 3 0"), json!([5, 5, true]));
        assert_eq!(totals("MMMG", "0 0 3 0"), json!([3, 7, true]));
        assert_eq!(totals("GMMMMMMM", "0 0 7 0"), json!([7, 21, false]));
        assert_eq!(totals("GMBG", "0 0 3 0"), json!([null, null, null]));
        let root = 2.0_f64.sqrt();
        assert_eq!(totals("MM\nMG", "0 0 1 1 --diagonal"), json!([root, root, true]));
    }
}

#[test]
fn mud_is_drawn_and_explained() {
    let out = solve("GMMG\nMMMM", "0 0 3 0").out;
    assert!(out.contains(" 0 @→→$ 0\n 1 ~~~~ 1"), "{out}");
    assert!(out.contains("~ is mud, where a move costs 3 fuel."));
    assert!(out.contains("The cheapest path has 3 moves, and takes 7 fuel."));
}

#[test]
fn a_cost_opens_its_cells_on_any_map() {
    let moving_ai = "type octile\nheight 1\nwidth 4\nmap\n.T@.\n";
    for (map, costs, cost) in [
        (moving_ai, "--cost T=4 --cost @=255", 260),
        ("GBMG", "--cost B=2 --cost M=1", 4),
        ("GQQG", "--cost Q=9 --cost Q=2", 5),
    ] {
        assert_eq!(totals(&solve(map, &format!("0 0 3 0 --json {costs}")))[1], cost);
    }
    assert_eq!(totals(&gridquest("solve 1 13 1 11 --json --cost B=5", b""))[1], 6);
    assert!(solve(moving_ai, "0 0 3 0 --cost t=4").err.contains("gets the cost 4 of 't'"));
}

#[test]
fn bfs_is_refused_only_where_costs_differ() {
    let done = solve("GMG", "0 0 2 0 --algorithm bfs");
    assert_refused(&done, "cost");
    assert_eq!(totals(&solve("MMM", "0 0 2 0 --algorithm bfs --json"))[1], 6);
}

#[test]
fn a_tile_of_a_config_may_have_a_cost() {
    let with_cost = |cost: Value, priority: u8| {
        let tiles = json!([
            { "id": "grass", "mapCharacter": "G", "priority": 2 },
            { "id": "sand", "mapCharacter": "S", "priority": priority, "cost": cost },
        ]);
        let level = json!({ "id": "a", "file": "a.map", "initialfuel": 7,
                            "startX": 0, "startY": 0, "endX": 2, "endY": 0 });
        let config = json!({ "tiles": tiles, "levels": [level] }).to_string();
        let folder = folder_with(&[("config.json", config.as_str()), ("a.map", "GSG")]);
        run_in(&folder, "solve --json --config config.json", "")
    };
    assert_eq!(totals(&with_cost(json!(6), 2)), json!([2, 7, true]));
    assert_eq!(totals(&with_cost(json!(7), 2)), json!([2, 8, false]));
    assert_eq!(with_cost(json!(6), 1).status, Some(1), "a wall stays a wall");
    for cost in [json!(0), json!(256), json!(1.5), json!("3")] {
        let reason = "tiles[1].cost: expected a whole number from 1 to 255";
        assert!(with_cost(cost, 2).err.contains(reason));
    }
}
