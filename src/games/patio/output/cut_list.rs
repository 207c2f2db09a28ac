//! The cut list: which bought stone yields which numbered pieces.

use super::canvas::{Canvas, Style, centroid};
use crate::games::patio::{
    Length, Scale,
    engine::{Batch, Bounds, Plan, Point, Stones, sides},
};

/// The long side of a stone's picture, in pixels.
const PICTURE: f64 = 72.0;
/// A piece with more sides than this follows a curve, and is better marked in place.
const MOST_SIDES_LISTED: usize = 7;

/// Keeps `2 3/8 in` on one line: split after the 2, it reads as two lengths.
pub const NO_BREAK: &str = "\u{A0}";

/// The pavers or the curbs of a plan. Cuts are numbered through both, pavers first.
#[derive(Clone, Copy)]
pub struct Stock<'a> {
    plan: &'a Plan,
    pub stones: &'a Stones,
    pub is_paver: bool,
}

/// A batch, and the numbers of its first and last stone.
pub struct SawJob<'a> {
    pub stock: Stock<'a>,
    pub first: usize,
    pub last: usize,
    batch: &'a Batch,
}

pub fn jobs(plan: &Plan) -> impl Iterator<Item = SawJob<'_>> {
    Stock::both(plan).into_iter().flat_map(|stock| {
        stock.stones.cutting.batches.iter().scan(0, move |last, batch| {
            *last += batch.stones;
            Some(SawJob { stock, first: *last + 1 - batch.stones, last: *last, batch })
        })
    })
}

impl<'a> Stock<'a> {
    pub fn both(plan: &'a Plan) -> [Self; 2] {
        [(&plan.pavers, true), (&plan.curbs, false)].map(|(stones, is_paver)| Self {
            plan,
            stones,
            is_paver,
        })
    }

    pub fn noun(self) -> &'static str {
        if self.is_paver { "Paver" } else { "Curb" }
    }

    pub fn whole_style(self) -> Style {
        if self.is_paver { Style::PAVER } else { Style::CURB }
    }

    pub fn cut_style(self) -> Style {
        if self.is_paver { Style::CUT_PAVER } else { Style::CUT_CURB }
    }

    pub fn number(self, cut: usize) -> usize {
        cut + 1 + if self.is_paver { 0 } else { self.plan.pavers.cutting.cuts.len() }
    }

    pub fn is_sliver(self, cut: usize) -> bool {
        self.stones.laid.is_sliver(&self.stones.cutting.cuts[cut].shape, self.plan.design.sliver)
    }

    /// A rectangle's two sides, or any other shape's sides in order.
    pub fn size(self, cut: usize) -> String {
        let shape = &self.stones.cutting.cuts[cut].shape;
        let show = |side: f64| {
            let text = Length::nearest(side).on_tape(self.plan.design.units, Scale::Stone);
            text.replace(' ', NO_BREAK)
        };
        let (outer, size) = (&shape[0], Bounds::of(&shape[0]).size());
        let boxed = format!("{} × {}", show(size.x), show(size.y));
        let square = |(from, to): (Point, Point)| ((to - from) * 1e-3).rounded().is_on_axis();
        let outline = if outer.len() == 4 && sides(outer).all(square) {
            boxed
        } else if outer.len() > MOST_SIDES_LISTED {
            format!("shaped, within {boxed}; mark it in place")
        } else {
            let mut lengths: Vec<f64> =
                sides(outer).map(|(from, to)| (to - from).length()).collect();
            let longest = (0..lengths.len()).max_by(|&a, &b| lengths[a].total_cmp(&lengths[b]));
            lengths.rotate_left(longest.unwrap_or(0));
            format!("sides {}", lengths.into_iter().map(show).collect::<Vec<_>>().join(", "))
        };
        if shape.len() > 1 { outline + ", with a hole" } else { outline }
    }
}

impl SawJob<'_> {
    /// Each cut that one stone yields, and how many times.
    pub fn pieces(&self) -> Vec<(usize, usize)> {
        let mut cuts: Vec<usize> = self.batch.yields.iter().map(|piece| piece.cut).collect();
        cuts.sort_unstable();
        cuts.chunk_by(|a, b| a == b).map(|alike| (alike[0], alike.len())).collect()
    }

    pub fn stones(&self) -> String {
        let (noun, first, last) = (self.stock.noun(), self.first, self.last);
        if first == last {
            format!("{noun} {first}")
        } else {
            format!("{noun}s {first} to {last}, each")
        }
    }

    /// A line for each of [`SawJob::pieces`].
    pub fn in_words(&self) -> Vec<String> {
        let stock = self.stock;
        let piece = |(cut, count)| {
            let times = if count > 1 { format!("{count} of ") } else { String::new() };
            let sliver = if stock.is_sliver(cut) { ", a sliver" } else { "" };
            format!("{times}No. {} ({}){sliver}", stock.number(cut), stock.size(cut))
        };
        self.pieces().into_iter().map(piece).collect()
    }

    /// One stone with its pieces, as an SVG element.
    pub fn picture(&self) -> String {
        let (stock, size) = (self.stock, self.stock.stones.laid.size);
        let (pixel, border) = (size.x.max(size.y) / PICTURE, Point::new(6.0, 6.0));
        let mut canvas = Canvas::new(size * (1.0 / pixel) + border * 2.0, -border * pixel, pixel);
        canvas.shapes(Style::WASTE, [Bounds::sized(size).contour()]);
        let mut numbers = Vec::new();
        for piece in &self.batch.yields {
            let shape = piece.frame.place_all(&stock.stones.cutting.cuts[piece.cut].shape);
            let sliver = stock.is_sliver(piece.cut);
            canvas.shapes(if sliver { Style::SLIVER } else { stock.cut_style() }, &shape);
            numbers.push((canvas.to_pixels(centroid(&shape)), stock.number(piece.cut), sliver));
        }
        for (at, number, sliver) in numbers {
            let style = if sliver { Style::SLIVER_NUMBER } else { Style::NUMBER };
            canvas.text(style, at, Point::RIGHT, &number.to_string());
        }
        canvas.finish()
    }
}
