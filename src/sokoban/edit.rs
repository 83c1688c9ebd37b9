//! Edits: a cell turns from wall to floor or back, or a box, a goal or the player moves.

use super::bitboard::{Bits, Board, Frame, Pusher, in_smallest_word};
use super::level::{Level, Square, Tile};
use super::notation::{direction_of, letter};
use crate::game::{Edit, EditKind, Editable, Fingerprint, Part, Size, Spot, Symmetry};

/// Nearly every good level has a few spare cells. So many are worth a remark behind a single door,
const SIDE_ROOM_CELLS: usize = 3;
/// and so many together anywhere else.
const PATCH_CELLS: usize = 6;

impl Editable for Level {
    fn board_size(&self) -> Size {
        self.size
    }

    /// For each cell: its wall, the player, each box and each goal.
    fn edit_count(&self) -> usize {
        self.size.area() * (2 + 2 * self.boxes().count())
    }

    fn edit(&self, number: usize, kept: &[Part], _earlier: &[Edit]) -> Option<Edit> {
        let (thing, to) = (number / self.size.area(), self.size.spot(number % self.size.area()));
        let Square { tile, is_goal, has_box } = self.cells[self.size.index(to)];
        let (part, kind, from) = match thing {
            0 => return if kept.contains(&Part::Walls) { None } else { self.wall_edit(to) },
            _ if tile == Tile::Wall => return None,
            1 if !has_box => (Part::Player, EditKind::MovePlayer, self.player),
            1 => return None,
            // Off the floor, a box and a goal are harmless only together.
            _ if thing % 2 == 0 && !has_box && to != self.player && (tile == Tile::Floor || is_goal) => {
                (Part::Boxes, EditKind::MoveBox, self.boxes().nth(thing / 2 - 1)?)
            }
            _ if thing % 2 == 1 && !is_goal && (tile == Tile::Floor || has_box) => {
                (Part::Goals, EditKind::MoveGoal, self.goals().nth(thing / 2 - 1)?)
            }
            _ => return None,
        };
        (from != to && !kept.contains(&part)).then(|| Edit::new(kind, None, vec![from], vec![to]))
    }

    fn make(&mut self, edit: &Edit) -> bool {
        self.after(edit).map(|edited| *self = edited).is_some()
    }

    /// A box is parked on a goal, or a goal is slipped under a box.
    fn is_last_resort(&self, edit: &Edit) -> bool {
        match edit.kind {
            EditKind::MoveBox => self.is_goal(edit.to[0]),
            EditKind::MoveGoal => self.has_box(edit.to[0]),
            _ => false,
        }
    }

    fn faults(&self) -> usize {
        fn faults_in<W: Bits>(level: &Level, frame: Frame) -> u32 {
            let Board { floor, goals, boxes, .. } = Board::<W>::new(level, frame);
            let stuck = boxes & !floor.leading_to(goals) | Pusher::new(&floor, goals).frozen(boxes, !goals) & !goals;
            stuck.count() + (goals & !floor.reached_from(boxes)).count()
        }
        let frame = Frame::of(self);
        self.walled_off_faults().count() + in_smallest_word!(frame.bits(), faults_in(self, frame)) as usize
    }

    fn id_without_start(&self) -> Fingerprint {
        self.goals_id()
    }

    fn lasting_parts(&self) -> &'static str {
        "walls and goals"
    }

    fn spare_floor(&self, solution: &str, moves: u32) -> Vec<Spot> {
        if solution.len() != moves as usize {
            return Vec::new();
        }
        // A box stands only on a goal, or where the player comes after it.
        let (size, mut is_used) = (self.size, Vec::from_iter(self.cells.iter().map(|square| square.is_goal)));
        let mut directions = solution.chars().filter_map(direction_of);
        for spot in std::iter::successors(Some(self.player), |&spot| size.neighbour(spot, directions.next()?)) {
            is_used[size.index(spot)] = true;
        }
        let doors = |patch: &[Spot]| {
            let beside = patch.iter().flat_map(|&spot| size.neighbours(spot));
            beside.filter(|&spot| is_used[size.index(spot)]).count()
        };
        let patches = size.areas(|spot| self.tile(spot) == Tile::Floor && !is_used[size.index(spot)]);
        let is_sizeable =
            |patch: &Vec<Spot>| patch.len() >= PATCH_CELLS || patch.len() >= SIDE_ROOM_CELLS && doors(patch) == 1;
        patches.into_iter().filter(is_sizeable).flatten().collect()
    }

    /// One cell of wall stays around the floor, and around any box or goal outside it.
    fn crop(&mut self) {
        let Frame { corner, size } =
            Frame::around(self.spots_where(|square| square.tile == Tile::Floor || square.has_box || square.is_goal));
        let rows = corner.row.saturating_sub(1)..self.size.height.min(corner.row + size.height + 1);
        let columns = corner.column.saturating_sub(1)..self.size.width.min(corner.column + size.width + 1);
        let kept = self.cells.chunks(self.size.width).skip(rows.start).take(rows.len());
        self.cells = kept.flat_map(|row| &row[columns.clone()]).copied().collect();
        self.player = Spot::new(self.player.row - rows.start, self.player.column - columns.start);
        self.size = Size::new(columns.len(), rows.len());
    }

    fn turn(&mut self) {
        *self = self.turned(Symmetry::CLOCKWISE);
    }

    fn turned_moves(&self, moves: &str) -> String {
        let turned =
            |step: char| direction_of(step).map(|to| letter(Symmetry::CLOCKWISE.direction(to), step.is_uppercase()));
        moves.chars().map(|step| turned(step).unwrap_or(step)).collect()
    }
}

impl Level {
    /// Turning the cell, if the floor changes. A new wall must cut no other floor off.
    fn wall_edit(&self, spot: Spot) -> Option<Edit> {
        let edit = match self.tile(spot) {
            Tile::Wall => Edit::new(EditKind::RemoveWall, None, vec![spot], Vec::new()),
            Tile::Floor => Edit::wall_at(spot),
            Tile::Outside => return None,
        };
        let (before, after) = (self.floor().count(), self.after(&edit)?.floor().count());
        (after > before || after + 1 == before).then_some(edit)
    }

    fn after(&self, edit: &Edit) -> Option<Self> {
        let (mut cells, mut player) = (self.cells.clone(), self.player);
        let [from, to] = [&edit.from, &edit.to].map(|spots| spots.first().map(|&spot| self.size.index(spot)));
        match edit.kind {
            EditKind::AddWall if self.symbol(edit.to[0]) != '-' || cells[to?].tile != Tile::Floor => return None,
            EditKind::AddWall => cells[to?] = Square::WALL,
            EditKind::RemoveWall => cells[from?] = Square::OUTSIDE,
            EditKind::MoveBox => (cells[from?].has_box, cells[to?].has_box) = (false, true),
            EditKind::MoveGoal => (cells[from?].is_goal, cells[to?].is_goal) = (false, true),
            EditKind::MovePlayer => player = edit.to[0],
            _ => return None,
        }
        cells.iter_mut().filter(|square| square.tile == Tile::Floor).for_each(|square| square.tile = Tile::Outside);
        let under_player = cells[self.size.index(player)];
        let is_bare = |square: &Square| square.tile != Tile::Wall || *square == Square::WALL;
        if under_player.has_box || under_player.tile == Tile::Wall || !cells.iter().all(is_bare) {
            return None;
        }
        Self::checked(self.size, cells, player).ok()
    }
}
