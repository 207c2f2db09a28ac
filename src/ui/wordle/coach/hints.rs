//! Hints in three steps, each given only when it is asked for.

use veranda::{
    games::wordle::{
        BoardView, Row,
        coach::{Advice, Answers, LENGTH, Proof, Remaining, Task, Update, UsefulLetter},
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
    pub answers: Answers,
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
    let Props { board, answers, on_hint } = props;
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
                    <Hints board={board.clone()} answers={answers.clone()} {on_hint} {shown} {on_step} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HintsProps {
    board: BoardView,
    answers: Answers,
    on_hint: Callback<()>,
    shown: usize,
    on_step: Callback<()>,
}

#[component]
fn Hints(props: &HintsProps) -> Html {
    let HintsProps { board, answers, on_hint, shown, on_step } = props;
    let is_forced = board.host.is_deterministic();
    let task = Task::Advise(u8::from(!is_forced));
    let work = use_coach(answers, board.rules, &board.rows, task);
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
    let remaining = &advice.remaining;
    let noun = if remaining.is_certain() { "word" } else { "dictionary word" };
    let step = |step| match (step, answers) {
        (0, _) => html! {
            <>
                <p><b>{parts::remain(remaining.count, noun)}</b>{"."}</p>
                {parts::beyond_list(remaining)}
            </>
        },
        (1, _) => html! { <p>{advice.letter.map(|it| letter(it, remaining))}</p> },
        (_, Answers::List(words)) if is_forced => html! {
            <ShortestWin
                {words}
                rules={board.rules}
                host={board.host}
                rows={board.rows.clone()}
                next_only=true
            />
        },
        _ => html! { <>{best_guess(advice, answers)}{work.status.clone()}</> },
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

fn letter(useful: UsefulLetter, remaining: &Remaining) -> Html {
    let place = useful.place.map(|place| format!(" as letter {place}")).unwrap_or_default();
    html! { <>{"Try "}<strong>{useful.letter}</strong>{format!("{place}. {}", useful.holders(remaining))}</> }
}

fn best_guess(advice: &Advice, answers: &Answers) -> Html {
    let Some(best) = advice.suggestions.first() else { return Html::default() };
    let (remaining, is_best) = (&advice.remaining, advice.proof >= Proof::Best);
    let list = answers.name(remaining.beyond_list);
    html! {
        <>
            <p>{"The best guess is "}{parts::word(best.word)}{" "}{parts::full_badge(is_best, list)}</p>
            <p>
                {"Expected guesses in all: "}{parts::figure(best, remaining)}
                if best.figure.proved && !is_best { {" for "}{list} }
            </p>
            if remaining.count > 1 {
                <p class="hint">{parts::purpose(best, remaining)}</p>
            }
        </>
    }
}
