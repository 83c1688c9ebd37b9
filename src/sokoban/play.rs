//! Playing Sokoban.

mod distances;

use super::{Level, Tile};
use crate::game::play::{Action, Distances, Play, Played};
use crate::game::{Direction, ReplayError, Spot};
use crate::search::Meter;

impl Play for Level {
    fn apply(&mut self, action: Action) -> Option<Played> {
        Some(Played { action, pushed: self.step(action.step()?).ok()?.pushed })
    }

    /// A walk can be walked back.
    fn can_lose_by(&self, played: Played) -> bool {
        played.pushed
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let has_room = |&direction: &Direction| {
            let line = std::iter::successors(Some(self.player), |&spot| self.size.neighbour(spot, direction));
            line.skip(1).take(2).take_while(|&spot| self.tile(spot) == Tile::Floor).any(|spot| !self.has_box(spot))
        };
        Direction::ALL.iter().copied().filter(has_room).map(Action::Step).collect()
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.clone().step(action.step()?).err().map(|blocked| blocked.to_string())
    }

    fn pushes(&self, action: Action) -> bool {
        let ahead = action.step().and_then(|direction| self.size.neighbour(self.player, direction));
        ahead.is_some_and(|ahead| self.has_box(ahead))
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.steps(text)?.iter().map(|step| Action::Step(step.direction)).collect())
    }

    /// The player, then the boxes.
    fn places(&self) -> Vec<Spot> {
        std::iter::once(self.player).chain(self.boxes()).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        distances::of(self, meter)
    }
}
