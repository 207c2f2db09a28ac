//! What earlier releases stored must open for ever. Never edit these fixtures.

use veranda::games::tricks::Judge;

use crate::common::{released::fixture, shelf};

#[test]
fn version_1_opens() {
    let shelf = shelf::migrated(&[fixture("tricks", "tricks-game-1.json")]);
    let judge = &shelf::games::<Judge>(&shelf)[0];
    assert_eq!((judge.tally(), judge.player()), ([0, 0, 0, 1], 2));
}
