//! The score sheet: hands make games, and games make a rubber.

use super::{HandScore, Play, Rules, Side};

/// What the winners of a rubber add to the worth of their games.
pub const RUBBER_BONUS: u8 = 2;

/// It is never stored, but worked out from the cards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    pub rules: Rules,
    /// Never empty. Only the last can be open, and have no hand yet.
    pub games: Vec<GameScore>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameScore {
    /// How many hands came before this game.
    pub first_hand: usize,
    pub hands: Vec<HandScore>,
    pub winner: Option<Side>,
}

/// What a game counts for in a rubber, by how little its losers scored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    Single = 1,
    /// They had less than half of the points.
    Double,
    /// They had none.
    Treble,
}

impl Worth {
    pub fn name(self) -> &'static str {
        ["single", "double", "treble"][self as usize - 1]
    }
}

impl GameScore {
    /// Indexed by [`Side`].
    pub fn totals(&self) -> [u8; 2] {
        self.hands.last().map_or([0; 2], |score| score.totals)
    }
}

impl Sheet {
    /// `hands` are finished, oldest first. With `in_play`, another has been dealt.
    pub fn of<'a>(rules: Rules, hands: impl Iterator<Item = &'a Play>, in_play: bool) -> Self {
        let (mut games, mut game) = (Vec::new(), GameScore::default());
        let mut open_if_won = |game: &mut GameScore| {
            if game.winner.is_some() {
                let first_hand = game.first_hand + game.hands.len();
                games.push(std::mem::replace(game, GameScore { first_hand, ..Default::default() }));
            }
        };
        for play in hands {
            open_if_won(&mut game);
            let score = HandScore::new(play, rules, game.totals());
            let has_won = |side: &Side| score.totals[*side as usize] >= rules.target.points();
            game.winner = Side::ALL.into_iter().find(has_won);
            game.hands.push(score);
        }
        if in_play {
            open_if_won(&mut game);
        }
        games.push(game);
        Self { rules, games }
    }

    /// The game in play, or the one that has just ended.
    pub fn latest(&self) -> &GameScore {
        self.games.last().expect("a sheet has a game")
    }

    /// The score of every hand, oldest first.
    pub fn hands(&self) -> impl DoubleEndedIterator<Item = &HandScore> {
        self.games.iter().flat_map(|game| &game.hands)
    }

    /// Indexed by [`Side`].
    pub fn games_won(&self) -> [u8; 2] {
        Side::ALL.map(|side| self.games.iter().filter(|it| it.winner == Some(side)).count() as u8)
    }

    /// Of the rubber or, if there is none, of the one game.
    pub fn winner(&self) -> Option<Side> {
        let needed = if self.rules.rubber { 2 } else { 1 };
        Side::ALL.into_iter().find(|&side| self.games_won()[side as usize] >= needed)
    }

    /// Who is ahead: in games, or else in the points of the latest.
    pub fn leader(&self) -> Option<Side> {
        let (games, points) = (self.games_won(), self.latest().totals());
        let standing = |side: Side| (games[side as usize], points[side as usize]);
        Side::ALL.into_iter().find(|&side| standing(side) > standing(side.other()))
    }

    /// Once it is won.
    pub fn worth(&self, game: &GameScore) -> Option<Worth> {
        Some(match game.totals()[game.winner?.other() as usize] {
            0 => Worth::Treble,
            points if 2 * points < self.rules.target.points() => Worth::Double,
            _ => Worth::Single,
        })
    }

    /// The size of a won rubber, from 1 to 8: its winners' games and bonus, less the losers' game.
    pub fn rubber_points(&self) -> Option<u8> {
        let winner = self.winner().filter(|_| self.rules.rubber)?;
        let games = |side| -> u8 {
            let won = self.games.iter().filter(|game| game.winner == Some(side));
            won.filter_map(|game| self.worth(game)).map(|worth| worth as u8).sum()
        };
        Some((games(winner) + RUBBER_BONUS).saturating_sub(games(winner.other())))
    }
}
