//! Lengths as people type them.

use super::{
    Length, ReadError, Scale, Units,
    number::{Ratio, read_decimal, refuse_negative, whole},
};

const FOOT: Length = Length::feet(1);
const INCH: Length = Length::inches(1);

impl Length {
    /// Reads `10.5`, `10,5`, `10' 6 1/2"`, `126 in`, `3 m 20 cm` and the like. `units` and `scale`
    /// say what a bare number means.
    ///
    /// A length that falls between two nanometres becomes the odd one. Every stone size and limit
    /// is even, so it compares with them exactly as the typed number would.
    pub fn read(text: &str, units: Units, scale: Scale) -> Result<Self, ReadError> {
        let expected = match (units, scale) {
            (Units::Imperial, Scale::Site) => "a length such as 10.5, 10' 6\" or 126 in",
            (Units::Imperial, Scale::Stone) => "a length such as 7.75, 7 3/4 in or 197 mm",
            (Units::Metric, Scale::Site) => "a length such as 3.2, 320 cm or 10 ft",
            (Units::Metric, Scale::Stone) => "a length such as 200, 20 cm or 8 in",
        };
        let text = plain(text);
        let mut reader = Reader { rest: text.trim(), expected };
        refuse_negative(reader.rest)?;
        let (mut total, mut inexact, mut previous) = (0, false, None);
        loop {
            let Ratio { over, under } = reader.number()?;
            let unit = match (reader.unit()?, previous) {
                (Some(unit), None) => unit,
                (Some(unit), Some(larger)) if may_follow(unit, larger) => unit,
                (None, None) if reader.rest.is_empty() => units.bare(scale),
                (None, Some(FOOT)) => INCH,
                _ => return Err(ReadError::Expected(expected)),
            };
            let nanometres = over * unit.nanometres() as u128;
            total += (nanometres / under) as i64;
            inexact |= !nanometres.is_multiple_of(under);
            if reader.rest.is_empty() {
                return Ok(Self::from_nanometres(total | i64::from(inexact)));
            }
            reader.take(|c| matches!(c, ' ' | '-' | ','));
            previous = Some(unit);
        }
    }
}

/// Inches follow feet, and a metric unit follows a larger one.
fn may_follow(unit: Length, larger: Length) -> bool {
    let imperial = |unit| unit == FOOT || unit == INCH;
    unit < larger && imperial(unit) == imperial(larger)
}

/// Undoes what phone keyboards and word processors do to quotes and fractions.
fn plain(text: &str) -> String {
    const FRACTIONS: [(char, &str); 9] = [
        ('½', " 1/2"),
        ('⅓', " 1/3"),
        ('⅔', " 2/3"),
        ('¼', " 1/4"),
        ('¾', " 3/4"),
        ('⅛', " 1/8"),
        ('⅜', " 3/8"),
        ('⅝', " 5/8"),
        ('⅞', " 7/8"),
    ];
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '‘' | '’' | '′' | '´' | '`' => plain.push('\''),
            '“' | '”' | '″' => plain.push('"'),
            '⁄' => plain.push('/'),
            _ if c.is_whitespace() => plain.push(' '),
            _ => match FRACTIONS.iter().find(|(sign, _)| *sign == c) {
                Some((_, fraction)) => plain.push_str(fraction),
                None => plain.push(c.to_ascii_lowercase()),
            },
        }
    }
    plain
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    expected: &'static str,
}

impl<'a> Reader<'a> {
    fn take(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    /// A decimal, a fraction, or a whole number and a fraction under one.
    fn number(&mut self) -> Result<Ratio, ReadError> {
        if let Some(fraction) = self.fraction() {
            return Ok(fraction);
        }
        let digits = self.take(|c| matches!(c, '0'..='9' | '.' | ','));
        let number = read_decimal(digits, self.expected)?;
        let mut ahead = *self;
        ahead.take(|c| matches!(c, ' ' | '-'));
        match ahead.fraction() {
            Some(Ratio { over, under }) if number.under == 1 && over < under => {
                *self = ahead;
                Ok(Ratio { over: number.over * under + over, under })
            }
            _ => Ok(number),
        }
    }

    fn fraction(&mut self) -> Option<Ratio> {
        let mut ahead = *self;
        let over = ahead.take(|c| c.is_ascii_digit());
        ahead.rest = ahead.rest.strip_prefix('/')?;
        let under = ahead.take(|c| c.is_ascii_digit());
        if !matches!((over.len(), under.len(), whole(under)), (1..=6, 1..=6, 1..)) {
            return None;
        }
        *self = ahead;
        Some(Ratio { over: whole(over), under: whole(under) })
    }

    fn unit(&mut self) -> Result<Option<Length>, ReadError> {
        self.take(|c| c == ' ');
        let name = self.take(|c| matches!(c, 'a'..='z' | '\'' | '"'));
        if name == "ft" || name == "in" {
            // The dot of `6 ft. 2 in.`, but not that of `6ft.5`.
            let ends = |rest: &&str| rest.is_empty() || rest.starts_with(' ');
            self.rest = self.rest.strip_prefix('.').filter(ends).unwrap_or(self.rest);
        }
        Ok(Some(match name.replace("meter", "metre").as_str() {
            "" => return Ok(None),
            "'" | "ft" | "foot" | "feet" => FOOT,
            "\"" | "''" | "in" | "ins" | "inch" | "inches" => INCH,
            "m" | "metre" | "metres" => Length::millimetres(1000),
            "cm" | "centimetre" | "centimetres" => Length::millimetres(10),
            "mm" | "millimetre" | "millimetres" => Length::millimetres(1),
            _ => return Err(ReadError::Expected(self.expected)),
        }))
    }
}
