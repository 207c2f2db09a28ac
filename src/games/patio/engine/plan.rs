//! From a design to every stone in its place.

use super::{
    Bill, Cutting, Ground, Laid, Region, area,
    curbs::Curbing,
    cutting::{HALF_TURNS, QUARTER_TURNS},
    lattice::Lattice,
    outline::Outline,
    stones::Stones,
};
use crate::games::{
    common::text,
    patio::{Corner, Design, Problem, protocol::Figures},
};

/// A design, laid and priced.
pub struct Plan {
    pub design: Design,
    /// The patio less its cut-outs, with curves as chords.
    pub region: Region,
    /// The part of the region that is inside the curbs.
    pub field: Region,
    /// The numbers of the cut-outs that reach over the patio's edge.
    pub overhanging: Vec<usize>,
    pub pavers: Stones,
    pub curbs: Stones,
    pub ground: Ground,
    pub bill: Bill,
}

impl Plan {
    pub fn new(design: &Design) -> Result<Self, Problem> {
        let site = Site::new(design)?;
        let curbs = site.curbs(design.laying.balance_curbs);
        let lattice = Lattice::new(design, design.laying.turned)?;
        let pavers = site.pavers(&lattice, design.laying.shift, &curbs)?;
        Ok(Self {
            bill: Bill::new(design, &site.ground, &pavers, &curbs),
            design: site.design,
            region: site.outline.region,
            field: site.curbing.field,
            overhanging: site.outline.overhanging,
            pavers,
            curbs,
            ground: site.ground,
        })
    }

    pub fn figures(&self) -> Figures {
        figures(&self.design, &self.bill, &self.pavers, &self.curbs)
    }
}

/// The part of a plan that does not depend on where the stones fall.
pub(super) struct Site {
    pub design: Design,
    outline: Outline,
    pub curbing: Curbing,
    ground: Ground,
}

impl Site {
    pub fn new(design: &Design) -> Result<Self, Problem> {
        design.check_limits()?;
        let outline = Outline::new(design)?;
        let curbing = Curbing::new(&outline, design);
        if curbing.field.is_empty() {
            return Err(Problem::NoRoom);
        }
        // The estimate refuses a hopeless design before any stone is laid.
        let pavers = area(&curbing.field) / Lattice::new(design, design.laying.turned)?.cell_area();
        within_limit(pavers as usize + curbing.estimate(design))?;
        let ground = Ground::new(&outline, design);
        Ok(Self { design: design.clone(), outline, curbing, ground })
    }

    pub fn curbs(&self, balance: bool) -> Stones {
        let laid = self.curbing.lay(&self.design, balance);
        Stones { cutting: Cutting::new(&laid, HALF_TURNS, self.kerf()), laid }
    }

    pub fn pavers(
        &self,
        lattice: &Lattice,
        shift: Corner,
        curbs: &Stones,
    ) -> Result<Stones, Problem> {
        let laid = Laid::tile(&self.curbing.field, lattice, shift.into(), self.outline.dust);
        within_limit(laid.count() + curbs.laid.count())?;
        if laid.count() == 0 {
            return Err(Problem::NoRoom);
        }
        Ok(Stones { cutting: Cutting::new(&laid, QUARTER_TURNS, self.kerf()), laid })
    }

    pub fn figures(&self, pavers: &Stones, curbs: &Stones) -> Figures {
        figures(&self.design, &Bill::new(&self.design, &self.ground, pavers, curbs), pavers, curbs)
    }

    fn kerf(&self) -> Option<f64> {
        self.design.reuse_offcuts.then(|| self.design.kerf.float())
    }
}

fn within_limit(pieces: usize) -> Result<(), Problem> {
    match pieces {
        ..=Design::MOST_PIECES => Ok(()),
        _ => Err(Problem::TooManyPieces(text::grouped(pieces as u64))),
    }
}

fn figures(design: &Design, bill: &Bill, pavers: &Stones, curbs: &Stones) -> Figures {
    Figures {
        total: bill.total,
        pavers: pavers.needed(),
        curbs: curbs.needed(),
        cuts: pavers.laid.cut.len() + curbs.laid.cut.len(),
        slivers: pavers.laid.slivers(design.sliver) + curbs.laid.slivers(design.sliver),
    }
}
