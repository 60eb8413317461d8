trait Threat {
    fn damage(&self) -> usize;

    fn twin(&self) -> Self;
}

struct Lair {
    threats: Vec<Box<dyn Threat>>,
}

fn main() {}
