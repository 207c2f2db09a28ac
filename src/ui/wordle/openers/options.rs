//! The lists and the mode whose openers are compared.

use veranda::{
    games::wordle::{
        Strictness,
        coach::LENGTH,
        openers::{Guesses, Subject},
        player::OwnLists,
    },
    ui::{
        hooks::use_shelf,
        letters::{Lists, language_menu},
        widgets::{Folded, choice, select},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub onchange: Callback<Subject>,
}

#[component]
pub fn Options(Props { subject, onchange }: &Props) -> Html {
    fn setter<T: 'static>(
        props: (&Subject, &Callback<Subject>),
        set: fn(&mut Subject, T),
    ) -> Callback<T> {
        let subject = props.0.clone();
        props.1.reform(move |value| {
            let mut subject = subject.clone();
            set(&mut subject, value);
            subject
        })
    }
    let (lists, props) = (use_shelf((), OwnLists::on), (subject, onchange));
    let own = lists.all().iter().filter(|list| usize::from(list.length()) == LENGTH);
    let guesses: Vec<_> =
        [(Guesses::Dictionary, "The built-in dictionary"), (Guesses::Nothing, "No other words")]
            .into_iter()
            .chain(own.map(|list| (Guesses::List(list.id.clone()), list.title.as_str())))
            .collect();
    let modes = [(false, Strictness::Normal.name()), (true, Strictness::Hard.name())];
    let list = lists.get(subject.answers.as_ref()).map_or("built-in list", |list| &list.title);
    let setup = format!(
        "{} · {list}{}",
        modes[usize::from(subject.hard)].1,
        subject.language.suffix(" · ")
    );
    let set_guesses = setter(props, |it, guesses| it.guesses = guesses);
    html! {
        <Folded summary={html! { <>{"Options "}<span class="hint">{setup}</span></> }}>
            {choice("Mode", &modes, subject.hard, setter(props, |it, hard| it.hard = hard))}
            {language_menu(subject.language, setter(props, |it, language| it.language = language))}
            <Lists
                language={subject.language}
                chosen={subject.answers.clone()}
                onchoose={setter(props, |it, list| it.answers = list)}
                length={LENGTH as u8}
            />
            {select("Guesses besides the answers", &guesses, subject.guesses.clone(), set_guesses)}
            <p class="hint">
                {"For a game with its own dictionary, load that file first and choose it here. Then \
                  load the answers."}
            </p>
        </Folded>
    }
}
