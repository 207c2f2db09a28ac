//! The best opener: its proof, the top ten, and the strategy after each.

mod contest;
mod options;
mod place;
mod ranking;
mod step;
mod walk;

use veranda::{
    browser::{location, simd},
    games::wordle::player::OwnLists,
    ui::{
        hooks::{use_route, use_shelf},
        widgets::{Message, Tone},
    },
};
use yew::prelude::*;

pub use self::place::route;
use self::{options::Options, place::Place, ranking::Ranking, walk::Walk};

#[component]
pub fn Openers() -> Html {
    let Place { subject: asked, opener, replies } = Place::of(&use_route());
    let lists = use_shelf((), OwnLists::on);
    let subject = asked.among(&lists);
    let missing = if subject.answers == asked.answers { "guesses" } else { "answers" };
    let list = lists.get(subject.answers.as_ref());
    let list = list.map_or("the built-in list".to_owned(), |list| format!("“{}”", list.title));
    let question = use_memo((subject.clone(), lists), |(it, lists)| it.question(lists));
    let can_run = *use_memo((), |()| simd::is_supported());
    let onchange = |subject| location::replace(&route(&subject));
    html! {
        <div class="coach-solver">
            <section class="stack" aria-label="The game">
                <div class="coach-intro">
                    <h2>{"What is the best first word?"}</h2>
                    if opener.is_none() {
                        <p>
                            {"The one after which perfect play wins every game, in the fewest \
                              guesses on average. Your browser can prove which it is."}
                        </p>
                    }
                </div>
                <Options subject={subject.clone()} {onchange} />
                if subject != asked {
                    <Message tone={Tone::Warning}>
                        {format!("That list of {missing} is not in this browser, so the built-in one stands in.")}
                    </Message>
                }
            </section>
            <section class="stack panel" aria-label="Best openers">
                if !can_run {
                    <Message tone={Tone::Warning}>
                        {"This browser is too old to run the proof. A newer one will."}
                    </Message>
                } else if let Some(opener) = opener {
                    <Walk {subject} {question} {opener} {replies} />
                } else {
                    <Ranking key={route(&subject)} subject={subject.clone()} {question} {list} />
                }
            </section>
        </div>
    }
}
