//! Compiles and runs many small programs at once, as the modules of one crate. To start the
//! compiler for each would take minutes.

use std::process::Command;
use std::{env, fs};

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// It does not compile. Each error has its line and its code, which may be empty.
    Errors(Vec<(usize, String)>),
    Panics,
    Prints(String),
}

/// What each of these programs does.
pub fn outcomes(programs: &[String]) -> Vec<Outcome> {
    let folder = tempfile::tempdir().unwrap();
    for (index, program) in programs.iter().enumerate() {
        let entry = "pub fn run() { std::process::Termination::report(main()); }";
        fs::write(folder.path().join(format!("p{index}.rs")), format!("{program}\n{entry}"))
            .unwrap();
    }

    // Some errors hide others, so those that fail are left out until the rest compile.
    let mut errors = vec![Vec::new(); programs.len()];
    loop {
        let left = (0..programs.len()).filter(|&index| errors[index].is_empty());
        fs::write(folder.path().join("all.rs"), crate_of(left)).unwrap();
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--error-format=short", "--allow=warnings", "all.rs"]);
        let output = rustc.current_dir(&folder).output().unwrap();
        if output.status.success() {
            break;
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        let found: Vec<_> = messages.lines().filter_map(error).collect();
        assert!(!found.is_empty(), "{messages}");
        for (index, line, code) in found {
            errors[index].push((line, code));
        }
    }

    let outcome = |(index, errors): (usize, Vec<_>)| {
        if !errors.is_empty() {
            return Outcome::Errors(errors);
        }
        let mut all = Command::new(folder.path().join("all"));
        let output = all.arg(index.to_string()).env("RUST_BACKTRACE", "0").output().unwrap();
        match output.status.code() {
            Some(0) => Outcome::Prints(String::from_utf8(output.stdout).unwrap()),
            Some(101) => Outcome::Panics,
            _ => panic!("this ended with {}:\n{}", output.status, programs[index]),
        }
    };
    errors.into_iter().enumerate().map(outcome).collect()
}

/// A crate of these programs. Its argument says which of them to run.
fn crate_of(indices: impl Iterator<Item = usize>) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for index in indices {
        modules += &format!("mod p{index};\n");
        arms += &format!("\"{index}\" => p{index}::run(),\n");
    }
    let argument = "std::env::args().nth(1).unwrap().as_str()";
    format!("{modules}fn main() {{ match {argument} {{\n{arms}_ => unreachable!() }} }}")
}

/// The program, the line and the code in a message such as `p7.rs:3:5: error[E0382]: …`.
fn error(message: &str) -> Option<(usize, usize, String)> {
    let (index, rest) = message.strip_prefix('p')?.split_once(".rs:")?;
    let (place, rest) = rest.split_once(": error")?;
    let code = rest.split(':').next()?.trim_matches(['[', ']']);
    Some((index.parse().ok()?, place.split(':').next()?.parse().ok()?, code.to_string()))
}

#[test]
fn each_program_has_its_own_outcome_though_one_error_hides_another() {
    let programs = [
        "use missing::Name; fn main() {}",
        "fn main() {\nlet a = vec![1]; let b = a;\nprintln!(\"{a:?}\"); }",
        "fn main() { 300 as u8; }",
        "fn main() { vec![1][1]; }",
        "fn main() { println!(\"ahoy\"); }",
    ];
    let fails = |line, code: &str| Outcome::Errors(vec![(line, code.to_string())]);
    let prints = Outcome::Prints("ahoy\n".to_string());
    assert_eq!(
        outcomes(&programs.map(String::from)),
        [fails(1, "E0432"), fails(3, "E0382"), fails(1, ""), Outcome::Panics, prints]
    );
}
