//! The frame of a puzzle's page: its title bar, help and settings.

use yew::prelude::*;

use super::settings::SettingsButton;
use crate::ui::widgets::{DialogButton, Icon, Unsaved};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    /// What the help dialog says.
    pub help: Html,
    /// The puzzle's own icon buttons for the title bar. A 320 px screen has room for one.
    #[prop_or_default]
    pub tools: Html,
    /// The puzzle's own part of the settings dialog.
    #[prop_or_default]
    pub settings: Option<Html>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Page(props: &Props) -> Html {
    html! {
        <div class="page">
            <header class="page-bar">
                <a class="icon-button" href="#/" aria-label="Veranda home" title="Home">
                    {Icon::HOME.view()}
                </a>
                <h1 tabindex="-1">{props.title}</h1>
                {props.tools.clone()}
                <DialogButton
                    icon={Icon::HELP}
                    label="Help"
                    title={format!("{}: help", props.title)}
                >
                    <div class="prose">{props.help.clone()}</div>
                </DialogButton>
                <SettingsButton own={props.settings.clone()} />
            </header>
            <main class="page-body"><Unsaved />{props.children.clone()}</main>
        </div>
    }
}
