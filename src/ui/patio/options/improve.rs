//! The search for a better layout, and its outcome.

use std::rc::Rc;

use yew::prelude::*;

use super::came_by_link;
use crate::{
    browser::worker::WorkerError,
    games::patio::{
        Design,
        protocol::{Aim, Figures, Improvement, Reply, Request, Task},
    },
    ui::{
        hooks::{use_value, use_worker},
        patio::{ENGINE, editor::Editor},
        widgets::{Busy, Message, Tone, button, choice},
    },
};

const AIMS: [(Aim, &str); 3] =
    [(Aim::Cost, "Lowest cost"), (Aim::Cuts, "Fewest cuts"), (Aim::Slivers, "No slivers")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Editor,
}

#[derive(PartialEq)]
enum Search {
    Idle,
    Running(u8),
    /// The outcome is on show for as long as this is the design.
    Done(Rc<Design>, Result<Improvement, String>),
}

#[component]
pub fn Improve(Props { editor }: &Props) -> Html {
    // Someone who came by the link in a sliver warning has said what they want.
    let (aim, set_aim) = use_value(if came_by_link() { Aim::Slivers } else { Aim::Cost });
    let search = use_state_eq(|| Search::Idle);
    let on_reply = {
        let (editor, search) = (editor.clone(), search.setter());
        move |reply| search.set(receive(&editor, reply))
    };
    let worker = use_worker::<Request, Reply>(ENGINE, on_reply.into());
    let running = matches!(*search, Search::Running(_));
    let cancel = Callback::from({
        let (worker, search) = (worker.clone(), search.setter());
        move |()| {
            worker.cancel();
            search.set(Search::Idle);
        }
    });
    // A search of a design that has since changed is of no use.
    use_effect_with(Design::clone(editor), {
        let cancel = running.then(|| cancel.clone());
        move |_| drop(cancel.inspect(|cancel| cancel.emit(())))
    });
    let start = {
        let (project, task, search) = (editor.project.clone(), Task::Improve(aim), search.setter());
        move |()| {
            worker.cancel();
            search.set(Search::Running(0));
            worker.send(&Request::new(&project, task));
        }
    };
    let state = match &*search {
        Search::Running(done) => html! {
            <Busy label="Trying layouts" percent={u32::from(*done)} oncancel={cancel} />
        },
        Search::Done(design, result) if **design == **editor => outcome(result),
        _ => Html::default(),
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

fn receive(editor: &Editor, reply: Result<Reply, WorkerError>) -> Search {
    let mut design = Design::clone(editor);
    let result = match reply {
        Ok(Reply::Progress(done)) => return Search::Running(done),
        Ok(Reply::Improved(improvement)) => {
            design.laying = improvement.laying;
            editor.edit(move |design| design.laying = improvement.laying);
            Ok(improvement)
        }
        Ok(Reply::Refused(problem)) => Err(problem),
        _ => Err(WorkerError.to_string()),
    };
    Search::Done(design.into(), result)
}

fn outcome(result: &Result<Improvement, String>) -> Html {
    let Improvement { aim, before, after, .. } = match result {
        Ok(improvement) => improvement,
        Err(problem) => return html! { <Message tone={Tone::Error}>{problem}</Message> },
    };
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
    let line = |name: &str, figure: fn(&Figures) -> String| {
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
                    {line("Pavers", |figures| figures.pavers.to_string())}
                    {line("Curbs", |figures| figures.curbs.to_string())}
                    {line("Cuts", |figures| figures.cuts.to_string())}
                    {line("Slivers", |figures| figures.slivers.to_string())}
                    {line("Total", |figures| figures.total.to_string())}
                </tbody>
            </table>
        </>
    }
}
