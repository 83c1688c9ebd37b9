//! Which positions of a small room can be won, and in how many pushes, without the ways that lead there.
//!
//! This is the search back from the goals that [`Winnable`](super::Winnable) makes, for less.
//! It keeps no box changes, so all the pulls of a layer that lead to one set of boxes share one flood,
//! and it finds a set by its rank, not by a hash. Its counts do not depend on the order of its visits.

use crate::search::grow;
use crate::sokoban::bitboard::simd::{self, Instructions, Positions, Task};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Puller, Push, Ranks, placements};

/// The most ways to place the boxes. Generated levels depend on it, and on how sets are counted here.
const MOST_PLACEMENTS: usize = 1 << 15;
/// Enough for most rooms, so that the lists are seldom moved.
const FIRST_SETS: usize = 4096;

/// The player's cells with one set of boxes.
#[derive(Clone, Copy, Default)]
struct Players {
    /// In the finished layers.
    seen: u64,
    /// In the layer being built, before they are flooded.
    arrivals: u64,
}

/// One value serves many rooms, to keep its memory.
pub(in crate::sokoban) struct PushLayers {
    /// Where a box can be.
    live: u64,
    placements: usize,
    ranks: Ranks,
    /// By rank.
    players: Vec<Players>,
    /// The sets of boxes, layer after layer, with their ranks in `places`. Those after its count are not flooded.
    sets: Positions,
    places: Vec<u32>,
    size: usize,
    /// Where each layer starts.
    layers: Vec<usize>,
    pulls: Positions,
    /// For each pull, its rank and whether it is the first there in this layer.
    entries: Vec<(u32, bool)>,
}

impl Default for PushLayers {
    fn default() -> Self {
        Self {
            live: 0,
            placements: 0,
            ranks: Ranks::default(),
            players: Vec::new(),
            sets: Positions::with_capacity(FIRST_SETS),
            places: Vec::with_capacity(FIRST_SETS),
            size: 0,
            layers: Vec::with_capacity(64),
            pulls: Positions::with_capacity(FIRST_SETS),
            entries: Vec::with_capacity(FIRST_SETS),
        }
    }
}

impl PushLayers {
    /// Finds the positions with every box on `allowed`, and counts the sets of boxes in all layers. It stops
    /// early once they are above `most`. `None` if there are too many ways to place the boxes.
    pub fn search(&mut self, floor: &Floor<u64>, goals: u64, allowed: u64, most: usize) -> Option<usize> {
        self.prepare(floor, goals, allowed, most).map(simd::run)
    }

    fn prepare(&mut self, floor: &Floor<u64>, goals: u64, allowed: u64, most: usize) -> Option<LayerSearch<'_>> {
        let live = floor.leading_to(goals) & allowed | goals;
        let placements = placements(live.count() as usize, goals.count() as usize);
        if placements > MOST_PLACEMENTS {
            return None;
        }
        self.places[..self.size].iter().for_each(|&place| self.players[place as usize] = Players::default());
        grow(&mut self.players, placements);
        (self.live, self.placements) = (live, placements);
        self.ranks.prepare(live, goals);
        Some(LayerSearch { by_pushes: self, floor: *floor, goals, most })
    }

    pub fn is_winnable(&self, boxes: u64, player: Cell) -> bool {
        boxes & !self.live == 0 && self.winning_cells(self.rank(boxes)).has(player)
    }

    /// A number above every [`rank`](Self::rank).
    pub fn placements(&self) -> usize {
        self.placements
    }

    /// The number of a set of boxes that are all on allowed cells, and none on a dead one.
    #[inline(always)]
    pub fn rank(&self, boxes: u64) -> usize {
        self.ranks.of(boxes) as usize
    }

    /// Where the player wins from, with the boxes of this rank.
    #[inline(always)]
    pub fn winning_cells(&self, rank: usize) -> u64 {
        self.players[rank].seen
    }

    /// The pushes, the boxes and the player's cells of each set, deepest first.
    pub fn sets(&self) -> impl Iterator<Item = (u32, u64, u64)> {
        let layer = |pushes: u32| self.layer(pushes).map(move |(boxes, players)| (pushes, boxes, players));
        (0..self.layers()).rev().flat_map(layer)
    }

    pub fn layers(&self) -> u32 {
        self.layers.len() as u32
    }

    /// The boxes and the player's cells of the sets that need so many `pushes`, in no promised order.
    pub fn layer(&self, pushes: u32) -> impl Iterator<Item = (u64, u64)> {
        let end = self.layers.get(pushes as usize + 1).copied().unwrap_or(self.sets.count);
        let range = self.layers[pushes as usize]..end;
        self.sets.boxes[range.clone()].iter().copied().zip(self.sets.players[range].iter().copied())
    }

    /// A solution of `board`, whose room this is and which needs so many `pushes`. It stays with a box while it can.
    pub fn solution(&self, board: &Board<u64>, pushes: u32) -> Vec<Push> {
        let (floor, mut boxes, mut player, mut last) = (&board.floor, board.boxes, board.player, None);
        let next_push = |left: u32| {
            let region = floor.region(u64::one(player), boxes);
            let near = self.layer(left).filter(|&(after, _)| (boxes & !after).is_power_of_two());
            let pushes = near.filter_map(|(after, players)| {
                let push = board.push_between(boxes, after)?;
                let stand = floor.step(u64::one(push.from), push.direction.opposite());
                (region & stand != 0 && players.has(push.from)).then_some(push)
            });
            let push = pushes.min_by_key(|push| (Some(push.from) != last, push.from, push.direction as u8))?;
            (boxes, player, last) =
                (board.after(boxes, push), push.from, Some(floor.beside(push.from, push.direction)));
            Some(push)
        };
        (0..pushes).rev().map_while(next_push).collect()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.players[..]) + size_of_val(&self.places[..]) + 2 * size_of_val(&self.sets.boxes[..])
    }
}

/// The search of one room.
struct LayerSearch<'a> {
    by_pushes: &'a mut PushLayers,
    floor: Floor<u64>,
    goals: u64,
    most: usize,
}

impl Task for LayerSearch<'_> {
    type Output = usize;

    #[inline(always)]
    fn run(self, instructions: impl Instructions) -> usize {
        let Self { by_pushes, floor, goals, most } = self;
        let PushLayers { live, ranks, players, sets, places, size, layers, pulls, entries, .. } = by_pushes;
        let (players, puller, floor) = (&mut players[..], Puller::new(&floor, *live), &floor);
        sets.reserve(1);
        grow(places, 1);
        (sets.boxes[0], places[0]) = (goals, ranks.of(goals));
        players[places[0] as usize].arrivals = floor.cells & !goals;
        layers.clear();
        let (mut first, mut end) = (0, 1);
        while first < end && end <= most {
            layers.push(first);
            for (cells, &place) in sets.players[first..end].iter_mut().zip(&places[first..end]) {
                *cells = std::mem::take(&mut players[place as usize].arrivals);
            }
            sets.close(end);
            sets.flood(floor, first);
            for (region, &place) in sets.players[first..end].iter().zip(&places[first..end]) {
                players[place as usize].seen |= region;
            }
            // A puller that the compiler can see through is split across half registers.
            pulls.list_moves(instructions, std::hint::black_box(&puller), sets, first..end);
            first = end;
            sets.reserve(end + pulls.count);
            grow(places, sets.boxes.len());
            let (places, sets) = (&mut places[..sets.boxes.len()], &mut sets.boxes[..]);
            grow(entries, pulls.count);
            let entries = &mut entries[..pulls.count];
            ranks.each(&pulls.boxes, entries, |(place, _), rank| *place = rank);
            for ((place, is_new), player) in entries.iter_mut().zip(&pulls.players) {
                let known = &mut players[*place as usize];
                let arrivals = known.arrivals | player & !known.seen;
                (*is_new, known.arrivals) = ((known.arrivals == 0) & (arrivals != 0), arrivals);
            }
            for (&(place, is_new), &boxes) in entries.iter().zip(&pulls.boxes) {
                (sets[end], places[end]) = (boxes, place);
                end += usize::from(is_new);
            }
        }
        *size = end;
        end
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::search::{Limits, Meter};
    use crate::sokoban::bitboard::simd::Portable;
    use crate::sokoban::bitboard::{Board, Frame};
    use crate::sokoban::solve::winnable::Winnable;
    use crate::sokoban::testing::random_levels;

    #[test]
    fn counting_pushes_agrees_with_the_full_search_with_and_without_vector_instructions() {
        let (mut winnable, mut meter) = (Winnable::new(), Meter::new(&Limits::work(u64::MAX)));
        let (mut by_pushes, mut deep) = (PushLayers::default(), 0);
        for level in random_levels("push layers", 40).iter().filter(|level| Frame::of(level).bits() <= 64) {
            let Board { floor, goals, boxes: start, .. } = Board::<u64>::new(level, Frame::of(level));
            for allowed in [floor.cells, floor.reached_from(start)] {
                let Some(size) = by_pushes.search(&floor, goals, allowed, usize::MAX) else { continue };
                assert_eq!(winnable.search(&floor, goals, allowed, usize::MAX - 1, &mut meter), Ok(true));
                let mut sets = BTreeMap::<_, u64>::new();
                for node in winnable.positions() {
                    *sets.entry((node.known.pushes, node.boxes)).or_default() |= node.known.region;
                    for player in (floor.cells & !node.boxes).cells() {
                        assert_eq!(
                            by_pushes.is_winnable(node.boxes, player),
                            winnable.way(node.boxes, player).is_some()
                        );
                    }
                }
                assert_eq!(size, sets.len(), "\n{level}");
                let found = by_pushes.sets().map(|(pushes, boxes, cells)| ((pushes, boxes), cells));
                assert_eq!(BTreeMap::from_iter(found), sets, "\n{level}");
                for (pushes, boxes, cells) in by_pushes.sets().take(5) {
                    let mut board = Board { floor, goals, boxes, player: cells.first() };
                    let path = by_pushes.solution(&board, pushes);
                    for &push in &path {
                        let region = floor.region(u64::one(board.player), board.boxes);
                        assert!(floor.pushable(board.boxes, region, push.direction).has(push.from), "\n{level}");
                        (board.boxes, board.player) = (board.after(board.boxes, push), push.from);
                    }
                    assert_eq!((board.boxes, path.len() as u32), (goals, pushes), "\n{level}");
                }
                for most in [size / 2, size] {
                    let cut = by_pushes.search(&floor, goals, allowed, most).unwrap();
                    assert_eq!(cut > most, most < size);
                    assert_eq!(by_pushes.prepare(&floor, goals, allowed, most).unwrap().run(Portable), cut);
                }
                deep += usize::from(by_pushes.layers.len() > 6);
            }
        }
        assert!(deep > 10, "{deep}");
    }
}
