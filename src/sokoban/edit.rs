//! Edits: a cell turns from wall to floor or back, or a box, a goal or the player moves.

use super::bits::{Bits, in_smallest_word};
use super::board::{Board, Frame};
use super::level::{Level, Square, Tile};
use super::moves::Pusher;
use crate::game::{Edit, EditKind, Editable, Part, Size, Spot};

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
        let walled_off = self.spots_where(|square| square.tile != Tile::Floor && square.has_box != square.is_goal);
        let frame = Frame::of(self);
        walled_off.count() + in_smallest_word!(frame.bits(), faults_in(self, frame)) as usize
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
            EditKind::AddPiece | EditKind::RemovePiece | EditKind::MovePiece => return None,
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
