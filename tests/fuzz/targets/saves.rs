//! Anything that the browser's storage holds, and a backup of it all.

use std::rc::Rc;

use veranda::games::{
    common::{
        Game, Id,
        shelf::{Kind, Shelf},
        storage::{Contents, keys},
        stored::{self, ReadError},
    },
    patio::SavedPatio,
    saves::{self, BackupError, BackupReminder, ItemError},
    tricks::Judge,
    whist::{self, Level, Players, Session, bots},
    wordle::{
        Language,
        coach::{Averages, SkillRecord, Unreviewed, Worksheet},
        player::{Category, OwnLists, Played, Settings, Slot, Stats, Tally},
        protocol::Request,
        rooms::{Record, SavedSeat},
    },
    words::{
        ClassAction, ClassGame, ClassSet, Draft, HuntGame, ListGame, Maker, Puzzle, Records,
        SolverSheet, WordList,
    },
};

use super::{
    NOW, TODAY,
    circle::use_circle,
    grid::{use_checklist, use_hunt, use_puzzle},
    patio::use_project,
    reload,
    replies::use_game,
    room, show, solo,
    typed::{use_judge, use_worksheet},
};

/// What the saved moves of the fixtures were played on.
const LIST_PUZZLE: &str = include_str!("../../cases/words/formats/words.list-puzzle.json");

pub fn run(text: &str) -> bool {
    if let Ok(restore) = saves::import(text).map_err(|error| error.to_string()) {
        use_storage(restore.contents);
        return true;
    }
    if let Ok(puzzle) = stored::read::<Puzzle>(text) {
        use_puzzle(&reload(&puzzle).into());
        return true;
    }
    let placed = saves::place(text).map(|(key, _)| key);
    let is_sound = placed.is_ok();
    let Ok(key) = placed.or_else(|_| stored::format_of(text).map(|it| keys::value(&it))) else {
        return false;
    };
    let mut contents = Contents::new();
    if key == keys::value("words.checklist") {
        contents.insert(keys::value("words.list-puzzle"), LIST_PUZZLE.to_owned());
    }
    contents.insert(key, text.to_owned());
    use_storage(contents);
    is_sound
}

fn use_storage(contents: Contents) {
    show(saves::progress(contents.clone(), TODAY));
    let shelf = saves::migrated(contents.clone());
    // Whatever is stored, damaged or not, its backup is refused only for being too new.
    match saves::import(&saves::export(contents, TODAY)) {
        Ok(restore) => assert_eq!(saves::merge(&restore.contents, restore.contents.clone()), []),
        Err(BackupError::Item(ItemError::Unknown(_) | ItemError::Unreadable(ReadError::Newer))) => {
        }
        Err(error) => panic!("{error}"),
    }
    five_letters(&shelf);
    words(&shelf);
    cards(&shelf);
    use_circle(&shelf);
    each(&shelf, |patio: SavedPatio| {
        let projects = [Some(patio.project()), patio.last_good()].into_iter().flatten();
        projects.filter(|it| it.design.check_limits().is_ok()).for_each(|it| use_project(it));
    });
    let reminder = shelf.setting::<BackupReminder>();
    show((reminder.should_ask(TODAY), reminder.backup_is_due(TODAY)));
    for item in shelf.items(&Vec::from_iter(saves::kinds())) {
        show((item.summary(), shelf.duplicate(item.kind(), &item.id, NOW)));
        show(shelf.rename(item.kind(), &item.id, "Mine", NOW));
        shelf.delete(item.kind(), &Id::own(NOW.seed));
    }
}

fn each<G: Game>(shelf: &Shelf, then: impl Fn(G)) {
    let games = shelf.items(&[Kind::of::<G>()]).into_iter().filter_map(|item| item.game());
    games.for_each(|game: Rc<G>| then(reload(&*game)));
}

fn five_letters(shelf: &Shelf) {
    let (settings, lists) = (shelf.setting::<Settings>(), OwnLists::on(shelf));
    for list in lists.all().iter().map(Some).chain([None]) {
        solo::play_on(&Request::Start(settings.puzzle(&Slot::Unlimited, list)));
    }
    each(shelf, |played: Played| {
        use_game(&played.game);
        show(played.share_text());
        solo::play_on(&Request::Resume { token: played.game.token, save: played.game.save });
    });
    let stats = shelf.record::<Stats>();
    for category in stats.categories().chain([Category::daily(Language::ENGLISH)]) {
        let tally = stats.tally(category, TODAY);
        assert!(tally.wins.len() <= Tally::LAST_BAR, "the chart has a bar for each");
        show((category.name(), tally.percent_won()));
    }
    each(shelf, |worksheet: Worksheet| use_worksheet(&worksheet));
    let (skill, waiting) = (shelf.record::<SkillRecord>(), Unreviewed::on(shelf));
    show((Averages::of(skill.games()), skill.by_opener(8), waiting.len()));
    show(skill.exercises(&OwnLists::on(shelf), 3));
    each(shelf, |seat: SavedSeat| show((seat.code(), seat.save.as_deref().map(room::play_on))));
    show(shelf.record::<Record>().played());
}

fn words(shelf: &Shelf) {
    each(shelf, |game: HuntGame| {
        use_puzzle(game.puzzle());
        use_hunt(game.puzzle(), game.moves().clone());
    });
    each(shelf, |game: ListGame| {
        use_puzzle(game.puzzle());
        use_checklist(game.puzzle(), game.moves().clone());
    });
    each(shelf, |draft: Draft| {
        draft.made.iter().for_each(|(_, made)| use_puzzle(&made.puzzle));
        show(Maker::new(&draft.recipe).is_ok());
        if let Some((order, made)) = &draft.made {
            show((
                draft.plan.set_order(order),
                draft.plan.sheets(&ClassSet::of(made.puzzle.clone())),
            ));
        }
    });
    each(shelf, |game: ClassGame| {
        let first = game.puzzle().words().first().map(|word| ClassAction::Select(word.span));
        for action in first.into_iter().chain([ClassAction::RevealAll]) {
            show(game.clone().apply(action).map(|game| reload(&game).standing()));
        }
    });
    each(shelf, |sheet: SolverSheet| {
        sheet.puzzle.iter().for_each(use_puzzle);
        show(WordList::read(&sheet.list, sheet.reading));
    });
    show(shelf.record::<Records>().streak(TODAY));
}

fn cards(shelf: &Shelf) {
    each::<Judge>(shelf, use_judge);
    each(shelf, use_session);
    show(shelf.setting::<whist::Settings>().players.against_bots());
    show(whist::Seating::new(Players::default(), &shelf.setting()));
    show(shelf.record::<whist::coach::Accuracy>().by_day());
    let stats = shelf.record::<whist::Stats>();
    show((stats.streak(TODAY), Level::ALL.map(|level| stats.against(level).mean_tricks())));
}

/// Takes a card back, plays the hand out, and deals the next.
pub fn use_session(session: Session) {
    let (shelf, id) = (Shelf::in_memory(Contents::new()), Id::own(1));
    shelf.open(&id, session);
    show(shelf.undo::<Session>(&id, NOW));
    let mut session = Session::clone(&shelf.game(&id).expect("it is open"));
    while let Some(view) = session.play().view() {
        let (card, turn, players) = (bots::club(&view).card, session.turn(), Players::default());
        session = session.apply(whist::Action::Play { card, turn, players }).expect("it is legal");
    }
    show((session.outcomes(), session.summary()));
    reload(&session.apply(whist::Action::DealNext { seed: 1 }).expect("it is never refused"));
}
