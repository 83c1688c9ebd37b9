//! What a game must provide to be played.

use super::{Direction, ReplayError, Spot};
use crate::search::Meter;

/// A slide of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Its place in the level's [`pieces`](crate::rush_hour::Level::pieces).
    pub piece: usize,
    /// Cells to the right or down; negative for left or up.
    pub distance: i32,
}

/// A piece goes to another place by any free way, round corners too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shift {
    /// Its place among the level's pieces.
    pub piece: usize,
    /// Where the top left corner of its bounding box comes to lie.
    pub to: Spot,
}

/// One move of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Sokoban: the player steps, and pushes a box that is in the way.
    Step(Direction),
    /// Rush Hour: a piece slides.
    Slide(Move),
    /// Klotski: a piece is shifted.
    Shift(Shift),
}

impl Action {
    /// Its direction, if it is a step.
    pub(crate) fn step(self) -> Option<Direction> {
        if let Self::Step(direction) = self { Some(direction) } else { None }
    }
}

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The move.
    pub action: Action,
    /// Whether it pushed a box.
    pub pushed: bool,
}

/// A piece that a player can choose to move.
pub(crate) struct Movable<'a> {
    pub name: &'a str,
    pub spots: Vec<Spot>,
}

/// A position that changes in place. An action of another game is illegal. The defaults suit a game in
/// which the player steps, and whose moves are written as LURD.
pub(crate) trait Play {
    /// Plays `action` if the rules allow it.
    fn apply(&mut self, action: Action) -> Option<Played>;

    /// Whether a move like `played` can turn a position that can be won into one that cannot.
    fn can_lose_by(&self, _played: Played) -> bool {
        true
    }

    fn is_solved(&self) -> bool;

    /// Every action that the rules allow, in a fixed order.
    fn legal_actions(&self) -> Vec<Action>;

    /// Why the rules forbid `action`, if it is one of this game and they do.
    fn objection(&self, action: Action) -> Option<String>;

    /// Whether `action` runs into a box.
    fn pushes(&self, _action: Action) -> bool {
        false
    }

    /// `action` in words, such as `Push left`, if it is one of this game.
    fn caption(&self, action: Action) -> Option<String> {
        Some(format!("{} {}", if self.pushes(action) { "Push" } else { "Walk" }, word(action.step()?)))
    }

    /// Moves from this position in the game's notation.
    fn notation(&self, moves: &[Played]) -> String {
        moves.iter().filter_map(|played| Some(letter(played.action.step()?, played.pushed))).collect()
    }

    /// The moves of a text in the game's notation, which must be legal from here.
    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError>;

    /// `action`, cut short at the win if it would carry the target on through the exit.
    fn stop_at_exit(&self, action: Action) -> Action {
        action
    }

    /// The pieces to choose from; none where there is no choice.
    fn movables(&self) -> Vec<Movable<'_>> {
        Vec::new()
    }

    /// The piece that is chosen when a game starts.
    fn first_choice(&self) -> Option<usize> {
        None
    }

    /// The shortest move of the `chosen` piece toward `direction`, if it can ever go that way.
    fn toward(&self, _chosen: Option<usize>, direction: Direction) -> Option<Action> {
        Some(Action::Step(direction))
    }

    /// Where all that can change stands. It tells the positions of one level apart.
    fn places(&self) -> Vec<Spot>;

    /// The distances of all positions that can be reached from here, unless `meter` runs out first.
    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>>;
}

/// The fewest moves that win, for every position that can be reached in one level.
pub(crate) trait Distances: Send + Sync {
    /// `None` if the position with these [`places`](Play::places) is lost.
    fn of(&self, places: &[Spot]) -> Option<u32>;

    /// About how much memory it holds.
    fn bytes(&self) -> usize;
}

/// A direction as a player says it.
pub(crate) fn word(direction: Direction) -> &'static str {
    ["left", "up", "right", "down"][direction as usize]
}

/// A step in LURD notation.
pub(crate) fn letter(direction: Direction, pushes: bool) -> char {
    char::from((if pushes { b"LURD" } else { b"lurd" })[direction as usize])
}

/// The direction of a LURD letter in either case.
pub(crate) fn direction_of(letter: char) -> Option<Direction> {
    "lurd".find(letter.to_ascii_lowercase()).map(|index| Direction::ALL[index])
}
