//! What a layout costs.

use super::{Ground, Stones, ground::volume};
use crate::games::patio::{Design, Money, Percent, Stone};

#[derive(Debug, Clone)]
pub struct Bill {
    pub pavers: Purchase,
    pub curbs: Purchase,
    /// In cubic metres.
    pub joint_sand: f64,
    pub gravel_cost: Money,
    pub bedding_cost: Money,
    pub joint_sand_cost: Money,
    pub subtotal: Money,
    pub taxes: Vec<(&'static str, Percent, Money)>,
    pub total: Money,
}

/// The stones of one kind to buy.
#[derive(Debug, Clone, Copy)]
pub struct Purchase {
    /// What the layout uses up.
    pub needed: u64,
    pub spares: u64,
    /// With the spares, rounded up to whole packs.
    pub bought: u64,
    pub cost: Money,
}

impl Purchase {
    fn new(stones: &Stones, stone: &Stone, spares: Percent) -> Self {
        let needed = stones.needed() as u64;
        let spares = spares.of_count(needed);
        let bought = (needed + spares).next_multiple_of(stone.pack.into());
        Self { needed, spares, bought, cost: stone.price.times(bought) }
    }
}

impl Bill {
    pub(super) fn new(design: &Design, ground: &Ground, pavers: &Stones, curbs: &Stones) -> Self {
        let work = &design.groundwork;
        let joints = ground.area - pavers.laid.area() - curbs.laid.area();
        // Without joints, the difference is only rounding.
        let joints = if joints > ground.area * 1e-4 { joints } else { 0.0 };
        let joint_sand = volume(joints, work.paver_thickness);
        let pavers = Purchase::new(pavers, &design.paver, design.spares);
        let curbs = Purchase::new(curbs, &design.curb, design.spares);
        let gravel_cost = work.gravel_price.of(ground.gravel);
        let bedding_cost = work.bedding_price.of(ground.bedding);
        let joint_sand_cost = work.joint_sand_price.of(joint_sand);
        let subtotal = pavers.cost + curbs.cost + gravel_cost + bedding_cost + joint_sand_cost;
        let levies = design.tax.levies().into_iter();
        let taxes: Vec<_> = levies.map(|(name, rate)| (name, rate, rate.of(subtotal))).collect();
        let total = subtotal + taxes.iter().map(|&(.., amount)| amount).sum();
        Self {
            pavers,
            curbs,
            joint_sand,
            gravel_cost,
            bedding_cost,
            joint_sand_cost,
            subtotal,
            taxes,
            total,
        }
    }
}
