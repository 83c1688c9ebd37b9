//! The moves made on one level, with undo and redo.

use serde::{Deserialize, Serialize};

use super::answer::{self, Written};
use crate::game::ReplayError;
use crate::game::play::{Action, Played};
use crate::pack::{ListedPiece, Puzzle};
use crate::rush_hour::Move;

/// A game in progress. It ends with the first win.
///
/// ```
/// use levelsmith::play::{Action, Attempt};
/// use levelsmith::{Direction, Puzzle};
///
/// let mut attempt = Attempt::new(Puzzle::Sokoban("######\n#@-$.#\n######".parse()?));
/// assert!(attempt.play(Action::Step(Direction::Left)).is_none());
/// attempt.play_text("right, right")?;
/// assert!(attempt.is_solved());
/// attempt.undo();
/// assert_eq!((attempt.text().as_str(), attempt.moves(), attempt.pushes()), ("r", 1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    level: Puzzle,
    position: Puzzle,
    /// The first `moves` are on the board. The rest can be redone.
    history: Vec<Played>,
    moves: usize,
    pushes: usize,
    solved: bool,
}

/// What a front end shows of an [`Attempt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The position, as packs store a board.
    pub board: Vec<String>,
    /// With further rules: the same with nothing standing on it. Moves can change it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ground: Vec<String>,
    /// Where Rush Hour's pieces are, always in the same order.
    pub pieces: Vec<ListedPiece>,
    /// The moves played, in the game's notation.
    pub played: String,
    /// How many they are.
    pub moves: usize,
    /// How many of them pushed a box.
    pub pushes: usize,
    /// Whether the game is won.
    pub solved: bool,
    /// Whether a quick test proves it lost; see [`Attempt::is_deadlocked`].
    pub deadlocked: bool,
    /// Whether a move that was taken back can be played again.
    pub can_redo: bool,
    /// The moves that can be played next, in the game's notation.
    pub legal: Vec<String>,
}

impl Attempt {
    /// A game at the start of `level`.
    pub fn new(level: Puzzle) -> Self {
        let solved = level.game().is_solved();
        Self { position: level.clone(), level, history: Vec::new(), moves: 0, pushes: 0, solved }
    }

    /// The level as it was at the start.
    pub fn level(&self) -> &Puzzle {
        &self.level
    }

    /// The level as it is now.
    pub fn position(&self) -> &Puzzle {
        &self.position
    }

    /// The moves that led here.
    pub fn played(&self) -> &[Played] {
        &self.history[..self.moves]
    }

    /// Those moves in the game's notation.
    pub fn text(&self) -> String {
        self.level.game().notation(self.played())
    }

    /// How many moves led here.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many of them pushed a box.
    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// Whether the game is won.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// Whether a quick test proves the game lost. Only an [`Oracle`](super::Oracle) finds every lost position.
    pub fn is_deadlocked(&self) -> bool {
        self.position.obstacle().is_some()
    }

    /// Whether the last move is of a kind that can lose a game, as a push is in classic Sokoban.
    pub fn last_move_can_lose(&self) -> bool {
        self.played().last().is_some_and(|&played| self.level.game().can_lose_by(played))
    }

    /// Every move that can be played now, in a fixed order; none once the game is won.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.solved { Vec::new() } else { self.position.game().legal_actions() }
    }

    /// Plays a move if it is legal and the game is not over. Nothing can be redone after it.
    pub fn play(&mut self, action: Action) -> Option<Played> {
        let played = self.advance(action)?;
        self.history.truncate(self.moves - 1);
        self.history.push(played);
        Some(played)
    }

    /// Like [`play`](Self::play), for a player who slides a piece cell by cell: slides of one piece
    /// in a row count as one move, or as none if they cancel out.
    pub fn nudge(&mut self, action: Action) -> Option<Played> {
        let played = self.play(action)?;
        if let [.., Played { action: first, .. }, _] = self.history[..]
            && first.piece().is_some_and(|piece| action.piece() == Some(piece))
        {
            let whole = match (first, action) {
                (Action::Slide(first), Action::Slide(second)) => {
                    Action::Slide(Move { distance: first.distance + second.distance, ..first })
                }
                _ => action,
            };
            let end = self.position.game().places();
            self.seek(self.moves - 2);
            self.history.truncate(self.moves);
            if self.position.game().places() != end {
                self.play(whole);
            }
        }
        Some(played)
    }

    /// Plays moves up to the win. They are written as an answer for a [`Grader`](super::Grader): LURD,
    /// `up, right x2`, `B+2 C-1`, `B down 2`, `N:dl`. Of a text that cannot be read whole, nothing is played.
    /// At an illegal move, those before it stay played.
    pub fn play_text(&mut self, text: &str) -> Result<(), ReplayError> {
        for (number, Written { text, meant }) in (1..).zip(answer::read(&self.level, text)?) {
            let cause = match meant {
                _ if self.solved => break,
                Some(meant) if self.play(meant.cut_at_exit(&self.position)).is_some() => continue,
                Some(meant) => meant.objection(&self.position).unwrap_or_default(),
                None => "the level has no such move".to_owned(),
            };
            return Err(ReplayError::Illegal { number, text: text.escape_debug().to_string(), cause, spot: None });
        }
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Played> {
        let played = *self.played().last()?;
        self.seek(self.moves - 1);
        Some(played)
    }

    /// Plays again the move that was last taken back, if there is one.
    pub fn redo(&mut self) -> Option<Played> {
        self.advance(self.history.get(self.moves)?.action)
    }

    /// Takes back every move. They can be redone.
    pub fn restart(&mut self) {
        self.seek(0);
    }

    /// Undoes or redoes until `moves` are played, as far as there are any.
    pub fn seek(&mut self, moves: usize) {
        // A move may fill a hole or break a crack, so its name does not tell what was there before.
        if moves < self.moves {
            self.position.clone_from(&self.level);
            let (rules, kept) = (self.position.game_mut(), &self.history[..moves]);
            kept.iter().for_each(|played| _ = rules.apply(played.action));
            (self.moves, self.pushes, self.solved) = (moves, kept.iter().filter(|played| played.pushed).count(), false);
        }
        while self.moves < moves && self.redo().is_some() {}
    }

    /// The game as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.position.rows(),
            ground: self.position.ground(),
            pieces: self.position.listed_pieces(),
            played: self.text(),
            moves: self.moves,
            pushes: self.pushes,
            solved: self.solved,
            deadlocked: self.is_deadlocked(),
            can_redo: self.moves < self.history.len(),
            legal: self.legal_actions().iter().map(|action| action.notation(&self.position)).collect(),
        }
    }

    fn advance(&mut self, action: Action) -> Option<Played> {
        if self.solved {
            return None;
        }
        let rules = self.position.game_mut();
        let played = rules.apply(action)?;
        self.solved = rules.is_solved();
        self.moves += 1;
        self.pushes += usize::from(played.pushed);
        Some(played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dice, Direction};
    use crate::play::testing::{blocks, jam, random_blocks, random_levels, room};

    #[test]
    fn nudges_of_one_piece_join_and_a_new_move_ends_redo() {
        let mut attempt = Attempt::new(jam(&["...B", "AA.B", "....", "...."]));
        let slide = |piece, distance| Action::Slide(Move { piece, distance });
        let (a, b) = (1, 0);
        for (piece, distance) in [(b, 1), (a, 1), (a, -1), (b, 1), (a, 1)] {
            assert!(attempt.nudge(slide(piece, distance)).is_some());
        }
        assert_eq!(attempt.text(), "B+2 A+1");
        attempt.restart();
        attempt.seek(9);
        assert_eq!(attempt.text(), "B+2 A+1");
        attempt.restart();
        assert!(attempt.nudge(slide(a, 2)).is_none());
        assert!(attempt.nudge(slide(a, 1)).is_some());
        attempt.seek(9);
        assert_eq!(attempt.text(), "A+1");
        attempt.play(slide(a, -1));
        assert_eq!(attempt.text(), "A+1 A-1");
    }

    #[test]
    fn nudges_of_a_klotski_piece_join_round_corners() {
        let mut attempt = Attempt::new(blocks(&["AB.", "##.", "..."]));
        for (step, text) in [("B:r", "B:r"), ("A:r", "B:r A:r"), ("A:l", "B:r"), ("B:d", "B:rd"), ("B:u", "B:r")] {
            assert!(attempt.nudge(Action::named(attempt.position(), step).unwrap()).is_some());
            assert_eq!(attempt.text(), text);
        }
        assert!(attempt.nudge(Action::named(attempt.position(), "B:u").unwrap()).is_none());
        assert_eq!(attempt.play_text("A:ru").unwrap_err().to_string(), "move 1 (A:ru) is illegal: it leaves the board");
        attempt.play_text("A:rl").unwrap();
        let mut again = Attempt::new(attempt.level().clone());
        again.play_text(&attempt.text()).unwrap();
        assert_eq!(again.snapshot(), attempt.snapshot());
    }

    #[test]
    fn undo_and_redo_pass_through_the_positions_that_were_played() {
        let mut dice = Dice::new("undo", 0);
        for level in random_levels(30).chain(random_blocks(10)) {
            let mut attempt = Attempt::new(level);
            let mut seen = vec![attempt.snapshot()];
            while seen.len() < 40 && !attempt.legal_actions().is_empty() {
                attempt.play(dice.pick(&attempt.legal_actions())).unwrap();
                seen.push(attempt.snapshot());
            }
            for _ in 0..20 {
                let moves = dice.below(seen.len());
                attempt.seek(moves);
                assert_eq!(attempt.snapshot(), Snapshot { can_redo: moves + 1 < seen.len(), ..seen[moves].clone() });
            }
        }
    }

    #[test]
    fn the_legal_actions_are_those_that_the_rules_play() {
        let slides = (0..12).flat_map(|piece| (-5..=5).map(move |distance| Action::Slide(Move { piece, distance })));
        let all: Vec<Action> = Direction::ALL.iter().copied().map(Action::Step).chain(slides).collect();
        for attempt in random_levels(100).map(Attempt::new) {
            let playable = all.iter().copied().filter(|&action| attempt.clone().play(action).is_some());
            assert_eq!(attempt.legal_actions(), playable.collect::<Vec<_>>());
        }
    }

    #[test]
    fn text_is_played_up_to_the_win_or_to_its_first_fault() {
        let played = |text: &str| {
            let mut attempt = Attempt::new(room(&["######", "#-$-.#", "#@---#", "######"]));
            attempt.play_text(text).map_or_else(|error| error.to_string(), |()| attempt.text())
        };
        assert_eq!(played("Up, r R; left"), "uRR");
        assert_eq!(played("uu"), "move 2 (u) is illegal: the player walks into a wall");
        assert_eq!(played("up rihgt"), "move 2 (rihgt) is illegal: it is not a move");
    }
}
