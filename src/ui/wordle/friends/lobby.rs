//! Setting up a game, and its rules.

use veranda::{
    games::{
        common::Id,
        wordle::{
            Host, Language, Rounds, Strictness, WordChoice,
            player::{self, OwnLists},
            rooms::{Action, Clock, FiveLetters, ListView, Mode, Move, Settings},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_shelf, use_stored},
        letters::{Lists, about_host, language_menu, length_menu, rounds_menu},
        room::{Scene, start_button},
        widgets::{Folded, choice, select},
    },
};
use yew::prelude::*;

pub fn view(scene: Scene<FiveLetters>) -> Html {
    html! {
        <section class="panel stack">
            <h2>{"Lobby"}</h2>
            if scene.view.you_lead() {
                <OwnLanguage list={scene.view.table.list.clone()} act={scene.act().reform(Action::Move)} />
            }
            {set_up(scene)}
            <div class="stack" data-focus="">{start_button(scene, "Start the game")}</div>
        </section>
    }
}

/// The next game's settings, which only the leader can change, and the rules that they make.
pub fn set_up(scene: Scene<FiveLetters>) -> Html {
    let (view, settings) = (scene.view, scene.seat.settings());
    let act = scene.act().reform(Action::Move);
    let modes = Mode::ALL.map(|mode| (mode, mode.name()));
    let set_mode = act.reform(move |mode| Move::Configure(Settings { mode, ..settings }));
    html! {
        <>
            if view.you_lead() {
                {choice("Mode", &modes, settings.mode, set_mode)}
            }
            <p class="rooms-summary">{view.summary()}</p>
            <ul class="rooms-rules" aria-label="Rules">
                {for view.table.settings.explained().into_iter().map(|line| html! { <li>{line}</li> })}
                if !scene.on_one_device() {
                    <li>
                        {"A game waits 90 seconds for a dropped connection, but a clock keeps \
                          running. Latecomers watch, and play in the next game."}
                    </li>
                }
            </ul>
            if view.you_lead() {
                <Folded summary="More options">
                    <Options
                        {settings}
                        list={view.table.list.clone()}
                        timed={!scene.on_one_device()}
                        {act}
                    />
                </Folded>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LanguageProps {
    list: ListView,
    act: Callback<Move>,
}

/// A new room has English words, and this gives it its leader's language. It draws nothing.
#[component]
fn OwnLanguage(LanguageProps { list, act }: &LanguageProps) -> Html {
    let own = use_stored::<player::Settings>().language();
    let is_due = own != list.language && list.language == Language::ENGLISH && list.own_words == 0;
    let (words, act) = (WordChoice::nearest(own, list.length), act.clone());
    use_effect_with((), move |()| {
        if is_due {
            act.emit(Move::UseWords(words));
        }
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
struct Props {
    settings: Settings,
    list: ListView,
    /// One device has no clock: it would run while the others take their turns.
    timed: bool,
    act: Callback<Move>,
}

#[component]
fn Options(props: &Props) -> Html {
    let (settings, list, lists) = (props.settings, &props.list, use_shelf((), OwnLists::on));
    let ListView { language, length, .. } = *list;
    let chosen = use_state(|| None);
    let timed = Clock::PRESETS.map(|clock| (Some(clock), format!("{} s a move", clock.seconds())));
    let clocks = [[(None, "None".to_owned())].as_slice(), &timed].concat();
    let (levels, hosts) =
        (Strictness::ALL.map(|s| (s, s.name())), Host::ALL.map(|h| (h, h.name())));

    let set_host = setter(props, |settings, host| settings.host = host);
    let set_rounds = setter(props, |settings, rounds| settings.rules.rounds = rounds);
    let set_level = setter(props, |settings, level| settings.rules.strictness = level);
    let set_clock = setter(props, |settings, clock| settings.clock = clock);
    let set_length =
        props.act.reform(move |length| Move::UseWords(WordChoice::built_in(language, length)));
    let set_language = props.act.reform(move |it| Move::UseWords(WordChoice::nearest(it, length)));
    let set_list = props.act.reform({
        let chosen = chosen.setter();
        move |id: Option<Id>| {
            let lists = ShelfHandle::read(OwnLists::on);
            let own = lists.get(id.as_ref());
            chosen.set(id);
            let built_in = || WordChoice::nearest(language, length);
            Move::UseWords(own.map_or_else(built_in, |own| own.choice(language)))
        }
    });
    // The room does not send its list back, so after a reload it is recognised by its size.
    let in_use = lists.all().iter().filter(|own| own.words().len() == list.own_words);
    let in_use =
        in_use.max_by_key(|own| Some(&own.id) == chosen.as_ref()).map(|own| own.id.clone());
    html! {
        <>
            if settings.mode == Mode::Together {
                {select("Host", &hosts, settings.host, set_host)}
                <p class="hint">{about_host(settings.host)}</p>
            }
            <div class="columns">
                {rounds_menu(Rounds::limited(), settings.rules.rounds, set_rounds)}
                {length_menu(language, length, set_length)}
                {select("Difficulty", &levels, settings.rules.strictness, set_level)}
                if props.timed {
                    {select("Clock", &clocks, settings.clock, set_clock)}
                }
            </div>
            {language_menu(language, set_language)}
            <Lists chosen={in_use} onchoose={set_list} {language} />
        </>
    }
}

fn setter<In: 'static>(props: &Props, change: fn(&mut Settings, In)) -> Callback<In> {
    let settings = props.settings;
    props.act.reform(move |input| {
        let mut settings = settings;
        change(&mut settings, input);
        Move::Configure(settings)
    })
}
