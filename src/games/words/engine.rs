//! What the page asks of its worker, and the answers.

use std::rc::Rc;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{
    Dictionary, Difficulty, Export, Grid, Index, MAX_LISTED, Made, Maker, Occurrences, Order,
    Puzzle, Rules, Sheet, Survey, Theme, WordList, read::naming, read_matrix, read_words, solve,
};
use crate::games::common::{
    Date, Paper,
    job::{Job, Step},
    text::count,
};

/// A file's bytes as base64: a JSON list of numbers would be three times the size.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    name: String,
    bytes: String,
}

impl Upload {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), bytes: URL_SAFE_NO_PAD.encode(bytes) }
    }

    fn bytes(&self) -> Vec<u8> {
        URL_SAFE_NO_PAD.decode(&self.bytes).unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sides {
    Worksheet,
    Key,
    Both,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    ReadMatrix(Upload),
    ReadWords(Upload),
    Daily(Date),
    /// With rules, a matrix for a hunt: its words go the ways that those allow.
    Themed(Theme, Difficulty, Option<Rules>, u64),
    Make(Rc<Order>),
    Survey(Rc<Grid>, Rules),
    /// A grid, and the text of a word list.
    Solve(Rc<Puzzle>, String),
    Export(Rc<Puzzle>, Export),
    Print(Rc<Puzzle>, Paper, Sides),
    PrintSet(Rc<Order>, usize, Paper, Sides),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Percent. More replies follow.
    Progress(u8),
    Failed(String),
    /// The puzzle lists those of the file's words that are in its grid.
    Matrix(Rc<Puzzle>, WordList),
    Words(WordList),
    Puzzle(Rc<Puzzle>),
    Made(Rc<Order>, Made),
    Survey(Rc<Survey>),
    Solved(Rc<Solution>),
    /// A name, a media type and the content.
    File(String, String, String),
    /// SVG documents, and notices.
    Pages(Vec<String>, Vec<String>),
}

impl Job for Request {
    const WORKER: &'static str = "words_engine";
    type Reply = Reply;

    fn step(reply: &Reply) -> Step {
        match reply {
            Reply::Progress(percent) => Step::Progress(*percent),
            Reply::Failed(why) => Step::Refused(why.clone()),
            _ => Step::Done,
        }
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub words: Vec<Occurrences>,
    /// The grid with the words that it holds, to play or print.
    pub puzzle: Rc<Puzzle>,
    pub notices: Vec<String>,
}

type Failure = Box<dyn std::error::Error>;

/// Sends any progress, and then one last reply. Only a survey reads the `dictionary`.
pub fn answer(request: Request, dictionary: &Dictionary, send: &mut dyn FnMut(Reply)) {
    let mut progress = |done, total| send(Reply::Progress((done * 100 / total) as u8));
    let reply = work(request, dictionary, &mut progress);
    send(reply.unwrap_or_else(|failure| Reply::Failed(failure.to_string())));
}

fn work(
    request: Request,
    dictionary: &Dictionary,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Reply, Failure> {
    Ok(match request {
        Request::ReadMatrix(file) => matrix(&file)?,
        Request::ReadWords(file) => {
            let list = read_words(&file.bytes()).map_err(|why| format!("{}: {why}", file.name))?;
            if list.words.is_empty() {
                return Err(
                    format!("{} has no words. {}", file.name, list.notices.join(" ")).into()
                );
            }
            Reply::Words(list)
        }
        Request::Daily(date) => Reply::Puzzle(Rc::new(Puzzle::daily(date)?)),
        Request::Themed(theme, difficulty, rules, seed) => {
            let mut directions = difficulty.directions().to_vec();
            directions.retain(|way| rules.is_none_or(|rules| rules.axes().contains(&way.axis())));
            Reply::Puzzle(Rc::new(theme.puzzle(difficulty, &directions, seed)?))
        }
        Request::Make(order) => {
            let made = Maker::new(&order.recipe)?.make(order.seed)?;
            Reply::Made(order, made)
        }
        Request::Survey(grid, rules) => {
            Reply::Survey(Rc::new(Survey::new(&Index::new(grid), rules, dictionary, progress)))
        }
        Request::Solve(puzzle, text) => {
            let WordList { words, mut notices, .. } = WordList::read(&text)?;
            let (grid, words) = (puzzle.grid().clone(), solve(puzzle.grid(), &words));
            let puzzle = Puzzle::from_solution(puzzle.title(), grid, &words, puzzle.message());
            notices.extend(unlisted(&words));
            Reply::Solved(Rc::new(Solution { words, puzzle: Rc::new(puzzle), notices }))
        }
        Request::Export(puzzle, export) => {
            let (name, media_type) = (export.file_name(&puzzle), export.media_type().to_owned());
            Reply::File(name, media_type, export.write(&puzzle))
        }
        Request::Print(puzzle, paper, sides) => {
            Reply::Pages(pages(&[puzzle], paper, sides), vec![])
        }
        Request::PrintSet(order, sheets, paper, sides) => {
            let set = Maker::new(&order.recipe)?.class_set(order.seed, sheets, progress)?;
            let omissions = |(made, sheet): (&Made, usize)| {
                naming(&format!("Left out of sheet {sheet}"), &made.left_out)
            };
            let notices = set.iter().zip(1..).filter_map(omissions).collect();
            let puzzles: Vec<_> = set.into_iter().map(|made| made.puzzle).collect();
            Reply::Pages(pages(&puzzles, paper, sides), notices)
        }
    })
}

fn matrix(upload: &Upload) -> Result<Reply, Failure> {
    let file = read_matrix(&upload.bytes()).map_err(|why| format!("{}: {why}", upload.name))?;
    let title = if file.title.is_empty() { &upload.name } else { &file.title };
    let found = if file.words.is_empty() { Vec::new() } else { solve(&file.grid, &file.words) };
    let puzzle = Puzzle::from_solution(title, file.grid, &found, &file.message);
    let unlisted = unlisted(&found);
    let absent: Vec<_> = found.into_iter().filter(|w| w.count == 0).map(|w| w.text).collect();
    let mut notices = file.notices;
    notices.extend(naming("Listed, but not in the matrix", &absent));
    notices.extend(unlisted);
    let list = WordList { words: file.words, notices, ..WordList::default() };
    Ok(Reply::Matrix(Rc::new(puzzle), list))
}

/// Says so when more words were found than a puzzle can list.
fn unlisted(words: &[Occurrences]) -> Option<String> {
    let found = words.iter().filter(|word| word.count > 0).count();
    (found > MAX_LISTED).then(|| {
        let found = count(found, "word");
        format!("The grid holds {found} of the list. A game or a worksheet takes the first 1,000.")
    })
}

/// All of the worksheets come before all of the keys, so that the pile splits in two.
fn pages(puzzles: &[Rc<Puzzle>], paper: Paper, sides: Sides) -> Vec<String> {
    let keys: &[bool] = match sides {
        Sides::Worksheet => &[false],
        Sides::Key => &[true],
        Sides::Both => &[false, true],
    };
    let side = |&is_key| {
        puzzles.iter().zip(1..).flat_map(move |(puzzle, number)| {
            Sheet { puzzle, paper, is_key, number: (puzzles.len() > 1).then_some(number) }.pages()
        })
    };
    keys.iter().flat_map(side).collect()
}
