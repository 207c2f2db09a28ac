//! The review of a finished game: a card for each guess.

use std::rc::Rc;

use veranda::{
    games::wordle::{
        BoardView, Host, WordChoice,
        coach::{LENGTH, Suggestion, Task, Update, Verdict},
    },
    ui::{
        hooks::use_value,
        widgets::{Dialog, Icon, button},
    },
};
use yew::prelude::*;

use super::{forced::ShortestWin, parts, work::use_coach};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: BoardView,
    pub words: Rc<WordChoice>,
}

/// A button that opens the review. Nothing, unless the game has five letters and a guess.
#[component]
pub fn ReviewButton(Props { board, words }: &Props) -> Html {
    let (open, set_open) = use_value(false);
    if usize::from(board.length) != LENGTH || board.rows.is_empty() {
        return Html::default();
    }
    html! {
        <>
            {button("", Some(Icon::BULB), "Review", set_open.reform(|()| true))}
            if open {
                <Dialog title="Review" wide=true onclose={set_open.reform(|()| false)}>
                    <Review board={board.clone()} {words} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Review(Props { board, words }: &Props) -> Html {
    let work = use_coach(words, board.rules, &board.rows, Task::Review);
    let Some(Update::Review(verdicts)) = work.finding() else { return work.status };
    html! {
        <>
            <div class="coach-summary">
                {summary(verdicts)}
                {work.status.clone()}
            </div>
            if board.host.is_deterministic() {
                <ShortestWin {words} rules={board.rules} host={board.host} rows={Vec::new()} />
            }
            if board.host != Host::Honest {
                <p class="hint">{"Skill and luck are measured as if the host were honest."}</p>
            }
            <ol class="coach-cards">
                for (key, verdict) in verdicts.iter().enumerate() {
                    <Card {key} verdict={verdict.clone()} />
                }
            </ol>
            if verdicts.len() < board.rows.len() {
                <p>{"From here on, no word that the coach knows fitted the marks."}</p>
            }
            {legend()}
        </>
    }
}

fn summary(verdicts: &[Verdict]) -> Html {
    let proved = verdicts.iter().all(Verdict::skill_is_proved);
    html! {
        <dl class="coach-scores">
            {score("Average skill", Verdict::mean(verdicts, |it| Some(it.skill())), proved)}
            {score("Average luck", Verdict::mean(verdicts, Verdict::luck), true)}
        </dl>
    }
}

fn score(name: &'static str, value: Option<u32>, proved: bool) -> Html {
    html! {
        <div>
            <dt>{name}</dt>
            if let Some(value) = value {
                <dd style={format!("--score:{value}%")}>
                    <b>{value}</b>{" "}{parts::badge(proved)}
                </dd>
            } else {
                <dd><span class="hint">{"played no part"}</span></dd>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    verdict: Verdict,
}

#[component]
fn Card(CardProps { verdict }: &CardProps) -> Html {
    let Verdict { row, remaining, left, played, best, best_is_proved } = verdict;
    let outcome = match left {
        _ if row.marks.is_win() => "found it".to_owned(),
        0 => "none left".to_owned(),
        left => format!("{} left", parts::words(*left)),
    };
    let choice = |title: &'static str, badge: Option<Html>, guess: &Suggestion, landed| {
        html! {
            <div class="coach-choice">
                <p>{title}{" "}{parts::word(guess.word)}{" "}{badge}</p>
                <p>{"Expected guesses "}{parts::figure(guess.figure, remaining)}</p>
                if remaining.count > 1 {
                    {parts::split(&guess.groups, landed)}
                    <p class="hint" aria-hidden="true">{parts::describe_split(&guess.groups)}</p>
                }
            </div>
        }
    };
    let (landed, proof) = (verdict.landed(), Some(parts::badge(*best_is_proved)));
    html! {
        <li class="coach-card">
            <div class="coach-card-top">
                {parts::small_row(row)}
                <p>{format!("{} before, {outcome}", parts::words(remaining.count))}</p>
            </div>
            <dl class="coach-scores">
                {score("Skill", Some(verdict.skill()), verdict.skill_is_proved())}
                {score("Luck", verdict.luck(), true)}
            </dl>
            <div class="coach-choices">
                if played.word == best.word {
                    {choice("You played a best guess,", proof, played, landed)}
                } else {
                    {choice("You played", None, played, landed)}
                    {choice("The best was", proof, best, None)}
                }
            </div>
            {parts::beyond_list(remaining)}
            {parts::word_list("The words that remained", remaining)}
        </li>
    }
}

fn legend() -> Html {
    html! {
        <details class="disclosure">
            <summary>{"How to read this"}</summary>
            <div class="prose">
                <p>
                    <b>{"Expected guesses"}</b>
                    {" is the average length of the game if you play perfectly after that guess. \
                      A lost game counts as one guess more than its rounds."}
                </p>
                <p>
                    <b>{"Skill"}</b>
                    {" is 100 for a best guess. It falls by 1 for each hundredth of a guess that \
                      yours is expected to waste, and in proportion to any wins that it gives up."}
                </p>
                <p>
                    <b>{"Luck"}</b>
                    {" is the percentage of the possible answers that would have left you more \
                      words, counting half of those that would have left as many. 50 is average."}
                </p>
                <p>
                    <b>{"The strip"}</b>
                    {" stands for the words that remained, cut into groups that get the same marks. \
                      Small pieces are good. The piece that stands out is where you landed."}
                </p>
            </div>
        </details>
    }
}
