//! Decimal numbers, read and written without binary floats.

/// Why typed text is not a usable quantity.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// Holds what was expected, with examples.
    #[error("Enter {0}.")]
    Expected(&'static str),
    #[error("This cannot be negative.")]
    Negative,
    #[error("{0},{1} can be read in two ways. Write {0}{1} or {0}.{1}.")]
    Ambiguous(String, String),
    #[error("Use at most {0} decimal places.")]
    TooFine(u32),
    #[error("This must be at least {0}.")]
    Under(String),
    #[error("This must be at most {0}.")]
    Over(String),
}

/// A number that is not negative, as a fraction.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ratio {
    pub over: u128,
    pub under: u128,
}

/// Larger numbers are read as this one, which is over every limit and cannot overflow.
const HUGE: u128 = 1_000_000_000;
const PLACES_KEPT: usize = 18;

/// The value of a run of ASCII digits, up to [`HUGE`].
pub(super) fn whole(digits: &str) -> u128 {
    digits.bytes().fold(0, |value, digit| (value * 10 + u128::from(digit - b'0')).min(HUGE))
}

pub(super) fn refuse_negative(text: &str) -> Result<(), ReadError> {
    if text.starts_with(['-', '−', '–']) { Err(ReadError::Negative) } else { Ok(()) }
}

/// Reads `10.5`, `10,5` or `1,200.50`. In `1,234` the comma could be either kind of separator.
pub(super) fn read_decimal(text: &str, expected: &'static str) -> Result<Ratio, ReadError> {
    let (before, after) = text.split_once('.').or(text.split_once(',')).unwrap_or((text, ""));
    let leads_thousands = |part: &str| matches!(part.len(), 1..=3) && !part.starts_with('0');
    let digits = match before.split_once(',') {
        Some((first, rest)) if leads_thousands(first) && rest.split(',').all(|g| g.len() == 3) => {
            before.replace(',', "")
        }
        _ => before.to_owned(),
    };
    let all_digits = digits.bytes().chain(after.bytes()).all(|byte| byte.is_ascii_digit());
    if !all_digits || digits.len() + after.len() == 0 {
        return Err(ReadError::Expected(expected));
    }
    if !text.contains('.') && leads_thousands(before) && after.len() == 3 {
        return Err(ReadError::Ambiguous(digits, after.to_owned()));
    }
    // Past the places kept, all that matters is whether anything is there: a final 1 says so.
    let (kept, beyond) = after.split_at(after.len().min(PLACES_KEPT));
    let last = beyond.bytes().any(|digit| digit != b'0').then_some(b'1');
    let start = Ratio { over: whole(&digits), under: 1 };
    Ok(kept.bytes().chain(last).fold(start, |Ratio { over, under }, digit| Ratio {
        over: over * 10 + u128::from(digit - b'0'),
        under: under * 10,
    }))
}

/// Reads a decimal as a whole number of its `places`-th decimal places.
pub(super) fn read_fixed(
    text: &str,
    places: u32,
    expected: &'static str,
) -> Result<u64, ReadError> {
    refuse_negative(text)?;
    let Ratio { over, under } = read_decimal(text, expected)?;
    let scaled = over * 10u128.pow(places);
    match (scaled % under, places) {
        (0, _) => Ok((scaled / under) as u64),
        (_, 0) => Err(ReadError::Expected(expected)),
        _ => Err(ReadError::TooFine(places)),
    }
}

/// Reads a whole number from 1 to `most`.
pub fn read_count(text: &str, most: u32) -> Result<u32, ReadError> {
    match read_fixed(text.trim(), 0, "a whole number")? {
        0 => Err(ReadError::Under("1".into())),
        count if count > u64::from(most) => Err(ReadError::Over(most.to_string())),
        count => Ok(count as u32),
    }
}

/// `decimal(10_500, 3)` is `10.5`.
pub fn decimal(scaled: u64, places: u32) -> String {
    let one = 10u64.pow(places);
    let text = format!("{}.{:02$}", scaled / one, scaled % one, places as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
