//! What the coach tells the page while it works.

use super::Update;
use crate::games::common::job::percent;

/// Sends findings, and progress that only ever rises.
pub(super) struct Reporter<'a> {
    send: &'a mut dyn FnMut(Update),
    /// The percentages that the current stage runs between.
    span: (u8, u8),
    percent: u8,
}

impl<'a> Reporter<'a> {
    pub fn new(send: &'a mut dyn FnMut(Update)) -> Self {
        Self { send, span: (0, 100), percent: 0 }
    }

    pub fn send(&mut self, update: Update) {
        (self.send)(update);
    }

    /// Begins a stage that is `share` of the `whole` work, of which `before` is done.
    pub fn stage(&mut self, before: usize, share: usize, whole: usize) {
        self.span = (percent(before, whole), percent(before + share, whole));
        self.progress(0, 1);
    }

    /// Reports on the current stage.
    pub fn progress(&mut self, done: usize, work: usize) {
        let (from, to) = self.span;
        let percent = from + (u16::from(to - from) * u16::from(percent(done, work)) / 100) as u8;
        if percent > self.percent {
            self.percent = percent;
            self.send(Update::Progress(percent));
        }
    }
}
