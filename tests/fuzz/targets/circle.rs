//! A chat with links to the circle. A changed link gets a new checksum, or little would be read.

use veranda::games::{
    circle::{Arrival, Bundle, Circle, Edit, Period, Span, sealed},
    common::{shelf::Shelf, storage::Contents},
};

use super::{LIBRARY, NOW, TODAY, show};

pub fn run(text: &str) -> bool {
    let reseal =
        |token: &str| format!(" #/circle?r={}", sealed(&token[..token.len().saturating_sub(6)]));
    let chat = text.to_owned() + &Bundle::tokens_in(text).map(reseal).collect::<String>();
    let shelf = Shelf::in_memory(Contents::new());
    let Ok(arrival) = Arrival::read(&chat, &Circle::default(), &LIBRARY, TODAY) else {
        return false;
    };
    show((arrival.trouble(), arrival.latest()));
    let is_taken = arrival.add_to(&shelf, NOW).is_some();
    assert_eq!(is_taken, !shelf.storage().contents().is_empty());
    use_circle(&Shelf::in_memory(shelf.storage().contents()));
    is_taken
}

pub fn use_circle(shelf: &Shelf) {
    let circle = shelf.record::<Circle>();
    let players = circle.players(None);
    for (contest, span) in
        circle.contests().into_iter().zip([Span::Month, Span::Week, Span::Day].repeat(2))
    {
        let table = circle.table(&players, contest, Period { span, date: TODAY }, TODAY);
        for standing in &table.0 {
            show((standing.average(), standing.against(&table.0[0])));
            standing.results.iter().for_each(|result| show(result.in_words()));
        }
    }
    show(circle.catch_up(&players, TODAY, 40).map(|(bundle, _)| bundle.route()));
    if let [first, .., last] = &players[..] {
        Circle::edit(shelf, first, Edit::Join(last.ids[0]), NOW);
        show(shelf.record::<Circle>().players(None));
    }
}
