//! Designs for the tests and the benchmark, written as a user would type them.

// The tests and the benchmark each use only some of these.
#![allow(dead_code)]

use veranda::games::patio::{
    Corner, Cutout, Design, Edge, Length, Notch, Pattern, Scale, Shape, Units, engine::Plan,
};

pub fn length(text: &str) -> Length {
    Length::read(text, Units::Imperial, Scale::Site).expect("a length")
}

pub fn at(x: &str, y: &str) -> Corner {
    Corner { x: length(x), y: length(y) }
}

pub fn shaped(shape: Shape) -> Design {
    Design { edges: vec![Edge::Curb; shape.edge_count()], shape, ..Design::default() }
}

pub fn rectangle(width: &str, long: &str) -> Design {
    Design::rectangle(length(width), length(long))
}

pub fn circle(diameter: &str) -> Design {
    shaped(Shape::Circle { diameter: length(diameter) })
}

pub fn ell(width: &str, long: &str, across: &str, down: &str) -> Design {
    let notch = Notch { across: length(across), down: length(down), left: false, top: false };
    shaped(Shape::L { width: length(width), length: length(long), notch })
}

/// Corners in feet, as `0,0 10,0 5,8`.
pub fn polygon(corners: &str) -> Design {
    let corners = corners.split(' ').map(|pair| pair.split_once(',').expect("x,y"));
    shaped(Shape::Polygon(corners.map(|(x, y)| at(x, y)).collect()))
}

pub trait Vary {
    fn paver(self, long: &str, short: &str, joint: &str) -> Self;
    fn pattern(self, pattern: Pattern) -> Self;
    fn edge(self, index: usize, edge: Edge) -> Self;
    fn tree(self, x: &str, y: &str, diameter: &str) -> Self;
    fn step(self, x: &str, y: &str, across: &str, down: &str) -> Self;
    fn reusing(self) -> Self;
    fn plan(&self) -> Plan;
}

impl Vary for Design {
    fn paver(mut self, long: &str, short: &str, joint: &str) -> Self {
        let inches = |text| Length::read(text, Units::Imperial, Scale::Stone).expect("a size");
        (self.paver.length, self.paver.width) = (inches(long), inches(short));
        Self { joint: inches(joint), ..self }
    }

    fn pattern(mut self, pattern: Pattern) -> Self {
        self.laying.pattern = pattern;
        self
    }

    fn edge(mut self, index: usize, edge: Edge) -> Self {
        self.edges[index] = edge;
        self
    }

    fn tree(mut self, x: &str, y: &str, diameter: &str) -> Self {
        self.cutouts.push(Cutout {
            at: at(x, y),
            across: length(diameter),
            down: None,
            curb: false,
        });
        self
    }

    fn step(mut self, x: &str, y: &str, across: &str, down: &str) -> Self {
        let (across, down) = (length(across), Some(length(down)));
        self.cutouts.push(Cutout { at: at(x, y), across, down, curb: false });
        self
    }

    fn reusing(self) -> Self {
        Self { reuse_offcuts: true, ..self }
    }

    fn plan(&self) -> Plan {
        Plan::new(self).expect("the design can be laid")
    }
}
