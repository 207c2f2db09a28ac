//! The coach's Web Worker.

use veranda::{
    browser::{
        spawn, word_lists,
        worker_scope::{reply, serve},
    },
    games::wordle::{
        ListFile, WordSet,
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

/// A built-in list, which is fetched once; an empty one when it is not `needed`.
async fn list(file: ListFile, needed: bool) -> Result<WordSet, String> {
    if !needed {
        return Ok(Vec::new().into());
    }
    word_lists::with(|library| library.list(file)).await.map_err(|fault| fault.message)
}
