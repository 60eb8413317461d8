enum Threat {
    Stone,
    Ferret { is_hungry: bool },
}

fn damage(threat: &Threat) -> usize {
    match threat {
        Threat::Stone => 20,
        Threat::Ferret { is_hungry: true } => 15,
        Threat::Ferret { is_hungry: false } => 0,
    }
}

fn main() {
    let threats = [Threat::Stone, Threat::Ferret { is_hungry: true }, Threat::Stone];
    println!("{}", threats.iter().map(damage).sum::<usize>());
}
