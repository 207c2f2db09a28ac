//! A set of candidates, grouped by their replies to one guess.

use std::{cmp::Reverse, ops::Range};

use super::lanes::WIN;

pub struct Split {
    /// The candidates, one group after another, each in its old order.
    pub members: Vec<u16>,
    /// Each reply but the win with its range of `members`, the largest group first.
    pub groups: Vec<(u8, Range<usize>)>,
}

impl Split {
    /// `codes` holds the reply of each member of `set`.
    pub fn new(set: &[u16], codes: &[u8]) -> Self {
        let mut slots = [0_u16; 256];
        let mut groups = Vec::with_capacity(set.len().min(slots.len()));
        for &code in codes.iter().filter(|&&code| code != WIN) {
            if slots[usize::from(code)] == 0 {
                groups.push((code, 0..0));
            }
            slots[usize::from(code)] += 1;
        }
        groups.sort_unstable_by_key(|&(code, _)| Reverse(slots[usize::from(code)]));
        let mut end = 0;
        for (code, range) in &mut groups {
            let slot = &mut slots[usize::from(*code)];
            *range = end..end + usize::from(*slot);
            (*slot, end) = (end as u16, range.end);
        }
        let mut members = vec![0; end];
        for (&member, &code) in set.iter().zip(codes).filter(|&(_, &code)| code != WIN) {
            members[usize::from(slots[usize::from(code)])] = member;
            slots[usize::from(code)] += 1;
        }
        Self { members, groups }
    }
}
