//! The solver, for a game that is being played elsewhere.

use web_sys::Element;
use yew::prelude::*;

use super::{forced::ShortestWin, suggestions::Suggestions, worksheet::Board};
use crate::{
    browser::files::{FileError, LoadedFile},
    games::{
        coach::{LENGTH, Worksheet, contradiction},
        word_list,
        wordle::{
            Host, Rounds, Strictness, WordChoice,
            player::{OwnList, OwnLists},
        },
    },
    ui::{
        hooks::{StoredHandle, use_autosave, use_stored},
        widgets::{FileLoader, Message, Tone, choice, notices, select},
    },
};

fn has_five_letters(list: &&OwnList) -> bool {
    usize::from(list.length()) == LENGTH
}

#[component]
pub fn Solver() -> Html {
    let (sheet, lists) = (use_autosave::<Worksheet>(), use_stored::<OwnLists>());
    let words = use_memo((sheet.list, lists.clone()), |(list, lists)| {
        let answers = lists.get(*list).filter(has_five_letters).map(|list| list.words.clone());
        WordChoice { answers, ..WordChoice::default() }
    });
    let (rules, host, rows) = (sheet.rules, sheet.host, sheet.rows().to_vec());
    let fault = contradiction(&rows);
    let onpick = sheet.setter(|sheet, word: String| {
        if let Err(refusal) = sheet.add(&word) {
            notices::say(refusal.to_string());
        }
    });
    let options_open = use_state(|| false);
    let ontoggle = {
        let open = options_open.setter();
        move |event: Event| open.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    let list = lists.get(sheet.list).filter(has_five_letters);
    let setup = format!(
        "{} · {}",
        rules.strictness.name(),
        list.map_or_else(|| "built-in list".to_owned(), OwnList::title)
    );
    html! {
        <div class="coach-solver">
            <section class="stack" aria-label="Your game">
                <Board sheet={sheet.clone()} at_fault={fault.as_ref().map(|fault| fault.rows)} />
            </section>
            <section class="stack panel" aria-label="Suggestions">
                if let Some(fault) = fault {
                    <Message tone={Tone::Error}>
                        <b>{"These marks cannot all be right. "}</b>{fault.reason}
                    </Message>
                } else if sheet.is_won() {
                    <Message tone={Tone::Success}>{format!("Solved in {}.", rows.len())}</Message>
                } else {
                    if host.is_deterministic() {
                        <ShortestWin words={words.clone()} {rules} {host} rows={rows.clone()} />
                        <p class="hint">{"The guesses below are ranked for an honest host."}</p>
                    }
                    <Suggestions {words} {rules} {rows} {onpick} />
                }
            </section>
            // Its loader takes whatever is pasted or dropped, so it exists only while on show.
            <details class="disclosure" {ontoggle}>
                <summary>{"Options "}<span class="hint">{setup}</span></summary>
                if *options_open { <Options sheet={sheet.clone()} {lists} /> }
            </details>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OptionsProps {
    sheet: StoredHandle<Worksheet>,
    lists: StoredHandle<OwnLists>,
}

#[component]
fn Options(OptionsProps { sheet, lists }: &OptionsProps) -> Html {
    let report = use_state(|| None::<(Tone, String)>);
    let onload = Callback::from({
        let (sheet, lists, report) = (sheet.clone(), lists.clone(), report.setter());
        move |file| {
            report.set(Some(match load(file, &lists) {
                Ok((id, notices)) => {
                    sheet.update(|sheet| sheet.list = Some(id));
                    (Tone::Success, notices)
                }
                Err(message) => (Tone::Error, message),
            }));
        }
    });
    let modes = Strictness::ALL.map(|mode| (mode, mode.name()));
    let hosts = [Host::Honest, Host::Cheating, Host::Absurdle].map(|host| (host, host.name()));
    let rounds: Vec<(Rounds, String)> = ((1..=Rounds::MOST).map(Some).chain([None]))
        .flat_map(Rounds::try_from)
        .map(|rounds| (rounds, rounds.to_string()))
        .collect();
    let own = lists.all().iter().filter(has_five_letters).map(|list| (Some(list.id), list.title()));
    let names: Vec<_> = [(None, "Built in".to_owned())].into_iter().chain(own).collect();
    let list = lists.get(sheet.list).filter(has_five_letters).map(|list| list.id);
    let set_mode = sheet.setter(|it, mode| it.rules.strictness = mode);
    let set_rounds = sheet.setter(|it, rounds| it.rules.rounds = rounds);
    html! {
        <div class="stack">
            {choice("Mode", &modes, sheet.rules.strictness, set_mode)}
            {choice("Host", &hosts, sheet.host, sheet.setter(|it, host| it.host = host))}
            <div class="columns">
                {select("Rounds", &rounds, sheet.rules.rounds, set_rounds)}
                {select("Word list", &names, list, sheet.setter(|it, list| it.list = list))}
            </div>
            <div class="cluster">
                <FileLoader label="Word list file" limit={word_list::MAX_BYTES} {onload} />
            </div>
            if let Some((tone, text)) = (*report).clone() {
                <Message {tone}>{text}</Message>
            }
        </div>
    }
}

/// Adds a file to the player's own lists. Gives its id, and what to say about it.
fn load(
    file: Result<LoadedFile, FileError>,
    lists: &StoredHandle<OwnLists>,
) -> Result<(u32, String), String> {
    let file = file.map_err(|error| error.to_string())?;
    let reading = word_list::read(&file.bytes, Some(LENGTH)).map_err(|error| error.to_string())?;
    let size = super::parts::words(reading.words.len() as u32);
    let report = format!("Read {size}. {}", reading.notices().join(" "));
    let id = lists.update(|lists| lists.add(&file.name, reading.words));
    Ok((id.map_err(|error| error.to_string())?, report))
}
