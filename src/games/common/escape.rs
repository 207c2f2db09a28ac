//! Keeps users' text as text in exported files.

/// Text that is safe between tags, or inside a quoted attribute, of an SVG file.
pub fn xml(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            // XML cannot hold most of these, even escaped.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => safe.push(' '),
            _ => safe.push(c),
        }
    }
    safe
}

/// The byte-order mark, without which Excel does not read a CSV file as UTF-8.
pub const CSV_START: &str = "\u{FEFF}";

/// One CSV record with its line end. A field that a spreadsheet would run as a formula gets a
/// leading apostrophe, which [`csv_unguard`] takes off again.
pub fn csv_row<S: AsRef<str>>(fields: impl IntoIterator<Item = S>) -> String {
    let fields: Vec<String> = fields.into_iter().map(|field| csv_field(field.as_ref())).collect();
    fields.join(",") + "\r\n"
}

/// The original text of a field that [`csv_row`] wrote, once its quotes are removed.
pub fn csv_unguard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}

fn csv_field(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    // Some locales split on semicolons or tabs, which would expose the middle of a field.
    if text.contains([',', ';', '\t', '"', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// Apostrophes are looked past, so that text which already looks guarded comes back whole.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_becomes_text() {
        assert_eq!(xml("<a b=\"c\">&'\u{1}"), "&lt;a b=&quot;c&quot;&gt;&amp;&#39; ");
    }

    #[test]
    fn formulas_become_text() {
        let row = csv_row(["plain", "=1+1", "a,\"b\"", " @x", "x;=2"]);
        assert_eq!(row, "plain,'=1+1,\"a,\"\"b\"\"\",' @x,\"x;=2\"\r\n");
    }

    #[test]
    fn a_guarded_field_reads_back_whole() {
        for text in ["=1", "'=1", "'tis", "-", ""] {
            assert_eq!(csv_unguard(&csv_field(text)), text);
        }
    }
}
