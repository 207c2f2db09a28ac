use veranda::games::{
    cards::Suit,
    common::Date,
    read::{Cause, Content},
    whist::{
        Names, Play, Players, Seat, Seating,
        deal_file::{self, Board},
        lesson,
    },
};

use crate::{
    after, club_plays,
    common::{self, cards::card},
    duplicate,
};

const PBN: &str = include_str!("../cases/whist/deals/club-night.pbn");
const LIN: &str = include_str!("../cases/whist/deals/club-night.lin");

fn read(text: &str) -> Vec<Board> {
    deal_file::read(&Content::File(text.into())).expect("it reads").found
}

#[test]
fn both_formats_give_the_boards_with_their_dealers_and_trumps() {
    let boards = read(PBN);
    let facts: Vec<_> = boards.iter().map(|it| (it.name.as_str(), it.dealer, it.trump)).collect();
    assert_eq!(
        facts,
        [("Board 1", Seat::South, Suit::Hearts), ("Board 2", Seat::East, Suit::Hearts)]
    );
    assert_eq!(boards[0].hands, Seat::ALL.map(|seat| lesson::deal().hand(seat)));
    assert_eq!(boards[1].hands[Seat::West as usize].to_string(), ".AKQJT98.AKQ.AKQ");
    assert_eq!(read(LIN), boards);
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn the_deals_published_with_dds_open() {
    let table = std::fs::read_to_string(common::reference_data("cards/deals100.tsv")).unwrap();
    let deals = table
        .lines()
        .filter_map(|line| line.split('\t').next().filter(|it| it.get(1..2) == Some(":")));
    let boards = read(&deals.map(|deal| format!("[Deal \"{deal}\"]\n\n")).collect::<String>());
    let expected = duplicate::solved_positions().into_iter().step_by(16).map(|it| it.0.hands);
    assert_eq!(Vec::from_iter(boards.iter().map(|it| it.hands)), Vec::from_iter(expected));
}

#[test]
fn files_as_people_save_and_paste_them_read_the_same() {
    let link = format!(
        "https://example.org/viewer.html?lin={}",
        LIN.replace('|', "%7C").replace(',', "%2C")
    );
    for text in [
        PBN.replace('\n', "\r\n"),
        PBN.replace('\n', "\r"),
        PBN.replace('\n', "\n\n"),
        PBN.replace("\n\n", "\n"),
        format!("\u{FEFF}{}", PBN.replace('\n', " \t\n  ")),
        PBN.replace(" \"", " “").replace("\"]", "”]"),
        PBN.replace("T84.T732", "1084.10732").replace("W:.AKQ", "W:-.AKQ").to_lowercase(),
        format!("{PBN}\n{PBN}"),
        LIN.replace("pg||", "pg||\r\n").to_lowercase(),
        link,
    ] {
        assert_eq!(read(&text), read(PBN), "{text}");
    }
    let utf16 = "\u{FEFF}".encode_utf16().chain(PBN.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(deal_file::read(&Content::File(utf16.collect())).unwrap().found, read(PBN));
    let bare = read("N:962.K86.A985.A73 T84.T732.KJ62.QT A73.AQ94.4.K8652 KQJ5.J5.QT73.J94\n");
    assert_eq!((bare[0].name.as_str(), bare[0].hands), ("Deal 1", read(PBN)[0].hands));
}

#[test]
fn a_bad_deal_is_refused_by_name_and_the_others_open() {
    for (good, from, to, why) in [
        (PBN, "962.K86", "96A.K86", "Board 1 holds the ace of spades twice."),
        (
            PBN,
            "962.K86",
            "96.K86",
            "Board 1 is incomplete: North has 12 cards, and nobody has the 2 of spades.",
        ),
        (PBN, "T84.T732.KJ62.QT", "-", "Board 1 is incomplete: East has 0 cards."),
        (
            PBN,
            "962.K86.A985.A73 T84",
            "96.K86.A985.A73 T842",
            "Board 1 is dealt unevenly: North has 12 cards.",
        ),
        (PBN, "962.K86", "9xx.K86", "Board 1 has “x”, which is no card."),
        (PBN, "N:962", "962", "Board 1 does not say whose hand comes first, as N: would."),
        (LIN, "S269H68K", "S26AH68K", "Board 1 holds the ace of spades twice."),
        (LIN, "S269H68K", "S26H68K", "Board 1 is incomplete: North has 12 cards."),
    ] {
        let reading = deal_file::read(&Content::Text(good.replace(from, to))).unwrap();
        assert_eq!((reading.notices(), &reading.found[..]), (vec![why], &read(PBN)[1..]));
    }
    let first_board = &PBN[..PBN.find("[Contract").unwrap()];
    for (content, cause, words) in [
        (
            Content::Text(first_board.replace("962", "96A")),
            Cause::Unreadable,
            "ace of spades twice",
        ),
        (Content::Text("cat, dog".into()), Cause::Empty, "no deal"),
        (Content::File(b"%PDF-1.7".into()), Cause::Unreadable, "not a PBN or LIN file"),
        (Content::Text(PBN.repeat(2501)), Cause::OverLimit, "5,000 deals"),
        (Content::Text(" ".repeat(5_000_001)), Cause::OverLimit, "5 MB"),
    ] {
        let stop = deal_file::read(&content).unwrap_err();
        assert!(stop.cause == cause && stop.message.contains(words), "{stop:?}");
    }
}

#[test]
fn any_suit_can_be_trumps_and_a_dealer_who_has_none_passes_the_deal() {
    let board = &read(PBN)[1];
    let start = |trump| board.deal(trump).map(|deal| (deal.dealer(), deal.turn_up()));
    assert_eq!(start(Suit::Spades), Some((Seat::East, card("5S"))));
    let from_south = Board { dealer: Seat::South, ..board.clone() };
    assert_eq!(from_south.deal(Suit::Hearts).unwrap().dealer(), Seat::West);
}

#[test]
fn an_exported_hand_opens_as_the_same_deal() {
    let names = Names(["A \"q\"] {x", "", "", "Di"].map(str::to_owned));
    let (seating, date) =
        (Seating::new(Players::default(), &names), Date::new(2027, 3, 1).unwrap());
    for number in 0..20 {
        let play = after(number, 52);
        let board = &read(&deal_file::to_pbn(&play, &seating, date))[0];
        assert_eq!(board.deal(board.trump).as_ref(), Some(play.deal()));
    }
    let play = club_plays(Play::new(lesson::deal()), 52);
    let pbn = deal_file::to_pbn(&play, &seating, date);
    // South leads to the second trick, whose columns still start with West.
    for line in
        ["[Contract \"1H\"]\r\n[Result \"8\"]", "[Play \"W\"]\r\nSK S2 S4 SA\r\nD3 DA D2 D4\r\n"]
    {
        assert!(pbn.contains(line), "{pbn}");
    }
}
