//! Checks for challenge 23.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

/// A node that is not `Copy`, and has no order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Town(usize);

/// One-way roads, each from a town to a town.
struct Roads(Vec<(usize, usize)>);

fn roads() -> impl Strategy<Value = Vec<(usize, usize)>> {
    vec((0..7_usize, 0..7_usize), 0..16)
}

impl Roads {
    fn leaving(&self, town: usize) -> Vec<Town> {
        self.0.iter().filter(|road| road.0 == town).map(|road| Town(road.1)).collect()
    }

    fn listed(&self) -> String {
        let roads: Vec<String> = self.0.iter().map(|(from, to)| format!("{from}→{to}")).collect();
        format!("a graph whose moves are [{}]", roads.join(", "))
    }
}

pub mod dictionary {
    use super::*;

    // Wanted: a trait `Graph` with one type parameter, for the nodes. Its one method, `neighbours`,
    // takes `&self` and a reference to a node, and returns a `Vec` of nodes.
    impl yours::Graph<Town> for Roads {
        fn neighbours(&self, town: &Town) -> Vec<Town> {
            self.leaving(town.0)
        }
    }

    pub fn neighbours<N, G: yours::Graph<N>>(graph: &G, node: &N) -> Vec<N>
    where
        N: Clone + Eq + std::hash::Hash + std::fmt::Debug,
    {
        graph.neighbours(node)
    }

    // Wanted: a struct `Dictionary` with just the field `words`, a `Vec<String>`.
    fn make(words: Vec<String>) -> yours::Dictionary {
        yours::Dictionary { words }
    }

    // Wanted: a `Dictionary` that implements `Graph`, with `String` as the type of its nodes.
    fn near(words: Vec<String>, word: &String) -> Vec<String> {
        neighbours(&make(words), word)
    }

    fn word() -> impl Strategy<Value = String> {
        vec(select(vec!['a', 't', 'z']), 1..4).prop_map(String::from_iter)
    }

    /// Neighbours differ in one letter.
    pub fn check(task: Task) {
        let examples = ["cot dog bat", "cat", "at cats cots", "act tac"];
        let examples =
            examples.map(|words| (words.split(' ').map(String::from).collect(), "cat".to_string()));
        let longer = (["mole", "molt", "most"].map(String::from).to_vec(), "mold".to_string());
        let examples = examples.into_iter().chain([longer]);
        task.check(examples, (vec(word(), 0..8), word()), |case, (mut words, word)| {
            words.sort();
            words.dedup();
            case.show(format!("the neighbours of {word:?} in a Dictionary of {words:?}"));
            let blanked = |word: &str, at| format!("{}_{}", &word[..at], &word[at + 1..]);
            let blanks = |word: &str| Vec::from_iter((0..word.len()).map(|at| blanked(word, at)));
            let mut expected = words.clone();
            expected.retain(|other| {
                *other != word && blanks(other).iter().any(|blank| blanks(&word).contains(blank))
            });
            let mut got = near(words, &word);
            got.sort();
            same(format!("{expected:?}"), format!("{got:?}"))
        });
    }
}

pub mod shortest_path {
    // Wanted: the trait and the struct of task 1.
    use super::dictionary::neighbours;
    use super::*;

    // Wanted: a generic function `shortest_path` that takes a reference to any `Graph`, and two
    // nodes by value, and returns an `Option` of a `Vec` of nodes. It may require that nodes are
    // `Clone`, `Eq` and `Hash`, but not that they are `Copy`.
    fn shortest_path(roads: &Roads, start: usize, goal: usize) -> Option<Vec<usize>> {
        let path: Option<Vec<Town>> = yours::shortest_path(roads, Town(start), Town(goal));
        path.map(|towns| towns.iter().map(|town| town.0).collect())
    }

    /// Tries every walk of just this many moves.
    fn walk(roads: &Roads, start: usize, goal: usize, moves: usize) -> Option<Vec<usize>> {
        if moves == 0 {
            return (start == goal).then(|| vec![goal]);
        }
        let rest = roads.leaving(start).iter().find_map(|to| walk(roads, to.0, goal, moves - 1))?;
        Some([vec![start], rest].concat())
    }

    /// The path is a shortest one.
    pub fn check(task: Task) {
        let examples = [
            (vec![(0, 1), (1, 2)], 2),
            (vec![], 0),
            (vec![(1, 0)], 1),
            (vec![(0, 1), (1, 0)], 2),
            (vec![(0, 1), (0, 2), (1, 4), (2, 3), (3, 4)], 4),
            (vec![(0, 1), (0, 2), (2, 4), (1, 3), (3, 4)], 4),
        ];
        task.check(examples, (roads(), 0..7_usize), |case, (mut roads, goal)| {
            roads.sort();
            roads.dedup();
            let roads = Roads(roads);
            case.show(format!("shortest_path from 0 to {goal}, in {}", roads.listed()));
            let got = shortest_path(&roads, 0, goal);
            let Some(best) = (0..7).find_map(|moves| walk(&roads, 0, goal, moves)) else {
                return same("None", format!("{got:?}"));
            };
            let is_move =
                |pair: &[usize]| neighbours(&roads, &Town(pair[0])).contains(&Town(pair[1]));
            let is_right = |path: &Vec<usize>| {
                path.len() == best.len()
                    && (path[0], path[path.len() - 1]) == (0, goal)
                    && path.windows(2).all(is_move)
            };
            if got.as_ref().is_some_and(is_right) {
                return Ok(());
            }
            wrong(format!("a shortest path, such as Some({best:?})"), format!("{got:?}"))
        });
    }
}

pub mod river {
    // Wanted: the trait and the struct of task 1.
    use super::dictionary::neighbours;
    use super::*;

    // Wanted: a struct `River` with no fields and no braces, like the `Person` of chapter 15.
    fn make() -> yours::River {
        yours::River
    }

    // Wanted: a `River` that implements `Graph`, with `Crossed` as the type of its nodes.
    fn near([farmer, wolf, goat, cabbage]: State) -> Vec<State> {
        let states = neighbours(&make(), &yours::Crossed { farmer, wolf, goat, cabbage });
        states.iter().map(|state| [state.farmer, state.wolf, state.goat, state.cabbage]).collect()
    }

    /// Whether the farmer, the wolf, the goat and the cabbage have crossed.
    type State = [bool; 4];

    fn bank(state: State, far: bool) -> String {
        "FWGC".chars().zip(state).filter(|one| one.1 == far).map(|one| one.0).collect()
    }

    fn drawn(mut states: Vec<State>) -> String {
        states.sort();
        states.dedup();
        let draw = |&state| format!("[{} ~~ {}]", bank(state, false), bank(state, true));
        if states.is_empty() {
            "none".into()
        } else {
            Vec::from_iter(states.iter().map(draw)).join("  ")
        }
    }

    /// The farmer takes at most one and nothing is eaten.
    pub fn check(task: Task) {
        let all = (0..16).map(|bits| [1, 2, 4, 8].map(|bit| bits & bit != 0));
        let is_safe = |&state: &State| !["WG", "GC", "WGC"].contains(&&*bank(state, !state[0]));
        let safe: Vec<State> = all.filter(is_safe).collect();
        task.check(safe.clone(), select(safe.clone()), |case, state| {
            case.show(format!(
                "the neighbours of {}\nThe far bank is on the right. F is the farmer, and so on.",
                drawn(vec![state])
            ));
            let mut expected = safe.clone();
            expected.retain(|next| {
                let boat: Vec<usize> = (0..4).filter(|&one| state[one] != next[one]).collect();
                boat.contains(&0)
                    && boat.len() <= 2
                    && boat.iter().all(|&one| state[one] == state[0])
            });
            same(drawn(expected), drawn(near(state)))
        });
    }
}
