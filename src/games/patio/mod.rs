//! The patio planner.
//!
//! A [`Design`] is what the user asks for. The [`engine`] lays it stone by stone into a plan, and
//! a [`Planner`] turns that plan into drawings, lists and files. The page links only the design,
//! the measures and the [`protocol`]; the rest runs in a worker.

mod camera;
mod design;
pub mod engine;
mod info;
mod measure;
mod migration;
mod output;
pub mod protocol;
mod saved;

pub use design::{
    CURB_PRESETS, Corner, Cutout, Design, Edge, Fall, Groundwork, Handle, Laying, Limit, Notch,
    PAVER_PRESETS, Pattern, Preset, Problem, Project, Shape, ShapeKind, Stone, VolumePrice,
    corner_name,
};
pub use info::INFO;
pub use measure::{
    Length, Money, Percent, Province, ReadError, Reading, Scale, Tax, Typing, Units, read_count,
};
pub use output::Planner;
pub use saved::{Action, SavedPatio};
