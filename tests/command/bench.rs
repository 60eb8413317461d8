//! `gridquest bench`, and the Moving AI files that it reads.

use std::fs;

use crate::command::Done;
use crate::helpers::{assert_refused, folder_with, run_in};
use gridquest::files::decode;
use gridquest::search::movingai::{parse_map, parse_scenarios};
use serde_json::{Value, json};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\nS..W.\n.T.O.\n..G@.\n";

/// Round the tree, from a wall, to the island, and to the start.
const SCEN: &str = "version 1\n\
    0\tmaps/a.map\t5\t3\t0\t0\t2\t2\t4\n\
    0\tmaps/a.map\t5\t3\t1\t1\t0\t0\t2\n\
    0\tmaps/a.map\t5\t3\t0\t0\t4\t0\t0\n\
    0\tmaps/a.map\t5\t3\t2\t0\t2\t0\t0\n";

/// Runs the command in a folder that holds these texts as `a.map` and `a.scen`.
fn bench(map: &str, scen: &str, arguments: &str) -> Done {
    run_in(&folder_with(&[("a.map", map), ("a.scen", scen)]), &format!("bench {arguments}"), "")
}

/// These keys of each row of a successful run's JSON.
fn columns(done: &Done, keys: &[&str]) -> Value {
    assert_eq!(done.status, Some(0), "{done:?}");
    let rows: Vec<Value> = serde_json::from_str(&done.out).unwrap();
    rows.iter().map(|row| keys.iter().map(|key| row[key].clone()).collect::<Value>()).collect()
}

#[test]
fn a_start_on_a_wall_is_unsolved_and_stops_nothing() {
    let done = bench(MAP, SCEN, "a.map a.scen --json");
    let rows = ["bfs", "astar", "fast", "prepared"].map(|name| json!([name, 4, 2, 4]));
    assert_eq!(columns(&done, &["algorithm", "queries", "solved", "sum_of_lengths"]), json!(rows));
    let times = columns(&done, &["mean_us", "setup_ms"]);
    assert!(times[0][0].as_f64() > Some(0.0) && times[0][1].is_f64());
}

#[test]
fn the_table_has_a_row_with_a_bar_for_each_algorithm() {
    let done = bench(MAP, SCEN, "a.map a.scen");
    let lines: Vec<&str> = done.out.lines().collect();
    assert_eq!(lines[0], "a.map, 5 × 3: 2 of 4 solved, total length 4");
    assert!(lines[2].starts_with("bfs ") && lines[5].starts_with("prepared "));
    assert!(done.out.contains("████████") && done.out.contains("agree on every length"));
    assert!(lines.iter().all(|line| line.chars().count() <= 80), "{}", done.out);
}

#[test]
fn diagonal_lengths_are_held_to_the_published_ones() {
    let map = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n";
    let scen = |length| format!("version 1\n0 a 2 2 0 0 1 0 1\n0 a 2 2 0 0 1 1 {length}\n");
    let right = bench(map, &scen("1.41"), "a.map a.scen --diagonal --json");
    let sum = 1.0 + 2.0_f64.sqrt();
    let rows = json!([["astar", sum, 2], ["fast", sum, 2], ["prepared", sum, 2]]);
    assert_eq!(columns(&right, &["algorithm", "sum_of_lengths", "compared"]), rows);
    assert_eq!(bench(MAP, SCEN, "a.map a.scen --diagonal").status, Some(0));

    let wrong = bench(map, &scen("1.5"), "a.map a.scen --diagonal --algorithm FAST");
    assert_eq!(wrong.status, Some(1));
    assert!(wrong.err.contains("a.scen:3: the published length is 1.5, but fast finds 1.41"));
    assert!(!wrong.out.contains("All agree"));
}

#[test]
fn it_says_how_many_lengths_were_compared() {
    let says = |scen, flags| bench(MAP, scen, &format!("a.map a.scen {flags}")).out;
    assert!(says(SCEN, "--diagonal").contains("with the published ones: 2. All agree."));
    let from_a_wall = "version 1\n0 a 5 3 1 1 0 0 2\n";
    for out in
        [says(from_a_wall, "--diagonal"), says(SCEN, ""), says(SCEN, "--diagonal --cost T=1")]
    {
        assert!(out.contains("No length was compared") && !out.contains("All agree"), "{out}");
    }
}

#[test]
fn costs_are_summed_and_bfs_is_left_out() {
    let done = bench(MAP, SCEN, "a.map a.scen --cost T=4 --cost W=9 --cost O=20 --json");
    let rows = ["astar", "fast", "prepared"].map(|name| json!([name, 4, 10, 18, "T=4 W=9 O=20"]));
    let keys = ["algorithm", "solved", "sum_of_lengths", "sum_of_costs", "costs"];
    assert_eq!(columns(&done, &keys), json!(rows));
}

#[test]
fn the_json_says_how_it_was_run_and_how_the_times_vary() {
    let done = bench(MAP, "", "a.map --seed 5 --diagonal --algorithm fast --json");
    let how = json!([[5, "diagonal", [5, 3], env!("CARGO_PKG_VERSION"), null]]);
    assert_eq!(columns(&done, &["seed", "moves", "size", "version", "pays_after"]), how);
    let row = &columns(&done, &["median_us", "p99_us", "spread", "laps"])[0];
    let [median, p99, spread, laps] = [0, 1, 2, 3].map(|key| row[key].as_f64().unwrap());
    assert!(median <= p99 && spread >= 0.0 && laps >= 3.0, "{row}");
}

#[test]
fn a_set_up_pays_for_itself_when_it_has_caught_every_earlier_algorithm() {
    let done = bench(MAP, SCEN, "a.map a.scen --json");
    let rows = columns(&done, &["setup_ms", "mean_us", "pays_after"]);
    let number = |row: usize, key: usize| rows[row][key].as_f64();
    let total =
        |row, queries: f64| number(row, 0).unwrap() * 1e3 + queries * number(row, 1).unwrap();
    for row in 1..4 {
        let leads = |queries| (0..row).all(|rival| total(row, queries) <= total(rival, queries));
        match number(row, 2) {
            Some(queries) => {
                assert!(leads(queries + 0.01) && (queries == 1.0 || !leads(queries - 1.01)))
            }
            None => assert!(
                (0..row).any(|rival| 0.949 * number(rival, 1).unwrap() <= number(row, 1).unwrap())
            ),
        }
    }
}

#[test]
fn a_folder_gives_a_table_a_row_for_each_query_and_a_plot() {
    let files = [("=a&b.map", MAP), ("=a&b.map.scen", SCEN), ("c.map", "GG"), ("._c.map", "?")];
    let folder = folder_with(&files);
    let flags = "--algorithm bfs --queries 3 --seed 1 --csv --each e.csv --plot p.svg";
    let done = run_in(&folder, &format!("bench . {flags}"), "");
    let lines: Vec<&str> = done.out.lines().collect();
    assert_eq!((done.status, lines.len()), (Some(0), 3), "{done:?}");
    assert!(lines[0].starts_with("map,algorithm,queries,solved,sum_of_lengths,sum_of_costs,"));
    assert!(lines[1].starts_with(r#""'=a&b.map","bfs",4,2,4,4,"#));
    assert!(lines[2].starts_with(r#""c.map","bfs",3,3,"#));
    assert!(lines.iter().all(|line| line.split(',').count() == lines[0].split(',').count()));

    let each = fs::read_to_string(folder.path().join("e.csv")).unwrap();
    assert_eq!(each.lines().count(), 1 + 4 + 3);
    assert!(each.contains(",bfs,1,0,0,2,2,4,4,") && each.contains(",bfs,2,1,1,0,0,,,"), "{each}");
    let plot = fs::read_to_string(folder.path().join("p.svg")).unwrap();
    assert_eq!(plot.matches("h4v4").count(), 4 + 3 + 2, "a square for each query and each key");
    assert!(plot.contains("=a&amp;b.map") && !plot.contains("NaN") && !plot.contains("inf"));
}

#[test]
fn wrong_flags_are_refused_with_the_reason() {
    for (arguments, reason) in [
        ("a.map --cost T=0", "from 1 to 255"),
        ("a.map --cost T=256", "from 1 to 255"),
        ("a.map --cost T", "like T=4"),
        ("a.map --cost T=2 --algorithm bfs", "bfs"),
        ("--cost T=2", "need a MAP"),
        (". a.scen", "a folder takes no SCEN"),
        ("a.map --plot a.map", "must end in .svg"),
        ("a.map --each nowhere/e.csv", "e.csv: cannot write there"),
        ("a.map --csv --json", "cannot be used with"),
    ] {
        assert_refused(&bench(MAP, SCEN, arguments), reason);
    }
    let empty = tempfile::tempdir().unwrap();
    assert!(run_in(&empty, "bench .", "").err.contains("the folder has no .map file"));
}

#[test]
fn a_seed_gives_the_same_maps_and_queries() {
    let keys = ["map", "queries", "sum_of_lengths"];
    let run = |what| columns(&bench(MAP, "", &format!("{what} --algorithm fast --json")), &keys);
    assert_eq!(run("a.map --seed 1"), run("a.map --seed 1"));
    assert_ne!(run("a.map --seed 1"), run("a.map --seed 2"));
    let generated = run("--queries 3 --seed 1");
    assert_eq!([0, 1, 2, 3].map(|row| &generated[row][0]), ["open", "rooms", "maze", "scattered"]);
    assert_eq!(generated[0][1], 3);
}

#[test]
fn files_load_however_they_were_saved() {
    let open = parse_map(MAP).unwrap();
    let scenarios = parse_scenarios(SCEN, open.size()).unwrap();
    let savings: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', " \r").into(),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}\n \n\n").into(),
        |text| text.replace('\t', "  ").replace("version 1", "Version 1.0").into(),
        |text| {
            text.replace("maps/a", "my maps/a")
                .replace("height 3\nwidth 5", "width 5\nheight 3")
                .into()
        },
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savings {
        assert_eq!(parse_map(&decode(&save(MAP))).unwrap(), open);
        assert_eq!(parse_scenarios(&decode(&save(SCEN)), open.size()).unwrap(), scenarios);
    }
}

#[test]
fn bad_input_is_refused_with_its_file_line_and_cause() {
    let in_map = |right, wrong: &str| bench(&MAP.replace(right, wrong), SCEN, "a.map a.scen");
    let in_scen = |right, wrong: &str| bench(MAP, &SCEN.replacen(right, wrong, 1), "a.map a.scen");
    let runs = [
        in_map(MAP, ""),
        in_map("octile", "tile"),
        in_map("height 3", "height 4000000000"),
        in_map("height 3", &format!("height {}", "9".repeat(5000))),
        in_map("height 3", "height -3"),
        in_map("height 3", "height 4"),
        in_map("height 3", "height 2"),
        in_map("width 5\n", ""),
        in_map("width 5", "width 0"),
        in_map("map\n", ""),
        in_map(".T.O.", ".T."),
        in_map(".T.O.", ".T\x1bO."),
        in_scen("version 1", "version 2"),
        in_scen("\t5\t3", "\t3\t5"),
        in_scen("\t2\t2\t4", ""),
        in_scen("\t2\t2\t4", "\t5\t2\t4"),
        in_scen("\t2\t2\t4", "\t2\t2\tNaN"),
        in_scen(SCEN, "version 1\n"),
        bench("type octile\nheight 1\nwidth 1\nmap\n@", "", "a.map --seed 1"),
        bench(MAP, SCEN, "a.scen a.map"),
        bench(MAP, SCEN, "a.map --algorithm bfs --diagonal"),
    ];
    assert!(runs.iter().all(|done| done.status == Some(2) && done.out.is_empty()), "{runs:#?}");
    insta::assert_snapshot!("refusals", runs.map(|done| done.err).concat());
}
