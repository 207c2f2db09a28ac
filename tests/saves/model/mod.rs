//! Random histories of two browsers with two tabs each, over the real shelf and real games.
//!
//! The model keeps its own account of every move that the shelf said was saved. After each step,
//! a new tab must be able to reach them all, and the statistics must count no result twice.

mod browser;
mod games;

use std::{collections::BTreeSet, rc::Rc};

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::{
        Date, Id, SeededRng, seeded_rng,
        shelf::{Kind, Moment, Saving, Shelf},
        storage::{Contents, changes},
    },
    patio::SavedPatio,
    saves,
    tricks::Judge,
    whist::Session,
    wordle::player::Played,
    words::ListGame,
};

use self::{
    browser::{Disk, Fault, Tab, onlooker},
    games::{Moves, Playable},
};

/// For each of the five puzzles.
const HISTORIES: u64 = 2000;
const STEPS: usize = 40;

/// What a browser, or a backup of it, must hold.
#[derive(Clone, Default)]
struct Account {
    /// States that the shelf said were saved.
    saved: BTreeSet<Moves>,
    /// The results of those.
    saved_results: BTreeSet<String>,
    /// With those of games that ended, but may not have been saved.
    results: BTreeSet<String>,
}

struct Browser {
    disk: Rc<Disk>,
    tabs: [Tab; 2],
    onlooker: Shelf,
    account: Account,
}

struct World {
    rng: SeededRng,
    browsers: [Browser; 2],
    backups: Vec<(String, Account)>,
    /// States that the user gave up, by an undo or an edit, each with what took its place.
    given_up: Vec<(Moves, Moves)>,
    today: Date,
    fault: Option<Fault>,
    log: Vec<String>,
}

impl World {
    fn new(seed: u64, fault: Option<Fault>) -> Self {
        let browsers = [(); 2].map(|()| {
            let disk = Rc::new(Disk::default());
            let tabs = [0, 1].map(|tab| Tab::new(&disk, tab, fault));
            Browser { onlooker: onlooker(&disk), disk, tabs, account: Account::default() }
        });
        let (backups, given_up, log) = Default::default();
        Self { rng: seeded_rng(seed), browsers, backups, given_up, today: Date::EPOCH, fault, log }
    }

    /// The clock is no help: it may be anywhere in the day.
    fn now(&mut self) -> Moment {
        let day = self.today.days_since(Date::EPOCH) as u64 + 20_000;
        Moment {
            time: day * 86_400_000 + self.rng.random_range(0..86_400_000),
            seed: self.rng.random(),
        }
    }

    fn step<G: Playable>(&mut self) {
        let (at, tab, now) = (self.rng.random_range(0..2), self.rng.random_range(0..2), self.now());
        let (choice, link) = (self.rng.random_range(0..100), self.rng.random_range(0..2));
        let Browser { disk, tabs, .. } = &mut self.browsers[at];
        let shelf = &tabs[tab].shelf;
        let name = match choice {
            0..4 => {
                shelf.open(&Id::own(now.seed), G::own(now.seed));
                "new game"
            }
            4..14 => {
                let (id, game) = G::opened((choice < 10).then_some(self.today), link, now.seed);
                shelf.open(&id, game);
                "daily or link"
            }
            14..17 => {
                let items = shelf.items(&[Kind::of::<G>()]);
                items.choose(&mut self.rng).inspect(|item| shelf.resume(item.kind(), &item.id));
                "resume"
            }
            17..22 => {
                tabs[tab].reload();
                "reload"
            }
            22..24 => {
                tabs[tab] = Tab::new(disk, tab, self.fault);
                "new tab"
            }
            24..26 => {
                self.today = self.today.plus_days(1);
                "midnight"
            }
            26..32 => {
                disk.limit.set([None, None, Some(0), Some(330)][self.rng.random_range(0..4)]);
                "room changes"
            }
            32..40 => {
                tabs[tab].hear_news();
                "news"
            }
            40..45 => self.export(at, tab),
            45..52 => self.import(at, tab),
            52..56 => self.race::<G>(at),
            56..60 => self.play::<G>(at, tab, true),
            60..62 => {
                if let Some(item) = shelf.current::<G>() {
                    shelf.rename(item.kind(), &item.id, "Mine", now);
                }
                "rename"
            }
            _ => self.play::<G>(at, tab, false),
        };
        self.log.push(format!("{at}.{tab} {name}"));
    }

    fn play<G: Playable>(&mut self, at: usize, tab: usize, is_undo: bool) -> &'static str {
        let now = self.now();
        let Browser { tabs, account, .. } = &mut self.browsers[at];
        let shelf = &tabs[tab].shelf;
        let item = shelf.current::<G>().unwrap_or_else(|| {
            let (id, game) = G::opened(Some(self.today), 0, now.seed);
            shelf.offer(&id, game)
        });
        let Some(before) = shelf.game::<G>(&item.id) else { return "gone" };
        let saving = match before.next(&mut self.rng) {
            _ if is_undo => shelf.undo::<G>(&item.id, now),
            Some(action) => shelf.apply::<G>(&item.id, action, now),
            None => return "over",
        };
        let Some(after) = shelf.game::<G>(&item.id) else {
            account.saved.insert(vec!["a game that has vanished with its move".to_owned()]);
            return "gone";
        };
        if is_undo || G::IS_EDITED {
            self.given_up.push((before.moves(), after.moves()));
        }
        account.results.extend(after.result());
        if saving == Ok(Saving::Saved) {
            account.saved.insert(after.moves());
            account.saved_results.extend(after.result());
        }
        if is_undo { "undo" } else { "move" }
    }

    /// Both tabs move in the same instant, so that the second writes over the first.
    fn race<G: Playable>(&mut self, at: usize) -> &'static str {
        let settle =
            |browser: &Browser| while browser.tabs.each_ref().map(Tab::hear_news) != [false; 2] {};
        self.browsers[at].disk.limit.set(None);
        settle(&self.browsers[at]);
        self.browsers[at].tabs.iter().for_each(|tab| tab.shelf.storage().retry());
        settle(&self.browsers[at]);
        self.browsers[at].tabs[1].lag();
        (0..2).for_each(|tab| _ = self.play::<G>(at, tab, false));
        settle(&self.browsers[at]);
        "race"
    }

    fn export(&mut self, at: usize, tab: usize) -> &'static str {
        let Browser { tabs, account, .. } = &self.browsers[at];
        tabs[tab].hear_news();
        let file = saves::export(tabs[tab].shelf.storage().contents(), self.today);
        self.backups.push((file, account.clone()));
        "export"
    }

    fn import(&mut self, at: usize, tab: usize) -> &'static str {
        let Some((file, held)) = self.backups.choose(&mut self.rng) else { return "no backup" };
        let file = match self.fault {
            Some(Fault::ImportRecounts) => {
                file.replace("[\"day-", "[\"again-").replace("[\"of-", "[\"again-")
            }
            _ => file.clone(),
        };
        let backup = saves::import(&file).expect("our own backup opens").contents;
        let Browser { tabs, account, .. } = &mut self.browsers[at];
        tabs[tab].hear_news();
        let (shelf, here) = (&tabs[tab].shelf, tabs[tab].shelf.storage().contents());
        let merged = match self.fault {
            Some(Fault::ImportOverwrites) => {
                changes(&here, &Contents::from_iter(here.clone().into_iter().chain(backup)))
            }
            _ => saves::merge(&here, backup),
        };
        if shelf.storage().import(&merged).is_err() {
            return "import refused";
        }
        shelf.stop_looking();
        shelf.forget_changes();
        account.saved.extend(held.saved.clone());
        account.saved_results.extend(held.saved_results.clone());
        account.results.extend(held.results.clone());
        "import"
    }

    fn check<G: Playable>(&self) -> Result<(), String> {
        for (at, Browser { onlooker, account, .. }) in self.browsers.iter().enumerate() {
            onlooker.refresh();
            let items = onlooker.items(&[Kind::of::<G>()]);
            let held: Vec<Moves> =
                items.iter().filter_map(|it| Some(it.game::<G>()?.moves())).collect();
            if let Some(lost) = account.saved.iter().find(|it| !self.is_reachable(it, &held)) {
                return Err(format!("browser {at} lost {lost:?}, and holds {held:?}"));
            }
            let (counted, least, most) =
                (G::counted(onlooker), account.saved_results.len(), account.results.len());
            if counted > most {
                return Err(format!("browser {at} counted twice: {counted} results of {most}"));
            } else if counted < least {
                return Err(format!("browser {at} lost a result: {counted} of {least}"));
            }
        }
        Ok(())
    }

    /// Whether a game has all these moves, or all that the user went on to in their place.
    fn is_reachable(&self, moves: &Moves, held: &[Moves]) -> bool {
        let has_all = |game: &Moves, moves: &Moves| moves.iter().all(|it| game.contains(it));
        let (mut candidates, mut next) = (vec![moves], 0);
        while let Some(&moves) = candidates.get(next) {
            if held.iter().any(|game| has_all(game, moves)) {
                return true;
            }
            for (_, after) in self.given_up.iter().filter(|(before, _)| has_all(before, moves)) {
                if !candidates.contains(&after) {
                    candidates.push(after);
                }
            }
            next += 1;
        }
        false
    }
}

/// The first history that goes wrong, with its steps.
fn first_failure<G: Playable>(fault: Option<Fault>) -> Option<String> {
    (0..HISTORIES).find_map(|seed| {
        let mut world = World::new(seed, fault);
        let failure = (0..STEPS).find_map(|_| {
            world.step::<G>();
            world.check::<G>().err()
        });
        Some(format!("seed {seed}: {}, after {:?}", failure?, world.log))
    })
}

#[test]
fn five_letters_loses_nothing() {
    assert_eq!(first_failure::<Played>(None), None);
}

#[test]
fn a_word_search_loses_nothing() {
    assert_eq!(first_failure::<ListGame>(None), None);
}

#[test]
fn a_patio_loses_nothing() {
    assert_eq!(first_failure::<SavedPatio>(None), None);
}

#[test]
fn the_trick_judge_loses_nothing() {
    assert_eq!(first_failure::<Judge>(None), None);
}

#[test]
fn whist_loses_nothing() {
    assert_eq!(first_failure::<Session>(None), None);
}

#[test]
fn a_fault_that_is_put_in_is_found() {
    for (fault, finding) in [
        (Fault::HidesRefusals, " lost "),
        (Fault::PlaysOnItsOwnCopy, " lost "),
        (Fault::Deaf, " lost "),
        (Fault::ImportOverwrites, " lost "),
        (Fault::ImportRecounts, " counted twice"),
    ] {
        let failure = first_failure::<Played>(Some(fault));
        assert!(failure.as_ref().is_some_and(|it| it.contains(finding)), "{fault:?}: {failure:?}");
    }
}
