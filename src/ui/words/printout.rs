//! Pages that take the place of the whole app on paper.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::notice_list;
use crate::{
    games::word_search::{Paper, Puzzle},
    ui::widgets::Tone,
};

pub struct Printout {
    pub puzzle: Rc<Puzzle>,
    pub paper: Paper,
    pub pages: Vec<String>,
    pub notices: Vec<String>,
}

impl Printout {
    pub fn view(&self) -> Html {
        // Our own SVG, in which every title and word is escaped.
        let pages = Html::from_html_unchecked(self.pages.concat().into());
        let pages = html! {
            <div class="words-printout print-only" data-paper={self.paper.name()}>{pages}</div>
        };
        html! {
            <>
                {notice_list(Tone::Warning, &self.notices)}
                {create_portal(pages, gloo::utils::body().into())}
            </>
        }
    }
}
