//! One breadth-first search, back from the exit, of all the positions that have the same pieces in their rows.
//!
//! A layer is expanded in batches, by flat loops: few branches are mispredicted, and the cache misses overlap.

use std::cmp::Reverse;

use super::columns::{MAX_HEIGHT, MOST_LAYOUTS, MOST_SLIDES, members};
use super::ends::{Ends, moved};
use super::frames::{Board, Frames, MAX_WIDTH, Node};
use super::lanes::target_row;
use crate::rush_hour::cluster::{Car, FIRST_COLUMN, Jam};
use crate::search::{Cancel, grow};

/// The nodes in a batch.
const BATCH: usize = 128;
/// Horizontal slides that are listed before asking whether there are more.
const AT_ONCE: usize = 8;
/// Room for more nodes than this is given back, since few searches need it.
const NODES_KEPT: usize = 1 << 21;

/// A position that is farther from the exit than each of its neighbours, or as far with lesser masks. The one that
/// a cluster offers is among these. Those with the same contents sort in the order of the offer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Peak {
    /// What the columns hold.
    pub contents: u64,
    pub moves: Reverse<u32>,
    frame: u32,
    vertical_cells: u64,
    layouts: [u8; MAX_WIDTH],
    /// Whether it takes fewer moves without any one of its vertical pieces.
    pub needs_its_columns: bool,
}

impl Peak {
    pub fn cars(&self, board: Board) -> impl Iterator<Item = Car> {
        let rows = board.layouts_in(self.frame as usize).map(|(_, layout)| layout);
        let columns = self.layouts.into_iter().map(move |layout| &board.columns.layouts[usize::from(layout)]);
        (0..).zip(rows).chain((FIRST_COLUMN..).zip(columns)).flat_map(move |(lane, layout)| {
            let is_target = usize::from(lane) == target_row(board.size);
            layout.pieces.iter().map(move |&(offset, length)| Car { lane, offset, length, is_target })
        })
    }

    pub fn jam(&self, board: Board) -> Jam {
        let walls = board.size.spots().filter(|spot| board.rows[spot.row].walls >> spot.column & 1 == 1).collect();
        Jam { size: board.size, cars: self.cars(board).collect(), walls, goal: board.size.width as u8 - 2 }
    }
}

/// A node of the batch.
#[derive(Clone, Copy)]
struct Visit<const N: usize> {
    node: u32,
    frame: u32,
    word: u32,
    layouts: [u8; N],
    /// Its positions in the layer, and those of them that are known to be no peaks.
    set: u64,
    beaten: u64,
}

/// A slide of a visit's positions to a node.
#[derive(Clone, Copy, Default)]
struct Slide {
    visit: u32,
    to: u32,
}

/// The memory of a search, which serves one after another.
#[derive(Default)]
pub(super) struct Sweep {
    nodes: Vec<Node>,
    /// A bit for each node that has positions in the next layer.
    marks: Vec<u64>,
    layer: Vec<u32>,
    /// The slides of a batch in middle columns, and those in rows with their transfers.
    down: Vec<Slide>,
    across: Vec<Slide>,
    transfers: Vec<u32>,
    peaks: Vec<Peak>,
}

impl Sweep {
    /// The peaks of `board` that take at least `least` moves, and at least two. After a cancellation, only some.
    pub fn peaks(&mut self, board: Board, least: u32, cancel: &Cancel) -> &mut Vec<Peak> {
        match board.size.width {
            ..=6 => self.search::<4>(board, least, cancel),
            _ => self.search::<{ MAX_WIDTH - 2 }>(board, least, cancel),
        }
        self.nodes.clear();
        self.nodes.shrink_to(NODES_KEPT);
        &mut self.peaks
    }

    fn search<const N: usize>(&mut self, board: Board, least: u32, cancel: &Cancel) {
        let frames = board.frames::<N>(&mut self.nodes);
        let mark = |nodes: &[Node]| nodes.iter().rfold(0, |marks, node| marks << 1 | u64::from(node.recent != 0));
        self.marks.clear();
        self.marks.extend(self.nodes.chunks(64).map(mark));
        self.layer.clear();
        self.peaks.clear();
        for moves in 2.. {
            if !self.next_layer() || cancel.is_requested() {
                break;
            }
            let moves = (moves >= least).then_some(moves);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("avx2")
            {
                // SAFETY: the CPU has these instructions.
                unsafe { self.expand_with_bmi(board, &frames, moves) };
                continue;
            }
            self.expand(board, &frames, moves, moved);
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "bmi1,bmi2,avx2")]
    fn expand_with_bmi<const N: usize>(&mut self, board: Board, frames: &Frames<N>, moves: Option<u32>) {
        use std::arch::x86_64::{_pdep_u64, _pext_u64};
        self.expand(board, frames, moves, |set, from, to| _pdep_u64(_pext_u64(set, from), to));
    }

    /// Goes on to the next layer, if it has any positions.
    fn next_layer(&mut self) -> bool {
        for node in self.layer.drain(..) {
            let node = &mut self.nodes[node as usize];
            node.recent &= !node.seen;
        }
        for (first, marks) in (0..).step_by(64).zip(&mut self.marks) {
            self.layer.extend(members(std::mem::take(marks)).map(|bit| first + bit as u32));
        }
        for &node in &self.layer {
            let node = &mut self.nodes[node as usize];
            node.seen |= node.recent;
        }
        !self.layer.is_empty()
    }

    /// Finds the next layer. Given the `moves` of this one, it notes its peaks.
    #[inline(always)]
    fn expand<const N: usize>(
        &mut self,
        board: Board,
        frames: &Frames<N>,
        moves: Option<u32>,
        moved: impl Fn(u64, u64, u64) -> u64,
    ) {
        let Self { nodes, marks, layer, down, across, transfers, peaks } = self;
        let (nodes, marks, ends, mut frame) = (&mut nodes[..], &mut marks[..], board.ends, 0);
        let mut visits = [Visit { node: 0, frame: 0, word: 0, layouts: [0; N], set: 0, beaten: 0 }; BATCH];
        grow(down, BATCH * N * MOST_SLIDES);
        grow(across, BATCH * 64 + AT_ONCE);
        grow(transfers, BATCH * 64);
        for batch in layer.chunks(BATCH) {
            for (visit, &node) in visits.iter_mut().zip(batch) {
                let Node { seen, recent } = nodes[node as usize];
                (visit.node, visit.set, visit.beaten) = (node, seen & recent, 0);
            }
            let (down, across) = list_slides(board, frames, &mut frame, &mut visits[..batch.len()], down, across);
            locate(board, frames, &visits, across, transfers);
            // The positions of `set` that show their neighbour in `from` to be no peak.
            let mut reach = |from: u32, to: u32, set: u64| {
                let node = &mut nodes[to as usize];
                let unseen = set & !node.seen;
                node.recent |= unseen;
                marks[to as usize / 64] |= u64::from(unseen != 0) << (to % 64);
                // Sliding left or up leads to an earlier node.
                unseen | set & node.recent & u64::from(to < from).wrapping_neg()
            };
            for slide in down {
                let visit = &mut visits[slide.visit as usize % BATCH];
                visit.beaten |= reach(visit.node, slide.to, visit.set);
            }
            let mut count = across.len();
            while count > 0 {
                for place in 0..std::mem::take(&mut count) {
                    let (slide, transfer) = (across[place], ends.transfers[transfers[place] as usize]);
                    let visit = &mut visits[slide.visit as usize % BATCH];
                    let better =
                        reach(visit.node, slide.to + transfer.word, moved(visit.set, transfer.from, transfer.to));
                    visit.beaten |= moved(better, transfer.to, transfer.from);
                    (across[count], transfers[count]) = (slide, transfer.next);
                    count += usize::from(transfer.next != 0);
                }
            }
            for visit in &visits[..batch.len()] {
                let (word, node) = (&ends.words[visit.word as usize], &mut nodes[visit.node as usize]);
                let slides = &ends.slides[word.first_pair..];
                if node.seen | node.recent != word.all {
                    let unseen = members(visit.set).fold(0, |all, pair| all | slides[pair]) & !node.seen;
                    node.recent |= unseen;
                    marks[visit.node as usize / 64] |= u64::from(unseen != 0) << (visit.node % 64);
                }
                if let Some(moves) = moves {
                    let Node { seen, recent } = *node;
                    let is_peak = |&pair: &usize| slides[pair] & (!seen | recent & ((1 << pair) - 1)) == 0;
                    for pair in members(visit.set & !visit.beaten).filter(is_peak) {
                        peaks.push(visit.peak(pair, moves, board, frames, nodes));
                    }
                }
            }
        }
    }
}

/// Completes the `visits`, which lie in `frame` or later. Lists their slides in middle columns, and those in rows as
/// the places that they lead to.
#[inline(always)]
fn list_slides<'a, const N: usize>(
    board: Board,
    frames: &Frames<N>,
    frame: &mut usize,
    visits: &mut [Visit<N>],
    down: &'a mut [Slide],
    across: &'a mut [Slide],
) -> (&'a [Slide], &'a mut [Slide]) {
    let (mut downs, mut acrosses) = (0, 0);
    for (number, visit) in (0..).zip(visits) {
        while frames.all.get(*frame + 1).is_some_and(|next| next.first_node <= visit.node) {
            *frame += 1;
        }
        let (own, mut cells) = (&frames.all[*frame], 0);
        let mut rest = visit.node - own.first_node;
        for digit in (0..N).rev() {
            let (stride, fits) =
                (own.strides[digit], &board.columns.fits[usize::from(own.shut[digit]) % (1 << MAX_HEIGHT)]);
            let fit = &fits[(rest / stride) as usize % MOST_LAYOUTS];
            (rest, cells, visit.layouts[digit]) = (rest % stride, cells | fit.cells << digit, fit.layout);
            let slide =
                |slide| Slide { visit: number, to: visit.node.wrapping_add_signed(i32::from(slide) * stride as i32) };
            down[downs..][..MOST_SLIDES].copy_from_slice(&fit.slides.map(slide));
            downs += usize::from(fit.slide_count);
        }
        (visit.frame, visit.word) = (*frame as u32, u32::from(own.first_word) + rest);
        let of_row = |row: usize| {
            frames.slides[usize::from(own.places[row]) % 64][(cells >> (8 * row)) as usize % (1 << (MAX_WIDTH - 2))]
        };
        let mut places = (0..MAX_HEIGHT).fold(0, |all, row| all | of_row(row));
        loop {
            for slide in &mut across[acrosses..][..AT_ONCE] {
                *slide = Slide { visit: number, to: places.trailing_zeros() };
                acrosses += usize::from(places != 0);
                places &= places.wrapping_sub(1);
            }
            if places == 0 {
                break;
            }
        }
    }
    (&down[..downs], &mut across[..acrosses])
}

/// Turns the place of each slide `across` into the first node that has its digits, and finds its transfer.
#[inline(always)]
fn locate<const N: usize>(
    board: Board,
    frames: &Frames<N>,
    visits: &[Visit<N>; BATCH],
    across: &mut [Slide],
    transfers: &mut [u32],
) {
    for (slide, transfer) in across.iter_mut().zip(transfers) {
        let (visit, to) = (&visits[slide.visit as usize % BATCH], frames.places[slide.to as usize % 64]);
        let from = frames.places[usize::from(frames.all[visit.frame as usize].places[usize::from(to.row)]) % 64];
        let next = &frames.all[(visit.frame + to.frame - from.frame) as usize];
        let digits = |digit: usize| &board.columns.digits[usize::from(next.shut[digit]) % (1 << MAX_HEIGHT)];
        let share = |digit: usize| {
            next.strides[digit] * u32::from(digits(digit)[usize::from(visit.layouts[digit]) % MOST_LAYOUTS])
        };
        slide.to = next.first_node + (0..N).map(share).sum::<u32>();
        *transfer = Ends::transfer(visit.word as usize, to.row.into(), (from.ends ^ to.ends).into()) as u32;
    }
}

impl<const N: usize> Visit<N> {
    fn peak(&self, pair: usize, moves: u32, board: Board, frames: &Frames<N>, nodes: &[Node]) -> Peak {
        let (Board { size, columns, ends, .. }, frame) = (board, &frames.all[self.frame as usize]);
        let is_nearer =
            |node: u32, pair: usize| (nodes[node as usize].seen & !nodes[node as usize].recent) >> pair & 1 == 1;
        let (own, first_word) = (
            &ends.pairs[ends.words[self.word as usize].first_pair + pair],
            self.node + u32::from(frame.first_word) - self.word,
        );
        let mut needs_its_columns =
            own.fewer.iter().all(|&(word, pair)| is_nearer(first_word + u32::from(word), pair.into()));
        let (mut layouts, mut vertical_cells) =
            ([0; MAX_WIDTH], own.fits[0].cells | own.fits[1].cells << (size.width - 1));
        for (digit, layout) in self.layouts.into_iter().enumerate() {
            let (shut, stride) = (usize::from(frame.shut[digit]), frame.strides[digit]);
            let (digits, own) = (&columns.digits[shut], columns.digits[shut][usize::from(layout)]);
            let is_needed = |fewer: usize| is_nearer(self.node - u32::from(own - digits[fewer]) * stride, pair);
            needs_its_columns = needs_its_columns && members(columns.fewer[usize::from(layout)]).all(is_needed);
            vertical_cells |= columns.fits[shut][usize::from(own)].cells << (digit + 1);
            layouts[digit + 1] = layout;
        }
        (layouts[0], layouts[size.width - 1]) = (own.fits[0].layout, own.fits[1].layout);
        let contents =
            layouts.iter().fold(0, |all, &layout| all << 8 | u64::from(columns.contents[usize::from(layout)]));
        Peak { contents, moves: Reverse(moves), frame: self.frame, vertical_cells, layouts, needs_its_columns }
    }
}
