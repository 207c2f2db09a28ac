//! The circle's page.

use yew::prelude::*;

use super::{day, inbox::use_inbox, people::People, reviews::Reviewing, standings::Standings};
use crate::{
    browser::location,
    games::{
        circle::{Circle, Contest, Period, Player, Span, You},
        common::Date,
        wordle::{
            Daily,
            player::{Settings, Stats},
            word_list::Schedule,
        },
    },
    ui::{
        hooks::{use_record, use_route, use_stored, use_today, use_value},
        shell::Page,
        widgets::{Folded, Icon, IconButton, ShareButton, choice, select},
    },
};

const HOW: &str = "After a daily puzzle, press Share and send the result to your family’s chat. Open \
    their links, or paste the chat here, and everyone’s results line up. There is no server.";
const EVERY_GAME: &str = "Any finished game earns at least 1 point, and a missed day earns none and \
    ends a streak. A game counts for its puzzle’s day, even if it was played later. If someone plays \
    twice, the worse game counts.";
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
    let (stats, usual) =
        (use_record::<Stats>(), Contest::Word(use_stored::<Settings>().language()));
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
        let table = circle.table(&players, contest, period, today);
        let knows_word = match contest {
            Contest::Word(language) => stats.day(Daily { date: period.date, language }).is_some(),
            Contest::Search | Contest::Deal => false,
        };
        let has_finished = knows_word || table.yours().is_some_and(|it| !it.results.is_empty());
        let words = table.0.iter().flat_map(|it| &it.results).filter(|it| it.is_for_the_coach());
        let unreviewed: Vec<_> = words.map(|it| &it.entry).filter(|it| circle.review(it).is_none()).collect();
        let puzzles: Vec<_> = contests.iter().map(|it| (*it, format!("Daily {}", it.name()))).collect();
        let spans = [(Span::Day, "Day"), (Span::Week, "Week"), (Span::Month, "Month")];
        html! {
            <section class="stack" aria-label="Table">
                <div class="circle-choices">
                    {select("Puzzle", &puzzles, contest, show.reform(move |it| (Some(it), span, date)))}
                    {choice("Period", &spans, span, show.reform(move |it| (chosen, it, date)))}
                </div>
                {period_bar(period, today, show.reform(move |it| (chosen, span, Some(it))))}
                if span == Span::Day {
                    {day::view(&circle, &table, (contest, period.date), has_finished, today)}
                } else {
                    <Standings table={table.clone()} {contest} />
                }
                if let Some(&entry) = unreviewed.first() {
                    <Reviewing entry={entry.clone()} waiting={unreviewed.len()} />
                }
                <Folded summary="How it is scored">
                    <p>{contest.scoring()}</p><p>{EVERY_GAME}</p>
                </Folded>
            </section>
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

fn period_bar(period: Period, today: Date, turn_to: Callback<Date>) -> Html {
    let (before, after) = (period.first().plus_days(-1), period.last().plus_days(1));
    html! {
        <div class="wordle-month" data-focus="">
            <IconButton icon={Icon::LEFT} label="Earlier" disabled={before < Schedule::FIRST_DAY} onclick={turn_to.reform(move |_| before)} />
            <h2 aria-live="polite">{period.name(today)}</h2>
            <IconButton icon={Icon::RIGHT} label="Later" disabled={after > today} onclick={turn_to.reform(move |_| after)} />
        </div>
    }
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
