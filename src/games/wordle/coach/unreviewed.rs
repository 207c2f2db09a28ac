//! The finished games on the shelf that the record of skill still lacks.

use super::{
    Answers, LENGTH, SkillRecord, Verdict, Worksheet, contradiction,
    record::{Entry, ListName, Mistake, Reviewed},
};
use crate::games::{
    common::{
        Id, Outcome,
        shelf::{Item, Kind, Shelf},
    },
    wordle::{Host, Row, Rules, player::Played},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Unreviewed {
    id: Id,
    time: u64,
    pub answers: Answers,
    pub rules: Rules,
    pub rows: Vec<Row>,
}

impl Unreviewed {
    /// The latest first.
    pub fn on(shelf: &Shelf) -> Vec<Self> {
        let (record, mut games) = (shelf.record::<SkillRecord>(), Vec::<Self>::new());
        for item in shelf.items(&[Kind::of::<Played>(), Kind::of::<Worksheet>()]) {
            if let Some(game) = Self::played(&item).or_else(|| Self::entered(&item))
                && record.games().iter().rev().all(|known| known.game != game.id)
                && games.iter().all(|other| other.id != game.id)
            {
                games.push(game);
            }
        }
        games
    }

    /// With hints the skill is not the player's, and against another host there is no luck.
    fn played(item: &Item) -> Option<Self> {
        let played = item.game::<Played>()?;
        let answers = played.answers()?;
        let board = &played.game.board;
        let has_guess = board.rows.first().is_some_and(|row| row.has_length(LENGTH));
        (played.is_over() && has_guess && !played.hinted && board.host == Host::Honest).then(|| {
            Self {
                id: played.result_id(),
                time: item.changed(),
                answers,
                rules: board.rules,
                rows: board.rows.clone(),
            }
        })
    }

    /// A sheet can be edited, so it is known by its guesses: a corrected mark makes no second game.
    fn entered(item: &Item) -> Option<Self> {
        let sheet = item.game::<Worksheet>()?;
        let (rules, rows) = (sheet.rules, sheet.game());
        let is_over = sheet.is_won() || rules.rounds.limit() == Some(rows.len());
        let is_usual = sheet.list.is_none() && !sheet.is_built_in() && sheet.host == Host::Honest;
        (is_over && is_usual && contradiction(rows).is_none()).then(|| Self {
            id: Id::of(&String::from_iter(rows.iter().map(|row| row.guess.to_string()))),
            time: item.changed(),
            answers: Answers::Any(sheet.language),
            rules,
            rows: rows.to_vec(),
        })
    }

    /// What to count for the game's finished review.
    pub fn outcome(&self, verdicts: &[Verdict]) -> Outcome {
        // An opener is no position to practise: it is the same in every game.
        let later = verdicts.get(1..verdicts.len().min(Worksheet::MAX_ROWS)).unwrap_or_default();
        let weakest = Verdict::weakest(later).filter(|&index| !later[index].is_sound());
        let mistake = weakest.map(|index| Mistake {
            list: ListName::of(&self.answers),
            language: self.answers.language(),
            rules: self.rules,
            rows: verdicts[..=index].iter().map(|it| it.row).collect(),
            guess: later[index].row.guess,
            skill: later[index].skill() as u8,
        });
        let reviewed = Reviewed {
            game: self.id.clone(),
            time: self.time,
            opener: self.rows[0].guess,
            skill: Verdict::mean(verdicts, |it| Some(it.skill())).unwrap_or(0) as u8,
            luck: Verdict::mean(verdicts, Verdict::luck).map(|luck| luck as u8),
            mistake,
        };
        Outcome::new::<SkillRecord>(self.id.clone(), &Entry::Reviewed(reviewed))
    }
}
