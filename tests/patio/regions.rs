//! Currencies, taxes, and the rest of the order.

use veranda::games::patio::{
    Design, Edge, Good, Jointing, MIX_PRESETS, Market, Money, PAVER_PRESETS, Pattern, Percent,
    Planner, Purpose, Sale, Tax, Units, Weight,
    protocol::{Reply, Report, Request, Task},
};

use crate::designs::*;

fn report(design: Design) -> Report {
    let (request, mut last) = (Request { title: String::new(), design, task: Task::Report }, None);
    Planner::default().answer(&request, &mut |reply| last = Some(reply));
    let Some(Reply::Report(report)) = last else { panic!("{last:?}") };
    *report
}

/// The quantity of each line from the gravel to the delivery.
fn order(design: Design) -> Vec<String> {
    let lines = report(design).shopping_list.into_iter().filter(|it| !it.unit.is_empty());
    let lines: Vec<_> =
        lines.map(|it| format!("{} {} {}", it.item, it.quantity, it.unit)).collect();
    lines[..lines.len() - 2].to_vec()
}

#[test]
fn prices_are_read_as_people_type_them() {
    for text in [
        "£12.50",
        "12,50 €",
        "12,5€",
        "€ 12,50",
        "A$12.50",
        "12.50 gbp",
        "EUR 12,50",
        "12,50\u{A0}€",
    ] {
        assert_eq!(Money::read(text), Ok(Money::from_cents(1_250)), "{text}");
    }
    for text in
        ["1.250,00 €", "1 250,00", "1\u{202F}250 €", "£1,250.00", "£1,250", "1250,-", "1.250,-"]
    {
        assert_eq!(Money::read(text), Ok(Money::from_cents(125_000)), "{text}");
    }
    for text in ["1.250", "3 90", "12 £ 50", "£", "£12€", "1.2,50"] {
        assert!(Money::read(text).is_err(), "{text}");
    }
    assert_eq!(Money::read(" "), Ok(Money::ZERO));
}

#[test]
fn slopes_and_weights_are_too() {
    for text in ["1 in 80", "1:80", "1in80", "1.25%"] {
        assert_eq!(
            Percent::read_slope(text).unwrap().as_ratio().as_deref(),
            Some("1 in 80"),
            "{text}"
        );
    }
    assert!(["1 in 0", "2 in 80", "1:"].iter().all(|text| Percent::read_slope(text).is_err()));
    let shown = |text, units| Weight::read(text, units, 1.0).map(|it| it.show(Units::Metric, 1.0));
    assert_eq!(shown("50", Units::Imperial), shown("50 lbs", Units::Metric));
    assert_eq!(shown("50", Units::Imperial).as_deref(), Ok("23 kg"));
    assert!(shown("0", Units::Metric).is_err() && shown("6000", Units::Metric).is_err());
}

#[test]
fn a_browsers_language_suggests_a_region_and_its_tax() {
    let suggested = |tag| {
        Tax::of_locale(tag)
            .map(|(market, tax)| format!("{} {}", market.name(), tax.in_words(market)))
    };
    for (tag, expected) in [
        ("en-GB", "United Kingdom VAT 20%"),
        ("en-AU", "Australia GST 10%"),
        ("en-IE", "Euro area VAT 23%"),
        ("de", "Euro area VAT 19%"),
        ("fr-CA", "Canada HST 13%"),
        ("zh-Hans-US", "United States Tax 0%"),
    ] {
        assert_eq!(suggested(tag).as_deref(), Some(expected));
    }
    assert!(["en", "es", "de-CH", "pt-BR", ""].into_iter().all(|tag| suggested(tag).is_none()));
}

#[test]
fn a_british_order() {
    // 18.9 m² of base: 2.2 m³ of sub-base, at 1,850 kg, is 4,070 kg. The bed and the joints take
    // 0.71 m³ of mortar, or 0.94 m³ dry: 1,255 kg of sand and 226 kg of cement.
    let expected = [
        "Sub-base 6 bulk bags",
        "Sharp sand 2 bulk bags",
        "Cement 10 bags",
        "Fabric 22 m²",
        "Delivery 1 order",
    ];
    assert_eq!(order(british()), expected);
    let report = report(british());
    let summary: Vec<_> =
        report.summary.iter().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(
        summary,
        ["Curbs 0", "Pavers 48", "Before tax £800.00", "VAT £160.00", "Total £960.00"]
    );
    assert_eq!(
        report.left_out.unwrap(),
        "Not in the total, for want of a price: sharp sand, cement, fabric and delivery."
    );
    assert!(report.shopping_list.last().unwrap().detail.starts_with("1 in 60 over 3.6 m, away"));
}

#[test]
fn open_edges_take_restraint_and_spikes() {
    let mut design = rectangle("10", "12").paver("8", "4", "1/8").edge(0, Edge::House);
    design.set_curbs(false);
    design.add_cutout(Purpose::FirePit);
    design.set_sale(Good::Gravel, Sale::Weight);
    design.supplies.jointing = Jointing::Bagged;
    assert_eq!(
        order(design),
        [
            "Gravel 2.87 tons",
            "Bedding sand 0.35 yd³",
            "Jointing compound 2 bags",
            "Edge restraint 4 strips",
            "Spikes 36 spikes",
            "Fabric 149 sq ft",
            "Delivery 1 order"
        ]
    );
}

#[test]
fn no_preset_and_no_region_invents_a_price() {
    let changes: [fn(&mut Design); 3] = [
        |design| design.use_paver(&PAVER_PRESETS[1]),
        |design| design.use_mix(&MIX_PRESETS[0]),
        |design| design.set_market(Market::Australia, Tax::NONE),
    ];
    for change in changes {
        let mut design = Design::default();
        change(&mut design);
        assert_eq!(design.plan().bill.pavers.cost, Money::ZERO);
        assert!(report(design).unpriced.unwrap().contains("no price for the pavers"));
    }
    assert!(report(Design::default().bordered(1, true)).unpriced.unwrap().contains("the border"));
    assert_eq!(report(Design::default()).unpriced, None);
}

#[test]
fn a_region_can_be_left_again() {
    for market in Market::ALL {
        let mut design = Design::default();
        design.set_market(market, Tax::usual_in(market));
        design.set_market(Market::Canada, Tax::usual_in(Market::Canada));
        assert_eq!(design, Design::default());
    }
}

#[test]
fn a_change_of_region_keeps_every_typed_price() {
    let mut design = Design::default();
    design.paver.price = Money::from_cents(500);
    design.set_price(Good::Gravel, Money::from_cents(4_000));
    let before = design.clone();
    for market in [Market::UnitedKingdom, Market::EuroArea, Market::Canada] {
        design.set_market(market, Tax::usual_in(market));
    }
    assert_eq!(design, before);
}

#[test]
fn a_fire_pit_near_the_house_gets_a_warning() {
    let warns = |down| {
        let mut design = rectangle("20", "12").edge(0, Edge::House);
        design.add_cutout(Purpose::FirePit);
        design.cutouts[0].at = at("6", down);
        report(design).warnings.iter().find(|it| it.contains("fire")).cloned()
    };
    assert!(warns("6").unwrap().starts_with("Fire pit is 4 ft 6 in from the house."));
    assert_eq!(warns("12"), None);
}

#[test]
fn a_metric_list_has_one_system_and_round_figures() {
    let mut design = Design::default();
    design.set_price(Good::Gravel, Money::from_cents(4_000));
    let total = design.plan().bill.total;
    let report = report(Design { units: Units::Metric, ..design });
    let text = format!("{:?} {:?}", report.shopping_list, report.notes);
    assert!(text.contains("about $52.32 per m³") && text.contains("Dig 185 mm deep"), "{text}");
    assert!([" in ", "yd³", " ft", " lb"].iter().all(|unit| !text.contains(unit)), "{text}");
    assert_eq!(report.figures.total, total);
}

#[test]
fn a_square_paver_in_herringbone_is_offered_a_brick_whose_total_waits_for_a_price() {
    let total = |design: &Design| report(design.clone()).summary.pop().unwrap().0;
    for (units, name) in
        [(Units::Imperial, "Brick, 8 × 4 in"), (Units::Metric, "Block, 200 × 100 mm")]
    {
        for pattern in [Pattern::Herringbone45, Pattern::Basketweave] {
            let mut design = Design { units, ..Design::default() };
            assert_eq!((design.brick_for_pattern(), &*total(&design)), (None, "Total"));
            design.laying.pattern = pattern;
            let brick = design.brick_for_pattern().unwrap();
            design.use_paver(brick);
            assert_eq!((brick.name, design.brick_for_pattern()), (name, None));
            assert_eq!(total(&design), "Total so far");
        }
    }
}
