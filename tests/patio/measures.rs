use proptest::prelude::*;
use veranda::games::patio::{Length, Limit, Money, Percent, Scale, Units, read_count};

use crate::{common::seeded, designs::length};

#[test]
fn every_way_to_write_a_length() {
    let same = |expected: Length, texts: &[&str]| {
        for text in texts {
            assert_eq!(Length::read(text, Units::Imperial, Scale::Site), Ok(expected), "{text}");
        }
    };
    same(Length::inches(126), &["10.5", "10,5", " 10.50 ", "10 1/2", "10½", "21/2", "10.5 FT"]);
    same(
        Length::inches(126),
        &["10' 6\"", "10'6", "10'-6\"", "10’ 6”", "10‘6“", "10′ 6″", "10' 6''"],
    );
    same(Length::inches(126), &["126 in", "126\"", "10 ft. 6 in.", "10 feet, 6 inches", "10ft6in"]);
    same(Length::inches(126), &["3.2004 m", "320,04cm", "3200.4 mm", "3,200.4 mm", "3 m 200.4 mm"]);
    same(Length::mils(126_500), &["10' 6 1/2\"", "10’ 6½”", "10'6-1/2\"", "126\u{A0}1⁄2 in"]);
    same(Length::mils(120_500), &["10' 1/2\"", "10' .5\""]);
    same(Length::mils(1_500), &["0,125", ".125"]);
    same(Length::feet(10), &["10.", "10,", "010"]);
}

#[test]
fn a_bare_number_follows_the_units_and_the_field() {
    let read = |units, scale| Length::read("3", units, scale).unwrap();
    assert_eq!(read(Units::Imperial, Scale::Stone), Length::inches(3));
    assert_eq!(read(Units::Metric, Scale::Site), Length::millimetres(3000));
    assert_eq!(read(Units::Metric, Scale::Stone), Length::millimetres(3));
}

#[test]
fn only_a_position_may_be_negative() {
    assert_eq!(Limit::POSITION.read("-3' 6\"", Units::Imperial), Ok(Length::inches(-42)));
    assert!(Limit::POSITION.read("--3", Units::Imperial).is_err());
    assert!(Limit::JOINT.read("-1/8", Units::Imperial).is_err());
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |text| Limit::SIDE.read(text, Units::Imperial).unwrap_err().to_string();
    for text in [
        "",
        "ten",
        "NaN",
        "inf",
        "1e2",
        "10 6",
        "10-6",
        "10x12",
        "1.2.3",
        "1,2,3",
        "1/0",
        "6\" 10'",
        "10' 3 cm",
        "3 m 20",
        "10 3/2",
        "10.5 1/2",
        ".",
        "10' 6\" 2",
        "6ft.5.",
        "١٠",
    ] {
        assert_eq!(refusal(text), "Enter a length such as 10.5, 10' 6\" or 126 in.", "{text}");
    }
    assert_eq!(refusal("−4"), "This cannot be negative.");
    assert_eq!(refusal("3,500 mm"), "3,500 can be read in two ways. Write 3500 or 3.500.");
    assert_eq!(refusal("1.99"), "This must be at least 2 ft.");
    for text in ["300.0000000000000000000001", "92 m", &"9".repeat(500)] {
        assert_eq!(refusal(text), "This must be at most 300 ft.", "{text}");
    }
}

#[test]
fn lengths_are_shown_as_a_builder_writes_them() {
    for (text, imperial, metric) in [
        ("10' 6 1/2\"", "10 ft 6 1/2 in", "3.2131 m"),
        ("5.9", "5 ft 10.8 in", "1.79832 m"),
        ("3 m", "9 ft 10 1/8 in", "3 m"),
        ("11.999", "12 ft", "3.6573 m"),
        ("1/8 in", "1/8 in", "0.00318 m"),
    ] {
        assert_eq!(length(text).show(Units::Imperial, Scale::Site), imperial);
        assert_eq!(length(text).show(Units::Metric, Scale::Site), metric);
    }
    assert_eq!(length("0.4 in").on_tape(Units::Imperial, Scale::Stone), "3/8 in");
    assert_eq!(length("0.01 in").on_tape(Units::Metric, Scale::Stone), "under 1 mm");
}

#[test]
fn prices_rates_and_counts() {
    assert_eq!(Money::read("$ 3,9"), Ok(Money::from_cents(390)));
    assert_eq!(Money::read("1,200.50"), Ok(Money::from_cents(120_050)));
    assert_eq!(Money::read("3.999").unwrap_err().to_string(), "Use at most 2 decimal places.");
    assert!(Money::read("100000.01").is_err() && Money::read("-1").is_err());
    assert_eq!(Percent::read("9.975 %").unwrap().to_string(), "9.975%");
    assert!(Percent::read("100.001").is_err());
    assert_eq!(Percent::whole(13).of(Money::from_cents(50)), Money::from_cents(7));
    assert_eq!(read_count("12", 100), Ok(12));
    assert!(["0", "1.5", "101"].iter().all(|text| read_count(text, 100).is_err()));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_shown_reads_back(steps in 0i64..230_400, small: bool) {
        let scale = if small { Scale::Stone } else { Scale::Site };
        for (units, step) in [(Units::Imperial, 396_875), (Units::Metric, 10_000)] {
            let length = Length::from_nanometres(steps * step);
            prop_assert_eq!(Length::read(&length.show(units, scale), units, scale), Ok(length));
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "([0-9]{0,30}[ .,/'\"’½-]{0,2}(ft|m|in)?){0,4}") {
        if let Ok(length) = Length::read(&text, Units::Imperial, Scale::Site) {
            prop_assert!(length >= Length::ZERO);
        }
    }
}
