//! Which sheet of a workbook, or which list of a JSON file, is read.

use crate::games::{
    common::text::excerpt,
    read::{Cause, Choices, Note, Stop},
};

/// The number of the part, and a note about the others. With several, the user has to choose.
pub(super) fn choose(
    kind: &str,
    names: &[&str],
    choices: Choices,
) -> Result<(usize, Option<Note>), Stop> {
    const OFFERED: usize = 12;
    if names.len() < 2 {
        return Ok((0, None));
    }
    let name = |at: usize| format!("“{}”", excerpt(names[at]));
    let others = (0..names.len()).take(OFFERED).filter(|&at| Some(at) != choices.part);
    let fix = |at| Choices::default().fix(format!("Read {}", name(at)), |it| it.part = Some(at));
    let fixes = others.map(fix);
    match choices.part.filter(|&at| at < names.len()) {
        Some(at) => Ok((
            at,
            Some(Note::notice(format!("Only the {kind} {} was read.", name(at))).or(fixes)),
        )),
        None => {
            let (first, second) = (name(0), name(1));
            let question = format!("It has several {kind}s, such as {first} and {second}.");
            Err(Cause::Ambiguous.says(question + " Which one is meant?").or(fixes))
        }
    }
}
