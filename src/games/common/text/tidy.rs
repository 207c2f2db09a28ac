//! Text without what its writer could not see.

/// Ends every line with `\n` alone, turns no-break spaces into spaces, and drops byte-order marks,
/// zero-width spaces, marks of direction and the DOS end-of-file mark.
pub fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars() {
        match c {
            '\n' if after_return => {}
            '\r' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\u{A0}' | '\u{202F}' => clean.push(' '),
            '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{1A}' => {}
            '\u{202A}'..='\u{202E}' => {}
            _ => clean.push(c),
        }
        after_return = c == '\r';
    }
    clean
}

/// Text for a heading or a list: no line ends or other control characters, and no runs of spaces.
pub fn one_line(text: &str) -> String {
    let parts = text.split(|c: char| c.is_whitespace() || c.is_control());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
