//! What is kept for the app as a whole.

use serde::{Deserialize, Serialize};

use crate::games::common::{Date, settings, stored::Stored};

settings!(Appearance, BackupReminder);

/// The boot script reads this too, so that the first paint has the right colours.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    pub theme: Theme,
    pub reduced_motion: bool,
}

impl Stored for Appearance {
    /// In a file of its own, which that script imports.
    const FORMAT: &'static str = include_str!("appearance-format.txt").trim_ascii();
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

/// What has been done to keep the saved data safe, so that nobody is pestered about it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BackupReminder {
    /// When the browser was last asked for persistent storage. `None` until something is played.
    pub asked: Option<Date>,
    pub backed_up: Option<Date>,
    /// When the user last turned a backup down.
    pub postponed: Option<Date>,
}

impl Stored for BackupReminder {
    const FORMAT: &'static str = "shell.keeping";
}

impl BackupReminder {
    /// Chrome and Safari answer silently and may change their minds; Firefox asks the user.
    const DAYS_BETWEEN_REQUESTS: i32 = 7;
    const DAYS_BETWEEN_BACKUPS: i32 = 14;

    pub fn should_ask(&self, today: Date) -> bool {
        is_past(self.asked, Self::DAYS_BETWEEN_REQUESTS, today)
    }

    pub fn backup_is_due(&self, today: Date) -> bool {
        let past = |date| is_past(date, Self::DAYS_BETWEEN_BACKUPS, today);
        self.asked.is_some() && past(self.backed_up) && past(self.postponed)
    }
}

/// A date in the future comes from a clock that was wrong, and holds nothing up.
fn is_past(date: Option<Date>, days: i32, today: Date) -> bool {
    date.is_none_or(|date| !(-1..days).contains(&today.days_since(date)))
}
