//! The end of a hand: what it scored, and where to go from it.

use veranda::{
    browser::{entropy, location, page},
    games::{
        common::text::count,
        whist::{Action, Game, Occasion, Players, Session, Settings, Side},
    },
    ui::{
        hooks::{GameHandle, ShelfHandle},
        widgets::{AfterResult, ShareButton, button},
    },
};
use yew::prelude::*;

use super::{
    names,
    routes::{DAILY, REVIEW, return_button},
};

pub fn summary(session: &Session, players: Players) -> Html {
    let Some(score) = session.score() else { return Html::default() };
    let (side, name) = (score.winner(), |side| names::side(players, side));
    let headline = match session.game().and_then(|game| Some((game.winner()?, game.totals()))) {
        Some((winner, [a, b])) => {
            format!("{} wins the game, {}–{}", name(winner), a.max(b), a.min(b))
        }
        None => format!("{} wins the hand", name(side)),
    };
    let (tricks, points) = (score.tricks[side as usize], score.odd_tricks(side));
    let honours = Side::ALL.into_iter().find(|&side| score.honours[side as usize] > 0);
    html! {
        <>
            <h2>{headline}</h2>
            <p>
                {format!("{} took {tricks} tricks, for {}.", name(side), count(points.into(), "point"))}
                if let Some(side) = honours {
                    {format!(" {} scores {} for honours.", name(side), score.honours[side as usize])}
                }
                if session.occasion() == Some(Occasion::Lesson) {
                    {" Each trick over six is a point, and a game is as many hands as it takes one \
                      side to reach 5. That is all of Whist."}
                }
            </p>
        </>
    }
}

pub fn result(session: &GameHandle<Session>, settings: Settings) -> Html {
    let is_won = session.game().and_then(Game::winner).is_some();
    let next_hand = session.on(|()| Action::DealNext { seed: entropy::seed() });
    let new_game = move |()| ShelfHandle::start(Session::new_game(settings.rules, entropy::seed()));
    let [ours, _] = names::sides(session.players(settings.players));
    let (tricks, deal) = (session.play().table().tricks_won(ours), *session.play().deal());
    html! {
        <AfterResult class="whist-result" focus=true>
            if session.occasion().is_some() {
                {return_button(session, settings, "primary")}
            } else if is_won {
                {button("primary", None, "Play again", new_game.into())}
            } else {
                {button("primary", None, "Next hand", next_hand)}
            }
            <a class="button" href={REVIEW}>{"Review the hand"}</a>
            if let Some(Occasion::Daily(date)) = session.occasion() {
                <ShareButton
                    label="Share result"
                    text={move |()| {
                        format!("Whist, {date}: {tricks} of 13 tricks\n{}", location::link_to(DAILY))
                    }}
                />
            } else if let Some(occasion) = session.occasion() {
                {button("", None, "Play it again", Callback::from(move |()| {
                    ShelfHandle::start(Session::single(occasion, deal));
                    page::scroll_to_top();
                }))}
            }
        </AfterResult>
    }
}
