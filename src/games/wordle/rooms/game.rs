//! One game of a room: who may move, when it ends, and who has won.

use serde::{Deserialize, Serialize};

use super::{
    GameView, Mode, PLAYERS, PlayerView, Settings, Status,
    lane::{Lane, Sight},
};
use crate::games::{
    room::{Fault, FaultCode, MemberId, Placing},
    wordle::{Board, Host, Lexicon, Refusal, Rules, Word},
};

/// In Together, a player who lets this many turns pass in a row is out.
const MISSED_TURNS: u8 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Game {
    pub number: u32,
    settings: Settings,
    length: u8,
    seed: u64,
    players: Vec<Player>,
    lanes: Vec<Lane>,
    /// The seat whose turn it is, in Together.
    turn: usize,
}

#[derive(Clone, Serialize, Deserialize)]
struct Player {
    id: MemberId,
    /// Why the player is out, if not by the board.
    forfeit: Option<Status>,
    /// In a duel: the next player's board, once its word is set.
    set: Option<Lane>,
    /// When the player's clock last started.
    since: u64,
    missed_turns: u8,
}

impl Game {
    pub fn new(
        number: u32,
        settings: Settings,
        lexicon: &Lexicon,
        members: &[MemberId],
        seed: u64,
        now: u64,
    ) -> Self {
        let lane = |host| Lane::of(Board::new(lexicon.clone(), host, settings.rules, seed));
        let lanes = match settings.mode {
            Mode::Race => vec![lane(Host::Honest); members.len()],
            Mode::Duel => Vec::new(),
            Mode::Together => vec![lane(settings.host)],
        };
        let player = |&id| Player { id, forfeit: None, set: None, since: now, missed_turns: 0 };
        let players = members.iter().map(player).collect();
        // The first turn moves round the table from game to game.
        let turn = number.saturating_sub(1) as usize % members.len().max(1);
        Self { number, settings, length: lexicon.length() as u8, seed, players, lanes, turn }
    }

    /// Whether play could reach it while the room has words of `length`, as a save claims.
    pub fn is_sound(&self, length: usize, is_member: impl Fn(MemberId) -> bool) -> bool {
        let (seats, Settings { mode, rules, .. }) = (self.players.len(), self.settings);
        let lanes = self.lanes.len();
        let is_seated = |player: &Player| {
            is_member(player.id)
                && matches!(
                    player.forfeit,
                    None | Some(Status::GaveUp | Status::OutOfTime | Status::Left)
                )
        };
        let mut boards = self.lanes.iter().chain(self.players.iter().flat_map(|it| &it.set));
        PLAYERS.contains(&seats)
            && self.turn < seats
            && self.players.iter().all(is_seated)
            && MemberId::are_distinct(self.players.iter().map(|player| player.id))
            && (lanes == if self.shares_board() { 1 } else { seats }
                || (mode, lanes) == (Mode::Duel, 0))
            && rules.rounds.limit().is_some()
            && Word::LENGTHS.contains(&self.length())
            && boards.all(|lane| lane.is_sound(rules, self.length()))
            // The words change only after a game has ended.
            && (self.length() == length || lanes > 0 && self.is_over())
    }

    fn length(&self) -> usize {
        self.length.into()
    }

    pub fn players(&self) -> Vec<MemberId> {
        self.players.iter().map(|player| player.id).collect()
    }

    pub fn is_over(&self) -> bool {
        self.seats().all(|seat| self.status(seat).is_finished())
    }

    pub fn set_word(&mut self, id: MemberId, text: &str, lexicon: &Lexicon) -> Result<(), Fault> {
        let seat = self.seat_with(id, Status::Choosing)?;
        // A word is fit to be set exactly when it would be taken as a first guess.
        let mut trial = Board::new(lexicon.clone(), Host::Honest, Rules::default(), 0);
        let word: Word = trial.guess(text)?.guess;
        let board = Board::with_answer(lexicon.clone(), word, self.settings.rules)?;
        self.players[seat].set = Some(Lane::of(board));
        Ok(())
    }

    pub fn guess(
        &mut self,
        id: MemberId,
        text: &str,
        lexicon: &Lexicon,
        now: u64,
    ) -> Result<(), Fault> {
        let seat = self.seat_with(id, Status::Guessing)?;
        let lane = self.lane_index(seat);
        self.lanes[lane].guess(lexicon, text)?;
        self.players[seat].missed_turns = 0;
        self.players[seat].since = now;
        self.pass_turn(seat, now);
        Ok(())
    }

    /// Puts a player out, unless they have finished. Says whether it did.
    pub fn forfeit(&mut self, id: MemberId, why: Status, now: u64) -> bool {
        let seat = self.seat(id).filter(|&seat| !self.status(seat).is_finished());
        if let Some(seat) = seat {
            self.players[seat].forfeit = Some(why);
            self.pass_turn(seat, now);
        }
        seat.is_some()
    }

    /// Applies the clock, and begins a duel whose words are all set. Says whether anything changed.
    pub fn advance(&mut self, lexicon: &Lexicon, now: u64) -> bool {
        let late: Vec<usize> =
            self.seats().filter(|&seat| self.seconds_left(seat, now) == Some(0)).collect();
        for &seat in &late {
            if self.status(seat) == Status::Choosing {
                self.players[seat].set = Some(self.drawn_lane(seat, lexicon));
            } else if self.shares_board() && self.players[seat].missed_turns < MISSED_TURNS - 1 {
                self.players[seat].missed_turns += 1;
                self.pass_turn(seat, now);
            } else {
                self.forfeit(self.players[seat].id, Status::OutOfTime, now);
            }
        }
        self.deal_duel(lexicon, now) || !late.is_empty()
    }

    pub fn restart_clocks(&mut self, now: u64) {
        self.players.iter_mut().for_each(|player| player.since = now);
    }

    /// A player's result if nobody made another move. `None` for someone who only watches.
    pub fn standing(&self, id: MemberId) -> Option<Placing> {
        let seat = self.seat(id)?;
        let score = |seat| {
            let lane = self.lanes.get(self.lane_index(seat))?;
            (self.status(seat) == Status::Solved).then(|| lane.guesses())
        };
        let best = self.seats().filter_map(score).min();
        let level = self.seats().filter(|&seat| score(seat) == best).count();
        Some(match score(seat) {
            None => Placing::Lost,
            own if own != best => Placing::Lost,
            _ if level == 1 || self.shares_board() => Placing::Won,
            _ => Placing::Tied,
        })
    }

    /// Someone who only watches sees no more than a player does, since they may be one.
    pub fn view(&self, viewer: MemberId, lexicon: &Lexicon, now: u64) -> GameView {
        let (over, own) = (self.is_over(), self.seat(viewer));
        let duel_target = own
            .filter(|&seat| self.settings.mode == Mode::Duel && self.players[seat].set.is_some())
            .map(|seat| (seat + 1) % self.players.len());
        let lane = |(index, lane): (usize, &Lane)| {
            lane.view(
                lexicon,
                Sight {
                    letters: over || self.shares_board() || own == Some(index),
                    answer: over || duel_target == Some(index),
                    cheating: over && self.shares_board(),
                },
            )
        };
        let player = |(seat, player): (usize, &Player)| PlayerView {
            id: player.id,
            status: self.status(seat),
            seconds_left: self.seconds_left(seat, now),
            placing: over.then(|| self.standing(player.id)).flatten(),
        };
        GameView {
            number: self.number,
            settings: self.settings,
            length: self.length,
            players: self.players.iter().enumerate().map(player).collect(),
            lanes: self.lanes.iter().enumerate().map(lane).collect(),
            over,
        }
    }

    fn shares_board(&self) -> bool {
        self.settings.mode == Mode::Together
    }

    fn seats(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    fn seat(&self, id: MemberId) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }

    fn lane_index(&self, seat: usize) -> usize {
        if self.shares_board() { 0 } else { seat }
    }

    fn status(&self, seat: usize) -> Status {
        let player = &self.players[seat];
        let rounds = self.settings.rules.rounds.limit();
        player.forfeit.unwrap_or(match self.lanes.get(self.lane_index(seat)) {
            None if player.set.is_none() => Status::Choosing,
            None => Status::Waiting,
            Some(lane) if lane.is_solved() => Status::Solved,
            Some(lane) if Some(lane.guesses()) == rounds => Status::OutOfGuesses,
            Some(_) if self.shares_board() && self.turn != seat => Status::Waiting,
            Some(_) => Status::Guessing,
        })
    }

    fn seat_with(&self, id: MemberId, wanted: Status) -> Result<usize, Fault> {
        let seat = self.seat(id).ok_or(Refusal::NotAllowed("You are watching this game."))?;
        match self.status(seat) {
            status if status == wanted => Ok(seat),
            status if status.is_finished() => Err(Refusal::GameOver.into()),
            _ => Err(Fault::new(FaultCode::OutOfTurn, "It is not your turn for that.")),
        }
    }

    fn seconds_left(&self, seat: usize, now: u64) -> Option<u64> {
        let clock = self.settings.clock.filter(|_| self.status(seat).has_move())?;
        Some(clock.seconds().saturating_sub(now.saturating_sub(self.players[seat].since)))
    }

    /// In Together, hands the turn from `seat`, if it has it, to the next player who is still in.
    fn pass_turn(&mut self, seat: usize, now: u64) {
        let mut others = self.seats().map(|step| (seat + 1 + step) % self.players.len());
        let next = others.find(|&other| self.players[other].forfeit.is_none());
        if let Some(next) = next.filter(|_| self.shares_board() && self.turn == seat) {
            self.turn = next;
            self.players[next].since = now;
        }
    }

    fn drawn_lane(&self, seat: usize, lexicon: &Lexicon) -> Lane {
        let seed = self.seed.wrapping_add(seat as u64);
        Lane::of(Board::new(lexicon.clone(), Host::Honest, self.settings.rules, seed))
    }

    fn deal_duel(&mut self, lexicon: &Lexicon, now: u64) -> bool {
        let ready =
            self.lanes.is_empty() && self.seats().all(|s| self.status(s) != Status::Choosing);
        if ready {
            let from_previous = |seat: usize| {
                let setter = (seat + self.players.len() - 1) % self.players.len();
                self.players[setter].set.clone().unwrap_or_else(|| self.drawn_lane(setter, lexicon))
            };
            self.lanes = self.seats().map(from_previous).collect();
            self.restart_clocks(now);
        }
        ready
    }
}
