//! The link to a friend's browser, from an invitation until it closes.

use std::rc::Rc;

use veranda::{browser::peer::Peer, games::wordle::rooms::LinkId};

use super::Stage;

/// An invitation, and the link that it becomes.
pub(super) struct Guest {
    pub(super) link: LinkId,
    pub(super) number: u16,
    pub(super) peer: Option<Rc<Peer>>,
    pub(super) stage: Stage,
    /// Since the stage began, or the guest last spoke.
    pub(super) seconds: u32,
    pub(super) messages_this_second: u32,
}

impl Guest {
    pub(super) fn enter(&mut self, stage: Stage) {
        if matches!(stage, Stage::Failed(_)) {
            self.peer = None;
        }
        (self.stage, self.seconds) = (stage, 0);
    }
}
