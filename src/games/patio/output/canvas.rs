//! Writes SVG in pixels. Every shape has its colours for paper and files as attributes, and a
//! class through which the page restyles it.

use std::fmt::Write;

use crate::games::{
    common::escape,
    patio::engine::{Contour, Point, contour_area, sides},
};

/// A class and the attributes that go with it.
#[derive(Clone, Copy)]
pub struct Style(&'static str, &'static str);

impl Style {
    pub const JOINTS: Self = Self("joints", r##"fill="#b9ad98""##);
    pub const FIELD: Self = Self("paver", r##"fill="#e9e0cf""##);
    pub const PAVER: Self = Self("paver", r##"fill="#e9e0cf" stroke="#8d8270" stroke-width=".6""##);
    pub const CURB: Self = Self("curb", r##"fill="#b4b9bb" stroke="#565c60" stroke-width=".6""##);
    pub const CUT_PAVER: Self =
        Self("paver cut", r##"fill="#f0bd78" stroke="#8a6230" stroke-width=".6""##);
    pub const CUT_CURB: Self =
        Self("curb cut", r##"fill="#cfa36c" stroke="#565c60" stroke-width=".6""##);
    pub const SLIVER: Self =
        Self("sliver", r##"fill="#e5806e" stroke="#a3281a" stroke-linejoin="round""##);
    pub const WASTE: Self =
        Self("waste", r##"fill="none" stroke="#8d8270" stroke-dasharray="3 2""##);
    pub const OUTLINE: Self = Self("outline", r##"fill="none" stroke="#2b2823""##);
    pub const HOUSE: Self = Self("house", r##"fill="#5b5750""##);
    pub const RULE: Self = Self("rule", r##"fill="none" stroke="#5b5750""##);
    pub const MARK: Self = Self("mark", r##"fill="none" stroke="#14594a" stroke-width="2""##);
    pub const MEASURE: Self = Self("measure", r##"fill="#2b2823" font-size="13""##);
    pub const NOTE: Self = Self("measure", r##"fill="#2b2823" font-size="11""##);
    pub const LETTER: Self = Self("letter", r##"fill="#2b2823" font-size="11""##);
    pub const NUMBER: Self = Self("number", r##"fill="#2b2823" font-size="10""##);
    pub const SLIVER_NUMBER: Self = Self(
        "number thin",
        concat!(
            r##"fill="#8c1c10" font-size="10" font-weight="bold" text-decoration="underline" "##,
            r##"stroke="#fff" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke""##,
        ),
    );
}

pub struct Canvas {
    svg: String,
    /// The point at the top left, and the distance that a pixel spans, in the caller's units.
    origin: Point,
    pub pixel: f64,
    pub size: Point,
}

impl Canvas {
    pub fn new(size: Point, origin: Point, pixel: f64) -> Self {
        let Point { x, y } = size.rounded();
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {x} {y}\" width=\"{x}\" \
             height=\"{y}\" font-family=\"system-ui, sans-serif\" text-anchor=\"middle\" \
             fill-rule=\"evenodd\">"
        );
        Self { svg, origin, pixel, size }
    }

    pub fn to_pixels(&self, point: Point) -> Point {
        (point - self.origin) * (1.0 / self.pixel)
    }

    /// Draws contours, given in the caller's units, as one path.
    pub fn shapes<C: AsRef<[Point]>>(
        &mut self,
        style: Style,
        contours: impl IntoIterator<Item = C>,
    ) {
        let mut path = String::new();
        for contour in contours {
            trace(&mut path, contour.as_ref().iter().map(|&point| self.to_pixels(point)));
            path.push('Z');
        }
        self.path(style, &path);
    }

    /// Draws straight lines, given in pixels.
    pub fn lines(&mut self, style: Style, lines: &[[Point; 2]]) {
        let mut path = String::new();
        lines.iter().for_each(|line| trace(&mut path, line.iter().copied()));
        self.path(style, &path);
    }

    /// Centres text on a pixel, reading along `direction` but never upside down.
    pub fn text(&mut self, Style(class, paint): Style, at: Point, direction: Point, text: &str) {
        let (x, y) = (Hundredths::of(at.x), Hundredths::of(at.y));
        let degrees = (direction.y.atan2(direction.x).to_degrees().round() as i32 + 270) % 180 - 90;
        let turn = match degrees {
            0 => String::new(),
            _ => format!(r#" transform="rotate({degrees} {x} {y})""#),
        };
        let text = escape::xml(text);
        self.svg += &format!(
            r#"<text class="{class}" x="{x}" y="{y}" dy=".35em" {paint}{turn}>{text}</text>"#
        );
    }

    pub fn finish(self) -> String {
        self.svg + "</svg>"
    }

    fn path(&mut self, Style(class, paint): Style, path: &str) {
        if !path.is_empty() {
            self.svg += &format!(r#"<path class="{class}" {paint} d="{path}"/>"#);
        }
    }
}

fn trace(path: &mut String, points: impl Iterator<Item = Point>) {
    for (index, Point { x, y }) in points.enumerate() {
        let command = if index == 0 { 'M' } else { ' ' };
        // Writing to a string cannot fail.
        let _ = write!(path, "{command}{} {}", Hundredths::of(x), Hundredths::of(y));
    }
}

/// A coordinate to two decimals. Integers print several times faster than floats.
struct Hundredths(i64);

impl Hundredths {
    fn of(value: f64) -> Self {
        Self((value * 100.0).round() as i64)
    }
}

impl std::fmt::Display for Hundredths {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:02}", self.0.abs() / 100, self.0.abs() % 100)
    }
}

/// The centre of a piece's outer contour, which is where its number goes.
pub fn centroid(shape: &[Contour]) -> Point {
    let (outer, first) = (&shape[0], shape[0][0]);
    let moment = sides(outer).fold(Point::ZERO, |sum, (from, to)| {
        let (from, to) = (from - first, to - first);
        sum + (from + to) * from.cross(to)
    });
    first + moment * (1.0 / (6.0 * contour_area(outer)))
}
