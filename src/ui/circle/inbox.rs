//! Takes in links: the one in the address, and those of a chat that is pasted, dropped or chosen.

use yew::prelude::*;

use crate::{
    browser::{
        self, clock,
        files::FileError,
        location::{self, Route},
        word_lists,
    },
    games::{
        circle::{Arrival, Circle, Contest, MAX_CHAT_BYTES, ROUTE},
        common::Date,
        read::{Content, Source, Wanted},
    },
    ui::{
        hooks::{ShelfHandle, use_reader, use_route, use_value},
        widgets::{Busy, FileLoader, InView, Message, Tone, failure, file_reading},
    },
};

#[derive(Clone, PartialEq)]
enum News {
    Checking,
    /// What was added, and what was not.
    Read(Option<String>, Option<String>),
    /// Why not, and the text, to try it again.
    Unchecked(String, AttrValue),
}

pub struct Inbox {
    pub news: Html,
    pub loader: Html,
    /// The link in the address is being read, and will change what the page shows.
    pub is_opening: bool,
}

/// `onarrive` gets the puzzle and the day of the latest result that came.
#[hook]
pub fn use_inbox(onarrive: Callback<(Contest, Date)>) -> Inbox {
    let (news, tell) = use_value(None);
    let take = Callback::from({
        let tell = tell.clone();
        move |text| browser::spawn(take(text, tell.clone(), onarrive.clone()))
    });
    let route = use_route();
    use_effect_with(route.param("r").map(str::to_owned), {
        let take = take.clone();
        move |token| token.iter().for_each(|token| take.emit(format!("{ROUTE}?r={token}").into()))
    });
    let reader = use_reader(Wanted::Chat, take.reform(|(_, text): (_, String)| text.into()));
    // Only a file needs the reader's worker.
    let onload = {
        let (take, reader) = (take.clone(), reader.clone());
        move |chat: Result<Source, FileError>| match chat {
            Ok(Source { content: Content::Text(text), .. }) => {
                reader.forget();
                take.emit(text.into());
            }
            file => {
                tell.emit(None);
                reader.onload().emit(file);
            }
        }
    };
    let is_opening = route.param("r").is_some() && !matches!(news, Some(News::Unchecked(..)));
    let news = news.map(|news| match news {
        News::Checking => html! { <div class="brief"><Busy label="Checking the results…" /></div> },
        News::Unchecked(why, text) => {
            html! { <InView>{failure(&why, take.reform(move |()| text.clone()))}</InView> }
        }
        News::Read(added, trouble) => html! {
            <InView>
                {added.map(|text| html! { <Message tone={Tone::Success}>{text}</Message> })}
                {trouble.map(|text| html! { <Message tone={Tone::Error}>{text}</Message> })}
            </InView>
        },
    });
    let loader = html! { <FileLoader label="Chat file" limit={MAX_CHAT_BYTES} {onload} /> };
    Inbox { news: html! { <>{news}{file_reading(&reader)}</> }, loader, is_opening }
}

/// A link stays in the address until it has been read, so that a reload does not lose it.
async fn take(text: AttrValue, tell: Callback<Option<News>>, onarrive: Callback<(Contest, Date)>) {
    tell.emit(Some(News::Checking));
    let (here, circle) = (Route::current(), || ShelfHandle::read(|shelf| shelf.record::<Circle>()));
    match word_lists::with(|library| Arrival::read(&text, &circle(), library, clock::today())).await
    {
        Ok(arrival) => {
            let added = ShelfHandle::run(|shelf, now| arrival.add_to(shelf, now));
            tell.emit(Some(News::Read(added, arrival.trouble())));
            arrival.latest().into_iter().for_each(|latest| onarrive.emit(latest));
            if Route::current() == here {
                location::replace(ROUTE);
            }
        }
        Err(fault) => tell.emit(Some(News::Unchecked(fault.message, text))),
    }
}
