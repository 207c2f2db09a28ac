//! Waiting for something that may be asked for again meanwhile.

use yew::prelude::*;

use super::use_latest;
use crate::browser;

/// A callback that runs `task` and gives its answer to `done`. Answers can come in any order, so
/// only that of the latest call is passed on.
#[hook]
pub fn use_task<In, Task>(task: fn(In) -> Task, done: Callback<Task::Output>) -> Callback<In>
where
    In: 'static,
    Task: Future + 'static,
{
    let (calls, done) = (use_mut_ref(|| 0_u32), use_latest(done));
    Callback::from(move |input| {
        *calls.borrow_mut() += 1;
        let (own, calls, done) = (*calls.borrow(), calls.clone(), done.clone());
        browser::spawn(async move {
            let answer = task(input).await;
            if *calls.borrow() == own {
                done.emit(answer);
            }
        });
    })
}
