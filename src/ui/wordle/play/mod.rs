//! A game on show: its heading, the board, and then the keyboard or the result.

mod heading;
mod hosts;
mod in_list;
mod intro;
mod result;

use std::rc::Rc;

use veranda::{
    games::wordle::{
        BoardView, LetterMarks,
        player::{Played, Settings, Slot},
    },
    ui::{
        hooks::{use_on_show, use_shelf, use_stored, use_today},
        letters::legend,
        widgets::{Celebration, Message, Tone, button},
    },
};
use yew::prelude::*;

pub use self::in_list::InList;
use super::{
    pieces::{Grid, Keyboard},
    referee,
    routes::route_of,
    saved,
    session::{self, Command, Interruption, Subject, use_session},
    stats::Record,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It must not change while the component is shown.
    pub subject: Subject,
    #[prop_or_default]
    pub list: Option<Rc<InList>>,
}

#[component]
pub fn Play(Props { subject, list }: &Props) -> Html {
    let (item, wanted) = use_shelf((), {
        let subject = subject.clone();
        move |shelf| (subject.item(shelf), session::wanted(shelf, &subject.slot))
    });
    use_on_show(item.as_deref());
    let (slot, played) = (&subject.slot, item.as_ref().and_then(|item| item.game::<Played>()));
    let (attempt, settings) = (use_state(|| 0_u32), use_stored::<Settings>());
    let (referee, chosen, expected) =
        (settings.referee.clone(), settings.language(), wanted.alphabet());
    let session = use_session(subject, *attempt);
    let (commands, state) = (session.callback(), session.state().clone());
    let deletions = use_deletions(played.is_some());
    use_effect_with((wanted, referee, deletions), {
        let commands = commands.clone();
        move |_| commands.emit(Command::Open)
    });
    // A new session stops the old one waiting for its server.
    use_effect_with(*attempt, move |&attempt| {
        if attempt > 0 {
            session.push(Command::LeaveReferee);
        }
    });
    let leave_referee = Callback::from(move |()| attempt.set(*attempt + 1));

    let (left_over, played) = (use_left_over(slot), played.as_deref());
    let board = played.map(|played| &played.game.board);
    let rows = board.map(BoardView::spelt_rows).unwrap_or_default();
    // Until the referee has answered, the keys are those that it will ask for.
    let language = board.map_or(slot.daily().map_or(chosen, |it| it.language), |it| it.language);
    let alphabet = board.map_or(expected, |board| board.alphabet.clone());
    let over = played.filter(|played| played.is_over());
    let fresh_from = state.fresh_from.unwrap_or(usize::MAX);
    let (marks, fresh) = (LetterMarks::of(&rows), fresh_from < rows.len());
    let leave_referee = played.map(|played| (played, leave_referee));
    let starting = played.is_none() && state.interruption.is_none();
    // The keys work before the referee has loaded. Only a link's board has a size not yet known.
    let has_board = played.is_some() || (starting && !matches!(slot, Slot::Challenge(_)));
    html! {
        <div class="wordle-layout">
            <div class="wordle-play" aria-busy={starting.then_some("true")}>
                <heading::Heading slot={slot.clone()} item={item.clone()} commands={&commands} list={list.clone()} />
                <div class="wordle-stage">
                    if let Some(interruption) = state.interruption {
                        {interruption_message(interruption, &commands, leave_referee)}
                    }
                    {left_over}
                    if *slot == Slot::Unlimited && !subject.is_picked() {
                        <hosts::Hosts playing={played.filter(|it| it.is_under_way()).map(|it| it.game.board.host)} />
                    } else {
                        <intro::Intro {language} />
                    }
                    if has_board {
                        <Grid
                            length={board.map_or(5, |board| board.length.into())}
                            rounds={board.map(|board| board.rules.rounds).unwrap_or_default()}
                            draft={over.is_none().then_some(state.draft)}
                            refusals={state.refusals}
                            is_sending={state.is_sending && played.is_some_and(|it| it.server.is_some())}
                            {rows}
                            {fresh_from}
                        />
                    }
                </div>
                if has_board {
                    if let Some(played) = over {
                        <result::GameResult played={played.clone()} {fresh} {commands} list={list.clone()} />
                    } else {
                        <Keyboard {alphabet} {marks} on_key={commands.reform(Command::Key)} />
                    }
                }
                if let Some(played) = played {
                    {referee::badge(played.server.as_deref())}
                } else if starting {
                    <p key="starting" class="wordle-referee" role="status">{"Starting…"}</p>
                }
                <Celebration is_won={board.and_then(BoardView::score).is_some()} />
                <div class="cluster centre">{saved::button()}</div>
            </div>
            if let Some(played) = played {
                <aside class="wordle-side panel stack">
                    <h2>{format!("Your record: {}", played.category().name())}</h2>
                    <Record category={played.category()} latest={played.game.board.score()} />
                </aside>
                <div class="wordle-guide">{legend(language)}</div>
            }
        </div>
    }
}

/// How often the game on show has gone from the shelf.
#[hook]
fn use_deletions(is_there: bool) -> u32 {
    let seen = use_mut_ref(|| (is_there, 0));
    let (was_there, deletions) = *seen.borrow();
    let deletions = deletions + u32::from(was_there && !is_there);
    seen.replace((is_there, deletions));
    deletions
}

/// Today's page also offers the latest daily word that was left unfinished.
#[hook]
fn use_left_over(slot: &Slot) -> Html {
    let today = use_today();
    let is_today = slot.daily().is_some_and(|daily| daily.date == today);
    let earlier = use_shelf((is_today, today), move |shelf| {
        let is_left_over = |played: &Played| played.is_left_over(today);
        is_today.then(|| shelf.find(is_left_over))??.game::<Played>()?.slot.daily()
    });
    html! {
        if let Some(earlier) = earlier {
            <p class="wordle-earlier">
                <a href={route_of(&Slot::Daily(earlier))}>
                    {format!("Finish the word of {}", earlier.in_words())}
                </a>
            </p>
        }
    }
}

fn interruption_message(
    interruption: Interruption,
    commands: &Callback<Command>,
    leave_referee: Option<(&Played, Callback<()>)>,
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
                if let Some((played, onclick)) = leave_referee {
                    if played.is_under_way() && played.same_puzzle().is_some() {
                        {button("small", None, "Carry on another way", onclick)}
                    } else {
                        {button("small", None, "Start afresh, with no loss", onclick)}
                    }
                }
            </div>
        </Message>
    }
}
