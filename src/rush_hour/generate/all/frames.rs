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

/// More than the layouts of all rows together. The last stands in for the rows that a board lacks.
pub(super) const PLACES: usize = 64;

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
    /// For each row, the place of its layout among those of all rows.
    pub places: [u8; MAX_HEIGHT],
}

/// A slide in a row, from one of its layouts to another.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// What it adds to the number of a frame.
    pub frame: i32,
    /// Which of a word's [transfers](Ends::transfers) it takes.
    pub transfer: u32,
}

/// The numbers of some steps, and last their count.
pub(super) type Steps = [u8; 8];

pub(super) struct Frames<const N: usize> {
    /// In the order of their masks.
    pub all: Vec<Frame<N>>,
    pub steps: [Step; 256],
    /// What is possible, by a place and by the cells of its row that the middle columns cover.
    pub open: Box<[[Steps; 1 << (MAX_WIDTH - 2)]; PLACES]>,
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
        let (Self { size, rows, columns, ends }, mut frames, mut delays) = (self, self.steps(), Vec::new());
        nodes.clear();
        for frame in 0..rows.iter().map(|row| row.layouts.len()).product() {
            let (mut shut, mut places, mut first_place, mut way_out) = ([0; MAX_WIDTH], [PLACES as u8 - 1; _], 0, 0);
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

    /// The tables of the slides in rows, with no frame yet.
    fn steps<const N: usize>(self) -> Frames<N> {
        let mut frames = Frames { all: Vec::new(), steps: [Step::default(); _], open: Box::new([[[0; _]; _]; _]) };
        let (mut place, mut step, mut stride) = (0, 0, 1);
        for (row, Row { layouts, .. }) in self.rows.iter().enumerate() {
            for (start, from) in (0..).zip(layouts) {
                for (end, to, passed) in (0..).zip(layouts).filter_map(|(end, to)| Some((end, to, from.slide_to(to)?)))
                {
                    let changed = usize::from(from.cells ^ to.cells);
                    let transfer = Ends::transfer(row, changed & 1 | changed >> (self.size.width - 1) << 1) as u32;
                    frames.steps[step] = Step { frame: (end - start) * stride, transfer };
                    // A piece cannot pass over an end of its row and leave it, so the transfer sees to those.
                    for (_, open) in
                        (0..).zip(&mut frames.open[place]).filter(|(covered, _)| passed >> 1 & covered == 0)
                    {
                        open[usize::from(open[7])] = step as u8;
                        open[7] += 1;
                    }
                    step += 1;
                }
                place += 1;
            }
            stride *= layouts.len() as i32;
        }
        frames
    }
}
