//! The review in words.

use veranda::{
    games::{
        cards::PLAYERS,
        common::text::count,
        whist::{
            Play, Seating,
            coach::{Review, Verdict},
        },
    },
    ui::cards::chip,
};
use yew::prelude::*;

pub fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WellPlayed => "good",
        Verdict::Unlucky => "unlucky",
        Verdict::Mistake(_) => "mistake",
    }
}

/// The coach's comment on a card or, if it has none, hindsight's.
pub fn of_card(play: &Play, seating: &Seating, review: &Review, step: usize) -> Html {
    let Some((seat, card)) = play.table().plays().nth(step) else { return Html::default() };
    let (side, tricks) = (seating.side(seat.side()), |number: u8| count(number.into(), "trick"));
    let comment = review.comment(step);
    let text = match (comment, review.best(step), review.cost(step)) {
        (Some(comment), Some(_), 0) if matches!(comment.verdict, Verdict::Mistake(_)) => {
            format!("{} This time it happened to cost nothing.", comment.text)
        }
        (Some(comment), ..) => comment.text.clone(),
        (_, None, _) => "Not solved yet.".to_owned(),
        _ if play.claimed_at().is_some_and(|at| step >= at) => "This trick was claimed.".to_owned(),
        _ if seating.own.contains(&seat) => "There was no real choice.".to_owned(),
        (_, Some(best), 0) => format!("In hindsight no card does better. {side} can take {best}."),
        (_, Some(best), cost) => {
            format!("In hindsight that cost {}. {side} could take {best}.", tricks(cost))
        }
    };
    html! {
        <>
            <p>
                <b>{seating.does(seat, "play")}{" "}{chip(card)}</b>
                if let Some(verdict) = comment.map(|comment| comment.verdict) {
                    {" "}<span class={classes!("whist-verdict", class(verdict))}>{verdict.name()}</span>
                }
            </p>
            <p>{text}</p>
        </>
    }
}

/// The result beside perfect play, and a button for each mistake.
pub fn summary(
    play: &Play,
    seating: &Seating,
    review: &Review,
    go: &Callback<usize>,
) -> Option<Html> {
    let ([side, _], tally) = (seating.sides(), review.tally());
    let (name, perfect) = (seating.side(side), review.perfect(play, side)?);
    let taken = count(play.table().tricks_won(side).into(), "trick");
    let choices = count(tally.choices as usize, "choice");
    let headline = match tally.mistakes {
        0 => format!("No mistakes in {choices}."),
        mistakes => format!("{} in {choices}.", count(mistakes as usize, "mistake")),
    };
    let mistake = |(step, cost)| {
        let seat = play.table().rewound(step).turn();
        let who = seating.you().is_none().then(|| seating.name(seat) + "’s ");
        html! {
            <button type="button" class="button small" onclick={go.reform(move |_| step)}>
                {format!("Trick {}: ", step / PLAYERS + 1)}{who}{chip(play.table().cards()[step])}
                {format!(" cost {cost}")}
            </button>
        }
    };
    Some(html! {
        <>
            if tally.choices > 0 {
                <p><b>{headline}</b></p>
            }
            if tally.mistakes > 0 {
                <div class="cluster" role="group" aria-label="Mistakes">{for review.mistakes().map(mistake)}</div>
            }
            <p>{format!("{name} took {taken}. With open hands and perfect play all round, it takes {perfect}.")}</p>
        </>
    })
}
