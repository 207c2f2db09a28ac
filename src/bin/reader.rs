//! The Web Worker that reads users' word lists, grids, deals and chats, for every puzzle.

use veranda::{
    browser::worker_scope::{reply, serve},
    games::{
        circle::read_chat,
        read::{ReadJob, Wanted},
        whist::deal_file,
        wordle::word_list::{self, Length},
        words::{WordList, load_matrix, read_words},
    },
};

fn main() {
    serve(|ReadJob::<()> { wanted, source, choices, .. }| match wanted {
        Wanted::Matrix => reply(&load_matrix(&source, choices)),
        Wanted::WordSearchList => {
            reply(&read_words(&source.content, choices).map(|list| list.map(WordList::typed)));
        }
        Wanted::FiveLettersList { length, is_fixed } => {
            let length = if is_fixed { Length::Fixed } else { Length::Preferred }(length.into());
            reply(&word_list::read(&source.content, length, choices));
        }
        Wanted::Deals => reply(&deal_file::read(&source.content)),
        Wanted::Chat => reply(&read_chat(&source.content)),
    });
}
