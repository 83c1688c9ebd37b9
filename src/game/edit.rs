//! Small changes to a level, and what a game must provide for them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Fingerprint, Size, Spot};
use crate::names::named_enum;

named_enum! {
    /// What an [`Edit`] does.
    #[non_exhaustive]
    pub enum EditKind {
        /// Floor becomes wall.
        AddWall = "add-wall",
        /// Wall becomes floor.
        RemoveWall = "remove-wall",
        /// Sokoban: a box starts elsewhere.
        MoveBox = "move-box",
        /// Sokoban: a goal lies elsewhere.
        MoveGoal = "move-goal",
        /// Sokoban: the player starts elsewhere.
        MovePlayer = "move-player",
        /// Rush Hour and Klotski: a piece more.
        AddPiece = "add-piece",
        /// Rush Hour and Klotski: a piece fewer.
        RemovePiece = "remove-piece",
        /// Rush Hour and Klotski: a piece starts elsewhere, facing the same way.
        MovePiece = "move-piece",
        /// With rules: floor becomes ice, a hole or other terrain.
        AddTile = "add-tile",
        /// With rules: terrain becomes floor.
        RemoveTile = "remove-tile",
        /// With rules: a box gets another colour.
        ChangeBox = "change-box",
        /// Klotski: a piece takes in one beside it.
        JoinPieces = "join-pieces",
        /// Klotski: a cell of a piece becomes a piece of its own.
        SplitPiece = "split-piece",
    }
}

named_enum! {
    /// Something that edits can be told to leave alone.
    #[non_exhaustive]
    pub enum Part {
        /// No wall is added or removed.
        Walls = "walls",
        /// No goal moves.
        Goals = "goals",
        /// No box moves.
        Boxes = "boxes",
        /// The player does not move, nor does a target.
        Player = "player",
        /// No piece moves or goes; others may be added.
        Pieces = "pieces",
        /// No ice, hole, door, plate or crack is added or removed.
        Terrain = "terrain",
    }
}

/// One change to a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Edit {
    /// What it does.
    pub kind: EditKind,
    /// Rush Hour and Klotski: the name of the piece. With rules: that of the tile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    /// The cells that the thing covered; none if it is added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub from: Vec<Spot>,
    /// The cells that it covers afterwards; none if it is removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<Spot>,
    /// The edit in words, which count rows and columns from 1.
    pub text: String,
}

impl Edit {
    pub(crate) fn new(kind: EditKind, piece: Option<&str>, from: Vec<Spot>, to: Vec<Spot>) -> Self {
        let (name, old, new) = (piece.unwrap_or_default(), Place(&from), Place(&to));
        let beyond = |all: &[Spot], part: &[Spot]| Vec::from_iter(all.iter().copied().filter(|at| !part.contains(at)));
        let text = match kind {
            EditKind::AddWall => format!("add a wall at {new}"),
            EditKind::RemoveWall => format!("remove the wall at {old}"),
            EditKind::MoveBox => format!("move the {} at {old} to {new}", piece.unwrap_or("box")),
            EditKind::MoveGoal => format!("move the {} at {old} to {new}", piece.unwrap_or("goal")),
            EditKind::MovePlayer => format!("move the player to {new}"),
            EditKind::AddPiece => format!("add a {} {name} at {new}", if to.len() == 2 { "car" } else { "truck" }),
            EditKind::RemovePiece => format!("remove {name}"),
            EditKind::MovePiece => format!("move {name} to {new}"),
            EditKind::AddTile => format!("add one {name} tile at {new}"),
            EditKind::RemoveTile => format!("remove the {name} at {old}"),
            EditKind::ChangeBox => format!("put a {name} in place of the one at {old}"),
            EditKind::JoinPieces => format!("join the piece at {} to {name}", Place(&beyond(&to, &from))),
            EditKind::SplitPiece => format!("split the cell at {} off {name}", Place(&beyond(&from, &to))),
        };
        Self { kind, piece: piece.map(str::to_owned), from, to, text }
    }

    pub(crate) fn wall_at(spot: Spot) -> Self {
        Self::new(EditKind::AddWall, None, Vec::new(), vec![spot])
    }

    /// Whether it changes again what `earlier` changed, so that one edit or none would do for both.
    pub(crate) fn revises(&self, earlier: &Self) -> bool {
        match (earlier.kind, self.kind) {
            (EditKind::AddWall, EditKind::RemoveWall) => earlier.to == self.from,
            (EditKind::RemoveWall, EditKind::AddWall) => earlier.from == self.to,
            _ if self.piece != earlier.piece => false,
            (EditKind::AddTile, EditKind::RemoveTile) | (EditKind::RemoveTile, EditKind::AddTile) => {
                (&earlier.from, &earlier.to) == (&self.to, &self.from)
            }
            (_, EditKind::AddPiece | EditKind::RemovePiece | EditKind::MovePiece) => true,
            (first, second) => first == second && !self.from.is_empty() && !self.to.is_empty() && self.chains(earlier),
        }
    }

    /// Boxes are alike, and so are goals: A to B and then C to A is one move, from C to B.
    fn chains(&self, earlier: &Self) -> bool {
        earlier.to == self.from || earlier.from == self.to
    }
}

/// `row 2, column 3`, or `row 2, columns 3-5`.
struct Place<'a>(&'a [Spot]);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, last)) = self.0.first().zip(self.0.last()) else { return Ok(()) };
        let span = |name: &str, first: usize, last: usize| match first == last {
            true => format!("{name} {}", first + 1),
            false => format!("{name}s {}-{}", first + 1, last + 1),
        };
        let columns = self.0.iter().map(|spot| spot.column);
        let (left, right) = (columns.clone().fold(first.column, usize::min), columns.fold(0, usize::max));
        write!(f, "{}, {}", span("row", first.row, last.row), span("column", left, right))
    }
}

/// A level that can be changed in place. Its edits are numbered, since a large board has too many to list.
pub(crate) trait Editable {
    fn board_size(&self) -> Size;

    /// A bound on the numbers of its edits.
    fn edit_count(&self) -> usize;

    /// The edit of this `number`, if there is one and it spares the `kept` parts. The `earlier`
    /// edits led to this level.
    fn edit(&self, number: usize, kept: &[Part], earlier: &[Edit]) -> Option<Edit>;

    /// Makes `edit`, unless the level would be malformed.
    fn make(&mut self, edit: &Edit) -> bool;

    /// Whether `edit` only takes moves away, and so can never make the level solvable.
    fn is_only_hindered_by(&self, edit: &Edit) -> bool {
        matches!(edit.kind, EditKind::AddWall | EditKind::AddPiece)
    }

    /// Whether `edit` takes a part of the task away instead of mending it.
    fn is_last_resort(&self, edit: &Edit) -> bool;

    /// How many things, seen without a search, each make the level unsolvable.
    fn faults(&self) -> usize;

    /// Equal for levels that differ only in how they start, however they are turned.
    fn id_without_start(&self) -> Fingerprint;

    /// What two levels with that in common share, such as `walls and goals`.
    fn lasting_parts(&self) -> &'static str;

    /// The sizeable patches of floor that `solution` never touches, if it has just so many `moves`.
    fn spare_floor(&self, _solution: &str, _moves: u32) -> Vec<Spot> {
        Vec::new()
    }

    /// Cuts off the rows and columns at the edges that play no part.
    fn crop(&mut self);

    /// Turns the board a quarter clockwise.
    fn turn(&mut self);

    /// `moves` as they read after [`turn`](Self::turn). They need not be legal.
    fn turned_moves(&self, moves: &str) -> String;
}
