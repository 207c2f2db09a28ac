//! The shopping list.

use crate::games::{
    common::text::{count, listed},
    patio::{
        Design, Good, Jointing, Length, Money, Sale, Scale, Stone, Unit, Units,
        engine::{Line, Plan, Purchase, Stones},
        measure::decimal,
        protocol::ShoppingItem,
    },
};

pub fn items(plan: &Plan) -> Vec<ShoppingItem> {
    let Plan { design, bill, ground, .. } = plan;
    let mut lines = pavers(plan);
    if let Some(border) = design.border.filter(|_| bill.border.bought > 0) {
        lines.push(stones("Border stones", design, &border.stone, &plan.border, &bill.border));
    }
    if bill.curbs.bought > 0 {
        lines.push(stones("Curbs", design, &design.curb, &plan.curbs, &bill.curbs));
    }
    let is_listed = |line: &&Line| line.hundredths > 0 || line.good == Good::JointSand;
    lines.extend(bill.goods.iter().filter(is_listed).map(|line| good(plan, line)));

    let fall = ground.fall.rounded_to(design.units.tape_step()).show(design.units, Scale::Stone);
    let (fall, fall_unit) = fall.rsplit_once(' ').unwrap_or_default();
    let way = if ground.falls_from_house { ", away from the house" } else { "" };
    lines.extend([
        ShoppingItem {
            item: "Soil to dig out".into(),
            quantity: decimal(Unit::Volume.hundredths(ground.soil, design.units), 2),
            unit: Unit::Volume.name(design.units).into(),
            detail: format!(
                "{} deep over {}",
                depth_to_dig(plan),
                area(ground.base_area, design.units)
            ),
            cost: None,
        },
        ShoppingItem {
            item: "Fall for drainage".into(),
            quantity: fall.into(),
            unit: fall_unit.into(),
            detail: format!("{} over {}{way}", slope(design), design.taped(ground.run.float())),
            cost: None,
        },
    ]);
    lines
}

/// The subtotal, each tax and the total.
pub fn sums(plan: &Plan) -> Vec<(&'static str, Money)> {
    let taxes = plan.bill.taxes.iter().map(|&(name, _, amount)| (name, amount));
    [(if plan.design.prices_include_tax { "Before tax" } else { "Subtotal" }, plan.bill.subtotal)]
        .into_iter()
        .chain(taxes)
        .chain([("Total", plan.bill.total)])
        .collect()
}

/// A sum's name where it stands out, so that a total without the stones' price does not mislead.
pub fn shown_name(name: &'static str, plan: &Plan) -> &'static str {
    if name == "Total" && unpriced(plan).is_some() { "Total so far" } else { name }
}

/// A sentence about the stones that have no price.
pub fn unpriced(Plan { design, bill, .. }: &Plan) -> Option<String> {
    let is_free = |it: &Purchase| it.bought > 0 && it.cost == Money::ZERO;
    let by_the_piece = bill.packs.is_none() && bill.sizes.iter().any(is_free);
    let pavers = if is_free(&bill.pavers) { "the pavers" } else { "some of the pavers" };
    let stones = [
        (pavers, is_free(&bill.pavers) || by_the_piece),
        ("the border", is_free(&bill.border) && design.border.is_some()),
        ("the curbs", is_free(&bill.curbs)),
    ];
    let names: Vec<_> = stones.iter().filter(|it| it.1).map(|it| it.0.to_owned()).collect();
    (!names.is_empty()).then(|| format!("The total has no price for {} yet.", listed(&names)))
}

/// A sentence about the other lines that the total leaves out.
pub fn left_out(Plan { design, bill, .. }: &Plan) -> Option<String> {
    let unpriced =
        bill.goods.iter().filter(|it| it.hundredths > 0 && design.price_of(it.good) == Money::ZERO);
    let mut names: Vec<_> =
        unpriced.map(|line| design.name_of(line.good).to_ascii_lowercase()).collect();
    if !design.prices_include_tax && bill.taxes.iter().all(|tax| tax.1.share() == 0.0) {
        names.push("sales tax".to_owned());
    }
    (!names.is_empty())
        .then(|| format!("Not in the total, for want of a price: {}.", listed(&names)))
}

/// Nobody digs to the millimetre.
pub fn depth_to_dig(Plan { design, ground, .. }: &Plan) -> String {
    let step =
        if design.units == Units::Metric { Length::millimetres(5) } else { Length::mils(125) };
    design.small(ground.depth.rounded_to(step))
}

/// `2%`, or `1 in 60` where builders say that.
pub fn slope(design: &Design) -> String {
    let slope = design.groundwork.slope;
    slope.as_ratio().filter(|_| design.supplies.on_mortar).unwrap_or_else(|| slope.to_string())
}

fn pavers(Plan { design, bill, pavers, .. }: &Plan) -> Vec<ShoppingItem> {
    let Some(mix) = &design.mix else {
        return vec![stones("Pavers", design, &design.paver, &pavers[0], &bill.pavers)];
    };
    let size = |((stone, laid), buy): ((&Stone, &Stones), &Purchase)| {
        let price = if mix.in_packs { Money::ZERO } else { stone.price };
        stones("Pavers", design, &Stone { price, pack: 1, ..*stone }, laid, buy)
    };
    let sizes = mix.sizes.iter().zip(pavers).zip(&bill.sizes).map(size);
    let Some(packs) = bill.packs else { return sizes.collect() };
    let held: Vec<_> =
        mix.sizes.iter().map(|it| format!("{} of {}", it.pack, design.size_of(it))).collect();
    let pack = ShoppingItem {
        item: "Mixed packs".into(),
        quantity: packs.to_string(),
        unit: if packs == 1 { "pack" } else { "packs" }.into(),
        detail: format!("Each holds {}{}", listed(&held), priced(design, ", at", mix.pack_price)),
        cost: (mix.pack_price > Money::ZERO).then_some(bill.pavers.cost),
    };
    let within = |size| ShoppingItem { item: "In those packs".into(), ..size };
    [pack].into_iter().chain(sizes.map(within)).collect()
}

fn priced(design: &Design, lead: &str, price: Money) -> String {
    if price == Money::ZERO { String::new() } else { format!("{lead} {}", design.money(price)) }
}

fn stones(
    item: &str,
    design: &Design,
    stone: &Stone,
    stones: &Stones,
    buy: &Purchase,
) -> ShoppingItem {
    let mut detail = format!(
        "{}{}: {} laid whole, {} to cut, {} spare",
        design.size_of(stone),
        priced(design, " at", stone.price),
        stones.laid.whole.len(),
        stones.cutting.stones(),
        buy.bought - buy.needed
    );
    if stone.pack > 1 {
        let packs = count((buy.bought / u64::from(stone.pack)) as usize, "pack");
        detail += &format!("; {packs} of {}", stone.pack);
    }
    let (quantity, cost) =
        (buy.bought.to_string(), (stone.price > Money::ZERO).then_some(buy.cost));
    ShoppingItem { item: item.into(), quantity, unit: String::new(), detail, cost }
}

fn good(plan: &Plan, &Line { good, hundredths, cost }: &Line) -> ShoppingItem {
    let design = &plan.design;
    let (unit, price) = (design.unit_of(good), design.price_of(good));
    let name = unit.name(design.units);
    let lead = if price == design.typed_price(good).amount { ";" } else { "; about" };
    let each = if price == Money::ZERO {
        String::new()
    } else {
        format!("{} per {name}", priced(design, lead, price))
    };
    let is_plural = hundredths != 100 && matches!(unit, Unit::Each(_) | Unit::Weight);
    ShoppingItem {
        item: design.name_of(good).into(),
        quantity: decimal(hundredths, 2),
        unit: name.to_owned() + if is_plural { "s" } else { "" },
        detail: purpose(plan, good) + &each,
        cost: (price > Money::ZERO).then_some(cost),
    }
}

/// What a good's quantity was worked out from.
fn purpose(Plan { design, bill, ground, .. }: &Plan, good: Good) -> String {
    let (work, it, units) = (&design.groundwork, &design.supplies, design.units);
    let (base, bag) = (area(ground.base_area, units), it.bag.show(units, 1.0));
    let bed = format!("{} deep over {}", design.small(work.bedding), area(ground.area, units));
    let joints = format!(
        "Joints of {}, {} deep",
        design.small(design.joint),
        design.small(work.paver_thickness)
    );
    let mortar = match (it.on_mortar, it.jointing == Jointing::Mortar) {
        (true, true) => format!("{}:1 mortar, {bed} and in the joints", it.mortar_mix),
        (true, false) => format!("{}:1 mortar, {bed}", it.mortar_mix),
        (false, _) => format!("{}:1 mortar in the joints", it.mortar_mix),
    };
    let bagged = |sale| match sale {
        Sale::BulkBag => format!("; bags of {}", it.bulk_bag.show(units, 1.0)),
        _ => String::new(),
    };
    match good {
        Good::Gravel => {
            let depth = design.small(work.base + work.extra_base);
            format!(
                "{depth} deep over {base}, plus {} for compaction{}",
                work.compaction,
                bagged(it.gravel_sale)
            )
        }
        Good::Sand if it.on_mortar => format!("For {mortar}{}", bagged(it.sand_sale)),
        Good::Sand if it.jointing == Jointing::Mortar => {
            format!("{bed}, and for {mortar}{}", bagged(it.sand_sale))
        }
        Good::Sand => bed + &bagged(it.sand_sale),
        Good::JointSand => {
            match bill.joints * it.sand_density.in_kilograms() / it.bag.in_kilograms() {
                0.0 => "None, as the stones are laid with no joint".to_owned(),
                bags => format!("{joints}: about {} of {bag}", count(bags.ceil() as usize, "bag")),
            }
        }
        Good::Cement => format!("For {mortar}; bags of {bag}"),
        Good::Jointing => format!("{joints}; bags of {bag}"),
        Good::Restraint => {
            let (edge, each) =
                (design.taped(ground.open_edge.float()), design.taped(it.restraint_length.float()));
            format!("For {edge} of edge with no curb, in strips of {each}")
        }
        Good::Spikes => {
            format!("One every {}, and at each end of a strip", design.small(it.spike_spacing))
        }
        Good::Fabric => format!("Under {base} of base, plus {} for overlaps", it.fabric_overlap),
        Good::Delivery => "For the whole order".to_owned(),
    }
}

pub fn area(square_nanometres: f64, units: Units) -> String {
    let tenths = (square_nanometres / 1e18 / Unit::Area.size(units) * 10.0 + 1e-9).round();
    format!("{} {}", decimal(tenths as u64, 1), Unit::Area.name(units))
}
