//! The made puzzle or its pages, and all that can be done with it.

use std::rc::Rc;

use veranda::{
    browser::{entropy, location},
    games::{
        common::{
            job::Status,
            text::{count, naming},
        },
        words::{
            ClassSet, Draft, Form, Help, LEVELS, Listing, Made, Order, Plan, Printout, Puzzle,
            Sides,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{Content, GameHandle, use_findings, use_paper, use_value},
        widgets::{
            Icon, Message, Switch, Tone, button, choice, failure, paper_buttons, paper_preview,
        },
    },
};
use yew::prelude::*;

use super::editor::{plan_of, recipe_of};
use crate::{
    board::{Board, Mark},
    handout::{Downloads, sides_choice, use_paper_choice},
    jobs,
    parts::{heading, notice_list, size_of},
    routes::{five_letters_route, play_list, project},
    share::{LinkButton, PupilsLink},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: GameHandle<Draft>,
    pub order: Rc<Order>,
    pub made: Rc<Made>,
    /// The list has been edited, and its puzzle is on its way.
    pub is_coming: bool,
    /// Makes the puzzle again from this seed.
    pub onmake: Callback<u64>,
    /// The maker's progress.
    pub children: Html,
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let Props { draft, made, .. } = props;
    let (plan, (paper, paper_choice)) = (&draft.plan, use_paper_choice());
    let ((sides, set_sides), (level, set_level)) = (use_value(Sides::Worksheet), use_value(0));
    let (set, set_progress, set_trouble) = use_set(props);
    let printout = use_memo((set.clone(), plan.clone(), sides, paper), |(set, ..)| match set {
        Content::Ready(set) | Content::Later(set) => {
            let (sheets, style) = (plan.sheets(set), plan.style);
            Content::Ready(Printout { sheets, form: Form::Loose, sides, paper, style }.into())
        }
        Content::Coming => Content::Coming,
        Content::Missing => Content::Missing,
    });
    let pages = use_paper(Content::clone(&printout), paper);
    let (shows_pages, show_pages) = use_view(draft, sides);
    let (shows_answers, show_answers) = use_value(true);

    let set = if let Content::Ready(set) = &set { Some(set) } else { None };
    let of_level = set.filter(|_| plan.has_levels).and_then(|set| set.parts.get(level)?.first());
    let puzzle = plan.present(of_level.unwrap_or(&made.puzzle), level);
    let about = format!("{} · {}", size_of(puzzle.grid()), count(puzzle.words().len(), "word"));
    let answers = html! {
        if !shows_pages {
            <Switch label="Answers" checked={shows_answers} onchange={show_answers} />
        }
    };
    let levels: Vec<_> = LEVELS.iter().map(|level| level.name()).enumerate().collect();
    html! {
        <>
            <div class="words-stage" aria-busy={(!draft.is_made()).to_string()}>
                {heading(puzzle.title(), &about, answers)}
                if shows_pages {
                    {paper_preview(&pages)}
                } else {
                    {board(&puzzle, shows_answers)}
                }
                <div class="words-views" data-focus="">
                    {choice("Preview", &[(false, "Puzzle"), (true, "Pages")], shows_pages, show_pages)}
                    {button("", Some(Icon::REDO), "Shuffle", props.onmake.reform(|()| entropy::seed()))}
                </div>
                {warnings(props, set)}
                {props.children.clone()}
                {set_progress}
            </div>
            <div class="words-actions">
                <section class="stack" aria-label="On paper">
                    <h3>{"On paper"}</h3>
                    {sides_choice(sides, set_sides)}
                    {paper_choice}
                    <>{paper_buttons(&pages)}</>
                    {set_trouble}
                    <Downloads puzzle={puzzle.clone()} {paper} style={plan.style} />
                </section>
                <section class="stack" aria-label="On screen">
                    <h3>{"On screen"}</h3>
                    if plan.has_levels {
                        {choice("Level", &levels, level, set_level)}
                    }
                    {on_screen(draft, &puzzle)}
                </section>
            </div>
        </>
    }
}

/// The grids that the plan asks for, their progress, and why there are none.
#[hook]
fn use_set(props: &Props) -> (Content<ClassSet>, Html, Html) {
    let order = props.draft.plan.set_order(&props.order);
    let request = order.clone().ok().flatten().filter(|_| props.draft.is_made()).map(Request::Set);
    let (found, job) = use_findings(request, |found: &mut Option<Rc<ClassSet>>, _, reply| {
        *found = if let Reply::Set(set) = reply { Some(set) } else { None };
    });
    let set = match (&order, &*found) {
        _ if props.is_coming => Content::Coming,
        _ if !props.draft.is_made() => Content::Missing,
        (Ok(None), _) => Content::Ready(ClassSet::of(props.made.puzzle.clone()).into()),
        (Ok(Some(_)), Some(set)) => Content::Ready(set.clone()),
        (Ok(Some(_)), None) if job.is_busy() => Content::Coming,
        _ => Content::Missing,
    };
    let progress = if job.is_busy() { jobs::status(&job) } else { Html::default() };
    let trouble = match order {
        _ if !props.is_coming && !props.draft.is_made() => html! {
            <Message tone={Tone::Warning}>
                {"This puzzle is from before your last change, so it has no pages. Answer any \
                  question under the list, or press Shuffle."}
            </Message>
        },
        Err(error) => html! { <Message tone={Tone::Error}>{error.to_string()}</Message> },
        Ok(Some(_)) if job.status() == Status::Cancelled => {
            failure("The class set was cancelled, so there are no pages.", job.on_retry())
        }
        Ok(_) if job.is_busy() => Html::default(),
        Ok(_) => jobs::status(&job),
    };
    (set, progress, trouble)
}

/// Whether the pages are on show. They come up when an option is changed that only they can show.
#[hook]
fn use_view(draft: &GameHandle<Draft>, sides: Sides) -> (bool, Callback<bool>) {
    let (shows_pages, show_pages) = use_value(false);
    let (last, show) = (use_mut_ref(|| None), show_pages.clone());
    let options = (Plan { help: Help::default(), ..Plan::clone(&draft.plan) }, sides);
    use_effect_with((draft.id().clone(), options), move |(id, _)| {
        show.emit(last.replace(Some(id.clone())).as_ref() == Some(id));
    });
    (shows_pages, show_pages)
}

fn board(puzzle: &Puzzle, shows_answers: bool) -> Html {
    let words = puzzle.words().iter().zip(0..).map(|(word, colour)| Mark::Word(word.span, colour));
    let marks = words.chain(puzzle.message_cells().into_iter().map(Mark::Message));
    let marks = Rc::new(marks.filter(|_| shows_answers).collect::<Vec<_>>());
    html! { <Board grid={puzzle.grid().clone()} {marks} lower_case={puzzle.lower_case()} /> }
}

fn warnings(Props { draft, made, .. }: &Props, set: Option<&Rc<ClassSet>>) -> Html {
    let plan = &draft.plan;
    let mut notices = if plan.has_levels { Vec::new() } else { made.notices.clone() };
    let of_set = set.map_or(&[][..], |set| &set.notices);
    notices.extend_from_slice(of_set);
    let could_grow = !plan.has_levels
        && draft.recipe.size.is_some()
        && !(made.left_out.is_empty() && of_set.is_empty());
    if plan.listings(draft.has_clues()).contains(&Listing::Clues) {
        let reason = "Write a clue after each word, as in “cat - it purrs”. These show their first \
                      letter instead";
        notices.extend(naming(reason, &made.puzzle.words_without_clues()));
    }
    html! {
        <>
            {notice_list(Tone::Warning, &notices)}
            if could_grow {
                {button("quiet", None, "Let the grid grow", recipe_of(draft).setter(|it, ()| it.size = None))}
            }
        </>
    }
}

fn on_screen(draft: &GameHandle<Draft>, puzzle: &Rc<Puzzle>) -> Html {
    let with_puzzle = |act: fn(Rc<Puzzle>), puzzle: &Rc<Puzzle>| {
        let puzzle = puzzle.clone();
        Callback::from(move |()| act(puzzle.clone()))
    };
    let pupils = Rc::new(puzzle.for_pupils(draft.plan.help));
    let five_letters = |puzzle: Rc<Puzzle>| location::go(&five_letters_route(&puzzle));
    html! {
        <div class="cluster even" data-focus="">
            {button("", None, "Play", with_puzzle(play_list, puzzle))}
            {button("", Some(Icon::SCREEN), "Projector", with_puzzle(project, &pupils))}
            <PupilsLink puzzle={pupils} onhelp={plan_of(draft).setter(|it, help| it.help = help)} />
            <LinkButton label="Share link" puzzle={puzzle.clone()} />
            {button("", None, "Play as Five Letters", with_puzzle(five_letters, puzzle))}
        </div>
    }
}
