//! Panning and zooming: between points of the plan and pixels of a drawing.

use serde::{Deserialize, Serialize};

use super::{Corner, Length};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the plan at the drawing's top left.
    pub origin: Corner,
    /// What one pixel spans.
    pub pixel: Length,
}

impl Camera {
    const CLOSEST: Length = Length::from_nanometres(200_000);
    const FARTHEST: Length = Length::feet(3);
    /// How far from the plan's origin the view may wander.
    const RANGE: i64 = Length::feet(5_000).nanometres();

    pub fn to_plan(self, (x, y): (i32, i32)) -> Corner {
        let span = |pixels| Length::from_nanometres(self.pixel.nanometres() * i64::from(pixels));
        Corner { x: self.origin.x + span(x), y: self.origin.y + span(y) }
    }

    pub fn to_pixels(self, point: Corner) -> (i32, i32) {
        let pixels = |span: Length| {
            (span.rounded_to(self.pixel).nanometres() / self.pixel.nanometres()) as i32
        };
        (pixels(point.x - self.origin.x), pixels(point.y - self.origin.y))
    }

    /// The plan follows a pointer that moved by these pixels.
    pub fn dragged(self, (x, y): (i32, i32)) -> Self {
        let Corner { x, y } = self.to_plan((-x, -y));
        let near =
            |at: Length| Length::from_nanometres(at.nanometres().clamp(-Self::RANGE, Self::RANGE));
        Self { origin: Corner { x: near(x), y: near(y) }, ..self }
    }

    /// Magnifies by `percent`, keeping what is at one pixel in its place.
    pub fn zoomed(self, percent: i32, about: (i32, i32)) -> Self {
        let pixel = self.pixel.nanometres() * 100 / i64::from(percent.max(1));
        let pixel = Length::from_nanometres(pixel).clamp(Self::CLOSEST, Self::FARTHEST);
        Self { origin: self.to_plan(about), pixel }.dragged(about)
    }
}
