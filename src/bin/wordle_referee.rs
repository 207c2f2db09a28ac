//! The Five Letters referee, of solo games and of a room, as a Web Worker.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use veranda::{
    browser::{self, word_lists, worker_scope},
    games::wordle::OwnReferee,
};

fn main() {
    // Messages queue while a word list downloads, so that they are handled in order.
    let inbox = Rc::new(RefCell::new(VecDeque::new()));
    let idle = Rc::new(RefCell::new(Some(OwnReferee::default())));
    worker_scope::serve_text(move |text| {
        inbox.borrow_mut().push_back(text);
        let Some(mut referee) = idle.take() else { return };
        let (inbox, idle) = (inbox.clone(), idle.clone());
        browser::spawn(async move {
            let next = || inbox.borrow_mut().pop_front();
            while let Some(text) = next() {
                answer(&mut referee, &text).await;
            }
            idle.replace(Some(referee));
        });
    });
}

async fn answer(referee: &mut OwnReferee, text: &str) {
    let context = worker_scope::referee_context();
    match word_lists::with(|library| referee.answer(text, library, context)).await {
        Ok(replies) => replies.iter().for_each(|reply| worker_scope::reply_text(reply)),
        Err(fault) => worker_scope::reply_text(&OwnReferee::refusal(text, fault)),
    }
}
