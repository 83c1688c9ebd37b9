//! Playing Sokoban.

mod distances;

use super::notation::{direction_of, letter};
use super::{Level, Tile};
use crate::game::play::{Action, Distances, Meaning, Play, Played, word};
use crate::game::{Direction, ReplayError, Spot};
use crate::search::Meter;

fn step_of(action: Action) -> Option<Direction> {
    if let Action::Step(direction) = action { Some(direction) } else { None }
}

impl Play for Level {
    fn apply(&mut self, action: Action) -> Option<Played> {
        Some(Played { action, pushed: self.step(step_of(action)?).ok()?.pushed })
    }

    fn take_back(&mut self, Played { action, pushed }: Played) {
        let (size, player) = (self.size, self.player);
        let direction = step_of(action).expect("only steps are played");
        let beside = |direction| size.neighbour(player, direction).expect("walls surround the player");
        if pushed {
            self.cells[size.index(beside(direction))].has_box = false;
            self.cells[size.index(player)].has_box = true;
        }
        self.player = beside(direction.opposite());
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
        self.clone().step(step_of(action)?).err().map(|blocked| blocked.to_string())
    }

    fn pushes(&self, action: Action) -> bool {
        let ahead = step_of(action).and_then(|direction| self.size.neighbour(self.player, direction));
        ahead.is_some_and(|ahead| self.has_box(ahead))
    }

    fn caption(&self, action: Action) -> Option<String> {
        Some(format!("{} {}", if self.pushes(action) { "Push" } else { "Walk" }, word(step_of(action)?)))
    }

    fn notation(&self, moves: &[Played]) -> String {
        moves.iter().filter_map(|played| Some(letter(step_of(played.action)?, played.pushed))).collect()
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.steps(text)?.iter().map(|step| Action::Step(step.direction)).collect())
    }

    /// A word counts only if all of it is steps, so that neither `idea` nor `I'd` is a step down.
    fn read<'a>(&self, text: &'a str) -> Vec<(&'a str, Meaning)> {
        let is_apostrophe = |symbol| matches!(symbol, '\'' | '’');
        let mut parts = Vec::new();
        for token in text.split(|symbol: char| !symbol.is_alphanumeric() && !is_apostrophe(symbol)) {
            let token = token.trim_matches(is_apostrophe);
            match steps_in(token, leading_word).or_else(|| steps_in(token, leading_letter)) {
                Some(steps) => parts.extend(steps),
                None => parts.push((token, Meaning::Prose)),
            }
        }
        parts
    }

    fn toward(&self, _chosen: Option<usize>, direction: Direction) -> Option<Action> {
        Some(Action::Step(direction))
    }

    /// The player, then the boxes.
    fn places(&self) -> Vec<Spot> {
        std::iter::once(self.player).chain(self.boxes()).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        distances::of(self, meter)
    }
}

/// All of `token` as steps, each of which `leading` finds at the start of the rest, with its length.
fn steps_in(mut token: &str, leading: fn(&str) -> Option<(Direction, usize)>) -> Option<Vec<(&str, Meaning)>> {
    let mut steps = Vec::new();
    while !token.is_empty() {
        let (direction, length) = leading(token)?;
        steps.push((&token[..length], Meaning::Action(Action::Step(direction))));
        token = &token[length..];
    }
    Some(steps)
}

fn leading_word(text: &str) -> Option<(Direction, usize)> {
    Direction::ALL.iter().find_map(|&direction| {
        let start = text.get(..word(direction).len())?;
        start.eq_ignore_ascii_case(word(direction)).then_some((direction, start.len()))
    })
}

fn leading_letter(text: &str) -> Option<(Direction, usize)> {
    Some((direction_of(text.chars().next()?)?, 1))
}
