//! A move on a level of any game.

use super::answer::{self, Written};
use crate::game::ReplayError;
use crate::game::play::{Action, Played};
use crate::pack::Puzzle;

impl Action {
    /// The moves of a `text` in the game's notation, played from `position`.
    pub fn list(position: &Puzzle, text: &str) -> Result<Vec<Self>, ReplayError> {
        position.game().actions(text)
    }

    /// The move that `text` names, legal or not, if it is just one move of this level. It is written
    /// as for [`Attempt::play_text`](super::Attempt::play_text).
    pub fn named(position: &Puzzle, text: &str) -> Option<Self> {
        match answer::read(position, text).ok()?[..] {
            [Written { ref meant, .. }] => Some(meant.as_ref()?.action_in(position)),
            _ => None,
        }
    }

    /// Plays the move if the rules allow it, and tells whether they did.
    pub fn play(self, position: &mut Puzzle) -> bool {
        position.game_mut().apply(self).is_some()
    }

    /// The move in words, such as `Push left` or `B down 2`, given the `position` before it.
    pub fn caption(self, position: &Puzzle) -> String {
        position.game().caption(self).unwrap_or_else(|| "?".to_owned())
    }

    /// The move in the game's notation, such as `L` or `B+2`, given the `position` before it.
    pub fn notation(self, position: &Puzzle) -> String {
        position.game().notation(&[Played { action: self, pushed: self.pushes(position) }])
    }

    /// Whether the move, played from `position`, runs into a box.
    pub fn pushes(self, position: &Puzzle) -> bool {
        position.game().pushes(self)
    }

    /// The piece that it moves, in a game that has a choice of pieces.
    pub fn piece(self) -> Option<usize> {
        match self {
            Self::Step(_) => None,
            Self::Slide(slide) => Some(slide.piece),
            Self::Shift(shift) => Some(shift.piece),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction;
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
    fn only_one_whole_move_is_named() {
        let room = Puzzle::Sokoban("#####\n#@$.#\n#####".parse().unwrap());
        let named = ["up", "R", "rr", "rihgt", ""].map(|text| Action::named(&room, text));
        assert_eq!(named, [Some(Action::Step(Direction::Up)), Some(Action::Step(Direction::Right)), None, None, None]);
    }

    #[test]
    fn captions_name_the_move_as_a_player_would() {
        let room = Puzzle::Sokoban("#####\n#-$.#\n#@###\n###".parse().unwrap());
        assert_eq!(captions(room, "uR"), ["Walk up", "Push right"]);
        let jam = rush_hour::Level::from_rows(&["..B", "AAB", "...", "..."], "A", Direction::Right).unwrap();
        assert_eq!(captions(jam.into(), "B+2 A+1 A-1 B-1"), ["B down 2", "A right 1", "A left 1", "B up 1"]);
    }
}
