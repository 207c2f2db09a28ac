//! The scale plan.

use super::{
    canvas::{Canvas, Style, centroid},
    cut_list::Stock,
    dimensions,
};
use crate::games::patio::{
    Length,
    engine::{Bounds, Frame, Plan, Point, area},
    protocol::{Camera, Drawing, View},
};

/// The pixels round the patio that its dimensions need. The foot has the scale bar as well.
const MARGIN: f64 = 40.0;
const FOOT: f64 = 20.0;
/// With more whole pavers than this in view they are a few pixels each, and drawn as one area.
const MOST_ON_SCREEN: usize = 12_000;
const MOST_ON_PAPER: usize = 30_000;
/// The room on a Letter or A4 page, under the heading.
const PAPER: Point = Point::new(700.0, 640.0);

pub fn on_screen(plan: &Plan, view: View) -> Drawing {
    let size = Point::new(view.width.max(200).into(), view.height.max(200).into());
    let camera = view.camera.unwrap_or_else(|| fitted(plan, size));
    draw(plan, size, camera, MOST_ON_SCREEN)
}

pub fn on_paper(plan: &Plan) -> String {
    let size = Point::new(PAPER.x, snug_size(plan, fitted(plan, PAPER).pixel.float()).y);
    draw(plan, size, fitted(plan, size), MOST_ON_PAPER).svg
}

/// Every stone, large enough for its number. Gives the SVG element and its size.
pub fn in_full(plan: &Plan) -> (String, Point) {
    let legible = plan.pavers.laid.size.y / 24.0;
    let snug = snug_size(plan, legible.min(fitted(plan, Point::new(900.0, 900.0)).pixel.float()));
    let size = Point::new(snug.x.max(PAPER.x), snug.y);
    (draw(plan, size, fitted(plan, size), usize::MAX).svg, size)
}

fn extent(plan: &Plan) -> Bounds {
    let (low, high) = plan.design.shape.bounds();
    Bounds { low: low.into(), high: high.into() }
}

fn snug_size(plan: &Plan, pixel: f64) -> Point {
    (extent(plan).size() * (1.0 / pixel) + Point::new(2.0 * MARGIN, 2.0 * MARGIN + FOOT)).rounded()
}

fn fitted(plan: &Plan, size: Point) -> Camera {
    let (patio, room) = (extent(plan), size - Point::DOWN * FOOT);
    let scale = |patio: f64, room: f64| patio / (room - 2.0 * MARGIN).max(1.0);
    let pixel = scale(patio.size().x, room.x).max(scale(patio.size().y, room.y));
    Camera { origin: (patio.centre() - room * (pixel / 2.0)).into(), pixel: Length::nearest(pixel) }
}

fn draw(plan: &Plan, size: Point, camera: Camera, most_pavers: usize) -> Drawing {
    let (origin, pixel) = (Point::from(camera.origin), camera.pixel.float().max(1.0));
    let mut canvas = Canvas::new(size, origin, pixel);
    let window = Bounds { low: origin, high: origin + size * pixel };
    canvas.shapes(Style::JOINTS, &plan.region);

    let mut labels = Vec::new();
    let mut simplified = false;
    for stock in Stock::both(plan) {
        let laid = &stock.stones.laid;
        let near = window.grown(laid.size.length());
        let in_view = |stone: &&Frame| near.contains(stone.origin);
        if stock.is_paver && laid.whole.iter().filter(in_view).count() > most_pavers {
            simplified = true;
            canvas.shapes(Style::FIELD, &plan.field);
        } else {
            let Point { x, y } = laid.size;
            let corners = [Point::ZERO, Point::new(x, 0.0), laid.size, Point::new(0.0, y)];
            let whole = laid.whole.iter().filter(in_view);
            canvas.shapes(stock.whole_style(), whole.map(|stone| corners.map(|p| stone.place(p))));
        }
        let (mut sound, mut slivers) = (Vec::new(), Vec::new());
        for (piece, &cut) in laid.cut.iter().zip(&stock.stones.cutting.cut_of) {
            if in_view(&&piece.stone) {
                let sliver = stock.is_sliver(cut);
                let shapes = if sliver { &mut slivers } else { &mut sound };
                shapes.extend(piece.stone.place_all(&piece.shape));
                let at = canvas.to_pixels(piece.stone.place(centroid(&piece.shape)));
                let room = area(&piece.shape) / (pixel * pixel);
                labels.push(Label { at, room, number: stock.number(cut), sliver });
            }
        }
        canvas.shapes(stock.cut_style(), sound);
        canvas.shapes(Style::SLIVER, slivers);
    }
    canvas.shapes(Style::OUTLINE, &plan.region);
    dimensions::draw(&mut canvas, plan);
    number_cuts(&mut canvas, labels);
    Drawing { svg: canvas.finish(), camera, simplified }
}

struct Label {
    at: Point,
    /// The area of its piece, in pixels.
    room: f64,
    number: usize,
    sliver: bool,
}

/// Writes as many numbers as fit without touching. Each cut gets a turn before any gets two, and
/// a number is not repeated on pieces that it would hide.
fn number_cuts(canvas: &mut Canvas, mut labels: Vec<Label>) {
    const CELL: f64 = 3.0;
    const DIGIT: Point = Point::new(6.0, 9.0);
    labels.retain(|label| Bounds::sized(canvas.size).contains(label.at));
    labels.sort_by_key(|label| label.number);
    let mut turns: Vec<(usize, &Label)> = (labels.chunk_by(|a, b| a.number == b.number))
        .flat_map(|alike| alike.iter().enumerate())
        .collect();
    turns.sort_by_key(|&(turn, _)| turn);

    let mut taken = std::collections::BTreeSet::new();
    for (turn, label) in turns {
        let text = label.number.to_string();
        let half = Point::new(DIGIT.x * text.len() as f64 + 1.0, DIGIT.y) * 0.5;
        let (low, high) = ((label.at - half) * (1.0 / CELL), (label.at + half) * (1.0 / CELL));
        let cells = (low.x as i32..=high.x as i32)
            .flat_map(|x| (low.y as i32..=high.y as i32).map(move |y| (x, y)));
        let hides = turn > 1 && label.room < half.x * half.y * 5.0;
        if !hides && !cells.clone().any(|cell| taken.contains(&cell)) {
            taken.extend(cells);
            let style = if label.sliver { Style::SLIVER_NUMBER } else { Style::NUMBER };
            canvas.text(style, label.at, Point::RIGHT, &text);
        }
    }
}
