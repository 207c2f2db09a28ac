//! The end of a hand: what it scored, and where to go from it.

use veranda::{
    browser::{entropy, location},
    games::{
        common::text::count,
        whist::{Game, Occasion, Play, Players, Session, Settings, Side},
    },
    ui::{
        hooks::StoredHandle,
        widgets::{ShareButton, button},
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
    let game = session.game().filter(|_| session.occasion().is_none());
    let headline = match game.and_then(|game| Some((game.winner()?, game.totals()))) {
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

pub fn result(play: &Play, session: &StoredHandle<Session>, settings: Settings) -> Html {
    let won = session.game().and_then(Game::winner).is_some();
    let deal = session.setter(move |session, _| {
        // A second press may come before the first has been drawn.
        if session.score().is_none() {
            return;
        }
        let dealt = session.game_mut().is_some_and(|game| game.deal_next(entropy::seed()).is_ok());
        if !dealt {
            session.new_game(settings.rules, entropy::seed());
        }
    });
    let [ours, _] = names::sides(session.players(settings.players));
    let tricks = play.table().tricks_won(ours);
    html! {
        <div class="cluster centre whist-result" data-focus="">
            if session.occasion().is_some() {
                {return_button(session, "primary")}
            } else {
                {button("primary", None, if won { "Play again" } else { "Next hand" }, deal)}
            }
            <a class="button" href={REVIEW}>{"Review the hand"}</a>
            if let Some(Occasion::Daily(date)) = session.occasion() {
                <ShareButton
                    label="Share result"
                    text={move |()| {
                        format!("Whist, {date}: {tricks} of 13 tricks\n{}", location::link_to(DAILY))
                    }}
                />
            }
        </div>
    }
}
