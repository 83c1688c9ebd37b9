//! What a game must provide: its tiles, and the moves of one board.

use std::fmt::Debug;
use std::hash::Hash;

use super::{Grid, Tile};
use crate::game::{Direction, Finding};

/// A game on a grid of tiles.
pub trait Rules: Clone + Debug + Eq + Hash + Send + Sync {
    /// A name that no other game has. It is a part of every level's id.
    fn name(&self) -> String;

    /// All that a level may hold besides walls and floor.
    fn tiles(&self) -> Vec<Tile>;

    /// Prepares `grid` for play, or says what is wrong with it. Generators call this for every candidate.
    fn board(&self, grid: &Grid) -> Result<Box<dyn Board>, Finding>;

    /// Whether the rules treat all directions alike, as they do not with gravity. If so, turned and
    /// mirrored copies of a level have one id and one rating.
    fn is_symmetric(&self) -> bool {
        false
    }

    /// The symbol of the one piece that must reach the goal, if there is such a piece.
    fn target(&self) -> Option<char> {
        None
    }

    /// What to tell someone who used a `symbol` that is none of the [`tiles`](Self::tiles).
    fn advice(&self, _symbol: char) -> Option<String> {
        None
    }
}

/// One level, ready for play. The first five methods make the game; the others make searches
/// faster and messages better.
pub trait Board: Send + Sync {
    /// The position that the grid shows.
    fn start(&self) -> Position<'_>;

    /// A bound on the numbers that this board gives its cells, of at most 65,536.
    fn cells(&self) -> usize;

    /// Calls `emit` with every legal move and the position after it, in a fixed order. The searches
    /// only need the moves to differ. A [`Player`](super::Player) needs at most one move in each
    /// direction. A [`Hand`](super::Hand) needs each to be one step of one piece, as a [`Move::push`] of the
    /// piece's first cell, with cells numbered in reading order.
    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position));

    /// Whether the level is solved.
    fn is_won(&self, at: Position) -> bool;

    /// Puts the player and the pieces on `grid`, which is the level's ground as it was at the start,
    /// and changes whatever ground has changed. A hand moves its pieces on the grid by itself.
    fn draw(&self, _at: Position, _grid: &mut Grid) {}

    /// Whether a glance proves that no moves win, wherever the player is. Searches skip such
    /// layouts, and ratings take it that people do.
    fn is_lost(&self, _layout: &[u64]) -> bool {
        false
    }

    /// Why [`is_lost`](Self::is_lost) holds, or another reason that needs no search why no moves win.
    fn obstacle(&self, at: Position) -> Option<Finding> {
        self.is_lost(at.layout).then(|| Finding::new("is lost from the start"))
    }

    /// What a designer may want to change in a level that starts `at` this position and can be won.
    fn warnings(&self, _at: Position) -> Vec<Finding> {
        Vec::new()
    }

    /// Why there is no move in `direction`.
    fn objection(&self, _at: Position, _direction: Direction) -> &'static str {
        "the rules allow no move that way"
    }

    /// The pushes that a win seems to need. It guides searches and enters ratings, and may be wrong.
    fn distance(&self, _layout: &[u64]) -> u32 {
        0
    }

    /// The pushes that a win is proved to need.
    fn least_pushes(&self, _layout: &[u64]) -> u32 {
        0
    }

    /// By hand: the [`carries`](Self::carries) that a win is proved to need.
    fn least_carries(&self, _layout: &[u64]) -> u32 {
        0
    }

    /// By hand: calls `emit` for each place that a piece can reach while the others stay, in a fixed order.
    /// The piece on the cell `resting` may be left out. `layout` may be used as scratch, if it is put back.
    fn carries(&self, layout: &mut [u64], resting: Option<usize>, emit: &mut dyn FnMut(Move, Position)) {
        carry_step_by_step(self, layout, resting, emit);
    }

    /// By hand, if the mirror image of any layout plays alike: for each bit of a layout, that bit in its image.
    fn mirror(&self) -> Option<Vec<u16>> {
        None
    }

    /// Tells what becomes of each piece that the legal `step` moves, the one that moves first before the
    /// others. Without this, no level is proved to need an [`Idea`](crate::Idea).
    fn journeys(&self, _layout: &[u64], _step: Move, _tell: &mut dyn FnMut(Journey)) {}

    /// Makes all the moves of many positions at once: those of `layout` with the player on any of
    /// `players`, which has a bit for each cell. The moves that are only walks replace `players` with
    /// the cells where they end, and the others go to `changes`, unless they are lost. Returns whether
    /// one of the given positions is won.
    fn advance(&self, layout: &[u64], players: &mut [u64], changes: &mut Changes) -> bool {
        advance_one_by_one(self, layout, players, changes)
    }
}

/// [`Board::advance`] by [`Board::moves`].
pub(super) fn advance_one_by_one<B: Board + ?Sized>(
    board: &B,
    layout: &[u64],
    players: &mut [u64],
    changes: &mut Changes,
) -> bool {
    let (mut starts, mut is_won) = (std::mem::take(&mut changes.spare), false);
    starts.clear();
    starts.extend(players.iter_mut().map(std::mem::take));
    for player in cells_of(&starts) {
        let at = Position { layout, player };
        is_won |= board.is_won(at);
        board.moves(at, &mut |step, next| {
            if !step.is_push() && next.layout == layout {
                players[next.player / 64] |= 1 << (next.player % 64);
            } else if !board.is_lost(next.layout) {
                changes.add(step, next);
            }
        });
    }
    changes.spare = starts;
    is_won
}

/// [`Board::carries`] by [`Board::moves`].
pub(super) fn carry_step_by_step<B: Board + ?Sized>(
    board: &B,
    layout: &[u64],
    resting: Option<usize>,
    emit: &mut dyn FnMut(Move, Position),
) {
    let (at, mut pieces) = (Position::of(layout), std::collections::BTreeSet::new());
    board.moves(at, &mut |step, _| pieces.extend(step.piece.map(|[from, _]| usize::from(from))));
    for from in pieces.into_iter().filter(|&from| Some(from) != resting) {
        for stop in &tour(board, at, from, None)[1..] {
            emit(Move::carry(from, stop.cell), stop.position.at());
        }
    }
}

/// A place that a piece has reached while the others stayed.
pub(super) struct Halt {
    pub cell: usize,
    position: Snapshot,
    /// The halt before it, and the step from there.
    pub came_by: Option<(usize, Direction)>,
}

/// All the places of the piece on the cell `from`, the nearest first, or enough of them to include `until`.
pub(super) fn tour<B: Board + ?Sized>(board: &B, at: Position, from: usize, until: Option<usize>) -> Vec<Halt> {
    let (mut halts, mut next) = (vec![Halt { cell: from, position: at.into(), came_by: None }], 0);
    while next < halts.len() && halts.iter().all(|halt| Some(halt.cell) != until) {
        let (cell, position) = (halts[next].cell, halts[next].position.clone());
        board.moves(position.at(), &mut |step, after| {
            if let Some([from, to]) = step.piece.map(|cells| cells.map(usize::from))
                && from == cell
                && halts.iter().all(|halt| halt.cell != to)
            {
                halts.push(Halt { cell: to, position: after.into(), came_by: Some((next, step.direction)) });
            }
        });
        next += 1;
    }
    halts
}

/// The cells of a set, lowest first.
pub(super) fn cells_of(set: &[u64]) -> impl Iterator<Item = usize> {
    use crate::search::bits::Bits;
    set.iter().enumerate().flat_map(|(index, word)| word.cells().map(move |cell| index * 64 + cell as usize))
}

/// Where everything is at one moment. Searches store millions of layouts, so the fewer words the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<'a> {
    /// All that can change besides the player's cell, in a form that the board chooses. Every layout
    /// of one board has the same length, and those that play alike should be equal.
    pub layout: &'a [u64],
    /// The number of the player's cell; 0 where there is none.
    pub player: usize,
}

impl<'a> Position<'a> {
    /// A position of a game without a player.
    pub fn of(layout: &'a [u64]) -> Self {
        Self { layout, player: 0 }
    }
}

/// A position that owns its layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Snapshot {
    pub layout: Vec<u64>,
    pub player: usize,
}

impl Snapshot {
    pub fn at(&self) -> Position<'_> {
        Position { layout: &self.layout, player: self.player }
    }

    /// Plays the move in `direction`, or says why there is none.
    pub fn step(&mut self, board: &dyn Board, direction: Direction) -> Result<Move, &'static str> {
        self.play(board, &|step| step.direction == direction).ok_or_else(|| board.objection(self.at(), direction))
    }

    /// Plays the next move of a solution.
    pub fn follow(&mut self, board: &dyn Board, next: Move) {
        self.play(board, &|step| step == next).expect("a solution replays");
    }

    /// Plays the move that `is_wanted`, if it is legal.
    pub fn play(&mut self, board: &dyn Board, is_wanted: &dyn Fn(Move) -> bool) -> Option<Move> {
        let mut found = None;
        board.moves(self.at(), &mut |step, next| {
            if is_wanted(step) {
                found = Some((step, Self::from(next)));
            }
        });
        let step;
        (step, *self) = found?;
        Some(step)
    }
}

impl From<Position<'_>> for Snapshot {
    fn from(at: Position) -> Self {
        Self { layout: at.layout.to_vec(), player: at.player }
    }
}

/// One move of the player or the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the player or the piece steps. It says nothing of a [carry](Self::carry).
    pub direction: Direction,
    /// The cells that the piece leaves and comes to.
    pub(crate) piece: Option<[u16; 2]>,
}

impl Move {
    /// A move that shifts no piece.
    pub fn walk(direction: Direction) -> Self {
        Self { direction, piece: None }
    }

    /// A move that takes a piece `from` one cell `to` another, whether by pushing, pulling or
    /// throwing it. Of several pieces, name the one that the player touches.
    pub fn push(direction: Direction, from: usize, to: usize) -> Self {
        Self { direction, piece: Some([from as u16, to as u16]) }
    }

    /// A move by hand that takes a piece any way.
    pub fn carry(from: usize, to: usize) -> Self {
        Self::push(Direction::Down, from, to)
    }

    /// Whether it shifts a piece.
    pub fn is_push(self) -> bool {
        self.piece.is_some()
    }
}

/// What one move does to one piece.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    /// The cell that it leaves.
    pub from: usize,
    /// The cell where it comes to rest, unless it is gone.
    pub to: Option<usize>,
    /// Whether it gets farther from its nearest goal.
    pub is_detour: bool,
    /// Whether it goes from a goal to a cell that is none.
    pub leaves_goal: bool,
    /// False only if no win is possible unless the player touches it again.
    pub may_stay: bool,
}

/// Moves that change a layout, with the positions after them.
#[derive(Debug, Default)]
pub struct Changes {
    pub(super) layouts: Vec<u64>,
    /// Each with the player's cell after it.
    pub(super) moves: Vec<(Move, u16)>,
    /// Spares [`Board::advance`] an allocation.
    pub(super) spare: Vec<u64>,
}

impl Changes {
    /// Adds a move and the position `after` it.
    #[inline]
    pub fn add(&mut self, step: Move, after: Position) {
        self.layouts.extend_from_slice(after.layout);
        self.moves.push((step, after.player as u16));
    }

    pub(super) fn clear(&mut self) {
        self.layouts.clear();
        self.moves.clear();
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Move, Position<'_>)> {
        let width = self.layouts.len().checked_div(self.moves.len()).unwrap_or(0);
        self.moves.iter().enumerate().map(move |(index, &(step, player))| {
            (step, Position { layout: &self.layouts[index * width..][..width], player: player.into() })
        })
    }
}
