//! The moves made on one level, with undo and redo.

use levelsmith::Puzzle;
use levelsmith::draw::Action;
use levelsmith::rush_hour::Move;

pub struct Attempt {
    start: Puzzle,
    position: Puzzle,
    /// The first `played` are on the board. The rest can be redone.
    actions: Vec<Action>,
    played: usize,
}

impl Attempt {
    pub fn new(start: &Puzzle) -> Self {
        Self { start: start.clone(), position: start.clone(), actions: Vec::new(), played: 0 }
    }

    pub fn position(&self) -> &Puzzle {
        &self.position
    }

    pub fn played(&self) -> &[Action] {
        &self.actions[..self.played]
    }

    pub fn is_won(&self) -> bool {
        match &self.position {
            Puzzle::Sokoban(level) => level.is_solved(),
            Puzzle::RushHour(level) => level.is_solved(),
            _ => false,
        }
    }

    /// Plays a move if it is legal and the game is not over. Slides of one piece in a row count
    /// as one move, or as none if they cancel out.
    pub fn play(&mut self, action: Action) -> bool {
        if self.is_won() || !action.play(&mut self.position) {
            return false;
        }
        self.actions.truncate(self.played);
        match (self.actions.last(), action) {
            (Some(&Action::Slide(last)), Action::Slide(Move { piece, distance })) if last.piece == piece => {
                let distance = last.distance + distance;
                self.actions.pop();
                self.actions.extend((distance != 0).then_some(Action::Slide(Move { piece, distance })));
            }
            _ => self.actions.push(action),
        }
        self.played = self.actions.len();
        true
    }

    /// Undoes or redoes until `count` moves are played, as far as there are any.
    pub fn seek(&mut self, count: usize) {
        if count < self.played {
            (self.position, self.played) = (self.start.clone(), 0);
        }
        for action in self.actions.iter().take(count).skip(self.played) {
            action.play(&mut self.position);
            self.played += 1;
        }
    }

    /// The moves played, in the game's notation.
    pub fn text(&self) -> String {
        let actions = self.played().iter().copied();
        match self.start.clone() {
            Puzzle::Sokoban(mut level) => {
                let step =
                    |action| if let Action::Step(direction) = action { level.step(direction).ok() } else { None };
                actions.filter_map(step).map(|step| step.letter()).collect()
            }
            Puzzle::RushHour(level) => {
                let slide = |action| if let Action::Slide(slide) = action { Some(slide) } else { None };
                level.spell(&actions.filter_map(slide).collect::<Vec<_>>())
            }
            _ => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use levelsmith::{Direction, rush_hour::Level};

    use super::*;

    #[test]
    fn slides_of_one_piece_join_and_a_new_move_ends_redo() {
        let level = Level::from_rows(&["...B", "AA.B", "....", "...."], "A", Direction::Right).unwrap();
        let mut attempt = Attempt::new(&level.into());
        let (a, b) = (1, 0);
        for (piece, distance) in [(b, 1), (a, 1), (a, -1), (b, 1), (a, 1)] {
            assert!(attempt.play(Action::Slide(Move { piece, distance })));
        }
        assert_eq!(attempt.text(), "B+2 A+1");
        attempt.seek(0);
        attempt.seek(9);
        assert_eq!(attempt.text(), "B+2 A+1");
        attempt.seek(0);
        assert!(!attempt.play(Action::Slide(Move { piece: a, distance: 2 })));
        assert!(attempt.play(Action::Slide(Move { piece: a, distance: 1 })));
        attempt.seek(9);
        assert_eq!(attempt.text(), "A+1");
    }
}
