//! Asks for a width and a length. Prompts go to standard error, leaving only the result on
//! standard output.

use super::streams::Console;
use crate::{
    games::patio::{Design, Length, Limit, Problem, Units, engine::Plan},
    native::failure::Failure,
};

pub(super) fn run(console: &mut Console) -> Result<(), Failure> {
    let Some(width) = ask(console, "width")? else { return Ok(()) };
    let Some(length) = ask(console, "length")? else { return Ok(()) };
    let bill = match Plan::new(&Design::rectangle(width, length)) {
        Ok(plan) => plan.bill,
        Err(problem @ Problem::TooSmall) => return Ok(writeln!(console.out, "{problem}")?),
        Err(problem) => return Err(problem.into()),
    };
    writeln!(console.out, "Curbs: {}", bill.curbs.bought)?;
    writeln!(console.out, "Pavers: {}", bill.pavers.bought)?;
    writeln!(console.out, "Subtotal: {}", bill.subtotal)?;
    for (name, _, amount) in bill.taxes {
        writeln!(console.out, "{name}: {amount}")?;
    }
    Ok(writeln!(console.out, "Total: {}", bill.total)?)
}

/// Asks until it gets a length. One that is too short is answered once both are known.
fn ask(console: &mut Console, side: &str) -> Result<Option<Length>, Failure> {
    loop {
        write!(console.err, "Enter the patio's {side} in feet: ")?;
        let Some(line) = console.read_line()? else { return Ok(None) };
        match (Limit { least: Length::ZERO, ..Limit::SIDE }).read(&line, Units::Imperial) {
            Ok(length) => return Ok(Some(length)),
            Err(error) => writeln!(console.err, "{error}")?,
        }
    }
}
