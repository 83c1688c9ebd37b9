//! Playing with arrow keys.

use crate::game::play::{Action, Movable};
use crate::game::{Direction, Spot};
use crate::pack::Puzzle;

/// In choosing a piece by direction, a cell to the side counts as this many ahead, so that the piece
/// straight ahead is preferred.
const ASIDE_WEIGHT: isize = 2;

/// The piece that the arrow keys move, in a game that has a choice of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(Option<usize>);

impl Cursor {
    /// The cursor at the start of `level`: in Rush Hour and Klotski, on the target.
    pub fn new(level: &Puzzle) -> Self {
        Self(level.game().first_choice())
    }

    /// The chosen piece; `None` where there is no choice.
    pub fn piece(self) -> Option<usize> {
        self.0
    }

    /// The move that an arrow key means. If the chosen piece never goes that way, or in Klotski is blocked,
    /// the nearest piece on that side is chosen instead.
    pub fn steer(&mut self, position: &Puzzle, direction: Direction) -> Option<Action> {
        let action = position.game().toward(self.0, direction);
        if action.is_none() {
            self.0 = nearest_toward(&position.game().movables(), self.0?, direction).or(self.0);
        }
        action
    }

    /// Chooses the piece that is `count` places on.
    pub fn cycle(&mut self, position: &Puzzle, count: isize) {
        let pieces = position.game().movables().len() as isize;
        self.0 = self.0.and_then(|piece| Some((piece as isize + count).checked_rem_euclid(pieces)? as usize));
    }

    /// Chooses the next piece whose name starts with `letter`, in either case, and tells whether there is one.
    pub fn choose(&mut self, position: &Puzzle, letter: char) -> bool {
        let (pieces, letter) = (position.game().movables(), letter.to_lowercase().to_string());
        let mut onward = (1..=pieces.len()).map(|count| (self.0.unwrap_or(0) + count) % pieces.len());
        let found = onward.find(|&piece| pieces[piece].name.to_lowercase().starts_with(&letter));
        self.0 = found.or(self.0);
        found.is_some()
    }

    /// Chooses the piece that `action` moves.
    pub fn follow(&mut self, action: Action) {
        self.0 = action.piece();
    }
}

/// The closest piece with a cell on that side of the piece at `from`.
fn nearest_toward(pieces: &[Movable], from: usize, direction: Direction) -> Option<usize> {
    let distance = |here: Spot, there: Spot| {
        let (down, right) = (there.row as isize - here.row as isize, there.column as isize - here.column as isize);
        let (ahead, aside) = [(-right, down), (-down, right), (right, down), (down, right)][direction as usize];
        (ahead > 0).then_some(ahead + ASIDE_WEIGHT * aside.abs())
    };
    let own = &pieces.get(from)?.spots;
    let gap = |piece: &Movable| {
        piece.spots.iter().flat_map(|&there| own.iter().filter_map(move |&here| distance(here, there))).min()
    };
    let others = pieces.iter().enumerate().filter(|&(index, _)| index != from);
    others.filter_map(|(index, piece)| Some((gap(piece)?, index))).min().map(|(_, index)| index)
}
