#[allow(dead_code)]
#[path = "../../../examples/chapter30.rs"]
mod chapter30;

fn main() -> std::process::ExitCode {
    gridquest::contest::protocol::run(&mut chapter30::Forager::new(1))
}
