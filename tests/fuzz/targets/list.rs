//! A user's word list for Five Letters, or what a network sent in place of a built-in list.

use veranda::games::{
    common::{shelf::Shelf, text},
    wordle::{
        Board, Host, Library, ListFile, Word,
        player::{OwnLists, Settings},
        word_list,
    },
    words::Dictionary,
};

use super::{LIBRARY, NOW, TODAY, show};

pub fn run(bytes: &[u8]) -> bool {
    if let Ok(text) = text::decode(bytes) {
        assert_eq!(text::normalise(&text), text);
        show(Library::default().add(ListFile::Answers(5), &text));
        show(Dictionary::new(&text).contains(&"CRANE".to_owned().try_into().expect("letters")));
        show(word_list::Schedule::parse(&text).map(|schedule| schedule.word_on(TODAY)));
    }
    show(word_list::read_guesses(bytes, Some(5)).map(|reading| reading.notices()));
    let Ok(reading) = word_list::read(bytes, None).map_err(|error| error.to_string()) else {
        return false;
    };
    show(reading.notices());

    let (shelf, settings) = (Shelf::in_memory([].into()), Settings::default());
    let id = OwnLists::add(&shelf, "list.txt", reading.words.clone(), NOW).expect("it is short");
    let lists = OwnLists::on(&Shelf::in_memory(shelf.storage().contents()));
    let lexicon =
        settings.words(lists.get(Some(&id))).lexicon(&LIBRARY).expect("a list is playable");
    assert_eq!(lexicon.answers().len(), reading.words.len());
    let mut board = Board::new(lexicon, Host::Cheating, settings.rules, 1);
    board.guess(Word::as_str(&reading.words[0])).expect("an answer is a guess");
    true
}
