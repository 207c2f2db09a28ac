//! What people call the parts of a list or a puzzle, in a label, a header or a JSON key.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Title,
    Message,
    Grid,
    Words,
    /// The words of a list, but the key of a puzzle.
    Answers,
    Clue,
    /// Any other column of a table.
    Other,
}

const NAMES: [(Name, &str); 7] = [
    (Name::Title, "title"),
    (Name::Message, "message,hidden message"),
    (Name::Grid, "puzzle,grid,matrix,rows"),
    (
        Name::Words,
        "word,words,term,terms,word list,wordlist,word bank,words to find,wordstosearchfor,\
         find the words,find these words,hidden words,vocabulary,spelling word,\
         keyword,front",
    ),
    (Name::Answers, "answer,answers,answer key,key,solution,solutions,guesses"),
    (
        Name::Clue,
        "clue,clues,hint,hints,definition,definitions,meaning,translation,description,\
         question,back",
    ),
    (
        Name::Other,
        "id,no,#,number,count,frequency,rank,date,day,level,category,length,notes,example,\
         part of speech",
    ),
];

impl Name {
    pub(super) fn of(text: &str) -> Option<Self> {
        if text.len() > 40 {
            return None;
        }
        let text = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '#');
        // `Answer Key (*Secret Words)`
        let text = text.split(" (").next().unwrap_or(text);
        let has = |names: &str| names.split(',').any(|name| name.eq_ignore_ascii_case(text));
        NAMES.iter().find(|(_, names)| has(names)).map(|(name, _)| *name)
    }

    pub fn is_of_words(text: &str) -> bool {
        matches!(Self::of(text), Some(Self::Words | Self::Answers))
    }
}
