//! A transcript's replies, as the page hears them from a server or a friend's browser.

use std::collections::BTreeSet;

use veranda::games::{
    common::{Id, shelf::Shelf},
    room::{Carrier, Code, Entry, Seat},
    wordle::{
        LetterMarks, Row, Word,
        player::{Played, Settings, Slot, Stats, Update},
        protocol::{Envelope, Fault, Game, Reply, Token},
        rooms::{Action, FiveLetters, Record, RoomView},
    },
};

use super::{NOW, TODAY, reload, show};
use crate::transcript::{Step, steps};

pub fn run(text: &str) -> bool {
    let (key, name) = (Token::new([7, 0]), "Ann".parse().expect("a name"));
    let entry = Entry::new(Code::from_seed(1), key, name);
    let mut seats = [(); 3].map(|()| Seat::<FiveLetters>::new(entry.clone(), Carrier::Server));
    let shelf = Shelf::in_memory([].into());
    let mut taken = false;
    for step in steps(text) {
        let Step::Hear(link, text) = step else { continue };
        let seat = &mut seats[link as usize % 3];
        seat.act(Action::Start);
        show(seat.hear(text));
        if let Some(view) = seat.view() {
            taken = true;
            use_view(view);
            let results = view.your_results().map(|result| Record::result(key, result));
            let standing = view.you.standing.map(|standing| Record::standing(key, standing));
            results.chain(standing).for_each(|outcome| shelf.count(&outcome, NOW));
        }
        if let Ok(Reply::Game(game)) = Envelope::<Result<Reply, Fault>>::decode(text).body {
            taken = true;
            use_game(&game);
            let id = Id::of(&game.token);
            shelf.look_at(&id, reload(&played(game.clone())));
            show(shelf.apply::<Played>(&id, Update::Report(game), NOW));
        }
    }
    show((shelf.record::<Record>().played(), reload(&*shelf.record::<Stats>())));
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
    show((view.headline(), view.summary(), view.clock(), view.table.settings.explained()));
    // The page keys its rows by these, and loses track of rows that share a key.
    let ids: BTreeSet<_> = view.members.iter().map(|member| member.id).collect();
    assert_eq!(ids.len(), view.members.len(), "two members share a number");
    let Some(game) = &view.table.game else { return };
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
