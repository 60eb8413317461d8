//! `gridquest contest play`

use std::iter;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use gridquest::console;
use gridquest::contest::{Arena, Bot, Order, Practice, View};
use gridquest::quest::Level;
use gridquest::rand::rngs::Xoshiro256PlusPlus;
use gridquest::rand::{RngExt, SeedableRng};

use super::entrant::{self, Player, TIME_LIMIT};
use crate::costs::{Costs, Walls};
use crate::outcome::Outcome;
use crate::{arguments, quest, terminal, trust};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The rival: a built-in bot, a program or a folder [default: none]
    #[arg(long, value_name = "BOT", conflicts_with_all = ["config", "level"])]
    against: Option<String>,
    /// Play the levels of this config.json alone, with their ferrets and health packs
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Start at this level of the config, or else of the quest, by id or number
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    #[command(flatten)]
    walls: Walls,
    /// Play in the console, not in a window
    #[arg(long)]
    text: bool,
    /// The same seed gives the same arenas and the same throws
    #[arg(long, value_name = "N", value_parser = arguments::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    trust: trust::Options,
}

pub fn run(options: &Options) -> Outcome {
    let levels = levels(options)?;
    let rival = entrant::enter(options.against.as_slice(), &options.trust)?.pop();
    if let Some(Err(why)) = rival.as_ref().and_then(|rival| rival.program.as_ref()) {
        return Err(format!("the rival cannot play: {why}").into());
    }
    let seed = console::pick_seed(options.seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut levels = levels.into_iter().cycle();
    let mut next_arena = move || match levels.next() {
        Some(arena) => arena.with_seed(rng.random()),
        None => Arena::draw(&mut rng),
    };

    let mut practice = Practice::new(next_arena()).followed_by(iter::repeat_with(next_arena));
    if let Some(rival) = rival {
        practice = practice.against(&rival.name.clone(), move || {
            Box::new(rival.player(TIME_LIMIT, &mut Xoshiro256PlusPlus::seed_from_u64(seed)))
        });
    }
    console::run_seeded(seed, |console| match options.text {
        true => practice.play(console),
        false => practice.play_in_window(console),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The arenas of the levels, starting at the chosen one. There are none if arenas are to be drawn.
fn levels(options: &Options) -> Outcome<Vec<Arena>> {
    let costs = Costs::from(options.walls.clone());
    let with_arena = |level: Level| (level.clone(), Arena::from(level));
    let (levels, mut arenas): (Vec<Level>, Vec<Arena>) = match (&options.config, &options.level) {
        (Some(file), _) => {
            Arena::load_config(file, |tiles| costs.tiles(tiles))?.into_iter().unzip()
        }
        _ if costs.are_given() => {
            return Err("--wall needs a --config, whose maps it is for".into());
        }
        (None, Some(_)) => Level::built_in().into_iter().map(with_arena).unzip(),
        (None, None) => return Ok(Vec::new()),
    };
    levels.iter().flat_map(|level| level.map.notes()).for_each(terminal::note);
    if let Some(id) = &options.level {
        arenas.rotate_left(quest::find(&levels, id)?);
    }
    Ok(arenas)
}

impl Bot for Player {
    fn order(&mut self, view: &View) -> Order {
        self.bot().order(view)
    }

    fn try_order(&mut self, view: &View) -> Result<Order, String> {
        self.bot().try_order(view)
    }
}
