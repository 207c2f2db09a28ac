//! Ways to hand one puzzle on: paper, pictures and files.

use std::rc::Rc;

use veranda::{
    browser::print,
    games::{
        common::Paper,
        paper::{Output, PaperJob},
        words::{
            Export, Form, Help, Preferences, PrintStyle, Printout, Puzzle, Sides,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{Content, use_job, use_paper, use_paper_files, use_stored, use_value},
        widgets::{
            Dialog, Icon, Switch, brief_status, button, choice, download, paper_buttons,
            paper_choice, paper_preview,
        },
    },
};
use yew::prelude::*;

use crate::{jobs, routes::project, share::LinkButton};

/// Beyond this many cells a side, letters are too small to print and links too long to send.
const LARGEST_SIDE: usize = 100;

/// The user's paper, and the control that changes it.
#[hook]
pub fn use_paper_choice() -> (Paper, Html) {
    let preferences = use_stored::<Preferences>();
    let paper = preferences.paper.unwrap_or_else(print::local_paper);
    (paper, paper_choice(paper, preferences.setter(|it, paper| it.paper = Some(paper))))
}

pub fn sides_choice(sides: Sides, onchange: Callback<Sides>) -> Html {
    let options =
        [(Sides::Worksheet, "Worksheet"), (Sides::Key, "Answer key"), (Sides::Both, "Both")];
    choice("What to print", &options, sides, onchange)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Rc<Puzzle>,
}

/// Beside a game, all of these wait behind one button.
#[component]
pub fn Handout(Props { puzzle }: &Props) -> Html {
    let (is_open, set_open) = use_value(false);
    if puzzle.grid().width().max(puzzle.grid().height()) > LARGEST_SIDE {
        return Html::default();
    }
    html! {
        <>
            {button("", Some(Icon::SHARE), "Print or share", set_open.reform(|()| true))}
            if is_open {
                <Dialog title="Print or share" wide=true onclose={set_open.reform(|()| false)}>
                    <Options {puzzle} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Options(Props { puzzle }: &Props) -> Html {
    let ((sides, set_sides), (is_large, set_large)) =
        (use_value(Sides::Worksheet), use_value(false));
    let ((paper, paper_choice), style) =
        (use_paper_choice(), PrintStyle { is_large, ..PrintStyle::default() });
    let printout = Printout { style, ..Printout::of(puzzle.clone(), sides, paper) };
    let pages = use_paper(Content::Ready(printout.into()), paper);
    let shown = puzzle.clone();
    let projector = move |()| match shown.is_for_pupils() {
        true => project(shown.clone()),
        false => project(shown.for_pupils(Help::default()).into()),
    };
    html! {
        <div class="words-handout">
            <div class="stack">
                if puzzle.has_key() {
                    {sides_choice(sides, set_sides)}
                }
                {paper_choice}
                <Switch label="Large print" checked={is_large} onchange={set_large} />
                <>{paper_buttons(&pages)}</>
                <div class="cluster even" data-focus="">
                    <LinkButton label="Share link" {puzzle} />
                    <Downloads {puzzle} {paper} {style} />
                    if puzzle.has_key() {
                        {button("", Some(Icon::SCREEN), "Projector", projector.into())}
                    }
                </div>
            </div>
            {paper_preview(&pages)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub puzzle: Rc<Puzzle>,
    pub paper: Paper,
    pub style: PrintStyle,
}

/// A button for the files other than PDF.
#[component]
pub fn Downloads(&DownloadProps { ref puzzle, paper, style }: &DownloadProps) -> Html {
    let ((is_open, set_open), pictures) = (use_value(false), use_paper_files::<Printout>());
    let engine = use_job::<Request>(Callback::from(|(_, reply)| {
        if let Reply::File(name, media_type, content) = reply {
            download(&name, &media_type, content);
        }
    }));
    let picture = |label, sides, output| {
        let form = if output == Output::Png { Form::Slide } else { Form::Loose };
        let content =
            Rc::new(Printout { form, style, ..Printout::of(puzzle.clone(), sides, paper) });
        let pictures = pictures.clone();
        let save = move |()| pictures.queue(PaperJob { content: content.clone(), output });
        html! {
            if sides == Sides::Worksheet || puzzle.has_key() {
                {button("once", Some(Icon::DOWNLOAD), label, save.into())}
            }
        }
    };
    let export = |label, export| {
        let (puzzle, engine) = (puzzle.clone(), engine.clone());
        let save = move |()| engine.queue(Request::Export(puzzle.clone(), export));
        button("once", Some(Icon::DOWNLOAD), label, save.into())
    };
    html! {
        <>
            <button type="button" class="button" aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                {"Download"}<small aria-hidden="true">{"PNG, SVG, CSV"}</small>
            </button>
            if is_open {
                <Dialog title="Download" onclose={set_open.reform(|()| false)}>
                    <p class="hint">{"A wide picture, for a slide."}</p>
                    <div class="cluster" data-focus="">
                        {picture("Puzzle PNG", Sides::Worksheet, Output::Png)}
                        {picture("Answer key PNG", Sides::Key, Output::Png)}
                    </div>
                    <p class="hint">{"A page, to edit in a drawing program."}</p>
                    <div class="cluster">
                        {picture("Worksheet SVG", Sides::Worksheet, Output::Svg)}
                        {picture("Answer key SVG", Sides::Key, Output::Svg)}
                    </div>
                    if puzzle.help().key {
                        <p class="hint">
                            {"These three can be loaded again. They include the words, their clues \
                              and any hidden message."}
                        </p>
                        <div class="cluster">
                            {export("Text", Export::Text)}
                            {export("CSV", Export::Csv)}
                            {export("JSON", Export::Json)}
                        </div>
                    }
                    {brief_status(&pictures, "Drawing the picture")}
                    {jobs::status(&engine)}
                </Dialog>
            }
        </>
    }
}
