//! What each part of the table is drawn from.

use veranda::{
    games::whist::{Seating, Session, Settings},
    ui::hooks::{GameHandle, StoredHandle},
};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub session: GameHandle<Session>,
    pub settings: StoredHandle<Settings>,
    pub seating: Seating,
}
