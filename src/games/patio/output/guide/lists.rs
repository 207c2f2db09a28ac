//! The order and the cut list.

use std::collections::VecDeque;

use super::{
    super::{
        canvas::PIXEL,
        cut_list::{self, MOST_LISTED, SawJob},
        report, shopping,
    },
    writer::{SMALL, Writer},
};
use crate::games::{
    common::text::count,
    paper::{Align, Block, Mm, POINT, Style, at},
    patio::{engine::Plan, protocol::ShoppingItem},
};

const COLUMNS: usize = 3;
/// The long side of a stone's picture, in pixels.
const PICTURE: f64 = 54.0;

pub fn order(writer: &mut Writer, plan: &Plan) {
    let design = &plan.design;
    writer.heading("Order", 90.0);
    let item = |ShoppingItem { item, quantity, unit, detail, cost }| {
        let cost = cost.map(|cost| design.money(cost)).unwrap_or_default();
        (vec![item, detail, format!("{quantity} {unit}"), cost], false)
    };
    let sum = |(name, amount)| {
        (
            vec![
                shopping::shown_name(name, plan).into(),
                String::new(),
                String::new(),
                design.money(amount),
            ],
            name == "Total",
        )
    };
    let rows = shopping::items(plan)
        .into_iter()
        .map(item)
        .chain(shopping::sums(plan).into_iter().map(sum));
    let columns = [
        ("Item", 0.18, Align::Left),
        ("", 0.56, Align::Left),
        ("Quantity", 0.13, Align::Right),
        ("Cost", 0.13, Align::Right),
    ];
    writer.table(&columns, rows.collect());
    let spares = (design.spares.share() == 0.0)
        .then(|| "It allows nothing for breakage: 5% is usual.".to_owned());
    let notes =
        [shopping::unpriced(plan), shopping::left_out(plan), Some(report::tax(design)), spares];
    writer.text(&notes.into_iter().flatten().collect::<Vec<_>>().join(" "));
}

pub fn cuts(writer: &mut Writer, plan: &Plan) {
    let jobs: Vec<_> = cut_list::jobs(plan).collect();
    writer.heading("Cut list", if jobs.is_empty() { 0.0 } else { 40.0 });
    if jobs.is_empty() {
        return writer.text("Nothing to cut: every stone is laid whole.");
    }
    writer.text(&format!(
        "The numbers are those on the plan. A shaped piece's sides are listed clockwise, from the longest. Mark a curve from its gap. A gap too thin for a stone can be left to the jointing. {}",
        report::offcuts(&plan.design)
    ));
    let (listed, rest) = jobs.split_at(jobs.len().min(MOST_LISTED));
    let width = writer.width() / COLUMNS as f32;
    let mut entries: VecDeque<_> =
        listed.iter().flat_map(|job| entry(writer, job, width)).collect();
    while let Some(first) = entries.front() {
        if first.height > writer.flow.room() {
            writer.flow.start_page();
        }
        // The last page's columns end level.
        let left: Mm = entries.iter().map(|entry| entry.height).sum();
        let room = writer.flow.room().min(left / COLUMNS as f32 + 24.0);
        let mut page = Block::default();
        for index in 0..COLUMNS {
            let mut column = Block::default();
            while let Some(entry) = entries.pop_front_if(|it| {
                column.height + it.height <= room || column.height + page.height == 0.0
            }) {
                column.push(entry);
            }
            page.place(at(width * index as f32, 0.0), column);
        }
        writer.flow.push(page);
    }
    if !rest.is_empty() {
        writer.text(&format!("The cut list's CSV file has {}.", count(rest.len(), "more saw job")));
    }
}

/// A job as one block, or as several if a stone yields very many pieces.
fn entry(writer: &Writer, job: &SawJob, width: Mm) -> Vec<Block> {
    const PIECES_A_BLOCK: usize = 8;
    let (indent, style) = (PICTURE as f32 * PIXEL + 3.0, Style::plain(7.0 * POINT));
    let text = |text: &str, style| writer.paragraph(text, style, width - indent - 1.5);
    let block = |(index, pieces): (usize, &[String])| {
        let mut block = if index == 0 { job.picture(PICTURE).block() } else { Block::default() };
        let name = (index == 0).then(|| text(&job.how_many(), Style::bold(SMALL.size * 0.9)));
        block.place(
            at(indent, 0.0),
            name.into_iter().chain(pieces.iter().map(|piece| text(piece, style))).collect(),
        );
        block.height += 1.5;
        block
    };
    job.in_words().chunks(PIECES_A_BLOCK).enumerate().map(block).collect()
}
