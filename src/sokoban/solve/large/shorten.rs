//! Shortens a solution by joining two hauls of one box into one.

use super::graph::BoardGraph;
use super::hauls::Haul;
use super::position::Position;
use super::steps::{Push, Replayer};
use crate::search::{Meter, Stop};

/// The most hauls between two that are joined.
const WINDOW: usize = 24;
/// The pass ends after replaying this many hauls, divided by the cells of the floor.
const BUDGET: usize = 2_000_000;

/// Improves `hauls` in place. They solve the level whenever it stops.
pub fn shorten(board: &BoardGraph, hauls: &mut Vec<Haul>, meter: &mut Meter) -> Result<(), Stop> {
    let mut joiner = HaulJoiner { replayer: Replayer::new(board), pushes: Vec::new(), budget: BUDGET / board.floor };
    loop {
        let (mut replayer, count) = (Replayer::new(board), hauls.len());
        let mut first = 0;
        while first < hauls.len() {
            if joiner.budget == 0 {
                return Ok(());
            }
            meter.work(board.floor as u64 / 16)?;
            if !joiner.join(&replayer.position, hauls, first) {
                replayer.play(hauls[first], &mut Vec::new()).expect("the hauls are legal");
                joiner.budget = joiner.budget.saturating_sub(1);
                first += 1;
            }
        }
        if hauls.len() == count {
            return Ok(());
        }
    }
}

struct HaulJoiner<'a> {
    replayer: Replayer<'a>,
    pushes: Vec<Push>,
    budget: usize,
}

impl HaulJoiner<'_> {
    /// Tries to do the haul at `first` and the next of the same box at once, early or late.
    fn join(&mut self, start: &Position, hauls: &mut Vec<Haul>, first: usize) -> bool {
        let early = hauls[first];
        let Some(gap) = hauls[first + 1..].iter().take(WINDOW).position(|haul| haul.from == early.to) else {
            return false;
        };
        // One more haul is replayed, which shows that the player ends where the rest expects.
        let window = first..hauls.len().min(first + gap + 3);
        let (between, rest) = hauls[first + 1..window.end].split_at(gap);
        let (joined, rest) = ([Haul { from: early.from, ..rest[0] }], &rest[1..]);
        let mut options = vec![[between, &joined, rest].concat(), [&joined, between, rest].concat()];
        if early.from == joined[0].to {
            options.insert(0, [between, rest].concat());
        }
        let playable = options.into_iter().find_map(|option| Some((self.pushes_of(start, &option)?, option)));
        let Some((pushes, option)) = playable else { return false };
        let is_no_longer = Some(pushes) <= self.pushes_of(start, &hauls[window.clone()]);
        if is_no_longer {
            hauls.splice(window, option);
        }
        is_no_longer
    }

    fn pushes_of(&mut self, start: &Position, hauls: &[Haul]) -> Option<usize> {
        self.replayer.position.set(&start.boxes, start.player);
        self.pushes.clear();
        for &haul in hauls {
            self.budget = self.budget.saturating_sub(1);
            self.replayer.play(haul, &mut self.pushes)?;
        }
        Some(self.pushes.len())
    }
}
