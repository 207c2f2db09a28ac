//! The guided first hand.

use super::{Deal, Seat, SeatedTrick, View};

/// The lesson stops to explain this many tricks. After them it only gives tips.
pub const EXPLAINED_TRICKS: usize = 3;

/// Read before the first card.
pub const INTRODUCTION: [&str; 2] = [
    "You and North are partners against East and West. Each player in turn plays one card, and \
     those four cards are a trick. Your side wants more than six of the 13 tricks.",
    "You dealt, and your last card was the 9 of hearts. That makes hearts trumps: in this hand \
     any heart beats any card of another suit. West, on your left, plays first.",
];

/// Made so that the tips meet following suit, leading and trumping in the first three tricks.
pub fn deal() -> Deal {
    let hands = ["962.K86.A985.A73", "T84.T732.KJ62.QT", "A73.AQ94.4.K8652", "KQJ5.J5.QT73.J94"];
    let hands = hands.map(|hand| hand.parse().expect("a hand"));
    Deal::new(Seat::South, "9H".parse().expect("a card"), hands).expect("a deal")
}

/// The rule that applies to the learner's turn. It fits any position, as any card may be chosen.
pub fn rule(view: &View) -> String {
    let trump = view.trump();
    let holds = |suit| !view.hand().in_suit(suit).is_empty();
    match view.table().current().trick.suit_led() {
        None => "You won the last trick, so you lead: any card will do.".to_owned(),
        Some(led) if holds(led) => {
            format!("A {} was led, and you must follow suit. Aces are high.", led.singular())
        }
        Some(led) if holds(trump) => format!(
            "You have no {}, so you may play any card. Only a trump, a {}, can win.",
            led.name(),
            trump.singular()
        ),
        Some(led) => format!("You have no {}, so you may play any card.", led.name()),
    }
}

/// Who took a complete trick, why, and what that means for the learner.
pub fn explain(seated: SeatedTrick) -> Option<String> {
    let outcome = match seated.winner()? {
        Seat::South => "You win the trick, and lead to the next.".to_owned(),
        Seat::North => "North wins it, and your partner’s tricks count as yours.".to_owned(),
        opponent => format!("{} wins the trick, and leads to the next.", opponent.name()),
    };
    Some(format!("{} {outcome}", seated.trick.reason()?))
}
