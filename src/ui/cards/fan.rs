//! Up to thirteen cards to choose from: one row on a wide screen, two on a phone.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Face;
use crate::{browser::page, games::cards::Card, ui::widgets::use_id};

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub card: Card,
    pub playable: bool,
    /// Greyed, to set the playable cards apart.
    pub dimmed: bool,
    /// Stands out of the fan.
    pub raised: bool,
    /// A number on the card, and whether it is a good one.
    pub badge: Option<(u8, bool)>,
    /// Follows the card's name for a screen reader.
    pub note: String,
}

impl Slot {
    pub fn new(card: Card, playable: bool) -> Self {
        Self { card, playable, dimmed: false, raised: false, badge: None, note: String::new() }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub slots: Vec<Slot>,
    /// Hears of unplayable cards too, so that the page can say why they are.
    #[prop_or_default]
    pub onpick: Callback<Card>,
    /// For a fan whose cards all change at once: each place keeps its elements.
    #[prop_or_default]
    pub steady: bool,
}

/// On a phone, a row has room for this many cards, or for `TIGHT_ROW` if they overlap more.
const ROW: usize = 7;
const TIGHT_ROW: usize = 10;

/// How many cards the upper of a phone's two rows has. It ends with a suit, where it can.
fn top_row(slots: &[Slot]) -> usize {
    let longer = |top: &usize| (*top).max(slots.len() - top);
    let ends = (1..slots.len()).filter(|&at| slots[at].card.suit != slots[at - 1].card.suit);
    let even = ends.rev().min_by_key(longer).filter(|top| longer(top) <= TIGHT_ROW);
    even.filter(|_| slots.len() > ROW).unwrap_or(slots.len().min(ROW))
}

/// The fan is one tab stop, and the arrow keys reach every card in it.
#[component]
pub fn Fan(props: &Props) -> Html {
    let (id, slots) = (use_id(), &props.slots);
    let entry = slots.iter().position(|slot| slot.raised);
    let entry = entry.or(slots.iter().position(|slot| slot.playable)).unwrap_or(0);
    let onkeydown = {
        let (id, count) = (id.clone(), slots.len().max(1));
        move |event: KeyboardEvent| {
            let focused = event.target_unchecked_into::<HtmlElement>().get_attribute("value");
            let from = focused.and_then(|place| place.parse().ok()).unwrap_or(entry);
            let to = match event.key().as_str() {
                _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
                "ArrowLeft" => (from + count - 1) % count,
                "ArrowRight" => (from + 1) % count,
                "Home" => 0,
                "End" => count - 1,
                _ => return,
            };
            event.prevent_default();
            page::focus(&format!("#{id} [value='{to}']"));
        }
    };
    let button = |(place, slot): (usize, &Slot)| {
        let card = slot.card;
        let onclick = props.onpick.reform(move |_| card);
        html! {
            <button
                key={if props.steady { place.to_string() } else { card.to_string() }}
                type="button"
                class={classes!(slot.dimmed.then_some("dimmed"), slot.raised.then_some("raised"))}
                value={place.to_string()}
                tabindex={if place == entry { "0" } else { "-1" }}
                aria-label={card.name() + &slot.note}
                aria-disabled={(!slot.playable).then_some("true")}
                {onclick}
            >
                <Face {card} />
                if let Some((number, good)) = slot.badge {
                    <span class={classes!("card-badge", good.then_some("good"))}>{number}</span>
                }
            </button>
        }
    };
    let top = top_row(slots);
    let mut children: Vec<Html> = slots.iter().enumerate().map(button).collect();
    if top < slots.len() {
        children.insert(top, html! { <span key="break" class="fan-break" /> });
    }
    let style = format!("--longest:{}", top.max(slots.len() - top).max(ROW));
    html! {
        <div {id} class="fan once" {style} role="toolbar" aria-label={&props.label} data-focus="" {onkeydown}>
            {for children}
        </div>
    }
}
