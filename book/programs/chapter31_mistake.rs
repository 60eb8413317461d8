use std::thread;

trait Bot {
    fn play(&mut self);
}

fn start(mut bot: Box<dyn Bot>) {
    thread::spawn(move || bot.play());
}

fn main() {}
