//! Puts on the table whatever a link or a route asks for.

use veranda::{
    browser::{clock, location::Route},
    games::{
        circle::{Bundle, Entry, Person},
        common::{
            Game, Stage,
            link::{self, LinkError},
        },
        whist::{Action, Deal, Occasion, Session, Settings, SharedResult, circle, lesson},
    },
    ui::{hooks::ShelfHandle, widgets::notices},
};

use crate::routes::return_to_game;

pub fn arrive(route: &Route) {
    follow(route).unwrap_or_else(|error| notices::warn(error.to_string()));
}

fn follow(route: &Route) -> Result<(), LinkError> {
    let today = clock::today();
    let result: Option<SharedResult> = route.param("result").map(link::unpack).transpose()?;
    let result = route.param("rival").map(from_circle).transpose()?.or(result);
    let deal = route.param("deal").map(link::unpack).transpose()?;
    match (route.view.as_str(), deal.or(result.as_ref().map(|result| *result.hand.deal()))) {
        ("again", Some(deal)) => ShelfHandle::start(Session::single(Occasion::Practice, deal)),
        (_, Some(deal)) => open(Occasion::of_link(&deal, today), deal),
        ("daily", None) => open(Occasion::Daily(today), Deal::daily(today)),
        ("learn", None) => open(Occasion::Lesson, lesson::deal()),
        ("play", None) => carry_on(),
        _ => {}
    }
    let on_table = ShelfHandle::read(|shelf| shelf.current::<Session>());
    if let Some((result, item)) = result.filter(|it| !is_own(it)).zip(on_table) {
        _ = ShelfHandle::apply::<Session>(&item.id, Action::AddRival(result.into()));
    }
    Ok(())
}

/// Puts out the latest hand that is under way, which the home page names, or else a game.
fn carry_on() {
    if !ShelfHandle::resume_latest(|it: &Session| it.summary().stage == Stage::UnderWay) {
        return_to_game(*ShelfHandle::read(|shelf| shelf.setting()));
    }
}

/// The first daily deal in a token of the circle.
fn from_circle(token: &str) -> Result<SharedResult, LinkError> {
    let first = Bundle::open(token).ok().and_then(|bundle| bundle.0.into_iter().next());
    let replay = |(person, entries): (Person, Vec<Entry>)| {
        let entry = entries.first()?;
        Some(SharedResult { name: person.name, ..circle::replay(entry.date, &entry.moves)? })
    };
    first.and_then(replay).ok_or(LinkError::Broken)
}

/// Whether it is the very result that this table would share.
fn is_own(result: &SharedResult) -> bool {
    let own = ShelfHandle::read(|shelf| {
        let session = shelf.current::<Session>()?.game::<Session>()?;
        let seating = session.seating(0, shelf.setting::<Settings>().players, &shelf.setting());
        SharedResult::own(session.play(), &seating, &shelf.setting())
    });
    own.as_ref() == Some(result)
}

fn open(occasion: Occasion, deal: Deal) {
    // A link to a daily deal still finds it after its day.
    let is_its_daily = |it: &Session| {
        matches!(it.occasion(), Some(Occasion::Daily(_))) && *it.play().deal() == deal
    };
    if occasion != Occasion::Practice || !ShelfHandle::resume_latest(is_its_daily) {
        ShelfHandle::open(&occasion.id(&deal), Session::single(occasion, deal));
    }
}
