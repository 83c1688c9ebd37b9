//! Games without a player, in which any piece can be taken by hand: their pieces, moves and notation.

mod edit;
mod game;
mod identity;
pub(super) mod rate;

use std::fmt;

use super::rules::tour;
use super::{Grid, Level, Move, Role, Rules};
use crate::game::play::{Shift, direction_of, letter};
use crate::game::{Direction, Finding, ReplayError, Solution, Spot};

/// The mover of a game in which all the cells of one symbol are a rigid piece, and every step can be taken back.
/// A *step* takes a piece one cell, and a *move* is any number of steps of one piece, written like `N:dl`.
#[derive(Clone, Copy, Debug)]
pub struct Hand;

/// A piece that is moved by hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Its symbol.
    pub name: String,
    /// The top left corner of its bounding box.
    pub corner: Spot,
    /// The cells that it covers, in reading order.
    pub spots: Vec<Spot>,
}

impl Piece {
    pub(super) fn symbol(&self) -> char {
        self.name.as_bytes()[0].into()
    }

    /// The cells that it would cover with its corner on `corner`.
    pub(super) fn spots_at(&self, corner: Spot) -> Vec<Spot> {
        let moved = |at: &Spot| {
            let (down, across) = (at.row - self.corner.row, at.column - self.corner.column);
            Spot::new(corner.row.saturating_add(down), corner.column.saturating_add(across))
        };
        self.spots.iter().map(moved).collect()
    }
}

/// The top left corner of the rectangle around some cells.
pub(super) fn corner_of(spots: &[Spot]) -> Spot {
    let least = |of: fn(&Spot) -> usize| spots.iter().map(of).min().unwrap_or(0);
    Spot::new(least(|spot| spot.row), least(|spot| spot.column))
}

/// The pieces of `grid`, in the order of their names.
pub(super) fn pieces_of(grid: &Grid) -> Vec<Piece> {
    let mut symbols = Vec::from_iter(grid.cells().iter().map(|&[_, thing]| thing).filter(|&thing| thing != 0));
    symbols.sort_unstable();
    symbols.dedup();
    symbols.into_iter().filter_map(|symbol| piece_of(grid, symbol.into())).collect()
}

pub(super) fn piece_of(grid: &Grid, symbol: char) -> Option<Piece> {
    let spots = Vec::from_iter(grid.find(symbol).filter(|&spot| grid.thing(spot) == Some(symbol)));
    (!spots.is_empty()).then(|| Piece { name: symbol.into(), corner: corner_of(&spots), spots })
}

/// A move as it was written and played.
struct Word {
    symbol: char,
    steps: Vec<Move>,
    shift: Shift,
}

impl<R: Rules> Level<R, Hand> {
    /// Checks a grid that has no player.
    pub fn by_hand(rules: R, grid: Grid) -> Result<Self, Finding> {
        Self::checked(rules, grid, |_, grid| {
            let is_split = |piece: &Piece| grid.size().areas(|at| grid.thing(at) == Some(piece.symbol())).len() > 1;
            pieces_of(grid).into_iter().find(is_split).map_or(Ok(()), |Piece { name, spots, .. }| {
                let finding = Finding::new(format!("has a split piece {name}")).at(spots);
                Err(finding.help("join its cells side by side, or give each piece its own name"))
            })
        })
    }

    /// The board: `.` is empty, `#` a wall, and any other character names a piece.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |&[ground, thing]: &[u8; 2]| match (char::from(ground), thing) {
            (Grid::WALL, _) => Grid::WALL,
            (_, 0) => '.',
            _ => thing.into(),
        };
        self.grid.cells().chunks(self.size().width).map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// The pieces, in the order of their names, which playing never changes.
    pub fn pieces(&self) -> Vec<Piece> {
        pieces_of(&self.grid)
    }

    /// The fixed cells, in reading order.
    pub fn walls(&self) -> Vec<Spot> {
        self.grid.find(Grid::WALL).collect()
    }

    /// The cells of the goal, in reading order.
    pub fn goal_spots(&self) -> Vec<Spot> {
        self.having(Role::Goal).collect()
    }

    /// The top left corner of the goal's bounding box.
    pub fn goal(&self) -> Spot {
        corner_of(&self.goal_spots())
    }

    /// The shortest way of a move, if it is legal.
    pub fn route(&self, shift: Shift) -> Option<Vec<Direction>> {
        let (size, piece) = (self.size(), self.pieces().into_iter().nth(shift.piece)?);
        let to = Some(piece.spots_at(shift.to)[0]).filter(|&to| size.contains(to))?;
        self.route_between(size.index(piece.spots[0]), size.index(to))
    }

    /// The same for the piece whose first cell goes `from` one cell `to` another.
    fn route_between(&self, from: usize, to: usize) -> Option<Vec<Direction>> {
        let halts = tour(self.board(), self.position.at(), from, Some(to));
        let last = halts.iter().find(|halt| halt.cell == to)?;
        let back = std::iter::successors(last.came_by, |&(earlier, _)| halts[earlier].came_by);
        let mut route = Vec::from_iter(back.map(|(_, direction)| direction));
        route.reverse();
        Some(route)
    }

    /// The piece of `shift` and its route; for an illegal one, the straight way as far as the board's edge.
    fn way(&self, shift: Shift) -> Option<(Piece, Vec<Direction>)> {
        let (size, piece) = (self.size(), self.pieces().into_iter().nth(shift.piece)?);
        let (from, to) = (piece.corner, Spot::new(shift.to.row.min(size.height), shift.to.column.min(size.width)));
        let legs = [
            (Direction::Up, from.row.saturating_sub(to.row)),
            (Direction::Down, to.row.saturating_sub(from.row)),
            (Direction::Left, from.column.saturating_sub(to.column)),
            (Direction::Right, to.column.saturating_sub(from.column)),
        ];
        let straight =
            || legs.into_iter().flat_map(|(direction, steps)| std::iter::repeat_n(direction, steps)).collect();
        Some((piece, self.route(shift).unwrap_or_else(straight)))
    }

    /// Plays one move, or says why the rules forbid it.
    pub fn shift(&mut self, shift: Shift) -> Result<(), String> {
        let ((mut piece, way), mut after) = (self.way(shift).ok_or(NO_SUCH_PIECE)?, self.clone());
        way.into_iter().try_for_each(|direction| after.nudge(&mut piece, direction).map(drop))?;
        *self = after;
        Ok(())
    }

    /// Takes `piece` one step, both in the board's position, which knows no names, and on the grid.
    fn nudge(&mut self, piece: &mut Piece, direction: Direction) -> Result<Move, String> {
        let (size, symbol) = (self.size(), piece.symbol());
        let ahead = piece.spots.iter().map(|&spot| size.neighbour(spot, direction));
        let ahead: Vec<Spot> = ahead.collect::<Option<_>>().ok_or("it leaves the board")?;
        for &spot in &ahead {
            match (self.grid.ground(spot), self.grid.thing(spot)) {
                (Grid::WALL, _) => return Err("a wall is in the way".to_owned()),
                (_, Some(other)) if other != symbol => return Err(format!("{other} is in the way")),
                _ => {}
            }
        }
        let (step, mut position) =
            (Move::push(direction, size.index(piece.spots[0]), size.index(ahead[0])), self.position.clone());
        let played = position.play(self.board(), &|legal| legal == step);
        played.ok_or_else(|| self.board().objection(position.at(), direction))?;
        self.position = position;
        piece.spots.iter().for_each(|&spot| self.grid.set_thing(spot, None));
        ahead.iter().for_each(|&spot| self.grid.set_thing(spot, Some(symbol)));
        (piece.corner, piece.spots) = (corner_of(&ahead), ahead);
        Ok(step)
    }

    /// Plays a text such as `N:dl K:l` from this position and counts it, if it solves the level.
    pub fn replay(&self, text: &str) -> Result<Solution, ReplayError> {
        let (words, end) = self.read(text)?;
        if !end.is_solved() {
            return Err(ReplayError::Unfinished { moves: words.len() });
        }
        let (mut text, target) = (String::new(), self.rules().target());
        words.iter().for_each(|word| write(&mut text, Some(word.symbol), word.steps.iter().map(|step| step.direction)));
        Ok(Solution {
            text,
            moves: words.len() as u32,
            steps: Some(words.iter().map(|word| word.steps.len() as u32).sum()),
            target_moves: target.map(|target| words.iter().filter(|word| word.symbol == target).count() as u32),
            ..Solution::default()
        })
    }

    /// The moves of a text, and the level after them.
    fn read(&self, text: &str) -> Result<(Vec<Word>, Self), ReplayError> {
        let (mut level, mut pieces, mut words) = (self.clone(), self.pieces(), Vec::new());
        for written in text.split_whitespace() {
            let illegal = |cause: &str, spot| ReplayError::Illegal {
                number: words.len() + 1,
                text: written.escape_debug().to_string(),
                cause: cause.to_owned(),
                spot,
            };
            let (name, way) = written.split_once(':').unwrap_or_default();
            let way = way.chars().map(direction_of).collect::<Option<Vec<_>>>().filter(|way| !way.is_empty());
            let way = way.ok_or_else(|| illegal("it is not a move such as N:dl", None))?;
            let index =
                pieces.iter().position(|piece| piece.name == name).ok_or_else(|| illegal(NO_SUCH_PIECE, None))?;
            let (spot, piece) = (Some(pieces[index].spots[0]), &mut pieces[index]);
            let steps = way.into_iter().map(|direction| level.nudge(piece, direction)).collect::<Result<_, _>>();
            let steps = steps.map_err(|cause| illegal(&cause, spot))?;
            words.push(Word { symbol: piece.symbol(), steps, shift: Shift { piece: index, to: piece.corner } });
        }
        Ok((words, level))
    }

    /// Gives a search's steps or carries their names. What one piece does in a row is one move.
    fn spell(&self, moves: &[Move]) -> String {
        let (mut level, mut text, mut held) = (self.clone(), String::new(), None);
        for [from, to] in moves.iter().filter_map(|step| Some(step.piece?.map(usize::from))) {
            let piece = level.grid.thing(self.size().spot(from)).and_then(|symbol| piece_of(&level.grid, symbol));
            let (mut piece, route) = piece.zip(level.route_between(from, to)).expect("a solution replays");
            route.iter().for_each(|&direction| _ = level.nudge(&mut piece, direction));
            let symbol = Some(piece.symbol());
            write(&mut text, symbol.filter(|_| std::mem::replace(&mut held, symbol) != symbol), route);
        }
        text
    }
}

const NO_SUCH_PIECE: &str = "there is no such piece";

/// Adds steps to `text`: as a move of the piece `symbol`, or else to the last move.
fn write(text: &mut String, symbol: Option<char>, way: impl IntoIterator<Item = Direction>) {
    if let Some(symbol) = symbol {
        text.extend((!text.is_empty()).then_some(' ').into_iter().chain([symbol, ':']));
    }
    text.extend(way.into_iter().map(|direction| letter(direction, false)));
}

/// The board, one row a line.
impl<R: Rules> fmt::Display for Level<R, Hand> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
