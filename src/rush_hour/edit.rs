//! Edits: a piece is added, removed or moved, or a wall is removed.

use super::level::{Level, Piece};
use crate::game::{Direction, Edit, EditKind, Editable, Fingerprint, Part, Size, Spot, Symmetry};

/// The pieces that may be added, as their length and whether they are horizontal.
const SHAPES: [(usize, bool); 4] = [(2, true), (2, false), (3, true), (3, false)];

impl Editable for Level {
    fn board_size(&self) -> Size {
        self.size
    }

    /// For each cell: each new shape, and each piece. A piece's own cell stands for its removal. Then each wall.
    fn edit_count(&self) -> usize {
        self.size.area() * (SHAPES.len() + self.pieces.len()) + self.walls.len()
    }

    fn edit(&self, number: usize, kept: &[Part], earlier: &[Edit]) -> Option<Edit> {
        let (thing, spot) = (number / self.size.area(), self.size.spot(number % self.size.area()));
        let Some(index) = thing.checked_sub(SHAPES.len()) else {
            let (length, horizontal) = SHAPES[thing];
            let new = Some(Piece::new("", spot, length, horizontal)).filter(|new| self.has_room(new, None))?;
            let name = self.new_name(earlier.iter().filter_map(|edit| edit.piece.as_deref()));
            return Some(Edit::new(EditKind::AddPiece, Some(&name), Vec::new(), new.spots().collect()));
        };
        let Some(piece) = self.pieces.get(index) else {
            let wall = self.walls.get(number % self.size.area()).filter(|_| !kept.contains(&Part::Walls))?;
            return Some(Edit::new(EditKind::RemoveWall, None, vec![*wall], Vec::new()));
        };
        let is_target = index == self.target;
        let moved = Piece::new("", spot, piece.length, piece.horizontal);
        let (kind, to) = match spot == piece.spot {
            _ if kept.contains(&Part::Pieces) || is_target && kept.contains(&Part::Player) => return None,
            true if !is_target => (EditKind::RemovePiece, Vec::new()),
            false if self.has_room(&moved, Some(index)) => (EditKind::MovePiece, moved.spots().collect()),
            _ => return None,
        };
        Some(Edit::new(kind, Some(&piece.name), piece.spots().collect(), to))
    }

    fn make(&mut self, edit: &Edit) -> bool {
        let (mut pieces, mut walls) = (self.pieces.clone(), self.walls.clone());
        pieces.retain(|piece| Some(&piece.name) != edit.piece.as_ref());
        match (&edit.piece, &edit.to[..]) {
            (Some(name), [first, second, ..]) => {
                pieces.push(Piece::new(name, *first, edit.to.len(), first.row == second.row));
            }
            (None, &[wall]) if edit.kind == EditKind::AddWall && !walls.contains(&wall) => walls.push(wall),
            (None, []) if edit.kind == EditKind::RemoveWall => walls.retain(|wall| !edit.from.contains(wall)),
            (Some(_), []) => {}
            _ => return false,
        }
        let edited = Self::new(self.size, pieces, walls, &self.pieces[self.target].name, self.exit);
        edited.map(|edited| *self = edited).is_ok()
    }

    /// The target jumps toward the exit, or to another lane, which moves the exit too.
    fn is_last_resort(&self, edit: &Edit) -> bool {
        let target = &self.pieces[self.target];
        let way_in = std::iter::successors(Some(target.spot), |&spot| self.size.neighbour(spot, self.exit.opposite()));
        edit.piece.as_ref() == Some(&target.name) && way_in.into_iter().all(|spot| spot != edit.to[0])
    }

    fn faults(&self) -> usize {
        super::diagnosis::obstacle(self).map_or(0, |obstacle| obstacle.spots.len())
    }

    fn id_without_start(&self) -> Fingerprint {
        self.family()
    }

    fn lasting_parts(&self) -> &'static str {
        "walls and the pieces in each lane"
    }

    /// Only a line of solid wall goes, and never one that shuts the exit.
    fn crop(&mut self) {
        for _ in Direction::ALL {
            while self.exit != Direction::Up
                && self.walls.iter().filter(|wall| wall.row == 0).count() == self.size.width
            {
                self.walls.retain(|wall| wall.row > 0);
                let spots = self.walls.iter_mut().chain(self.pieces.iter_mut().map(|piece| &mut piece.spot));
                spots.for_each(|spot| *spot = Spot::new(spot.row - 1, spot.column));
                self.size.height -= 1;
            }
            self.turn();
        }
    }

    fn turn(&mut self) {
        *self = self.turned(Symmetry::CLOCKWISE);
    }

    /// Right becomes down, and down becomes left.
    fn turned_moves(&self, moves: &str) -> String {
        let turned = |word: &str| {
            let (name, signed) = word.split_at(word.rfind(['+', '-'])?);
            self.pieces.iter().find(|piece| piece.name == name && !piece.horizontal)?;
            Some(format!("{name}{}{}", if signed.starts_with('+') { '-' } else { '+' }, &signed[1..]))
        };
        Vec::from_iter(moves.split_whitespace().map(|word| turned(word).unwrap_or_else(|| word.to_owned()))).join(" ")
    }
}

impl Level {
    /// Whether `piece` lies on free cells, once the piece `lifted` is off the board.
    pub(super) fn has_room(&self, piece: &Piece, lifted: Option<usize>) -> bool {
        piece.spots().all(|spot| {
            self.size.contains(spot)
                && !self.walls.contains(&spot)
                && self.piece_at(spot).is_none_or(|other| Some(other) == lifted)
        })
    }

    /// The first name that no piece has, and that is not `taken`. Many files mean the target by `A` or `X`.
    pub(super) fn new_name<'a>(&'a self, taken: impl Iterator<Item = &'a str>) -> String {
        let taken: Vec<&str> = taken.chain(self.pieces.iter().map(|piece| piece.name.as_str())).collect();
        let letters = || ('B'..='Z').filter(|&letter| letter != 'X');
        let pairs = letters().flat_map(|first| letters().map(move |second| format!("{first}{second}")));
        let mut names = letters().map(String::from).chain(pairs);
        names.find(|name| !taken.contains(&name.as_str())).expect("there are more names than cells")
    }
}
