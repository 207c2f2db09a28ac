//! What the columns of a list hold. `word - clue` is two columns too.

use std::collections::BTreeSet;

use super::{
    definers::{self, Definer},
    pieces::{has_letters, words},
};
use crate::games::{
    common::text::excerpt,
    read::{Choices, Column, Fix, Line, Spaces, is_delimiter, names::Name},
};

const MOST_COLUMNS: usize = 12;

pub(super) struct Columns<'a> {
    /// The header's cells, if it has several.
    pub(super) names: Vec<&'a str>,
    /// Lines are split by the `definer`, and not into cells.
    pub(super) are_definitions: bool,
    pub(super) definer: Definer,
    is_guessed: bool,
    /// The first cells of each. None if the lines are no table.
    cells: Vec<Vec<&'a str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    /// Numbers, or the same few words again and again.
    Nothing,
    Words,
    /// Several words with commas between.
    Lists,
    Clues,
}

impl<'a> Columns<'a> {
    pub(super) fn of(header: Option<Line<'a>>, sample: &[Line<'a>], choices: Choices) -> Self {
        let header = header.filter(|line| line.filled().nth(1).is_some());
        let names: Vec<&str> = header.iter().flat_map(|line| line.cells()).take(200).collect();
        let guess =
            definers::guess(sample).filter(|_| header.is_none() && choices.spaces.is_none());
        let definer = guess.unwrap_or(definers::definition);
        let (heads, rests): (Vec<_>, Vec<_>) = sample.iter().filter_map(|it| definer(*it)).unzip();
        let has_definitions = header.is_none() && !heads.is_empty();
        let cells = match has_definitions {
            true if heads.len() * 2 > sample.len() => vec![heads, rests],
            true => Vec::new(),
            false => columns(sample, header.is_some()),
        };
        // In a plain list, a clue may first come after the sample.
        let are_definitions = has_definitions || (header.is_none() && cells.is_empty());
        Self { names, are_definitions, definer, is_guessed: guess.is_some(), cells }
    }

    pub(super) fn count(&self) -> usize {
        self.names.len().max(self.cells.len())
    }

    /// The numbers of those that have letters.
    pub(super) fn with_text(&self) -> Vec<usize> {
        let has_text = |at: &usize| self.cells[*at].iter().any(|cell| has_letters(cell));
        (0..self.cells.len()).filter(has_text).collect()
    }

    pub(super) fn holding(&self, wanted: Holds) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&at| Holds::of(&self.cells[at]) == wanted)
    }

    pub(super) fn named(&self, name: Name) -> Option<usize> {
        self.names.iter().position(|cell| Name::of(cell) == Some(name))
    }

    /// `Column 2 (“its first cell”)`
    pub(super) fn label(&self, at: usize) -> String {
        let first = self.names.get(at).or(self.cells.get(at).and_then(|cells| cells.first()));
        let first = first.map_or("", |it| it.trim()).replace(is_delimiter, ",");
        format!("Column {} (“{}”)", at + 1, excerpt(&first))
    }

    /// Each place of the words but the one that is `taken`.
    pub(super) fn fixes(&self, taken: Option<Column>, choices: Choices) -> Vec<Fix> {
        let columns = self.with_text();
        let each =
            columns.iter().map(|&at| (Column::Only(at), self.label(at) + " holds the words"));
        let all = each.chain([(Column::Every, "Every column holds words".to_owned())]);
        let all = all.filter(|(column, _)| !self.are_definitions || *column != Column::Every);
        let others = all.filter(|(column, _)| Some(*column) != taken && columns.len() > 1);
        let fixes = others.map(|(column, label)| choices.fix(label, |it| it.column = Some(column)));
        let whole = choices.fix("It has no clues", |it| it.spaces = Some(Spaces::JoinPhrases));
        fixes.chain(self.is_guessed.then_some(whole)).collect()
    }
}

/// The filled cells of each column that most lines fill. Without a header, one line is no table.
fn columns<'a>(sample: &[Line<'a>], has_header: bool) -> Vec<Vec<&'a str>> {
    let column = |at| {
        let cells = sample.iter().filter_map(|line| line.cells().nth(at));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        if cells.len() * 2 > sample.len() { cells } else { Vec::new() }
    };
    let mut columns: Vec<_> = (0..MOST_COLUMNS).map(column).collect();
    while columns.pop_if(|cells| cells.is_empty()).is_some() {}
    let is_table = columns.iter().filter(|cells| !cells.is_empty()).count() > 1;
    if has_header || (is_table && sample.len() > 1) { columns } else { Vec::new() }
}

impl Holds {
    fn of(cells: &[&str]) -> Self {
        let most = |has: &dyn Fn(&str) -> bool| {
            cells.iter().filter(|cell| has(cell)).count() * 2 > cells.len()
        };
        let length = |cell: &str| words(cell).count();
        let is_list = |cell: &str| {
            let pieces = || cell.split(is_delimiter).filter(|piece| has_letters(piece));
            pieces().count() > 2 && pieces().all(|piece| length(piece) < 3)
        };
        let are_long = cells.iter().any(|cell| length(cell) > 2)
            || (cells.len() > 2 && cells.iter().all(|cell| length(cell) > 1));
        if !most(&has_letters) || BTreeSet::from_iter(cells).len() * 2 < cells.len() {
            Self::Nothing
        } else if most(&is_list) {
            Self::Lists
        } else if are_long && most(&|cell| length(cell) > 1) {
            Self::Clues
        } else {
            Self::Words
        }
    }
}
