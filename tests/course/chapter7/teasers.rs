//! The answers to the teasers of chapter 7. Its page includes them from here.

use super::chapter::*;

fn warmth(reading: Reading) -> String {
    let word = match reading {
        Reading::Found => "gold",
        Reading::Distance(1..=3) => "hot",
        Reading::Distance(_) => "warm",
        Reading::OutOfRange => "cold",
    };
    String::from(word)
}

#[test]
fn three_away_is_hot_and_four_is_warm() {
    assert_eq!(warmth(Reading::Distance(3)), "hot");
    assert_eq!(warmth(Reading::Distance(4)), "warm");
}
