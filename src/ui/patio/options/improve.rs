//! The search for a better layout, and its outcome.

use veranda::{
    browser::page,
    games::patio::{
        Design,
        protocol::{Aim, Figures, Improvement, Reply, Request, Task},
    },
    ui::{
        hooks::{use_job, use_value},
        widgets::{Message, Tone, button, choice, job_status},
    },
};
use yew::prelude::*;

use super::parts::note;
use crate::editor::Editor;

const AIMS: [(Aim, &str); 3] =
    [(Aim::Cost, "Lowest cost"), (Aim::Cuts, "Fewest cuts"), (Aim::Slivers, "No slivers")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
}

#[component]
pub fn Improve(Props { editor }: &Props) -> Html {
    // Someone who came by the link in a sliver warning has said what they want.
    let came_by_link = page::find(".patio-messages .link:focus").is_some();
    let (aim, set_aim) = use_value(if came_by_link { Aim::Slivers } else { Aim::Cost });
    // The outcome is on show for as long as the design is the one that it gave.
    let found = use_state(|| None::<(Design, Improvement)>);
    let search = use_job::<Request>(Callback::from({
        let (editor, found) = (editor.clone(), found.setter());
        move |(_, reply)| {
            if let Reply::Improved(improvement @ Improvement { laying, .. }) = reply {
                found.set(Some((Design { laying, ..Design::clone(&editor) }, improvement)));
                editor.edit(move |design| design.laying = laying);
            }
        }
    }));
    // A search of a design that has since changed is of no use.
    let cancel = search.on_cancel();
    use_effect_with(Design::clone(editor), move |_| cancel.emit(()));
    let start = {
        let (project, search, found) = (editor.project().clone(), search.clone(), found.setter());
        move |()| {
            found.set(None);
            search.run(Request::new(&project, Task::Improve(aim)));
        }
    };
    let state = match &*found {
        Some((design, improvement)) if *design == **editor => outcome(design, improvement),
        _ => job_status(&search, "Trying layouts"),
    };
    html! {
        <div class="patio-improve stack">
            {choice("Aim", &AIMS, aim, set_aim)}
            <div class="stack" data-focus="">
                {button("primary", None, "Improve layout", start.into())}
            </div>
            {state}
        </div>
    }
}

fn outcome(design: &Design, Improvement { aim, before, after, .. }: &Improvement) -> Html {
    let (tone, verdict) = if before == after {
        (Tone::Info, "No better layout was found, so yours stays.")
    } else {
        (Tone::Success, "The plan shows the new layout. Undo brings back the old one.")
    };
    let caution = match aim {
        Aim::Slivers if after.slivers > 0 => {
            " Every layout tried has slivers; this has the fewest."
        }
        _ if after.slivers > before.slivers => " The new one has more slivers.",
        _ => "",
    };
    let line = |name: &str, figure: &dyn Fn(&Figures) -> String| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                <td class="number">{figure(before)}</td>
                <td class="number">{figure(after)}</td>
            </tr>
        }
    };
    html! {
        <>
            <Message {tone}>{verdict}{caution}</Message>
            <table class="table" aria-label="Before and after">
                <thead>
                    <tr>
                        <td />
                        <th class="number">{"Before"}</th>
                        <th class="number">{"After"}</th>
                    </tr>
                </thead>
                <tbody>
                    {line("Pavers used", &|figures| figures.pavers.to_string())}
                    {line("Curbs used", &|figures| figures.curbs.to_string())}
                    {line("Cuts", &|figures| figures.cuts.to_string())}
                    {line("Slivers", &|figures| figures.slivers.to_string())}
                    {line("Total", &|figures| design.money(figures.total))}
                </tbody>
            </table>
            {note("The stones used are counted before spares and whole packs. The total has those too.")}
        </>
    }
}
