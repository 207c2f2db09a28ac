//! A game on show: its heading, the board, and then the keyboard or the result.

mod heading;
mod result;

use veranda::{
    games::wordle::{
        LetterMarks,
        player::{Games, OwnLists, Settings, Slot},
    },
    ui::{
        hooks::use_stored,
        widgets::{Message, Tone, button},
    },
};
use yew::prelude::*;

use super::{
    help,
    pieces::{Grid, Keyboard},
    referee,
    session::{Command, Interruption, abandon, use_session},
    stats::Record,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
}

#[component]
pub fn Play(Props { slot }: &Props) -> Html {
    let (games, settings, lists) =
        (use_stored::<Games>(), use_stored::<Settings>(), use_stored::<OwnLists>());
    let attempt = use_state(|| 0_u32);
    let session = use_session(slot, *attempt);
    let (commands, state) = (session.callback(), session.state().clone());
    let wanted = (settings.puzzle(slot, &lists), settings.referee.clone(), *attempt);
    use_effect_with(wanted, move |_| session.push(Command::Open));
    // A new session stops the old one waiting for its server.
    let start_afresh = Callback::from({
        let slot = slot.clone();
        move |_| {
            abandon(&slot);
            attempt.set(*attempt + 1);
        }
    });

    let played = games.get(slot);
    let board = played.map(|played| &played.game.board);
    let rows = board.map(|board| board.rows.clone()).unwrap_or_default();
    let over = played.filter(|played| played.is_over());
    let fresh_from = state.fresh_from.unwrap_or(usize::MAX);
    let (marks, fresh) = (LetterMarks::of(&rows), fresh_from < rows.len());
    let start_afresh = played.map(|_| start_afresh);
    let starting = played.is_none() && state.interruption.is_none();
    // The keys work before the referee has loaded. Only a link's board has a size not yet known.
    let has_board = played.is_some() || (starting && !matches!(slot, Slot::Challenge(_)));
    html! {
        <div class="wordle-layout">
            <div class="wordle-play" aria-busy={starting.then_some("true")}>
                <heading::Heading slot={slot.clone()} played={played.cloned()} commands={&commands} />
                if let Some(interruption) = state.interruption {
                    {interruption_message(interruption, &commands, start_afresh)}
                }
                if has_board {
                    <Grid
                        length={board.map_or(5, |board| board.length.into())}
                        rounds={board.map(|board| board.rules.rounds).unwrap_or_default()}
                        draft={over.is_none().then_some(state.draft)}
                        refusals={state.refusals}
                        {rows}
                        {fresh_from}
                    />
                    if let Some(played) = over {
                        <result::GameResult played={played.clone()} {fresh} {commands} />
                    } else {
                        <Keyboard {marks} on_key={commands.reform(Command::Key)} />
                    }
                }
                if let Some(played) = played {
                    {referee::badge(played.server.as_deref())}
                } else if starting {
                    <p key="starting" class="wordle-referee" role="status">{"Starting…"}</p>
                }
            </div>
            if let Some(played) = played {
                <aside class="wordle-side panel stack">
                    <h2>{format!("Your record: {}", played.category().name())}</h2>
                    <Record category={played.category()} latest={played.game.board.score()} />
                </aside>
                <div class="wordle-guide">{help::legend()}</div>
            }
        </div>
    }
}

fn interruption_message(
    interruption: Interruption,
    commands: &Callback<Command>,
    start_afresh: Option<Callback<()>>,
) -> Html {
    let (tone, text) = match interruption {
        Interruption::Reconnecting => {
            (Tone::Warning, "The connection to the server is down. Reconnecting…".to_owned())
        }
        Interruption::Failed(why) => (Tone::Error, why),
    };
    html! {
        <Message {tone}>
            <p>{text}</p>
            <div class="cluster" data-focus="">
                if tone == Tone::Error {
                    {button("small", None, "Try again", commands.reform(|()| Command::Open))}
                }
                if let Some(onclick) = start_afresh {
                    {button("small", None, "Start afresh, with no loss", onclick)}
                }
            </div>
        </Message>
    }
}
