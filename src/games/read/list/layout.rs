//! Which column holds the words, and which their clues.

use super::{
    Style,
    columns::{Columns, Holds},
    definers::{Definer, first_word},
    pieces::words,
};
use crate::games::read::{
    Case, Cause, Choices, Column, Fix, Line, Note, Spaces, Stop, is_delimiter, names::Name,
};

pub(super) struct Layout {
    /// Without one, lines are split into cells.
    definer: Option<Definer>,
    words: Column,
    clue: Option<usize>,
    /// The clue takes the rest of its line, with any commas.
    clue_is_last: bool,
    pub(super) note: Option<Note>,
    /// Those that have no note to stand beside.
    pub(super) fixes: Vec<Fix>,
}

impl Layout {
    pub(super) fn of<'a>(
        header: Option<Line<'a>>,
        sample: &[Line<'a>],
        style: Style,
        choices: Choices,
    ) -> Result<Self, Stop> {
        let mut layout = Self {
            definer: None,
            words: Column::Only(0),
            clue: None,
            clue_is_last: false,
            note: None,
            fixes: Vec::new(),
        };
        match choices.spaces {
            Some(Spaces::StartClues) => return Ok(Self { definer: Some(first_word), ..layout }),
            Some(Spaces::FillClueLines) => return Ok(Self { words: Column::Every, ..layout }),
            _ => {}
        }
        let columns = Columns::of(header, sample, choices);
        let ask = |question| Cause::Ambiguous.says(question).or(columns.fixes(None, choices));
        let words =
            choices.column.map_or_else(|| words_among(&columns, sample, style), Ok).map_err(ask)?;
        layout.definer = columns.are_definitions.then_some(columns.definer);
        (layout.words, layout.fixes) = (words, columns.fixes(Some(words), choices));
        if let (Column::Only(at), 1..) = (words, columns.count()) {
            let others: Vec<usize> =
                columns.with_text().into_iter().filter(|it| *it != at).collect();
            let only_other = others.first().copied().filter(|_| others.len() == 1);
            let clues = columns.named(Name::Clue).into_iter().chain(columns.holding(Holds::Clues));
            // What stands before a whole list is its label.
            let is_list =
                columns.are_definitions && columns.holding(Holds::Lists).any(|it| it == at);
            layout.clue = clues.chain(only_other).find(|clue| *clue != at && !is_list);
            layout.clue_is_last = layout.clue.is_some_and(|clue| clue + 1 >= columns.count());
            let clues = layout.clue.map(|clue| format!(", and column {} their clues", clue + 1));
            let text = match columns.are_definitions && at == 0 {
                true => "Each line is a word and then its clue.".to_owned(),
                false => {
                    format!("{} holds the words{}.", columns.label(at), clues.unwrap_or_default())
                }
            };
            layout.note = Some(Note::notice(text).or(layout.fixes.drain(..)));
        }
        Ok(layout)
    }

    /// The stretch of `line` that holds words, and their clue.
    pub(super) fn split<'a>(&self, line: Line<'a>) -> (&'a str, Line<'a>) {
        let cell = |at| line.cells().nth(at).unwrap_or_default();
        let (words, clue) = match (self.words, self.definer.map(|definer| definer(line))) {
            (Column::Only(0), Some(Some((head, rest)))) => (head, rest),
            (Column::Only(_), Some(Some((head, rest)))) => (rest, self.clue.map_or("", |_| head)),
            (Column::Only(at), None) => (
                cell(at),
                match self.clue {
                    Some(clue) if self.clue_is_last => line.split_at(clue).1.text,
                    clue => clue.map_or("", cell),
                },
            ),
            _ => (line.text, ""),
        };
        (words, line.part(clue))
    }

    /// Whether the last line sums the others up. TOTAL is a word like any other, unless it stands
    /// beside a figure and is cased unlike the word above, or that figure is its column's sum.
    pub(super) fn ends_in_total(&self, lines: &[Line]) -> bool {
        let [above @ .., last] = lines else { return false };
        let word = |line: &Line<'_>| {
            words(self.split(*line).0.split(is_delimiter).next()?).last().map(Case::of)
        };
        let figure = |line: &Line| {
            line.filled()
                .filter_map(|it| it.rsplit(' ').next()?.replace(',', ".").parse::<f64>().ok())
                .last()
        };
        let defined = self.definer.and_then(|definer| definer(*last));
        let without_clue = defined.map_or(*last, |(word, _)| last.part(word));
        let is_named = without_clue.filled().any(|cell| {
            ["total", "totals", "grand total"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(cell.split(':').next().unwrap_or(cell)))
        });
        is_named
            && figure(last).is_some_and(|total| {
                let sum: f64 = above.iter().filter_map(figure).sum();
                above.last().is_some_and(|line| word(line) != word(last))
                    || (above.len() > 1 && (sum - total).abs() < 1e-6)
            })
    }
}

/// Where the words are, or else the question that the user has to answer.
fn words_among(columns: &Columns, sample: &[Line], style: Style) -> Result<Column, String> {
    if columns.are_definitions {
        return match columns.holding(Holds::Lists).next() {
            None => Ok(Column::Only(0)),
            Some(at) if sample.len() == 1 || style == Style::BesideGrid => Ok(Column::Only(at)),
            Some(_) => Err(format!(
                "{} may be a word with its clue, or a group of words. Where are the words?",
                sample[0].quoted()
            )),
        };
    }
    // `Fruit,Colour` over two columns of words, as a person would head them.
    let is_heading = |name: &&str| Name::of(name).is_none() && Case::of(name) != Case::Lower;
    let of_words: Vec<usize> = columns.holding(Holds::Words).collect();
    let are_alike = match columns.names.is_empty() {
        true => columns.holding(Holds::Clues).next().is_none(),
        false => of_words == columns.with_text() && columns.names.iter().all(is_heading),
    };
    let named = columns.named(Name::Words).or(columns.named(Name::Answers));
    let is_unnamed = |at: &usize| columns.names.get(*at).is_none_or(|it| Name::of(it).is_none());
    match named.or(of_words.iter().copied().find(is_unnamed)) {
        Some(at) if !are_alike => Ok(Column::Only(at)),
        _ if of_words.len() == 2 && !columns.names.is_empty() && style == Style::Phrases => {
            Err("It has two columns of words. Which column holds the words to find?".to_owned())
        }
        _ => Ok(Column::Every),
    }
}
