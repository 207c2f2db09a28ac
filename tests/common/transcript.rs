//! A conversation with a referee, one step a line.

/// A link is the number of a connection.
#[derive(Debug, Clone, Copy)]
pub enum Step<'a> {
    /// `> LINK MESSAGE`, to the referee.
    Send(u64, &'a str),
    /// `< LINK MESSAGE`, from the referee.
    Hear(u64, &'a str),
    /// `x LINK`
    Close(u64),
    /// `+ SECONDS`
    Wait(u32),
}

/// Skips any line that is not a step.
pub fn steps(text: &str) -> impl Iterator<Item = Step<'_>> {
    text.lines().filter_map(|line| {
        let mut parts = line.splitn(3, ' ');
        let (sign, number) = (parts.next()?, parts.next()?.parse::<u32>().ok()?);
        match sign {
            ">" => Some(Step::Send(number.into(), parts.next()?)),
            "<" => Some(Step::Hear(number.into(), parts.next()?)),
            "x" => Some(Step::Close(number.into())),
            "+" => Some(Step::Wait(number)),
            _ => None,
        }
    })
}
