//! Sorted word lists as the site ships them, which gzip makes half as large as plain ones.

const MARK: &str = "#front-coded\n";

/// The plain list, a word to a line. In the site's, each word is a digit, which counts the letters that
/// it shares with the word before, and then the rest of it. Any other text is left as it is.
pub fn expand_list(text: String) -> String {
    let Some(coded) = text.strip_prefix(MARK) else { return text };
    let (mut plain, mut word) = (String::with_capacity(2 * coded.len()), Vec::new());
    for letter in coded.chars().chain(['0']) {
        let Some(shared) = letter.to_digit(10) else {
            word.push(letter);
            continue;
        };
        if !word.is_empty() {
            plain.extend(word.iter().chain(&['\n']));
        }
        word.truncate(shared as usize);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coded_list_is_expanded_and_any_other_text_is_kept() {
        assert_eq!(expand_list(format!("{MARK}0año3s1zul0boca")), "año\naños\nazul\nboca\n");
        assert_eq!(expand_list("0.5 2\n0123".to_owned()), "0.5 2\n0123");
    }
}
