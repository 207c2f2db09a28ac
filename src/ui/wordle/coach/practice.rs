//! The player's costliest positions, to try again.

use veranda::{
    games::wordle::{
        Strictness, Word,
        coach::{Exercise, SkillRecord, Task, Update},
        player::OwnLists,
    },
    ui::{
        hooks::{ShelfHandle, use_shelf},
        widgets::{Dialog, Message, TextField, Tone, button},
    },
};
use yew::prelude::*;

use super::{parts, verdict, work::use_coach};

const OFFERED: usize = 3;

#[component]
pub fn Practice() -> Html {
    let offered = use_shelf((), |shelf| {
        shelf.record::<SkillRecord>().exercises(&OwnLists::on(shelf), OFFERED)
    });
    // It stays open when it has been put right, and so is no longer offered.
    let open = use_state(|| None::<Exercise>);
    let offer = |exercise: &Exercise| {
        let (open, chosen, mistake) = (open.setter(), exercise.clone(), &exercise.mistake);
        let onclick = Callback::from(move |()| open.set(Some(chosen.clone())));
        html! {
            <li>
                <span>
                    {parts::word(mistake.guess)}
                    <span class="coach-note">
                        {format!(" Row {}, skill {}", mistake.rows.len() + 1, mistake.skill)}
                    </span>
                </span>
                {button("small once", None, "Practise", onclick)}
            </li>
        }
    };
    let onclose = {
        let open = open.setter();
        move |()| open.set(None)
    };
    html! {
        <>
            <h3>{"Your costliest positions"}</h3>
            if offered.is_empty() {
                <p class="hint">{"There is nothing to practise."}</p>
            }
            <ul class="coach-exercises" data-focus="">{for offered.iter().map(offer)}</ul>
            if let Some(exercise) = (*open).clone() {
                <Dialog title="Practice" wide=true {onclose}><Position {exercise} /></Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PositionProps {
    exercise: Exercise,
}

#[component]
fn Position(PositionProps { exercise }: &PositionProps) -> Html {
    let (text, tried) = (use_state(String::new), use_state(|| None));
    let oninput = {
        let text = text.setter();
        move |typed| text.set(typed)
    };
    let onenter = Callback::from({
        let (exercise, tried) = (exercise.clone(), tried.setter());
        move |typed: String| tried.set(Some(exercise.guess(&typed)))
    });
    let (value, mistake) = ((*text).clone(), &exercise.mistake);
    let onclick = onenter.reform(move |()| (*text).clone());
    let error = (*tried).clone().and_then(Result::err).map(|refusal| refusal.0);
    let mode = (mistake.rules.strictness != Strictness::Normal)
        .then(|| format!(" The mode was {}.", mistake.rules.strictness.name()));
    html! {
        <div class="stack coach-practice">
            <div class="coach-rows">{for mistake.rows.iter().map(parts::small_row)}</div>
            <p>{"Here you played "}{parts::word(mistake.guess)}{"."}{mode}{" What is better?"}</p>
            <TextField label="Your guess" {value} {error} {oninput} {onenter} capitals=true>
                {button("primary", None, "Check", onclick)}
            </TextField>
            <div class="stack" aria-live="polite">
                if let Some(Ok(guess)) = *tried {
                    <Attempt exercise={exercise.clone()} {guess} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AttemptProps {
    exercise: Exercise,
    guess: Word,
}

#[component]
fn Attempt(AttemptProps { exercise, guess }: &AttemptProps) -> Html {
    let mistake = &exercise.mistake;
    let work = use_coach(&exercise.answers, mistake.rules, &mistake.rows, Task::Judge(*guess));
    let outcome = work.final_review().and_then(|verdicts| exercise.outcome(verdicts.first()?));
    use_effect_with(outcome.clone(), |outcome| {
        outcome.iter().for_each(|outcome| ShelfHandle::run(|shelf, now| shelf.count(outcome, now)));
    });
    let Some(Update::Review(verdicts)) = work.finding() else { return work.status };
    html! {
        <>
            if outcome.is_some() {
                <Message tone={Tone::Success}>{"That puts it right, so it leaves your list."}</Message>
            }
            for it in verdicts {
                {verdict::details(it, exercise.answers.name(it.remaining.beyond_list), false)}
            }
            {work.status.clone()}
        </>
    }
}
