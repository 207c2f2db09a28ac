//! What a game's page adds to the shared views, and what its own are drawn from.

use yew::prelude::*;

use super::{RoomServer, current};
use crate::games::{
    common::{Id, shelf::Shelf, text::count},
    room::{Action, Meeting, MemberId, Place, Profile, RefereeChoice, RoomGame, RoomView, Seat},
};

/// It is implemented by a type that holds nothing.
pub trait RoomPage: 'static {
    type Game: RoomGame;

    /// What friends can play, in a line.
    const ABOUT: &'static str;

    /// What a guest is asked before leaving.
    const LEAVING: &'static str = "Leave for good? If you have yet to finish a game, you lose it.";

    /// What the players call one game of the room.
    const GAME: &'static str = "game";

    /// A member's score in the match.
    fn points(points: u32) -> String {
        count(points as usize, "point")
    }

    /// The lobby, the game in play or its result.
    fn table(scene: Scene<Self::Game>) -> Html;

    /// A few words to stand beside a member's name during a game.
    fn status(scene: Scene<Self::Game>, member: MemberId) -> Option<String>;

    /// Anything to show under that name.
    fn preview(_scene: Scene<Self::Game>, _member: MemberId) -> Html {
        Html::default()
    }

    /// What follows the ways to meet.
    fn footer() -> Html;

    fn referee(shelf: &Shelf) -> RefereeChoice {
        let server = shelf.setting::<Profile>().server.clone();
        server.map_or(RefereeChoice::Automatic, RefereeChoice::Server)
    }

    /// The form that makes a server the referee.
    fn server_form() -> Html {
        html! { <RoomServer route={Self::Game::ROUTE} /> }
    }
}

pub fn seat_route<G: RoomGame>(id: &Id) -> String {
    format!("{}?seat={id}", G::ROUTE)
}

/// A room as one seat of this page sees it.
pub struct Scene<'a, G: RoomGame> {
    pub meeting: &'a Meeting<G>,
    pub index: usize,
    pub seat: &'a Seat<G>,
    pub view: &'a RoomView<G::View>,
}

impl<G: RoomGame> Clone for Scene<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: RoomGame> Copy for Scene<'_, G> {}

impl<'a, G: RoomGame> Scene<'a, G> {
    pub fn of(meeting: &'a Meeting<G>, index: usize) -> Option<Self> {
        let seat = meeting.seats().get(index)?;
        Some(Self { meeting, index, seat, view: seat.view()? })
    }

    /// Those of every seat of this page, this one included.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..self.meeting.seats().len()).filter_map(move |index| Self::of(self.meeting, index))
    }

    pub fn on_one_device(self) -> bool {
        self.meeting.saved().place == Place::OneDevice
    }

    /// Something is coming through, or may yet.
    pub fn is_live(self) -> bool {
        self.meeting.stop().is_none()
    }

    pub fn act(self) -> Callback<Action<G::Move>> {
        let index = self.index;
        current::on::<G, _>(move |meeting, _, action| meeting.act(index, action))
    }
}
