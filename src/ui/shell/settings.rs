//! The settings that hold for the whole app.

use yew::prelude::*;

use super::{backup_reminder::use_backup_due, status::OfflineStatus, your_data::YourData};
use crate::{
    browser::{
        offline::{self, Offline},
        page,
    },
    games::saves::{Appearance, Theme},
    ui::{
        hooks::{use_bridge, use_stored},
        widgets::{DialogButton, Icon, Switch, choice},
    },
};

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
    // A dot is all that may disturb a game.
    let update = use_bridge(offline::status) == Offline::UpdateWaiting;
    let news = match (update, use_backup_due()) {
        (true, _) => Some("An update is waiting"),
        (_, true) => Some("A backup is due"),
        _ => None,
    };
    html! {
        <DialogButton icon={Icon::SETTINGS} label="Settings" {news}>
            if update {
                <section class="settings-group"><OfflineStatus /></section>
            }
            if let Some(own) = props.own.clone() {
                <section class="settings-group">{own}</section>
            }
            <AppearanceSettings />
            <YourData />
            if !update {
                <section class="settings-group"><OfflineStatus /></section>
            }
        </DialogButton>
    }
}

#[component]
fn AppearanceSettings() -> Html {
    let appearance = use_stored::<Appearance>();
    let themes = [(Theme::Device, "Device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let set_theme = appearance.setter(|a, theme| a.theme = theme);
    html! {
        <section class="settings-group">
            <h3>{"Appearance"}</h3>
            {choice("Theme", &themes, appearance.theme, set_theme)}
            <Switch
                label="Less motion"
                hint="Your device's own setting is always respected."
                checked={appearance.reduced_motion}
                onchange={appearance.setter(|a, on| a.reduced_motion = on)}
            />
        </section>
    }
}
