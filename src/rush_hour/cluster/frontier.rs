//! The step from one layer of a breadth-first search to the next.
//!
//! Most slides lead to a position that is known already, and most of those are never tried. A slide
//! is *asleep* if a shorter or lesser path leads to the same position. After a move, that is so for
//! the car that moved, and for each slide that came before the move or was asleep, unless it ends in
//! the move's way: the two can be swapped. Positions and slots are taken in order, so each position
//! is first found by the least of its shortest paths, in which no slide is asleep.
//!
//! What is left runs as three flat loops in place of one nested one, so that hardly a branch is mispredicted.

use super::positions::Positions;
use super::slots::{
    AHEAD, BEHIND, OVERLAPS_FROM, OVERLAPS_UP_TO, Row, SIBLINGS, Set, SlotTables, or, played, slides, xor,
};
use crate::search::bits::array_of;
use crate::search::{Meter, Stop, grow};

/// Positions that are expanded between two checks of the limits.
const BATCH: usize = 128;
/// Slides that are listed before asking whether there are more. Few positions have more awake.
const AT_ONCE: usize = 3;

/// A position, the slots that are shut ahead and behind in it, its slides, and those that are awake.
type OpenPosition<const N: usize> = [Set<N>; 5];

/// The positions of a layer that have a slide awake.
#[derive(Default)]
struct Layer {
    words: Vec<u64>,
    len: usize,
}

impl Layer {
    #[inline(always)]
    fn nodes<const N: usize>(&self) -> &[OpenPosition<N>] {
        &self.words.as_chunks().0.as_chunks().0[..self.len]
    }

    /// Adds the node of each of `sources` if it is awake, and returns the slides of them all.
    #[inline(always)]
    fn extend<const N: usize, T: Copy>(&mut self, sources: &[T], node_of: impl Fn(T) -> OpenPosition<N>) -> Set<N> {
        grow(&mut self.words, (self.len + sources.len()) * 5 * N);
        let (room, mut len, mut all) = (self.words.as_chunks_mut().0.as_chunks_mut().0, self.len, [0; N]);
        for &source in sources {
            let node @ [.., slides, awake] = node_of(source);
            room[len] = node;
            len += usize::from(awake != [0; N]);
            all = or(all, slides);
        }
        self.len = len;
        all
    }
}

/// A node of the batch, and the slot that one of its cars goes to.
#[derive(Clone, Copy, Default)]
struct Slide(u32);

impl Slide {
    #[inline(always)]
    fn parts<const N: usize>(self) -> (usize, usize) {
        (self.0 as usize >> 16, (self.0 as usize & 0xffff) % (N * 64))
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    current: Layer,
    next: Layer,
    /// The nodes of the current layer that have been expanded.
    done: usize,
    listed: Vec<Slide>,
    /// Whether some position so far has let the target slide to the exit.
    pub has_way_out: bool,
}

impl Frontier {
    /// Starts from `positions`, in which only the slides to the `awake` slots need be tried.
    #[inline(always)]
    pub fn start<const N: usize>(&mut self, tables: &SlotTables, positions: &[Set<N>], awake: Set<N>) {
        (self.current.len, self.next.len, self.done) = (0, 0, 0);
        let all = self.current.extend(positions, |position| {
            let shut = tables.shut(position);
            let slides = slides(position, shut);
            [position, shut[0], shut[1], slides, array_of(0, |word| slides[word] & awake[word])]
        });
        self.has_way_out = all[tables.goal.0] & tables.goal.1 != 0;
    }

    /// The size of the next batch. If that is none, the layer is finished and the next takes its place.
    #[inline(always)]
    pub fn next_batch(&mut self) -> Option<usize> {
        if self.done < self.current.len {
            return Some(BATCH.min(self.current.len - self.done));
        }
        std::mem::swap(&mut self.current, &mut self.next);
        (self.next.len, self.done) = (0, 0);
        None
    }

    /// Expands the next `batch` nodes.
    #[inline(always)]
    pub fn expand<const N: usize>(
        &mut self,
        batch: usize,
        tables: &SlotTables,
        positions: &mut Positions,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (nodes, rows) = (&self.current.nodes::<N>()[self.done..][..batch], tables.rows::<N>());
        self.done += batch;
        let listed = list_slides(nodes, tables.cars.len(), &mut self.listed);
        let most_nodes = (self.next.len + listed.len()).max(self.next.words.len() / (5 * N));
        let layer_bytes = most_nodes * size_of::<OpenPosition<N>>() + size_of_val(self.current.words.as_slice());
        meter.hold(positions.bytes_with::<N>(listed.len()).saturating_add(layer_bytes), positions.len())?;
        let found = positions.add(listed, |slide| {
            let (node, to) = slide.parts::<N>();
            played(nodes[node][0], to, &rows[to])
        });
        let all = self.next.extend(
            &listed[..found],
            #[inline(always)]
            |slide| {
                let (node, to) = slide.parts::<N>();
                after(&nodes[node], to, rows)
            },
        );
        self.has_way_out |= all[tables.goal.0] & tables.goal.1 != 0;
        Ok(())
    }
}

/// The node that the slide to the slot `to` leads to.
#[inline(always)]
fn after<const N: usize>(
    &[before, ahead, behind, offered, awake]: &OpenPosition<N>,
    to: usize,
    rows: &[Row<N>],
) -> OpenPosition<N> {
    let (home, row) = (to / 64, &rows[to]);
    let from = home * 64 + (before[home] & row[SIBLINGS][home]).trailing_zeros() as usize % 64;
    let position = played(before, to, row);
    let ahead = xor(ahead, xor(rows[from][AHEAD], row[AHEAD]));
    let behind = xor(behind, xor(rows[from][BEHIND], row[BEHIND]));
    let slides = slides(position, [ahead, behind]);
    let awake = array_of(0, |word| {
        let later = if word == home { !0 << (to % 64) } else { u64::from(word > home).wrapping_neg() };
        // What a slot overlaps of one car is a run of its slots, so the two ends of the move decide.
        let in_the_way = rows[from.max(to)][OVERLAPS_UP_TO][word] & rows[from.min(to)][OVERLAPS_FROM][word];
        let asleep = offered[word] & !(awake[word] & later) & !in_the_way | row[SIBLINGS][word];
        slides[word] & !asleep
    });
    [position, ahead, behind, slides, awake]
}

/// The slides that are awake in `nodes`, whose jam has that many `slots`.
#[inline(always)]
fn list_slides<'a, const N: usize>(
    nodes: &[OpenPosition<N>],
    slots: usize,
    listed: &'a mut Vec<Slide>,
) -> &'a mut [Slide] {
    grow(listed, nodes.len() * slots + AT_ONCE);
    let (listed, mut count) = (listed.as_mut_slice(), 0);
    for (node, [.., awake]) in nodes.iter().enumerate() {
        for (word, mut open) in awake.iter().copied().enumerate() {
            let first = (node << 16 | (word * 64)) as u32;
            loop {
                for slide in &mut listed[count..][..AT_ONCE] {
                    *slide = Slide(first + open.trailing_zeros());
                    count += usize::from(open != 0);
                    open &= open.wrapping_sub(1);
                }
                if open == 0 {
                    break;
                }
            }
        }
    }
    &mut listed[..count]
}
