//! A right ladder of another structure: clap's builder, JSON with no types, and a list of ratings.

use std::path::Path;
use std::{fs, io, process};

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command, arg, value_parser};
use serde_json::{Value, json};

type Ratings = Vec<(String, i64)>;

fn load(file: &str) -> Result<(u64, Ratings)> {
    if !Path::new(file).try_exists()? {
        return Ok((0, Vec::new()));
    }
    let json: Value = serde_json::from_slice(&fs::read(file)?)?;
    let mut ratings = Vec::new();
    for (bot, rating) in json["ratings"].as_object().context("no ratings")? {
        ratings.push((bot.clone(), rating.as_i64().context("a rating is no whole number")?));
    }
    Ok((json["weeks"].as_u64().context("no weeks")?, ratings))
}

fn scores(file: Option<&String>) -> Result<Vec<(String, f64)>> {
    let json: Value = match file {
        Some(file) => serde_json::from_reader(fs::File::open(file)?)?,
        None => serde_json::from_reader(io::stdin())?,
    };
    let mut scores: Vec<(String, f64)> = Vec::new();
    for row in json["standings"].as_array().context("no standings")? {
        let bot = row["bot"].as_str().context("a bot has no name")?;
        match (row["points"].as_u64(), row["played"].as_u64()) {
            _ if scores.iter().any(|(other, _)| other == bot) => bail!("{bot} again"),
            (Some(points), Some(played @ 1..)) if points <= 2 * played => {
                scores.push((bot.into(), points as f64 * 0.5 / played as f64))
            }
            _ => bail!("{bot} has impossible numbers"),
        }
    }
    if scores.len() < 2 {
        bail!("it takes two bots");
    }
    Ok(scores)
}

fn rate(ratings: &mut Ratings, scores: &[(String, f64)]) {
    let mut entrants = Vec::new();
    for (bot, _) in scores {
        let place = ratings.iter().position(|(name, _)| name == bot);
        entrants.push(place.map_or((bot.clone(), 1000), |place| ratings.swap_remove(place)));
    }
    let strengths = Vec::from_iter(entrants.iter().map(|one| 10_f64.powf(one.1 as f64 / 400.0)));
    for (index, (bot, rating)) in entrants.into_iter().enumerate() {
        let own = strengths[index];
        let expected = strengths.iter().map(|other| own / (own + other)).sum::<f64>() - 0.5;
        let surprise = scores[index].1 - expected / (scores.len() - 1) as f64;
        ratings.push((bot, (rating as f64 + surprise * 64.0).round() as i64));
    }
}

fn run(matches: &ArgMatches) -> Result<()> {
    let file: &String = matches.get_one("file").expect("it has a default");
    let (mut weeks, mut ratings) = load(file).context(file.clone())?;
    let mut top = usize::MAX;
    if let Some(add) = matches.subcommand_matches("add") {
        let results = add.get_one::<String>("RESULTS");
        let source = results.cloned().unwrap_or("standard input".into());
        rate(&mut ratings, &scores(results).context(source)?);
        weeks += 1;
        let json = json!({"weeks": weeks, "ratings": Value::from_iter(ratings.clone())});
        let draft = format!("{file}.{}", process::id());
        fs::write(&draft, json.to_string()).context(file.clone())?;
        fs::File::options().append(true).open(&draft)?.sync_all()?;
        fs::rename(&draft, file).context(file.clone())?;
    } else if let Some(show) = matches.subcommand_matches("show") {
        top = show.get_one("top").copied().unwrap_or(top);
    }

    ratings.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    println!("Week {weeks}\nrank  rating  bot");
    let mut rank = 0;
    for (index, (bot, rating)) in ratings.iter().enumerate().take(top) {
        if index == 0 || ratings[index - 1].1 != *rating {
            rank = index + 1;
        }
        println!("{rank:4}{rating:8}  {bot}");
    }
    Ok(())
}

fn main() {
    let command = Command::new("ladder")
        .arg(arg!(--file <FILE>).global(true).default_value("ladder.json"))
        .subcommand(Command::new("show").arg(arg!(--top <N>).value_parser(value_parser!(usize))))
        .subcommand(Command::new("add").arg(arg!([RESULTS])))
        .subcommand_required(true);
    if let Err(error) = run(&command.get_matches()) {
        eprintln!("{error:?}");
        process::exit(2);
    }
}
