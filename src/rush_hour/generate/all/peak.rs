//! The positions that a cluster might offer, which a search knows by their neighbours.

use std::cmp::Reverse;

use super::batch::Visit;
use super::columns::members;
use super::frames::{Board, Frame, MAX_WIDTH, Node};
use super::lanes::target_row;
use crate::rush_hour::cluster::{Car, FIRST_COLUMN, Jam};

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
    /// The position at the bit `pair` of a `visit` to `frame`, while the layer of so many `moves` is expanded.
    pub fn at<const N: usize>(
        pair: usize,
        visit: &Visit<N>,
        frame: &Frame<N>,
        moves: u32,
        board: Board,
        nodes: &[Node],
    ) -> Self {
        let Board { size, columns, ends, .. } = board;
        let is_nearer =
            |node: u32, pair: usize| (nodes[node as usize].seen & !nodes[node as usize].recent) >> pair & 1 == 1;
        let own = &ends.pairs[ends.words[visit.word as usize].first_pair + pair];
        let (first_word, [first, last]) = (visit.node + u32::from(frame.first_word) - visit.word, own.fits);
        let mut needs_its_columns =
            own.fewer.iter().all(|&(word, pair)| is_nearer(first_word + u32::from(word), pair.into()));
        let (mut layouts, mut vertical_cells) = ([0; MAX_WIDTH], first.cells | last.cells << (size.width - 1));
        for (column, digits) in visit.digits.into_iter().enumerate() {
            let shut = usize::from(frame.shut[column]);
            let fit = &columns.fits[shut][usize::from(digits[shut])];
            let without = |fewer: usize| {
                visit.node - u32::from(digits[shut] - columns.digits[fewer][shut]) * frame.strides[column]
            };
            needs_its_columns = needs_its_columns
                && members(columns.fewer[usize::from(fit.layout)]).all(|fewer| is_nearer(without(fewer), pair));
            vertical_cells |= fit.cells << (column + 1);
            layouts[column + 1] = fit.layout;
        }
        (layouts[0], layouts[size.width - 1]) = (first.layout, last.layout);
        let contents =
            layouts.iter().fold(0, |all, &layout| all << 8 | u64::from(columns.contents[usize::from(layout)]));
        Self { contents, moves: Reverse(moves), frame: visit.frame, vertical_cells, layouts, needs_its_columns }
    }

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
