//! Everything that is in progress: one game, and single hands played beside it.

use serde::{Deserialize, Serialize};

use super::{Deal, Game, HandScore, Play, Players, Rules, Seat, lesson};
use crate::games::{
    cards::Card,
    common::{Date, stored::Stored},
};

/// Why a hand is played on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Daily(Date),
    /// A deal from a link, or one played again.
    Practice,
    Lesson,
}

impl Occasion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Daily(_) => "Daily deal",
            Self::Practice => "Single deal",
            Self::Lesson => "Guided hand",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Single {
    occasion: Occasion,
    play: Play,
}

/// Opening a single hand never costs the game, nor a single hand of another kind.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    game: Option<Game>,
    /// At most one for each kind of occasion, the latest last.
    singles: Vec<Single>,
    /// Whether the last of `singles` is on the table, and not the game.
    aside: bool,
}

impl Stored for Session {
    const FORMAT: &'static str = "whist.session";
}

impl Session {
    /// The game, whether or not it is on the table.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// `None` while the game is on the table.
    pub fn occasion(&self) -> Option<Occasion> {
        self.single().map(|single| single.occasion)
    }

    /// The hand on the table. `None` until one has been dealt.
    pub fn play(&self) -> Option<&Play> {
        self.single().map(|single| &single.play).or(self.game().map(Game::current))
    }

    /// The lesson is written for the default seats.
    pub fn players(&self, chosen: Players) -> Players {
        if self.occasion() == Some(Occasion::Lesson) { Players::default() } else { chosen }
    }

    /// The score of the hand on the table, once it is over. A single hand scores tricks only.
    pub fn score(&self) -> Option<HandScore> {
        let play = self.play().filter(|play| play.table().is_over())?;
        match self.single() {
            Some(_) => Some(HandScore::new(play, Rules::default(), [0; 2])),
            None => self.game()?.sheet().last().map(|&(_, score)| score),
        }
    }

    /// East deals first, so that a person in the default seat has the lead.
    pub fn new_game(&mut self, rules: Rules, seed: u64) {
        self.game = Some(Game::new(rules, Deal::shuffled(Seat::East, seed)));
        self.aside = false;
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut()
    }

    pub fn return_to_game(&mut self) {
        self.aside = false;
    }

    /// Resumes that day's hand, finished or not, if it was the last daily deal opened.
    pub fn open_daily(&mut self, date: Date) {
        self.open(Occasion::Daily(date), Deal::daily(date), true);
    }

    /// Resumes the deal if it is already being practised, and otherwise starts it.
    pub fn practise(&mut self, deal: Deal) {
        self.open(Occasion::Practice, deal, false);
    }

    pub fn open_lesson(&mut self) {
        self.open(Occasion::Lesson, lesson::deal(), false);
    }

    /// Plays for the seat on turn, and says whether the card was legal.
    pub fn play_card(&mut self, card: Card) -> bool {
        self.play_mut().is_some_and(|play| play.play(card).is_ok())
    }

    /// A finished hand has been scored and counted, so it cannot be taken back.
    pub fn can_undo(&self, players: Players) -> bool {
        let table = self.play().map(Play::table);
        table.is_some_and(|table| !table.is_over() && players.last_decision(table).is_some())
    }

    /// Takes back the latest card that a person played, and every card since.
    pub fn undo(&mut self, players: Players) {
        if self.can_undo(players)
            && let Some(play) = self.play_mut()
            && let Some(cards) = players.last_decision(play.table())
        {
            *play = play.rewound(cards);
        }
    }

    fn single(&self) -> Option<&Single> {
        self.singles.last().filter(|_| self.aside)
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        match self.singles.last_mut().filter(|_| self.aside) {
            Some(single) => Some(&mut single.play),
            None => self.game.as_mut().map(Game::current_mut),
        }
    }

    fn open(&mut self, occasion: Occasion, deal: Deal, keep_finished: bool) {
        let kind = std::mem::discriminant::<Occasion>;
        let place = self.singles.iter().position(|old| kind(&old.occasion) == kind(&occasion));
        let resumed = place
            .map(|place| self.singles.remove(place).play)
            .filter(|play| *play.deal() == deal && (keep_finished || !play.table().is_over()));
        self.singles.push(Single { occasion, play: resumed.unwrap_or_else(|| Play::new(deal)) });
        self.aside = true;
    }
}
