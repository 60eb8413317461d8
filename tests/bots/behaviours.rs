//! The bots. This program is one of them when its file has that bot's name.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use gridquest::contest::bots::Greedy;
use gridquest::contest::{Order, View, protocol};

pub fn act(name: &str) {
    match name {
        // In a folder, a file says which.
        "run" => act(&std::fs::read_to_string("name").unwrap()),
        "served" => drop(protocol::run(&mut Greedy)),
        "exits" => serve(|view| {
            if view.turn == 3 {
                eprintln!("no \x1b[31mnut\x07 for me");
                process::exit(7);
            }
        }),
        "sleeps" => sleep(),
        "dawdles" => serve(|_| thread::sleep(Duration::from_millis(200))),
        "babbles" => flood(io::stdout(), "=side\x1b[2Jways\n"),
        "floods" => flood(io::stdout(), "x"),
        "never-reads" => flood(io::stdout(), "wait\n"),
        "shouts" => flood(io::stderr(), "help\n"),
        "chatters" => serve(|view| eprintln!("{}\nturn {}", "x".repeat(100_000), view.turn)),
        "stays" => {
            serve(|_| {});
            eprintln!("my input has ended");
            sleep();
        }
        "repeats" => serve(|view| {
            if view.turn == 3 {
                println!("wait");
            }
        }),
        "hoards" => {
            let mut all = Vec::new();
            loop {
                all.push(vec![1_u8; 1 << 20]);
            }
        }
        "leaves-a-child" => start_child(),
        "sleeps-with-a-child" => {
            start_child();
            sleep();
        }
        "child" => {
            let file = File::open("lock").unwrap();
            file.lock_shared().unwrap();
            println!("locked");
            sleep();
        }
        _ => serve(|_| {}),
    }
}

/// Does this and then waits, each turn.
fn serve(each_turn: impl Fn(&View)) {
    protocol::run(&mut |view: &View| {
        each_turn(view);
        Order::Wait
    });
}

fn sleep() {
    thread::sleep(Duration::from_secs(120));
}

fn flood(mut stream: impl Write, text: &str) {
    let text = text.repeat(1000);
    while stream.write_all(text.as_bytes()).is_ok() {}
}

/// Starts a program that holds a lock on the file `lock` for as long as it lives.
fn start_child() {
    let program = env::current_dir().unwrap().join("child");
    let child = Command::new(program).stdout(Stdio::piped()).spawn();
    let output = child.ok().and_then(|child| child.stdout).unwrap();
    BufReader::new(output).read_line(&mut String::new()).unwrap();
}
