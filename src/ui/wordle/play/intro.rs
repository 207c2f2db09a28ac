//! What a newcomer reads above their first board: the game in a line, and their browser's language.

use veranda::{
    browser::page,
    games::wordle::{
        Language,
        player::{Settings, Stats},
    },
    ui::hooks::{use_record, use_stored},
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
    let is_new = use_record::<Stats>().categories().all(|played| played.language != language);
    let spoken = Language::of_tag(&page::locale()).filter(|&it| it != language);
    let offered = spoken.filter(|&it| settings.language.is_none() && it != Language::ENGLISH);
    html! {
        if let Some(offered) = offered {
            <p class="wordle-intro">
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
            <p class="wordle-intro" lang={language.entry().code}>{language.entry().aim}</p>
        }
    }
}
