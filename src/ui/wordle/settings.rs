//! The Five Letters part of the settings dialog.

use veranda::{
    browser::location::{self, Route},
    games::{
        common::Setting,
        wordle::{
            Host, Language, Strictness,
            player::{ChosenList, OwnLists, Played, Settings, Slot},
        },
    },
    ui::{
        hooks::{StoredHandle, use_shelf, use_stored},
        letters::{
            KeyboardMenu, Lists, about_host, any_rounds, language_menu, length_menu, rounds_menu,
        },
        widgets::{Message, Switch, choice},
    },
};
use yew::prelude::*;

use super::referee::RefereeSettings;
use crate::routes::{DAILY, UNLIMITED};

#[component]
pub fn AllSettings() -> Html {
    html! {
        <>
            <LanguageMenu />
            <h3>{"Unlimited games"}</h3>
            <GameOptions />
            <h3>{"Every game"}</h3>
            <Difficulty />
            <KeyboardMenu />
            <RefereeSettings />
        </>
    }
}

/// Sets the language, and leaves a daily word of another one.
#[hook]
pub fn use_language_setter() -> Callback<Language> {
    let set = use_stored::<Settings>().setter(Settings::set_language);
    Callback::from(move |language| {
        set.emit(language);
        if Route::current().view == "daily" {
            location::go(DAILY);
        }
    })
}

#[component]
pub fn LanguageMenu() -> Html {
    language_menu(use_stored::<Settings>().language(), use_language_setter())
}

#[component]
pub fn Difficulty() -> Html {
    let settings = use_stored::<Settings>();
    let (levels, level) = (Strictness::ALL.map(|s| (s, s.name())), settings.rules.strictness);
    let rule = super::help::about_strictness(level);
    html! {
        <>
            {choice("Difficulty", &levels, level, settings.setter(|s, l| s.rules.strictness = l))}
            <p class="hint">{rule}{" A game under way can be made easier, never harder."}</p>
        </>
    }
}

/// A setter for an option of unlimited games. The daily word has none, so its page makes way.
fn option<T: Setting, In: 'static>(
    settings: &StoredHandle<T>,
    change: impl Fn(&mut T, In) + 'static,
) -> Callback<In> {
    let set = settings.setter(change);
    Callback::from(move |input| {
        set.emit(input);
        if matches!(Route::current().view.as_str(), "" | "daily" | "saved") {
            location::go(UNLIMITED);
        }
    })
}

#[component]
pub fn GameOptions() -> Html {
    let (settings, chosen) = (use_stored::<Settings>(), use_stored::<ChosenList>());
    let (lists, game) = use_shelf((), |shelf| (OwnLists::on(shelf), shelf.current::<Played>()));
    let own = lists.get(chosen.0.as_ref());
    let hosts = Host::ALL.map(|host| (host, host.name()));
    let puzzle = settings.puzzle(&Slot::Unlimited, own);
    let played = game.and_then(|item| item.game::<Played>());
    let waits = played.is_some_and(|played| played.is_under_way() && played.differs_from(&puzzle));
    let set_list = option(&chosen, |chosen, id| chosen.0 = id);
    let set_rounds = option(&settings, |s, rounds| s.rules.rounds = rounds);
    // A length is a choice of built-in words, so it lets go of an own list.
    let set_length = option(&settings, |s, length| s.length = length).reform({
        let chosen = chosen.clone();
        move |length| {
            chosen.update(|chosen| chosen.0 = None);
            length
        }
    });
    let (language, length) = (settings.language(), settings.words(own).length);
    html! {
        <>
            {choice("Host", &hosts, settings.host, option(&settings, |s, host| s.host = host))}
            <p class="hint">{about_host(settings.host)}</p>
            <div class="columns">
                {rounds_menu(any_rounds(), settings.rules.rounds, set_rounds)}
                {length_menu(language, length, set_length)}
            </div>
            <Lists chosen={chosen.0.clone()} onchoose={set_list} {language} />
            <Switch
                label="Accept any letters"
                hint="A guess need not be a word."
                checked={settings.any_letters}
                onchange={option(&settings, |s, on| s.any_letters = on)}
            />
            if waits {
                <Message>
                    {"These options start with your next game. Finish this one, or give it up."}
                </Message>
            }
        </>
    }
}
