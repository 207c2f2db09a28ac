//! What earlier releases stored or linked must open for ever. Never edit these fixtures.

use veranda::games::{
    common::{link, storage::keys, stored},
    whist::{
        Deal, Level, Names, Occasion, Player, Seat, Session, Settings, SharedResult, Speed, Stats,
        lesson,
    },
};

use crate::common::{self, shelf};

fn fixture(name: &str) -> String {
    common::released::fixture("whist", name).trim().to_owned()
}

#[test]
fn version_1_opens() {
    let shelf = shelf::migrated(&["whist-session-1.json", "whist-stats-1.json"].map(fixture));
    let sessions = shelf::games::<Session>(&shelf);
    assert!(matches!(sessions[0].occasion(), Some(Occasion::Daily(_))));
    assert_eq!(sessions[0].play().table().cards().len(), 6);
    assert_eq!(sessions.iter().find_map(|it| it.game()).unwrap().hand_number(), 2);

    let settings: Settings = stored::read(&fixture("whist-settings-1.json")).unwrap();
    assert_eq!(settings.players.at(Seat::West), Player::Bot(Level::Expert));
    assert_eq!((settings.speed, settings.rules.target.points()), (Speed::Fast, 7));

    let stats = shelf.record::<Stats>();
    assert_eq!(stats.against(Level::Club).mean_tricks().unwrap(), "6.7");
    assert_eq!(stats.daily("2027-01-01".parse().unwrap()), Some(8));

    assert_eq!(link::unpack::<Deal>(&fixture("whist-deal-1.link")), Ok(lesson::deal()));
}

#[test]
fn names_and_a_shared_result_open() {
    let names: Names = stored::read(&fixture("whist-names-1.json")).unwrap();
    assert_eq!([Seat::South, Seat::East].map(|seat| names.at(seat)), ["Ann".parse().ok(), None]);
    let result: SharedResult = link::unpack(&fixture("whist-result-1.link")).unwrap();
    assert_eq!((result.player(), *result.hand.deal()), ("Ann".into(), lesson::deal()));
    assert_eq!(result.hand.table().cards()[3].to_string(), "3S");
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let good = fixture("whist-session-1.json");
    for (from, to) in [
        (r#""cards":["KS","2S""#, r#""cards":["KS","KH""#),
        (r#""turn_up":"9H""#, r#""turn_up":"KH""#),
        ("962.K86.A985.A73", "962.K86.A985.A7"),
        (r#""dealer":"South""#, r#""dealer":"Up""#),
    ] {
        assert!(good.contains(from), "{from}");
        let shelf = shelf::migrated(&[good.replace(from, to)]);
        assert_eq!(shelf.storage().keys(keys::SET_ASIDE).len(), 1, "{to}");
    }
}
