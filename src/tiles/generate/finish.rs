//! From a promising start to a level: trimmed, rated, and with the proof that nothing in it is idle.

use super::aim::is_for_beginners;
use super::climb::{Critic, Drawn, Job};
use super::survey::{Marks, Way};
use crate::game::{Assessment, Editable, Fate, Found, Size, Spot, Symmetry};
use crate::search::{Outcome, Stop};
use crate::tiles::level::spell;
use crate::tiles::solve::{Measure, Sweep};
use crate::tiles::{Grid, Level, Rules, Snapshot};

/// A level, unless it missed the filters; or the fate of one that is no good.
type Examined<R> = Result<Option<Found<Level<R>>>, Fate>;

/// The positions of one search, beyond which a candidate is too large.
const MOST_POSITIONS: u64 = 3_000_000;
/// After so many failures of a slot, a lesson may need further ideas.
const FAILURES_BEFORE_MIXED_LESSONS: u32 = 4;

impl<C: Critic> Job<'_, C> {
    /// The level of `grid`, whose solution is like `way`, if it is all that was asked for.
    pub(super) fn finish(&mut self, grid: Grid, way: &Way) -> Drawn<C::Rules> {
        match self.examine(grid, way) {
            Ok(Ok(found)) => return Ok(found),
            Ok(Err(fate)) => self.tally.record(fate),
            Err(Stop::States) => self.tally.record(Fate::TooLarge),
            Err(stop) => return Err(stop),
        }
        Ok(None)
    }

    fn examine(&mut self, mut grid: Grid, way: &Way) -> Result<Examined<C::Rules>, Stop> {
        let (rules, sweep) = (self.critic.rules(), &mut Sweep::default());
        let Ok(mut level) = Level::from_grid(rules.clone(), grid.clone()) else { return Ok(Err(Fate::Unsolvable)) };
        // A survey that was cut short may have missed the shortest way.
        let Some(moves) = self.fewest_moves(way.moves.into(), &rules, &grid, sweep)? else {
            return Ok(Err(Fate::Unsolvable));
        };
        let solution = sweep.solution(level.board());
        let way =
            &if moves == u32::from(way.moves) { *way } else { Way { distance: way.distance, ..Way::of(&solution) } };
        if self.aim.cost(way).faults > 0 {
            return Ok(Err(Fate::TooEasy));
        }
        if self.brief.premises.is_none() {
            let spare = level.spare_floor(&spell(&solution), moves);
            spare.into_iter().for_each(|spot| grid.set_ground(spot, Grid::WALL));
            let Ok(trimmed) = Level::from_grid(rules.clone(), grid) else { return Ok(Err(Fate::Dull)) };
            level = framed(trimmed, self.request.size);
            if self.request.fill && level.size() != self.request.size {
                return Ok(Err(Fate::Dull));
            }
        }
        let family = level.room_id();
        if !self.request.wants_family(family) {
            return Ok(Err(Fate::OtherSplit));
        }
        if let Some(copy) = self.critic.without_last_walk(level.grid()).filter(|_| self.aim.is_puzzle)
            && self.takes(moves - u32::from(way.last_walk), &rules, &copy, sweep)?
        {
            return Ok(Err(Fate::Dull));
        }
        for (rules, copy) in self.critic.lesser_copies(level.grid()) {
            if self.takes(moves, &rules, &copy, sweep)? {
                return Ok(Err(Fate::Dull));
            }
        }
        let Some(assessment) = self.assess(&level)? else { return Ok(Err(Fate::TooLarge)) };
        if assessment.facts.moves.exact() != Some(moves) {
            // A new wall has stopped a slide.
            return Ok(Err(Fate::Dull));
        } else if !self.request.admits(&assessment.facts, self.tally) {
            return Ok(Ok(None));
        }
        Ok(if self.is_sound(&level, &assessment) && !self.is_mixed_lesson(&assessment) {
            Ok(Some(Found { level, family, assessment }))
        } else {
            Err(Fate::Dull)
        })
    }

    /// Whether a level that is to teach one idea needs another too, while there is hope for one that does not.
    fn is_mixed_lesson(&self, Assessment { facts, .. }: &Assessment) -> bool {
        is_for_beginners(self.request)
            && self.request.slot.failures < FAILURES_BEFORE_MIXED_LESSONS
            && self.request.filters.idea.is_some_and(|idea| !facts.ideas.is_some_and(|all| all.are_just(idea)))
    }

    /// The fewest moves of `grid`, if it is a level that takes at `most` so many.
    fn fewest_moves(
        &mut self,
        most: u32,
        rules: &C::Rules,
        grid: &Grid,
        sweep: &mut Sweep,
    ) -> Result<Option<u32>, Stop> {
        let Ok(board) = rules.board(grid) else { return Ok(None) };
        let search = |meter: &mut _| sweep.search_within(&*board, board.start(), Measure::Moves, most, meter);
        self.meter.stage(100, MOST_POSITIONS, search)
    }

    fn takes(&mut self, moves: u32, rules: &C::Rules, grid: &Grid, sweep: &mut Sweep) -> Result<bool, Stop> {
        Ok(self.fewest_moves(moves, rules, grid, sweep)? == Some(moves))
    }

    pub(super) fn assess_grid(&mut self, grid: Grid) -> Result<Option<Assessment>, Stop> {
        Level::from_grid(self.critic.rules(), grid).map_or(Ok(None), |level| self.assess(&level))
    }

    /// The assessment of `level`, if it is exact.
    fn assess(&mut self, level: &Level<C::Rules>) -> Result<Option<Assessment>, Stop> {
        match self.meter.stage(100, 4 * MOST_POSITIONS, |meter| level.assess_on(meter)) {
            Outcome::Optimal(mut assessment) => {
                self.meter.stage(100, MOST_POSITIONS, |meter| assessment.examine(level, &self.request.filters, meter));
                Ok(Some(assessment))
            }
            Outcome::Unknown { stop: Stop::Cancelled, .. } => Err(Stop::Cancelled),
            _ => Ok(None),
        }
    }

    /// Whether the solution that is stored, which need not be the survey's, meets the standards too.
    fn is_sound(&self, level: &Level<C::Rules>, assessment: &Assessment) -> bool {
        let (Assessment { solution, facts, rating, .. }, size) = (assessment, level.size());
        let (Some(stage), Ok((steps, _))) = (self.critic.stage(level.grid()), level.play(&solution.text)) else {
            return false;
        };
        let (board, mut made, mut offered) = (stage.board(), Marks::default(), Marks::default());
        let mut position = Snapshot::from(board.start());
        for step in &steps {
            let before = position.clone();
            board.moves(before.at(), &mut |other, after| {
                let marks = stage.marks(before.at(), other.piece, after);
                offered |= marks;
                if other.direction == step.direction {
                    (made, position) = (made | marks, after.into());
                }
            });
        }

        let can_go_wrong = ["traps", "dead_ends"].iter().any(|name| rating.measure(name) > Some(0.0));
        let is_blind = |spot: Spot| {
            let open = size.neighbours(spot).filter(|&near| level.grid().ground(near) != Grid::WALL);
            level.grid().is_empty(spot) && open.count() == 1
        };
        let inside = level.inside();
        let is_trim = || {
            !size.spots().any(|spot| inside[size.index(spot)] && is_blind(spot))
                && level.spare_floor(&solution.text, solution.moves).is_empty()
        };
        stage.flaws(board.start(), made).is_some_and(|flaws| flaws.faults == 0)
            && stage.is_covered(offered)
            && self.aim.is_met_by(&Way::of(&steps), facts)
            && (can_go_wrong || !self.aim.is_puzzle)
            && (self.brief.premises.is_some() || is_trim())
    }
}

/// The level as a designer draws it: in a wall one cell thick, and lying the way that `shape` does.
fn framed<R: Rules>(mut level: Level<R>, shape: Size) -> Level<R> {
    level.crop();
    let (mut grid, size, inside) = (level.grid().clone(), level.size(), level.inside());
    let is_far = |spot: Spot| {
        let around =
            (0..9).map(|at| Spot::new((spot.row + at / 3).wrapping_sub(1), (spot.column + at % 3).wrapping_sub(1)));
        !around.filter(|&near| size.contains(near)).any(|near| inside[size.index(near)])
    };
    let outside = size.flood(size.edge(), is_far);
    size.spots().filter(|&spot| outside[size.index(spot)]).for_each(|spot| grid.set_ground(spot, Grid::FLOOR));
    let lies_across = if shape.width >= shape.height { size.height > size.width } else { size.width > size.height };
    if lies_across && level.rules().is_symmetric() {
        grid = grid.turned(Symmetry::CLOCKWISE);
    }
    Level::from_grid(level.rules(), grid).unwrap_or(level)
}

/// `grid` without the tiles of this `symbol` that are on `spots`.
pub(in crate::tiles) fn without(grid: &Grid, symbol: char, spots: impl IntoIterator<Item = Spot>) -> Grid {
    let mut copy = grid.clone();
    for spot in spots {
        if grid.thing(spot) == Some(symbol) {
            copy.set_thing(spot, None);
        } else if grid.ground(spot) == symbol {
            copy.set_ground(spot, Grid::FLOOR);
        }
    }
    copy
}

/// A copy of `grid` for each tile of this `symbol`, without that one.
pub(in crate::tiles) fn without_each(grid: &Grid, symbol: char) -> impl Iterator<Item = Grid> {
    grid.find(symbol).map(move |spot| without(grid, symbol, [spot]))
}
