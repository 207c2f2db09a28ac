//! The trick judge's page.

mod deck;
mod entry;
mod help;
mod tally;
mod tools;

use veranda::{
    games::{
        cards::Trick,
        common::text::{count, listed},
        tricks::{Action, Entry, INFO, Judge},
    },
    ui::{
        cards::{Place, felt, trumps_corner},
        hooks::use_game,
        shell::{self, Page},
        widgets::{Message, Tone},
    },
};
use yew::prelude::*;

use crate::{deck::Deck, entry::EntryField};

fn main() {
    shell::start(&INFO, html! { <TrickJudge /> });
}

#[component]
fn TrickJudge() -> Html {
    let judge = use_game(|_| (None, Judge::default()));
    let ontrump = judge.on(Action::ChooseTrump);
    let onentry = judge.on(Action::Enter);
    let round = judge.rounds().next_back();
    html! {
        <Page title={INFO.title} help={html! { <help::Help /> }}>
            <div class="board-and-panel">
                <div class="card-table tricks-table">
                    {table(&judge, round)}
                    <div class="tricks-verdict" role="status">{verdict(&judge, round)}</div>
                    if !judge.has_ended() {
                        <EntryField
                            player={judge.trump().map(|_| judge.player())}
                            ontrump={&ontrump}
                            onentry={&onentry}
                        />
                        if judge.trump().is_some() {
                            <Deck onpick={onentry.reform(Entry::Card)} />
                        } else {
                            {deck::trump_picker(&ontrump)}
                        }
                    }
                    {tools::buttons(&judge)}
                    // Any higher, it would move the controls under a finger. The table flags it too.
                    for warning in round.map(Trick::repeats).unwrap_or_default() {
                        <Message tone={Tone::Warning}>{warning}</Message>
                    }
                </div>
                {tally::panel(&judge)}
            </div>
        </Page>
    }
}

/// A judged round stays on the table until the next one begins.
fn table(judge: &Judge, round: Option<Trick>) -> Html {
    let winner = round.and_then(Trick::winner);
    // Marking whose turn is next would seem to name a second winner.
    let open = judge.trump().is_some() && !judge.has_ended() && winner.is_none();
    let tally = judge.tally();
    let places = [0, 1, 2, 3].map(|place| Place {
        name: format!("Player {}", place + 1),
        detail: format!("{} won", tally[place]),
        card: round.and_then(|round| round.cards.get(place).copied()),
        held: None,
        on_turn: open && judge.player() == place + 1,
        wins: winner == Some(place),
    });
    let corners = html! {
        <>
            {judge.trump().map(trumps_corner)}
            if round.is_some_and(|round| !round.repeats().is_empty()) {
                <p class="corner end low tricks-repeat">{"Same card"}<br />{"given twice"}</p>
            }
        </>
    };
    felt(places, corners)
}

fn verdict(judge: &Judge, round: Option<Trick>) -> Html {
    let (headline, detail) = match (round, round.and_then(Trick::winner)) {
        _ if judge.trump().is_none() => (
            "Choose trumps".to_owned(),
            "Then enter four cards, and see who wins and why. A trump beats any other suit."
                .to_owned(),
        ),
        _ if judge.has_ended() => ("Game over".to_owned(), standing(judge)),
        (Some(round), Some(place)) => {
            (format!("Player {} wins", place + 1), round.reason().unwrap_or_default())
        }
        _ => (
            format!("Player {} to play", judge.player()),
            match round.and_then(Trick::best) {
                Some((_, best)) => format!("The {} is the card to beat.", best.name()),
                None => "The first card sets the suit led.".to_owned(),
            },
        ),
    };
    html! { <><h2>{headline}</h2><p>{detail}</p></> }
}

fn standing(judge: &Judge) -> String {
    let (leaders, rounds) = (judge.leaders(), count(judge.rounds_judged(), "round"));
    let names: Vec<String> = leaders.iter().map(usize::to_string).collect();
    match &names[..] {
        [] => "No round was finished.".to_owned(),
        [only] => format!("Player {only} comes first, after {rounds}."),
        _ => format!("Players {} tie, after {rounds}.", listed(&names)),
    }
}
