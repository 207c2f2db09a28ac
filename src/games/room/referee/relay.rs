//! The referee as a Web Worker. Its page is the switchboard between it and every member.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Context, LinkId, RoomReferee, Table, table::ViewOf};
use crate::games::room::{Code, Envelope, Fault, Reply, RoomView, TableView};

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

impl<T: Table> RoomReferee<T> {
    /// How to tell the sender that `input` could not be done.
    pub fn refusal(input: &ToWorker, fault: Fault) -> FromWorker {
        let ToWorker::Message(link, text) = input else { return FromWorker::Failed(fault) };
        let id = Envelope::<Result<IgnoredAny, Fault>>::decode(text).id;
        message::<ViewOf<T>>(*link, id, Err(fault))
    }

    /// All that follows from one message of the page. It fails for a damaged save, or for want of
    /// a file: add that to the library and call it again.
    pub fn relay(
        &mut self,
        input: &ToWorker,
        library: &T::Library,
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
                let Envelope { id, body } = Envelope::decode(text);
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

fn message<V: TableView>(
    link: LinkId,
    id: Option<u32>,
    answer: Result<RoomView<V>, Fault>,
) -> FromWorker {
    FromWorker::Message(link, Envelope { id, body: Reply::from(answer) }.encode())
}
