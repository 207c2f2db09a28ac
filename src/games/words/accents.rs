//! The little of Unicode normalisation that a grid of capitals needs.
//!
//! Some systems save `É` as `E` and an accent. A normalisation library would join them too, but
//! its tables are larger than all of this puzzle's code.

/// For each accent, pairs of a capital and the same capital with that accent.
const COMPOSED: [(char, &str); 17] = [
    ('\u{300}', "AÀEÈIÌOÒUÙÜǛЕЀИЍÂẦĂẰÊỀÔỒƠỜƯỪYỲ"),
    ('\u{301}', "AÁEÉIÍOÓUÚYÝCĆLĹNŃRŔSŚZŹÜǗГЃКЌÂẤĂẮÊẾÔỐƠỚƯỨ"),
    ('\u{302}', "AÂEÊIÎOÔUÛCĈGĜHĤJĴSŜWŴYŶẠẬẸỆỌỘ"),
    ('\u{303}', "AÃNÑOÕIĨUŨÂẪĂẴEẼÊỄÔỖƠỠƯỮYỸ"),
    ('\u{304}', "AĀEĒIĪOŌUŪÜǕ"),
    ('\u{306}', "AĂEĔGĞIĬOŎUŬУЎИЙẠẶ"),
    ('\u{307}', "CĊEĖGĠIİZŻ"),
    ('\u{308}', "AÄEËIÏOÖUÜYŸΙΪΥΫЕЁІЇ"),
    ('\u{309}', "AẢÂẨĂẲEẺÊỂIỈOỎÔỔƠỞUỦƯỬYỶ"),
    ('\u{30A}', "AÅUŮ"),
    ('\u{30B}', "OŐUŰ"),
    ('\u{30C}', "CČDĎEĚLĽNŇRŘSŠTŤZŽAǍIǏOǑUǓÜǙ"),
    ('\u{31B}', "OƠUƯ"),
    ('\u{323}', "AẠEẸIỊOỌƠỢUỤƯỰYỴ"),
    ('\u{326}', "SȘTȚ"),
    ('\u{327}', "CÇGĢKĶLĻNŅRŖSŞTŢ"),
    ('\u{328}', "AĄEĘIĮUŲ"),
];

/// `base` with `mark` as one character, in the Latin, Greek and Cyrillic alphabets.
pub(super) fn compose(base: char, mark: char) -> Option<char> {
    let (_, pairs) = COMPOSED.iter().find(|(accent, _)| *accent == mark)?;
    let plain = pairs.chars().step_by(2);
    plain.zip(pairs.chars().skip(1).step_by(2)).find(|pair| pair.0 == base).map(|pair| pair.1)
}

/// Whether `c` is written on the letter before it, and so shares its cell.
pub(super) fn is_mark(c: char) -> bool {
    match u32::from(c) {
        ..0x300 => false,
        0x300..=0x36F | 0x3099 | 0x309A => true,
        // The scripts of India share one layout.
        code @ 0x900..=0xD7F => {
            matches!(code & 0x7F, 0..=3 | 0x3A..=0x3C | 0x3E..=0x4D | 0x51..=0x57 | 0x62 | 0x63)
        }
        // So do Thai and Lao.
        code @ 0xE00..=0xEFF => matches!(code & 0x7F, 0x31 | 0x34..=0x3C | 0x47..=0x4E),
        _ => is_vowel_point(c),
    }
}

/// Whether writers of `base`'s alphabet leave `mark` out of a grid.
pub(super) fn is_dropped(base: char, mark: char) -> bool {
    is_vowel_point(mark) || (mark == '\u{301}' && ('Α'..='Ϋ').contains(&base))
}

/// Greek capitals are written without their stress accent.
pub(super) fn unstressed(c: char) -> char {
    const STRESSED: &str = "ΆΈΉΊΌΎΏάέήίόύώΐΰ";
    const PLAIN: &str = "ΑΕΗΙΟΥΩΑΕΗΙΟΥΩΪΫ";
    STRESSED.chars().zip(PLAIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

/// The optional vowels of Hebrew and Arabic.
fn is_vowel_point(c: char) -> bool {
    matches!(u32::from(c), 0x591..=0x5BD | 0x5BF | 0x5C1 | 0x5C2 | 0x5C7 | 0x64B..=0x652 | 0x670)
}
