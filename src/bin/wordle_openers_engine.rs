//! One of the Web Workers that prove the best opener.

use std::cell::RefCell;

use veranda::{
    browser::{
        spawn,
        word_lists::list,
        worker_scope::{reply, serve},
    },
    games::wordle::{
        ListFile,
        openers::{Judge, Reply, Request},
    },
};

thread_local!(static JUDGE: RefCell<Judge> = RefCell::default());

fn main() {
    serve(|request: Request| {
        spawn(async move {
            if let Err(message) = answer(request).await {
                reply(&Reply::Refused(message));
            }
        });
    });
}

async fn answer(request: Request) -> Result<(), String> {
    let answers = list(ListFile::Answers(5), request.question.answers.is_none()).await?;
    let dictionary = list(ListFile::Guesses(5), request.question.guesses.is_none()).await?;
    let built_in = [answers.words(), dictionary.words()];
    JUDGE.with_borrow_mut(|judge| judge.answer(request, built_in, &mut |it| reply(&it)));
    Ok(())
}
