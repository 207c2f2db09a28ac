//! The shopping list.

use crate::games::{
    common::text::count,
    patio::{
        Design, Length, Money, Scale, Stone, Units, VolumePrice,
        engine::{Plan, Purchase, Stones},
        measure::decimal,
        protocol::ShoppingItem,
    },
};

/// A 50 lb (22.7 kg) bag of dry sand, in cubic metres: half a cubic foot.
const BAG: f64 = 0.014_158;

pub fn items(plan: &Plan) -> Vec<ShoppingItem> {
    let Plan { design, bill, ground, .. } = plan;
    let (work, units) = (&design.groundwork, design.units);
    let depth = |length: Length| length.show(units, Scale::Stone);
    let loose =
        |item: &'static str, volume: f64, detail: String, price: Option<(VolumePrice, Money)>| {
            let price = price.filter(|(price, _)| price.amount != Money::ZERO);
            let each =
                price.map(|(price, _)| format!("; {} per {}", price.amount, price.per.bulk_name()));
            ShoppingItem {
                item: item.into(),
                quantity: decimal(units.bulk_hundredths(volume), 2),
                unit: units.bulk_name().into(),
                detail: detail + &each.unwrap_or_default(),
                cost: price.map(|(_, cost)| cost),
            }
        };
    let gravel = format!(
        "{} deep over {}, plus {} for compaction",
        depth(work.base + work.extra_base),
        area(ground.base_area, units),
        work.compaction
    );
    let bedding = format!("{} deep over {}", depth(work.bedding), area(ground.area, units));
    let joints = match (bill.joint_sand / BAG).ceil() as usize {
        0 => "None, as the stones are laid with no joint".to_owned(),
        bags => format!(
            "Joints of {}, {} deep: about {} of {}",
            depth(design.joint),
            depth(work.paver_thickness),
            count(bags, "bag"),
            if units == Units::Metric { "23 kg" } else { "50 lb" }
        ),
    };
    let soil = format!("{} deep over {}", depth(ground.depth), area(ground.base_area, units));
    let fall = ground.fall.rounded_to(units.tape_step()).show(units, Scale::Stone);
    let (fall, fall_unit) = fall.rsplit_once(' ').unwrap_or_default();
    let way = if ground.falls_from_house { ", away from the house" } else { "" };

    let mut lines = vec![stones("Pavers", design, &design.paver, &plan.pavers, &bill.pavers)];
    if bill.curbs.bought > 0 {
        lines.push(stones("Curbs", design, &design.curb, &plan.curbs, &bill.curbs));
    }
    lines.extend([
        loose("Gravel", ground.gravel, gravel, Some((work.gravel_price, bill.gravel_cost))),
        loose(
            "Bedding sand",
            ground.bedding,
            bedding,
            Some((work.bedding_price, bill.bedding_cost)),
        ),
        loose(
            "Joint sand",
            bill.joint_sand,
            joints,
            Some((work.joint_sand_price, bill.joint_sand_cost)),
        ),
        loose("Soil to dig out", ground.soil, soil, None),
        ShoppingItem {
            item: "Fall for drainage".into(),
            quantity: fall.into(),
            unit: fall_unit.into(),
            detail: format!("{} over {}{way}", work.slope, ground.run.on_tape(units, Scale::Site)),
            cost: None,
        },
    ]);
    lines
}

/// The subtotal, each tax and the total.
pub fn sums(plan: &Plan) -> Vec<(&'static str, Money)> {
    let taxes = plan.bill.taxes.iter().map(|&(name, _, amount)| (name, amount));
    [("Subtotal", plan.bill.subtotal)]
        .into_iter()
        .chain(taxes)
        .chain([("Total", plan.bill.total)])
        .collect()
}

fn stones(
    item: &'static str,
    design: &Design,
    stone: &Stone,
    stones: &Stones,
    buy: &Purchase,
) -> ShoppingItem {
    let mut detail = format!(
        "{} at {}: {} laid whole, {} to cut, {} spare",
        design.size_of(stone),
        stone.price,
        stones.laid.whole.len(),
        stones.cutting.stones(),
        buy.bought - buy.needed
    );
    if stone.pack > 1 {
        let packs = count((buy.bought / u64::from(stone.pack)) as usize, "pack");
        detail += &format!("; {packs} of {}", stone.pack);
    }
    let quantity = buy.bought.to_string();
    ShoppingItem { item: item.into(), quantity, unit: String::new(), detail, cost: Some(buy.cost) }
}

pub fn area(square_nanometres: f64, units: Units) -> String {
    let (side, name) = match units {
        Units::Imperial => (Length::feet(1), "sq ft"),
        Units::Metric => (Length::millimetres(1000), "m²"),
    };
    let tenths = (square_nanometres / side.float().powi(2) * 10.0).round();
    format!("{} {name}", decimal(tenths as u64, 1))
}
