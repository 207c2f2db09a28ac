//! A user's word list for Five Letters, or what a network sent in place of a built-in list.

use veranda::games::{
    common::{shelf::Shelf, text},
    read::{Choices, Content},
    wordle::{
        Board, Host, Language, Library, ListFile,
        player::{OwnLists, Settings},
        word_list::{self, Length},
    },
    words::Dictionary,
};

use super::{LIBRARY, NOW, TODAY, every_reading, show};

pub fn run(bytes: &[u8]) -> bool {
    if let Ok(text) = str::from_utf8(bytes).map(text::normalise) {
        assert_eq!(text::normalise(&text), text);
        show(Library::default().add(ListFile::Answers(Language::ENGLISH, 5), &text));
        show(Dictionary::new(&text).contains(&"CRANE".to_owned().try_into().expect("letters")));
        show(
            word_list::Schedule::parse(&text, &Language::ENGLISH.alphabet())
                .map(|schedule| schedule.word_on(TODAY)),
        );
    }
    let content = Content::File(bytes.to_vec());
    show(word_list::read_guesses(&content, Length::Fixed(5), Choices::default()));
    let readings =
        every_reading(|choices| word_list::read(&content, Length::Preferred(5), choices));
    let Some(reading) = readings.last() else { return false };

    let (shelf, settings) = (Shelf::in_memory([].into()), Settings::default());
    let id = OwnLists::add(&shelf, "list.txt", reading.found.clone(), NOW).expect("it is short");
    let lists = OwnLists::on(&Shelf::in_memory(shelf.storage().contents()));
    let lexicon =
        settings.words(lists.get(Some(&id))).lexicon(&LIBRARY).expect("a list is playable");
    assert_eq!(lexicon.answers().len(), reading.found.len());
    let mut board = Board::new(lexicon, Host::Cheating, settings.rules, 1);
    board.guess(&reading.found[0].to_string()).expect("an answer is a guess");
    true
}
