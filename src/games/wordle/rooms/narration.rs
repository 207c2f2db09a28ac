//! How a room stands, in words.

use super::{GameView, Mode, PlayerView, RoomView, Status, TableView};
use crate::games::{
    common::text::{count, listed},
    room::{MemberId, Placing},
    wordle::Language,
};

impl GameView {
    fn guesses_made(&self, id: MemberId) -> usize {
        self.lane(id).map_or(0, |lane| lane.marks.len())
    }

    /// A few words to stand beside a player's name.
    pub fn progress(&self, player: &PlayerView) -> String {
        let (made, shared) = (self.guesses_made(player.id), self.settings.mode == Mode::Together);
        match player.status {
            Status::Choosing => "Choosing a word".to_owned(),
            Status::Guessing if shared => "To play".to_owned(),
            Status::Guessing => format!("On guess {}", made + 1),
            Status::Waiting if shared => "Waiting".to_owned(),
            Status::Waiting => "Word set".to_owned(),
            Status::Solved => format!("Solved in {made}"),
            Status::OutOfGuesses => "Out of guesses".to_owned(),
            Status::GaveUp => "Gave up".to_owned(),
            Status::OutOfTime => "Out of time".to_owned(),
            Status::Left => "Left the game".to_owned(),
        }
    }
}

impl RoomView {
    /// What is happening or, once the game is over, its result, which reads alike for everyone.
    pub fn headline(&self) -> String {
        let Some(game) = &self.table.game else { return "Lobby".to_owned() };
        let names = |wanted: &dyn Fn(&PlayerView) -> bool| {
            let players = game.players.iter().filter(|p| wanted(p));
            listed(&Vec::from_iter(players.map(|p| self.name_of(p.id))))
        };
        let (movers, shared) =
            (names(&|p| p.status.has_move()), game.settings.mode == Mode::Together);
        match game.player(self.you.id).map(|you| you.status) {
            _ if game.over => result(
                game,
                names(&|p| p.status == Status::Solved && p.placing != Some(Placing::Lost)),
            ),
            None => "You are watching this game".to_owned(),
            Some(Status::Choosing) => {
                let next = game.next_after(self.you.id).unwrap_or(self.you.id);
                format!("Set a word for {}", self.name_of(next))
            }
            Some(Status::Guessing) if shared => format!("Your turn, {}", self.name_of(self.you.id)),
            Some(Status::Guessing) => format!("Find the word, {}", self.name_of(self.you.id)),
            Some(_) => format!("Waiting for {movers}"),
        }
    }

    /// The settings in a line: `Race · 5 letters · 6 rounds`.
    pub fn summary(&self) -> String {
        let TableView { settings, list, .. } = &self.table;
        let mut parts = vec![settings.mode.name().to_owned()];
        parts.extend(
            (settings.mode == Mode::Together).then(|| format!("{} host", settings.host.name())),
        );
        parts.extend(
            (list.language != Language::ENGLISH).then(|| list.language.entry().name.into()),
        );
        parts.push(count(list.length.into(), "letter"));
        parts.extend(settings.rules.rounds.limit().map(|rounds| count(rounds, "round")));
        parts.push(format!("{} difficulty", settings.rules.strictness.name()));
        parts.extend(
            (list.own_words > 0).then(|| format!("a list of {}", count(list.own_words, "word"))),
        );
        parts.extend(settings.clock.map(|clock| format!("{} s a move", clock.seconds())));
        parts.join(" · ")
    }
}

fn result(game: &GameView, winners: String) -> String {
    let best =
        game.players.iter().find(|player| player.placing.is_some_and(|p| p != Placing::Lost));
    let Some(best) = best else { return "Nobody found the word".to_owned() };
    let score = count(game.guesses_made(best.id), "guess");
    match (game.settings.mode, best.placing) {
        (Mode::Together, _) => format!("Solved together in {score}"),
        (_, Some(Placing::Tied)) => format!("{winners} tie in {score}"),
        _ => format!("{winners} wins in {score}"),
    }
}
