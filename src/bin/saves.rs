//! The Web Worker that reads every puzzle's saved data: for backups, and for the home page.

use veranda::{browser::worker_scope, games::saves};

fn main() {
    worker_scope::serve(|request| worker_scope::reply(&saves::answer(request)));
}
