//! Checks for challenge 15.

use proptest::collection::vec;
use proptest::prelude::*;

use super::yours;
use crate::check::*;

/// In the checks a hand is an index into these, and each is beaten by the next.
const NAMES: [&str; 3] = ["rock", "paper", "scissors"];

fn names(hands: &[usize]) -> String {
    format!("[{}]", hands.iter().map(|&hand| NAMES[hand]).collect::<Vec<_>>().join(", "))
}

fn hands() -> impl Strategy<Value = Vec<usize>> {
    vec(0..3_usize, 0..10)
}

pub mod bot {
    use super::*;

    // Wanted: the enum `Hand`, as it was given.
    use yours::Hand;
    const HANDS: [Hand; 3] = [Hand::Rock, Hand::Paper, Hand::Scissors];

    // Wanted: a trait `Bot`, with the methods `name`, `choose` and `observe`.
    use super::yours::Bot;

    // Wanted: a method `name` in `Bot` that takes `&self` and returns a `&str`.
    fn name(bot: &impl Bot) -> &str {
        bot.name()
    }

    // Wanted: a method `choose` in `Bot` that takes `&mut self` and returns a `Hand`.
    fn choose(bot: &mut impl Bot) -> usize {
        let chosen: Hand = bot.choose();
        HANDS.iter().position(|&hand| hand == chosen).unwrap()
    }

    /// What a bot plays in each round, against an opponent who plays these hands.
    // Wanted: a method `observe` in `Bot` that takes `&mut self` and a `Hand`, and returns nothing.
    pub fn replies(mut bot: impl Bot, opponent: &[usize]) -> Vec<usize> {
        let round = |&hand: &usize| {
            let chosen = choose(&mut bot);
            bot.observe(HANDS[hand]);
            chosen
        };
        opponent.iter().map(round).collect()
    }

    /// Plays a list of hands, and writes down each call that it gets.
    pub struct Scripted<const SEAT: usize> {
        pub hands: std::vec::IntoIter<usize>,
        pub calls: Vec<String>,
    }

    // Wanted: a trait `Bot` with just the methods `name`, `choose` and `observe`, in which `name`
    // takes `&self` and the other two take `&mut self`.
    impl<const SEAT: usize> Bot for Scripted<SEAT> {
        fn name(&self) -> &'static str {
            "Scripted"
        }

        fn choose(&mut self) -> Hand {
            self.calls.push("choose".to_string());
            HANDS[self.hands.next().unwrap_or(0)]
        }

        fn observe(&mut self, hand: Hand) {
            self.calls.push(format!("observe({hand:?})"));
        }
    }

    /// Plays a list of hands, and ignores its opponent.
    struct Stubborn(std::vec::IntoIter<usize>);

    // Wanted: a default body for `observe`, so that a bot can leave that method out.
    impl Bot for Stubborn {
        fn name(&self) -> &'static str {
            "Stubborn"
        }

        fn choose(&mut self) -> Hand {
            HANDS[self.0.next().unwrap_or(0)]
        }
    }

    /// A bot can leave observe out.
    pub fn check(task: Task) {
        task.check([vec![0, 1]], hands(), |case, plan| {
            let planned = names(&plan);
            case.show(format!("a bot that leaves observe out, and means to play {planned}"));
            let got = replies(Stubborn(plan.clone().into_iter()), &plan);
            same(planned, names(&got))
        });
    }
}

pub mod cycler {
    // Wanted: the trait of task 1.
    use super::bot::replies;
    use super::*;

    // Wanted: a struct `Cycler`, with a function `Cycler::new` that takes no arguments.
    fn new() -> yours::Cycler {
        yours::Cycler::new()
    }

    // Wanted: a `Cycler` that implements `Bot`.
    fn against(opponent: &[usize]) -> Vec<usize> {
        replies(new(), opponent)
    }

    /// The cycler goes round.
    pub fn check(task: Task) {
        task.check([vec![0; 4]], hands(), |case, opponent| {
            case.show(format!("what a new Cycler plays against {}", names(&opponent)));
            let expected: Vec<usize> = (0..opponent.len()).map(|round| round % 3).collect();
            same(names(&expected), names(&against(&opponent)))
        });
    }
}

pub mod tracker {
    // Wanted: the trait of task 1.
    use super::bot::replies;
    use super::*;

    // Wanted: a struct `Tracker`, with a function `Tracker::new` that takes no arguments.
    fn new() -> yours::Tracker {
        yours::Tracker::new()
    }

    // Wanted: a `Tracker` that implements `Bot`.
    fn after(seen: &[usize]) -> usize {
        replies(new(), &[seen, &[0]].concat())[seen.len()]
    }

    /// The tracker beats the commonest hand.
    pub fn check(task: Task) {
        let examples = [vec![], vec![2], vec![1, 1, 2], vec![2, 1], vec![1, 0]];
        task.check(examples, hands(), |case, seen| {
            case.show(format!("what a Tracker plays after it has observed {}", names(&seen)));
            let others = |hand: &usize| seen.iter().filter(|&other| other != hand).count();
            let commonest = (0..3).min_by_key(others).unwrap();
            same(NAMES[(commonest + 1) % 3], NAMES[after(&seen)])
        });
    }
}

pub mod play_match {
    // Wanted: the trait of task 1.
    use super::bot::Scripted;
    use super::*;

    // Wanted: a function `play_match` that takes mutable references to two bots and a `usize`, and
    // returns a tuple of two `usize`s.
    fn of_one_type(first: &mut Scripted<1>, second: &mut Scripted<1>) -> (usize, usize) {
        yours::play_match(first, second, 0_usize)
    }

    // Wanted: a `play_match` whose two bots may be of different types.
    fn play(first: &mut Scripted<1>, second: &mut Scripted<2>, rounds: usize) -> (usize, usize) {
        yours::play_match(first, second, rounds)
    }

    /// The calls that a bot should get, against an opponent who plays these hands.
    fn calls(opponent: &[usize]) -> String {
        let variants = ["Rock", "Paper", "Scissors"];
        let round = |&hand: &usize| format!("choose, observe({})", variants[hand]);
        opponent.iter().map(round).collect::<Vec<_>>().join(", ")
    }

    /// Both choose then both observe and the wins are counted.
    pub fn check(task: Task) {
        let examples = [vec![(1, 0)], vec![(2, 0)], vec![(1, 1)], vec![]];
        task.check(examples, vec((0..3_usize, 0..3_usize), 0..8), |case, rounds| {
            let (a, b): (Vec<usize>, Vec<usize>) = rounds.iter().copied().unzip();
            case.show(format!("play_match for\nfirst:  {}\nsecond: {}", names(&a), names(&b)));
            let mut first = Scripted { hands: a.clone().into_iter(), calls: Vec::new() };
            let mut second = Scripted { hands: b.clone().into_iter(), calls: Vec::new() };
            let got = play(&mut first, &mut second, rounds.len());

            for (who, got, opponent) in [("first", first.calls, b), ("second", second.calls, a)] {
                let list = |calls| format!("these calls to the {who} bot: [{calls}]");
                same(list(calls(&opponent)), list(got.join(", ")))?;
            }
            let ahead_by = |steps| rounds.iter().filter(|(a, b)| (3 + a - b) % 3 == steps).count();
            same(format!("{:?}", (ahead_by(1), ahead_by(2))), format!("{got:?}"))
        });
    }
}
