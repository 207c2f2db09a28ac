//! After a daily puzzle: its result goes into the circle, to be shared, and the next one is offered.

use yew::prelude::*;

use crate::{
    browser::location,
    games::{
        circle::{Contest, ROUTE, Scored, You, next_daily, share_text},
        room::{Name, Profile},
    },
    ui::{
        hooks::{ShelfHandle, use_shelf, use_stored, use_today, use_value},
        widgets::{Dialog, Icon, ShareButton, TextField, button},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub result: Scored,
    /// What the link follows. It must spoil nothing.
    pub text: AttrValue,
}

/// The first press asks for a name.
#[component]
pub fn ShareResult(Props { result, text }: &Props) -> Html {
    let enter = |result: &Scored| ShelfHandle::run(|shelf, now| You::enter(shelf, result, now));
    use_effect_with(result.clone(), move |result| drop(enter(result)));
    let (profile, you) = (use_stored::<Profile>(), use_stored::<You>());
    let (is_asking, ask) = use_value(false);
    let (result, text) = (result.clone(), text.clone());
    let text =
        Callback::from(move |()| share_text(&text, &location::link_to(&enter(&result).route())));
    let name = profile.name.parse::<Name>();
    let error = name.err().filter(|_| !profile.name.trim().is_empty()).map(|why| why.to_string());
    html! {
        <>
            if you.has_name() {
                <ShareButton label="Share" class="primary" text={&text} />
            } else {
                {button("primary", Some(Icon::SHARE), "Share", ask.reform(|()| true))}
            }
            if is_asking {
                <Dialog title="Share your result" onclose={ask.reform(|()| false)}>
                    <div class="stack">
                        <TextField
                            label="Your name"
                            hint="Whoever opens the link sees your result under this name, beside their own."
                            value={profile.name.clone()}
                            oninput={profile.setter(|profile, name| profile.name = name)}
                            {error}
                        />
                        <ShareButton label="Share" class="primary" {text} onshared={ask.reform(|()| false)} />
                    </div>
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextProps {
    /// The one just finished.
    pub contest: Contest,
    /// Shown once all of today's puzzles are finished.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn NextDaily(props: &NextProps) -> Html {
    let today = use_today();
    let next = use_shelf(today, move |shelf| next_daily(shelf, today));
    html! {
        <>
            <a class="button" href={format!("{ROUTE}?puzzle={}", props.contest.code())}>{"Your circle"}</a>
            if let Some((name, href)) = next {
                <a class="button" {href}>{name}{Icon::RIGHT.view()}</a>
            } else {
                <a class="button" href="#/">{Icon::CHECK.view()}{"All done today"}</a>
                {props.children.clone()}
            }
        </>
    }
}
