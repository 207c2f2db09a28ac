//! The maker: the puzzle follows the list as it is typed.

use std::rc::Rc;

use veranda::{
    browser::entropy,
    games::{
        common::text::count,
        read::{Stop, Wanted},
        words::{
            Draft, DraftAction, MAX_FILE_BYTES, Made, Order, Recipe, TypedList,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_forgetting, use_game, use_job, use_pause, use_reader, use_value},
        widgets::{
            FileLoader, Icon, Switch, TextField, Tone, button, file_reading, not_read, reading,
            undo_button,
        },
    },
};
use yew::prelude::*;

use super::{
    board::{Board, Mark},
    handout::Handout,
    list_field::ListField,
    parts::{heading, invitation, notice_list, size_of},
    recipe_form::{self, RecipeHandle},
};
use crate::{jobs, routes::play_list, saved};

const EMPTY: &str = "Your puzzle appears here";
const HOW: &str = "Type a few words, then play it, share it, or print a set for a class.";

#[component]
pub fn MakeView() -> Html {
    let draft = use_game(|_| (None, Draft::default()));
    let recipe = RecipeHandle(draft.clone());
    let (shows_answers, show_answers) = use_value(true);
    let (unread, set_unread) = use_value(None::<Stop>);
    let maker = use_job::<Request>(Callback::from({
        let draft = draft.clone();
        move |(_, reply)| {
            // By now the recipe may be another, or the draft itself.
            let latest = draft.latest();
            set_unread.emit(if let Reply::Unread(stop) = &reply {
                Some(stop.clone())
            } else {
                None
            });
            if let Reply::Made(order, made) = reply
                && order.recipe == *latest.recipe
            {
                let action =
                    if latest.is_made() { DraftAction::Shuffled } else { DraftAction::Made };
                draft.act(action(order, made));
            }
        }
    }));
    let last_list = use_mut_ref(TypedList::default);
    let take_list = recipe.setter(move |it, (_, list): (_, TypedList)| {
        it.take_list(&list, &last_list.borrow());
        last_list.replace(list);
    });
    let reader = use_reader(Wanted::WordSearchList, take_list);
    use_forgetting(&reader, (draft.id().clone(), draft.recipe.words.clone()));
    let (is_blank, is_current) = (!draft.has_words(), draft.is_made());
    let make = Callback::from({
        let (recipe, maker) = (draft.recipe.clone(), maker.clone());
        move |seed| maker.run(Request::Make(Order { recipe: Recipe::clone(&recipe), seed }.into()))
    });
    // The seed is kept, so that mending the title does not shuffle the grid.
    let seed = draft.made.as_ref().map(|(order, _)| order.seed);
    let (remake, idle, is_followed) = (make.clone(), maker.clone(), draft.is_followed);
    use_pause(
        (draft.id().clone(), draft.recipe.clone()),
        Callback::from(move |()| match is_blank || is_current || is_followed {
            true => idle.cancel(),
            false => remake.emit(seed.unwrap_or_else(entropy::seed)),
        }),
    );

    let type_words = recipe.typing("words", Recipe::type_words);
    let correct = recipe.setter(|recipe, choices| recipe.reading = choices);
    let typed_reading = match (unread.filter(|_| !is_current), &draft.made) {
        _ if is_blank => Html::default(),
        (Some(stop), _) => not_read(&stop, recipe.reading, &correct),
        (None, Some((_, made))) if reader.report().is_none() && !maker.has_failed() => {
            reading(&made.reading, &correct)
        }
        _ => Html::default(),
    };
    let shuffle = make.reform(|()| entropy::seed());
    let preview = match &draft.made {
        _ if maker.has_failed() => html! { <div class="words-empty">{jobs::status(&maker)}</div> },
        Some((order, made)) if !is_blank => html! {
            <div class="words-stage" aria-busy={(!is_current).to_string()}>
                {preview(made, shows_answers, show_answers)}
                {omissions(made, &recipe)}
                <div class="cluster centre" data-focus="">
                    {actions(made, shuffle)}
                    <Handout puzzle={made.puzzle.clone()} order={order.clone()} />
                </div>
                {jobs::status(&maker)}
            </div>
        },
        last => html! {
            <div class="stack">
                {invitation(EMPTY, HOW, recipe.setter(example))}
                if let Some((order, _)) = last.clone() {
                    {button("quiet", None, "Bring back the last list", recipe.setter(move |it, ()| *it = order.recipe.clone()))}
                }
                {jobs::status(&maker)}
            </div>
        },
    };
    html! {
        <div class="words-workbench">
            <div class="stack">
                <TextField
                    label="Title"
                    value={recipe.title.clone()}
                    oninput={recipe.typing("title", |r, t| r.title = t)}
                />
                <ListField
                    label="Words"
                    hint="One a line, or with commas between, in any alphabet."
                    value={recipe.words.clone()}
                    oninput={type_words}
                />
                <div class="cluster">
                    <FileLoader label="Word list file" limit={MAX_FILE_BYTES} onload={reader.onload()} />
                </div>
                {file_reading(&reader)}
                {typed_reading}
                {recipe_form::options(&recipe)}
                <div class="cluster even words-more">
                    {undo_button("", &draft)}
                    {button("", Some(Icon::PLUS), "New puzzle", Callback::from(|()| ShelfHandle::start(Draft::default())))}
                    {saved::button()}
                </div>
            </div>
            {preview}
        </div>
    }
}

fn example(recipe: &mut Recipe, (): ()) {
    "A day at the beach".clone_into(&mut recipe.title);
    let words = "sandcastle\nbucket\nspade\nice cream\nseagull\nrock pool\ntowel\nshell\n\
                 lifeguard\nwaves\ncrab\nparasol";
    recipe.type_words(words.to_owned());
}

fn preview(made: &Made, shows_answers: bool, onchange: Callback<bool>) -> Html {
    let puzzle = &made.puzzle;
    let about = format!("{} · {}", size_of(puzzle.grid()), count(puzzle.words().len(), "word"));
    let words = puzzle.words().iter().zip(0..).map(|(word, colour)| Mark::Word(word.span, colour));
    let marks = words.chain(puzzle.message_cells().into_iter().map(Mark::Message));
    let marks = Rc::new(marks.filter(|_| shows_answers).collect::<Vec<_>>());
    let switch = html! {
        <Switch label="Answers" checked={shows_answers} {onchange} />
    };
    html! {
        <>
            {heading(puzzle.title(), &about, switch)}
            <Board grid={puzzle.grid().clone()} {marks} />
        </>
    }
}

fn omissions(made: &Made, recipe: &RecipeHandle) -> Html {
    html! {
        <>
            {notice_list(Tone::Warning, &made.notices)}
            if !made.left_out.is_empty() && recipe.size.is_some() {
                {button("quiet", None, "Let the grid grow", recipe.setter(|r, ()| r.size = None))}
            }
        </>
    }
}

fn actions(made: &Made, shuffle: Callback<()>) -> Html {
    let puzzle = made.puzzle.clone();
    let play = Callback::from(move |()| play_list(puzzle.clone()));
    html! {
        <>
            {button("primary", None, "Play", play)}
            {button("", Some(Icon::REDO), "Shuffle", shuffle)}
        </>
    }
}
