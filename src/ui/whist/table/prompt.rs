//! The words between the felt and the hand: what is happening, and what to do next.

use veranda::{
    games::whist::{Seating, Table, View, bots::Advice, can_claim, lesson},
    ui::{cards::chip, widgets::button},
};
use yew::prelude::*;

use super::{Flow, Stage};

/// Something that the person on turn has prompted.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Hint,
    MustFollow,
}

pub struct Prompt<'a> {
    pub table: &'a Table,
    pub seating: &'a Seating,
    pub flow: &'a Flow,
    pub learning: bool,
    pub advice: Option<Advice>,
    pub aside: Option<Aside>,
}

impl Prompt<'_> {
    /// `None` once the hand is over.
    pub fn text(&self) -> Option<Html> {
        let line = match &self.flow.stage {
            Stage::Over => return None,
            Stage::Person(view) => return Some(self.turn(view)),
            Stage::Introduction(page) => lesson::INTRODUCTION[*page].to_owned(),
            Stage::Explanation => self.table.last().and_then(lesson::explain).unwrap_or_default(),
            &Stage::Handover(seat) => {
                format!("{}Pass the device to {}.", self.taken(), self.seating.name(seat))
            }
            Stage::Sending(_) => "Sending…".to_owned(),
            // The commentary already tells a screen reader of every card.
            Stage::Pause => {
                let turn = self.seating.name(self.table.turn());
                let line =
                    if self.flow.lingers { self.taken() } else { format!("{turn} to play…") };
                return Some(html! { <p aria-hidden="true">{line}</p> });
            }
        };
        Some(html! { <p>{line}</p> })
    }

    /// The button that moves the table on, if there is one.
    pub fn action(&self) -> Option<Html> {
        let label = match &self.flow.stage {
            Stage::Introduction(_) => "Continue".to_owned(),
            Stage::Explanation => "Next trick".to_owned(),
            &Stage::Handover(seat) => format!("Show {}’s cards", self.seating.name(seat)),
            Stage::Person(view) if can_claim(view) && self.advice.is_none() => {
                return Some(button("small once", None, "Claim the rest", self.flow.claim.clone()));
            }
            _ => return None,
        };
        let proceed = self.flow.proceed.clone();
        Some(html! { <div data-focus="">{button("primary", None, &label, proceed)}</div> })
    }

    fn taken(&self) -> String {
        let winner = self.table.last().and_then(|last| last.winner());
        let line = |seat| self.seating.does(seat, "take") + " the trick. ";
        winner.filter(|_| self.flow.lingers).map(line).unwrap_or_default()
    }

    fn turn(&self, view: &View) -> Html {
        let whose = match self.seating.you() {
            Some(_) => "Your".to_owned(),
            None => format!("{}’s", self.seating.name(view.seat())),
        };
        let line = match view.table().current().trick.suit_led() {
            Some(led) if self.aside == Some(Aside::MustFollow) => {
                format!("You have a {}, so you must play one.", led.singular())
            }
            _ if self.learning => lesson::rule(view),
            None => format!("{whose} lead."),
            Some(led) if view.hand().in_suit(led).is_empty() => {
                format!("{whose} turn: no {} left, so play any card.", led.name())
            }
            Some(led) => format!("{whose} turn: follow {}.", led.name()),
        };
        html! {
            <>
                if self.learning || self.advice.is_none() {
                    <p><b>{line}</b></p>
                }
                if let Some(advice) = self.advice {
                    <p>{"Try "}{chip(advice.card)}{". "}{advice.reason.text()}</p>
                }
            </>
        }
    }
}
