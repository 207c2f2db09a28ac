//! What the pages share: a shell, hooks, widgets, rooms, the circle, letter tiles and playing cards.
//!
//! Each of the other folders is a page and a program of its own, which starts at its `main.rs`. So
//! no page can link another's code, and editing a view compiles only that page. Pages hold no
//! rules, and reach the outside only through [`crate::browser`].

pub mod cards;
pub mod circle;
pub mod hooks;
pub mod letters;
pub mod room;
pub mod shell;
pub mod widgets;
