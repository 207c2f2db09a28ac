//! Choosing, adding, renaming and deleting the player's own word lists.

use std::rc::Rc;

use crate::{
    games::{
        common::{Id, text::count},
        read::{ReadJob, Source, Wanted},
        wordle::{
            Language, Word, WordChoice,
            player::{IgnoreAccents, OwnList, OwnLists, SavedList, Settings},
            word_list,
        },
    },
    ui::{
        hooks::{ShelfHandle, use_reader, use_shelf, use_stored},
        widgets::{
            ConfirmButton, FileLoader, Message, Switch, TextField, Tone, Unsaved, file_reading,
            notices, select,
        },
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Option<Id>,
    /// It is also called when the chosen list has changed how it is typed.
    pub onchoose: Callback<Option<Id>>,
    /// Of the built-in lists.
    pub language: Language,
    /// Offers and loads only words of this length.
    #[prop_or_default]
    pub length: Option<u8>,
    /// Also offers to do without a list: whether that is chosen, and what chooses it.
    #[prop_or_default]
    pub any_word: Option<(bool, Callback<()>)>,
}

#[derive(Clone, PartialEq)]
enum Choice {
    /// Where that is not offered, it stands for the built-in list.
    AnyWord,
    BuiltIn,
    Own(Id),
}

/// The latest file, and the list that was added for it, unless the browser had that already.
type Added = Option<(Rc<Source>, Id)>;

/// Keeps the words of a file. After a correction, they replace the list of the earlier reading.
fn add(job: &ReadJob<Vec<Word>>, words: Vec<Word>, added: &mut Added) -> Result<Id, String> {
    let earlier = added.take().filter(|(source, _)| Rc::ptr_eq(source, &job.source));
    ShelfHandle::run(|shelf, now| {
        if let Some((_, id)) = earlier.filter(|_| words.len() <= WordChoice::MAX_ANSWERS) {
            shelf.delete(OwnLists::KIND, &id);
        }
        let is_new = OwnLists::on(shelf).all().iter().all(|list| list.words() != words);
        let id = OwnLists::add(shelf, &job.source.name, words, now).map_err(|it| it.to_string())?;
        *added = is_new.then(|| (job.source.clone(), id.clone()));
        Ok(id)
    })
}

#[component]
pub fn Lists(props: &Props) -> Html {
    let (lists, news) = (use_shelf((), OwnLists::on), use_state(|| None::<(Tone, String)>));
    let (length, added) = (props.length, use_mut_ref(Added::default));
    let preferred = use_stored::<Settings>().length;
    let wanted =
        Wanted::FiveLettersList { length: length.unwrap_or(preferred), is_fixed: length.is_some() };
    let reader = use_reader(
        wanted,
        Callback::from({
            let (news, onchoose) = (news.setter(), props.onchoose.clone());
            move |(job, words): (Rc<_>, Vec<Word>)| {
                let letters = words.first().map_or(0, |word| word.length());
                let loaded = format!("Loaded {} of {letters} letters.", count(words.len(), "word"));
                let id = add(&job, words, &mut added.borrow_mut());
                news.set(Some(match id {
                    Ok(id) => {
                        onchoose.emit(Some(id));
                        (Tone::Success, loaded)
                    }
                    Err(why) => (Tone::Error, why),
                }));
            }
        }),
    );
    let onchoose = Callback::from({
        let (reader, onchoose, any_word) =
            (reader.clone(), props.onchoose.clone(), props.any_word.clone());
        move |choice| {
            reader.forget();
            match (choice, &any_word) {
                (Choice::Own(id), _) => onchoose.emit(Some(id)),
                (Choice::AnyWord, Some((_, onany))) => onany.emit(()),
                _ => onchoose.emit(None),
            }
        }
    });
    let news = (*news).clone().filter(|_| reader.report().is_some_and(Result::is_ok));
    let fits = |list: &&OwnList| length.is_none_or(|length| list.length() == length);
    let own = lists.all().iter().filter(fits).map(|list| {
        (
            Choice::Own(list.id.clone()),
            format!("{} ({})", list.title, count(list.words().len(), "word")),
        )
    });
    let any_word = props.any_word.iter().map(|_| (Choice::AnyWord, "Any word".to_owned()));
    let options: Vec<_> =
        any_word.chain([(Choice::BuiltIn, "Built-in".to_owned())]).chain(own).collect();
    let chosen = lists.get(props.chosen.as_ref()).filter(fits);
    let choice = match (chosen, &props.any_word) {
        (Some(list), _) => Choice::Own(list.id.clone()),
        (None, Some((true, _))) => Choice::AnyWord,
        (None, _) => Choice::BuiltIn,
    };
    let editor = chosen.map(|list| {
        let (id, same) = (list.id.clone(), list.id.clone());
        let delete = onchoose.reform(move |()| {
            ShelfHandle::run(|shelf, _| shelf.delete(OwnLists::KIND, &id));
            Choice::AnyWord
        });
        let rename = move |name: String| {
            _ = ShelfHandle::run(|it, now| it.rename(OwnLists::KIND, &same, &name, now))
        };
        let question = format!("Delete the list “{}” from this browser?", list.title);
        let count_accents = props.onchoose.reform({
            let id = list.id.clone();
            move |count: bool| {
                let done = ShelfHandle::apply::<SavedList>(&id, IgnoreAccents(!count));
                done.unwrap_or_else(|why| notices::warn(why.0));
                Some(id.clone())
            }
        });
        html! {
            <>
                <TextField label="List name" value={list.name.clone()} oninput={rename}>
                    <ConfirmButton label="Delete" {question} onconfirm={delete} />
                </TextField>
                if list.has_accents() {
                    <Switch
                        label="Accents make different letters"
                        hint="When off, É is typed as E and shown in the answer. Ñ is always a letter."
                        checked={!list.ignores_accents()}
                        onchange={count_accents}
                    />
                }
                if !list.choice(props.language).has_dictionary() {
                    <p class="hint">{"No built-in dictionary fits this list, so any letters are a guess."}</p>
                }
            </>
        }
    });
    html! {
        <>
            {select("Word list", &options, choice, onchoose)}
            {editor.unwrap_or_default()}
            <div class="cluster" data-focus="">
                <FileLoader label="Word list file" limit={word_list::MAX_BYTES} onload={reader.onload()} />
            </div>
            if let Some((tone, text)) = news {
                <Message {tone}>{text}</Message>
                <Unsaved />
            }
            {file_reading(&reader)}
        </>
    }
}
