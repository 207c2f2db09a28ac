//! The pace of the table: who acts next, after what pause, and whose cards are on show.

use gloo::timers::callback::Timeout;
use veranda::{
    games::{
        cards::CardSet,
        whist::{Action, Deal, Occasion, Play, Player, Seat, Session, Settings, lesson},
    },
    ui::hooks::{GameHandle, use_latest},
};
use yew::prelude::*;

use super::bots::use_bot;
use crate::table::{Flow, Stage};

/// How long a tab leaves a bot's card to the tab that played the last one: more than the slowest
/// pause for a trick.
const OTHER_TAB_MS: u32 = 3000;

#[hook]
pub fn use_flow(session: &GameHandle<Session>, settings: Settings) -> Flow {
    let play = session.play();
    let (table, players) = (play.table(), session.players(settings.players));
    let learning = session.occasion() == Some(Occasion::Lesson);
    let gathered = use_state(|| None::<Play>);
    let holder = use_state(|| None::<(Deal, Seat)>);
    let pages_read = use_state_eq(|| 0);

    let people = players.people();
    let holding = holder.filter(|(deal, seat)| deal == play.deal() && people.contains(seat));
    let shown = if let [only] = people[..] { Some(only) } else { holding.map(|(_, seat)| seat) };
    let between_tricks = table.last().is_some() && table.current().trick.cards.is_empty();
    let lingers = between_tricks && (table.is_over() || gathered.as_ref() != Some(play));
    let introducing = learning && table.cards().is_empty();
    let stage = match play.view() {
        None => Stage::Over,
        _ if introducing && *pages_read < lesson::INTRODUCTION.len() => {
            Stage::Introduction(*pages_read)
        }
        _ if learning && lingers && table.tricks_done() <= lesson::EXPLAINED_TRICKS => {
            Stage::Explanation
        }
        Some(view) if players.at(view.seat()) != Player::Person => Stage::Pause,
        Some(view) if shown == Some(view.seat()) => Stage::Person(view),
        Some(view) => Stage::Handover(view.seat()),
    };
    use_effect_with(introducing, {
        let pages_read = pages_read.setter();
        move |_| pages_read.set(0)
    });

    let turn = session.turn();
    let play_card = session.on(move |card| Action::Play { card, turn, players });
    let gather = Callback::from({
        let (gathered, play) = (gathered.setter(), play.clone());
        move |()| gathered.set(Some(play.clone()))
    });
    let decision = use_bot(play.view(), players, settings.budget);
    let patience = if session.is_followed { OTHER_TAB_MS } else { 0 };
    let (delay, action) = match (&stage, decision) {
        (Stage::Pause | Stage::Person(_), _) if lingers => {
            (Some(settings.speed.trick_ms()), gather.clone())
        }
        (Stage::Pause, Some(decision)) => (
            Some(settings.speed.card_ms().saturating_sub(decision.thought_ms) + patience),
            play_card.reform(move |()| decision.card),
        ),
        _ => (None, Callback::noop()),
    };
    let action = use_latest(action);
    use_memo((play.clone(), lingers, delay), |(.., delay)| {
        delay.map(|ms| Timeout::new(ms, move || action.emit(())))
    });

    let deal = *play.deal();
    let proceed = match stage {
        Stage::Introduction(page) => Callback::from(move |()| pages_read.set(page + 1)),
        Stage::Handover(seat) => Callback::from(move |()| holder.set(Some((deal, seat)))),
        _ => gather,
    };
    let face_up = !matches!(stage, Stage::Handover(_)) && (shown.is_some() || people.is_empty());
    let near = shown.unwrap_or(Seat::South);
    let hand = if face_up { play.hand(near) } else { CardSet::EMPTY };
    let claim = session.on(move |()| Action::Claim { turn, players });
    Flow { stage, lingers, near, hand, play_card, claim, proceed }
}
