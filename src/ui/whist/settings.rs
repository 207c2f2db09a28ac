//! Whist's part of the settings dialog.

use veranda::{
    games::whist::{Action, Budget, Level, Player, Rules, Seat, Session, Settings, Speed, Target},
    ui::{
        hooks::{GameHandle, StoredHandle},
        widgets::{Switch, choice, select},
    },
};
use yew::prelude::*;

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Slow, "Slow"),
    (Speed::Normal, "Normal"),
    (Speed::Fast, "Fast"),
    (Speed::Instant, "Instant"),
];
const BUDGETS: [(Budget, &str); 3] =
    [(Budget::Short, "0.3 s"), (Budget::Standard, "1 s"), (Budget::Long, "3 s")];
const TARGETS: [(Target, &str); 2] = [(Target::Five, "5 points"), (Target::Seven, "7 points")];

pub fn all(settings: &StoredHandle<Settings>, session: &GameHandle<Session>) -> Html {
    let rules = settings.rules;
    let set_rules = Callback::from({
        let (settings, session) = (settings.clone(), session.clone());
        move |rules| {
            settings.update(|settings| settings.rules = rules);
            session.act(Action::SetRules(rules));
        }
    });
    let set_target = set_rules.reform(move |target| Rules { target, ..rules });
    let set_budget = settings.setter(|settings, budget| settings.budget = budget);
    html! {
        <>
            <h3>{"The table"}</h3>
            {choice("Speed", &SPEEDS, settings.speed, settings.setter(|s, speed| s.speed = speed))}
            <Switch
                label="Four-colour deck"
                hint="Green clubs and blue diamonds."
                checked={settings.four_colours}
                onchange={settings.setter(|settings, on| settings.four_colours = on)}
            />
            <h3>{"Players"}</h3>
            {seats(settings)}
            {choice("Expert’s time for a card", &BUDGETS, settings.budget, set_budget)}
            <h3>{"Scoring"}</h3>
            {choice("Game", &TARGETS, rules.target, set_target)}
            <Switch
                label="Honours"
                hint="2 points for three of the top four trumps, and 4 for all four."
                checked={rules.honours}
                onchange={set_rules.reform(move |honours| Rules { honours, ..rules })}
            />
            if session.game().is_some_and(|game| game.rules() != rules) {
                <p class="hint" role="status">{"This scoring starts with the next game."}</p>
            }
        </>
    }
}

pub fn seats(settings: &StoredHandle<Settings>) -> Html {
    let mut options = vec![(Player::Person, "Person")];
    options.extend(Level::ALL.map(|level| (Player::Bot(level), level.name())));
    let field = |seat: Seat| {
        let set =
            settings.setter(move |settings, player| settings.players.0[seat as usize] = player);
        select(seat.name(), &options, settings.players.at(seat), set)
    };
    // Partners share a row.
    let seats = [Seat::South, Seat::North, Seat::West, Seat::East];
    html! { <div class="whist-options">{for seats.map(field)}</div> }
}
