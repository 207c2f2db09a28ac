//! The on-screen keyboard, which also listens to the physical one.

use crate::{
    browser::page,
    games::wordle::{Key, LetterMarks, Mark, player::Settings},
    ui::{
        hooks::{use_board_keys, use_stored},
        widgets::Icon,
    },
};
use yew::prelude::*;

const ERASE: Icon = Icon("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    match event.key().as_bytes() {
        b"Enter" if !event.repeat() => Some(Key::Enter),
        b"Backspace" | b"Delete" => Some(Key::Erase),
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Key::Letter(letter.to_ascii_uppercase().into()))
        }
        // On a Cyrillic or Greek layout, a letter key types the Latin letter of its place.
        [0x80..=0xFF, ..] => event.code().strip_prefix("Key")?.parse().ok().map(Key::Letter),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marks: LetterMarks,
    pub on_key: Callback<Key>,
}

#[component]
pub fn Keyboard(props: &Props) -> Html {
    use_board_keys(Callback::from({
        let on_key = props.on_key.clone();
        move |event: KeyboardEvent| {
            if let Some(key) = key_of(&event) {
                event.prevent_default();
                take_focus(".wordle-grid");
                on_key.emit(key);
            }
        }
    }));

    let button = |key: Key, class: Option<&'static str>, name: String, face: Html| {
        let onclick = props.on_key.reform(move |click: MouseEvent| {
            // Someone who tabbed to the key, and so clicked it no times, keeps their place.
            if click.detail() > 0 {
                take_focus(".wordle-keyboard");
            }
            key
        });
        html! {
            <button type="button" class={classes!("wordle-key", class)} aria-label={name} {onclick}>
                {face}
            </button>
        }
    };
    let letter = |letter: char| {
        let mark = props.marks.get(letter).map(Mark::name);
        let name = mark.map_or_else(|| letter.to_string(), |mark| format!("{letter}, {mark}"));
        button(Key::Letter(letter), mark, name, letter.into())
    };
    let letters = |row: &str| row.chars().map(letter).collect::<Html>();
    let [top, middle, bottom] = use_stored::<Settings>().layout.rows();
    let enter = button(Key::Enter, Some("wide"), "Enter".into(), "Enter".into());
    let erase = button(Key::Erase, Some("wide"), "Backspace".into(), ERASE.view());
    // Enter and Backspace go where there is room: in Dvorak, that is the top row.
    let ends = [enter, erase];
    let (above, below) =
        if top.len() < bottom.len() { (Some(ends), None) } else { (None, Some(ends)) };
    let row = |row: &str, ends: Option<[Html; 2]>| {
        let [left, right] = ends.unwrap_or_default();
        html! { <div>{left}{letters(row)}{right}</div> }
    };
    html! {
        <div class="wordle-keyboard" role="group" aria-label="Keyboard" tabindex="-1">
            {row(top, above)}{row(middle, None)}{row(bottom, below)}
        </div>
    }
}

/// Typing takes the focus from whichever button had it, or Enter would press that button again.
fn take_focus(selector: &str) {
    if page::find(":is(a, button, summary, .wordle-keyboard):focus").is_some() {
        page::focus(selector);
    }
}
