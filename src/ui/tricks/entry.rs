//! The one field that takes the trump suit and then each card, so that focus never has to move.

use veranda::{
    browser::page,
    games::{cards::Suit, tricks::Entry},
    ui::widgets::{TextField, button},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whose card is wanted. `None` asks for the trump suit.
    pub player: Option<usize>,
    pub ontrump: Callback<Suit>,
    pub onentry: Callback<Entry>,
}

#[component]
pub fn EntryField(props: &Props) -> Html {
    let (text, error) = (use_state(String::new), use_state_eq(|| None::<String>));
    // A card picked from the deck, or an undo, makes an old complaint stale.
    use_effect_with(props.player, {
        let error = error.setter();
        move |_| error.set(None)
    });
    let submit = Callback::from({
        let (ontrump, onentry) = (props.ontrump.clone(), props.onentry.clone());
        let (text, error, wants_card) = (text.setter(), error.setter(), props.player.is_some());
        move |typed: String| {
            // Phone keyboards add a space after what they take for a word.
            let outcome = match wants_card {
                true => typed.trim().parse().map(|entry| onentry.emit(entry)),
                false => typed.trim().parse().map(|suit| ontrump.emit(suit)),
            };
            error.set(outcome.err().map(|problem| problem.to_string()));
            text.set(String::new());
        }
    });
    let onclick = submit.reform({
        let typed = (*text).clone();
        move |_| {
            page::focus(".tricks-entry input");
            typed.clone()
        }
    });
    let (label, hint, action) = match props.player {
        Some(player) => ("Card", format!("For player {player}: such as 2S, TC or KD."), "Play"),
        None => ("Trump suit", "H, D, S or C.".to_owned(), "Set"),
    };
    let type_in = text.setter();
    html! {
        <div class="tricks-entry">
            <TextField
                {label}
                {hint}
                value={(*text).clone()}
                error={(*error).clone()}
                capitals=true
                oninput={move |typed| type_in.set(typed)}
                onenter={submit}
            >
                {button("primary", None, action, onclick)}
            </TextField>
        </div>
    }
}
