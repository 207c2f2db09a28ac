//! What earlier releases stored must open for ever. Never edit these fixtures.

use veranda::games::{common::stored, tricks::Judge};

use crate::common::released::fixture;

#[test]
fn version_1_opens() {
    let judge: Judge = stored::read(&fixture("tricks", "tricks-game-1.json")).unwrap();
    assert_eq!((judge.tally(), judge.player()), ([0, 0, 0, 1], 2));
}
