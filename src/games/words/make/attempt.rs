//! One try at a puzzle of one size: place the words, hide the message, fill the rest.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, SliceRandom};

use super::{
    MakeError, Maker,
    guard::Repeats,
    layout::{self, Layout, Taste},
};
use crate::games::{
    common::SeededRng,
    words::{Cell, Direction, Grid, Letter, Span},
};

/// How often the filler is searched and mended before its letters are judged too few.
const FILLER_ROUNDS: usize = 400;

/// How often a word is moved to break up the hidden message.
const MESSAGE_ROUNDS: usize = 100;

/// More letters of the message than this in a row catch the eye.
const LEGIBLE_RUN: usize = 2;

pub(super) struct Attempt<'a> {
    maker: &'a Maker,
    layout: Layout<'a>,
    rng: &'a mut SeededRng,
    /// How many more times a word may be placed.
    moves: usize,
    longest_line: usize,
    repeats: Repeats,
}

impl<'a> Attempt<'a> {
    /// `effort` is how many places may be weighed after each word has had one turn. It is counted,
    /// not timed, so that a seed gives the same puzzle on every machine.
    pub(super) fn new(
        maker: &'a Maker,
        (mask, width): (&'a [bool], usize),
        (effort, repeats): (usize, Repeats),
        rng: &'a mut SeededRng,
    ) -> Self {
        let each_move = mask.len() * maker.recipe.directions.len() + 4 * maker.words.len();
        let moves = maker.words.len() + effort / each_move;
        let layout = Layout::new(&maker.words, mask, width);
        Self { maker, layout, rng, moves, repeats, longest_line: longest_line(maker, mask, width) }
    }

    pub(super) fn longest_line(&self) -> usize {
        self.longest_line
    }

    /// The grid, and the place of each word that is in it.
    pub(super) fn run(mut self) -> Result<(Grid, Vec<Option<Span>>), MakeError> {
        let words = &self.maker.words;
        let mut queue: Vec<usize> =
            (0..words.len()).filter(|&word| words[word].len() <= self.longest_line).collect();
        queue.shuffle(self.rng);
        queue.sort_by_key(|&word| words[word].len());
        self.settle(queue);
        if self.layout.spans().iter().all(Option::is_none) {
            return Err(MakeError::NothingFits(self.longest_line));
        }
        self.scatter_message();
        let (cells, free) = self.hide_message()?;
        let grid = Grid::from_cells(self.layout.width(), self.fill(cells, &free)?);
        Ok((grid.ok_or(MakeError::BadSize)?, self.layout.spans().to_vec()))
    }

    /// Places the queue from its end, until every word occurs once or the moves run out. Then it
    /// keeps the fullest layout that it saw.
    fn settle(&mut self, mut queue: Vec<usize>) {
        let mut fullest: Option<(usize, Layout)> = None;
        while let Some(word) = queue.pop() {
            // A crowded grid needs every crossing, whatever was asked for.
            let taste = self.taste(self.maker.recipe.dense || fullest.is_some());
            let pushed = self.layout.place(word, taste, self.rng).unwrap_or_default();
            let is_crowded = !pushed.is_empty() || fullest.is_some();
            queue.extend(pushed);
            if queue.is_empty() {
                queue = self.remove_strays();
            }
            if is_crowded && fullest.as_ref().is_none_or(|(waiting, _)| queue.len() < *waiting) {
                fullest = Some((queue.len(), self.layout.clone()));
            }
            // The word that has waited longest goes next, so that none is starved.
            if is_crowded && !queue.is_empty() {
                queue.rotate_left(1);
            }
            self.moves = self.moves.saturating_sub(1);
            if self.moves == 0 && !queue.is_empty() {
                if let Some((_, layout)) = fullest {
                    self.layout = layout;
                }
                self.remove_strays();
                return;
            }
        }
    }

    /// Takes out words until the rest spell nothing by accident, and gives those words.
    fn remove_strays(&mut self) -> Vec<usize> {
        let mut removed = Vec::new();
        loop {
            let strays = self.maker.guard.strays(self.layout.cells(), &self.layout, self.repeats);
            if strays.is_empty() {
                return removed;
            }
            for stray in strays {
                let owners: Vec<Vec<usize>> =
                    stray.span.cells().map(|cell| self.layout.owners(cell).collect()).collect();
                let is_whole = owners.iter().all(|owners| !owners.is_empty());
                if let Some(&word) = owners.concat().choose(self.rng).filter(|_| is_whole) {
                    self.layout.remove(word);
                    removed.push(word);
                }
            }
        }
    }

    /// Lays words across the cells that the message will take, or it could be read off the top row.
    fn scatter_message(&mut self) {
        let plainness = |runs: &[Span]| runs.iter().map(|run| run.length().pow(2)).sum::<usize>();
        for _ in 0..MESSAGE_ROUNDS {
            let (before, runs) = (self.layout.clone(), self.message_runs());
            let longest = runs.iter().max_by_key(|run| run.length());
            let Some(&run) = longest.filter(|run| run.length() > LEGIBLE_RUN) else { return };
            self.lay_word_across(run);
            let has_room = self.layout.leftover().len() >= self.maker.message.len();
            if !has_room || plainness(&self.message_runs()) > plainness(&runs) {
                self.layout = before;
            }
        }
    }

    /// The stretches of a row in which letters of the message follow one another.
    fn message_runs(&self) -> Vec<Span> {
        let (mut cells, width) = (self.layout.leftover(), self.layout.width());
        cells.truncate(self.maker.message.len());
        let start = |run: &[usize]| Cell { row: run[0] / width, column: run[0] % width };
        let runs = cells.chunk_by(|&at, &next| next == at + 1 && next % width != 0);
        runs.filter_map(|run| Span::new(start(run), Direction::E, run.len())).collect()
    }

    /// Writes the message into the first leftover cells. Gives the cells, and those still free.
    ///
    /// A message may itself spell a listed word, or the end of CLASS, so a word is laid across it.
    fn hide_message(&mut self) -> Result<(Vec<Letter>, Vec<usize>), MakeError> {
        let (message, mut spelt) = (&self.maker.message, String::new());
        for _ in 0..MESSAGE_ROUNDS {
            let (mut cells, mut free) = (self.layout.cells().to_vec(), self.layout.leftover());
            if free.len() < message.len() {
                return Err(MakeError::MessageTooLong { letters: message.len(), left: free.len() });
            }
            free.drain(..message.len()).zip(message.iter()).for_each(|(at, &l)| cells[at] = l);
            let strays = self.maker.guard.strays(&cells, &self.layout, self.repeats);
            let Some(stray) = strays.iter().min_by_key(|stray| stray.span.forwards().start())
            else {
                return Ok((cells, free));
            };
            spelt = stray.word.to_string();
            self.lay_word_across(stray.span);
        }
        Err(MakeError::MessageSpells(spelt))
    }

    /// Moves some word onto `span`, unless that would disturb another.
    fn lay_word_across(&mut self, span: Span) {
        let before = self.layout.clone();
        let mut placed: Vec<usize> =
            (0..self.maker.words.len()).filter(|&word| before.spans()[word].is_some()).collect();
        // The lowest words first: moving them undoes no earlier mending.
        placed.sort_by_key(|&word| Reverse(before.spans()[word].map(|s| s.forwards().start())));
        let Some(&word) = placed[..placed.len().div_ceil(2)].choose(self.rng) else { return };
        let cells: Vec<_> = span.forwards().cells().skip(1).collect();
        let taste = Taste { through: cells.choose(self.rng).copied(), ..self.taste(false) };
        self.layout.remove(word);
        let fits = self.layout.place(word, taste, self.rng).is_some_and(|pushed| pushed.is_empty());
        if !fits || !self.remove_strays().is_empty() {
            self.layout = before;
        }
    }

    /// Fills the `free` cells, and searches the finished grid until it finds nothing amiss.
    fn fill(&mut self, mut cells: Vec<Letter>, free: &[usize]) -> Result<Vec<Letter>, MakeError> {
        let (mut to_draw, mut spelt) = (free.to_vec(), String::new());
        for _ in 0..FILLER_ROUNDS {
            for at in to_draw.drain(..) {
                cells[at] = self.maker.pool.choose(self.rng).copied().unwrap_or(cells[at]);
            }
            let strays = self.maker.guard.strays(&cells, &self.layout, self.repeats);
            let Some(first) = strays.first() else { return Ok(cells) };
            spelt = first.word.to_string();
            for stray in &strays {
                let run = stray.span.cells().map(|cell| self.layout.index_of(cell));
                let filler: Vec<usize> = run.filter(|at| free.binary_search(at).is_ok()).collect();
                to_draw.extend(filler.choose(self.rng));
            }
        }
        Err(MakeError::FillerSpells(spelt))
    }

    fn taste(&self, dense: bool) -> Taste<'a> {
        Taste { directions: &self.maker.recipe.directions, dense, through: None }
    }
}

/// The most letters that fit inside the shape in any of the recipe's directions.
fn longest_line(maker: &Maker, mask: &[bool], width: usize) -> usize {
    let height = mask.len() / width;
    let fits = |length: &usize| {
        let spans = |&direction| layout::spans(width, height, direction, *length);
        let is_inside = |span: Span| span.cells().all(|cell| mask[cell.row * width + cell.column]);
        maker.recipe.directions.iter().flat_map(spans).any(is_inside)
    };
    (1..=width.max(height)).rfind(fits).unwrap_or(0)
}
