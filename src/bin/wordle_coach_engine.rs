//! The Web Worker of the coach's proofs: a game's hints and review, and the best opener.

use std::cell::RefCell;

use veranda::{
    browser::{
        spawn,
        word_lists::five_letter_lists,
        worker_scope::{reply, request_in, serve_text},
    },
    games::{
        common::from_json,
        wordle::{
            coach::{self, Update},
            openers::{self, Judge, Reply},
        },
    },
};

thread_local!(static JUDGE: RefCell<Judge> = RefCell::default());

fn main() {
    serve_text(|text| {
        spawn(async move {
            match from_json(&text) {
                Ok(request) => {
                    advise(&request).await.unwrap_or_else(|why| reply(&Update::Failed(why)))
                }
                Err(_) => {
                    judge(request_in(&text)).await.unwrap_or_else(|why| reply(&Reply::Refused(why)))
                }
            }
        });
    });
}

async fn advise(request: &coach::Request) -> Result<(), String> {
    let words = &request.words;
    let needed = [words.answers.is_none(), request.dictionary.is_none() && words.has_dictionary()];
    let [answers, dictionary] = five_letter_lists(words.language, needed).await?;
    coach::run(request, answers.words(), dictionary.words(), &mut |update| reply(&update));
    Ok(())
}

async fn judge(request: openers::Request) -> Result<(), String> {
    let question = &request.question;
    let needed = [question.answers.is_none(), question.guesses.is_none()];
    let [answers, dictionary] = five_letter_lists(question.language, needed).await?;
    let built_in = [answers.words(), dictionary.words()];
    JUDGE.with_borrow_mut(|judge| judge.answer(request, built_in, &mut |it| reply(&it)));
    Ok(())
}
