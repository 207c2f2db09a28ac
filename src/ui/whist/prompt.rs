//! The words between the felt and the hand: what is happening, and what to do next.

use veranda::{
    games::whist::{Occasion, Play, Players, Session, View, bots::Advice, lesson},
    ui::{cards::chip, widgets::button},
};
use yew::prelude::*;

use super::{
    flow::{Flow, Stage},
    names, result,
    routes::LESSON,
};

/// Something that the person on turn has prompted.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Hint,
    MustFollow,
}

pub struct Prompt<'a> {
    pub play: &'a Play,
    pub session: &'a Session,
    pub players: Players,
    pub flow: &'a Flow,
    pub advice: Option<Advice>,
    pub aside: Option<Aside>,
}

impl Prompt<'_> {
    pub fn text(&self) -> Html {
        let last = self.play.table().last();
        let line = match &self.flow.stage {
            Stage::Over => return result::summary(self.session, self.players),
            Stage::Person(view) => return self.turn(view),
            Stage::Introduction(page) => lesson::INTRODUCTION[*page].to_owned(),
            Stage::Explanation => last.and_then(lesson::explain).unwrap_or_default(),
            Stage::Handover(seat) => format!("{}Pass the device to {}.", self.taken(), seat.name()),
            // The commentary already tells a screen reader of every card.
            Stage::Pause => {
                let turn = self.play.table().turn().name();
                let line =
                    if self.flow.lingers { self.taken() } else { format!("{turn} to play…") };
                return html! { <p aria-hidden="true">{line}</p> };
            }
        };
        html! { <p>{line}</p> }
    }

    /// The button that moves the table on, or an offer of the lesson before the very first card.
    pub fn action(&self) -> Html {
        let label = match self.flow.stage {
            Stage::Introduction(_) => "Continue".to_owned(),
            Stage::Explanation => "Next trick".to_owned(),
            Stage::Handover(seat) => format!("Show {}’s cards", seat.name()),
            Stage::Person(_) if self.is_first_card() && self.advice.is_none() => {
                return html! { <a href={LESSON}>{"New to Whist? Play a guided hand"}</a> };
            }
            _ => return Html::default(),
        };
        let proceed = self.flow.proceed.clone();
        html! { <div data-focus="">{button("primary", None, &label, proceed)}</div> }
    }

    fn is_first_card(&self) -> bool {
        self.session.game().is_some_and(|game| !game.has_begun())
    }

    fn taken(&self) -> String {
        let winner = self.play.table().last().and_then(|last| last.winner());
        let line = |seat| names::does(self.players, seat, "take") + " the trick. ";
        winner.filter(|_| self.flow.lingers).map(line).unwrap_or_default()
    }

    fn turn(&self, view: &View) -> Html {
        let learning = self.session.occasion() == Some(Occasion::Lesson);
        let whose = match self.players.only_person() {
            Some(_) => "Your".to_owned(),
            None => format!("{}’s", view.seat().name()),
        };
        let line = match view.table().current().trick.suit_led() {
            Some(led) if self.aside == Some(Aside::MustFollow) => {
                format!("You have a {}, so you must play one.", led.singular())
            }
            _ if learning => lesson::rule(view),
            None => format!("{whose} lead."),
            Some(led) if view.hand().in_suit(led).is_empty() => {
                format!("{whose} turn: no {} left, so play any card.", led.name())
            }
            Some(led) => format!("{whose} turn: follow {}.", led.name()),
        };
        html! {
            <>
                if learning || self.advice.is_none() {
                    <p><b>{line}</b></p>
                }
                if let Some(advice) = self.advice {
                    <p>{"Try "}{chip(advice.card)}{". "}{advice.reason.text()}</p>
                }
            </>
        }
    }
}
