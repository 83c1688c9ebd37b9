//! What a style tells the climb.

use crate::game::{Dice, Size};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Floor};
use crate::sokoban::generate::site::{Room, Site};

/// Lays out and alters the rooms of one draw. Costs are in halves of a push, like the aim's.
pub(super) trait Architect<W: Bits> {
    fn site(&self) -> &Site<W>;

    /// A first room, if this try gives one.
    fn sketch(&self, dice: &mut Dice) -> Option<Room<W>>;

    /// The room with one small change, if this try gives one.
    fn alter(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>>;

    /// A guess, far cheaper than a search, at many pushes from few positions: the distances of the
    /// live cells that are farthest from the goals, one for each box, against the number of live cells.
    fn promise(&self, &Room { floor, goals }: &Room<W>) -> i64 {
        let live = floor.leading_to(goals);
        let (mut near, mut farthest, boxes) = (goals, 0, goals.count());
        while near != live {
            farthest += (live & !near).count().min(boxes);
            near |= floor.pulled(near);
        }
        4 * i64::from(farthest) - 6 * i64::from(live.count()) + i64::from(floor.cells.count())
    }

    /// While pushes are lacking, how many sketches, and how many changes, compete by their promise
    /// for one search.
    fn rivals(&self) -> (usize, usize) {
        (4, 2)
    }

    /// Whether `room` is of this style. Only such a room may come of crossing two others.
    fn accepts(&self, _room: &Room<W>) -> bool {
        false
    }

    /// Whether every start is as good to look at as any other.
    fn ignores_looks(&self) -> bool {
        false
    }

    /// The cost of starting with `boxes`, for their looks alone. From `enough` up it need not be exact.
    fn disorder(&self, _room: &Room<W>, _boxes: W, _enough: u64) -> u64 {
        0
    }

    /// The best cells of `region` for the player to start on. With none, the start is given up.
    fn entrances(&self, room: &Room<W>, _boxes: W, region: W) -> W {
        Some(region & !room.goals).filter(|cells| cells.any()).unwrap_or(region)
    }

    /// The floor to keep of a room, of which the puzzle needs only `needed`.
    fn finished_floor(&self, _room: &Room<W>, needed: Floor<W>) -> Floor<W> {
        needed
    }

    /// Whether the first sketch must be taken, however slow it is to search, so that rooms are an
    /// unbiased sample.
    fn takes_any_room(&self) -> bool {
        false
    }

    /// Whether every box must move, however cramped the board, and a level for beginners should have
    /// just one idea.
    fn is_designed(&self) -> bool {
        false
    }

    /// `board` as a level of at most `size`.
    fn level(&self, board: &Board<W>, size: Size) -> Level;
}
