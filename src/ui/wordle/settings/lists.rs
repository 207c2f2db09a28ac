//! Choosing, adding, renaming and deleting the player's own word lists.

use veranda::{
    browser::files::{FileError, LoadedFile},
    games::{
        common::text::count,
        wordle::{
            player::{OwnList, OwnLists},
            word_list,
        },
    },
    ui::{
        hooks::{StoredHandle, use_stored},
        widgets::{ConfirmButton, FileLoader, Message, TextField, Tone, select},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Option<u32>,
    pub onchoose: Callback<Option<u32>>,
    /// Offers and loads only words of this length.
    #[prop_or_default]
    pub length: Option<u8>,
}

/// Keeps the words of a file, and gives the list's id with what there is to say about it.
fn add(
    lists: &StoredHandle<OwnLists>,
    file: Result<LoadedFile, FileError>,
    length: Option<u8>,
) -> Result<(u32, String), String> {
    let file = file.map_err(|error| error.to_string())?;
    let reading = word_list::read(&file.bytes, length.map(usize::from));
    let reading = reading.map_err(|error| error.to_string())?;
    let (notices, words) = (reading.notices().join(" "), reading.words);
    let length = words.first().map_or(0, |word| word.length());
    let news = format!("Loaded {} of {length} letters. {notices}", count(words.len(), "word"));
    let id =
        lists.update(|lists| lists.add(&file.name, words)).map_err(|error| error.to_string())?;
    Ok((id, news))
}

#[component]
pub fn Lists(props: &Props) -> Html {
    let (lists, news) = (use_stored::<OwnLists>(), use_state(|| None::<(Tone, String)>));
    let length = props.length;
    let onchoose = props.onchoose.reform({
        let news = news.setter();
        move |id| {
            news.set(None);
            id
        }
    });
    let onload = {
        let (lists, news, onchoose) = (lists.clone(), news.setter(), onchoose.clone());
        move |file| {
            news.set(Some(match add(&lists, file, length) {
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
        (Some(list.id), format!("{} ({})", list.title(), count(list.words.len(), "word")))
    });
    let options: Vec<_> = [(None, "Built-in".to_owned())].into_iter().chain(own).collect();
    let chosen = lists.get(props.chosen).filter(fits);
    let editor = chosen.map(|list| {
        let (id, stored) = (list.id, lists.clone());
        let delete = onchoose.reform(move |()| {
            stored.update(|lists| lists.remove(id));
            None
        });
        let rename = lists.setter(move |lists, name| lists.rename(id, name));
        let question = format!("Delete the list “{}” from this browser?", list.title());
        html! {
            <TextField label="List name" value={list.name.clone()} oninput={rename}>
                <ConfirmButton label="Delete" {question} onconfirm={delete} />
            </TextField>
        }
    });
    html! {
        <>
            {select("Word list", &options, chosen.map(|list| list.id), onchoose)}
            {editor.unwrap_or_default()}
            <div class="cluster" data-focus="">
                <FileLoader label="Word list file" limit={word_list::MAX_BYTES} {onload} />
            </div>
            if let Some((tone, text)) = (*news).clone() {
                <Message {tone}>{text}</Message>
            }
        </>
    }
}
