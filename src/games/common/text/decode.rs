//! Text files as people save them.

/// Why some bytes are not a text file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("This is {0}, not a text file. Save it as plain text or CSV and try again.")]
    OtherFormat(&'static str),
    #[error("This is not a text file. Save it as plain text or CSV and try again.")]
    Binary,
    #[error("The file is cut short or damaged: it is not valid {0} text.")]
    Damaged(&'static str),
}

/// Formats that people load by mistake, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a spreadsheet, a document or a ZIP archive"),
    (b"\xD0\xCF\x11\xE0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich-text document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\x1F\x8B", "a compressed file"),
];

/// Reads UTF-8, UTF-16 (either byte order, with or without a mark) or Windows-1252.
///
/// The result is [`normalise`]d. Fails when the bytes are not text at all.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(DecodeError::OtherFormat(name));
    }
    let text = match (utf16_order(bytes), str::from_utf8(bytes)) {
        (Some(unit), _) => normalise(&utf16(bytes, unit)?),
        (None, Ok(text)) => normalise(text),
        (None, Err(_)) if bytes.starts_with(b"\xEF\xBB\xBF") => {
            return Err(DecodeError::Damaged("UTF-8"));
        }
        (None, Err(_)) => normalise(&bytes.iter().copied().map(windows_1252).collect::<String>()),
    };
    if text.as_bytes().contains(&0) { Err(DecodeError::Binary) } else { Ok(text) }
}

/// Ends every line with `\n` alone, turns no-break spaces into spaces, and drops what an editor
/// does not show: byte-order marks, zero-width spaces and the DOS end-of-file mark.
pub fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars() {
        match c {
            '\n' if after_return => {}
            '\r' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\u{A0}' | '\u{202F}' => clean.push(' '),
            '\u{FEFF}' | '\u{200B}' | '\u{1A}' => {}
            _ => clean.push(c),
        }
        after_return = c == '\r';
    }
    clean
}

type ReadUnit = fn([u8; 2]) -> u16;

fn utf16_order(bytes: &[u8]) -> Option<ReadUnit> {
    // Without a mark, UTF-16 shows as zeros in every other byte: spaces and line ends have them
    // in any script. One zero alone is more likely a stray in 8-bit text.
    let zeros = |first| bytes.iter().take(4096).skip(first).step_by(2).filter(|&&b| b == 0).count();
    match bytes {
        [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
        _ => match (zeros(0), zeros(1)) {
            (0, 2..) => Some(u16::from_le_bytes),
            (2.., 0) => Some(u16::from_be_bytes),
            _ => None,
        },
    }
}

fn utf16(bytes: &[u8], unit: ReadUnit) -> Result<String, DecodeError> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(DecodeError::Damaged("UTF-16"));
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| DecodeError::Damaged("UTF-16"))
}

/// Windows-1252 is Latin-1 but for 32 codes; a table is far smaller than an encoding library.
fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";
    match byte {
        0x80..=0x9F => FROM_0X80.chars().nth(usize::from(byte - 0x80)).unwrap_or('\u{FFFD}'),
        _ => char::from(byte),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wide(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn every_encoding_reads_alike() {
        let files = [
            "ŒÉ A\nB\n".as_bytes().to_vec(),
            "\u{FEFF}ŒÉ\u{A0}A\r\nB\r\n\u{1A}".as_bytes().to_vec(),
            b"\x8C\xC9 A\rB\r".to_vec(),
            wide("\u{FEFF}ŒÉ A\r\nB\r\n", u16::to_le_bytes),
            wide("\u{FEFF}ŒÉ A\nB\n", u16::to_be_bytes),
            wide("ŒÉ A\nB\n", u16::to_le_bytes),
            wide("ŒÉ A\nB\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file).as_deref(), Ok("ŒÉ A\nB\n"), "{file:?}");
        }
    }

    #[test]
    fn other_files_are_refused_by_name() {
        assert_eq!(decode(b"CRANE\0\nSLATE"), Err(DecodeError::Binary));
        assert_eq!(decode(b"%PDF-1.7"), Err(DecodeError::OtherFormat("a PDF")));
        assert_eq!(decode(b"\x7FELF\0\0\0\0"), Err(DecodeError::Binary));
        assert_eq!(decode(b"\xFF\xFEA\0B"), Err(DecodeError::Damaged("UTF-16")));
        assert_eq!(decode(b"\xEF\xBB\xBFA\xC3"), Err(DecodeError::Damaged("UTF-8")));
    }
}
