//! Setting a word for a friend.

use veranda::{
    browser::{location, solo::RefereeConnection},
    games::wordle::{
        Rounds,
        player::{ChosenList, OwnLists, Settings, Slot},
        protocol::{Reply, Request},
    },
    ui::{
        hooks::{ShelfHandle, use_task, use_value},
        letters::{any_rounds, rounds_menu},
        widgets::{Message, ShareButton, TextField, Tone, button},
    },
};
use yew::prelude::*;

use crate::routes::route_of;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A word to start from.
    pub word: AttrValue,
}

#[derive(Clone, PartialEq)]
struct Link {
    address: String,
    in_dictionary: bool,
    reveals_letters: bool,
}

async fn make_link(word: String, rounds: Rounds) -> Result<Link, String> {
    let words = ShelfHandle::read(|shelf| {
        let (lists, chosen) = (OwnLists::on(shelf), shelf.setting::<ChosenList>());
        shelf.setting::<Settings>().words(lists.get(chosen.0.as_ref()))
    });
    let request = Request::challenge(word.trim(), rounds, &words);
    let reveals_letters = request.reveals_letters(&words);
    match RefereeConnection::new(None, drop).ask(request).await {
        Ok(Reply::Challenge { code, in_dictionary }) => Ok(Link {
            address: location::link_to(&route_of(&Slot::Challenge(code))),
            in_dictionary,
            reveals_letters,
        }),
        Ok(Reply::Error(fault)) => Err(fault.message),
        _ => Err("The link could not be made. Check your connection and try again.".to_owned()),
    }
}

#[component]
pub fn ChallengeForm(props: &Props) -> Html {
    let form = use_state(|| (props.word.to_uppercase(), Rounds::default()));
    // Kept with the form that it answers, so that no link is shown beside another word.
    let (made, keep) = use_value(None);
    let (word, rounds) = (*form).clone();
    let task =
        |form: (String, Rounds)| async { Some((form.clone(), make_link(form.0, form.1).await)) };
    let make = use_task(task, keep).reform(move |word| (word, rounds));
    let answer = made.filter(|(asked, _)| *asked == *form).map(|(_, link)| link);
    let edit = Callback::from(move |edited| form.set(edited));
    let (typed, kept) = (word.clone(), word.clone());
    let onclick = make.reform(move |_| typed.clone());
    html! {
        <section class="panel stack wordle-challenge">
            <h2>{"Challenge a friend"}</h2>
            <p>{"Pick a word and send the link. Nobody can read the word from it at a glance."}</p>
            <TextField
                label="Your word"
                hint="4 to 8 letters, in any alphabet. A name will do."
                capitals=true
                value={word}
                error={answer.clone().and_then(Result::err)}
                oninput={edit.reform(move |word| (word, rounds))}
                onenter={&make}
            />
            {rounds_menu(any_rounds(), rounds, edit.reform(move |rounds| (kept.clone(), rounds)))}
            if let Some(Ok(link)) = answer {
                {link_view(link)}
            } else {
                {button("primary", None, "Make the link", onclick)}
            }
        </section>
    }
}

fn link_view(Link { address, in_dictionary, reveals_letters }: Link) -> Html {
    html! {
        <>
            <Message>
                {"Your link is ready."}
                if !in_dictionary {
                    {" That word is not in the dictionary, so your friend may guess any letters."}
                }
            </Message>
            if reveals_letters {
                <Message tone={Tone::Warning}>
                    {"We know no keyboard for that alphabet, so your friend's keys will give away letters \
                      of the word. To avoid that, first choose a word list in it, under Settings."}
                </Message>
            }
            <TextField label="Link" value={address.clone()} oninput={Callback::noop()} />
            <div class="stack" data-focus="">
                <ShareButton label="Share the link" class="primary" text={move |()| address.clone()} />
            </div>
        </>
    }
}
