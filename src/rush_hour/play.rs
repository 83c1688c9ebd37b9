//! Playing Rush Hour.

use super::{Cluster, Level, Move};
use crate::game::play::{Action, Distances, Movable, Play, Played, word};
use crate::game::{Direction, ReplayError, Spot};
use crate::search::Meter;

/// About what a cluster holds for each position, with its share of the index.
const POSITION_BYTES: usize = 64;

fn slide_of(action: Action) -> Option<Move> {
    if let Action::Slide(slide) = action { Some(slide) } else { None }
}

impl Play for Level {
    fn apply(&mut self, action: Action) -> Option<Played> {
        self.slide(slide_of(action)?).ok().map(|()| Played { action, pushed: false })
    }

    /// Every slide can be slid back.
    fn can_lose_by(&self, _: Played) -> bool {
        false
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let slides = |piece| self.range(piece).map(move |distance| Move { piece, distance });
        (0..self.pieces.len()).flat_map(slides).filter(|slide| slide.distance != 0).map(Action::Slide).collect()
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.clone().slide(slide_of(action)?).err().map(|blocked| blocked.to_string())
    }

    fn caption(&self, action: Action) -> Option<String> {
        let Move { piece, distance } = slide_of(action)?;
        let piece = self.pieces.get(piece)?;
        let forward = if piece.horizontal { Direction::Right } else { Direction::Down };
        let direction = if distance < 0 { forward.opposite() } else { forward };
        Some(format!("{} {} {}", piece.name, word(direction), distance.unsigned_abs()))
    }

    fn notation(&self, moves: &[Played]) -> String {
        self.spell(&moves.iter().filter_map(|played| slide_of(played.action)).collect::<Vec<_>>())
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.moves(text)?.into_iter().map(Action::Slide).collect())
    }

    /// The cards' last slide goes on until the target is off the board. One that goes farther is miscounted.
    fn stop_at_exit(&self, action: Action) -> Action {
        let Some(Move { piece, distance }) = slide_of(action).filter(|slide| slide.piece == self.target) else {
            return action;
        };
        let (offset, length) = (self.pieces[piece].offset() as i32, self.pieces[piece].length as i32);
        let (sign, to_exit) = match self.exit {
            Direction::Left | Direction::Up => (-1, offset),
            Direction::Right => (1, self.size.width as i32 - offset - length),
            Direction::Down => (1, self.size.height as i32 - offset - length),
        };
        let leaves = to_exit > 0 && (to_exit..=to_exit + length).contains(&distance.saturating_mul(sign));
        if leaves { Action::Slide(Move { piece, distance: sign * to_exit }) } else { action }
    }

    fn movables(&self) -> Vec<Movable<'_>> {
        self.pieces.iter().map(|piece| Movable { name: &piece.name, spots: piece.spots().collect() }).collect()
    }

    fn first_choice(&self) -> Option<usize> {
        Some(self.target)
    }

    fn toward(&self, chosen: Option<usize>, direction: Direction) -> Option<Action> {
        let piece = chosen?;
        let distance = if matches!(direction, Direction::Left | Direction::Up) { -1 } else { 1 };
        let is_along = self.pieces.get(piece)?.horizontal == direction.is_horizontal();
        is_along.then_some(Action::Slide(Move { piece, distance }))
    }

    fn places(&self) -> Vec<Spot> {
        self.pieces.iter().map(|piece| piece.spot).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(Explored { level: self.clone(), cluster: self.cluster(&meter.remaining()).ok()? }))
    }
}

/// A level with its whole cluster.
struct Explored {
    level: Level,
    cluster: Cluster,
}

impl Distances for Explored {
    fn of(&self, places: &[Spot]) -> Option<u32> {
        let mut position = self.level.clone();
        position.pieces.iter_mut().zip(places).for_each(|(piece, &spot)| piece.spot = spot);
        self.cluster.distance(&position)
    }

    fn bytes(&self) -> usize {
        self.cluster.size() as usize * POSITION_BYTES
    }
}
