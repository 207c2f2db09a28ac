//! Whist's part of the settings dialog.

use veranda::{
    games::{
        room::{Name, NameError, RoomGame},
        whist::{
            Action, Budget, Level, Names, Player, Rules, Seat, Session, Settings, Speed, Target,
            rooms::Whist,
        },
    },
    ui::{
        hooks::{GameHandle, StoredHandle, use_stored},
        room::RoomServer,
        widgets::{Switch, TextField, choice, select},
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
const LENGTHS: [(bool, &str); 2] = [(true, "A rubber of three"), (false, "One game")];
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
            <Switch
                label="Sounds"
                hint="A quiet note for each card, and for each trick that you win."
                checked={settings.sounds}
                onchange={settings.setter(|settings, on| settings.sounds = on)}
            />
            <h3>{"Players"}</h3>
            <Seats />
            {choice("Expert’s time for a card", &BUDGETS, settings.budget, set_budget)}
            <h3>{"Scoring"}</h3>
            {scoring(rules, &set_rules)}
            if session.game().is_some_and(|game| game.rules() != rules) {
                <p class="hint" role="status">{"This scoring starts with the next game."}</p>
            }
            <h3>{"Friends"}</h3>
            <RoomServer route={Whist::ROUTE} />
        </>
    }
}

pub fn scoring(rules: Rules, set: &Callback<Rules>) -> Html {
    html! {
        <>
            {choice("Play", &LENGTHS, rules.rubber, set.reform(move |rubber| Rules { rubber, ..rules }))}
            {choice("Game", &TARGETS, rules.target, set.reform(move |target| Rules { target, ..rules }))}
            <Switch
                label="Honours"
                hint="2 points for three of the top four trumps, and 4 for all four."
                checked={rules.honours}
                onchange={set.reform(move |honours| Rules { honours, ..rules })}
            />
        </>
    }
}

#[component]
pub fn Seats() -> Html {
    let (settings, names) = (use_stored::<Settings>(), use_stored::<Names>());
    let mut options = vec![(Player::Person, "Person")];
    options.extend(Level::ALL.map(|level| (Player::Bot(level), level.name())));
    let row = |seat: Seat| {
        let at = seat as usize;
        let set_player = settings.setter(move |settings, player| settings.players.0[at] = player);
        let error = names.0[at].parse::<Name>().err().filter(|&error| error != NameError::Empty);
        html! {
            <>
                {select(seat.name(), &options, settings.players.at(seat), set_player)}
                <TextField
                    label={format!("{}’s name", seat.name())}
                    value={names.0[at].clone()}
                    error={error.map(|error| error.to_string())}
                    oninput={names.setter(move |names, name| names.0[at] = name)}
                />
            </>
        }
    };
    // Partners are neighbours.
    let seats = [Seat::South, Seat::North, Seat::West, Seat::East];
    html! { <div class="whist-options">{for seats.map(row)}</div> }
}
