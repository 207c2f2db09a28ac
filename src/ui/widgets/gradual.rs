//! Content that is too much for one task of a slow device.

use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use wasm_bindgen::JsCast;
use yew::{prelude::*, virtual_dom::VList};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// How many children come at a time.
    #[prop_or(1)]
    pub step: usize,
    /// Even the first lot waits for a task of its own.
    #[prop_or_default]
    pub later: bool,
    pub children: Html,
}

/// Adds its children a few at a time when it first appears, each lot in a task of its own. Until the
/// last has come, a `.pending` marker keeps a dialog around it out of sight.
#[component]
pub fn Gradual(&Props { step, later, ref children }: &Props) -> Html {
    const ALL: usize = usize::MAX;
    let allowed = use_state(|| if later { 0 } else { step });
    let mut count = 0;
    let shown = first(children, *allowed, &mut count);
    let next = (*allowed != ALL).then(|| allowed.saturating_add(step));
    // Once all are shown they stay so, however many more there come to be.
    let next = next.map(|next| if next < count { next } else { ALL });
    let is_pending = *allowed < count;
    let allowed = allowed.setter();
    use_effect_with(next, move |&next| {
        let waiting = next.map(|next| {
            let all = allowed.clone();
            let on_key = move |event: &Event| {
                if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab") {
                    all.set(ALL);
                }
            };
            let advance = move || allowed.set(next);
            (Timeout::new(0, advance), EventListener::new(&document(), "keydown", on_key))
        });
        move || drop(waiting)
    });
    html! {
        <>
            {shown}
            if is_pending {
                <span class="pending" hidden=true />
            }
        </>
    }
}

/// `html` with blanks in the place of all but `allowed` of its items, which it adds to `count`.
fn first(html: &Html, allowed: usize, count: &mut usize) -> Html {
    let items = match html {
        Html::VList(list) => list.iter().map(|item| first(item, allowed, count)).collect(),
        _ => {
            *count += 1;
            if *count <= allowed {
                return html.clone();
            }
            Vec::new()
        }
    };
    VList::with_children(items, html.key().cloned()).into()
}
