//! The solver, for a game that is being played elsewhere.

use veranda::{
    games::wordle::{
        Host, Strictness, WordChoice,
        coach::{LENGTH, Worksheet, contradiction},
        player::{OwnList, OwnLists},
    },
    ui::{
        hooks::{StoredHandle, use_autosave, use_stored},
        widgets::{Folded, Message, Tone, choice, notices},
    },
};
use yew::prelude::*;

use super::{forced::ShortestWin, suggestions::Suggestions, worksheet::Board};
use crate::settings::{Lists, any_rounds, rounds_menu};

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
    let list = lists.get(sheet.list).filter(has_five_letters);
    let setup = format!(
        "{} · {}",
        rules.strictness.name(),
        list.map_or_else(|| "built-in list".to_owned(), OwnList::title)
    );
    let summary = html! { <>{"Options "}<span class="hint">{setup}</span></> };
    html! {
        <div class="coach-solver">
            <section class="stack" aria-label="Your game">
                <Board sheet={sheet.clone()} at_fault={fault.as_ref().map(|fault| fault.rows)} />
                <Folded {summary}>{options(&sheet)}</Folded>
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
        </div>
    }
}

fn options(sheet: &StoredHandle<Worksheet>) -> Html {
    let modes = Strictness::ALL.map(|mode| (mode, mode.name()));
    let hosts = [Host::Honest, Host::Cheating, Host::Absurdle].map(|host| (host, host.name()));
    let set_mode = sheet.setter(|it, mode| it.rules.strictness = mode);
    let set_rounds = sheet.setter(|it, rounds| it.rules.rounds = rounds);
    let set_list = sheet.setter(|it, list| it.list = list);
    html! {
        <>
            {choice("Mode", &modes, sheet.rules.strictness, set_mode)}
            {choice("Host", &hosts, sheet.host, sheet.setter(|it, host| it.host = host))}
            {rounds_menu(any_rounds(), sheet.rules.rounds, set_rounds)}
            <Lists chosen={sheet.list} onchoose={set_list} length={LENGTH as u8} />
        </>
    }
}
