//! Reuse of offcuts, and "Improve layout".

use veranda::games::patio::{
    Design, Edge, Length, Pattern,
    engine::Search,
    protocol::{Aim, Improvement},
};

use crate::designs::*;

fn improve(design: &Design, aim: Aim) -> Improvement {
    Search::new(design, aim).expect("the design can be laid").run(drop)
}

#[test]
fn two_halves_share_a_stone_only_if_the_kerf_allows() {
    let mut design = rectangle("32 in", "28 in").paver("8", "8", "0").reusing();
    design.edges = vec![Edge::Open; 4];
    assert_eq!(design.plan().pavers.needed(), 12 + 4);
    design.kerf = Length::ZERO;
    assert_eq!(design.plan().pavers.needed(), 12 + 2);
}

#[test]
fn the_result_is_real_and_never_worse() {
    for design in [
        rectangle("3.5", "5.5").reusing(),
        ell("4", "5", "2", "2").paver("12", "6", "1/8").pattern(Pattern::Herringbone45),
        circle("3").paver("12", "6", "0").pattern(Pattern::Basketweave),
    ] {
        for aim in [Aim::Cost, Aim::Cuts, Aim::Slivers] {
            let Improvement { before, after, laying, .. } = improve(&design, aim);
            assert_eq!(before, design.plan().figures());
            assert_eq!(after, Design { laying, ..design.clone() }.plan().figures());
            assert_eq!(laying.pattern, design.laying.pattern);
            assert!(match aim {
                Aim::Cost => after.total <= before.total,
                Aim::Cuts => after.cuts <= before.cuts,
                Aim::Slivers => after.slivers <= before.slivers,
            });
        }
    }
}

#[test]
fn slivers_go_from_pavers_and_curbs_alike() {
    for design in [rectangle("2", "2"), rectangle("6", "8.1")] {
        let Improvement { before, after, .. } = improve(&design, Aim::Slivers);
        assert!(before.slivers > 0);
        assert_eq!(after.slivers, 0);
    }
}

#[test]
fn a_turn_that_needs_no_cut_is_found_and_then_kept() {
    let mut design = rectangle("36 in", "30 in").paver("12", "5", "0");
    design.edges = vec![Edge::Open; 4];
    design.laying.shift = at("1 in", "2 in");
    let first = improve(&design, Aim::Cuts);
    assert_eq!((first.after.cuts, first.laying.turned), (0, true));
    design.laying = first.laying;
    assert_eq!(improve(&design, Aim::Cuts).laying, first.laying);
}
