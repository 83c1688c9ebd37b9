//! The exact search where there is no player and every move can be undone: breadth first over layouts.
//!
//! With no walks to gather, a [`Sweep`](super::Sweep)'s sets of cells would only cost time and memory.

use super::layouts::hash;
use super::{View, insert};
use crate::search::bits::Bits;
use crate::search::{Index, Meter, Stop, Vacancy};
use crate::tiles::{Board, Move, Position};

const FIRST_SLOTS: usize = 4096;
/// The layouts that are expanded between two looks at the meter.
const BATCH: u32 = 16;
/// Up to so many layouts the index is kept nearly empty, which spares most second probes.
const SPARSE_LAYOUTS: usize = 1 << 16;
/// A move leads back one layer at most, and to a layout whose mirror image lies one further back. So only that
/// many before the last are indexed, which keeps the index in the cache.
const EARLIER_LAYERS: usize = 2;
/// No move leads to a win.
const LOST: u32 = u32::MAX;

/// How far a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tiles) enum Extent {
    /// To a nearest win, leaving out what mirrors a layout that has been searched.
    OneWin,
    /// To the nearest wins, unless they take more than so many moves.
    Wins(u32),
    /// To the nearest wins, noting every move on the way.
    Routes,
    /// Everywhere, noting every move.
    Whole,
}

/// The layouts that can be reached from one, numbered in the order of their distance from it.
pub(in crate::tiles) struct Cluster {
    width: usize,
    layouts: Vec<u64>,
    /// Of the layouts from `first_recent` on, until there are `full_at` in all.
    index: Index,
    first_recent: usize,
    full_at: usize,
    /// For each layout, the one that it was first reached from and the cell of the piece that moved.
    arrivals: Vec<(u32, Option<u16>)>,
    /// Where each layer begins.
    layers: Vec<u32>,
    /// The layouts that follow each expanded one, and where each list begins and ends.
    links: Vec<u32>,
    link_bounds: Vec<u32>,
    pub winners: Vec<u32>,
    /// How many more moves it may try. They are its real cost, since a roomy board has hundreds for each layout.
    moves_left: u64,
}

impl Default for Cluster {
    fn default() -> Self {
        let (width, layouts, arrivals, layers, links, link_bounds, winners) = Default::default();
        Self {
            width,
            layouts,
            index: Index::new(1),
            first_recent: 0,
            full_at: 0,
            arrivals,
            layers,
            links,
            link_bounds,
            winners,
            moves_left: u64::MAX,
        }
    }
}

impl Cluster {
    /// One that stops as at a limit of states once it has tried so many `moves`.
    pub fn trying(moves: u64) -> Self {
        Self { moves_left: moves, ..Self::default() }
    }

    /// Searches anew from `start`, and tells whether it found a win.
    pub fn search(&mut self, view: View, start: &[u64], extent: Extent, meter: &mut Meter) -> Result<bool, Stop> {
        self.width = start.len();
        [&mut self.layers, &mut self.links, &mut self.winners].into_iter().for_each(Vec::clear);
        start.clone_into(&mut self.layouts);
        [(0, None)][..].clone_into(&mut self.arrivals);
        [0][..].clone_into(&mut self.link_bounds);
        self.renew_index();
        let mirror = (extent == Extent::OneWin).then(|| view.board.mirror()).flatten();
        let (mut layer, mut layout) = (0..1, start.to_vec());
        while !layer.is_empty() {
            self.layers.push(layer.start);
            for number in layer.clone() {
                if view.board.is_won(Position::of(self.layout(number))) {
                    self.winners.push(number);
                }
            }
            if extent != Extent::Whole && !self.winners.is_empty() || extent == Extent::Wins(self.depth()) {
                break;
            }
            for first in layer.clone().step_by(BATCH as usize) {
                let batch = first..layer.end.min(first + BATCH);
                if self.moves_left == 0 {
                    return Err(Stop::States);
                }
                meter.expand_many(batch.len() as u64)?;
                meter.hold(self.bytes(), self.len())?;
                for number in batch {
                    let is_mirrored = mirror.as_ref().is_some_and(|mirror| match self.width {
                        1 => self.is_mirrored(number, mirror, &mut [0]),
                        _ => self.is_mirrored(number, mirror, &mut layout),
                    });
                    if !is_mirrored {
                        self.expand(view, number, &mut layout, matches!(extent, Extent::Routes | Extent::Whole));
                    }
                }
            }
            layer = layer.end..self.len() as u32;
        }
        Ok(!self.winners.is_empty())
    }

    fn expand(&mut self, view: View, number: u32, layout: &mut [u64], links: bool) {
        match layout {
            [word] => *word = self.layouts[number as usize],
            _ => layout.copy_from_slice(self.layout(number)),
        }
        // Wherever the piece that moved last can go, it could have gone at once.
        let resting = self.arrivals[number as usize].1.filter(|_| !links).map(usize::from);
        let visit = &mut |step: Move, after: Position| {
            self.moves_left = self.moves_left.saturating_sub(1);
            let next = match after.layout {
                &[word] => self.enter(&[word], number, step),
                words => self.enter(words, number, step),
            };
            if links {
                self.links.push(next);
            }
        };
        match view.carries {
            true => view.board.carries(layout, resting, visit),
            false => view.board.moves(Position::of(layout), visit),
        }
        if links {
            self.link_bounds.push(self.links.len() as u32);
        }
    }

    /// The number of `layout`, if it is a recent one.
    #[inline(always)]
    fn find(&self, layout: &[u64]) -> Result<usize, Vacancy> {
        let recent = &self.layouts[self.first_recent * layout.len()..];
        let matches = |at: usize| recent[at * layout.len()..][..layout.len()].iter().zip(layout).all(|(a, b)| a == b);
        self.index.find(hash(layout), matches).map(|at| self.first_recent + at)
    }

    /// The number of `layout`. It is compiled twice, since layouts of one word need no loops.
    #[inline(always)]
    fn enter(&mut self, layout: &[u64], parent: u32, step: Move) -> u32 {
        let vacancy = match self.find(layout) {
            Ok(number) => return number as u32,
            Err(vacancy) => vacancy,
        };
        let number = self.len();
        self.index.fill(vacancy, number - self.first_recent);
        layout.iter().for_each(|&word| self.layouts.push(word));
        self.arrivals.push((parent, step.piece.map(|[_, to]| to)));
        if self.len() == self.full_at {
            self.renew_index();
        }
        number as u32
    }

    #[cold]
    fn renew_index(&mut self) {
        self.first_recent = self.layers.iter().rev().nth(EARLIER_LAYERS).map_or(0, |&first| first as usize);
        let recent = self.len() - self.first_recent;
        let spread = if recent < SPARSE_LAYOUTS { 4 } else { 2 };
        let slots = (2 * spread * recent).next_power_of_two().max(FIRST_SLOTS);
        // The old one is freed first.
        self.index = Index::new(1);
        (self.index, self.full_at) = (Index::new(slots), self.first_recent + slots / spread);
        for (at, layout) in self.layouts[self.first_recent * self.width..].chunks_exact(self.width).enumerate() {
            self.index.add(hash(layout), at);
        }
    }

    /// Whether the image of a layout in the `mirror` came before it. `image` is scratch.
    #[inline(always)]
    fn is_mirrored(&self, number: u32, mirror: &[u16], image: &mut [u64]) -> bool {
        image.fill(0);
        for (index, word) in self.layouts[number as usize * image.len()..][..image.len()].iter().enumerate() {
            word.cells().for_each(|bit| insert(image, mirror[index * 64 + bit as usize].into()));
        }
        self.find(image).is_ok_and(|earlier| earlier < number as usize)
    }

    /// Its memory, with room for the index to grow.
    fn bytes(&self) -> usize {
        let links = (self.links.len() + self.link_bounds.len()) * size_of::<u32>();
        self.index
            .grown_bytes()
            .saturating_add(size_of_val(&self.layouts[..]) + size_of_val(&self.arrivals[..]) + links)
    }

    pub fn len(&self) -> usize {
        self.arrivals.len()
    }

    pub fn layout(&self, number: u32) -> &[u64] {
        &self.layouts[number as usize * self.width..][..self.width]
    }

    /// The moves to the last whole layer.
    pub fn depth(&self) -> u32 {
        self.layers.len() as u32 - 1
    }

    /// How many layouts come before that layer.
    pub fn nearer(&self) -> u32 {
        self.layers[self.layers.len() - 1]
    }

    /// A shortest solution, after a search of `view` that found a win.
    pub fn solution(&self, view: View) -> Vec<Move> {
        let (mut moves, mut to) = (Vec::new(), self.winners[0]);
        while to != 0 {
            let from = self.arrivals[to as usize].0;
            view.moves(Position::of(self.layout(from)), &mut |step, after| {
                moves.extend((after.layout == self.layout(to)).then_some(step));
            });
            to = from;
        }
        moves.reverse();
        moves
    }

    fn links_of(&self, number: u32) -> &[u32] {
        &self.links[self.link_bounds[number as usize] as usize..self.link_bounds[number as usize + 1] as usize]
    }

    /// How many shortest solutions there are, after a search for [`Extent::Routes`].
    pub fn count_routes(&self) -> u64 {
        let mut counts = vec![0_u64; self.len()];
        counts[0] = 1;
        for layer in self.layers.windows(2) {
            for from in layer[0]..layer[1] {
                for &to in self.links_of(from).iter().filter(|&&to| to >= layer[1]) {
                    counts[to as usize] = counts[to as usize].saturating_add(counts[from as usize]);
                }
            }
        }
        self.winners.iter().fold(0, |sum, &won| counts[won as usize].saturating_add(sum))
    }

    /// After a search of the [whole](Extent::Whole): each layout with its fewest moves to a win, the nearest first.
    pub fn by_distance(&self) -> Vec<(u32, u32)> {
        let (mut moves, mut next) = (vec![LOST; self.len()], 0);
        let mut order = Vec::from_iter(self.winners.iter().map(|&won| (won, 0)));
        self.winners.iter().for_each(|&won| moves[won as usize] = 0);
        while let Some(&(from, distance)) = order.get(next) {
            for &to in self.links_of(from) {
                if moves[to as usize] == LOST {
                    moves[to as usize] = distance + 1;
                    order.push((to, distance + 1));
                }
            }
            next += 1;
        }
        order
    }
}
