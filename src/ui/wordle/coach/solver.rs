//! The solver, for a game that is being played elsewhere.

use veranda::{
    games::wordle::{
        Host, Strictness, WordChoice,
        coach::{Answers, LENGTH, SheetAction, Worksheet, contradiction},
        openers::Subject,
        player::{OwnList, OwnLists, Settings},
    },
    ui::{
        hooks::{GameHandle, use_game, use_shelf},
        letters::{Lists, any_rounds, language_menu, rounds_menu},
        widgets::{Folded, Message, Switch, Tone, choice, undo_button},
    },
};
use yew::prelude::*;

use super::{
    forced::ShortestWin, review::ReviewButton, suggestions::Suggestions, worksheet::Board,
};
use crate::{openers, saved};

fn has_five_letters(list: &&OwnList) -> bool {
    usize::from(list.length()) == LENGTH
}

#[component]
pub fn Solver() -> Html {
    // A new sheet has the options of the last one.
    let sheet = use_game(|shelf| {
        let last = shelf.find(|_: &Worksheet| true).and_then(|item| item.game::<Worksheet>());
        let mut sheet = last.unwrap_or_default().blank();
        sheet.language = shelf.setting::<Settings>().language.unwrap_or(sheet.language);
        (None, sheet)
    });
    let lists = use_shelf((), OwnLists::on);
    let list = lists.get(sheet.list.as_ref()).filter(has_five_letters);
    let language = sheet.language;
    let words = use_memo((list.cloned(), language), |(list, language)| match list {
        Some(list) => list.choice(*language),
        None => WordChoice::built_in(*language, LENGTH as u8),
    });
    let (rules, host, rows) = (sheet.rules, sheet.host, sheet.rows().to_vec());
    let fault = contradiction(&rows);
    let alphabet = words.alphabet();
    let onpick = sheet.on(move |word| SheetAction::Add(word, alphabet.clone()));
    let is_any_word = list.is_none() && !sheet.is_built_in();
    let answers = if is_any_word { Answers::Any(language) } else { Answers::List(words.clone()) };
    let unlisted = if is_any_word { "any word" } else { "built-in list" };
    let setup = format!("{} · {}", rules.strictness.name(), list.map_or(unlisted, |it| &it.title));
    let setup = setup + &language.suffix(" · ");
    let game = sheet.game().to_vec();
    let solved = format!("Solved in {}.", game.len());
    let review = html! { <ReviewButton answers={answers.clone()} {rules} {host} rows={game} /> };
    let subject = Subject {
        answers: list.map(|list| list.id.clone()),
        hard: rules.strictness != Strictness::Normal,
        language,
        ..Subject::default()
    };
    let summary = html! { <>{"Options "}<span class="hint">{setup}</span></> };
    html! {
        <div class="coach-solver">
            <section class="stack" aria-label="Your game">
                <Board
                    sheet={sheet.clone()}
                    alphabet={words.alphabet()}
                    at_fault={fault.as_ref().map(|fault| fault.rows)}
                />
                <Folded {summary}>{options(&sheet, is_any_word)}</Folded>
                if sheet.rows().is_empty() {
                    <a class="button" href={openers::route(&subject)}>{"What is the best first word?"}</a>
                } else if fault.is_none() && !sheet.is_won() {
                    <div class="cluster centre">{review.clone()}</div>
                }
                <div class="cluster centre">{undo_button("small quiet", &sheet)}{saved::button()}</div>
            </section>
            <section class="stack panel" aria-label="Suggestions">
                if let Some(fault) = fault {
                    <Message tone={Tone::Error}>
                        <b>{"These marks cannot all be right. "}</b>{fault.reason}
                    </Message>
                } else if sheet.is_won() {
                    <Message tone={Tone::Success}>{solved}</Message>
                    <p>{"See how good each guess was, and what would have been better."}</p>
                    <div class="cluster">{review}</div>
                } else {
                    if host.is_deterministic() {
                        <ShortestWin words={words.clone()} {rules} {host} rows={rows.clone()} />
                        <p class="hint">{"The guesses below are ranked for an honest host."}</p>
                    }
                    <Suggestions {answers} {rules} {rows} {onpick} />
                }
            </section>
        </div>
    }
}

fn options(sheet: &GameHandle<Worksheet>, is_any_word: bool) -> Html {
    let modes = Strictness::ALL.map(|mode| (mode, mode.name()));
    let hosts = [Host::Honest, Host::Cheating, Host::Absurdle].map(|host| (host, host.name()));
    let set_mode = sheet.on(SheetAction::SetStrictness);
    let set_rounds = sheet.on(SheetAction::SetRounds);
    let (set_list, language) = (sheet.on(SheetAction::SetList), sheet.language);
    let any_word = (is_any_word, sheet.on(|()| SheetAction::SetAnyWord));
    html! {
        <>
            <Switch
                label="Call the marks green, yellow and grey"
                checked={sheet.colour_names}
                onchange={sheet.on(SheetAction::SetColourNames)}
            />
            {choice("Mode", &modes, sheet.rules.strictness, set_mode)}
            {choice("Host", &hosts, sheet.host, sheet.on(SheetAction::SetHost))}
            {rounds_menu(any_rounds(), sheet.rules.rounds, set_rounds)}
            {language_menu(language, sheet.on(SheetAction::SetLanguage))}
            <Lists chosen={sheet.list.clone()} onchoose={set_list} {language} length={LENGTH as u8} {any_word} />
        </>
    }
}
