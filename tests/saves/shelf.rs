//! What the shelf keeps, and what makes way.

use std::rc::Rc;

use veranda::games::{
    cards::Suit,
    common::{
        Id,
        shelf::{Kind, Saving, Shelf},
        storage::{Problem, keys},
    },
    tricks::{Action, Entry, Judge},
    words::{Grid, HuntAction, HuntGame, Index, Lookup, Puzzle, Rules},
};

use crate::common::shelf::{self, now};

const JUDGE: Kind = Kind::of::<Judge>();

fn judge(shelf: &Shelf, number: u64, actions: &[Action]) -> Id {
    let id = Id::own(number);
    shelf.open(&id, Judge::default());
    actions.iter().for_each(|&it| _ = shelf.apply::<Judge>(&id, it, now()).expect("it is there"));
    id
}

/// Plays a word on a million cells, and ends the hunt if asked to.
fn huge_hunt(shelf: &Shelf, letter: &str, ends: bool) -> Saving {
    let grid = Rc::new(Grid::new(1000, &letter.repeat(1_000_000)).expect("a square"));
    let lookup = Lookup { index: Index::new(grid.clone()).into(), dictionary: None };
    let game = HuntGame::new(Puzzle::bare(letter, grid).into(), Rules::default());
    let id = game.id();
    shelf.open(&id, game);
    let act = |action| shelf.apply::<HuntGame>(&id, action, now()).expect("it is a move");
    let saving = act(HuntAction::Type(letter.repeat(3), lookup));
    if ends { act(HuntAction::End) } else { saving }
}

const BEGUN: &[Action] = &[Action::ChooseTrump(Suit::Hearts)];
const ENDED: &[Action] = &[Action::ChooseTrump(Suit::Clubs), Action::Enter(Entry::Quit)];

#[test]
fn looking_is_not_saving() {
    let shelf = shelf::empty();
    let id = judge(&shelf, 1, &[]);
    assert_eq!(shelf.current::<Judge>().unwrap().id, id);
    assert!(shelf.storage().contents().is_empty());
}

#[test]
fn only_the_oldest_finished_games_without_a_name_make_way() {
    let shelf = shelf::empty();
    let named = judge(&shelf, 0, ENDED);
    shelf.rename(JUDGE, &named, "Christmas", now());
    (1..=150).for_each(|number| _ = judge(&shelf, number, BEGUN));
    (151..=300).for_each(|number| _ = judge(&shelf, number, ENDED));
    let gone = (0..=300).filter(|&number| shelf.game::<Judge>(&Id::own(number)).is_none());
    assert_eq!(Vec::from_iter(gone), Vec::from_iter(151..=200));
}

#[test]
fn huge_grids_leave_room_for_everything_else() {
    let shelf = shelf::empty();
    assert_eq!(
        [("A", true), ("B", false), ("C", false)].map(|(it, ends)| huge_hunt(&shelf, it, ends)),
        [Saving::Saved; 3]
    );
    assert_eq!(shelf::titles::<HuntGame>(&shelf), ["C", "B"], "the finished one made way");

    assert_eq!(huge_hunt(&shelf, "D", false), Saving::Failed(Problem::TooLarge));
    let small = judge(&shelf, 1, &[]);
    assert_eq!(shelf.apply::<Judge>(&small, BEGUN[0], now()), Ok(Saving::Saved));

    let items = shelf.items(&[Kind::of::<HuntGame>()]);
    shelf.delete(items[2].kind(), &items[2].id);
    assert_eq!(shelf.storage().refused(keys::PREFIX), []);
    assert_eq!(shelf::titles::<HuntGame>(&shelf), ["D", "C"]);
}

#[test]
fn a_copy_has_a_name_of_its_own_and_goes_its_own_way() {
    let shelf = shelf::empty();
    let id = judge(&shelf, u64::MAX, BEGUN);
    (0..2).for_each(|_| _ = shelf.duplicate(JUDGE, &id, now()));
    shelf.apply::<Judge>(&id, Action::Enter(Entry::Quit), now()).unwrap();
    assert_eq!(
        shelf::titles::<Judge>(&shelf),
        ["Trumps: hearts", "Trumps: hearts 3", "Trumps: hearts 2"]
    );
    assert_eq!(
        Vec::from_iter(shelf::games::<Judge>(&shelf).iter().map(|it| it.has_ended())),
        [true, false, false]
    );
}

#[test]
fn a_damaged_item_is_set_aside_and_a_newer_one_is_never_written_over() {
    let saved = shelf::empty();
    let (damaged, newer) = (judge(&saved, 1, BEGUN), judge(&saved, 2, BEGUN));
    let mut contents = saved.storage().contents();
    let key = |id| keys::item(JUDGE.format, id);
    contents.insert(key(&damaged), "{oops".to_owned());
    let text = contents[&key(&newer)].replace(r#"game","version":1"#, r#"game","version":2"#);
    contents.insert(key(&newer), text.clone());

    let shelf = Shelf::in_memory(contents);
    assert!(shelf.items(&[JUDGE]).is_empty());
    assert_eq!(shelf.storage().take_problems(), [Problem::SetAside, Problem::Newer]);
    shelf.open(&newer, Judge::default());
    assert_eq!(shelf.apply::<Judge>(&newer, BEGUN[0], now()), Ok(Saving::Failed(Problem::Newer)));
    assert_eq!(Vec::from_iter(shelf.storage().contents().into_values()), ["{oops", &text]);
}
