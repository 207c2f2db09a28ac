//! The solver's board: type each guess, then tap its tiles to copy the marks.

use veranda::{
    browser::page,
    games::wordle::{
        Alphabet, Row,
        coach::{SheetAction, Worksheet},
    },
    ui::{
        hooks::{GameHandle, ShelfHandle, use_board_keys},
        widgets::{Icon, IconButton, TextField, button},
    },
};
use yew::prelude::*;

use super::parts::mark_buttons;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: GameHandle<Worksheet>,
    pub alphabet: Alphabet,
    /// The rows that contradict each other.
    pub at_fault: Option<[usize; 2]>,
}

#[component]
pub fn Board(Props { sheet, alphabet, at_fault }: &Props) -> Html {
    let rows = sheet.rows();
    // A new row's marks are the next thing to enter.
    let shown = use_mut_ref(|| rows.len());
    use_effect_with(rows.len(), move |&count| {
        if count > shown.replace(count) {
            page::focus(".coach-sheet > :last-child > button");
        }
    });
    let row = |(index, row)| {
        marked_row(index, row, at_fault.is_some_and(|rows| rows.contains(&index)), sheet)
    };
    let start_again = {
        let sheet = sheet.clone();
        move |()| {
            sheet.act(SheetAction::Close);
            ShelfHandle::start(sheet.blank());
        }
    };
    html! {
        <>
            <div class="coach-sheet">{for rows.iter().enumerate().map(row)}</div>
            if rows.is_empty() {
                <div class="coach-intro">
                    <h2>{"Playing somewhere else?"}</h2>
                    <p>{"Type a guess or pick one, then tap its tiles to copy the marks."}</p>
                </div>
            } else {
                <div class="coach-under">
                    <p class="hint">
                        {"Tap a tile to change its mark: miss (grey), present (yellow), hit (green)."}
                    </p>
                    {button("small quiet once", None, "Start again", start_again.into())}
                </div>
            }
            <div data-focus=""><GuessField sheet={sheet.clone()} alphabet={alphabet.clone()} /></div>
        </>
    }
}

fn marked_row(index: usize, row: &Row, at_fault: bool, sheet: &GameHandle<Worksheet>) -> Html {
    let number = index + 1;
    let ontap = sheet.on(move |place| SheetAction::Cycle { row: index, place });
    html! {
        <div
            key={index}
            class={classes!("coach-marks", at_fault.then_some("at-fault"))}
            role="group"
            aria-label={format!("Row {number}, {}", row.guess)}
        >
            {mark_buttons(row, sheet.colour_names, &ontap)}
            <IconButton
                icon={Icon::CLOSE}
                once=true
                label={format!("Remove row {number}")}
                onclick={sheet.on(move |_| SheetAction::Remove(index))}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    sheet: GameHandle<Worksheet>,
    alphabet: Alphabet,
}

#[component]
fn GuessField(FieldProps { sheet, alphabet }: &FieldProps) -> Html {
    let draft = use_state(|| (String::new(), None::<AttrValue>));
    // A letter typed anywhere on the page lands in the field.
    use_board_keys(Callback::from(|event: KeyboardEvent| {
        if event.key() == "Dead" || event.key().parse().is_ok_and(char::is_alphabetic) {
            page::focus(".coach-solver input[type=text]");
        }
    }));
    let oninput = Callback::from({
        let draft = draft.setter();
        move |text| draft.set((text, None))
    });
    let add = Callback::from({
        let (draft, sheet, alphabet) = (draft.setter(), sheet.clone(), alphabet.clone());
        move |text: String| match sheet.apply(SheetAction::Add(text.clone(), alphabet.clone())) {
            Ok(()) => draft.set((String::new(), None)),
            Err(refusal) => draft.set((text, Some(refusal.to_string().into()))),
        }
    });
    let (value, error) = (*draft).clone();
    let onenter = add.clone();
    let onclick = add.reform(move |_| draft.0.clone());
    html! {
        <TextField label="Guess" {value} {error} {oninput} {onenter} capitals=true>
            {button("primary once", None, "Add", onclick)}
        </TextField>
    }
}
