//! A move of either game, and its name in words.

use crate::game::{Direction, ReplayError};
use crate::pack::Puzzle;
use crate::rush_hour::Move;

/// One move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Sokoban: the player steps, and pushes a box that is in the way.
    Step(Direction),
    /// Rush Hour: a piece slides.
    Slide(Move),
}

impl Action {
    /// The moves of a `text` in the game's notation, played from `position`.
    pub fn list(position: &Puzzle, text: &str) -> Result<Vec<Self>, ReplayError> {
        Ok(match position {
            Puzzle::Sokoban(level) => level.steps(text)?.iter().map(|step| Self::Step(step.direction)).collect(),
            Puzzle::RushHour(level) => level.moves(text)?.into_iter().map(Self::Slide).collect(),
        })
    }

    /// Plays the move if the rules allow it, and tells whether they did.
    pub fn play(self, position: &mut Puzzle) -> bool {
        match (self, position) {
            (Self::Step(direction), Puzzle::Sokoban(level)) => level.step(direction).is_ok(),
            (Self::Slide(slide), Puzzle::RushHour(level)) => level.slide(slide).is_ok(),
            _ => false,
        }
    }

    /// The move in words, such as `Push left` or `B down 2`, given the `position` before it.
    pub fn caption(self, position: &Puzzle) -> String {
        match self {
            Self::Step(direction) if self.pushes(position) => format!("Push {}", word(direction)),
            Self::Step(direction) => format!("Walk {}", word(direction)),
            Self::Slide(Move { piece, distance }) => {
                let piece = if let Puzzle::RushHour(level) = position { level.pieces().get(piece) } else { None };
                let (name, horizontal) = piece.map_or(("?", true), |piece| (&piece.name, piece.horizontal));
                let forward = if horizontal { Direction::Right } else { Direction::Down };
                let direction = if distance < 0 { forward.opposite() } else { forward };
                format!("{name} {} {}", word(direction), distance.unsigned_abs())
            }
        }
    }

    /// Whether the move, played from `position`, runs into a box.
    pub fn pushes(self, position: &Puzzle) -> bool {
        let (Self::Step(direction), Puzzle::Sokoban(level)) = (self, position) else { return false };
        level.size().neighbour(level.player(), direction).is_some_and(|ahead| level.has_box(ahead))
    }
}

fn word(direction: Direction) -> &'static str {
    ["left", "up", "right", "down"][direction as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rush_hour;

    fn captions(mut position: Puzzle, text: &str) -> Vec<String> {
        let describe = |action: Action, position: &mut Puzzle| {
            let caption = action.caption(position);
            assert!(action.play(position));
            caption
        };
        Action::list(&position, text).unwrap().into_iter().map(|action| describe(action, &mut position)).collect()
    }

    #[test]
    fn captions_name_the_move_as_a_player_would() {
        let room = Puzzle::Sokoban("#####\n#-$.#\n#@###\n###".parse().unwrap());
        assert_eq!(captions(room, "uR"), ["Walk up", "Push right"]);
        let jam = rush_hour::Level::from_rows(&["..B", "AAB", "...", "..."], "A", Direction::Right).unwrap();
        assert_eq!(captions(jam.into(), "B+2 A+1 A-1 B-1"), ["B down 2", "A right 1", "A left 1", "B up 1"]);
    }
}
