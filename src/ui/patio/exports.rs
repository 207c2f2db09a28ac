//! The lists, and the ways to take a plan away: paper, files and a link.

use veranda::{
    games::{
        common::job::WorkerError,
        patio::protocol::{Export, Reply, Request, Task},
    },
    ui::{
        hooks::{use_chunks, use_job, use_value, use_when_lost},
        widgets::{Dialog, Icon, ShareButton, button, download, notices, use_print},
    },
};
use yew::prelude::*;

use super::{
    layout::Laid,
    lists,
    projects::link_to,
    sheet::{EARLIER, Sheet},
};

const BASKET: Icon = Icon("M3 10h18l-2 10H5zM7 10l4-6M17 10l-4-6M10 14v3M14 14v3");
const CUT: Icon = Icon("M4 5h9L8 19H4zM17 5h3v14h-8z");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
    /// The design has been edited since, and cannot be laid.
    #[prop_or_default]
    pub is_earlier: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Shopping,
    Cuts,
}

#[component]
pub fn Exports(&Props { ref laid, is_earlier }: &Props) -> Html {
    let (list, show) = use_value(None);
    let (sheet, print) =
        use_print(Some(html! { <Sheet laid={laid.clone()} {is_earlier} /> }), None);
    let export = use_export(laid.clone());
    let save = |text, kind| button("", Some(Icon::DOWNLOAD), text, export.reform(move |()| kind));
    let project = laid.project.clone();
    html! {
        <>
            <section class="patio-exports cluster even" aria-labelledby="patio-exports">
                <h2 id="patio-exports">{"Take it along"}</h2>
                if is_earlier {
                    <p class="hint">{EARLIER}</p>
                }
                {button("", Some(BASKET), "Shopping list", show.reform(|()| Some(List::Shopping)))}
                {button("", Some(CUT), "Cut list", show.reform(|()| Some(List::Cuts)))}
                {button("", Some(Icon::PRINT), "Print", print)}
                {save("Plan as SVG", Export::Svg)}
                <ShareButton label="Share link" text={move |()| link_to(&project)} />
            </section>
            if list == Some(List::Shopping) {
                <Dialog title="Shopping list" wide=true onclose={show.reform(|()| None)}>
                    {lists::shopping_list(&laid.report)}
                    <div class="cluster">{save("Shopping list as CSV", Export::ShoppingCsv)}</div>
                    {lists::notes(&laid.report)}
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

#[component]
fn Cuts(Props { laid, .. }: &Props) -> Html {
    const ENTRIES_A_FRAME: usize = 24;
    let shown = use_chunks(laid.report.cut_list.len(), ENTRIES_A_FRAME);
    lists::cut_list(&laid.report, shown)
}

/// Has a worker write a file, and saves it.
#[hook]
fn use_export(laid: Laid) -> Callback<Export> {
    let project = laid.project.clone();
    let job = use_job::<Request>(Callback::from(move |(_, reply)| match reply {
        Reply::File(kind, content) => {
            let (ending, media_type) = match kind {
                Export::Svg => (".svg", "image/svg+xml"),
                Export::ShoppingCsv => ("-shopping.csv", "text/csv"),
                Export::CutsCsv => ("-cuts.csv", "text/csv"),
            };
            download(&project.file_name(ending), media_type, &content);
        }
        Reply::Refused(why) => notices::warn(why),
        _ => {}
    }));
    use_when_lost(&job, Callback::from(|()| notices::warn(WorkerError.to_string())));
    Callback::from(move |kind| job.queue(Request::new(&laid.project, Task::Export(kind))))
}
