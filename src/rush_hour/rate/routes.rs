//! All the shortest solutions of a jam at once.

use crate::rush_hour::cluster::{Graph, Halt, Jam};
use crate::search::{Meter, sort};

/// One move of some shortest solution.
#[derive(Clone, Copy)]
pub(in crate::rush_hour) struct Step {
    pub car: usize,
    pub distance: i32,
    /// The place in [`Routes::stages`] that it leads to.
    pub to: usize,
}

/// A position that some shortest solution passes through.
pub(in crate::rush_hour) struct Stage {
    /// Its number in the graph.
    pub position: usize,
    /// In the order of the cars and then of their offsets; none if the position is solved.
    pub steps: Vec<Step>,
}

pub(in crate::rush_hour) struct Routes {
    pub moves: u32,
    /// Every step leads to an earlier stage, so the start is the last.
    pub stages: Vec<Stage>,
}

impl Routes {
    /// Starts `graph` at `jam` and grows it as far as the nearest solved positions, if there are any.
    pub fn find(jam: &Jam, graph: &mut Graph, limit: usize, meter: &mut Meter) -> Result<Option<Self>, Halt> {
        graph.start(jam);
        while !graph.layer(graph.depth()).any(|position| graph.is_solved(position)) {
            if !graph.grow(limit, meter)? {
                return Ok(None);
            }
        }
        let moves = graph.depth();
        let solved = graph.layer(moves).filter(|&position| graph.is_solved(position));
        let mut stages: Vec<Stage> = solved.map(|position| Stage { position, steps: Vec::new() }).collect();
        let (mut later, mut links) = (0..stages.len(), Vec::new());
        for layer in (0..moves).rev().map(|moves| graph.layer(moves)) {
            // Every slide can be undone, so the steps into a stage are among its own.
            links.clear();
            for to in later.clone() {
                let next = stages[to].position;
                for position in graph.neighbours(next).filter(|position| layer.contains(position)) {
                    let (car, distance) = graph.slide(position, next);
                    links.push((position, Step { car, distance, to }));
                }
            }
            sort::unstable_by_key(&mut links, |&(position, step)| (position, step.car, step.distance));
            stages.extend(
                links
                    .chunk_by(|a, b| a.0 == b.0)
                    .map(|links| Stage { position: links[0].0, steps: links.iter().map(|&(_, step)| step).collect() }),
            );
            later = later.end..stages.len();
        }
        Ok(Some(Self { moves, stages }))
    }

    /// The solution that always moves the first car it can, to the lowest offset it can.
    pub fn least(&self) -> impl Iterator<Item = Step> {
        let first_step = |stage: usize| self.stages[stage].steps.first().copied();
        std::iter::successors(first_step(self.stages.len() - 1), move |step| first_step(step.to))
    }

    /// Works back from the solved stages, which are worth `solved`, to the value of the start.
    /// `value` gets a stage and the values of the stages before it.
    pub fn fold<T: Copy>(&self, solved: T, mut value: impl FnMut(&Stage, &[T]) -> T) -> T {
        let mut values = Vec::with_capacity(self.stages.len());
        for stage in &self.stages {
            values.push(if stage.steps.is_empty() { solved } else { value(stage, &values) });
        }
        values[values.len() - 1]
    }

    /// How many there are, up to `u64::MAX`.
    pub fn count(&self) -> u64 {
        self.fold(1, |stage, counts| stage.steps.iter().fold(0, |sum: u64, step| sum.saturating_add(counts[step.to])))
    }

    /// The cars, other than the target, that no shortest solution moves. Only these can be spare:
    /// without any other car, a solution that moved it gets shorter.
    pub fn idle_cars(&self, jam: &Jam) -> Vec<usize> {
        let mut idle: Vec<bool> = jam.cars.iter().map(|car| !car.is_target).collect();
        self.stages.iter().flat_map(|stage| &stage.steps).for_each(|step| idle[step.car] = false);
        (0..idle.len()).filter(|&car| idle[car]).collect()
    }
}
