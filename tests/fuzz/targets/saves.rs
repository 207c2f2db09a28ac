//! Anything that the browser's storage holds, and a backup of it all.

use veranda::games::{
    common::{
        Contents,
        stored::{self, ReadError, Stored},
    },
    patio::{self, Project},
    saves::{self, Appearance, BackupReminder},
    whist::{self, Level, Players, Session, bots},
    wordle::{
        player::{Category, Games, OwnLists, Settings, Slot, Stats, Tally},
        protocol::Request,
        rooms::{Profile, Record, SavedSeats},
    },
    words::{
        Checklist, Hunt, HuntPuzzle, LastMade, ListPuzzle, Maker, Origin, Preferences, Puzzle,
        Recipe, Records, SolverList, SolverPuzzle, WordList,
    },
};

use super::{
    TODAY,
    grid::{use_checklist, use_hunt, use_puzzle},
    patio::use_project,
    reload,
    replies::use_game,
    room, show, solo,
    typed::{use_judge, use_worksheet},
};

/// What the saved moves of the fixtures were played on.
const HUNT_PUZZLE: &str = include_str!("../../cases/words/formats/words.hunt-puzzle.json");
const LIST_PUZZLE: &str = include_str!("../../cases/words/formats/words.puzzle.json");

pub fn run(text: &str) -> bool {
    if let Ok(restore) = saves::import(text).map_err(|error| error.to_string()) {
        assert!(restore.contents.items.iter().all(|(_, item)| use_item(item)));
        back_up(restore.contents);
        return true;
    }
    let Ok(format) = stored::format_of(text) else { return false };
    if saves::formats().any(|known| known.name == format) {
        back_up(Contents { items: vec![(format, text.to_owned())], unreadable: Vec::new() });
    }
    use_item(text)
}

/// Whatever is stored, damaged or not, its backup is refused only for being too new.
fn back_up(contents: Contents) {
    show(saves::progress(&contents, TODAY));
    let count = |contents: &Contents| contents.items.len() + contents.unreadable.len();
    let held = count(&contents);
    match saves::import(&saves::export(contents, TODAY)) {
        Ok(restore) => assert_eq!(count(&restore.contents), held),
        Err(error) => assert_eq!(error, ReadError::Newer.into()),
    }
}

fn use_item(text: &str) -> bool {
    five_letters(text)
        || words(text)
        || cards(text)
        || patios(text)
        || open(text, show::<Appearance>)
        || open(text, |it: BackupReminder| show((it.should_ask(TODAY), it.backup_is_due(TODAY))))
}

fn open<T: Stored>(text: &str, then: impl FnOnce(T)) -> bool {
    stored::read(text).map(|value| then(reload(&value))).is_ok()
}

fn fixture<T: Stored>(text: &str) -> T {
    stored::read(text).expect("a fixture opens")
}

fn five_letters(text: &str) -> bool {
    let start = |settings: Settings, lists: &OwnLists| {
        solo::play_on(&Request::Start(settings.puzzle(&Slot::Unlimited, lists)));
    };
    open(text, |settings| start(settings, &OwnLists::default()))
        || open(text, |mut lists: OwnLists| {
            for list in lists.all() {
                show(list.title());
                start(Settings { list: Some(list.id), ..Settings::default() }, &lists);
            }
            let words = vec!["ZZZZ".parse().expect("a word")];
            let id = lists.add("new.txt", words.clone()).expect("it is short");
            assert_eq!(lists.get(Some(id)).map(|list| &list.words), Some(&words));
        })
        || open(text, |games: Games| {
            let slots = [Slot::Unlimited, Slot::Daily(TODAY)];
            for played in games.under_way().chain(slots.iter().filter_map(|slot| games.get(slot))) {
                use_game(&played.game);
                show(played.share_text());
                let (token, save) = (played.game.token, played.game.save.clone());
                solo::play_on(&Request::Resume { token, save });
            }
        })
        || open(text, |stats: Stats| {
            for category in stats.categories().chain([Category::DAILY]) {
                let tally = stats.tally(category, TODAY);
                assert!(tally.wins.len() <= Tally::LAST_BAR, "the chart has a bar for each");
                show((category.name(), tally.percent_won()));
            }
        })
        || open(text, |worksheet| use_worksheet(&worksheet))
        || open(text, show::<Profile>)
        || open(text, |record: Record| show(record.played()))
        || open(text, |mut seats: SavedSeats| {
            for seat in seats.all().to_vec() {
                show((seat.code(), seat.save.as_deref().map(room::play_on)));
                seats.keep(seat);
            }
        })
}

fn words(text: &str) -> bool {
    open(text, |puzzle: Puzzle| use_puzzle(&puzzle.into()))
        || open(text, |HuntPuzzle(puzzle)| use_puzzle(&puzzle))
        || open(text, |ListPuzzle(puzzle)| puzzle.iter().for_each(use_puzzle))
        || open(text, |SolverPuzzle(puzzle)| puzzle.iter().for_each(use_puzzle))
        || open(text, |LastMade(last)| last.iter().for_each(|(_, made)| use_puzzle(&made.puzzle)))
        || open(text, |hunt: Hunt| use_hunt(&fixture::<HuntPuzzle>(HUNT_PUZZLE).0, hunt))
        || open(text, |game: Checklist| use_checklist(&fixture(LIST_PUZZLE), game))
        || open(text, |SolverList(list)| show(WordList::read(&list)))
        || open(text, |recipe: Recipe| show(Maker::new(&recipe).is_ok()))
        || open(text, show::<Preferences>)
        || open(text, |mut records: Records| {
            records.add_checklist(&Checklist::new(&Puzzle::starter(), Origin::Daily(TODAY)));
            show(records.streak(TODAY));
        })
}

fn cards(text: &str) -> bool {
    open(text, use_judge)
        || open(text, use_session)
        || open(text, |settings: whist::Settings| show(settings.players.against_bots()))
        || open(text, |stats: whist::Stats| {
            show((stats.streak(TODAY), Level::ALL.map(|level| stats.against(level).mean_tricks())));
        })
}

fn patios(text: &str) -> bool {
    open(text, |project: Project| use_project(&project))
        || open(text, |mut library: patio::Library| {
            library.projects().iter().for_each(use_project);
            library.keep(&Project { name: "Back garden".to_owned(), ..Project::default() });
            reload(&library);
        })
}

/// Plays out the hand on the table, and then that of the game behind it.
pub fn use_session(mut session: Session) {
    let mut stats = whist::Stats::default();
    for _ in 0..2 {
        session.undo(Players::default());
        while let Some(view) = session.play().and_then(whist::Play::view) {
            assert!(session.play_card(bots::club(&view).card));
        }
        stats.count(&session, Players::default());
        session.return_to_game();
    }
    show(session.game_mut().map(|game| game.deal_next(1)));
    show((reload(&session), reload(&stats)));
}
