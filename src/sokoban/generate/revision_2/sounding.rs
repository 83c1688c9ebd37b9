//! How many pushes a small room can need at most, without the ways that lead there.
//!
//! This is the search back from the goals that [`Winnable`](crate::sokoban::winnable::Winnable) makes,
//! at half its cost. It keeps no box changes, so all the pulls of a layer that lead to one set of
//! boxes share one flood, and it finds a set by its rank, not by a hash. Its counts do not depend on
//! the order of its visits.

use super::ranks::Ranks;
use crate::sokoban::bits::Bits;
use crate::sokoban::board::Floor;
use crate::sokoban::lanes::{self, Instructions, Positions, Task, grow};
use crate::sokoban::moves::Puller;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depth {
    /// The most pushes that a start needs, of those with no box on a goal and a choice of first pushes.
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
#[derive(Default)]
pub(super) struct Sounding {
    ranks: Ranks,
    /// By rank, and empty between searches.
    players: Vec<Players>,
    /// The sets of boxes, layer after layer, with their ranks in `places`.
    sets: Positions,
    places: Vec<u32>,
    /// Where each layer starts.
    layers: Vec<usize>,
    pulls: Positions,
}

impl Sounding {
    pub fn new(boxes: usize) -> Self {
        Self { ranks: Ranks::new(boxes), ..Self::default() }
    }

    /// `None` if the room has too many live cells. The search stops early once its size is above `most`.
    pub fn depth(&mut self, floor: &Floor<u64>, goals: u64, most: usize) -> Option<Depth> {
        self.plumb(floor, goals, most).map(lanes::run)
    }

    fn plumb<'a>(&'a mut self, floor: &'a Floor<u64>, goals: u64, most: usize) -> Option<Plumb<'a>> {
        let live = floor.leading_to(goals);
        Ranks::covers(live.count()).then_some(Plumb { sounding: self, floor, goals, live, most })
    }
}

/// The sounding of one room.
struct Plumb<'a> {
    sounding: &'a mut Sounding,
    floor: &'a Floor<u64>,
    goals: u64,
    live: u64,
    most: usize,
}

impl Task for Plumb<'_> {
    type Output = Depth;

    #[inline(always)]
    fn run(self, instructions: impl Instructions) -> Depth {
        let Self { sounding: Sounding { ranks, players, sets, places, layers, pulls }, floor, goals, live, most } =
            self;
        grow(players, ranks.count(live.count()));
        let (players, puller, ranks) = (&mut players[..], Puller::new(floor, floor.cells), ranks.table());
        sets.reserve(1);
        grow(places, 1);
        (sets.boxes[0], places[0]) = (goals, ranks(instructions.pack(goals, live) as u32));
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
            pulls.list_moves(instructions, &puller, sets, first..end);
            first = end;
            sets.reserve(end + pulls.count);
            grow(places, sets.boxes.len());
            let (places, sets) = (&mut places[..sets.boxes.len()], &mut sets.boxes[..]);
            for (boxes, player) in pulls.iter() {
                let place = ranks(instructions.pack(boxes, live) as u32);
                let known = &mut players[place as usize];
                let arrivals = known.arrivals | player & !known.seen;
                (sets[end], places[end]) = (boxes, place);
                end += usize::from((known.arrivals == 0) & (arrivals != 0));
                known.arrivals = arrivals;
            }
        }
        places[..end].iter().for_each(|&place| players[place as usize] = Players::default());
        let is_start = |(&boxes, &players): (&u64, &u64)| boxes & goals == 0 && floor.count_pushes(boxes, players) > 1;
        let deepest = sets.boxes[..first].iter().zip(&sets.players[..first]).rposition(is_start).unwrap_or(0);
        Depth { pushes: layers.partition_point(|&first| first <= deepest).saturating_sub(1) as u32, size: end }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::{Dice, Size};
    use crate::search::{Limits, Meter};
    use crate::sokoban::generate::site::{Room, Site};
    use crate::sokoban::lanes::Portable;
    use crate::sokoban::winnable::Winnable;

    #[test]
    fn a_sounding_agrees_with_the_full_search_with_and_without_vector_instructions() {
        let (site, mut dice, mut sounded) = (Site::<u64>::new(Size::new(8, 8)), Dice::new("sounding", 0), 0);
        let (mut winnable, mut meter) = (Winnable::new(), Meter::new(&Limits::work(u64::MAX)));
        for boxes in 1..=6 {
            let mut sounding = Sounding::new(boxes);
            for Room { floor, goals } in (0..60).filter_map(|extra| site.room(14 + extra / 3, boxes, &mut dice)) {
                let Some(depth) = sounding.depth(&floor, goals, usize::MAX) else { continue };
                assert_eq!(winnable.search(&floor, goals, floor.cells, usize::MAX - 1, &mut meter), Ok(true));
                let mut sets = BTreeMap::<_, u64>::new();
                for node in winnable.positions() {
                    *sets.entry((node.known.pushes, node.boxes)).or_default() |= node.known.region;
                }
                let starts = sets
                    .iter()
                    .filter(|&(&(_, boxes), &cells)| boxes & goals == 0 && floor.count_pushes(boxes, cells) > 1);
                let pushes = starts.map(|(&(pushes, _), _)| pushes).max().unwrap_or(0);
                assert_eq!(depth, Depth { pushes, size: sets.len() });
                for most in [depth.size / 2, depth.size] {
                    let cut = sounding.depth(&floor, goals, most).unwrap();
                    assert_eq!(cut.size > most, most < depth.size);
                    assert_eq!(sounding.plumb(&floor, goals, most).unwrap().run(Portable), cut);
                }
                sounded += usize::from(pushes > 5);
            }
        }
        assert!(sounded > 50, "{sounded}");
    }
}
