//! What must hold for every shape and pattern. The checks use the polygon library directly, and
//! none of the engine's own clipping.

use i_overlay::{
    core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule},
    i_float::int::point::IntPoint,
};
use proptest::{prelude::*, sample::select};
use veranda::games::patio::{
    Corner, Cutout, Design, Edge, Laying, Length, Notch, Pattern, Problem, Shape,
    engine::{Bounds, Contour, Frame, Plan, Point, Region, Stones, area, sides},
};

use crate::{common::seeded, designs::*};

const MM: f64 = 1e6;
/// Areas may differ by a strip this wide round the patio: a hundredth of a millimetre.
const HAIR: f64 = 0.01 * MM;
const EDGES: &[Edge] = &[Edge::Curb, Edge::Curb, Edge::Open, Edge::House];

fn inches(range: std::ops::Range<i64>) -> impl Strategy<Value = Length> {
    // Whole inches make edges and joints coincide, which is where clipping goes wrong.
    let fine = (range.start * 1000..range.end * 1000).prop_map(Length::mils);
    prop_oneof![range.prop_map(Length::inches), fine]
}

fn point(range: std::ops::Range<i64>) -> impl Strategy<Value = Corner> {
    (inches(range.clone()), inches(range)).prop_map(|(x, y)| Corner { x, y })
}

fn shape() -> impl Strategy<Value = Shape> {
    let ell =
        (point(60..110), point(6..50), any::<(bool, bool)>()).prop_map(|(size, cut, side)| {
            let notch = Notch { across: cut.x, down: cut.y, left: side.0, top: side.1 };
            Shape::L { width: size.y, length: size.x, notch }
        });
    // Sorting by angle about a point gives stars with sharp tips and narrow notches.
    let star =
        (prop::collection::vec(point(0..120), 3..10), any::<bool>()).prop_map(|(mut c, back)| {
            let angle =
                |corner: &Corner| (corner.y.float() - 1.5e9).atan2(corner.x.float() - 1.5e9);
            c.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
            if back {
                c.reverse();
            }
            Shape::Polygon(c)
        });
    prop_oneof![
        1 => point(24..110).prop_map(|size| Shape::Rectangle { width: size.y, length: size.x }),
        1 => ell,
        1 => inches(24..110).prop_map(|diameter| Shape::Circle { diameter }),
        2 => star,
    ]
}

fn cutout() -> impl Strategy<Value = Cutout> {
    (point(10..60), point(1..24), any::<(bool, bool)>()).prop_map(|(at, size, (round, curb))| {
        Cutout { at, across: size.x, down: (!round).then_some(size.y), curb }
    })
}

prop_compose! {
    fn design()(
        shape in shape(),
        edges in prop::collection::vec(select(EDGES), 10),
        cutouts in prop::collection::vec(cutout(), 0..3),
        pattern in select(&Pattern::ALL),
        (short, long) in (inches(4..9), inches(14..20)),
        joint in select(&[0, 0, 125, 375]),
        kerf in select(&[0, 125, 250]),
        shift in prop_oneof![Just(Corner::default()), point(0..30)],
        (turned, balance_curbs, reuse_offcuts) in any::<(bool, bool, bool)>(),
    ) -> Design {
        let joint = Length::mils(joint);
        let mut design = Design {
            edges: edges[..shape.edge_count()].to_vec(),
            laying: Laying { pattern, turned, shift, balance_curbs },
            kerf: Length::mils(kerf),
            shape, cutouts, joint, reuse_offcuts, ..Design::default()
        };
        design.paver.width = short;
        design.paver.length =
            if pattern == Pattern::Basketweave { short + short + joint } else { long };
        design
    }
}

fn combine(a: &[Contour], b: &[Contour], rule: OverlayRule) -> Region {
    let integer = |p: &Point| IntPoint::<i64>::new(p.x.round() as i64, p.y.round() as i64);
    let [a, b]: [Vec<Vec<_>>; 2] =
        [a, b].map(|region| region.iter().map(|c| c.iter().map(integer).collect()).collect());
    let shapes = Overlay::from_subj_and_clip(&a, &b).overlay(rule, FillRule::NonZero);
    let float = |p: &IntPoint<i64>| Point::new(p.x as f64, p.y as f64);
    shapes.iter().flatten().map(|contour| contour.iter().map(float).collect()).collect()
}

fn pieces(plan: &Plan) -> Region {
    let mut all = Region::new();
    for Stones { laid, .. } in [&plan.pavers, &plan.curbs] {
        let stone = [Bounds::sized(laid.size).contour()];
        all.extend(laid.whole.iter().flat_map(|frame| frame.place_all(&stone)));
        all.extend(laid.cut.iter().flat_map(|piece| piece.stone.place_all(&piece.shape)));
    }
    all
}

fn perimeter(region: &[Contour]) -> f64 {
    region.iter().flat_map(|contour| sides(contour)).map(|(a, b)| (b - a).length()).sum()
}

fn ring(centre: Point, radius: f64) -> Contour {
    let turn = |step| (f64::from(step) * std::f64::consts::TAU / 720.0).sin_cos();
    (0..720).map(turn).map(|(sin, cos)| centre + Point::new(cos, sin) * radius).collect()
}

/// The outline less the cut-outs, from the design alone and with true circles.
fn allowed(design: &Design) -> Region {
    let outline = match design.shape {
        Shape::Circle { diameter } => {
            let radius = diameter.float() / 2.0;
            ring(Point::new(radius, radius), radius * 1.000_01)
        }
        _ => design.shape.corners().into_iter().map(Point::from).collect(),
    };
    let hole = |cutout: &Cutout| match (Point::from(cutout.at), cutout.down) {
        (at, None) => ring(at, cutout.across.float() / 2.0),
        (low, Some(down)) => {
            Bounds { low, high: low + Point::new(cutout.across.float(), down.float()) }.contour()
        }
    };
    combine(
        &[outline],
        &design.cutouts.iter().map(hole).collect::<Region>(),
        OverlayRule::Difference,
    )
}

fn distance(point: Point, region: &[Contour]) -> f64 {
    let to_side = |(a, b): (Point, Point)| {
        let along = ((point - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0);
        (point - (a + (b - a) * along)).length()
    };
    region.iter().flat_map(|contour| sides(contour)).map(to_side).fold(f64::INFINITY, f64::min)
}

fn check_layout(plan: &Plan) {
    let (pieces, allowed) = (pieces(plan), allowed(&plan.design));
    let tolerance = perimeter(&allowed) * HAIR;
    let covered = area(&combine(&pieces, &[], OverlayRule::Subject));
    assert!(area(&pieces) - covered < tolerance, "pieces overlap");
    let outside = area(&combine(&pieces, &allowed, OverlayRule::Difference));
    assert!(outside < tolerance, "pieces leave the outline");

    let curved = matches!(plan.design.shape, Shape::Circle { .. })
        || plan.design.cutouts.iter().any(|cutout| cutout.down.is_none());
    // A chord of the longest curb, on the smallest circle, strays under 25 mm from it.
    let lost_to_chords = if curved { perimeter(&allowed) * 25.0 * MM } else { tolerance };
    assert!((area(&allowed) - area(&plan.region)).abs() < lost_to_chords, "the outline changed");

    // Whatever the pieces leave bare must be joint: no point of it is far from a stone or an edge.
    let joint = plan.design.joint.float();
    let bare = combine(&plan.region, &pieces, OverlayRule::Difference);
    assert!(
        area(&bare) <= perimeter(&pieces) * joint + tolerance,
        "more is bare than joints explain"
    );
    let centre = |contour: &Contour| Bounds::of(contour).centre();
    if joint > 0.0 {
        let probe = Point::new(joint, joint) * 1.5;
        let bounds = Bounds::of(plan.region.iter().flatten());
        let grid = (0..400).map(|n| Point::new(f64::from(n % 20) + 0.5, f64::from(n / 20) + 0.5));
        let grid = grid
            .map(|p| bounds.low + Point::new(p.x * bounds.size().x, p.y * bounds.size().y) * 0.05);
        for point in grid.chain(bare.iter().map(centre)).filter(|&p| distance(p, &bare) > probe.x) {
            let crossings = bare.iter().flat_map(|contour| sides(contour)).filter(|(a, b)| {
                (a.y > point.y) != (b.y > point.y)
                    && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
            });
            assert!(crossings.count() % 2 == 0, "a gap at {point:?} is wider than a joint");
        }
    }
}

fn check_cutting(Stones { laid, cutting }: &Stones, kerf: f64) {
    let mut made = vec![0; cutting.cuts.len()];
    for batch in &cutting.batches {
        let mut placed = Vec::<Region>::new();
        for piece in &batch.yields {
            made[piece.cut] += batch.stones;
            let shape = piece.frame.place_all(&cutting.cuts[piece.cut].shape);
            let stone = Bounds::sized(laid.size).grown(HAIR);
            assert!(
                shape[0].iter().all(|&point| stone.contains(point)),
                "a piece leaves its stone"
            );
            for other in &placed {
                let shared = area(&combine(&shape, other, OverlayRule::Intersect));
                assert!(shared < perimeter(&shape) * HAIR, "two pieces share part of a stone");
                for (a, b) in [(&shape, other), (other, &shape)] {
                    assert!(
                        a[0].iter().all(|&p| distance(p, b) > kerf - HAIR),
                        "no room for the saw"
                    );
                }
            }
            placed.push(shape);
        }
    }
    for (index, made) in made.into_iter().enumerate() {
        assert_eq!(made, cutting.cut_of.iter().filter(|&&cut| cut == index).count());
    }
    // The piece on the plan is the listed cut, turned but never turned over.
    for (piece, &cut) in laid.cut.iter().zip(&cutting.cut_of) {
        let listed = &cutting.cuts[cut].shape[0];
        let matches = |axis: Point| {
            let turned = Frame::turn(axis).place_all(&piece.shape).swap_remove(0);
            let offset = Bounds::of(listed).low - Bounds::of(&turned).low;
            turned.iter().all(|&p| listed.iter().any(|&q| (p + offset - q).length() < HAIR))
        };
        assert!([Point::RIGHT, Point::DOWN, -Point::RIGHT, -Point::DOWN].into_iter().any(matches));
    }
}

fn check(plan: &Plan) {
    check_layout(plan);
    for stones in [&plan.pavers, &plan.curbs] {
        check_cutting(stones, plan.design.kerf.float());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(300) })]

    #[test]
    fn every_plan_can_be_built(design in design()) {
        match Plan::new(&design) {
            Ok(plan) => check(&plan),
            Err(
                Problem::CutoutOutside(_) | Problem::SelfCrossing(..) | Problem::RepeatedCorner(..)
                | Problem::TooSmall | Problem::NoRoom,
            ) => prop_assume!(false),
            Err(other) => panic!("{other}"),
        }
    }
}

#[test]
fn awkward_plans_can_be_built() {
    for design in [
        rectangle("4", "4").step("20 in", "20 in", "1 in", "1 in"),
        rectangle("4", "6").step("3", "0", "2 in", "4"),
        ell("8", "8", "7' 9\"", "4"),
        polygon("0,0 5,0 10,0 10,6 0,6").edge(0, Edge::House),
        polygon("0,0 12,0 0,2"),
        polygon("0,0 4,0 4.1,5 4.2,0 8,0 8,6 0,6"),
        polygon("3,0 6,3 3,6 0,3"),
        circle("2"),
    ] {
        for pattern in Pattern::ALL {
            check(&design.clone().paver("8", "4", "0").pattern(pattern).reusing().plan());
        }
    }
}
