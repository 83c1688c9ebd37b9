//! The first and the last column together, with a bit for each pair of their layouts.
//!
//! The rows cover these two least often, so they have the most layouts: about thirty pairs where a middle column has
//! two layouts. Only the pairs that fit get a bit. They keep one order whatever is shut, and fill as many words as
//! they need. Pairs with the same contents share a word, so no vertical slide leaves it.

use std::ops::Range;

use super::columns::{Columns, Fit, MAX_HEIGHT, MOST_LAYOUTS, members};
use crate::game::Size;

/// The transfers that each word has.
pub(super) const TRANSFERS: usize = MAX_HEIGHT * 4;

/// Up to 64 pairs that fit between the same shut cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    /// The place of its first pair in [`Ends::slides`] and [`Ends::pairs`].
    pub first_pair: usize,
    pub all: u64,
    /// Those that leave the target's row free in the last column, and those that can in one move.
    pub clear: u64,
    pub nearly_clear: u64,
}

pub(super) struct Pair {
    pub fits: [Fit; 2],
    /// Where the pairs with one piece fewer are, as a word among its own and a bit.
    pub fewer: Vec<(u8, u8)>,
}

/// Where pairs go when a row covers or frees its ends: the bits of `from` become, in order, those of `to` in `word`.
#[derive(Clone, Copy, Default)]
pub(super) struct Transfer {
    pub from: u64,
    pub to: u64,
    pub word: u32,
    /// The place in [`Ends::transfers`] of one that takes other pairs to another word, or 0.
    pub next: u32,
}

pub(super) struct Ends {
    height: usize,
    /// By the shut cells of the two columns, where their words begin.
    firsts: Vec<usize>,
    pub words: Vec<Word>,
    pub pairs: Vec<Pair>,
    /// For each pair, those that one slide leads to.
    pub slides: Vec<u64>,
    /// First those of each word, and then those that they lead on to.
    pub transfers: Vec<Transfer>,
}

/// For each pair of layouts that fits, its word among its own and its bit.
type Bits = [[Option<(u8, u8)>; MOST_LAYOUTS]; MOST_LAYOUTS];

impl Ends {
    pub fn new(size: Size, columns: &Columns) -> Self {
        let (words, pairs, slides, transfers) = Default::default();
        let mut ends = Self { height: size.height, firsts: vec![0], words, pairs, slides, transfers };
        let all = Vec::from_iter((0..1 << (2 * size.height)).map(|shut| ends.number(shut, columns)));
        ends.transfers.resize(ends.words.len() * TRANSFERS, Transfer::default());
        for shut in 0..all.len() {
            for (row, changed) in (0..size.height).flat_map(|row| (0..4).map(move |changed| (row, changed))) {
                let bits = &all[shut ^ (changed & 1 | changed >> 1 << size.height) << row];
                for word in ends.firsts[shut]..ends.firsts[shut + 1] {
                    ends.link(word, word * TRANSFERS + Self::transfer(row, changed), bits);
                }
            }
        }
        ends
    }

    /// The words for these shut cells of the first and the last column.
    pub fn words_of(&self, first: usize, last: usize) -> Range<usize> {
        let shut = first | last << self.height;
        self.firsts[shut]..self.firsts[shut + 1]
    }

    /// Which of its transfers a word takes when `row` has `changed` its first cell (1), its last (2), both or neither.
    pub fn transfer(row: usize, changed: usize) -> usize {
        row * 4 + changed
    }

    /// Adds the words for the cells that are `shut`.
    fn number(&mut self, shut: usize, columns: &Columns) -> Bits {
        let fits = [shut % (1 << self.height), shut >> self.height].map(|shut| columns.fitting(shut));
        let is_alike =
            |a: &Fit, b: &Fit| columns.contents[usize::from(a.layout)] == columns.contents[usize::from(b.layout)];
        let (first_word, mut bits, mut used) = (self.words.len(), [[None; _]; _], 64);
        for (firsts, lasts) in
            fits[1].chunk_by(is_alike).flat_map(|lasts| fits[0].chunk_by(is_alike).map(move |firsts| (firsts, lasts)))
        {
            if used + firsts.len() * lasts.len() > 64 {
                self.words.push(Word { first_pair: self.pairs.len(), ..Word::default() });
                used = 0;
            }
            let number = self.words.len() - 1;
            for (&first, &last) in lasts.iter().flat_map(|last| firsts.iter().map(move |first| (first, last))) {
                let (word, [a, b]) = (&mut self.words[number], [first, last].map(|fit| usize::from(fit.layout)));
                word.all |= 1 << used;
                word.clear |= u64::from(last.delay == 0) << used;
                word.nearly_clear |= u64::from(last.delay == 1) << used;
                let ends = |fit: Fit, stride: usize| {
                    let slides = fit.slides.into_iter().take(fit.slide_count.into());
                    slides.map(|slide| 1 << used.wrapping_add_signed(isize::from(slide) * stride as isize)).sum::<u64>()
                };
                self.slides.push(ends(first, 1) | ends(last, firsts.len()));
                bits[a][b] = Some(((number - first_word) as u8, used as u8));
                let fewer =
                    members(columns.fewer[a]).map(|a| bits[a][b]).chain(members(columns.fewer[b]).map(|b| bits[a][b]));
                self.pairs.push(Pair { fits: [first, last], fewer: fewer.flatten().collect() });
                used += 1;
            }
        }
        self.firsts.push(self.words.len());
        bits
    }

    /// Fills in the transfers, of which the first is at `place`, that take the pairs of `word` to their `bits`.
    fn link(&mut self, word: usize, mut place: usize, bits: &Bits) {
        let Word { first_pair, all, .. } = self.words[word];
        for from in members(all) {
            let [first, last] = self.pairs[first_pair + from].fits.map(|fit| usize::from(fit.layout));
            let Some((word, to)) = bits[first][last] else { continue };
            if self.transfers[place].from != 0 && self.transfers[place].word != u32::from(word) {
                self.transfers[place].next = self.transfers.len() as u32;
                place = self.transfers.len();
                self.transfers.push(Transfer::default());
            }
            let transfer = &mut self.transfers[place];
            (transfer.from, transfer.to, transfer.word) =
                (transfer.from | 1 << from, transfer.to | 1 << to, word.into());
        }
    }
}
