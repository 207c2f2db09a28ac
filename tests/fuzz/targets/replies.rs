//! A transcript's replies, as the page hears them from a server or a friend's browser.

use std::collections::BTreeSet;

use veranda::games::common::{Id, shelf::Shelf};
use veranda::games::wordle::{
    LetterMarks, Row, Word,
    player::{Played, Settings, Slot, Stats, Update},
    protocol::{Envelope, Fault, Game, Reply, Token},
    rooms::{Action, Client, Code, Entry, Record, RoomView},
};

use super::{NOW, TODAY, reload, show};
use crate::transcript::{Step, steps};

pub fn run(text: &str) -> bool {
    let (key, name) = (Token::new([7, 0]), "Ann".parse().expect("a name"));
    let client = Client::new(Entry { code: Code::from_seed(1), key, name, create: true });
    let mut clients = vec![client; 3];
    let shelf = Shelf::in_memory([].into());
    let mut taken = false;
    for step in steps(text) {
        let Step::Hear(link, text) = step else { continue };
        let client = &mut clients[link as usize % 3];
        client.act(Action::Start);
        show((client.next_message(), client.hear(text), client.reminders()));
        if let Some(view) = client.view() {
            taken = true;
            use_view(view);
            Record::result(key, view).inspect(|result| shelf.count(result, NOW));
        }
        if let Ok(Reply::Game(game)) = Envelope::<Result<Reply, Fault>>::decode(text).body {
            taken = true;
            use_game(&game);
            let id = Id::of(&game.token);
            shelf.look_at(&id, reload(&played(game.clone())));
            show(shelf.apply::<Played>(&id, Update::Report(game), NOW));
        }
    }
    show((reload(&*shelf.record::<Record>()), reload(&*shelf.record::<Stats>())));
    taken
}

fn played(game: Game) -> Played {
    let puzzle = Settings::default().puzzle(&Slot::Unlimited, None);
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
