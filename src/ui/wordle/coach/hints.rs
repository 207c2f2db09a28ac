//! Hints in three steps, each given only when it is asked for.

use std::rc::Rc;

use veranda::{
    games::{
        common::text::grouped,
        wordle::{
            BoardView, Row, WordChoice,
            coach::{Advice, LENGTH, Proof, Task, Update, UsefulLetter},
        },
    },
    ui::widgets::{Dialog, Icon, IconButton},
};
use yew::prelude::*;

use super::{forced::ShortestWin, parts, work::use_coach};

const STEPS: [&str; 3] =
    ["How many words remain?", "Which letter would help?", "What is the best guess?"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: BoardView,
    pub words: Rc<WordChoice>,
    /// A hint was shown.
    pub on_hint: Callback<()>,
}

/// A button that opens the hints for a game in progress. Nothing, unless it has five letters.
#[component]
pub fn HintButton(props: &Props) -> Html {
    let open = use_state(|| false);
    // The steps taken belong to the rows that they were taken at. Every game starts with the same
    // rows, none, so steps taken there are forgotten on closing.
    let taken = use_state(|| (Vec::<Row>::new(), 0));
    let Props { board, words, on_hint } = props;
    if usize::from(board.length) != LENGTH {
        return Html::default();
    }
    let shown = if taken.0 == board.rows { taken.1 } else { 0 };
    let on_step = {
        let (taken, rows) = (taken.setter(), board.rows.clone());
        Callback::from(move |()| taken.set((rows.clone(), shown + 1)))
    };
    let set_open = Callback::from({
        let (open, taken) = (open.setter(), taken.clone());
        move |now| {
            open.set(now);
            if taken.0.is_empty() {
                taken.set((Vec::new(), 0));
            }
        }
    });
    html! {
        <>
            <IconButton icon={Icon::BULB} label="Hint" onclick={set_open.reform(|_| true)} />
            if *open {
                <Dialog title="Hints" onclose={set_open.reform(|()| false)}>
                    <Hints board={board.clone()} {words} {on_hint} {shown} {on_step} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HintsProps {
    board: BoardView,
    words: Rc<WordChoice>,
    on_hint: Callback<()>,
    shown: usize,
    on_step: Callback<()>,
}

#[component]
fn Hints(props: &HintsProps) -> Html {
    let HintsProps { board, words, on_hint, shown, on_step } = props;
    let is_forced = board.host.is_deterministic();
    let task = Task::Advise(u8::from(!is_forced));
    let work = use_coach(words, board.rules, &board.rows, task);
    let advice = match work.finding() {
        Some(Update::Advice(advice)) => Some(advice),
        _ => None,
    };
    // A game counts as hinted only once there is something to read.
    use_effect_with((*shown, advice.is_some()), {
        let on_hint = on_hint.clone();
        move |&(shown, has_advice)| {
            if shown > 0 && has_advice {
                on_hint.emit(());
            }
        }
    });
    let Some(advice) = advice else { return work.status };
    if advice.remaining.count == 0 {
        return html! { <p>{"No word that the coach knows fits these marks."}</p> };
    }
    let step = |step| match step {
        0 => html! {
            <>
                <p><b>{parts::words_remain(advice.remaining.count)}</b>{"."}</p>
                {parts::beyond_list(&advice.remaining)}
            </>
        },
        1 => html! { <p>{advice.letter.map(|it| letter(it, advice.remaining.count))}</p> },
        _ if is_forced => html! {
            <ShortestWin
                {words}
                rules={board.rules}
                host={board.host}
                rows={board.rows.clone()}
                next_only=true
            />
        },
        _ => html! { <>{best_guess(advice)}{work.status.clone()}</> },
    };
    html! {
        <>
            <p class="hint">
                {"The coach sees only what you see. Taking a hint marks this game as hinted."}
            </p>
            <ol class="coach-steps" aria-live="polite">
                for number in 0..*shown { <li>{step(number)}</li> }
            </ol>
            // It stays when the steps run out, so that the keyboard's focus does too.
            <button
                type="button"
                data-focus=""
                class={classes!("button", (*shown < STEPS.len()).then_some("primary"))}
                aria-disabled={(*shown >= STEPS.len()).then_some("true")}
                onclick={(*shown < STEPS.len()).then(|| on_step.reform(|_| ()))}
            >
                {STEPS.get(*shown).copied().unwrap_or("No more hints for this row")}
            </button>
        </>
    }
}

fn letter(useful: UsefulLetter, remaining: u32) -> Html {
    let place = useful.place.map(|place| format!(" as letter {place}")).unwrap_or_default();
    let share = match useful.words {
        _ if remaining == 1 => "The word has it".to_owned(),
        words if words == remaining => "All of them have it".to_owned(),
        1 => "One of them has it".to_owned(),
        words => format!("{} of them have it", grouped(words.into())),
    };
    html! { <>{"Try "}<strong>{useful.letter}</strong>{format!("{place}. {share}.")}</> }
}

fn best_guess(advice: &Advice) -> Html {
    let Some(best) = advice.suggestions.first() else { return Html::default() };
    html! {
        <>
            <p>
                {"The best guess is "}{parts::word(best.word)}
                {" "}{parts::badge(advice.proof >= Proof::Best)}
            </p>
            <p>{"Expected guesses in all: "}{parts::figure(best.figure, &advice.remaining)}</p>
            if !best.may_win {
                <p class="hint">{"It cannot be the answer, but it tells the others apart."}</p>
            }
        </>
    }
}
