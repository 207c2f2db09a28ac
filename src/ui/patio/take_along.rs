//! The lists, and the ways to take a plan away: paper, files and a link.

use yew::prelude::*;

use super::{ENGINE, layout::Laid, projects::link_to, sheet::use_sheet};
use crate::{
    browser::worker::WorkerError,
    games::patio::protocol::{Export, Reply, Request, Task},
    ui::{
        hooks::{use_gradual, use_value, use_worker},
        widgets::{Dialog, Icon, ShareButton, button, download, notices},
    },
};

const BASKET: Icon = Icon("M3 10h18l-2 10H5zM7 10l4-6M17 10l-4-6M10 14v3M14 14v3");
const CUT: Icon = Icon("M4 5h9L8 19H4zM17 5h3v14h-8z");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Shopping,
    Cuts,
}

#[component]
pub fn TakeAlong(Props { laid }: &Props) -> Html {
    let (list, show) = use_value(None);
    let (sheet, print) = use_sheet(laid.clone());
    let export = use_export(laid.clone());
    let save = |text, kind| button("", Some(Icon::DOWNLOAD), text, export.reform(move |()| kind));
    let (project, markup) = (laid.project.clone(), &laid.report.markup);
    html! {
        <>
            <section class="patio-take cluster even screen-only" aria-labelledby="patio-take">
                <h2 id="patio-take">{"Take it along"}</h2>
                {button("", Some(BASKET), "Shopping list", show.reform(|()| Some(List::Shopping)))}
                {button("", Some(CUT), "Cut list", show.reform(|()| Some(List::Cuts)))}
                {button("", Some(Icon::PRINT), "Print", print)}
                {save("Plan as SVG", Export::Svg)}
                <ShareButton label="Share link" text={move |()| link_to(&project)} />
            </section>
            if list == Some(List::Shopping) {
                <Dialog title="Shopping list" wide=true onclose={show.reform(|()| None)}>
                    {part(&markup.shopping_list)}
                    <div class="cluster">{save("Shopping list as CSV", Export::ShoppingCsv)}</div>
                    {part(&markup.notes)}
                </Dialog>
            } else if list == Some(List::Cuts) {
                <Dialog title="Cut list" wide=true onclose={show.reform(|()| None)}>
                    <div class="cluster">{save("Cut list as CSV", Export::CutsCsv)}</div>
                    <Cuts laid={laid.clone()} />
                </Dialog>
            }
            {sheet}
        </>
    }
}

fn part(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}

#[component]
fn Cuts(Props { laid }: &Props) -> Html {
    /// A browser lays out only the jobs near the screen, so the rest cost little.
    const NEAR: usize = 48;
    let list = &laid.report.markup.cut_list;
    let near = use_gradual(list.jobs.len().min(NEAR), 4);
    let shown = use_gradual(if near < NEAR { near } else { list.jobs.len() }, NEAR);
    let job = |(key, job): (usize, &String)| html! { <li {key}>{part(job)}</li> };
    html! {
        <>
            {part(&list.before)}
            if shown > 0 {
                <ul class="patio-cuts">{for list.jobs.iter().take(shown).enumerate().map(job)}</ul>
            }
            {part(&list.after)}
        </>
    }
}

/// Has a worker write a file, and saves it.
#[hook]
fn use_export(laid: Laid) -> Callback<Export> {
    let project = laid.project.clone();
    let on_reply = move |reply| match reply {
        Ok(Reply::File(kind, content)) => {
            let (ending, media_type) = match kind {
                Export::Svg => (".svg", "image/svg+xml"),
                Export::ShoppingCsv => ("-shopping.csv", "text/csv"),
                Export::CutsCsv => ("-cuts.csv", "text/csv"),
            };
            download(&project.file_name(ending), media_type, &content);
        }
        _ => notices::warn(WorkerError.to_string()),
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    Callback::from(move |kind| worker.send(&Request::new(&laid.project, Task::Export(kind))))
}
