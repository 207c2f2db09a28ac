//! A puzzle's part of the shelf: its recent and named items, to open, rename, duplicate or delete.

mod row;
mod unfinished;

use std::rc::Rc;

pub use unfinished::Unfinished;
use yew::prelude::*;

use self::row::Row;
use super::{Dialog, Icon, Unsaved, button};
use crate::{
    games::common::shelf::{FINISHED_KEPT, Item, Kind},
    ui::hooks::{ShelfHandle, use_shelf, use_value},
};

/// How many rows of a group are shown at first, and how many more at each press.
const PAGE: usize = 8;
const MORE: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kinds: &'static [Kind],
    /// Shows an item. By default it becomes the open game of its kind.
    #[prop_or_else(|| Callback::from(|item: Rc<Item>| ShelfHandle::resume(&item)))]
    pub onopen: Callback<Rc<Item>>,
    /// Says which items to list.
    #[prop_or_else(|| Callback::from(|_| true))]
    pub shows: Callback<Rc<Item>, bool>,
    /// For the button.
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or("Saved games")]
    pub label: &'static str,
}

/// A button that opens the list in a dialog.
#[component]
pub fn ShelfButton(&Props { kinds, ref onopen, ref shows, class, label }: &Props) -> Html {
    let (is_open, set_open) = use_value(false);
    let onclose = set_open.reform(|()| false);
    let onopen = onopen.reform({
        let onclose = onclose.clone();
        move |item| {
            onclose.emit(());
            item
        }
    });
    html! {
        <>
            {button(class, Some(Icon::FOLDER), label, set_open.reform(|()| true))}
            if is_open {
                <Dialog title={label} {onclose}>
                    <ShelfList {kinds} {onopen} {shows} />
                </Dialog>
            }
        </>
    }
}

#[component]
pub fn ShelfList(&Props { kinds, ref onopen, ref shows, .. }: &Props) -> Html {
    let mut items = use_shelf(kinds, move |shelf| shelf.items(kinds));
    items.retain(|item| shows.emit(item.clone()));
    let (kept, recent): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| item.is_kept());
    let rule = (!recent.is_empty()).then(|| {
        format!(
            "The latest {FINISHED_KEPT} of each kind stay under Recent, or fewer if they are very \
             large. Name one to keep it. Your statistics keep every result."
        )
    });
    html! {
        <div class="stack" data-focus="">
            <Unsaved />
            if kept.is_empty() && recent.is_empty() {
                <p>{"Nothing is here yet. Whatever you start is saved at its first move."}</p>
            }
            if !kept.is_empty() {
                <Group title="Kept until you delete them" items={kept} {onopen} />
            }
            if !recent.is_empty() {
                <Group title="Recent" items={recent} {onopen} />
            }
            if let Some(rule) = rule {
                <p class="hint">{rule}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GroupProps {
    title: &'static str,
    items: Vec<Rc<Item>>,
    onopen: Callback<Rc<Item>>,
}

#[component]
fn Group(GroupProps { title, items, onopen }: &GroupProps) -> Html {
    let (shown, show) = use_value(PAGE);
    let row = |item: &Rc<Item>| html! { <Row key={item.key()} item={item.clone()} {onopen} /> };
    html! {
        <section class="saved-group" aria-label={*title}>
            <h3>{title}</h3>
            <ul class="saved-list">{for items.iter().take(shown).map(row)}</ul>
            if items.len() > shown {
                {button("small quiet", None, "Show more", show.reform(move |()| shown + MORE))}
            }
        </section>
    }
}
