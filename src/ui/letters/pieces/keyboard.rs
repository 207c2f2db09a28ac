//! The on-screen keyboard, which also listens to the physical one.

use crate::{
    browser::page,
    games::wordle::{Alphabet, Key, LetterMarks, Mark, Press, player::Settings},
    ui::{
        hooks::{use_board_keys, use_stored},
        widgets::Icon,
    },
};
use yew::prelude::*;

const ERASE: Icon = Icon("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");

fn key_of(event: &KeyboardEvent, alphabet: &Alphabet, follows_dead_key: &mut bool) -> Option<Key> {
    let key = event.key();
    if matches!(key.as_str(), "Shift" | "AltGraph") {
        return None;
    }
    let follows_dead_key = std::mem::replace(follows_dead_key, key == "Dead");
    match key.as_str() {
        "Enter" if !event.repeat() => Some(Key::Enter),
        "Backspace" | "Delete" => Some(Key::Erase),
        _ => {
            let press = Press { typed: key.parse().ok()?, code: &event.code(), follows_dead_key };
            alphabet.press(press).map(|letter| Key::Letter(letter.into()))
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub alphabet: Alphabet,
    pub marks: LetterMarks,
    pub on_key: Callback<Key>,
}

#[component]
pub fn Keyboard(props: &Props) -> Html {
    let follows_dead_key = use_mut_ref(|| false);
    use_board_keys(Callback::from({
        let (on_key, alphabet) = (props.on_key.clone(), props.alphabet.clone());
        move |event: KeyboardEvent| {
            if let Some(key) = key_of(&event, &alphabet, &mut follows_dead_key.borrow_mut()) {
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
    let layout = use_stored::<Settings>().layout;
    let rows =
        use_memo((props.alphabet.clone(), layout), |(alphabet, layout)| alphabet.keys(*layout));
    let enter = button(Key::Enter, Some("wide"), "Enter".into(), "Enter".into());
    let erase = button(Key::Erase, Some("wide"), "Backspace".into(), ERASE.view());
    // Enter and Backspace go where there is room: in Dvorak, that is the top row.
    let sizes: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let (top, bottom) = (sizes.len().saturating_sub(3), sizes.len().saturating_sub(1));
    let with_ends =
        if sizes.get(top) < Some(&8) && sizes.get(bottom) > Some(&8) { top } else { bottom };
    let row = |(at, row): (usize, &String)| {
        let is_it = at == with_ends;
        html! { <div>{is_it.then(|| enter.clone())}{letters(row)}{is_it.then(|| erase.clone())}</div> }
    };
    let widths = sizes.iter().enumerate().map(|(at, size)| size + 3 * usize::from(at == with_ends));
    let style = format!("--keys:{};--key-rows:{}", widths.fold(10, usize::max), rows.len().max(3));
    html! {
        <div class="wordle-keyboard" {style} role="group" aria-label="Keyboard" tabindex="-1">
            {for rows.iter().enumerate().map(row)}
        </div>
    }
}

/// Typing takes the focus from whichever button had it, or Enter would press that button again.
fn take_focus(selector: &str) {
    if page::find(":is(a, button, summary, .wordle-keyboard):focus").is_some() {
        page::focus(selector);
    }
}
