//! The coach's Web Worker.

use veranda::{
    browser::{
        spawn,
        word_lists::list,
        worker_scope::{reply, serve},
    },
    games::wordle::{
        ListFile,
        coach::{self, Request, Update},
    },
};

fn main() {
    serve(|request: Request| {
        spawn(async move {
            if let Err(message) = answer(&request).await {
                reply(&Update::Failed(message));
            }
        });
    });
}

async fn answer(request: &Request) -> Result<(), String> {
    let answers = list(ListFile::Answers(5), request.words.answers.is_none()).await?;
    let dictionary = list(ListFile::Guesses(5), request.dictionary.is_none()).await?;
    coach::run(request, answers.words(), dictionary.words(), &mut |update| reply(&update));
    Ok(())
}
