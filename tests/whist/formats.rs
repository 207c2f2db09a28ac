//! What earlier releases stored or linked must open for ever. Never edit these fixtures.

use veranda::games::{
    common::{link, stored},
    whist::{Deal, Level, Occasion, Player, Seat, Session, Settings, Speed, Stats, lesson},
};

use crate::common;

fn fixture(name: &str) -> String {
    common::released::fixture("whist", name).trim().to_owned()
}

#[test]
fn version_1_opens() {
    let session: Session = stored::read(&fixture("whist-session-1.json")).unwrap();
    assert!(matches!(session.occasion(), Some(Occasion::Daily(_))));
    assert_eq!(session.play().unwrap().table().cards().len(), 6);
    assert_eq!(session.game().unwrap().hand_number(), 2);
    assert_eq!(stored::read(&stored::write(&session)), Ok(session));

    let settings: Settings = stored::read(&fixture("whist-settings-1.json")).unwrap();
    assert_eq!(settings.players.at(Seat::West), Player::Bot(Level::Expert));
    assert_eq!((settings.speed, settings.rules.target.points()), (Speed::Fast, 7));

    let stats: Stats = stored::read(&fixture("whist-stats-1.json")).unwrap();
    assert_eq!(stats.against(Level::Club).mean_tricks().unwrap(), "6.7");
    assert_eq!(stats.daily("2027-01-01".parse().unwrap()), Some(8));

    assert_eq!(link::unpack::<Deal>(&fixture("whist-deal-1.link")), Ok(lesson::deal()));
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
        assert!(stored::read::<Session>(&good.replace(from, to)).is_err(), "{to}");
    }
}
