//! Ways out of the page: sharing and saving.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Dialog, Icon, TextArea, notices};
use crate::browser::{
    self, files,
    share::{self, Shared},
};

/// Saves a file in the user's downloads, or says that it could not.
pub fn download(name: &str, media_type: &str, content: impl AsRef<[u8]>) {
    if let Err(error) = files::download(name, media_type, content.as_ref()) {
        notices::warn(error.to_string());
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Makes the text or link, only when it is asked for.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub class: Classes,
    /// The text has gone to the share sheet or the clipboard, or has been shown.
    #[prop_or_default]
    pub onshared: Callback<()>,
}

/// Shares or copies a text. Where the browser can do neither, it shows the text, selected.
#[component]
pub fn ShareButton(props: &Props) -> Html {
    let (shown, field) = (use_state(|| None::<AttrValue>), use_node_ref());
    use_effect_with((shown.is_some(), field.clone()), |(_, field)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            let _ = field.focus();
            field.select();
        }
    });
    let onclick = {
        let (shown, make_text, onshared) =
            (shown.setter(), props.text.clone(), props.onshared.clone());
        move |_| {
            let (shown, text, onshared) = (shown.clone(), make_text.emit(()), onshared.clone());
            browser::spawn(async move {
                match share::share(&text).await {
                    Shared::Sheet => {}
                    Shared::Copied => notices::say("Copied to the clipboard."),
                    Shared::Unavailable => return shown.set(Some(text.into())),
                }
                onshared.emit(());
            });
        }
    };
    let close = props.onshared.reform({
        let shown = shown.setter();
        move |()| shown.set(None)
    });
    html! {
        <>
            <button type="button" class={classes!("button", props.class.clone())} {onclick}>
                {Icon::SHARE.view()}{&props.label}
            </button>
            if let Some(text) = &*shown {
                <Dialog title={&props.label} onclose={close}>
                    <TextArea
                        label="Copy this"
                        value={text}
                        oninput={Callback::noop()}
                        node={field}
                    />
                </Dialog>
            }
        </>
    }
}
