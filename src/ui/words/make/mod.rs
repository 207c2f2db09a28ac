//! The maker: the puzzle follows the list as it is typed.

mod editor;
mod plan_form;
mod recipe_form;
mod stage;

use std::rc::Rc;

use veranda::{
    browser::{entropy, page},
    games::{
        common::job::Status,
        read::{Stop, Wanted},
        words::{
            Draft, DraftAction, MAX_FILE_BYTES, Order, Recipe, TypedList,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_forgetting, use_game, use_job, use_pause, use_reader, use_value},
        widgets::{
            BriefReading, FileLoader, Icon, TextField, button, file_reading, not_read, reading,
            undo_button,
        },
    },
};
use yew::prelude::*;

use self::{
    editor::{plan_of, recipe_of},
    stage::Stage,
};
use crate::{jobs, list_field::ListField, parts::invitation, routes::BOOKLET, saved};

const EMPTY: &str = "Your puzzle appears here";
const HOW: &str = "Type a few words, then play it, share it, or print a set for a class.";

#[component]
pub fn MakeView() -> Html {
    let draft = use_game(|_| (None, Draft::default()));
    let (recipe, plan) = (recipe_of(&draft), plan_of(&draft));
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
                let is_shuffle = latest.is_made() && latest.seed() != Some(order.seed);
                let action = if is_shuffle { DraftAction::Shuffled } else { DraftAction::Made };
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
    let seed = draft.seed();
    let (remake, idle, is_followed) = (make.clone(), maker.clone(), draft.is_followed);
    let lacks_clues = draft.lacks_clues();
    use_pause(
        (draft.id().clone(), draft.recipe.clone(), lacks_clues),
        Callback::from(move |()| match is_blank || (is_current && !lacks_clues) || is_followed {
            true => idle.cancel(),
            false => remake.emit(seed.unwrap_or_else(entropy::seed)),
        }),
    );

    let type_words = recipe.typing("words", Recipe::type_words);
    let correct = recipe.setter(|recipe, choices| recipe.reading = choices);
    // Nothing comes of a list that could not be read, or whose puzzle was cancelled.
    let is_about_it =
        |job: Rc<Request>| matches!(&*job, Request::Make(order) if order.recipe == *draft.recipe);
    let has_ended = !maker.is_busy() && maker.job().is_some_and(is_about_it);
    let is_coming =
        !is_current && (!has_ended || (maker.status() == Status::Done && unread.is_none()));
    let typed_reading = match (unread.filter(|_| !is_current), &draft.made) {
        _ if is_blank => Html::default(),
        (Some(stop), _) => not_read(&stop, recipe.reading, &correct),
        (None, Some((_, made))) if reader.report().is_none() && !maker.has_failed() => {
            match made.puzzle.has_clues() {
                true => html! { <BriefReading notes={made.reading.clone()} oncorrect={correct} /> },
                false => reading(&made.reading, &correct),
            }
        }
        _ => Html::default(),
    };
    let preview = match &draft.made {
        _ if maker.has_failed() => html! { <div class="words-empty">{jobs::status(&maker)}</div> },
        Some((order, made)) if !is_blank => html! {
            <Stage draft={draft.clone()} {order} {made} {is_coming} onmake={make}>
                {jobs::status(&maker)}
            </Stage>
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
        <div class="words-workbench words-maker">
            <div class="stack">
                <p class="lead">{"Type your words, and get a word search to print, share or play."}</p>
                <div class="cluster even words-shelf">
                    {button("", Some(Icon::PLUS), "New puzzle", Callback::from(|()| ShelfHandle::start(Draft::default())))}
                    {saved::button()}
                </div>
                <TextField
                    label="Title"
                    placeholder={draft.puzzle().filter(|_| is_current).map(|it| it.title().to_owned())}
                    value={recipe.title.clone()}
                    oninput={recipe.typing("title", |r, t| r.title = t)}
                />
                <ListField
                    label="Words"
                    hint="One a line, or with commas between, in any alphabet. A clue or a translation goes after a dash with spaces: cat - it purrs."
                    value={recipe.words.clone()}
                    oninput={type_words}
                />
                <div class="cluster">
                    <FileLoader label="Word list file" limit={MAX_FILE_BYTES} onload={reader.onload()} />
                    if !is_blank {
                        {button("primary words-jump", None, "See the puzzle", see_the_puzzle.into())}
                    }
                </div>
                {file_reading(&reader)}
                {typed_reading}
                {plan_form::clue_switch(&plan)}
                <div class="words-folds">
                    {recipe_form::options(&recipe)}
                    {plan_form::sheet_options(&plan)}
                    {plan_form::set_options(&plan)}
                </div>
                <div class="cluster even words-more">
                    {undo_button("", &draft)}
                    <a class="button" href={BOOKLET}>{Icon::COPY.view()}{"Make a booklet"}</a>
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

fn see_the_puzzle((): ()) {
    page::focus(".words-views .button");
    page::find(".words-stage").into_iter().for_each(page::bring_into_view);
}
