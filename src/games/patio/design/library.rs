//! The projects that a browser keeps.

use serde::{Deserialize, Serialize};

use super::Project;
use crate::games::common::stored::Stored;

/// The projects saved in this browser, the latest first. No two share a title.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Library(Vec<Project>);

impl Stored for Library {
    const FORMAT: &'static str = "patio.library";
}

impl Library {
    pub fn projects(&self) -> &[Project] {
        &self.0
    }

    pub fn find(&self, title: &str) -> Option<&Project> {
        self.0.iter().find(|project| project.title() == title)
    }

    /// Replaces any project with the same title.
    pub fn save(&mut self, project: Project) {
        self.remove(project.title());
        self.0.insert(0, project);
    }

    /// Makes sure that work about to be replaced is saved, without overwriting anything: a taken
    /// title gets a number. Gives the title if it had to be saved.
    pub fn keep(&mut self, project: &Project) -> Option<String> {
        if *project == Project::default()
            || self.0.iter().any(|saved| saved.design == project.design)
        {
            return None;
        }
        let stem: String = project.title().chars().take(Project::LONGEST_NAME - 6).collect();
        let numbered = (2..=self.0.len() + 2).map(|number| format!("{stem} {number}"));
        let mut titles = std::iter::once(project.title().to_owned()).chain(numbered);
        let name = titles.find(|title| self.find(title).is_none())?;
        self.save(Project { name: name.clone(), design: project.design.clone() });
        Some(name)
    }

    pub fn remove(&mut self, title: &str) {
        self.0.retain(|project| project.title() != title);
    }
}
