//! Everything beyond the two fields, behind one button.

mod areas;
mod base;
mod curves;
mod cutouts;
mod improve;
mod laying;
mod look;
mod mix;
mod parts;
mod region;
mod resize;
mod shape;
mod stones;

pub use region::region;
pub use shape::size;
use veranda::{
    browser::page,
    ui::widgets::{Icon, choice},
};
use yew::prelude::*;

use self::parts::list;
use super::editor::Editor;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Shape,
    Stones,
    Layout,
    Look,
    Base,
    Tax,
}

const SECTIONS: [(Section, &str); 6] = [
    (Section::Shape, "Shape"),
    (Section::Stones, "Stones"),
    (Section::Layout, "Layout"),
    (Section::Look, "Look"),
    (Section::Base, "Base"),
    (Section::Tax, "Tax"),
];

impl Section {
    /// Goes to the control that a warning's link to this section is about.
    pub fn focus_its_remedy(self) {
        page::focus(match self {
            Self::Stones => ".patio-stones [placeholder]",
            _ => ".patio-improve .button",
        });
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
    /// `None` while the options are put away.
    pub section: Option<Section>,
    pub onopen: Callback<Option<Section>>,
    /// The plan's dots are those of the curves.
    pub is_curving: bool,
    pub oncurve: Callback<bool>,
}

#[component]
pub fn Options(Props { editor, section, onopen, is_curving, oncurve }: &Props) -> Html {
    let toggled = section.is_none().then_some(Section::Shape);
    let body = |section| match section {
        Section::Shape => list(vec![
            shape::view(editor),
            curves::view(editor, *is_curving, oncurve.clone()),
            areas::view(editor),
            cutouts::view(editor),
        ]),
        Section::Stones => stones::view(editor),
        Section::Layout => laying::view(editor),
        Section::Look => look::view(editor),
        Section::Base => base::view(editor),
        Section::Tax => region::tax(editor),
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
                    <div key={section as u8} class={classes!("stack", (section == Section::Stones).then_some("patio-stones"))}>{body(section)}</div>
                </div>
            }
        </>
    }
}
