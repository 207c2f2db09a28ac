//! Moves, and undoing them. Each is made on the latest stored state.

use std::rc::Rc;

use super::{
    item::Item,
    kind::{Kind, SomeGame},
    tab::{Moment, Saving, Shelf},
};
use crate::games::common::{Game, History, Id, Refusal, Stage, Step, Undo, storage::Problem};

impl Shelf {
    pub fn apply<G: Game>(
        &self,
        id: &Id,
        action: G::Action,
        now: Moment,
    ) -> Result<Saving, Refusal> {
        let (item, game) = self.latest_game::<G>(id)?;
        let step = G::step(&action);
        let next: SomeGame = Rc::new(G::clone(&game).apply(action)?);
        if next.equals(&*item.game) {
            return Ok(Saving::NotNeeded);
        }
        if matches!(G::UNDO, Undo::Edits) {
            self.note_edit(&item, step, &next);
        }
        Ok(self.change(&item, next, now))
    }

    /// Makes the next edit a step of its own, whatever its name.
    pub fn end_step(&self, item: &Item) {
        self.note(&item.key(), |notes| notes.open_step = None);
    }

    /// Whether there is something to undo, and something to redo.
    pub fn can_step<G: Game>(&self, item: &Item) -> (bool, bool) {
        match G::UNDO {
            Undo::Never => (false, false),
            Undo::Edits => self.with_edits(item, |edits| (edits.can_undo(), edits.can_redo())),
            Undo::Rule(undone) => (item.game.as_game().and_then(undone).is_some(), false),
        }
    }

    pub fn undo<G: Game>(&self, id: &Id, now: Moment) -> Result<Saving, Refusal> {
        let Undo::Rule(undone) = G::UNDO else { return self.step::<G>(id, History::undo, now) };
        let (item, game) = self.latest_game::<G>(id)?;
        Ok(undone(&game).map_or(Saving::NotNeeded, |game| self.change(&item, Rc::new(game), now)))
    }

    pub fn redo<G: Game>(&self, id: &Id, now: Moment) -> Result<Saving, Refusal> {
        self.step::<G>(id, History::redo, now)
    }

    /// Whether the latest change was another tab's. Such a tab leaves it to that one to move the
    /// bots and run the clock.
    pub fn is_followed(&self, item: &Item) -> bool {
        self.note(&item.key(), |notes| notes.is_followed)
    }

    /// Saves a changed item, with its results.
    pub(super) fn save(&self, before: &Item, mut item: Item, now: Moment) -> Saving {
        let (kind, key, is_new) = (item.kind(), item.key(), !self.is_saved(before));
        let own_run = self.note(&key, |notes| notes.run);
        // The order of the shelf must hold even if the clock is set back.
        if own_run.is_none() {
            let latest = self.items(&[kind]).first().map_or(0, |latest| latest.changed);
            self.last_time.set(self.last_time.get().max(latest));
        }
        item.changed = self.later_time(now);
        item.lineage = before.lineage.changed(own_run, now.seed);
        self.note(&key, |notes| (notes.run, notes.is_followed) = (item.lineage.latest(), false));

        let known = if is_new { Vec::new() } else { before.game.results() };
        item.game
            .results()
            .iter()
            .filter(|it| !known.contains(it))
            .for_each(|it| self.count(it, now));
        let takes_a_place = !item.is_kept() && (is_new || before.is_kept());
        let mut saving = self.write(item.clone());
        if saving == Saving::Failed(Problem::TooLarge) {
            saving = self.make_room_for(&item);
        }
        if takes_a_place {
            self.tidy(&item);
        }
        saving
    }

    pub(super) fn later_time(&self, now: Moment) -> u64 {
        self.last_time.set(now.time.max(self.last_time.get().saturating_add(1)));
        self.last_time.get()
    }

    pub(super) fn note_edit(&self, item: &Item, step: Step, next: &SomeGame) {
        let name = if let Step::Part(name) = &step { Some(name.clone()) } else { None };
        let goes_on = match step {
            Step::Passive => return self.with_edits(item, |edits| edits.refresh(next.clone())),
            _ => self.note(&item.key(), |it| std::mem::replace(&mut it.open_step, name.clone())),
        };
        self.with_edits(item, |edits| {
            match name.is_some() && name == goes_on && edits.can_undo() {
                true => edits.amend(next.clone()),
                false => edits.push(next.clone()),
            }
        });
    }

    fn latest_game<G: Game>(&self, id: &Id) -> Result<(Rc<Item>, Rc<G>), Refusal> {
        let item = self.latest(Kind::of::<G>(), id);
        let found = item.and_then(|item| Some((item.clone(), item.game()?)));
        found.ok_or_else(|| Refusal("That was deleted in another tab.".to_owned()))
    }

    fn change(&self, before: &Item, game: SomeGame, now: Moment) -> Saving {
        let item = Item { game, ..before.clone() };
        if item.stage() == Stage::Untouched && !self.is_saved(&item) {
            self.hold_in_tab(item);
            return Saving::NotNeeded;
        }
        self.save(before, item, now)
    }

    fn step<G: Game>(
        &self,
        id: &Id,
        go: fn(&mut History<SomeGame>),
        now: Moment,
    ) -> Result<Saving, Refusal> {
        let (item, game) = self.latest_game::<G>(id)?;
        self.end_step(&item);
        let next = self.with_edits(&item, |edits| {
            go(edits);
            let next: SomeGame = Rc::new(game.restored(edits.present().as_game()?));
            edits.refresh(next.clone());
            Some(next).filter(|next| !next.equals(&*item.game))
        });
        Ok(next.map_or(Saving::NotNeeded, |next| self.change(&item, next, now)))
    }

    /// Another tab's edits are not this one's to undo, so they end its history.
    fn with_edits<R>(&self, item: &Item, with: impl FnOnce(&mut History<SomeGame>) -> R) -> R {
        self.note(&item.key(), |notes| {
            let is_now = |game: &SomeGame| Rc::ptr_eq(game, &item.game) || game.equals(&*item.game);
            notes.edits.take_if(|edits| !is_now(edits.present()));
            with(notes.edits.get_or_insert_with(|| History::new(item.game.clone())))
        })
    }
}
