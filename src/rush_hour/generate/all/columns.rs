//! Tables of what a column's pieces can do, for each set of cells that the rows shut.

use super::lanes::{Layout, target_row};
use crate::game::Size;

/// The most cells in a column, the layouts that it can then have, and the slides that one of those can offer.
pub(super) const MAX_HEIGHT: usize = 6;
pub(super) const MOST_LAYOUTS: usize = 32;
pub(super) const MOST_SLIDES: usize = 4;

/// The places in `set`, in rising order.
#[inline(always)]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// A layout among those that fit between the shut cells. Its *digit* is its place among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// Its cells, as the first column of a board of eight bits a row.
    pub cells: u64,
    /// What each slide adds to the digit.
    pub slides: [i8; MOST_SLIDES],
    pub slide_count: u8,
    pub layout: u8,
    /// The moves that it takes to clear the target's row: 0, 1, or 2 for any more.
    pub delay: u8,
}

/// The digit of one layout, by the cells that are shut. Any byte is an index, which spares a check.
pub(super) type Digits = [u8; 256];

pub(super) struct Columns {
    pub layouts: Vec<Layout>,
    /// For each layout, the first that has its contents, and the set of those that have one piece fewer.
    pub contents: Vec<u8>,
    pub fewer: Vec<u64>,
    /// By the cells that are shut: how many layouts fit, and those by their digits.
    counts: [usize; 1 << MAX_HEIGHT],
    pub fits: Box<[[Fit; MOST_LAYOUTS]; 1 << MAX_HEIGHT]>,
    /// By layout.
    pub digits: [Digits; MOST_LAYOUTS],
}

impl Columns {
    pub fn new(size: Size) -> Self {
        let layouts = Layout::all(size.height, 0);
        let set = |has: &dyn Fn(&Layout) -> bool| -> u64 {
            layouts.iter().enumerate().filter(|(_, layout)| has(layout)).map(|(place, _)| 1 << place).sum()
        };
        let out_of_the_way = set(&|layout| layout.cells >> target_row(size) & 1 == 0);
        let (mut counts, mut digits) = ([0; _], [[0; _]; MOST_LAYOUTS]);
        let mut fits = Box::new([[Fit::default(); _]; _]);
        for shut in 0..1 << MAX_HEIGHT {
            let fitting = set(&|layout| usize::from(layout.cells) & shut == 0);
            (0..).zip(members(fitting)).for_each(|(digit, layout)| digits[layout][shut] = digit);
            counts[shut] = fitting.count_ones() as usize;
            for (fit, from) in fits[shut].iter_mut().zip(members(fitting)) {
                let ends = set(&|to| layouts[from].slide_to(to).is_some_and(|passed| usize::from(passed) & shut == 0));
                fit.cells = members(layouts[from].cells.into()).map(|row| 1 << (8 * row)).sum();
                (fit.layout, fit.slide_count) = (from as u8, ends.count_ones() as u8);
                fit.delay = [1 << from, ends].iter().take_while(|&set| set & out_of_the_way == 0).count() as u8;
                for (slide, to) in members(ends).enumerate() {
                    fit.slides[slide] = digits[to][shut] as i8 - digits[from][shut] as i8;
                }
            }
        }
        let first_like = |of: &Layout| layouts.partition_point(|other| other.contents < of.contents) as u8;
        Self {
            contents: layouts.iter().map(first_like).collect(),
            fewer: layouts.iter().map(|of| set(&|other| of.has_one_more_than(other))).collect(),
            layouts,
            counts,
            fits,
            digits,
        }
    }

    pub fn fitting(&self, shut: usize) -> &[Fit] {
        &self.fits[shut][..self.counts[shut]]
    }
}
