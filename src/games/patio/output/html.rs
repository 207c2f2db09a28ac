//! The lists as HTML, for the page's dialogs and its printed sheet. They can run to thousands of
//! elements, which the page then adds cheaply, and only when they are wanted.

use super::{
    cut_list::{self, Job},
    shopping::{self, Line},
};
use crate::games::{
    common::{escape::xml, text::count},
    patio::{engine::Plan, protocol::CutList},
};

/// The most saw jobs that are listed. The CSV file has them all.
const MOST_JOBS: usize = 1_000;

pub fn shopping(plan: &Plan) -> String {
    let line = |Line { item, quantity, unit, detail, cost }| {
        let (detail, cost) = (xml(&detail), cost.map(|cost| cost.to_string()).unwrap_or_default());
        format!(
            "<tr><th scope=row><b>{item}</b> <small>{detail}</small></th>\
             <td class=number>{quantity} {unit}</td><td class=number>{cost}</td></tr>"
        )
    };
    let sum = |(name, amount)| {
        format!("<tr><th scope=row colspan=2>{name}</th><td class=number>{amount}</td></tr>")
    };
    let lines = shopping::lines(plan).into_iter().map(line);
    let rows: String = lines.chain(shopping::sums(plan).into_iter().map(sum)).collect();
    format!(
        "<table class='table patio-shopping' aria-label='Shopping list'><thead><tr><th>Item</th>\
         <th class=number>Quantity</th><th class=number>Cost</th></tr></thead>\
         <tbody>{rows}</tbody></table>"
    )
}

pub fn cut_list(plan: &Plan) -> CutList {
    let job = |job: Job| {
        let pieces: String = job.in_words().iter().map(|text| element("p", text)).collect();
        let (picture, stones) = (job.picture(), element("b", &job.stones()));
        format!(
            "<div class=patio-drawing aria-hidden=true>{picture}</div><div>{stones}{pieces}</div>"
        )
    };
    let jobs: Vec<String> = cut_list::jobs(plan).take(MOST_JOBS).map(job).collect();
    if jobs.is_empty() {
        let before = element("p", "Nothing to cut: every stone is laid whole.");
        return CutList { before, ..CutList::default() };
    }
    let after = match cut_list::jobs(plan).skip(MOST_JOBS).count() {
        0 => String::new(),
        more => element("p", &format!("The CSV file has {}.", count(more, "more saw job"))),
    };
    let before = "<p class=hint>The numbers are those on the plan. A shaped piece's sides are listed \
                  clockwise, from the longest. A gap too thin for a stone can take joint sand.</p>";
    CutList { before: before.to_owned(), jobs, after }
}

pub fn notes(notes: &[String]) -> String {
    let items: String = notes.iter().map(|note| element("li", note)).collect();
    format!("<ul class=patio-notes>{items}</ul>")
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", xml(text))
}
