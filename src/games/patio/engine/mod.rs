//! Lays a design stone by stone, works out how to cut it, and searches for a better layout.
//!
//! Coordinates are nanometres in `f64`, which holds every whole one exactly. While all edges are
//! horizontal or vertical nothing is ever rounded, so counts are exact. Slanted edges are rounded
//! to the nanometre, and what that leaves behind is swept away as [`geometry::DUST`].

mod bill;
mod clip;
mod curbs;
mod cut;
mod cutting;
mod geometry;
mod ground;
mod improve;
mod lattice;
mod offcuts;
mod outline;
mod plan;
mod shifts;
mod stones;
mod tiling;

pub use bill::{Bill, Purchase};
pub use cut::{Batch, Cut, Placement};
pub use cutting::Cutting;
pub use geometry::{Bounds, Contour, Frame, Point, Region, area, contour_area, sides};
pub use ground::Ground;
pub use improve::Search;
pub use plan::Plan;
pub use stones::Stones;
pub use tiling::{Laid, Piece};
