//! What the page and the patio's worker say to each other. None of it is stored.

use serde::{Deserialize, Serialize};

use super::{Corner, Design, Laying, Length, Money, Project};

/// Each request carries the whole design, so a worker can be replaced at any time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub title: String,
    pub design: Design,
    pub task: Task,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Report,
    Draw(View),
    Export(Export),
    Improve(Aim),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Report(Box<Report>),
    Drawing(Drawing),
    File(Export, String),
    /// The percentage of a search that is done. Every other reply ends its request.
    Progress(u8),
    Improved(Improvement),
    Refused(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Svg,
    ShoppingCsv,
    CutsCsv,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Cost,
    Cuts,
    Slivers,
}

/// What layouts are compared by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub total: Money,
    /// Bought stones used up, before spares and packs.
    pub pavers: usize,
    pub curbs: usize,
    /// Pieces that have to be cut.
    pub cuts: usize,
    pub slivers: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Improvement {
    pub aim: Aim,
    pub before: Figures,
    pub after: Figures,
    pub laying: Laying,
}

/// A plan in words, ready to show.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub figures: Figures,
    /// Curbs, pavers, subtotal, each tax and the total, as label and value.
    pub summary: Vec<(String, String)>,
    /// One sentence that says what the plan shows.
    pub description: String,
    pub warnings: Vec<String>,
    pub markup: Markup,
}

/// Parts of a page, as HTML. They hold none of the user's text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Markup {
    /// The whole plan, sized for paper.
    pub plan: String,
    /// How to set the patio out, and what was assumed.
    pub notes: String,
    pub shopping_list: String,
    pub cut_list: String,
}

/// The part of the plan to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// In pixels.
    pub width: i32,
    pub height: i32,
    /// `None` fits the whole patio in.
    pub camera: Option<Camera>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the plan at the drawing's top left.
    pub origin: Corner,
    /// What one pixel spans.
    pub pixel: Length,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// An SVG element. It holds none of the user's text.
    pub svg: String,
    pub camera: Camera,
    /// Whole pavers were too small to draw one by one.
    pub simplified: bool,
}

impl Request {
    pub fn new(project: &Project, task: Task) -> Self {
        Self { title: project.title().to_owned(), design: project.design.clone(), task }
    }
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
