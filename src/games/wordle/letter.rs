//! What one tile holds.

use std::fmt;

/// A capital letter of any alphabet that Unicode numbers below 65,536.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u16);

/// Each plain letter, followed by its forms with an accent. Unicode's own tables would add a tenth to
/// a first visit; a test holds this one against them. The strokes of Ł and Đ, and Hebrew's final
/// forms, count as accents too.
const ACCENTED: &str = "AÁÀÂÄÃÅĀĂĄǍẠẢẤẦẨẪẬẮẰẲẴẶ CÇĆĈĊČ DĎĐ EÉÈÊËĒĔĖĘĚẸẺẼẾỀỂỄỆ GĞĜĠĢ HĤ IÍÌÎÏĨĪĬĮǏỈỊ \
    JĴ KĶ LĹĻĽŁ NÑŃŅŇ OÓÒÔÖÕŌŎŐƠǑỌỎỐỒỔỖỘỚỜỞỠỢ RŔŖŘ SŚŜŞŠȘṢ TŢŤȚ UÚÙÛÜŨŪŬŮŰŲƯǓỤỦỨỪỬỮỰ WŴẀẂẄ \
    YÝŶŸỲỴỶỸ ZŹŻŽ ΙΪ ΥΫ ЕЁЀ ИЍ \u{627}\u{622}\u{623}\u{625} \
    \u{5DB}\u{5DA} \u{5DE}\u{5DD} \u{5E0}\u{5DF} \u{5E4}\u{5E3} \u{5E6}\u{5E5}";

/// Letters whose capital is not what Unicode gives, each followed by that capital: ß keeps to one
/// tile, and Greek capitals have no stress accent.
const CAPITALS: &str = "ßẞάΑΆΑέΕΈΕήΗΉΗίΙΊΙόΟΌΟύΥΎΥώΩΏΩΐΪΰΫ";

impl Letter {
    /// Fills the places after a word's end.
    pub(super) const NONE: Self = Self(0);

    /// Takes either case. `None` for anything but a letter.
    pub fn new(typed: char) -> Option<Self> {
        let capital = match typed {
            _ if typed.is_ascii() => typed.to_ascii_uppercase(),
            // Georgian is written without capitals.
            '\u{10D0}'..='\u{10FF}' => typed,
            _ => capital(typed),
        };
        capital.is_alphabetic().then_some(Self(u32::from(capital).try_into().ok()?))
    }

    pub fn is_a_to_z(self) -> bool {
        self.0 < 128
    }

    /// Without its accent, if it has one.
    pub fn plain(self) -> Self {
        let has_it = |forms: &&str| forms.contains(char::from(self));
        let forms = (!self.is_a_to_z()).then(|| ACCENTED.split(' ').find(has_it)).flatten();
        forms.and_then(|forms| Self::new(forms.chars().next()?)).unwrap_or(self)
    }

    /// Its place in a table that has every letter.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

fn capital(letter: char) -> char {
    let mut pairs = CAPITALS.chars().step_by(2).zip(CAPITALS.chars().skip(1).step_by(2));
    let mut usual = letter.to_uppercase();
    let usual = usual.next().filter(|_| usual.len() == 0).unwrap_or(letter);
    pairs.find(|pair| pair.0 == letter).map_or(usual, |pair| pair.1)
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        Self::from_u32(letter.0.into()).unwrap_or_default()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use icu_normalizer::DecomposingNormalizer;

    use super::*;

    #[test]
    fn an_accent_comes_off_as_in_unicode() {
        let hebrew = '\u{5D0}'..='\u{5EA}';
        let listed = ACCENTED.chars().filter(|c| *c != ' ' && !hebrew.contains(c));
        // Turkish İ is a letter of its own.
        let latin = ('À'..='ž').filter(|&c| c.is_uppercase() && c != 'İ');
        for c in listed.chain(latin).filter(|c| !"ŁĐ".contains(*c)) {
            let base = DecomposingNormalizer::new_nfd().normalize_iter([c].into_iter()).next();
            assert_eq!(Letter::new(c).map(|it| it.plain().into()), base, "{c}");
        }
    }

    #[test]
    fn a_capital_is_one_letter() {
        let capitals = "añßжςώΐıქ1 ?𐐨".chars().filter_map(Letter::new).map(char::from);
        assert_eq!(String::from_iter(capitals), "AÑẞЖΣΩΪIქ");
    }
}
