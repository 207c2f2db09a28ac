//! The circle's page.

use yew::prelude::*;

use super::{
    inbox::use_inbox,
    people::People,
    results::{EVERY_GAME, Results},
};
use crate::{
    browser::location,
    games::{
        circle::{Circle, Contest, Period, Player, Span, You},
        common::Date,
        wordle::player::Settings,
    },
    ui::{
        hooks::{use_record, use_route, use_stored, use_today, use_value},
        shell::Page,
        widgets::ShareButton,
    },
};

const HOW: &str = "After a daily puzzle, press Share and send the result to your family’s chat. Open \
    their links, or paste the chat here, and everyone’s results line up. There is no server.";
const TRUST: &str = "It is all on trust. This page plays each link’s guesses and cards again, so a link \
    cannot claim an impossible game. But anyone can look up an answer, claim a time or use any name.";

#[component]
pub fn CirclePage() -> Html {
    let help =
        [HOW, EVERY_GAME, TRUST].map(|text| html! { <p>{text}</p> }).into_iter().collect::<Html>();
    html! { <Page title="Your circle" {help}><Body /></Page> }
}

#[component]
fn Body() -> Html {
    let (circle, you, today) = (use_record::<Circle>(), use_stored::<You>(), use_today());
    let usual = Contest::Word(use_stored::<Settings>().language());
    let route = use_route();
    let asked = Contest::all().find(|it| route.param("puzzle") == Some(&it.code()));
    let ((chosen, span, date), show) = use_value((asked, Span::Day, None));
    let inbox = use_inbox(show.reform(|(contest, date)| (Some(contest), Span::Day, Some(date))));
    if inbox.is_opening {
        return inbox.news;
    }
    let (contests, period) = (circle.contests(), Period { span, date: date.unwrap_or(today) });
    let contest = [chosen, Some(usual)]
        .into_iter()
        .flatten()
        .find(|it| contests.contains(it))
        .or(contests.first().copied());
    let players = circle.players(you.id());
    let results = contest.map(|contest| {
        html! {
            <Results
                circle={circle.clone()}
                players={players.clone()}
                {contest}
                {period}
                {today}
                oncontest={show.reform(move |it| (Some(it), span, date))}
                onspan={show.reform(move |it| (chosen, it, date))}
                ondate={show.reform(move |it| (chosen, span, Some(it)))}
            />
        }
    });
    let is_alone = players.iter().all(|player| player.is_you);
    html! {
        <div class="board-and-panel circle">
            <div class="stack">
                {inbox.news}
                if is_alone {
                    <p>{HOW}</p>
                }
                {results.unwrap_or_else(|| dailies(usual))}
            </div>
            <div class="stack">
                <section class="panel stack">
                    <h2>{"Add results"}</h2>
                    <p>{"Paste any stretch of your chat, or choose its exported file. Each result counts once."}</p>
                    <div class="cluster">{inbox.loader}</div>
                    {catch_up(&circle, &players, today)}
                    <p class="hint">{TRUST}</p>
                </section>
                if !players.is_empty() {
                    <People {players} />
                }
            </div>
        </div>
    }
}

fn dailies(word: Contest) -> Html {
    let link = |it: Contest| html! { <a class="button" href={it.route()}>{format!("Today’s {}", it.name())}</a> };
    html! { <div class="cluster">{for [word, Contest::Search, Contest::Deal].map(link)}</div> }
}

fn catch_up(circle: &Circle, players: &[Player], today: Date) -> Html {
    let Some((bundle, first)) = circle.catch_up(players, today, location::link_to("").len()) else {
        return Html::default();
    };
    html! {
        <>
            <p>{format!("One link brings a newcomer up to date, with everyone’s results since {}.", first.in_words())}</p>
            <ShareButton label="Share the circle" text={move |()| location::link_to(&bundle.route())} />
        </>
    }
}
