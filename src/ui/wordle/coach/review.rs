//! The review of a game: a card for each guess.

use veranda::{
    games::wordle::{
        Host, Row, Rules,
        coach::{Answers, LENGTH, Task, Unreviewed, Update, Verdict},
    },
    ui::{
        hooks::{ShelfHandle, use_value},
        widgets::{Dialog, Icon, button},
    },
};
use yew::prelude::*;

use super::{forced::ShortestWin, parts, record, verdict, work::use_coach};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub answers: Answers,
    pub rules: Rules,
    pub host: Host,
    pub rows: Vec<Row>,
}

/// A button that opens the review. Nothing, unless the game has five letters and a guess.
#[component]
pub fn ReviewButton(props: &Props) -> Html {
    let (open, set_open) = use_value(false);
    if !props.rows.first().is_some_and(|row| row.has_length(LENGTH)) {
        return Html::default();
    }
    html! {
        <>
            {button("once", Some(Icon::BULB), "Review", set_open.reform(|()| true))}
            if open {
                <Dialog title="Review" wide=true onclose={set_open.reform(|()| false)}>
                    <Review ..props.clone() />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Review(Props { answers, rules, host, rows }: &Props) -> Html {
    let work = use_coach(answers, *rules, rows, Task::Review);
    use_effect_with(work.final_review(), {
        let (answers, rules, rows) = (answers.clone(), *rules, rows.clone());
        move |verdicts| {
            let Some(verdicts) = verdicts else { return };
            for game in ShelfHandle::read(Unreviewed::on) {
                if (&game.answers, game.rules, &game.rows) == (&answers, rules, &rows) {
                    record::keep(&game, verdicts);
                }
            }
        }
    });
    let Some(Update::Review(verdicts)) = work.finding() else { return work.status };
    let weakest = Verdict::weakest(verdicts);
    let card = |(index, verdict): (usize, &Verdict)| {
        let (list, is_weakest) =
            (answers.name(verdict.remaining.beyond_list), weakest == Some(index));
        html! { <Card key={index} verdict={verdict.clone()} {list} {is_weakest} /> }
    };
    let ending = match rules.rounds.limit() {
        _ if verdicts.len() == rows.len() => None,
        Some(limit) if limit == verdicts.len() => Some("The game had no more rounds."),
        _ => Some("From here on, no word that the coach knows fitted the marks."),
    };
    html! {
        <>
            <div class="coach-summary">
                {summary(verdicts, answers)}
                <p class="coach-lesson">
                    if let Some(index) = weakest {
                        <b>{format!("Your weakest guess was {}, in row {}. ", rows[index].guess, index + 1)}</b>
                        {&verdicts[index].lesson}
                    } else {
                        {"The coach has found no better guess for any row."}
                    }
                </p>
                {work.status.clone()}
            </div>
            if let (Answers::List(words), true) = (answers, host.is_deterministic()) {
                <ShortestWin {words} rules={*rules} host={*host} rows={Vec::new()} />
            }
            if *host != Host::Honest {
                <p class="hint">{"Skill and luck are measured as if the host were honest."}</p>
            }
            <ol class="coach-cards">{for verdicts.iter().enumerate().map(card)}</ol>
            if let Some(ending) = ending {
                <p>{ending}</p>
            }
            {legend()}
        </>
    }
}

fn summary(verdicts: &[Verdict], answers: &Answers) -> Html {
    let is_listed = verdicts.iter().all(|it| it.remaining.is_certain());
    let proved = is_listed && verdicts.iter().all(Verdict::skill_is_proved);
    html! {
        <>
            <dl class="coach-scores">
                {verdict::score("Average skill", Verdict::mean(verdicts, |it| Some(it.skill())), proved)}
                {verdict::score("Average luck", Verdict::mean(verdicts, Verdict::luck), is_listed)}
            </dl>
            if matches!(answers, Answers::Any(_)) {
                <p class="hint">{"Any dictionary word counts, and common ones are likelier."}</p>
            } else {
                {verdict::scope(answers.name(false))}
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    verdict: Verdict,
    list: &'static str,
    is_weakest: bool,
}

#[component]
fn Card(CardProps { verdict, list, is_weakest }: &CardProps) -> Html {
    let Verdict { row, remaining, left, .. } = verdict;
    let outcome = match left {
        _ if row.marks.is_win() => "found it".to_owned(),
        0 => "none left".to_owned(),
        left => format!("{} left", parts::words(*left)),
    };
    html! {
        <li class={classes!("coach-card", is_weakest.then_some("weakest"))}>
            <div class="coach-card-top">
                {parts::small_row(row)}
                <p>{format!("{} before, {outcome}", parts::words(remaining.count))}</p>
            </div>
            {verdict::details(verdict, list, true)}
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
                    {" is the average length of the game with the best play after that guess. \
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
                      words, counting half of those that would have left as many. A likely word \
                      counts for more than a rare one. 50 is average."}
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
