//! The input and output of a dialogue.

use std::io::{self, BufRead, Read, Write};

use crate::games::common::text;

/// The three streams of a dialogue.
pub(super) struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
    pub err: &'a mut dyn Write,
}

impl Console<'_> {
    /// Longer lines are cut, so that input with no line ends cannot fill the memory.
    const MAX_LINE_BYTES: u64 = 8_000_000;

    /// Shows any pending prompt, then reads a line without its ending. `None` at end of input.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.out.flush()?;
        self.err.flush()?;
        let mut line = Vec::new();
        if self.input.take(Self::MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == Self::MAX_LINE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let line = text::normalise(&String::from_utf8_lossy(&line));
        Ok(Some(line.trim_end_matches('\n').to_owned()))
    }
}
