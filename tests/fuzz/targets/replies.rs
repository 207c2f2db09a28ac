//! A transcript's replies, as the page hears them from a server or a friend's browser.

use std::collections::BTreeSet;

use veranda::games::wordle::{
    LetterMarks, Row, Word,
    player::{Games, OwnLists, Played, Settings, Slot, Stats},
    protocol::{Envelope, Fault, Game, Reply, Token},
    rooms::{Action, Client, Code, Entry, Record, RoomView},
};

use super::{TODAY, reload, show};
use crate::transcript::{Step, steps};

pub fn run(text: &str) -> bool {
    let (key, name) = (Token::new([7, 0]), "Ann".parse().expect("a name"));
    let client = Client::new(Entry { code: Code::from_seed(1), key, name, create: true });
    let mut clients = vec![client; 3];
    let (mut record, mut games, mut stats) =
        (Record::default(), Games::default(), Stats::default());
    let mut taken = false;
    for step in steps(text) {
        let Step::Hear(link, text) = step else { continue };
        let client = &mut clients[link as usize % 3];
        client.act(Action::Start);
        show((client.next_message(), client.hear(text), client.reminders()));
        if let Some(view) = client.view() {
            taken = true;
            use_view(view);
            record.count(key, view);
        }
        if let Ok(Reply::Game(game)) = Envelope::<Result<Reply, Fault>>::decode(text).body {
            taken = true;
            use_game(&game);
            if let Some((before, after)) = games.advance(&Slot::Unlimited, game.clone()) {
                stats.record(&before, &after);
            }
            games.put(played(game));
        }
    }
    show((reload(&record), reload(&games), reload(&stats)));
    taken
}

fn played(game: Game) -> Played {
    let puzzle = Settings::default().puzzle(&Slot::Unlimited, &OwnLists::default());
    Played::new(puzzle, game, None, TODAY)
}

pub fn use_game(game: &Game) {
    use_rows(game.board.length, &game.board.rows);
    show(played(game.clone()).share_text());
}

pub fn use_view(view: &RoomView) {
    show((view.headline(), view.summary(), view.settings.explained()));
    // The page keys its rows by these, and loses track of rows that share a key.
    let ids: BTreeSet<_> = view.members.iter().map(|member| member.id).collect();
    assert_eq!(ids.len(), view.members.len(), "two members share a number");
    let Some(game) = &view.game else { return };
    for player in &game.players {
        show((game.progress(player), game.next_after(player.id)));
    }
    game.lanes.iter().for_each(|lane| use_rows(game.length, &lane.rows()));
}

/// A board is drawn as rows of `length` tiles, and takes guesses of that length.
fn use_rows(length: u8, rows: &[Row]) {
    let length = usize::from(length);
    assert!(Word::LENGTHS.contains(&length), "a board of {length} letters");
    assert!(rows.iter().all(|row| row.guess.length() == length && row.cells().count() == length));
    show(LetterMarks::of(rows));
}
