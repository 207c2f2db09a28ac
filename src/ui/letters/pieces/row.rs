//! A tile, and a row of them. The CSS property `--tile` sets their size.

use crate::{
    games::wordle::{Mark, Marks, Row},
    ui::hooks::{use_interval, use_value},
};
use yew::prelude::*;

/// Longer than a row's animations. A browser goes on paying for them until they are taken off.
const FRESH_MS: u32 = 2000;

/// One tile. Its row names it to screen readers.
pub fn tile(letter: Option<char>, mark: Option<Mark>) -> Html {
    let state = mark.map(Mark::name).or(letter.map(|_| "typed"));
    let letter = letter.map(String::from);
    html! { <span class={classes!("wordle-tile", state)} data-letter={letter.clone()}>{letter}</span> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From 1.
    pub number: usize,
    pub row: Row,
    /// It has just been played, so its tiles turn over.
    #[prop_or_default]
    pub fresh: bool,
}

#[component]
pub fn PlayedRow(&Props { number, row, fresh }: &Props) -> Html {
    let (has_settled, settle) = use_value(false);
    let fresh = fresh && !has_settled;
    use_interval(fresh.then_some(FRESH_MS), settle.reform(|()| true));
    let class =
        classes!("wordle-row", fresh.then_some("fresh"), row.marks.is_win().then_some("won"));
    html! {
        <div {class} dir="auto" role="img" aria-label={row.name(number)}>
            {for row.cells().map(|(letter, mark)| tile(Some(letter.into()), Some(mark)))}
        </div>
    }
}

/// A row of another player's: its marks without its letters.
pub fn hidden_row(number: usize, marks: Marks) -> Html {
    let names: Vec<&str> = marks.as_slice().iter().map(|mark| mark.name()).collect();
    html! {
        <div class="wordle-row" role="img" aria-label={format!("Guess {number}: {}", names.join(", "))}>
            {for marks.as_slice().iter().map(|&mark| tile(None, Some(mark)))}
        </div>
    }
}
