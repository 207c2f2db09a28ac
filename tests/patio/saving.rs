//! Plans on the shelf.

use veranda::games::{
    common::{
        Id, Step,
        shelf::{Kind, Saving, Shelf},
    },
    patio::{Action, Design, Pattern, SavedPatio},
};

use crate::{
    common::shelf::{self, now},
    designs::*,
};

fn open(shelf: &Shelf) -> Id {
    shelf.current::<SavedPatio>().expect("a patio is open").id.clone()
}

fn edit(shelf: &Shelf, design: Design) {
    let action = Action::Edit(design.into(), Step::Single);
    assert_eq!(shelf.apply::<SavedPatio>(&open(shelf), action, now()), Ok(Saving::Saved));
}

fn save_as(shelf: &Shelf, name: &str) -> String {
    shelf.apply::<SavedPatio>(&open(shelf), Action::Name(name.into()), now()).expect("any name");
    SavedPatio::save(shelf, &open(shelf), now()).expect("it is there").0
}

fn new_patio() -> Shelf {
    let shelf = shelf::empty();
    shelf.open(&Id::own(0), SavedPatio::default());
    shelf
}

/// After a reload, the latest first.
fn listed(shelf: &Shelf) -> Vec<String> {
    let items = Shelf::in_memory(shelf.storage().contents()).items(&[Kind::of::<SavedPatio>()]);
    items.iter().map(|it| it.summary()).map(|it| format!("{}: {}", it.title, it.detail)).collect()
}

#[test]
fn a_new_name_makes_a_new_project_and_no_name_replaces_another() {
    let shelf = new_patio();
    edit(&shelf, rectangle("4", "9"));
    assert_eq!([save_as(&shelf, "Yard"), save_as(&shelf, "Yard")], ["Yard", "Yard"]);
    edit(&shelf, rectangle("5", "9"));
    assert_eq!(listed(&shelf), ["Yard: 5 ft × 9 ft as last edited"]);
    save_as(&shelf, "Path");
    edit(&shelf, rectangle("6", "9"));
    assert_eq!(save_as(&shelf, "Yard"), "Yard 2");
    assert_eq!(listed(&shelf), ["Yard 2: 6 ft × 9 ft", "Path: 5 ft × 9 ft", "Yard: 4 ft × 9 ft"]);
}

#[test]
fn edits_that_cannot_be_laid_are_kept() {
    let mut herringbone = rectangle("7", "9");
    herringbone.laying.pattern = Pattern::Herringbone45;
    for design in [herringbone, polygon("0,0 1,0 1,1")] {
        let shelf = new_patio();
        edit(&shelf, design.clone());
        save_as(&shelf, "Yard");
        let reloaded = Shelf::in_memory(shelf.storage().contents());
        assert_eq!(shelf::games::<SavedPatio>(&reloaded)[0].project().design, design);
    }
}

#[test]
fn undo_takes_back_a_design_but_not_a_name_or_a_save() {
    let shelf = new_patio();
    edit(&shelf, rectangle("4", "9"));
    save_as(&shelf, "Yard");
    shelf.undo::<SavedPatio>(&open(&shelf), now()).unwrap();
    assert_eq!(listed(&shelf), ["Yard: 10 ft × 12 ft as last edited"]);
    shelf.redo::<SavedPatio>(&open(&shelf), now()).unwrap();
    assert_eq!(listed(&shelf), ["Yard: 4 ft × 9 ft"]);
}
