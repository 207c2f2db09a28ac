//! Numbers and users' text, made fit for a sentence or a file name.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 word`, `2,315 words`, `3 guesses`. For nouns whose plural is regular.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number as u64))
}

/// `4:05`
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `Ann`, `Ann and Bob`, `Ann, Bob and Cy`.
pub fn listed(names: &[String]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// The start of a user's text, short enough to quote in a message, and with nothing that a
/// terminal would take for a command.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = |(at, c): (usize, char)| match at {
        LONGEST => '…',
        _ if c.is_control() && c != '\t' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().take(LONGEST + 1).enumerate().map(shown).collect()
}

/// `one, two, three…`: as many whole words as make a short line.
pub fn first_few(words: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut line = String::new();
    for word in words {
        if line.chars().count() > 24 {
            return line + "…";
        }
        line += if line.is_empty() { "" } else { ", " };
        line += &excerpt(word.as_ref());
    }
    line
}

/// `reason (2): one, two.` It names the first thousand, and counts the rest.
pub fn naming(reason: &str, entries: &[impl AsRef<str>]) -> Option<String> {
    let names: Vec<String> = entries.iter().take(1000).map(|it| excerpt(it.as_ref())).collect();
    let rest = match entries.len() - names.len() {
        0 => String::new(),
        more => format!(" and {} more", grouped(more as u64)),
    };
    let all = grouped(entries.len() as u64);
    (!names.is_empty()).then(|| format!("{reason} ({all}): {}{rest}.", names.join(", ")))
}

/// Why some JSON did not read. It is cut short, since it can quote the whole of a bad value.
pub fn cause(error: &serde_json::Error) -> String {
    error.to_string().chars().take(160).collect()
}

/// A title's letters and digits, which every file system allows, or `stand_in` if it has none.
pub fn file_stem(title: &str, stand_in: &str) -> String {
    // Even at four bytes a letter, this leaves room for an ending in a name of 255 bytes.
    const LONGEST: usize = 50;
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST).collect();
    if stem.is_empty() { stand_in.to_owned() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_well() {
        assert_eq!(count(1, "word"), "1 word");
        assert_eq!(count(3, "guess"), "3 guesses");
        assert_eq!(count(1_002_030, "cell"), "1,002,030 cells");
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
        assert_eq!(excerpt("\u{1B}[2J"), "\u{FFFD}[2J");
    }
}
