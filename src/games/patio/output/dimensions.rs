//! What the plan shows besides stones: lengths, the house, cut-outs, the start and the scale.

use super::canvas::{Canvas, Style};
use crate::games::patio::{
    Corner, Edge, Length, Scale, Shape, Units, corner_name,
    engine::{Bounds, Plan, Point, contour_area, sides},
};

/// In pixels: from an edge to its dimension line, and from that to the text.
const LINE_GAP: f64 = 16.0;
const TEXT_GAP: f64 = 11.0;
const WALL: f64 = 7.0;
/// The width of an average character of a dimension.
const CHARACTER: f64 = 6.5;

pub fn draw(canvas: &mut Canvas, plan: &Plan) {
    let design = &plan.design;
    if let Shape::Circle { diameter } = design.shape {
        let text = format!("Diameter {}", diameter.show(design.units, Scale::Site));
        dimension(canvas, (Point::ZERO, Point::RIGHT * diameter.float()), -Point::DOWN, &text);
    } else {
        edges(canvas, plan);
    }
    for (number, cutout) in (1..).zip(&design.cutouts) {
        let name = format!("Cut-out {number}");
        if cutout.across.float() / canvas.pixel > CHARACTER * name.len() as f64 {
            // A round one is measured from its centre, which stays clear for the handle.
            let drop = if cutout.down.is_none() { cutout.across.float() / 4.0 } else { 0.0 };
            let at = canvas.to_pixels(Point::from(cutout.centre()) + Point::DOWN * drop);
            canvas.text(Style::NOTE, at, Point::RIGHT, &name);
        }
    }
    if let Some(start) = starting_point(plan) {
        let (at, arm) = (canvas.to_pixels(start), 6.0);
        let cross = [Point::RIGHT, Point::DOWN].map(|axis| [at - axis * arm, at + axis * arm]);
        canvas.lines(Style::MARK, &cross);
    }
    scale_bar(canvas, design.units);
}

/// The top left corner of the whole paver nearest to the top left, when that is not simply the
/// corner of the paving.
pub fn starting_point(plan: &Plan) -> Option<Point> {
    let laid = &plan.pavers.laid;
    let home = Bounds::of(plan.field.iter().flatten()).low;
    let outline = Bounds::sized(laid.size).contour();
    let corners = laid.whole.iter().flat_map(|stone| outline.iter().map(|&p| stone.place(p)));
    let distance = |point: &Point| (*point - home).dot(*point - home);
    let nearest = corners.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (Corner::from(nearest) != Corner::from(home)).then_some(nearest)
}

fn edges(canvas: &mut Canvas, plan: &Plan) {
    let design = &plan.design;
    let corners: Vec<Point> = design.shape.corners().into_iter().map(Point::from).collect();
    let rectangle = matches!(design.shape, Shape::Rectangle { .. });
    let outwards =
        |(from, to): (Point, Point)| (to - from).unit().perp() * -contour_area(&corners).signum();
    let mut previous = outwards((corners[corners.len() - 1], corners[0]));
    for (index, (edge, &kind)) in sides(&corners).zip(&design.edges).enumerate() {
        let (out, length) = (outwards(edge), Length::nearest((edge.1 - edge.0).length()));
        let mut text = if (edge.1 - edge.0).is_on_axis() {
            length.show(design.units, Scale::Site)
        } else {
            length.on_tape(design.units, Scale::Site)
        };
        if kind == Edge::House {
            let wall = out * (WALL * canvas.pixel);
            canvas.shapes(Style::HOUSE, [[edge.0, edge.1, edge.1 + wall, edge.0 + wall]]);
            text = format!("House, {text}");
        }
        // A rectangle's bottom and right would only repeat its top and left.
        if !rectangle || index % 3 == 0 || kind == Edge::House {
            dimension(canvas, edge, out, &text);
        }
        if !rectangle {
            let at = canvas.to_pixels(edge.0) + (previous + out).unit() * (LINE_GAP * 2.2);
            canvas.text(Style::LETTER, at, Point::RIGHT, &corner_name(index));
        }
        previous = out;
    }
}

fn dimension(canvas: &mut Canvas, (from, to): (Point, Point), out: Point, text: &str) {
    let [from, to] = [from, to].map(|point| canvas.to_pixels(point) + out * LINE_GAP);
    let tick = |at: Point| [at - out * 4.0, at + out * 4.0];
    canvas.lines(Style::RULE, &[[from, to], tick(from), tick(to)]);
    // The text of a short edge may overhang, but not so far that it runs into its neighbours'.
    if (to - from).length() + 3.0 * LINE_GAP > CHARACTER * text.len() as f64 {
        canvas.text(Style::MEASURE, (from + to) * 0.5 + out * TEXT_GAP, to - from, text);
    }
}

fn scale_bar(canvas: &mut Canvas, units: Units) {
    let choices = match units {
        Units::Imperial => [1, 3, 6, 12, 24, 60, 120, 240, 600].map(Length::inches),
        Units::Metric => {
            [20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 20_000].map(Length::millimetres)
        }
    };
    let fitting = choices.into_iter().rfind(|length| length.float() / canvas.pixel <= 100.0);
    let Some(length) = fitting else { return };
    let from = Point::new(12.0, canvas.size.y - 12.0);
    let to = from + Point::RIGHT * (length.float() / canvas.pixel);
    let tick = |at: Point| [at - Point::DOWN * 4.0, at + Point::DOWN * 4.0];
    canvas.lines(Style::RULE, &[[from, to], tick(from), tick(to)]);
    let text = length.show(units, Scale::Site);
    let at = to + Point::RIGHT * (6.0 + CHARACTER / 2.4 * text.len() as f64);
    canvas.text(Style::NOTE, at, Point::RIGHT, &text);
}
