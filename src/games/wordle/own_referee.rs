//! The referee in a page's own worker, for solo games and for a room.

use super::{
    Library, Referee,
    protocol::{Envelope, Fault, Reply, Request},
    rooms::RoomReferee,
};
use crate::games::{
    common::{from_json, stored},
    room::{Context, RoomLimits, ToWorker},
};

pub struct OwnReferee {
    solo: Referee,
    rooms: RoomReferee,
}

impl Default for OwnReferee {
    fn default() -> Self {
        Self { solo: Referee::personal(), rooms: RoomReferee::new(RoomLimits::PERSONAL) }
    }
}

impl OwnReferee {
    /// The replies to a message of the page: a [`ToWorker`], or else a request of a solo game. It
    /// fails as [`RoomReferee::relay`] does.
    pub fn answer(
        &mut self,
        text: &str,
        library: &Library,
        context: Context,
    ) -> Result<Vec<String>, Fault> {
        if let Ok(input) = from_json::<ToWorker>(text) {
            return Ok(self
                .rooms
                .relay(&input, library, context)?
                .iter()
                .map(stored::json)
                .collect());
        }
        let Envelope { id, body } = Envelope::decode(text);
        let body = self.solo.handle(&body?, library, context)?;
        Ok(vec![Envelope { id, body }.encode()])
    }

    /// The reply to a message for which [`Self::answer`] has failed.
    pub fn refusal(text: &str, fault: Fault) -> String {
        if let Ok(input) = from_json::<ToWorker>(text) {
            return stored::json(&RoomReferee::refusal(&input, fault));
        }
        let id = Envelope::<Result<Request, Fault>>::decode(text).id;
        Envelope { id, body: Reply::Error(fault) }.encode()
    }
}
