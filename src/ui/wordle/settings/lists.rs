//! Choosing, adding, renaming and deleting the player's own word lists.

use veranda::{
    browser::files::{FileError, LoadedFile},
    games::{
        common::{Id, text::count},
        wordle::{
            player::{OwnList, OwnLists},
            word_list,
        },
    },
    ui::{
        hooks::{ShelfHandle, use_shelf},
        widgets::{ConfirmButton, FileLoader, Message, TextField, Tone, Unsaved, select},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Option<Id>,
    pub onchoose: Callback<Option<Id>>,
    /// Offers and loads only words of this length.
    #[prop_or_default]
    pub length: Option<u8>,
}

/// Keeps the words of a file, and gives the list's id with what there is to say about it.
fn add(file: Result<LoadedFile, FileError>, length: Option<u8>) -> Result<(Id, String), String> {
    let file = file.map_err(|error| error.to_string())?;
    let reading = word_list::read(&file.bytes, length.map(usize::from));
    let reading = reading.map_err(|error| error.to_string())?;
    let (notices, words) = (reading.notices().join(" "), reading.words);
    let length = words.first().map_or(0, |word| word.length());
    let news = format!("Loaded {} of {length} letters. {notices}", count(words.len(), "word"));
    let id = ShelfHandle::run(|shelf, now| OwnLists::add(shelf, &file.name, words, now));
    Ok((id.map_err(|error| error.to_string())?, news))
}

#[component]
pub fn Lists(props: &Props) -> Html {
    let (lists, news) = (use_shelf((), OwnLists::on), use_state(|| None::<(Tone, String)>));
    let length = props.length;
    let onchoose = props.onchoose.reform({
        let news = news.setter();
        move |id| {
            news.set(None);
            id
        }
    });
    let onload = {
        let (news, onchoose) = (news.setter(), onchoose.clone());
        move |file| {
            news.set(Some(match add(file, length) {
                Ok((id, text)) => {
                    onchoose.emit(Some(id));
                    (Tone::Success, text)
                }
                Err(why) => (Tone::Error, why),
            }));
        }
    };
    let fits = |list: &&OwnList| length.is_none_or(|length| list.length() == length);
    let own = lists.all().iter().filter(fits).map(|list| {
        (Some(list.id.clone()), format!("{} ({})", list.title, count(list.words().len(), "word")))
    });
    let options: Vec<_> = [(None, "Built-in".to_owned())].into_iter().chain(own).collect();
    let chosen = lists.get(props.chosen.as_ref()).filter(fits);
    let editor = chosen.map(|list| {
        let (id, same) = (list.id.clone(), list.id.clone());
        let delete = onchoose.reform(move |()| {
            ShelfHandle::run(|shelf, _| shelf.delete(OwnLists::KIND, &id));
            None
        });
        let rename = move |name: String| {
            _ = ShelfHandle::run(|it, now| it.rename(OwnLists::KIND, &same, &name, now))
        };
        let question = format!("Delete the list “{}” from this browser?", list.title);
        html! {
            <TextField label="List name" value={list.name.clone()} oninput={rename}>
                <ConfirmButton label="Delete" {question} onconfirm={delete} />
            </TextField>
        }
    });
    html! {
        <>
            {select("Word list", &options, chosen.map(|list| list.id.clone()), onchoose)}
            {editor.unwrap_or_default()}
            <div class="cluster" data-focus="">
                <FileLoader label="Word list file" limit={word_list::MAX_BYTES} {onload} />
            </div>
            if let Some((tone, text)) = (*news).clone() {
                <Message {tone}>{text}</Message>
            }
            if news.is_some() {
                <Unsaved />
            }
        </>
    }
}
