//! An ending with open hands. The solver checks the card that is tried.

use std::rc::Rc;

use veranda::{
    games::{
        cards::Card,
        common::text::count,
        whist::{
            Seat,
            engine::{Attempt, Position, Reply, Request},
        },
    },
    ui::{
        cards::{Fan, Place, Slot, chip, felt, trumps_corner},
        hooks::{use_job, use_value},
        widgets::{Message, Tone, brief_status},
    },
};
use yew::prelude::*;

use crate::{review::hands, table::sorted};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    /// South is on turn.
    pub position: Position,
    pub onsolved: Callback<()>,
    /// The way on, once it is solved.
    pub onward: Html,
}

#[component]
pub fn Ending(Props { title, position, onsolved, onward }: &Props) -> Html {
    let ((tried, show), onsolved) = (use_value(None::<(Card, Attempt)>), onsolved.clone());
    let job = use_job::<Request>(Callback::from(move |(request, reply): (Rc<Request>, _)| {
        if let (&Request::Try(_, card), Reply::Tried(Some(attempt))) = (&*request, reply) {
            if attempt.tricks == attempt.best {
                onsolved.emit(());
            }
            show.emit(Some((card, attempt)));
        }
    }));
    let (legal, chosen) = (position.legal(), tried.as_ref().map(|tried| tried.0));
    let onpick = {
        let (job, position) = (job.clone(), position.clone());
        move |card| {
            if legal.contains(card) {
                job.queue(Request::Try(position.clone(), card));
            }
        }
    };
    let slot = |card| {
        let is_legal = legal.contains(card);
        Slot { dimmed: !is_legal, raised: chosen == Some(card), ..Slot::new(card, is_legal) }
    };
    let slots: Vec<Slot> = sorted(position.hands[Seat::South as usize]).map(slot).collect();
    let place = |seat: Seat| Place {
        name: name(seat).to_owned(),
        detail: if seat == Seat::North { "Partner" } else { "" }.to_owned(),
        card: position.trick.get(seat.steps_from(position.leader)).copied(),
        held: None,
        on_turn: seat == Seat::South,
        wins: false,
    };
    let corners = html! { <>{trumps_corner(position.trump)}<p class="corner end">{title}</p></> };
    let others = [Seat::West, Seat::North, Seat::East];
    let task = match position.leader {
        Seat::South => "Which card do you lead, to take the most tricks?".to_owned(),
        leader => format!("{} led. Which card takes the most tricks?", leader.name()),
    };
    html! {
        <div class="card-table whist-ending-to-solve">
            {felt([0, 1, 2, 3].map(|steps| place(Seat::South.after(steps))), corners)}
            {hands(&others.map(|seat| (seat.name().to_owned(), position.hands[seat as usize])))}
            <p class="whist-prompt"><b>{task}</b></p>
            <Fan label="Your hand" {slots} {onpick} />
            {brief_status(&job, "Checking")}
            if let Some((card, attempt)) = &tried {
                {answer(*card, attempt, onward)}
            }
        </div>
    }
}

fn name(seat: Seat) -> &'static str {
    if seat == Seat::South { "You" } else { seat.name() }
}

fn answer(card: Card, attempt: &Attempt, onward: &Html) -> Html {
    let (is_best, tricks) = (attempt.tricks == attempt.best, count(attempt.tricks.into(), "trick"));
    let (tone, text) = match is_best {
        true => (
            Tone::Success,
            format!("Right. The {} takes {tricks}, and no card takes more.", card.name()),
        ),
        false => (
            Tone::Warning,
            format!(
                "The {} takes {tricks}, but your side can take {}. Try another.",
                card.name(),
                attempt.best
            ),
        ),
    };
    let trick = |(leader, cards, winner): &(Seat, Vec<Card>, Seat)| {
        html! {
            <li class="card-chips">
                {format!("{} led ", name(*leader))}{for cards.iter().copied().map(chip)}
                {format!(" {} won.", name(*winner))}
            </li>
        }
    };
    html! {
        <>
            <Message {tone}>{text}</Message>
            if is_best {
                <div class="cluster centre">{onward.clone()}</div>
            }
            <p class="hint">{"With the best play by everybody, it goes on:"}</p>
            <ol class="whist-line">{for attempt.line.iter().map(trick)}</ol>
        </>
    }
}
