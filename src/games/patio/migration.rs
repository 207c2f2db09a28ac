//! What version 1 saved: the project on the drawing board, and a library of named ones.

use serde::{Deserialize, Serialize};

use super::{Project, SavedPatio};
use crate::games::common::{
    Format, Id,
    shelf::{Migration, Migrator},
    stored::Stored,
};

pub const MIGRATION: Migration =
    Migration { formats: &[Format::of::<Project>(), Format::of::<Library>()], run };

/// The latest first. No two share a title.
#[derive(Default, Serialize, Deserialize)]
struct Library(Vec<Project>);

impl Stored for Library {
    const FORMAT: &'static str = "patio.library";
}

fn run(old: &Migrator) {
    let (open, library) = (old.get::<Project>(), old.get::<Library>().unwrap_or_default());
    let (same, others): (Vec<_>, Vec<_>) =
        library.0.iter().rev().partition(|&project| open.as_deref() == Some(project));
    for &project in others.iter().chain(&same) {
        old.add(Id::of(project.title()), project.title(), SavedPatio::own(project.clone()));
    }
    if let Some(open) = open.filter(|open| same.is_empty() && **open != Project::default()) {
        old.add_only(SavedPatio::unsaved(Project::clone(&open)));
    }
}
