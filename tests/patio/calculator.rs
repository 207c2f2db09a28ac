//! With the defaults untouched, the engine is the two-field calculator.

use proptest::prelude::*;
use veranda::games::patio::{Design, Length, Problem, engine::Plan};

use crate::{common::seeded, designs::*};

const CURB_LENGTH: u64 = 299_720_000;
const TWO_CURB_WIDTHS: u64 = 218_440_000;
const PAVER: u64 = 196_850_000;

/// Curbs and pavers, from a width and a length in nanometres.
fn formula(width: u64, length: u64) -> (u64, u64) {
    let (down, across) = (width - TWO_CURB_WIDTHS, length - TWO_CURB_WIDTHS);
    let curbs = 2 * length.div_ceil(CURB_LENGTH) + 2 * down.div_ceil(CURB_LENGTH);
    (curbs, across.div_ceil(PAVER) * down.div_ceil(PAVER))
}

fn counts(design: &Design) -> (u64, u64) {
    let bill = design.plan().bill;
    (bill.curbs.bought, bill.pavers.bought)
}

#[test]
fn worked_examples() {
    for (width, length, expected) in [
        ("3.5", "5.5", "18 40 $200.64 $26.08 $226.72"),
        ("10", "12", "46 270 $1167.08 $151.72 $1318.80"),
        ("2", "2", "10 4 $40.40 $5.25 $45.65"),
        ("4", "5.75", "20 48 $236.80 $30.78 $267.58"),
        ("5.75", "4", "22 48 $241.76 $31.43 $273.19"),
        ("4", "5.9", "20 54 $260.20 $33.83 $294.03"),
        ("4", "11.05", "32 96 $453.76 $58.99 $512.75"),
    ] {
        let bill = rectangle(width, length).plan().bill;
        let (curbs, pavers, tax) = (bill.curbs.bought, bill.pavers.bought, bill.taxes[0].2);
        assert_eq!(format!("{curbs} {pavers} {} {tax} {}", bill.subtotal, bill.total), expected);
    }
}

#[test]
fn the_last_decimal_decides() {
    assert_eq!(counts(&rectangle("4", "5.90001")), (22, 54));
    assert_eq!(counts(&rectangle("4", "5.900000000000000000000000001")), (22, 54));
    assert_eq!(counts(&rectangle("4", "5.899999999999999999999999999")), (20, 54));
    assert_eq!(counts(&rectangle("4", "11.0500000001")), (32, 102));
    assert_eq!(counts(&rectangle("2.00001", "2.00001")), (10, 4));
    for width in ["1.999999999999999999999", "0", "23 in"] {
        assert_eq!(Plan::new(&rectangle(width, "10")).err(), Some(Problem::TooSmall), "{width}");
    }
}

#[test]
fn the_largest_patio_is_laid() {
    assert_eq!(counts(&rectangle("300", "300")), (1222, 215_296));
}

/// Any side, but often within a nanometre of needing another paver or curb.
fn side() -> impl Strategy<Value = u64> {
    let near = |start, step| (3u64..40, 0u64..3).prop_map(move |(n, d)| start + n * step + d - 1);
    prop_oneof![
        609_600_000u64..12_000_000_000,
        near(TWO_CURB_WIDTHS, PAVER),
        near(TWO_CURB_WIDTHS, CURB_LENGTH),
        near(0, CURB_LENGTH),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn default_rectangles_equal_the_formula(width in side(), length in side()) {
        let [a, b] = [width, length].map(|side| Length::from_nanometres(side as i64));
        prop_assert_eq!(counts(&Design::rectangle(a, b)), formula(width, length));
    }
}
