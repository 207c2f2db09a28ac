//! One way in for every file: the picker, a drop, or a paste.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Dialog, Icon, TextArea};
use crate::{
    browser::files::{self, FileError},
    games::read::Source,
    ui::hooks::{use_drop_and_paste, use_file, use_latest, use_value},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The accessible name of the file input, and the text of its button.
    pub label: AttrValue,
    /// The largest file, in bytes.
    pub limit: usize,
    pub onload: Callback<Result<Source, FileError>>,
    /// Takes drops and pastes from anywhere, and shows a Paste button. At most one such loader on
    /// a page, and one in a dialog. Any loader takes those in the `data-drop-zone` around it.
    #[prop_or(true)]
    pub paste: bool,
}

/// It filters no file type: people save text under any name, and the reader says what is wrong.
#[component]
pub fn FileLoader(props: &Props) -> Html {
    let (limit, onload) = (props.limit, use_latest(props.onload.clone()));
    let anchor = use_node_ref();
    use_drop_and_paste(anchor.clone(), props.paste, limit, onload.clone());
    let read = use_file(limit, onload.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Or choosing the same file again, once it is mended, would raise no event.
        input.set_value("");
        read.emit(file);
    };
    html! {
        <>
            <label class="button file-button" ref={anchor}>
                {Icon::FILE.view()}{&props.label}<input type="file" {onchange} />
            </label>
            if props.paste {
                <PasteButton label={&props.label} {limit} {onload} />
            }
        </>
    }
}

/// A phone can paste only into a field, so this offers one.
#[component]
fn PasteButton(props: &Props) -> Html {
    let (draft, set_draft) = use_value(None::<String>);
    let load = {
        let (text, set_draft) = (draft.clone().unwrap_or_default(), set_draft.clone());
        let (limit, onload) = (props.limit, props.onload.clone());
        move |_| {
            onload.emit(files::pasted(text.clone(), limit));
            set_draft.emit(None);
        }
    };
    let open = set_draft.reform(|_| Some(String::new()));
    html! {
        <>
            <button type="button" class="button" onclick={open}>
                {Icon::PASTE.view()}{"Paste"}
            </button>
            if let Some(text) = draft {
                <Dialog title="Paste" onclose={set_draft.reform(|()| None)}>
                    <TextArea
                        label="Paste or type here"
                        value={text}
                        oninput={set_draft.reform(Some)}
                    />
                    <div class="cluster end">
                        <button type="button" class="button primary" onclick={load}>
                            {"Load"}
                        </button>
                    </div>
                </Dialog>
            }
        </>
    }
}
