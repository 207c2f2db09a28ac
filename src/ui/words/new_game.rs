//! The dialog that starts a themed puzzle, for either game.

use veranda::{
    browser::entropy,
    games::words::{Difficulty, Preferences, Rules, Theme, Themed},
    ui::{
        hooks::{use_stored, use_value},
        widgets::{Dialog, Icon, Switch, button, choice, select},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A hunt's present rules, which the dialog then offers to change.
    #[prop_or_default]
    pub rules: Option<Rules>,
    /// Gets the request for the chosen puzzle.
    pub onstart: Callback<Themed>,
    /// Starts again on the present matrix, under the chosen rules.
    #[prop_or_default]
    pub onrestart: Callback<Rules>,
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let ((is_open, set_open), (theme, set_theme)) = (use_value(false), use_value(None::<Theme>));
    let ((rules, set_rules), preferences) = (use_value(props.rules), use_stored::<Preferences>());
    let show = {
        let (set_open, set_rules, present) = (set_open.clone(), set_rules.clone(), props.rules);
        move |()| {
            set_rules.emit(present);
            set_open.emit(true);
        }
    };
    let open = button("", Some(Icon::PLUS), "New game", show.into());
    let (difficulty, close) = (preferences.difficulty, set_open.reform(|()| false));
    let start = {
        let (close, onstart) = (close.clone(), props.onstart.clone());
        move |()| {
            let seed = entropy::seed();
            close.emit(());
            let theme = theme.unwrap_or(Theme::of_seed(seed));
            onstart.emit(Themed { theme, difficulty, rules, seed });
        }
    };
    let restart = rules.map(|rules| {
        let (close, onrestart) = (close.clone(), props.onrestart.clone());
        let restart = move |()| {
            close.emit(());
            onrestart.emit(rules);
        };
        button("", None, "Restart this grid", restart.into())
    });
    let levels = Difficulty::ALL.map(|level| (level, level.name()));
    let set_level = preferences.setter(|preferences, level| preferences.difficulty = level);
    html! {
        <>
            {open}
            if is_open {
                <Dialog title="New game" onclose={close}>
                    {select("Theme", &themes(), theme, set_theme)}
                    <div class="field">
                        {choice("Difficulty", &levels, difficulty, set_level)}
                        <p class="hint">{describe(difficulty)}</p>
                    </div>
                    {rules.map(|rules| switches(rules, set_rules.reform(Some)))}
                    <div class="cluster end">
                        {restart}{button("primary", None, "Start", start.into())}
                    </div>
                </Dialog>
            }
        </>
    }
}

fn themes() -> Vec<(Option<Theme>, &'static str)> {
    let themes = Theme::all().map(|theme| (Some(theme), theme.name()));
    std::iter::once((None, "Surprise me")).chain(themes).collect()
}

fn describe(difficulty: Difficulty) -> String {
    let how = match difficulty {
        Difficulty::Easy => "across and down",
        Difficulty::Medium => "on the diagonal too",
        Difficulty::Hard => "backwards too",
        Difficulty::Expert => "backwards too, among decoy letters",
    };
    format!("{} words in {1} × {1}, {how}.", difficulty.words(), difficulty.side())
}

fn switches(rules: Rules, onchange: Callback<Rules>) -> Html {
    html! {
        <>
            <Switch
                label="All 8 directions"
                hint="The other diagonal scores too."
                checked={rules.all_directions}
                onchange={onchange.reform(move |all_directions| Rules { all_directions, ..rules })}
            />
            <Switch
                label="Joker"
                hint="One letter may differ on the main diagonal."
                checked={rules.joker}
                onchange={onchange.reform(move |joker| Rules { joker, ..rules })}
            />
            <Switch
                label="Dictionary words only"
                hint="Anything else is refused, at no cost."
                checked={rules.dictionary_only}
                onchange={onchange.reform(move |on| Rules { dictionary_only: on, ..rules })}
            />
        </>
    }
}
