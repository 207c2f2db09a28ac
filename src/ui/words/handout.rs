//! Ways to hand a puzzle on: paper, a link and files.

use std::rc::Rc;

use veranda::{
    games::{
        common::Paper,
        words::{
            Export, MAX_SET, Order, Preferences, Puzzle,
            engine::{Reply, Request, Sides},
        },
    },
    ui::{
        hooks::{use_job, use_stored, use_value},
        widgets::{
            Dialog, Icon, ShareButton, TextField, Tone, button, choice, download, use_print,
        },
    },
};
use yew::prelude::*;

use super::parts::notice_list;
use crate::{
    jobs::{self, Engine},
    routes::share_link,
};

/// Beyond this many cells a side, letters are too small to print and links too long to send.
const LARGEST_SIDE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Menu,
    Print,
    Download,
}

/// The sheets that were last laid out.
struct Printout {
    puzzle: Rc<Puzzle>,
    paper: Paper,
    /// Our own SVG, in which every title and word is escaped.
    sheets: AttrValue,
    notices: Vec<String>,
}

impl Printout {
    fn pages(&self) -> Html {
        Html::from_html_unchecked(self.sheets.clone())
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Rc<Puzzle>,
    /// What the puzzle was made from, which a class set needs.
    #[prop_or_default]
    pub order: Option<Rc<Order>>,
}

#[component]
pub fn Handout(props: &Props) -> Html {
    let (open, printout) = (use_state(|| None::<Open>), use_state(|| None::<Printout>));
    let (sides, sheets) = (use_value(Sides::Both), use_value("1".to_owned()));
    let preferences = use_stored::<Preferences>();
    let (puzzle, paper) = (props.puzzle.clone(), preferences.paper);
    let latest = printout.as_ref().filter(|printout| printout.puzzle == puzzle);
    let (pages, print) = use_print(latest.map(Printout::pages), latest.map(|latest| latest.paper));
    let engine = use_job::<Request>(Callback::from({
        let (open, printout, puzzle) = (open.setter(), printout.setter(), puzzle.clone());
        move |(_, reply)| match reply {
            Reply::File(name, media_type, content) => download(&name, &media_type, &content),
            Reply::Pages(sheets, notices) => {
                let (puzzle, sheets) = (puzzle.clone(), sheets.concat().into());
                open.set(None);
                printout.set(Some(Printout { puzzle, paper, sheets, notices }));
                print.emit(());
            }
            _ => {}
        }
    }));
    if puzzle.grid().width().max(puzzle.grid().height()) > LARGEST_SIDE {
        return Html::default();
    }

    let set_open = Callback::from({
        let (open, engine) = (open.setter(), engine.clone());
        move |dialog| {
            engine.cancel();
            open.set(dialog);
        }
    });
    let papers = [Paper::A4, Paper::Letter].map(|paper| (paper, paper.name()));
    let paper_choice =
        choice("Paper", &papers, paper, preferences.setter(|p, paper| p.paper = paper));
    let (shared, opens) = (puzzle.clone(), |dialog| set_open.reform(move |()| Some(dialog)));
    let menu = html! {
        <>
            {button("", Some(Icon::PRINT), "Print", opens(Open::Print))}
            <ShareButton label="Share link" text={move |()| share_link(&shared)} />
            {button("", Some(Icon::DOWNLOAD), "Download", opens(Open::Download))}
        </>
    };
    let dialog = open.map(|open| {
        let (title, body) = match open {
            Open::Menu => {
                ("Print or share", html! { <div class="cluster even">{menu.clone()}</div> })
            }
            Open::Print => ("Print", print_options(props, paper, sides, sheets, &engine)),
            Open::Download => ("Download", downloads(&puzzle, paper, &engine)),
        };
        html! {
            <Dialog {title} onclose={set_open.reform(|()| None)}>
                if open != Open::Menu {
                    <div data-focus="">{paper_choice}</div>
                }
                {body}{jobs::status(&engine)}
            </Dialog>
        }
    });
    // These are what the maker is for. Beside a game they wait behind one button.
    let opener = button("", Some(Icon::SHARE), "Print or share", opens(Open::Menu));
    html! {
        <>
            {if props.order.is_some() { menu } else { opener }}
            {dialog.unwrap_or_default()}
            {latest.map(|latest| notice_list(Tone::Warning, &latest.notices))}
            {pages}
        </>
    }
}

fn print_options(
    props: &Props,
    paper: Paper,
    (sides, set_sides): (Sides, Callback<Sides>),
    (sheets, set_sheets): (String, Callback<String>),
    engine: &Engine,
) -> Html {
    let has_key = !props.puzzle.words().is_empty();
    let chosen = if has_key { sides } else { Sides::Worksheet };
    let number = sheets.trim().parse().ok().filter(|number| (1..=MAX_SET).contains(number));
    let (puzzle, order, engine) = (props.puzzle.clone(), props.order.clone(), engine.clone());
    let print = move |()| {
        let request = match (order.clone(), number) {
            (Some(order), Some(sheets @ 2..)) => Request::PrintSet(order, sheets, paper, chosen),
            (Some(_), None) => return,
            _ => Request::Print(puzzle.clone(), paper, chosen),
        };
        engine.run(request);
    };
    let options =
        [(Sides::Worksheet, "Worksheet"), (Sides::Key, "Answer key"), (Sides::Both, "Both")];
    html! {
        <>
            if has_key {
                {choice("Pages", &options, chosen, set_sides)}
            }
            if props.order.is_some() {
                <TextField
                    label="Different grids"
                    inputmode="numeric"
                    hint="For a class set: every sheet has the same words, in a grid of its own."
                    error={number.is_none().then_some("Enter a whole number from 1 to 100.")}
                    value={sheets}
                    oninput={set_sheets}
                />
            }
            <div class="cluster end">
                {button("primary", Some(Icon::PRINT), "Print", print.into())}
            </div>
        </>
    }
}

fn downloads(puzzle: &Rc<Puzzle>, paper: Paper, engine: &Engine) -> Html {
    let offer = |label, export| {
        let (puzzle, engine) = (puzzle.clone(), engine.clone());
        let save = move |()| engine.run(Request::Export(puzzle.clone(), export));
        button("", Some(Icon::DOWNLOAD), label, save.into())
    };
    html! {
        <>
            <div class="cluster">
                {offer("Worksheet SVG", Export::Svg(paper))}
                if !puzzle.words().is_empty() {
                    {offer("Answer key SVG", Export::KeySvg(paper))}
                }
            </div>
            <p class="hint">
                {"These three can be loaded again. They include any hidden message."}
            </p>
            <div class="cluster">
                {offer("Text", Export::Text)}
                {offer("CSV", Export::Csv)}
                {offer("JSON", Export::Json)}
            </div>
        </>
    }
}
