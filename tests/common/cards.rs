//! Cards as they are typed, such as `KS`.

use veranda::games::cards::Card;

pub fn card(text: &str) -> Card {
    text.parse().expect("a card")
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(card).collect()
}
