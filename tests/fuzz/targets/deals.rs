//! A PBN or LIN file.

use veranda::games::{
    cards::Suit,
    read::Content,
    whist::{Names, Play, Players, Seating, deal_file},
};

use super::TODAY;

pub fn run(bytes: &[u8]) -> bool {
    let Ok(reading) = deal_file::read(&Content::File(bytes.into())) else { return false };
    let seating = Seating::new(Players::default(), &Names::default());
    for (board, trump) in reading.found.iter().flat_map(|it| Suit::ALL.map(|trump| (it, trump))) {
        let deal = board.deal(trump).expect("somebody has a trump");
        let exported = deal_file::to_pbn(&Play::new(deal), &seating, TODAY);
        let again = deal_file::read(&Content::Text(exported)).expect("our own file").found;
        assert_eq!(again[0].deal(again[0].trump), Some(deal));
    }
    true
}
