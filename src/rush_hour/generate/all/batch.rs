//! The slides from some nodes of a layer to other nodes, where a search spends its time.
//!
//! They are listed, located and made in flat loops, so that few branches are mispredicted and cache misses overlap.

use super::columns::{Digits, MAX_HEIGHT, MOST_LAYOUTS, MOST_SLIDES};
use super::ends::{TRANSFERS, Transfer};
use super::frames::{Board, Frames, MAX_WIDTH, Node, PLACES, Steps};
use crate::search::grow;

/// The most nodes in a batch.
pub(super) const BATCH: usize = 64;
/// Room for the slides of a node in its rows, or in its middle columns, and for those of a batch.
const SLIDES_EACH: usize = 32;
const SLIDES: usize = BATCH * SLIDES_EACH;

/// A node of the batch.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a, const N: usize> {
    pub node: u32,
    pub frame: u32,
    pub word: u32,
    /// Those of the layout of each middle column.
    pub digits: [&'a Digits; N],
    /// Its positions in the layer, and those of them that a neighbour in another node shows to be no peaks.
    pub set: u64,
    pub beaten: u64,
}

/// A slide of the positions of a visit. In a row, it leads `to` the first word of a node, and has a `transfer`.
#[derive(Clone, Copy, Default)]
struct Slide {
    visit: u32,
    to: u32,
    transfer: u32,
}

pub(super) struct Batch<'a, const N: usize> {
    board: Board<'a>,
    frames: &'a Frames<N>,
    visits: [Visit<'a, N>; BATCH],
    /// The slides in middle columns.
    down: [Slide; SLIDES],
    /// Those in rows: their steps and visits, and where they lead.
    steps: [u8; SLIDES],
    starts: [u8; SLIDES],
    across: [Slide; SLIDES],
    reached: Vec<u32>,
}

impl<'a, const N: usize> Batch<'a, N> {
    pub fn new(board: Board<'a>, frames: &'a Frames<N>) -> Self {
        let visit = Visit { node: 0, frame: 0, word: 0, digits: [&[0; _]; N], set: 0, beaten: 0 };
        let (slides, bytes) = ([Slide::default(); _], [0; _]);
        Self {
            board,
            frames,
            visits: [visit; _],
            down: slides,
            steps: bytes,
            starts: bytes,
            across: slides,
            reached: Vec::new(),
        }
    }

    /// Puts into the next layer what the nodes with these rising `numbers` lead to. Returns their visits, and the
    /// nodes that have their first positions in that layer now. Without `judges`, the visits lack what is beaten.
    pub fn expand(&mut self, numbers: &[u32], nodes: &mut [Node], judges: bool) -> (&[Visit<'a, N>], &[u32]) {
        for (visit, &node) in self.visits.iter_mut().zip(numbers) {
            let Node { seen, recent } = nodes[node as usize];
            (visit.node, visit.set, visit.beaten) = (node, seen & recent, 0);
        }
        let counts = self.list(numbers.len());
        self.locate(counts.1);
        let reached = if judges { self.make::<true>(counts, nodes) } else { self.make::<false>(counts, nodes) };
        (&self.visits[..numbers.len()], &self.reached[..reached])
    }

    /// Completes so many `visits`, and counts their slides down and across.
    #[inline(never)]
    fn list(&mut self, visits: usize) -> (usize, usize) {
        let (columns, frames, mut down, mut across) = (self.board.columns, self.frames, 0, 0);
        let mut number = frames.all.partition_point(|frame| frame.first_node <= self.visits[0].node) - 1;
        for (own, visit) in (0..).zip(&mut self.visits[..visits]) {
            while frames.all.get(number + 1).is_some_and(|next| next.first_node <= visit.node) {
                number += 1;
            }
            let (frame, mut cells) = (&frames.all[number], 0);
            let mut rest = visit.node - frame.first_node;
            for column in (0..N).rev() {
                let (stride, shut) = (frame.strides[column], usize::from(frame.shut[column]) % (1 << MAX_HEIGHT));
                let fit = &columns.fits[shut][(rest / stride) as usize % MOST_LAYOUTS];
                (rest, cells) = (rest % stride, cells | fit.cells << column);
                visit.digits[column] = &columns.digits[usize::from(fit.layout) % MOST_LAYOUTS];
                for (slide, by) in self.down[down..][..MOST_SLIDES].iter_mut().zip(fit.slides) {
                    (slide.visit, slide.to) = (own, visit.node.wrapping_add_signed(i32::from(by) * stride as i32));
                }
                down += usize::from(fit.slide_count);
            }
            (visit.frame, visit.word) = (number as u32, u32::from(frame.first_word) + rest);
            self.starts[across..][..SLIDES_EACH].fill(own as u8);
            for (row, place) in frame.places.into_iter().enumerate() {
                let covered = (cells >> (8 * row)) as usize % (1 << (MAX_WIDTH - 2));
                let open @ [.., count] = &frames.open[usize::from(place) % PLACES][covered];
                self.steps[across..][..size_of::<Steps>()].copy_from_slice(open);
                across += usize::from(*count);
            }
        }
        (down, across)
    }

    /// Finds where so many slides `across` lead.
    #[inline(never)]
    fn locate(&mut self, across: usize) {
        let (steps, frames) = (&self.frames.steps, &self.frames.all[..]);
        for ((slide, &step), &start) in self.across[..across].iter_mut().zip(&self.steps).zip(&self.starts) {
            let (visit, step) = (&self.visits[usize::from(start) % BATCH], steps[usize::from(step)]);
            let next = &frames[visit.frame.wrapping_add_signed(step.frame) as usize];
            let share =
                |column: usize| next.strides[column] * u32::from(visit.digits[column][usize::from(next.shut[column])]);
            let to = (0..N).fold(next.first_node, |node, column| node + share(column));
            *slide = Slide { visit: start.into(), to, transfer: visit.word * TRANSFERS as u32 + step.transfer };
        }
    }

    fn make<const JUDGES: bool>(&mut self, counts: (usize, usize), nodes: &mut [Node]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the CPU has these instructions. Without them, a search of 6x6 takes over half as long again.
            return unsafe { self.make_with_bmi::<JUDGES>(counts, nodes) };
        }
        self.make_by::<JUDGES>(counts, nodes, moved)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "bmi1,bmi2")]
    fn make_with_bmi<const JUDGES: bool>(&mut self, counts: (usize, usize), nodes: &mut [Node]) -> usize {
        use std::arch::x86_64::{_pdep_u64, _pext_u64};
        self.make_by::<JUDGES>(counts, nodes, |set, from, to| _pdep_u64(_pext_u64(set, from), to))
    }

    /// Makes so many slides, and counts the nodes that they have `reached`.
    #[inline(always)]
    fn make_by<const JUDGES: bool>(
        &mut self,
        (down, mut across): (usize, usize),
        nodes: &mut [Node],
        moved: impl Fn(u64, u64, u64) -> u64,
    ) -> usize {
        let (transfers, mut count) = (&self.board.ends.transfers[..], 0);
        // Tells whether `to` is new to the next layer, and which positions of `set` beat their neighbour in `from`: those
        // that are farther, or as far with lesser masks. Sliding left or up leads to an earlier node.
        let mut reach = |from: u32, to: u32, set: u64, reached: &mut u32| {
            let Node { seen, recent } = nodes[to as usize];
            let unseen = set & !seen;
            (nodes[to as usize].recent, *reached) = (recent | unseen, to);
            ((unseen != 0) & (recent & !seen == 0), unseen | set & recent & u64::from(to < from).wrapping_neg())
        };
        grow(&mut self.reached, down + 1);
        for slide in &self.down[..down] {
            let visit = &mut self.visits[slide.visit as usize % BATCH];
            let (is_first, better) = reach(visit.node, slide.to, visit.set, &mut self.reached[count]);
            count += usize::from(is_first);
            visit.beaten |= if JUDGES { better } else { 0 };
        }
        // A transfer that leads on to another is made in the next round.
        while across > 0 {
            grow(&mut self.reached, count + across);
            let reached = &mut self.reached[..];
            for place in 0..std::mem::take(&mut across).min(SLIDES) {
                let slide = self.across[place];
                let (visit, Transfer { from, to, word, next }) =
                    (&mut self.visits[slide.visit as usize % BATCH], transfers[slide.transfer as usize]);
                self.across[across % SLIDES] = Slide { transfer: next, ..slide };
                across += usize::from(next != 0);
                let (is_first, better) =
                    reach(visit.node, slide.to + word, moved(visit.set, from, to), &mut reached[count]);
                count += usize::from(is_first);
                if JUDGES {
                    visit.beaten |= moved(better, to, from);
                }
            }
        }
        count
    }
}

/// What `set` has in the bits of `from`, moved in order to those of `to`, which are as many.
#[inline(always)]
fn moved(set: u64, mut from: u64, mut to: u64) -> u64 {
    if from == to {
        return set & from;
    }
    let mut result = 0;
    while set & from != 0 && !set & from != 0 {
        let is_in = set & from & from.wrapping_neg() != 0;
        result |= to & to.wrapping_neg() & u64::from(is_in).wrapping_neg();
        (from, to) = (from & (from - 1), to & (to - 1));
    }
    if set & from == 0 { result } else { result | to }
}

#[cfg(test)]
mod tests {
    use super::super::columns::members;
    use super::*;
    use crate::game::Dice;

    #[test]
    fn bits_are_moved_in_order_without_special_instructions() {
        let mut dice = Dice::new("moved", 0);
        for turn in 0..2000 {
            let [set, from] =
                [9, 5].map(|most| (0..64).map(|bit| u64::from(dice.below(10) < turn % (most + 2)) << bit).sum::<u64>());
            let to = from.rotate_left(turn as u32 % 7);
            let one_by_one: u64 = members(from).zip(members(to)).map(|(from, to)| (set >> from & 1) << to).sum();
            assert_eq!(moved(set, from, to), one_by_one);
        }
    }
}
