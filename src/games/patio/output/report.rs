//! A plan in words.

use super::{
    cut_list::{self, MOST_LISTED, SawJob},
    dimensions, shopping,
    stock::Stock,
};
use crate::games::{
    common::text::{count, listed},
    patio::{
        Design, Length, Purpose, Shape, Tax, corner_name,
        engine::Plan,
        geometry::{Point, area, distance},
        protocol::{CutListEntry, Report},
    },
};

pub const SERVICES_REMINDER: &str =
    "Before you dig, have buried services located: gas, power, water and cable.";

pub fn report(plan: &Plan) -> Report {
    let bill = &plan.bill;
    let counts = [
        ("Curbs", Some(bill.curbs.bought).filter(|&it| it > 0 || plan.design.border.is_none())),
        ("Border", plan.design.border.map(|_| bill.border.bought)),
        bill.packs.map_or(("Pavers", Some(bill.pavers.bought)), |packs| ("Packs", Some(packs))),
    ];
    let counts = counts
        .into_iter()
        .filter_map(|(label, count)| Some((label.to_owned(), count?.to_string())));
    let sums: Vec<_> =
        shopping::sums(plan).into_iter().map(|(label, sum)| (label.to_owned(), sum)).collect();
    let in_words = shopping::sums(plan)
        .into_iter()
        .map(|(label, sum)| (shopping::shown_name(label, plan).to_owned(), plan.design.money(sum)));
    let entry = |job: SawJob| CutListEntry {
        picture: job.picture(76.0).svg(),
        stones: job.stones(),
        pieces: job.in_words(),
    };
    let (warnings, mut jobs) = (warnings(plan), cut_list::jobs(plan));
    Report {
        figures: plan.figures(),
        summary: counts.chain(in_words).collect(),
        description: description(plan),
        unpriced: shopping::unpriced(plan),
        left_out: shopping::left_out(plan),
        notes: [notes(plan), warnings.clone()].concat(),
        shopping_list: shopping::items(plan),
        cut_list: jobs.by_ref().take(MOST_LISTED).map(entry).collect(),
        cuts_left_out: jobs.count(),
        sums,
        warnings,
    }
}

pub fn description(plan: &Plan) -> String {
    let design = &plan.design;
    let paths = design.areas.iter().filter(|area| area.centre_line().is_some()).count();
    let areas = [(paths, "path"), (design.areas.len() - paths, "more area")];
    let areas = areas.into_iter().filter(|it| it.0 > 0).map(|(number, noun)| count(number, noun));
    let extras: Vec<_> =
        (!design.bends.is_empty()).then(|| "curves".to_owned()).into_iter().chain(areas).collect();
    let mut size = design.size_in_words();
    if !extras.is_empty() {
        size += &format!(", with {}", listed(&extras));
    }
    format!(
        "{}, {size}, {}. {}, with {}.",
        design.shape.kind().name(),
        shopping::area(plan.ground.area, design.units),
        design.pattern_name(),
        count(plan.figures().cuts, "cut piece")
    )
}

pub fn warnings(plan: &Plan) -> Vec<String> {
    let slivers = Stock::all(plan).into_iter().flat_map(|stock| {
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
            cut_list::size(stock, cut)
        )
    });
    let overhanging = plan.overhanging.iter().map(|number| {
        format!("Cut-out {number} reaches outside the patio. Only the part inside is left unpaved.")
    });
    smallest.into_iter().chain(overhanging).chain(fire_risks(&plan.design)).collect()
}

fn fire_risks(design: &Design) -> impl Iterator<Item = String> {
    let (walls, clear) = (
        dimensions::walls(design),
        [Length::feet(10), Length::millimetres(3_000)][design.units as usize],
    );
    let pits =
        design.cutouts.iter().enumerate().filter(|it| it.1.purpose == Some(Purpose::FirePit));
    pits.filter_map(move |(index, pit)| {
        let (centre, size) = (pit.bounds().centre(), pit.bounds().size());
        let nearest = walls.iter().map(|wall| distance(centre, (wall.from, wall.to))).reduce(f64::min)?;
        let gap = (nearest - size.x.min(size.y) / 2.0).max(0.0);
        (gap < clear.float()).then(|| {
            let (name, gap, clear) = (design.cutout_name(index), design.taped(gap), design.taped(clear.float()));
            format!("{name} is {gap} from the house. Check your local fire rules, which may ask for {clear} or more.")
        })
    })
}

/// In the coordinates that the design's own fields have.
pub fn place(design: &Design, at: Point) -> String {
    format!("{} across and {} down", design.taped(at.x), design.taped(at.y))
}

pub fn where_to_start(plan: &Plan) -> String {
    match dimensions::starting_point(plan) {
        Some(start) => {
            format!(
                "Start with a corner of a whole paver at the cross, {}.",
                place(&plan.design, start)
            )
        }
        None => "Start laying pavers at the top left.".to_owned(),
    }
}

pub fn offcuts(design: &Design) -> String {
    match design.reuse_offcuts {
        true => {
            format!("Offcuts are reused, allowing {} for each saw cut.", design.small(design.kerf))
        }
        false => "Offcuts are not reused: each cut piece takes a stone of its own.".to_owned(),
    }
}

pub fn tax(design: &Design) -> String {
    if design.tax == Tax::NONE {
        return "No rate of tax has been entered.".to_owned();
    }
    let included = if design.prices_include_tax { ", as the prices do" } else { "" };
    format!(
        "The total includes {}{included}.",
        design.tax.in_words(design.market).replace("Tax", "tax of")
    )
}

fn notes(plan: &Plan) -> Vec<String> {
    let design = &plan.design;
    let mut notes = vec![SERVICES_REMINDER.to_owned(), where_to_start(plan)];
    if let Shape::Polygon(corners) = &design.shape {
        let corner = |(index, at)| format!("{} {}", corner_name(index), place(design, at));
        let corners: Vec<_> =
            corners.iter().map(|&at| Point::from(at)).enumerate().map(corner).collect();
        notes.push(format!("Corners: {}.", corners.join("; ")));
    }
    notes.extend(design.cutouts.iter().enumerate().map(|(index, cutout)| {
        let (name, at) = (design.cutout_name(index), place(design, cutout.at.into()));
        let across = design.taped(cutout.across.float());
        match cutout.down.map(|down| design.taped(down.float())) {
            None => format!("{name}: {across} in diameter, with its centre {at}."),
            Some(down) => format!("{name}: {across} by {down}, with its top left {at}."),
        }
    }));
    let work = &design.groundwork;
    notes.push(format!(
        "Dig {} deep: {} of base, {} of {} and {} of paver. The base reaches {} past every edge but \
         the house's.",
        shopping::depth_to_dig(plan),
        design.small(work.base + work.extra_base),
        design.small(work.bedding),
        if design.supplies.on_mortar { "mortar" } else { "sand" },
        design.small(work.paver_thickness),
        design.small(work.overhang)
    ));
    if work.extra_base == Length::ZERO {
        let more = ["2 to 4 in", "50 to 100 mm"][design.units as usize];
        notes.push(format!("On wet or frosty ground, add {more} of base."));
    }
    notes.extend([offcuts(design), tax(design)]);
    notes
}
