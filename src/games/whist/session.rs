//! What is on the table and on the shelf: a game or a rubber, or a hand that is played on its own.

use serde::{Deserialize, Serialize};

use super::{
    Deal, Game, GameScore, HandResult, HandScore, Illegal, Level, Names, Occasion, Play, Player,
    Players, Rules, Seat, Seating, SharedResult, Sheet, Side, Stats, TRICKS, Turn,
};
use crate::games::{
    cards::Card,
    common::{self, Date, Id, Outcome, Refusal, Stage, Summary, Undo, stored::Stored},
};

/// The oldest shared result of a deal makes way after this many.
const RIVALS_KEPT: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    hands: Hands,
    /// For each hand, every way that the seats were filled while it was played, the latest last.
    seated: Vec<Vec<Players>>,
    /// A person has played a card. Bots play theirs for anyone who only looks.
    touched: bool,
    /// What others made of a single hand's deal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<SharedResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Hands {
    Game(Game),
    Single(Occasion, Play),
}

impl Stored for Session {
    const FORMAT: &'static str = "whist.game";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// For the seat on turn, if it is still that `turn`.
    Play {
        card: Card,
        turn: Turn,
        players: Players,
    },
    /// The rest of the tricks, on the same terms.
    Claim {
        turn: Turn,
        players: Players,
    },
    AddRival(Box<SharedResult>),
    DealNext {
        seed: u64,
    },
    SetRules(Rules),
}

impl Session {
    /// East deals first, so that a person in the default seat has the lead.
    pub fn new_game(rules: Rules, seed: u64) -> Self {
        Self::new(Hands::Game(Game::new(rules, Deal::shuffled(Seat::East, seed))))
    }

    pub fn single(occasion: Occasion, deal: Deal) -> Self {
        Self::new(Hands::Single(occasion, Play::new(deal)))
    }

    /// Goes on from the first `cards` cards of a hand, turned so that a person is on turn.
    pub fn replay(play: &Play, cards: usize, players: Players) -> Self {
        let start = play.rewound(cards);
        let (turn, people) = (start.table().turn(), players.people());
        let seat = people.iter().find(|&&seat| seat == turn).or(people.first()).unwrap_or(&turn);
        Self::new(Hands::Single(Occasion::Practice, start.turned(seat.steps_from(turn))))
    }

    /// For hands that were played with no note of who played them.
    pub(super) fn played_by(hands: Hands, players: Players) -> Self {
        let session = Self::new(hands);
        let players = session.players(players);
        let begun = session.plays().into_iter().filter(|play| !play.table().cards().is_empty());
        let seated: Vec<_> = begun.map(|_| vec![players]).collect();
        Self { touched: !seated.is_empty(), seated, ..session }
    }

    fn new(hands: Hands) -> Self {
        Self { hands, seated: Vec::new(), touched: false, rivals: Vec::new() }
    }

    /// `None` for a single hand.
    pub fn game(&self) -> Option<&Game> {
        if let Hands::Game(game) = &self.hands { Some(game) } else { None }
    }

    /// `None` for a game.
    pub fn occasion(&self) -> Option<Occasion> {
        if let Hands::Single(occasion, _) = self.hands { Some(occasion) } else { None }
    }

    pub fn rivals(&self) -> &[SharedResult] {
        &self.rivals
    }

    /// The hand on the table.
    pub fn play(&self) -> &Play {
        match &self.hands {
            Hands::Game(game) => game.current(),
            Hands::Single(_, play) => play,
        }
    }

    /// Every hand, oldest first.
    pub fn plays(&self) -> Vec<&Play> {
        self.game().map_or_else(|| vec![self.play()], |game| game.hands().collect())
    }

    pub fn turn(&self) -> Turn {
        self.game().map_or_else(|| Turn(0, self.play().table().cards().len()), Game::turn)
    }

    /// Who sits at the table. The lesson is written for the default seats.
    pub fn players(&self, chosen: Players) -> Players {
        self.players_of(self.turn().0, chosen)
    }

    /// A finished hand keeps those who played it. Hands count from 0.
    pub fn players_of(&self, hand: usize, chosen: Players) -> Players {
        let is_over = self.plays().get(hand).is_some_and(|play| play.table().is_over());
        match self.last_seated(hand) {
            _ if self.occasion() == Some(Occasion::Lesson) => Players::default(),
            Some(players) if is_over => players,
            _ => chosen,
        }
    }

    /// The same, with their names. The lesson speaks of the seats.
    pub fn seating(&self, hand: usize, chosen: Players, names: &Names) -> Seating {
        let is_lesson = self.occasion() == Some(Occasion::Lesson);
        Seating::new(
            self.players_of(hand, chosen),
            &if is_lesson { Names::default() } else { names.clone() },
        )
    }

    /// The score of the hand on the table, once it is over. A single hand scores tricks only.
    pub fn score(&self) -> Option<HandScore> {
        match &self.hands {
            _ if !self.play().table().is_over() => None,
            Hands::Single(_, play) => Some(HandScore::new(play, Rules::default(), [0; 2])),
            Hands::Game(game) => game.sheet().hands().next_back().copied(),
        }
    }

    fn is_finished(&self) -> bool {
        self.game().map_or_else(|| self.play().table().is_over(), |game| game.winner().is_some())
    }

    fn last_seated(&self, hand: usize) -> Option<Players> {
        self.seated.get(hand)?.last().copied()
    }

    fn play_mut(&mut self) -> &mut Play {
        match &mut self.hands {
            Hands::Game(game) => game.current_mut(),
            Hands::Single(_, play) => play,
        }
    }

    fn take_turn(
        &mut self,
        players: Players,
        step: impl FnOnce(&mut Play) -> Result<(), Illegal>,
    ) -> Result<(), Refusal> {
        let (hand, seat) = (self.turn().0, self.play().table().turn());
        step(self.play_mut())?;
        self.touched |= players.at(seat) == Player::Person;
        self.seated.resize(hand + 1, Vec::new());
        self.seated[hand].retain(|earlier| *earlier != players);
        self.seated[hand].push(players);
        Ok(())
    }

    /// Without the latest card that a person played, and every card since. A finished hand has
    /// been scored and counted, so it cannot be taken back.
    fn undone(&self) -> Option<Self> {
        let table = Some(self.play().table()).filter(|table| !table.is_over())?;
        let cards = self.last_seated(self.turn().0)?.last_decision(table)?;
        let mut earlier = self.clone();
        *earlier.play_mut() = self.play().rewound(cards);
        Some(earlier)
    }

    fn hand_result(&self, hand: usize, play: &Play, sheet: Option<&Sheet>) -> Option<Outcome> {
        let (side, level) = against_bots(self.seated.get(hand..=hand)?)?;
        let (id, daily) = match self.occasion() {
            _ if !play.table().is_over() => return None,
            None => (Id::of(play.deal()), None),
            Some(Occasion::Daily(date)) => (Id::daily(date), Some(date)),
            Some(_) => return None,
        };
        let verdict = |winner: Option<Side>, first: usize| {
            let (side, level) = against_bots(self.seated.get(first..=hand)?)?;
            Some((level, winner? == side))
        };
        let ends = |game: &&GameScore| game.first_hand + game.hands.len() == hand + 1;
        let game = sheet.and_then(|sheet| sheet.games.iter().find(ends));
        let rubber = sheet.filter(|sheet| sheet.rules.rubber && hand == self.turn().0);
        let result = HandResult {
            level,
            tricks: play.table().tricks_won(side),
            daily,
            game: game.and_then(|game| verdict(game.winner, game.first_hand)),
            rubber: rubber.and_then(|sheet| verdict(sheet.winner(), 0)),
        };
        Some(Outcome::new::<Stats>(id, &result))
    }

    /// The number of the trick in play, from 1.
    fn trick(&self) -> usize {
        TRICKS.min(self.play().table().tricks_done() + 1)
    }
}

/// The side that people kept to all through these hands, and the weakest level that they met.
fn against_bots(hands: &[Vec<Players>]) -> Option<(Side, Level)> {
    let all: Vec<_> = hands.iter().flatten().map(|it| it.against_bots()).collect::<Option<_>>()?;
    let (side, level) = all.iter().copied().min_by_key(|&(_, level)| level)?;
    all.iter().all(|other| other.0 == side).then_some((side, level))
}

impl common::Game for Session {
    type Action = Action;

    const UNDO: Undo<Self> = Undo::Rule(Self::undone);

    fn apply(mut self, action: Action) -> Result<Self, Refusal> {
        let now = self.turn();
        match (action, &mut self.hands) {
            (Action::Play { card, turn, players }, _) if turn == now => {
                self.take_turn(players, |play| play.play(card))?;
            }
            (Action::Claim { turn, players }, _) if turn == now => {
                self.take_turn(players, Play::claim)?;
            }
            (Action::AddRival(rival), Hands::Single(_, play))
                if rival.hand.deal() == play.deal() && !self.rivals.contains(&rival) =>
            {
                self.rivals.push(*rival);
                self.rivals.drain(..self.rivals.len().saturating_sub(RIVALS_KEPT));
                self.touched = true;
            }
            (Action::DealNext { seed }, Hands::Game(game)) => _ = game.deal_next(seed),
            (Action::SetRules(rules), Hands::Game(game)) => game.set_rules(rules),
            _ => {}
        }
        Ok(self)
    }

    fn summary(&self) -> Summary {
        let title = match &self.hands {
            Hands::Game(game) if game.rules().rubber => "Rubber".to_owned(),
            Hands::Game(game) => format!("Game to {}", game.rules().target.points()),
            Hands::Single(Occasion::Daily(date), _) => format!("Daily deal, {}", date.in_words()),
            Hands::Single(occasion, _) => occasion.name().to_owned(),
        };
        let tricks = Side::ALL.map(|side| self.play().table().tricks_won(side));
        let ([ns, ew], unit) = match self.game().map(Game::sheet) {
            Some(sheet) if sheet.rules.rubber => (sheet.games_won(), "games"),
            Some(sheet) => (sheet.latest().totals(), "points"),
            None => (tricks, "tricks"),
        };
        let standing = match self.game() {
            _ if self.is_finished() => "Finished".to_owned(),
            Some(game) => format!("Hand {}, trick {}", game.hand_number(), self.trick()),
            None => format!("Trick {}", self.trick()),
        };
        let detail = format!("{standing} · {ns}–{ew} in {unit}");
        Summary { title, detail, stage: Stage::of(self.touched, self.is_finished()) }
    }

    fn includes(&self, other: &Self) -> bool {
        let (own, theirs) = (self.plays(), other.plays());
        let goes_on = |(own, other): (&&Play, &&Play)| {
            own.deal() == other.deal() && own.table().cards().starts_with(other.table().cards())
        };
        own.len() >= theirs.len()
            && own.iter().zip(&theirs).all(goes_on)
            && other.rivals.iter().all(|rival| self.rivals.contains(rival))
    }

    /// Practice, the lesson, and a table that is not people against bots count for nothing.
    fn outcomes(&self) -> Vec<Outcome> {
        let (hands, sheet) = (self.plays().into_iter().enumerate(), self.game().map(Game::sheet));
        hands.filter_map(|(hand, play)| self.hand_result(hand, play, sheet.as_ref())).collect()
    }

    fn home_line(&self, today: Date) -> Option<String> {
        let hand = match &self.hands {
            Hands::Game(game) => format!("Hand {}", game.hand_number()),
            Hands::Single(Occasion::Daily(date), _) if *date < today => {
                format!("Deal of {}", date.in_words())
            }
            Hands::Single(occasion, _) => occasion.name().to_owned(),
        };
        (self.touched && !self.is_finished()).then(|| format!("{hand}, trick {}", self.trick()))
    }
}
