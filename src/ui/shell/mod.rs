//! What surrounds every puzzle: the page frame, settings, backups and notices.
//!
//! The boot script starts a puzzle's binary when its route is first opened. The binary then lives as long
//! as the tab, and draws nothing while another page is on show.

mod backup;
mod backup_reminder;
mod page;
mod settings;
mod status;
mod your_data;

pub use backup_reminder::BackupSuggestion;
pub use page::Page;
pub use settings::SettingsButton;
pub use status::OfflineStatus;
use yew::prelude::*;

use super::{
    hooks::{use_bridge, use_route},
    widgets::notices,
};
use crate::browser::{bridge::bridge, storage};

/// Runs a page. `name` is the first part of its routes, and is empty for the home page. After a
/// panic, the user can set aside the formats `under_way`.
pub fn start(name: &'static str, under_way: &[&str], page: Html) {
    // Yew's renderer would replace a hook that was set through `std`.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        bridge().panicked();
    }));
    backup_reminder::start();
    storage::start(|problem| notices::warn(problem.to_string()), backup_reminder::after_saving);
    let root = bridge().mount(name, storage::set_aside_keys(under_way));
    yew::Renderer::<App>::with_root_and_props(root, Props { name, page }).render();
}

#[derive(PartialEq, Properties)]
struct Props {
    name: &'static str,
    page: Html,
}

#[component]
fn App(&Props { name, ref page }: &Props) -> Html {
    use_route();
    settings::use_appearance();
    // Components hold on to what they have read, so an import starts the page again.
    let edition = use_bridge(storage::edition);
    let on_show = bridge().page() == name;
    use_effect_with((on_show, edition), |&(on_show, _)| {
        if on_show {
            bridge().shown();
        }
    });
    html! {
        if on_show {
            <><key={edition}>{page.clone()}</></>
            <notices::Notices />
        }
    }
}
