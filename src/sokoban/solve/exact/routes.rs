//! Optimal solutions as a graph of pushes, to choose among them and to count them.

use rustc_hash::FxHashMap;

use super::ends::{Layers, Measure, Solver};
use crate::search::{Meter, Stop, sort};
use crate::sokoban::bitboard::{Bits, Cell, Push, move_work};

/// The counts of a solution, or of a part of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::sokoban) struct Counts {
    pub moves: u32,
    pub pushes: u32,
    pub box_changes: u32,
}

/// A shortest walk and the push at its end.
struct Leg {
    push: Push,
    moves: u32,
    changes_box: bool,
    to: usize,
}

/// The position right after a push.
struct Station {
    depth: usize,
    /// Ordered by the length of the walk, the direction of the push and the cell of the box.
    legs: std::ops::Range<usize>,
}

/// Every path from the first station to one of the last depth is an optimal solution.
pub(in crate::sokoban) struct Routes {
    stations: Vec<Station>,
    legs: Vec<Leg>,
    optimum: usize,
}

impl Routes {
    pub(super) fn through<W: Bits>(
        solver: &Solver<W>,
        layers: &Layers<W>,
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let players_at = |depth: usize, boxes: W| {
            let layer = layers.get(depth).map_or(&[][..], Vec::as_slice);
            layer.binary_search_by(|(other, _)| other.cmp(&boxes)).map_or(W::EMPTY, |place| layer[place].1)
        };
        let floor = &solver.board.floor;
        let mut routes = Self { stations: Vec::new(), legs: Vec::new(), optimum: layers.len() - 1 };
        // Boxes, player, the box pushed last, and depth.
        let mut positions: Vec<(W, Cell, Option<Cell>, usize)> =
            vec![(solver.board.boxes, solver.board.player, None, 0)];
        let mut numbers = FxHashMap::default();
        while let Some(&(boxes, player, last_box, depth)) = positions.get(routes.stations.len()) {
            meter.hold(3 * size_of_val(&positions[..]) + size_of_val(&routes.legs[..]), positions.len())?;
            let first_leg = routes.legs.len();
            let (mut ring, mut unseen, mut moves) = (W::one(player), !boxes, 1);
            while ring.any() {
                meter.work(1 + move_work::<W>())?;
                let next_depth = depth + if measure == Measure::Moves { moves as usize } else { 1 };
                solver.pusher.each_push(boxes, ring, |push, after| {
                    if players_at(next_depth, after).has(push.from) {
                        let position = (after, push.from, Some(floor.beside(push.from, push.direction)), next_depth);
                        let to = *numbers.entry(position).or_insert_with(|| {
                            positions.push(position);
                            positions.len() - 1
                        });
                        routes.legs.push(Leg { push, moves, changes_box: last_box != Some(push.from), to });
                    }
                });
                unseen &= !ring;
                ring = floor.around(ring) & unseen;
                if measure == Measure::Moves {
                    ring &= players_at(next_depth, boxes);
                }
                moves += 1;
            }
            routes.stations.push(Station { depth, legs: first_leg..routes.legs.len() });
        }
        Ok(routes)
    }

    /// The first solution, in the order of the legs, among those with the least `key`.
    pub fn best<K: Ord>(&self, key: impl Fn(&Counts) -> K) -> (Vec<Push>, Counts) {
        let onward = self.fold_back(Some((Counts::default(), None)), |legs, onward| {
            let by_leg = legs.iter().filter_map(|leg| {
                let (rest, _): (Counts, Option<&Leg>) = onward[leg.to]?;
                let box_changes = rest.box_changes + u32::from(leg.changes_box);
                Some((Counts { moves: rest.moves + leg.moves, pushes: rest.pushes + 1, box_changes }, Some(leg)))
            });
            by_leg.min_by_key(|(counts, _)| key(counts))
        });
        let (counts, first) = onward[0].expect("the layers hold a whole solution");
        (std::iter::successors(first, |leg| onward[leg.to]?.1).map(|leg| leg.push).collect(), counts)
    }

    /// How many different sequences of pushes there are.
    pub fn count(&self) -> u64 {
        self.fold_back(1, |legs, counts| legs.iter().fold(0u64, |sum, leg| sum.saturating_add(counts[leg.to])))[0]
    }

    /// A value for each station, from the values of the stations that its legs lead to.
    fn fold_back<'a, T: Clone>(&'a self, at_goal: T, combine: impl Fn(&'a [Leg], &[T]) -> T) -> Vec<T> {
        let mut order: Vec<usize> = (0..self.stations.len()).collect();
        sort::unstable_by_key(&mut order, |&number| std::cmp::Reverse(self.stations[number].depth));
        let mut values = vec![at_goal; order.len()];
        for number in order {
            let station = &self.stations[number];
            if station.depth < self.optimum {
                values[number] = combine(&self.legs[station.legs.clone()], &values);
            }
        }
        values
    }
}
