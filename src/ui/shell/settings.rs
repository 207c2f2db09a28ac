//! The settings that hold for the whole app.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::your_data::YourData;
use crate::{
    browser::page,
    games::common::stored::Stored,
    ui::{
        hooks::use_stored,
        widgets::{DialogButton, Icon, Switch, choice},
    },
};

/// `boot.js` reads `theme` too, so that the first paint has the right colours.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Appearance {
    theme: Theme,
    reduced_motion: bool,
}

impl Stored for Appearance {
    const FORMAT: &'static str = "shell.appearance";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

/// Keeps the document in step with the stored appearance.
#[hook]
pub fn use_appearance() {
    let appearance = use_stored::<Appearance>();
    use_effect_with((appearance.theme, appearance.reduced_motion), |&(theme, reduced)| {
        let theme = match theme {
            Theme::Device => "device",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        page::set_root_attribute("data-theme", theme);
        page::set_root_attribute("data-motion", if reduced { "reduced" } else { "device" });
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The settings of the puzzle on show.
    #[prop_or_default]
    pub own: Option<Html>,
}

#[component]
pub fn SettingsButton(props: &Props) -> Html {
    html! {
        <DialogButton icon={Icon::SETTINGS} label="Settings">
            if let Some(own) = props.own.clone() {
                <section class="settings-group">{own}</section>
            }
            <AppearanceSettings />
            <YourData />
        </DialogButton>
    }
}

#[component]
fn AppearanceSettings() -> Html {
    let appearance = use_stored::<Appearance>();
    let themes = [(Theme::Device, "Device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    html! {
        <section class="settings-group">
            <h3>{"Appearance"}</h3>
            {choice("Theme", &themes, appearance.theme, appearance.setter(|a, t| a.theme = t))}
            <Switch
                label="Less motion"
                hint="Your device's own setting is always respected."
                checked={appearance.reduced_motion}
                onchange={appearance.setter(|a, on| a.reduced_motion = on)}
            />
        </section>
    }
}
