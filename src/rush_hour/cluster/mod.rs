//! Clusters: all the positions that can be reached from one another.

mod exits;
mod frontier;
mod graph;
mod jam;
mod positions;
mod slots;
#[cfg(test)]
mod tests;

use std::fmt;

pub(super) use graph::{Graph, Halt};
pub(super) use jam::{Car, FIRST_COLUMN, Jam};

use super::Level;
use crate::search::{Limits, Meter, Stop};

/// Every position that can be reached from a level, with the fewest moves that solve each. Play
/// goes on past the solved positions, as in Michael Fogleman's database.
///
/// ```
/// use levelsmith::{Direction, Limits, rush_hour::Level};
///
/// let level = Level::from_rows(&["....", "AA.B", "...B", "...."], "A", Direction::Right)?;
/// let cluster = level.cluster(&Limits::default())?;
/// assert_eq!(cluster.size(), 7);
/// assert_eq!(cluster.distance(&level), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cluster {
    level: Level,
    /// For each car of the graph, its place among the level's pieces.
    pieces: Vec<usize>,
    graph: Graph,
    /// The distance of the hardest positions, if it is solvable.
    depth: Option<u32>,
}

impl Level {
    /// Finds every position that can be reached from this one, unless `limits` run out first.
    pub fn cluster(&self, limits: &Limits) -> Result<Cluster, Stop> {
        let (jam, pieces) = Jam::of(self);
        let (mut graph, mut meter) = (Graph::default(), Meter::new(limits));
        graph.start(&jam);
        graph.complete(usize::MAX, &mut meter).map_err(Halt::stop)?;
        let depth = graph.turn_around(&mut meter)?;
        Ok(Cluster { level: self.clone(), pieces, graph, depth })
    }
}

impl Cluster {
    /// The number of positions.
    pub fn size(&self) -> u64 {
        self.graph.len() as u64
    }

    /// The fewest moves that solve `position`; `None` if it is unsolvable or not in this cluster.
    pub fn distance(&self, position: &Level) -> Option<u32> {
        let ((theirs, _), (mut ours, _)) = (Jam::of(position), Jam::of(&self.level));
        let found = self.graph.find(theirs.cars.iter().map(|car| car.offset))?;
        self.graph.arrange(&mut ours, found);
        self.distance_at(found).filter(|_| ours == theirs)
    }

    /// A position that takes the most moves, and how many; `None` if the cluster is unsolvable.
    pub fn hardest(&self) -> Option<(Level, u32)> {
        let moves = self.depth?;
        let position = self.graph.layer(moves).min_by(|&a, &b| self.graph.compare(a, b))?;
        Some((self.level_at(position), moves))
    }

    /// Every position with the fewest moves that solve it, in no particular order.
    #[cfg(test)]
    pub(super) fn positions(&self) -> impl Iterator<Item = (Level, Option<u32>)> {
        (0..self.graph.len()).map(|position| (self.level_at(position), self.distance_at(position)))
    }

    fn distance_at(&self, position: usize) -> Option<u32> {
        self.depth.map(|_| self.graph.layer_of(position))
    }

    fn level_at(&self, position: usize) -> Level {
        let mut level = self.level.clone();
        for (car, &piece) in self.pieces.iter().enumerate() {
            let piece = &mut level.pieces[piece];
            piece.spot = piece.lane_spot(self.graph.offset(position, car).into());
        }
        level
    }
}

impl fmt::Debug for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cluster").field("level", &self.level).field("size", &self.size()).finish_non_exhaustive()
    }
}
