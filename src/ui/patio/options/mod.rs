//! Everything beyond the two fields, behind one button.

mod buying;
mod cutouts;
mod improve;
mod laying;
mod parts;
mod shape;
mod stones;

pub use shape::size;
use veranda::{
    browser::page,
    ui::widgets::{Icon, choice},
};
use yew::prelude::*;

use self::parts::came_by_link;
use super::editor::Editor;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Shape,
    Stones,
    Layout,
    Base,
    Tax,
}

const SECTIONS: [(Section, &str); 5] = [
    (Section::Shape, "Shape"),
    (Section::Stones, "Stones"),
    (Section::Layout, "Layout"),
    (Section::Base, "Base"),
    (Section::Tax, "Tax"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    /// `None` while the options are put away.
    pub section: Option<Section>,
    pub onopen: Callback<Option<Section>>,
}

#[component]
pub fn Options(Props { editor, section, onopen }: &Props) -> Html {
    // The link in a sliver warning opens a section from afar, and the focus should follow.
    use_effect_with(*section, |_| {
        if came_by_link() {
            page::focus(".patio-improve .button");
        }
    });
    let toggled = section.is_none().then_some(Section::Shape);
    let body = |section| match section {
        Section::Shape => html! { <>{shape::view(editor)}{cutouts::view(editor)}</> },
        Section::Stones => stones::view(editor),
        Section::Layout => laying::view(editor),
        Section::Base => buying::base(editor),
        Section::Tax => buying::tax(editor),
    };
    html! {
        <>
            <button
                type="button"
                class={classes!("button", section.is_none().then_some("primary"))}
                aria-expanded={section.is_some().to_string()}
                onclick={onopen.reform(move |_| toggled)}
            >
                {Icon::SETTINGS.view()}{"Design options"}
            </button>
            if let Some(section) = *section {
                <div class="patio-options panel stack">
                    {choice("Section", &SECTIONS, section, onopen.reform(Some))}
                    <div key={section as u8} class="stack">{body(section)}</div>
                </div>
            }
        </>
    }
}
