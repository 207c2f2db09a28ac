//! What the page asks of its worker, and the answers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Dictionary, Export, Grid, Index, Made, MakeError, Maker, Order, Puzzle, Rules, Sheet, Solution,
    Survey, Word, WordList,
};
use crate::games::{
    common::{
        Paper,
        job::{Job, Step},
        text::naming,
    },
    read::{Choices, Stop},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sides {
    Worksheet,
    Key,
    Both,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Make(Rc<Order>),
    Survey(Rc<Grid>, Rules),
    /// With the words that have been played.
    Hint(Rc<Grid>, Rules, Vec<Word>),
    /// A grid, and the text of a word list with the corrections to its reading.
    Solve(Rc<Puzzle>, String, Choices),
    Export(Rc<Puzzle>, Export),
    Print(Rc<Puzzle>, Paper, Sides),
    PrintSet(Rc<Order>, usize, Paper, Sides),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Percent. More replies follow.
    Progress(u8),
    Failed(String),
    /// Why a typed list was not read.
    Unread(Stop),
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

type Failure = Box<dyn std::error::Error>;

/// Sends any progress, and then one last reply. Only a survey or a hint reads the `dictionary`.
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
        Request::Make(order) => match Maker::new(&order.recipe) {
            Err(MakeError::Unread(stop)) => Reply::Unread(stop),
            maker => Reply::Made(order.clone(), maker?.make(order.seed)?),
        },
        Request::Survey(grid, rules) => {
            Reply::Survey(Rc::new(Survey::new(&Index::new(grid), rules, dictionary, progress)))
        }
        Request::Hint(grid, rules, played) => {
            Reply::Survey(Rc::new(Survey::for_hint(&grid, rules, dictionary, &played)))
        }
        Request::Solve(puzzle, text, choices) => match WordList::read(&text, choices) {
            Ok(list) => Reply::Solved(Rc::new(Solution::new(&puzzle, list))),
            Err(stop) => Reply::Unread(stop),
        },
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
