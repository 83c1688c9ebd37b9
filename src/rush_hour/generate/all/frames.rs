//! The positions of a board whose rows have been given their pieces, numbered without gaps.
//!
//! Once the rows' pieces stand somewhere, which is a *frame*, each column is filled on its own. So a frame has a
//! *node* for each combination of a digit for each middle column and a word of the [`Ends`], and a position is a
//! bit of a node. No hash table is needed, and one operation moves all the positions of a node.

use std::array::from_fn;

use super::columns::{Columns, MAX_HEIGHT};
use super::ends::Ends;
use super::lanes::{Layout, Row, target_row};
use crate::game::Size;

/// The most cells in a row.
pub(super) const MAX_WIDTH: usize = 7;

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub size: Size,
    pub rows: &'a [&'a Row],
    pub columns: &'a Columns,
    pub ends: &'a Ends,
}

/// A layout for each row. `N` is at least the number of middle columns; those beyond them are shut.
pub(super) struct Frame<const N: usize> {
    pub first_node: u32,
    /// What each digit counts for. The words of the ends count for one.
    pub strides: [u32; N],
    pub shut: [u8; N],
    pub first_word: u16,
    /// For each row, the number of its [`Place`].
    pub places: [u8; MAX_HEIGHT],
}

/// One layout of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// What it adds to the number of a frame.
    pub frame: u32,
    pub row: u8,
    /// Whether it covers the first cell (1), and the last (2).
    pub ends: u8,
}

pub(super) struct Frames<const N: usize> {
    /// In the order of their masks.
    pub all: Vec<Frame<N>>,
    /// The last stands in for the rows that the board lacks.
    pub places: [Place; 64],
    /// By a place and the cells of its row that middle columns cover: the places that one slide leads to.
    pub slides: Box<[[u64; 1 << (MAX_WIDTH - 2)]; 64]>,
}

/// The state of each position of a node, in two bits.
///
/// | | not `seen` | `seen` |
/// |---|---|---|
/// | not `recent` | farther | nearer |
/// | `recent` | in the next layer | in the layer that is being expanded |
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub seen: u64,
    pub recent: u64,
}

impl<'a> Board<'a> {
    /// The layout of each row in `frame`, with its place among those of its row.
    pub fn layouts_in(self, mut frame: usize) -> impl Iterator<Item = (usize, &'a Layout)> {
        self.rows.iter().map(move |row| {
            let place = frame % row.layouts.len();
            frame /= row.layouts.len();
            (place, &row.layouts[place])
        })
    }

    /// Numbers the `nodes`. The positions in which the way is clear are seen, and those that one move clears are next.
    pub fn frames<const N: usize>(self, nodes: &mut Vec<Node>) -> Frames<N> {
        let (Self { size, rows, columns, ends }, mut frames, mut delays) = (self, self.places(), Vec::new());
        nodes.clear();
        for frame in 0..rows.iter().map(|row| row.layouts.len()).product() {
            let (mut shut, mut places, mut first_place, mut way_out) = ([0; MAX_WIDTH], [63; _], 0, 0);
            for (row, (place, layout)) in self.layouts_in(frame).enumerate() {
                let cells = layout.cells | rows[row].walls;
                (0..).zip(&mut shut).for_each(|(column, shut)| *shut |= (cells >> column & 1) << row);
                (places[row], first_place) = ((first_place + place) as u8, first_place + rows[row].layouts.len());
                way_out = if row == target_row(size) { cells.ilog2() as usize } else { way_out };
            }
            let words = ends.words_of(shut[0].into(), shut[size.width - 1].into());
            let shut: [u8; N] =
                from_fn(|digit| if digit + 2 < size.width { shut[digit + 1] } else { (1 << MAX_HEIGHT) - 1 });
            delays.clear();
            delays.push(0_u8);
            let strides = from_fn(|digit| {
                let stride = delays.len();
                // The first layout is the empty one.
                for fit in &columns.fitting(shut[digit].into())[1..] {
                    let delay = if digit >= way_out { fit.delay } else { 0 };
                    (0..stride).for_each(|lower| delays.push(delays[lower] + delay));
                }
                (stride * words.len()) as u32
            });
            let (first_node, first_word) = (nodes.len(), words.start as u16);
            nodes.resize(first_node + delays.len() * words.len(), Node::default());
            for (place, word) in ends.words[words.clone()].iter().enumerate() {
                let by_delay = [
                    Node { seen: word.clear, recent: word.nearly_clear },
                    Node { seen: 0, recent: word.clear },
                    Node::default(),
                ];
                for (node, &delay) in nodes[first_node + place..].iter_mut().step_by(words.len()).zip(&delays) {
                    *node = by_delay[usize::from(delay.min(2))];
                }
            }
            frames.all.push(Frame { first_node: first_node as u32, strides, shut, first_word, places });
        }
        frames
    }

    fn places<const N: usize>(self) -> Frames<N> {
        let mut frames = Frames { all: Vec::new(), places: [Place::default(); _], slides: Box::new([[0; _]; _]) };
        let (mut first, mut stride) = (0, 1);
        for (row, Row { layouts, .. }) in (0..).zip(self.rows) {
            for (place, from) in layouts.iter().enumerate() {
                let ends = from.cells & 1 | from.cells >> (self.size.width - 1) << 1;
                frames.places[first + place] = Place { frame: (place * stride) as u32, row, ends };
                for (to, passed) in (first..).zip(layouts).filter_map(|(place, to)| Some((place, from.slide_to(to)?))) {
                    let slides = (0..).zip(&mut frames.slides[first + place]);
                    slides.for_each(|(covered, set): (u8, _)| *set |= u64::from(passed >> 1 & covered == 0) << to);
                }
            }
            (first, stride) = (first + layouts.len(), stride * layouts.len());
        }
        frames
    }
}
