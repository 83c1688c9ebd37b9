//! How many pushes a small room can need at most, without the ways that lead there.
//!
//! This is the search back from the goals that [`Winnable`](crate::sokoban::winnable::Winnable) makes,
//! at a fraction of its cost. It keeps no box changes, so all the pulls of a layer that lead to one
//! set of boxes share one flood, and it finds a set by its rank, not by a hash. Its counts do not
//! depend on the order of its visits.

use std::array::from_fn;

use super::ranks::Ranks;
use crate::game::Direction;
use crate::sokoban::bits::Bits;
use crate::sokoban::board::Floor;
use crate::sokoban::moves::{Mover, Puller};

/// Sets of boxes that are flooded together: two AVX2 registers.
const LANES: usize = 8;
/// One register.
type Quad = [u64; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depth {
    /// The most pushes that a start needs, of those with no box on a goal.
    pub pushes: u32,
    /// The sets of boxes in all layers.
    pub size: usize,
}

/// The player's cells with one set of boxes.
#[derive(Clone, Copy, Default)]
struct Players {
    /// In the finished layers.
    seen: u64,
    /// In the layer being built, before they are flooded.
    arrivals: u64,
}

/// One value serves many rooms with so many boxes, to keep its memory.
pub(super) struct Sounding {
    ranks: Ranks,
    /// By rank, and empty between searches.
    players: Vec<Players>,
    /// The sets of boxes and their ranks, layer after layer, and where each layer starts.
    boxes: Vec<u64>,
    regions: Vec<u64>,
    places: Vec<u32>,
    layers: Vec<usize>,
    /// The boxes and the player after each pull from the last layer.
    pulled: [Vec<u64>; 2],
}

impl Sounding {
    pub fn new(boxes: usize) -> Self {
        let (players, sets, regions, places, layers, pulled) = Default::default();
        Self { ranks: Ranks::new(boxes), players, boxes: sets, regions, places, layers, pulled }
    }

    /// `None` if the room has too many live cells. The search stops early once its size is above `most`.
    pub fn depth(&mut self, floor: &Floor<u64>, goals: u64, most: usize) -> Option<Depth> {
        let live = Some(floor.leading_to(goals)).filter(|live| Ranks::covers(live.count()))?;
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: this CPU has the instructions that the function is compiled with.
            return Some(unsafe { self.depth_with_avx2(floor, goals, live, most) });
        }
        Some(self.depth_portably(floor, goals, live, most))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn depth_with_avx2(&mut self, floor: &Floor<u64>, goals: u64, live: u64, most: usize) -> Depth {
        use std::arch::x86_64::*;
        /// For each set of empty lanes, the halves of the other lanes in order.
        static ORDERS: [[i32; 8]; 16] = {
            let (mut orders, mut case) = ([[0; 8]; 16], 0);
            while case < 64 {
                let (empty, lane) = (case / 4, case % 4);
                let place = (!empty & ((1 << lane) - 1) as usize).count_ones() as usize;
                (orders[empty][2 * place], orders[empty][2 * place + 1]) = (2 * lane as i32, 2 * lane as i32 + 1);
                case += 1;
            }
            orders
        };
        let squeeze = |boxes: Quad, players: Quad| {
            // SAFETY: the arrays and the registers have the same size, and any bits are valid in both.
            unsafe {
                let [boxes, players]: [__m256i; 2] = std::mem::transmute([boxes, players]);
                let empty = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(players, _mm256_setzero_si256())));
                let order: __m256i = std::mem::transmute(ORDERS[empty as usize % 16]);
                let squeezed = [_mm256_permutevar8x32_epi32(boxes, order), _mm256_permutevar8x32_epi32(players, order)];
                (std::mem::transmute::<[__m256i; 2], [Quad; 2]>(squeezed), 4 - empty.count_ones() as usize)
            }
        };
        self.search(floor, goals, live, most, |boxes| _pext_u64(boxes, live) as u32, squeeze)
    }

    fn depth_portably(&mut self, floor: &Floor<u64>, goals: u64, live: u64, most: usize) -> Depth {
        let mut bits = [0; 64];
        live.cells().enumerate().for_each(|(number, cell)| bits[cell as usize] = 1 << number);
        let squeeze = |boxes: Quad, players: Quad| {
            let (mut squeezed, mut count) = ([[0; 4]; 2], 0);
            for (boxes, player) in boxes.into_iter().zip(players) {
                (squeezed[0][count % 4], squeezed[1][count % 4]) = (boxes, player);
                count += usize::from(player != 0);
            }
            (squeezed, count)
        };
        self.search(floor, goals, live, most, |boxes| boxes.cells().fold(0, |all, cell| all | bits[cell as usize % 64]), squeeze)
    }

    /// `packed` renumbers boxes by the live cells alone. `squeeze` moves the lanes that have a player
    /// to the front, and counts them.
    #[inline(always)]
    fn search(
        &mut self,
        floor: &Floor<u64>,
        goals: u64,
        live: u64,
        most: usize,
        packed: impl Fn(u64) -> u32,
        squeeze: impl Fn(Quad, Quad) -> ([Quad; 2], usize),
    ) -> Depth {
        // The entry after the last rank is for the lanes that a layer does not fill.
        let spare = self.ranks.count(live.count());
        grow(&mut self.players, spare + 1);
        grow(&mut self.boxes, 1 + LANES);
        grow(&mut self.places, 1 + LANES);
        let (players, puller, ranks) = (&mut self.players[..], Puller::new(floor, floor.cells), self.ranks.table());
        (self.boxes[0], self.places[0]) = (goals, ranks(packed(goals)));
        players[self.places[0] as usize].arrivals = floor.cells & !goals;
        self.layers.clear();
        let (mut first, mut end) = (0, 1);
        while first < end && end <= most {
            self.layers.push(first);
            self.places[end..][..LANES].fill(spare as u32);
            let filled = first..first + (end - first).next_multiple_of(LANES);
            self.pulled.iter_mut().for_each(|pulled| grow(pulled, 4 * goals.count() as usize * filled.len() + 4));
            let ([after, stands], mut pulls) = (self.pulled.each_mut().map(|pulled| &mut pulled[..]), 0);
            let stands = &mut stands[..after.len()];
            let lanes = self.boxes[filled.clone()].as_chunks::<LANES>().0.iter().zip(self.places[filled].as_chunks::<LANES>().0);
            grow(&mut self.regions, self.boxes.len());
            for ((boxes, places), kept) in lanes.zip(self.regions[first..].as_chunks_mut().0) {
                let mut regions = from_fn(|lane| std::mem::take(&mut players[places[lane] as usize].arrivals));
                floor.flood_together(&mut regions, boxes);
*kept = regions;
                (0..LANES).for_each(|lane| players[places[lane] as usize].seen |= regions[lane]);
                for (boxes, regions) in boxes.as_chunks::<4>().0.iter().zip(regions.as_chunks::<4>().0) {
                    let mut sets = [[0; 4]; 4];
                    for lane in 0..4 {
                        [sets[0][lane], sets[1][lane], sets[2][lane], sets[3][lane]] = puller.sets(boxes[lane], regions[lane]);
                    }
                    loop {
                        macro_rules! pull { ($($direction:expr),*) => {$({
                            let cells = &mut sets[$direction as usize];
                            let onto: Quad = from_fn(|lane| cells[lane] & cells[lane].wrapping_neg());
                            *cells = from_fn(|lane| cells[lane] ^ onto[lane]);
                            let moved = from_fn(|lane| boxes[lane] ^ onto[lane] ^ floor.shift(onto[lane], $direction.opposite()));
                            let ([moved, stood], count) = squeeze(moved, from_fn(|lane| floor.shift(onto[lane], $direction)));
                            after[pulls..pulls + 4].copy_from_slice(&moved);
                            stands[pulls..pulls + 4].copy_from_slice(&stood);
                            pulls += count;
                        })*}}
                        pull!(Direction::Left, Direction::Up, Direction::Right, Direction::Down);
                        if sets.as_flattened().iter().fold(0, |all, cells| all | cells) == 0 {
                            break;
                        }
                    }
                }
            }
            first = end;
            grow(&mut self.boxes, end + pulls + LANES);
            grow(&mut self.places, self.boxes.len());
            let sets = &mut self.boxes[..];
            let places = &mut self.places[..sets.len()];
            for (&boxes, &player) in after[..pulls].iter().zip(&*stands) {
                let place = ranks(packed(boxes));
                let known = &mut players[place as usize];
                let arrivals = known.arrivals | player & !known.seen;
                (sets[end], places[end]) = (boxes, place);
                end += usize::from((known.arrivals == 0) & (arrivals != 0));
                known.arrivals = arrivals;
            }
        }
        self.places[..end].iter().for_each(|&place| players[place as usize] = Players::default());
        let is_start = |(&boxes, &players): (&u64, &u64)| boxes & goals == 0 && floor.count_pushes(boxes, players) > 1;
        let deepest = self.boxes[..first].iter().zip(&self.regions[..first]).rposition(is_start).unwrap_or(0);
        let pushes = self.layers.partition_point(|&first| first <= deepest).saturating_sub(1) as u32;
        Depth { pushes, size: end }
    }
}

#[inline(always)]
fn grow<T: Clone + Default>(items: &mut Vec<T>, least: usize) {
    if items.len() < least {
        items.resize(least + least / 2, T::default());
    }
}
