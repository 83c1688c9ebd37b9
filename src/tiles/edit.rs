//! Edits: a wall or a tile of terrain comes or goes, a thing or a goal moves, or a piece changes its kind.

use super::level::turned_moves;
use super::solve::{Measure, Sweep};
use super::{Grid, Layer, Level, Role, Rules, Tile};
use crate::game::{Edit, EditKind, Editable, Fingerprint, Game, Part, Size, Spot, Symmetry};
use crate::search::{Limits, Meter};

/// Nearly every good level has a few spare cells. So many are worth a remark behind a single door,
const SIDE_ROOM_CELLS: usize = 3;
/// and so many together anywhere else.
const PATCH_CELLS: usize = 6;
/// The positions in which to prove that walling up spare floor opens no shorter way: a tenth of a second.
const SPARE_FLOOR_POSITIONS: u64 = 5_000_000;

impl<R: Rules> Editable for Level<R> {
    fn board_size(&self) -> Size {
        self.size()
    }

    /// For each cell: its wall, each kind of terrain and of piece, and each thing and goal of the level.
    fn edit_count(&self) -> usize {
        self.size().area() * (1 + self.kinds().count() + self.movable_tiles().count())
    }

    fn edit(&self, number: usize, kept: &[Part], _earlier: &[Edit]) -> Option<Edit> {
        let (grid, size, kinds) = (self.grid(), self.size(), self.kinds().count());
        let (choice, to) = (number / size.area(), size.spot(number % size.area()));
        let (part, edit) = match (choice, grid.ground(to)) {
            (0, Grid::WALL) => (Part::Walls, Edit::new(EditKind::RemoveWall, None, vec![to], Vec::new())),
            (0, _) => (Part::Walls, Edit::wall_at(to)),
            (_, Grid::WALL) => return None,
            (_, ground) if choice <= kinds => {
                let tile = self.kinds().nth(choice - 1)?;
                let edit = |kind, from, to| Edit::new(kind, Some(tile.name), from, to);
                let is_other_piece = |other: &Tile| other.role == Role::Piece && other != tile;
                match tile.role {
                    Role::Terrain if ground == Grid::FLOOR => {
                        (Part::Terrain, edit(EditKind::AddTile, vec![], vec![to]))
                    }
                    _ if ground == tile.symbol => (Part::Terrain, edit(EditKind::RemoveTile, vec![to], vec![])),
                    Role::Piece
                        if self.kinds().any(|other| is_other_piece(other) && grid.thing(to) == Some(other.symbol)) =>
                    {
                        (Part::Boxes, edit(EditKind::ChangeBox, vec![to], vec![]))
                    }
                    _ => return None,
                }
            }
            _ => {
                let (tile, from) = self.movable_tiles().nth(choice - 1 - kinds)?;
                let (part, kind) = match tile.role {
                    Role::Player => (Part::Player, EditKind::MovePlayer),
                    Role::Piece => (Part::Boxes, EditKind::MoveBox),
                    Role::Goal | Role::Terrain => (Part::Goals, EditKind::MoveGoal),
                };
                (part, Edit::new(kind, Some(tile.name), vec![from], vec![to]))
            }
        };
        (!kept.contains(&part) && self.after(&edit).is_some()).then_some(edit)
    }

    fn make(&mut self, edit: &Edit) -> bool {
        self.after(edit).map(|edited| *self = edited).is_some()
    }

    /// Even a wall can help, by stopping a slide.
    fn is_only_hindered_by(&self, _edit: &Edit) -> bool {
        false
    }

    /// Terrain is taken away, or a thing is put on a goal, or a goal under a thing.
    fn is_last_resort(&self, edit: &Edit) -> bool {
        match edit.kind {
            EditKind::RemoveTile => true,
            EditKind::MoveBox => self.having(Role::Goal).any(|goal| goal == edit.to[0]),
            EditKind::MoveGoal => self.grid().thing(edit.to[0]).is_some(),
            _ => false,
        }
    }

    fn faults(&self) -> usize {
        self.obstacle().map_or(0, |obstacle| obstacle.spots.len().max(1))
    }

    fn id_without_start(&self) -> Fingerprint {
        self.ground_id()
    }

    fn lasting_parts(&self) -> &'static str {
        "walls and ground"
    }

    /// A new wall can stop a slide or open a way in some other manner, so each patch is tried.
    fn spare_floor(&self, solution: &str, moves: u32) -> Vec<Spot> {
        let Some((steps, _)) = self.play(solution).ok().filter(|(steps, _)| steps.len() == moves as usize) else {
            return Vec::new();
        };
        let (size, inside, mut position) = (self.size(), self.inside(), self.clone());
        let mut is_used = vec![false; size.area()];
        for direction in steps.iter().map(|step| Some(step.direction)).chain([None]) {
            let cells = position.grid().cells().iter().zip(&mut is_used);
            cells.for_each(|(cell, used)| *used |= *cell != [Grid::FLOOR as u8, 0] && cell[0] != Grid::WALL as u8);
            _ = direction.map(|direction| position.step(direction));
        }
        let beside = |&spot: &Spot| size.neighbours(spot);
        let doors = |patch: &[Spot]| patch.iter().flat_map(beside).filter(|&spot| is_used[size.index(spot)]).count();
        let mut patches = size.areas(|spot| inside[size.index(spot)] && !is_used[size.index(spot)]);
        patches.retain(|patch| patch.len() >= PATCH_CELLS || patch.len() >= SIDE_ROOM_CELLS && doors(patch) == 1);

        let (mut spare, mut meter) = (Vec::new(), Meter::new(&Limits::work(SPARE_FLOOR_POSITIONS)));
        for patch in patches {
            let mut walled = self.grid().clone();
            spare.iter().chain(&patch).for_each(|&spot| walled.set_ground(spot, Grid::WALL));
            let Ok(board) = self.rules().board(&walled) else { continue };
            if Sweep::default().search_within(&*board, board.start(), Measure::Moves, moves, &mut meter)
                == Ok(Some(moves))
            {
                spare.extend(patch);
            }
        }
        spare
    }

    /// One cell of wall stays around the floor and any tiles beyond it.
    fn crop(&mut self) {
        let (grid, (corner, size)) = (self.grid(), self.grid().bounds(&self.inside()));
        let first = Spot::new(corner.row.saturating_sub(1), corner.column.saturating_sub(1));
        let height = self.size().height.min(corner.row + size.height + 1) - first.row;
        let width = self.size().width.min(corner.column + size.width + 1) - first.column;
        let mut cropped = Grid::filled(Size::new(width, height), Grid::WALL);
        for to in cropped.size().spots() {
            cropped.copy_cell(to, grid, Spot::new(first.row + to.row, first.column + to.column));
        }
        self.redraw(cropped);
    }

    fn turn(&mut self) {
        self.redraw(self.grid().turned(Symmetry::CLOCKWISE));
    }

    fn turned_moves(&self, moves: &str) -> String {
        turned_moves(moves, Symmetry::CLOCKWISE)
    }
}

impl<R: Rules> Level<R> {
    /// The tiles that an edit can bring in.
    fn kinds(&self) -> impl Iterator<Item = &Tile> {
        self.tiles().iter().filter(|tile| matches!(tile.role, Role::Terrain | Role::Piece))
    }

    fn movable_tiles(&self) -> impl Iterator<Item = (&Tile, Spot)> {
        let tiles = self.tiles().iter().filter(|tile| tile.role != Role::Terrain);
        tiles.flat_map(|tile| self.grid().find(tile.symbol).map(move |spot| (tile, spot)))
    }

    /// Becomes the same level on another `grid`. A lost game that is no valid start stays as it is.
    fn redraw(&mut self, grid: Grid) {
        if let Ok(level) = Self::from_grid(self.rules(), grid) {
            *self = level;
        }
    }

    /// The level after `edit`, if that covers nothing up, stays on the floor and cuts none of it off.
    fn after(&self, edit: &Edit) -> Option<Self> {
        let (mut grid, size) = (self.grid().clone(), self.size());
        let [from, to] = [&edit.from, &edit.to].map(|spots| spots.first().copied().filter(|&spot| size.contains(spot)));
        let layer =
            if matches!(edit.kind, EditKind::MoveBox | EditKind::MovePlayer) { Layer::Things } else { Layer::Ground };
        let is_free = |to: Spot| match layer {
            Layer::Things => grid.thing(to).is_none(),
            Layer::Ground => grid.ground(to) == Grid::FLOOR,
        };
        if !to.is_none_or(is_free) {
            return None;
        }
        let named = self.kinds().find(|tile| edit.piece.as_deref() == Some(tile.name));
        match edit.kind {
            EditKind::AddWall => grid.set_ground(to?, Grid::WALL),
            EditKind::AddTile => grid.set_ground(to?, named?.symbol),
            EditKind::ChangeBox => {
                grid.set_thing(from.filter(|&from| grid.thing(from).is_some())?, Some(named?.symbol))
            }
            EditKind::RemoveWall | EditKind::RemoveTile => grid.set_ground(from?, Grid::FLOOR),
            EditKind::MoveGoal => {
                grid.set_ground(to?, grid.ground(from?));
                grid.set_ground(from?, Grid::FLOOR);
            }
            EditKind::MoveBox | EditKind::MovePlayer => {
                grid.set_thing(to?, grid.thing(from?));
                grid.set_thing(from?, None);
            }
            _ => return None,
        }
        let inside = self.inside();
        if to.is_some_and(|to| !inside[size.index(to)]) {
            return None;
        }
        let edited = Self::from_grid(self.rules(), grid).ok()?;
        let floor = |inside: Vec<bool>| inside.into_iter().filter(|&is_inside| is_inside).count();
        let is_sound = match edit.kind {
            EditKind::AddWall => floor(edited.inside()) + 1 == floor(inside),
            EditKind::RemoveWall => floor(edited.inside()) > floor(inside),
            _ => true,
        };
        is_sound.then_some(edited)
    }
}
