struct Bot<'a> {
    last_nuts: &'a [u8],
}

fn main() {
    let mut nuts = vec![3, 8, 12];
    let mut bot = Bot { last_nuts: &[] };
    for _turn in 1..=2 {
        println!("Last time there were {}.", bot.last_nuts.len());
        bot.last_nuts = &nuts;
        nuts.pop();
    }
}
