//! Which value a field stands for while it is typed in.
//!
//! The design follows each keystroke, so on the way to 350 it is 3 and then 35. If 350 is refused,
//! neither was meant, and the value goes back to what it was.

/// What a field's text says.
pub enum Reading<T> {
    Value(T),
    /// It says nothing yet, like `3' 5 1/`.
    Unfinished,
    OutOfRange,
}

pub struct Typing<T> {
    text: String,
    value: T,
    /// What the value was before this number was begun.
    before: T,
    is_refused: bool,
    is_deleting: bool,
}

impl<T: Clone> Typing<T> {
    pub fn new(text: &str, value: T) -> Self {
        let (text, before) = (text.to_owned(), value.clone());
        Self { text, value, before, is_refused: false, is_deleting: false }
    }

    /// Takes the field's new text, and gives the value that holds now.
    pub fn input(&mut self, text: &str, reading: Reading<T>) -> &T {
        // Typing over a good number, or starting to delete it, begins another.
        if !only_adds(&self.text, text) && !self.is_deleting && !self.is_refused {
            self.before = self.value.clone();
        }
        self.is_deleting = only_adds(text, &self.text);
        self.is_refused = !matches!(reading, Reading::Value(_));
        text.clone_into(&mut self.text);
        match reading {
            Reading::Value(value) => self.value = value,
            Reading::Unfinished => {}
            Reading::OutOfRange => self.value = self.before.clone(),
        }
        &self.value
    }

    /// The value that holds when the field is left.
    pub fn leave(&mut self) -> &T {
        if self.is_refused {
            self.value = self.before.clone();
        }
        (self.before, self.is_deleting) = (self.value.clone(), false);
        &self.value
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value(&self) -> &T {
        &self.value
    }
}

/// Whether `after` is `before` with something put in at one place.
fn only_adds(before: &str, after: &str) -> bool {
    let (before, after) = (before.as_bytes(), after.as_bytes());
    let start = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    after[start..].ends_with(&before[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value after each of `texts` has been in a field of 2 to 300 that held `20 ft`, and
    /// the value when it is then left.
    fn typed(texts: &[&str]) -> (u32, u32) {
        let mut typing = Typing::new("20 ft", 20);
        for text in texts {
            let reading = match text.trim_end_matches(" ft").parse() {
                Ok(value @ 2..=300) => Reading::Value(value),
                Ok(_) => Reading::OutOfRange,
                Err(_) => Reading::Unfinished,
            };
            typing.input(text, reading);
        }
        (*typing.value(), *typing.leave())
    }

    #[test]
    fn a_refused_number_leaves_none_of_its_beginnings() {
        assert_eq!(typed(&["3", "35", "350"]), (20, 20));
        assert_eq!(typed(&["2 ft", " ft", "3 ft", "35 ft", "350 ft"]), (20, 20));
        assert_eq!(typed(&["4", "40", "3", "35", "350"]), (40, 40));
        assert_eq!(typed(&["3", "35", "350", "35"]), (35, 35));
        assert_eq!(typed(&["1", "12"]), (12, 12));
        assert_eq!(typed(&["3", "35", "35x"]), (35, 20));
    }
}
