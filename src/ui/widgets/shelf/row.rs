//! One item of the shelf's list.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{clock, page},
    games::common::{
        Date, Summary,
        shelf::{Item, Saving},
        text::excerpt,
    },
    ui::{
        hooks::{ShelfHandle, filtered, is_on_show, use_shelf, use_value},
        widgets::{ConfirmButton, Icon, IconButton, TextField, button, notices},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub item: Rc<Item>,
    pub onopen: Callback<Rc<Item>>,
}

#[component]
pub fn Row(Props { item, onopen }: &Props) -> Html {
    let (new_name, set_name) = use_value(None::<String>);
    use_effect_with(new_name.is_some(), |&is_renaming| {
        if is_renaming {
            page::select(".saved-rename input");
        }
    });
    let key = item.key();
    let is_unsaved =
        use_shelf(key.clone(), move |it| it.storage().refused(&key).iter().any(|it| it.0 == key));
    let Summary { title, detail, .. } = item.summary();
    let (kind, id, today) = (item.kind(), item.id.clone(), clock::today());
    if let Some(name) = new_name {
        let rename = set_name.reform(move |name: String| {
            ShelfHandle::run(|shelf, now| shelf.rename(kind, &id, name.trim(), now));
            None
        });
        // Escape would close the whole dialog.
        let onkeydown = filtered(&set_name, |event: KeyboardEvent| {
            (event.key() == "Escape").then(|| event.prevent_default()).map(|()| None)
        });
        let typed = name.clone();
        return html! {
            <li class="saved-rename" {onkeydown}>
                <TextField label="New name" value={name} placeholder={title} oninput={set_name.reform(Some)} onenter={&rename}>
                    {button("primary", None, "Rename", rename.reform(move |()| typed.clone()))}
                    <IconButton icon={Icon::CLOSE} label="Cancel" onclick={set_name.reform(|_| None)} />
                </TextField>
            </li>
        };
    }

    let short = excerpt(&title);
    let (opened, name) = (item.clone(), item.name.clone());
    let duplicate = {
        let id = id.clone();
        move |_| {
            if ShelfHandle::run(|shelf, now| shelf.duplicate(kind, &id, now)) == Saving::Saved {
                notices::announce("The copy is at the top of the list.");
            }
        }
    };
    html! {
        <li>
            <button
                type="button"
                class="saved-open"
                aria-current={is_on_show(item).then_some("true")}
                onclick={onopen.reform(move |_| opened.clone())}
            >
                <b dir="auto">{&title}</b>{" "}
                <small>
                    {detail}
                    {item.id.is_second_version().then_some(" · another version")}
                    {if is_unsaved { Some(" · not saved".to_owned()) } else { when(item, today) }}
                </small>
            </button>
            <IconButton
                icon={Icon::PENCIL}
                label={format!("Rename {short}")}
                onclick={set_name.reform(move |_| Some(name.clone()))}
            />
            if item.can_duplicate() {
                <IconButton icon={Icon::COPY} label={format!("Duplicate {short}")} onclick={duplicate} once=true />
            }
            if item.can_delete(today) {
                <ConfirmButton
                    icon={(Icon::TRASH, AttrValue::from(format!("Delete {short}")))}
                    label="Delete"
                    question={format!("Delete “{short}” from this browser for good?")}
                    onconfirm={move |()| ShelfHandle::run(|shelf, _| shelf.delete(kind, &id))}
                />
            }
        </li>
    }
}

fn when(item: &Item, today: Date) -> Option<String> {
    let date = clock::date_at(item.changed_at()?);
    Some(match today.days_since(date) {
        0 => " · today".to_owned(),
        1 => " · yesterday".to_owned(),
        _ => format!(" · {}", date.in_words()),
    })
}
