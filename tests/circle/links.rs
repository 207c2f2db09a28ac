use veranda::games::{
    circle::{
        Bundle, Contest, Entry, Person, PersonId, Scored, You, read_chat, sealed, share_text,
    },
    common::{shelf::Shelf, stored},
    read::Content,
    saves, whist,
    wordle::Language,
    words,
};

use crate::family::{Browser, WORD, deal, hand, march, today, word, word_in};

fn link_of(entries: Vec<Entry>) -> String {
    Bundle(vec![(Person::new(PersonId(1)), entries)]).route()
}

/// What a browser says to a text that must change nothing.
fn refusal(text: &str) -> String {
    let browser = Browser::of("Ann");
    let (before, said) = (browser.0.storage().contents(), browser.paste(text));
    assert_eq!(browser.0.storage().contents(), before, "{said}");
    said
}

fn spanish() -> Language {
    "es".parse().expect("a language")
}

#[test]
fn version_1_of_a_link_and_of_what_is_stored_opens() {
    let browser = Browser::of("Di");
    assert_eq!(
        browser.paste(include_str!("../cases/circle/formats/circle.link")),
        "Added 4 results from Zoë <b>."
    );
    let backup =
        saves::import(include_str!("../cases/circle/formats/shell.backup.circle.json")).unwrap();
    for browser in [browser, Browser(Shelf::in_memory(backup.contents))] {
        let rows = [WORD, Contest::Word(spanish()), Contest::Search, Contest::Deal]
            .map(|it| browser.week(it).concat());
        assert_eq!(
            rows,
            [
                "Zoë <b> 5 1/1 3.0 1 0",
                "Zoë <b> 2 1/1 4.0 1 0",
                "Zoë <b> 5 1/1 4:05 1 0",
                "Zoë <b> 2 0/1 −2.0 0 0"
            ]
        );
    }
    let you: You =
        stored::read(include_str!("../cases/circle/formats/circle.you.v1.json")).unwrap();
    assert_eq!((you.id(), you.0.unwrap().same_as), (Some(PersonId(7)), Some(PersonId(9))));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_adds_nothing() {
    let link = Browser::of("Bob").finish(&word(8, 4));
    let damaged =
        "A link could not be added. It is incomplete or was changed. Ask for it to be sent again.";
    for at in link.find('=').unwrap() + 1..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        assert_eq!(refusal(&link[..at]), damaged);
        assert_eq!(refusal(&[&link[..at], other, &link[at + 1..]].concat()), damaged);
    }
    assert!(refusal(&(link + &"A".repeat(16_000))).contains("limit of 16,000 characters"));
    assert!(refusal(&format!("#/circle?r={}", sealed("2AA"))).contains("newer version"));
    assert!(refusal("Good morning!").contains("no link"));
}

#[test]
fn a_link_cannot_claim_an_impossible_game() {
    let changed = |result: Scored, change: fn(&mut Vec<u32>)| {
        let mut entry = result.entry;
        change(&mut entry.moves);
        entry
    };
    for entry in [
        changed(word(8, 3), |moves| moves[1] = 0), // AAAAA is no word
        changed(word(8, 3), |moves| moves[1] += 26_u32.pow(5)), // nor are six letters
        changed(word(8, 3), |moves| moves.push(moves[1])), // a guess after the win
        changed(word(8, 7), |moves| moves.push(moves[1])), // a seventh guess
        changed(word(8, 7), |moves| (moves[0], moves[2]) = (4, moves[1])), // a repeat, in strict mode
        changed(word(8, 3), Vec::clear),
        changed(deal(today()), |moves| _ = moves.pop()),
        changed(deal(today()), |moves| moves[14] = 1), // the last trick has no choice
        changed(deal(today()), |moves| moves[0] = 4),  // a fifth seat
        changed(words::circle::scored(today(), 1, 0).unwrap(), |moves| moves[0] = u32::MAX),
    ] {
        let said = refusal(&link_of(vec![word(7, 3).entry, entry.clone()]));
        assert!(
            said.ends_with("of 8 March 2026 cannot have been played. It breaks the rules."),
            "{entry:?}: {said}"
        );
    }
    assert!(refusal(&link_of(vec![word(11, 1).entry])).contains("That day has not come"));
}

#[test]
fn yesterdays_winning_guesses_lose_today() {
    let browser = Browser::of("Ann");
    browser.paste(&link_of(vec![Entry { date: today(), ..word(7, 1).entry }]));
    assert_eq!(browser.week(WORD), ["Player #001 1 0/1 7.0 0 0"]);
}

#[test]
fn the_good_links_of_a_chat_count_beside_a_damaged_one() {
    let bob = Browser::of("Bob");
    let (one, two) = (bob.finish(&word(7, 4)), bob.finish(&word(8, 2)));
    let chat = format!("Bob: _{one}_\r\nBob: <a href=\"{two}\">{}…</a>", &two[..70]);
    assert!(
        Browser::of("Ann")
            .paste(&chat)
            .starts_with("Added 2 results from Bob. The link on line 2 could not be added.")
    );
}

#[test]
fn an_exported_chat_opens_in_any_encoding() {
    let chat = format!("Zoë: {}\r\n", Browser::of("Bob").finish(&word(8, 2)));
    let utf16 = format!("\u{FEFF}{chat}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, chat.chars().map(|c| c as u8).collect()] {
        let text = read_chat(&Content::File(bytes)).unwrap().found;
        assert_eq!(Browser::of("Ann").paste(&text), "Added 1 result from Bob.");
    }
    let archive = read_chat(&Content::File(b"PK\x03\x04\0\0".to_vec()));
    assert!(archive.unwrap_err().to_string().contains("unpack it first"));
}

#[test]
fn a_crowd_is_refused() {
    let crowd = Bundle((0..101).map(|id| (Person::new(PersonId(id)), Vec::new())).collect());
    assert!(refusal(&crowd.route()).contains("at most 100 people"));
}

#[test]
fn a_deal_comes_back_card_for_card() {
    for date in (1..=28).map(march) {
        assert_eq!(whist::circle::replay(date, &deal(date).entry.moves), Some(hand(date)));
        assert_eq!(whist::circle::scored(date.plus_days(1), &hand(date)), None);
    }
}

#[test]
fn the_longest_share_text_fits_300_characters() {
    let grid = format!(
        "Five Letters No. 1000 Français X/6, strict, with hints{}",
        "\n🟪🟠▫️🟪🟠".repeat(6)
    );
    for (name, keeps_grid) in [("Grandma Josephine", true), (&"😀".repeat(20), false)] {
        for result in [word_in(spanish(), today(), 7, true), deal(today())] {
            let text = share_text(&grid, &Browser::of(name).finish(&result));
            assert!(
                text.encode_utf16().count() <= 300 && text.contains('🟪') == keeps_grid,
                "{text}"
            );
        }
    }
}
