//! The lists, and the ways to take a plan away: paper, files and a link.

use std::rc::Rc;

use veranda::{
    browser::print::local_paper,
    games::{
        common::{Paper, job::WorkerError},
        paper::{Output, PaperJob},
        patio::{
            Market,
            protocol::{Export, Printout, Reply, Request, Task},
        },
    },
    ui::{
        hooks::{
            Content, use_chunks, use_job, use_paper, use_paper_files, use_value, use_when_lost,
        },
        widgets::{
            Dialog, Icon, Message, ShareButton, Tone, brief_status, button, download, notices,
            paper_buttons, paper_choice, paper_preview,
        },
    },
};
use yew::prelude::*;

use super::{layout::Laid, lists, projects::link_to};

/// A guide with more saw jobs than this is too long to lay out again after each edit.
const MOST_JOBS_KEPT_READY: usize = 300;

const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9v.1");
const BASKET: Icon = Icon("M3 10h18l-2 10H5zM7 10l4-6M17 10l-4-6M10 14v3M14 14v3");
const CUT: Icon = Icon("M4 5h9L8 19H4zM17 5h3v14h-8z");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
    /// The design has been edited since, and cannot be laid.
    #[prop_or_default]
    pub is_earlier: bool,
    /// The user has worked on it, so its guide is kept ready for the browser's own Print.
    #[prop_or_default]
    pub is_own: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Shopping,
    Cuts,
    Guide,
}

#[component]
pub fn Exports(&Props { ref laid, is_earlier, is_own }: &Props) -> Html {
    let (list, show) = use_value(None);
    let (market, (chosen, choose)) = (laid.project.design.market, use_value(None));
    let paper = chosen.unwrap_or_else(|| usual_paper(market));
    let printout = |guide| Rc::new(Printout { project: laid.project.clone(), guide, is_earlier });
    let is_quick = laid.report.cut_list.len() <= MOST_JOBS_KEPT_READY;
    let is_wanted = is_own && is_quick || list == Some(List::Guide);
    let guide = use_paper(
        if is_wanted { Content::Ready } else { Content::Later }(printout(Some(paper))),
        paper,
    );
    let (pictures, picture) = (use_paper_files(), printout(None));
    let save_picture = Callback::from({
        let pictures = pictures.clone();
        move |()| pictures.run(PaperJob { content: picture.clone(), output: Output::Png })
    });
    let export = use_export(laid.clone());
    let save = |text, kind| button("", Some(Icon::DOWNLOAD), text, export.reform(move |()| kind));
    let project = laid.project.clone();
    let earlier =
        html! { if is_earlier { <Message tone={Tone::Warning}>{Printout::EARLIER}</Message> } };
    html! {
        <>
            <section class="patio-exports stack" aria-labelledby="patio-exports">
                <h2 id="patio-exports">{"Take it along"}</h2>
                {earlier.clone()}
                {paper_buttons(&guide)}
                <div class="cluster even">
                    {button("", Some(Icon::FILE), "See the guide", show.reform(|()| Some(List::Guide)))}
                    {button("", Some(BASKET), "Shopping list", show.reform(|()| Some(List::Shopping)))}
                    {button("", Some(CUT), "Cut list", show.reform(|()| Some(List::Cuts)))}
                    {button("once", Some(PICTURE), "Save picture", save_picture)}
                    {save("Plan as SVG", Export::Svg)}
                    <ShareButton label="Share link" text={move |()| link_to(&project)} />
                </div>
                {brief_status(&pictures, "Drawing the picture")}
            </section>
            if list == Some(List::Shopping) {
                <Dialog title="Shopping list" wide=true onclose={show.reform(|()| None)}>
                    {earlier}
                    {lists::shopping_list(&laid.report, market)}
                    <div class="cluster">{save("Shopping list as CSV", Export::ShoppingCsv)}</div>
                    {lists::notes(&laid.report)}
                </Dialog>
            } else if list == Some(List::Cuts) {
                <Dialog title="Cut list" wide=true onclose={show.reform(|()| None)}>
                    {earlier}
                    <div class="cluster">{save("Cut list as CSV", Export::CutsCsv)}</div>
                    <Cuts laid={laid.clone()} />
                </Dialog>
            } else if list == Some(List::Guide) {
                <Dialog title="Builder’s guide" wide=true onclose={show.reform(|()| None)}>
                    {paper_choice(paper, choose.reform(Some))}
                    {paper_preview(&guide)}
                </Dialog>
            }
        </>
    }
}

/// The browser's own, until a region has been chosen.
fn usual_paper(market: Market) -> Paper {
    match market {
        Market::Canada => local_paper(),
        Market::UnitedStates => Paper::Letter,
        _ => Paper::A4,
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
