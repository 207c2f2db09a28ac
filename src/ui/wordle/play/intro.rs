//! What a newcomer reads above their first board: the game in a line, and their browser's language.

use veranda::{
    browser::page,
    games::wordle::{
        Language,
        player::{Settings, Stats},
    },
    ui::hooks::{ShelfHandle, use_stored},
};
use yew::prelude::*;

use crate::settings::use_language_setter;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the game on show.
    pub language: Language,
}

#[component]
pub fn Intro(&Props { language }: &Props) -> Html {
    let (settings, set_language) = (use_stored::<Settings>(), use_language_setter());
    // It stays for as long as the page does, so that the board holds still at the first win.
    let is_unplayed = |_: &_| {
        ShelfHandle::read(|it| it.record::<Stats>()).categories().all(|it| it.language != language)
    };
    let is_new = *use_memo(language, is_unplayed);
    let unchosen = settings.language.is_none();
    let spoken =
        Language::of_tag(&page::locale()).filter(|&it| unchosen && it != Language::ENGLISH);
    let offered = spoken.filter(|&it| it != language);
    // Whoever comes by a link to a game in their own language needs no offer.
    use_effect_with(spoken.filter(|&it| it == language), move |arrived| {
        arrived.iter().for_each(|&it| settings.update(|settings| settings.set_language(it)));
    });
    html! {
        if let Some(offered) = offered {
            <p class="cluster centre">
                <button
                    type="button"
                    class="button small"
                    lang={offered.entry().code}
                    onclick={set_language.reform(move |_| offered)}
                >
                    {offered.entry().offer}
                </button>
                <button type="button" class="button small quiet" onclick={set_language.reform(move |_| language)}>
                    {format!("Keep {}", language.entry().name)}
                </button>
            </p>
        } else if is_new {
            <p class="lead centre" lang={language.entry().code}>{language.entry().aim}</p>
        }
    }
}
