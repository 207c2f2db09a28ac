//! Offcuts, slivers, where the pattern falls, and the search for a better place.

use std::rc::Rc;

use yew::prelude::*;

use super::{heading, row};
use crate::{
    browser::{page, worker::WorkerError},
    games::patio::{
        Design, Limit,
        protocol::{Aim, Figures, Improvement, Reply, Request, Task},
    },
    ui::{
        hooks::use_worker,
        patio::{ENGINE, editor::Editor, fields::field},
        widgets::{Busy, Message, Switch, Tone, choice},
    },
};

const AIMS: [(Aim, &str); 3] =
    [(Aim::Cost, "Lowest cost"), (Aim::Cuts, "Fewest cuts"), (Aim::Slivers, "No slivers")];

pub fn view(editor: &Editor) -> Html {
    let laying = editor.laying;
    html! {
        <>
            <Switch
                label="Reuse offcuts"
                hint="Cut several pieces from one stone."
                checked={editor.reuse_offcuts}
                onchange={editor.setter(|d, on| d.reuse_offcuts = on)}
            />
            <Improve editor={editor.clone()} />
            {row([
                field(editor, "Saw kerf")
                    .hint("Lost to each cut")
                    .length(Limit::KERF, editor.kerf, |d, to| d.kerf = to),
                field(editor, "Sliver limit")
                    .hint("As a share of a stone")
                    .percent(editor.sliver, |d, to| d.sliver = to),
            ])}
            {heading("Place it yourself")}
            {row([
                field(editor, "Shift across")
                    .length(Limit::SHIFT, laying.shift.x, |d, to| d.laying.shift.x = to),
                field(editor, "Shift down")
                    .length(Limit::SHIFT, laying.shift.y, |d, to| d.laying.shift.y = to),
            ])}
            <Switch
                label="Turn the pattern a quarter"
                checked={laying.turned}
                onchange={editor.setter(|d, on| d.laying.turned = on)}
            />
            <Switch
                label="Balance curb rows"
                hint="Cut both ends of a row that would end on a sliver."
                checked={laying.balance_curbs}
                onchange={editor.setter(|d, on| d.laying.balance_curbs = on)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    editor: Editor,
}

#[derive(PartialEq)]
enum Search {
    Idle,
    Running(u8),
    /// The outcome is on show for as long as this is the design.
    Done(Rc<Design>, Result<Improvement, String>),
}

#[component]
fn Improve(Props { editor }: &Props) -> Html {
    // Someone who came by the link in a sliver warning has said what they want.
    let aim = use_state(|| page::find(".patio-link:focus").map_or(Aim::Cost, |_| Aim::Slivers));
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
        let (project, task, search) =
            (editor.project.clone(), Task::Improve(*aim), search.setter());
        move |_| {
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
            {choice("Aim", &AIMS, *aim, Callback::from(move |next| aim.set(next)))}
            <button type="button" class="button primary" onclick={start}>{"Improve layout"}</button>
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
