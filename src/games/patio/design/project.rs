//! A named design, as it is saved, exported and shared.

use serde::{Deserialize, Serialize};

use super::{Design, Problem};
use crate::games::common::{
    stored::{self, Stored},
    text,
};

/// A design within its limits, and its name. This is the project file, the link and the autosave.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Project {
    pub name: String,
    pub design: Design,
}

#[derive(Deserialize)]
struct Unchecked {
    name: String,
    design: Design,
}

impl TryFrom<Unchecked> for Project {
    type Error = Problem;

    fn try_from(Unchecked { name, design }: Unchecked) -> Result<Self, Problem> {
        design.check_limits()?;
        let mut project = Self { name: String::new(), design };
        project.rename(&name);
        Ok(project)
    }
}

impl Stored for Project {
    const FORMAT: &'static str = "patio.project";
}

impl Project {
    /// In characters.
    pub(super) const LONGEST_NAME: usize = 80;
    /// In bytes: many times the largest real project.
    pub const LARGEST_FILE: usize = 1_000_000;

    /// Reads a project file, in any encoding that an editor may have saved it in.
    pub fn from_file(bytes: &[u8]) -> Result<Self, String> {
        let refusal = |why: &str| format!("This is not a patio project that can be opened. {why}");
        if bytes.len() > Self::LARGEST_FILE {
            return Err(refusal("It is over 1 MB."));
        }
        let text = text::decode(bytes).map_err(|_| refusal("It is not a text file."))?;
        stored::read(&text).map_err(|error| refusal(&error.to_string()))
    }

    pub fn rename(&mut self, name: &str) {
        self.name = name.chars().take(Self::LONGEST_NAME).collect();
    }

    /// The name, or a stand-in while there is none.
    pub fn title(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Patio")
    }

    /// The title, made safe for any file system, with an ending such as `.svg`.
    pub fn file_name(&self, ending: &str) -> String {
        text::file_stem(self.title(), "Patio") + ending
    }
}
