//! A plan in words.

use super::{
    cut_list::{self, SawJob, Stock},
    dimensions, drawing, shopping,
};
use crate::games::{
    common::text::count,
    patio::{
        Corner, Design, Length, Scale, Shape, corner_name,
        engine::{Plan, area},
        protocol::{CutListEntry, Report},
    },
};

/// The most that a report lists. The CSV file has them all.
const MOST_SAW_JOBS: usize = 1_000;

pub const SERVICES_REMINDER: &str =
    "Before you dig, have buried services located: gas, power, water and cable.";

pub fn report(plan: &Plan) -> Report {
    let counts = [("Curbs", plan.bill.curbs.bought), ("Pavers", plan.bill.pavers.bought)];
    let counts = counts.map(|(label, count)| (label.to_owned(), count.to_string()));
    let sums: Vec<_> =
        shopping::sums(plan).into_iter().map(|(label, sum)| (label.to_owned(), sum)).collect();
    let in_words = sums.iter().map(|(label, sum)| (label.clone(), sum.to_string()));
    let entry = |job: SawJob| CutListEntry {
        picture: job.picture(),
        stones: job.stones(),
        pieces: job.in_words(),
    };
    let warnings = warnings(plan);
    Report {
        figures: plan.figures(),
        summary: counts.into_iter().chain(in_words).collect(),
        description: description(plan),
        plan: drawing::on_paper(plan),
        notes: [notes(plan), warnings.clone()].concat(),
        shopping_list: shopping::items(plan),
        cut_list: cut_list::jobs(plan).take(MOST_SAW_JOBS).map(entry).collect(),
        cuts_left_out: cut_list::jobs(plan).skip(MOST_SAW_JOBS).count(),
        sums,
        warnings,
    }
}

pub fn description(plan: &Plan) -> String {
    let design = &plan.design;
    let size = design.size_in_words();
    format!(
        "{}, {size}, {}. {}, with {}.",
        design.shape.kind().name(),
        shopping::area(plan.ground.area, design.units),
        design.laying.pattern.name(),
        count(plan.pavers.laid.cut.len() + plan.curbs.laid.cut.len(), "cut piece")
    )
}

fn warnings(plan: &Plan) -> Vec<String> {
    let slivers = Stock::both(plan).into_iter().flat_map(|stock| {
        let cuts = stock.stones.cutting.cuts.iter().enumerate();
        cuts.filter(move |&(index, _)| stock.is_sliver(index))
            .map(move |(index, cut)| (area(&cut.shape), stock, index))
    });
    let smallest = slivers.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stock, cut)| {
        let share = match plan.design.sliver {
            share if share == Design::default().sliver => "a third".to_owned(),
            share => share.to_string(),
        };
        format!(
            "{} under {share} of a stone, which can rock or crack. The smallest is No. {} ({}).",
            count(plan.figures().slivers, "sliver"),
            stock.number(cut),
            stock.size(cut)
        )
    });
    let overhanging = plan.overhanging.iter().map(|number| {
        format!("Cut-out {number} reaches outside the patio. Only the part inside is left unpaved.")
    });
    smallest.into_iter().chain(overhanging).collect()
}

fn notes(plan: &Plan) -> Vec<String> {
    let design = &plan.design;
    let site = |length: Length| length.on_tape(design.units, Scale::Site);
    let small = |length: Length| length.show(design.units, Scale::Stone);
    let (origin, _) = design.shape.bounds();
    let place =
        |at: Corner| format!("{} across and {} down", site(at.x - origin.x), site(at.y - origin.y));
    let mut notes = vec![SERVICES_REMINDER.to_owned()];
    notes.push(match dimensions::starting_point(plan) {
        Some(start) => format!(
            "Start with a corner of a whole paver at the cross, {} from the plan's top left.",
            place(start.into())
        ),
        None => "Start laying pavers at the top left.".to_owned(),
    });
    if let Shape::Polygon(corners) = &design.shape {
        let corners = corners.iter().enumerate();
        let corners = corners.map(|(index, &at)| format!("{} {}", corner_name(index), place(at)));
        notes.push(format!("Corners: {}.", corners.collect::<Vec<_>>().join("; ")));
    }
    notes.extend((1..).zip(&design.cutouts).map(|(number, cutout)| {
        let (across, at) = (site(cutout.across), place(cutout.at));
        match cutout.down {
            None => format!("Cut-out {number} is {across} in diameter, with its centre {at}."),
            Some(down) => {
                format!("Cut-out {number} is {across} by {}, with its top left {at}.", site(down))
            }
        }
    }));
    let work = &design.groundwork;
    notes.push(format!(
        "Dig {} deep: {} of gravel, {} of sand and {} of paver. The base reaches {} past every \
         edge but the house's.",
        small(plan.ground.depth),
        small(work.base + work.extra_base),
        small(work.bedding),
        small(work.paver_thickness),
        small(work.overhang)
    ));
    if work.extra_base == Length::ZERO {
        notes.push("On wet or frosty ground, add 2 to 4 in (50 to 100 mm) of base.".to_owned());
    }
    notes.push(if design.reuse_offcuts {
        format!("Offcuts are reused, allowing {} for each saw cut.", small(design.kerf))
    } else {
        "Offcuts are not reused: each cut piece takes a stone of its own.".to_owned()
    });
    notes.push(format!("Tax: {}.", design.tax.in_words()));
    notes
}
