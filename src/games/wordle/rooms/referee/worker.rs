//! The referee as a Web Worker. Its page is the switchboard between it and every member.

use serde::{Deserialize, Serialize};

use super::{LinkId, RoomReferee};
use crate::games::wordle::{
    Context, Library,
    protocol::{Envelope, Fault},
    rooms::{Code, Reply, Request, RoomView},
};

type Received = Envelope<Result<Request, Fault>>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ToWorker {
    /// Opens a room that was saved before a reload.
    Restore(Code, String),
    /// Drops the unfinished game of a room, whose other players were cut off by that reload.
    CallOff(Code),
    /// Asks for a [`FromWorker::Save`].
    Save(Code),
    /// A member's message, unread.
    Message(LinkId, String),
    Closed(LinkId),
    Tick,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    Save(String),
    Message(LinkId, String),
    Failed(Fault),
}

impl ToWorker {
    /// How to tell the sender that this could not be done.
    pub fn refused(&self, fault: Fault) -> FromWorker {
        match self {
            Self::Message(link, text) => message(*link, Received::decode(text).id, Err(fault)),
            _ => FromWorker::Failed(fault),
        }
    }
}

impl RoomReferee {
    /// All that follows from one message of the page. It fails for a damaged save, or for want of
    /// a word list: add that to the library and call it again.
    pub fn relay(
        &mut self,
        input: &ToWorker,
        library: &Library,
        context: Context,
    ) -> Result<Vec<FromWorker>, Fault> {
        let mut output = Vec::new();
        match input {
            ToWorker::Restore(code, save) => self.restore(*code, save, library, context.now)?,
            &ToWorker::CallOff(code) => self.call_off(code),
            &ToWorker::Save(code) => output.extend(self.save(code).map(FromWorker::Save)),
            &ToWorker::Closed(link) => self.disconnect(link, context.now),
            ToWorker::Tick => self.tick(context.now),
            &ToWorker::Message(link, ref text) => {
                let Envelope { id, body } = Received::decode(text);
                match body.and_then(|request| self.handle(link, &request, library, context)) {
                    Err(fault) if fault.missing.is_some() => return Err(fault),
                    answer => output.push(message(link, id, answer)),
                }
            }
        }
        let news = self.take_news().into_iter();
        output.extend(news.map(|link| message(link, None, self.view(link, context.now))));
        Ok(output)
    }
}

fn message(link: LinkId, id: Option<u32>, answer: Result<RoomView, Fault>) -> FromWorker {
    FromWorker::Message(link, Envelope { id, body: Reply::from(answer) }.encode())
}
