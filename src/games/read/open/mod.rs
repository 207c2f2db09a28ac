//! From a file or a text to a table. Libraries do the work.

mod delimited;
mod json;
mod part;
mod records;
mod workbook;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Cause, Choices, Content, Note, Stop, Table};
use crate::games::common::text::normalise;

/// Files that people load by mistake, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (b"\xD0\xCF\x11\xE0", "an old or password-protected Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich-text document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

impl Table {
    /// Reads a workbook, or text in any encoding. `limit` is in bytes.
    pub fn open(content: &Content, limit: usize, choices: Choices) -> Result<Self, Stop> {
        let (text, encoding) = match content {
            Content::Text(text) => return Self::of_text(text, limit, choices),
            Content::File(bytes) if bytes.starts_with(b"PK\x03\x04") => {
                check_size(bytes.len(), limit)?;
                return workbook::table(bytes, choices);
            }
            Content::File(_) => decode(content, limit)?,
        };
        let mut table = Self::of_text(&text, usize::MAX, choices)?;
        if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
            table.notes.push(Note::notice(format!(
                "The file was read in the old encoding {}. If a letter looks wrong, save it as \
                 UTF-8.",
                encoding.name()
            )));
        }
        Ok(table)
    }

    /// Reads JSON, records or delimited text.
    pub fn of_text(text: &str, limit: usize, choices: Choices) -> Result<Self, Stop> {
        check_size(text.len(), limit)?;
        let text = normalise(text);
        let text = data_in(&text);
        json::table(text, choices)
            .or_else(|| records::table(text))
            .unwrap_or_else(|| delimited::table(text))
    }
}

/// Text in any encoding, with the encoding that it proved to be in.
pub fn decode(content: &Content, limit: usize) -> Result<(Cow<'_, str>, &'static Encoding), Stop> {
    check_size(content.size(), limit)?;
    let bytes = match content {
        Content::Text(text) => return Ok((text.into(), UTF_8)),
        Content::File(bytes) => bytes,
    };
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|it| bytes.starts_with(it.0)) {
        return Err(not_text(&format!("This is {name}.")));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        Err(not_text("This is not a text file."))
    } else if is_damaged {
        Err(not_text("The file is cut short or damaged."))
    } else {
        Ok((text, encoding))
    }
}

/// What a program assigns, as in `const WORDS = ['cat'];`, or else all of `text`.
fn data_in(text: &str) -> &str {
    let is_assigned = |&(at, _): &(usize, &str)| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        (before.ends_with('=') || before.ends_with("export default"))
            && after.starts_with(['"', '\'', '[', '{', '/', '#'])
            && !before.contains(" - ")
    };
    let start = text.match_indices(['[', '(']).take(20).find(is_assigned);
    let data = start.and_then(|(at, bracket)| match bracket {
        "[" => text.get(at..=text.rfind(']')?),
        _ => text.get(at + 1..text.rfind(')')?),
    });
    data.unwrap_or(text)
}

fn check_size(size: usize, limit: usize) -> Result<(), Stop> {
    let refusal = || format!("It is larger than the limit of {} MB.", limit / 1_000_000);
    if size > limit { Err(Cause::OverLimit.says(refusal())) } else { Ok(()) }
}

fn not_text(why: &str) -> Stop {
    Cause::Unreadable.says(format!("{why} Save it as UTF-8 text, CSV or .xlsx, and try again."))
}
