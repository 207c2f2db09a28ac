//! Notices that account for everything left out, and stay short enough to read.

use crate::games::{
    common::text::{count, excerpt, grouped},
    words::MAX_LISTED,
};

/// `reason (2): one, two.` It names as many as a puzzle can list, and counts the rest.
pub(in crate::games::words) fn naming(reason: &str, entries: &[String]) -> Option<String> {
    let names: Vec<String> = entries.iter().take(MAX_LISTED).map(|entry| excerpt(entry)).collect();
    let rest = match entries.len() - names.len() {
        0 => String::new(),
        more => format!(" and {} more", grouped(more as u64)),
    };
    let all = grouped(entries.len() as u64);
    (!names.is_empty()).then(|| format!("{reason} ({all}): {}{rest}.", names.join(", ")))
}

/// A `notice` for each of the first few `lines`, and one for all the others.
pub(super) fn skipping<T>(lines: &[T], notice: impl Fn(&T) -> String) -> Vec<String> {
    const NAMED: usize = 3;
    let mut notices: Vec<String> = lines.iter().take(NAMED).map(notice).collect();
    if let Some(others @ 1..) = lines.len().checked_sub(NAMED) {
        notices.push(format!("Also skipped: {} of text.", count(others, "more line")));
    }
    notices
}
