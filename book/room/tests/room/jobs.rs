//! Checking, running and the other jobs.

use std::thread;

use serde_json::json;

use crate::client::{Caller, LAB, Room, server, solution};
use crate::fresh;

#[test]
fn the_solution_of_every_exercise_passes_and_every_game_builds() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    let mut points = 0;
    for exercise in learner.call("GET", "course").json()["exercises"].as_array().unwrap() {
        let [name, file] = ["name", "file"].map(|key| exercise[key].as_str().unwrap());
        learner.save(file, &solution(name));
        let verdict = learner.check(name);
        assert_eq!(verdict["passed"], true, "{}", verdict["report"]);
        points += verdict["max_points"].as_u64().unwrap();
        if exercise["has_game"] == true {
            let game = learner.call("POST", &format!("game/{name}"));
            assert!(game.bytes.starts_with(b"\0asm"), "{name}: {}", game.text());
        }
    }
    assert!(points > 500 && learner.call("GET", "me").json()["points"] == points);
}

#[test]
fn a_project_runs_with_its_files_and_keeps_what_it_writes() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    let program = r#"mod words;
    fn main() {
        let all = std::fs::read_to_string("log.txt").unwrap() + &words::typed();
        std::fs::write("log.txt", &all).unwrap();
        print!("{all}");
        std::process::exit(3)
    }"#;
    let words = r#"pub fn typed() -> String {
        std::env::args().nth(2).unwrap() + &std::io::read_to_string(std::io::stdin()).unwrap()
    }"#;
    learner.save("projects/life/src/main.rs", program);
    learner.save("projects/life/src/words.rs", words);
    learner.save("projects/life/log.txt", ">");
    let run =
        || learner.send("POST", "run/life", json!({"arguments": "a 'b c'", "input": "!"})).json();
    assert_eq!([run()["output"].clone(), run()["output"].clone()], [">b c!", ">b c!b c!"]);
    assert_eq!(run()["ending"], "It ended with status 3.");

    learner.save("projects/life/src/main.rs", &solution("life"));
    let tests = learner.send("POST", "run/life", json!({"tests": true})).json();
    assert!(tests["output"].as_str().unwrap().contains("test result: ok."), "{tests}");
}

#[test]
fn a_small_program_starts_as_the_pages_and_is_stopped_if_it_runs_away() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    let run = |name| learner.send("POST", &format!("run/scratch/{name}.rs"), json!({})).json();
    assert!(run("chapter1_mistake")["report"].as_str().unwrap().starts_with("error[E0308]"));
    assert_eq!(run("minesweeper_file")["ending"], "It ended with status 0.");
    learner.save("scratch/hello.rs", "fn main() { loop { println!() } }");
    assert_eq!(run("hello")["ending"], "It printed too much, and was stopped.");
}

#[test]
fn format_hint_start_again_and_catch_up_do_as_in_the_terminal() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    let format = |code| learner.request("POST", "format", ("accept", "*/*"), code).json();
    assert_eq!(format("mod other; fn  main( ){}")["text"], "mod other;\nfn main() {}\n");
    assert!(format("fn main( {}")["report"].as_str().unwrap().contains("syntax error"));
    assert!(learner.call("POST", "hint/chapter1").text().contains("Hints for is_on_board"));

    learner.save(LAB, "// an evening of work");
    learner.call("POST", "reset/chapter1").json();
    assert_eq!(learner.read("kept/chapter1-1.rs").text(), "// an evening of work");
    learner.call("POST", "catch-up/chapter2").json();
    assert!(learner.read(LAB).text().ends_with(&solution("chapter1")));
}

#[test]
fn the_solutions_can_be_kept_back_from_those_who_are_in_and_those_who_come() {
    let (room, parent) = fresh();
    let early = room.join("early");
    assert_eq!(early.call("POST", "solution/challenge1").json()["report"], solution("challenge1"));
    room.leader.send("PUT", "board", json!({"solutions": false}));
    for (name, learner) in [("early", early), ("late", room.join("late"))] {
        assert_eq!(learner.call("POST", "solution/challenge1").status, 403);
        let stamp = parent.path().join(format!("class/{name}/.gridquest/workshop.json"));
        assert!(std::fs::read_to_string(stamp).unwrap().contains("\"no_solutions\": true"));
    }
}

#[test]
fn the_leaders_own_exercise_reaches_those_who_joined_before_it_and_after() {
    let (room, parent) = fresh();
    let token = room.join("early").token;
    drop(room);
    let mut server = server(&parent.path().join("class"));
    server.args(["--add", "../my-exercises"]);
    let room = Room::of(server);
    let solution = include_str!("../../../my-exercises/examples/fence.rs");
    for learner in [Caller { token, ..room.leader.clone() }, room.join("late")] {
        assert!(!learner.read("examples/fence.rs").text().contains("fn fence"));
        assert!(!learner.call("POST", "solution/fence").text().contains("fn fence"));
        learner.save("examples/fence.rs", solution);
        assert_eq!(learner.check("fence")["points"], 2);
    }
}

#[test]
fn a_learner_has_one_job_in_the_queue_and_sees_their_place() {
    let (room, _parent) = fresh();
    let cores = thread::available_parallelism().unwrap().get();
    let class: Vec<_> = (0..=cores).map(|number| room.join(&format!("seat{number}"))).collect();
    let run = |learner: &Caller| learner.send("POST", "run/scratch/hello.rs", json!({})).status;
    let statuses = thread::scope(|scope| {
        let mut threads = Vec::new();
        for (number, learner) in class.iter().enumerate() {
            let naps = "fn main() { std::thread::sleep(std::time::Duration::from_secs(2)) }";
            learner.save("scratch/hello.rs", naps);
            threads
                .extend((0..if number == 0 { 6 } else { 1 }).map(|_| scope.spawn(|| run(learner))));
        }
        let mut has_waited = false;
        while !threads.iter().all(|thread| thread.is_finished()) {
            has_waited |=
                class.iter().any(|learner| learner.call("GET", "me").json()["place"] == 1);
            assert!(room.leader.call("GET", "board").json()["waiting"].as_u64() <= Some(1));
            thread::sleep(std::time::Duration::from_millis(50));
        }
        assert!(has_waited);
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 429).count(), 2, "{statuses:?}");
}
