//! Edits: a wall or a small piece comes or goes, a piece moves, two are joined, or one loses a cell to a new one.

use super::{Hand, Piece, corner_of, piece_of};
use crate::game::{Edit, EditKind, Editable, Fingerprint, Game, Part, Size, Spot, Symmetry};
use crate::search::sort;
use crate::tiles::level::turned_moves;
use crate::tiles::{Grid, Level, Role, Rules};

/// The pieces that may be added.
const SHAPES: [Size; 3] = [Size::new(1, 1), Size::new(2, 1), Size::new(1, 2)];

impl<R: Rules> Editable for Level<R, Hand> {
    fn board_size(&self) -> Size {
        self.size()
    }

    /// For each cell: its wall, each new shape, and two edits of each piece.
    fn edit_count(&self) -> usize {
        self.size().area() * (1 + SHAPES.len() + 2 * self.pieces().len())
    }

    fn edit(&self, number: usize, kept: &[Part], earlier: &[Edit]) -> Option<Edit> {
        let (choice, spot) = (number / self.size().area(), self.size().spot(number % self.size().area()));
        let edit = match choice.checked_sub(1 + SHAPES.len()) {
            None if choice == 0 && kept.contains(&Part::Walls) => return None,
            None if choice == 0 && self.grid().ground(spot) != Grid::WALL => Edit::wall_at(spot),
            None if choice == 0 => Edit::new(EditKind::RemoveWall, None, vec![spot], Vec::new()),
            None => {
                let (shape, name) = (SHAPES[choice - 1], self.new_name(earlier)?.to_string());
                let to = shape.spots().map(|at| Spot::new(spot.row + at.row, spot.column + at.column)).collect();
                let edit = Edit::new(EditKind::AddPiece, Some(&name), Vec::new(), to);
                let text = format!("add a {shape} piece {name} at row {}, column {}", spot.row + 1, spot.column + 1);
                Edit { text, ..edit }
            }
            Some(_) if kept.contains(&Part::Pieces) => return None,
            Some(choice) => {
                let piece = self.pieces().into_iter().nth(choice / 2)?;
                if Some(piece.symbol()) == self.rules().target() && kept.contains(&Part::Player) {
                    return None;
                }
                let (kind, to) = match choice % 2 {
                    0 if spot == piece.corner => (EditKind::RemovePiece, Vec::new()),
                    0 => (EditKind::MovePiece, piece.spots_at(spot)),
                    _ => self.reshaping(&piece, spot)?,
                };
                Edit::new(kind, Some(&piece.name), piece.spots, to)
            }
        };
        self.after(&edit).map(|_| edit)
    }

    fn make(&mut self, edit: &Edit) -> bool {
        self.after(edit).map(|edited| *self = edited).is_some()
    }

    /// The target jumps toward its goal.
    fn is_last_resort(&self, edit: &Edit) -> bool {
        let (goal, target) = (self.goal(), self.rules().target().map(String::from));
        let distance = |spots: &[Spot]| {
            let corner = corner_of(spots);
            corner.row.abs_diff(goal.row) + corner.column.abs_diff(goal.column)
        };
        target.is_some() && edit.piece == target && distance(&edit.to) < distance(&edit.from)
    }

    fn faults(&self) -> usize {
        self.obstacle().map_or(0, |obstacle| obstacle.spots.len())
    }

    fn id_without_start(&self) -> Fingerprint {
        self.family()
    }

    fn lasting_parts(&self) -> &'static str {
        "walls and larger pieces"
    }

    fn crop(&mut self) {
        self.redraw_by_hand(self.cropped());
    }

    fn turn(&mut self) {
        self.redraw_by_hand(self.grid().turned(Symmetry::CLOCKWISE));
    }

    fn turned_moves(&self, moves: &str) -> String {
        let turned = |word: &str| match word.split_once(':') {
            Some((name, way)) => format!("{name}:{}", turned_moves(way, Symmetry::CLOCKWISE)),
            None => word.to_owned(),
        };
        Vec::from_iter(moves.split_whitespace().map(turned)).join(" ")
    }
}

impl<R: Rules> Level<R, Hand> {
    fn redraw_by_hand(&mut self, grid: Grid) {
        if let Ok(level) = Self::by_hand(self.rules(), grid) {
            *self = level;
        }
    }

    fn names(&self) -> impl Iterator<Item = char> {
        self.tiles().iter().filter(|tile| tile.role == Role::Piece).map(|tile| tile.symbol)
    }

    /// `piece` without its cell `spot`, or with the later piece that begins there.
    fn reshaping(&self, piece: &Piece, spot: Spot) -> Option<(EditKind, Vec<Spot>)> {
        let mut spots = piece.spots.clone();
        if spots.contains(&spot) {
            spots.retain(|&other| other != spot);
            return (!spots.is_empty()).then_some((EditKind::SplitPiece, spots));
        }
        let other = piece_of(self.grid(), self.grid().thing(spot)?)?;
        (other.spots[0] == spot && piece.spots[0] < spot).then(|| {
            spots.extend(other.spots);
            sort::ascending(&mut spots);
            (EditKind::JoinPieces, spots)
        })
    }

    /// The first name that no piece has, and that none of the `earlier` edits is about.
    fn new_name(&self, earlier: &[Edit]) -> Option<char> {
        let was_edited = |name| earlier.iter().any(|edit| edit.piece.as_ref().is_some_and(|own| own.contains(name)));
        self.names().find(|&name| self.grid().find(name).next().is_none() && !was_edited(name))
    }

    /// The level after `edit`, if that covers nothing up. The rules refuse a split piece and a changed target or goal.
    fn after(&self, edit: &Edit) -> Option<Self> {
        let (mut grid, Edit { kind, from, to, .. }) = (self.grid().clone(), edit);
        if !from.iter().chain(to).all(|&spot| grid.size().contains(spot)) {
            return None;
        }
        let Some(name) = &edit.piece else {
            match (kind, &from[..], &to[..]) {
                (EditKind::AddWall, _, &[to]) if grid.is_empty(to) => grid.set_ground(to, Grid::WALL),
                (EditKind::RemoveWall, &[from], _) if grid.ground(from) == Grid::WALL => {
                    grid.set_ground(from, Grid::FLOOR)
                }
                _ => return None,
            }
            return Self::by_hand(self.rules(), grid).ok();
        };
        let name = name.parse().ok().filter(|&name: &char| self.names().any(|known| known == name))?;
        if !grid.find(name).eq(from.iter().copied()) {
            return None;
        }
        let left_behind = if *kind == EditKind::SplitPiece { Some(self.new_name(&[])?) } else { None };
        from.iter().for_each(|&spot| grid.set_thing(spot, left_behind));
        let takes_whole = |other| grid.find(other).all(|spot| to.contains(&spot));
        let is_free = |&spot: &Spot| match (kind, grid.thing(spot)) {
            (EditKind::SplitPiece, _) => true,
            (EditKind::JoinPieces, other) => other.map_or(from.contains(&spot), takes_whole),
            (_, other) => other.is_none(),
        };
        if !to.iter().all(is_free) {
            return None;
        }
        to.iter().for_each(|&spot| grid.set_thing(spot, Some(name)));
        Self::by_hand(self.rules(), grid).ok()
    }
}
