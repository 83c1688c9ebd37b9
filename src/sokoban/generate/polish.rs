//! The last look at a candidate: is it worth playing, and what floor can go?

use super::site::Site;
use crate::game::Direction;
use crate::search::{Meter, Stop};
use crate::sokoban::bitboard::{Bits, Board, Cell, Matching, Push};
use crate::sokoban::solve::exact::{Measure, Solver, Trace};

/// What a level must offer besides meeting the filters.
#[derive(Clone, Copy)]
pub(super) struct Standard {
    /// A box must be pushed away from its goal, and every box must bear on the others.
    pub detour: bool,
    /// The level's fewest pushes.
    pub pushes: u32,
}

/// The solvable `board` without its idle floor, unless it falls below the `standard`.
pub(super) fn polished<W: Bits>(
    site: &Site<W>,
    board: Board<W>,
    standard: Option<Standard>,
    meter: &mut Meter,
) -> Result<Option<Board<W>>, Stop> {
    if standard.is_some_and(|standard| standard.lacks_detour(&board)) {
        return Ok(None);
    }
    let routes = Solver::new(board).routes(Measure::Moves, Trace::All, meter).map_err(|unfinished| unfinished.stop)?;
    let Some((path, _)) = routes.map(|routes| routes.best(|counts| (counts.box_changes, counts.pushes))) else {
        return Ok(None);
    };
    match standard {
        Some(standard) if standard.has_idle_box(&board, &path, meter)? => Ok(None),
        _ => Ok(Some(trimmed(site, board, &path))),
    }
}

impl Standard {
    pub fn lacks_detour<W: Bits>(self, board: &Board<W>) -> bool {
        self.detour && Matching::new(&board.floor, board.goals).bound(board.boxes) == Some(self.pushes)
    }

    /// Whether some box never moves in the solution `path`, or only runs an errand.
    pub fn has_idle_box<W: Bits>(self, board: &Board<W>, path: &[Push], meter: &mut Meter) -> Result<bool, Stop> {
        for journey in journeys(board, path) {
            if journey.pushes == 0 || self.detour && is_errand(board, &journey, self.pushes, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// What one box does in a solution.
struct Journey {
    from: Cell,
    to: Cell,
    pushes: u32,
}

fn journeys<W: Bits>(board: &Board<W>, path: &[Push]) -> Vec<Journey> {
    let follow = |from: Cell| {
        path.iter().fold(Journey { from, to: from, pushes: 0 }, |journey, push| match push.from == journey.to {
            true => Journey { from, to: board.floor.beside(push.from, push.direction), pushes: journey.pushes + 1 },
            false => journey,
        })
    };
    board.boxes.cells().map(follow).collect()
}

/// Whether a box takes a push or two that add nothing: without it and its goal, the other boxes
/// need just as many pushes as they do now.
fn is_errand<W: Bits>(board: &Board<W>, journey: &Journey, pushes: u32, meter: &mut Meter) -> Result<bool, Stop> {
    if journey.pushes > 2 {
        return Ok(false);
    }
    let rest = Board { boxes: board.boxes ^ W::one(journey.from), goals: board.goals ^ W::one(journey.to), ..*board };
    let optimum = Solver::new(rest).optimum(Measure::Pushes, meter).map_err(|unfinished| unfinished.stop)?;
    Ok(optimum.is_some_and(|optimum| optimum + journey.pushes >= pushes))
}

/// Keeps the floor that the solution uses and the floor of every push that a player might be
/// tempted by, which is one that keeps its box alive. The rest only decorates. No optimum can fall,
/// since floor is only taken away.
pub(super) fn trimmed<W: Bits>(site: &Site<W>, board: Board<W>, path: &[Push]) -> Board<W> {
    let floor = &board.floor;
    let live = floor.leading_to(board.goals) & floor.reached_from(board.boxes);
    let used = board.used_cells(path);
    let mut kept = used | live;
    for &direction in Direction::ALL {
        let back = direction.opposite();
        kept |= floor.step(floor.step(live, back) & live, back);
    }
    Board { floor: site.without_dead_ends(floor.region(W::one(board.player), !kept) | board.boxes, used), ..board }
}
