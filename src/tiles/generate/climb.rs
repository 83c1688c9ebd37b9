//! The search for a room: a Metropolis walk over drafts, each priced by its best start.

use rustc_hash::FxHashSet;

use super::aim::Aim;
use super::architect::{Architect, Brief, Draft};
use super::survey::{Offer, Stage, Survey};
use crate::game::{Dice, Fate, Found, Request, Tally};
use crate::search::bits::{Bits, Wide};
use crate::search::{Cancel, Limits, Meter, Stop};
use crate::tiles::{Grid, Level, Rules};

/// Work is counted in positions. So many take about a millisecond, and so many a try for a draft.
const WORK_PER_TALLY_UNIT: u64 = 15_000;
const WORK_PER_TRY: u64 = 50;
/// The work of a first draw. It doubles with every other failure of the slot, so many times.
const WORK_PER_DRAW: u64 = 1_500_000;
const MOST_DOUBLINGS: u32 = 4;
/// The positions of one survey.
const MOST_POSITIONS: usize = 300_000;
/// A start may have one more blemish for each such share of a draw's work that is spent.
const TOLERANCE_AT_FIRST: u64 = 2;
const TOLERANCE_AT_LAST: u64 = 40;
/// The starts of one room that are looked at closely.
const OFFERS: usize = 3;
/// What a start is taken to cost more once it has failed that look.
const DISAPPOINTMENT: u32 = 8;
/// The loss that halves the chance of keeping a change.
const HALVING: i64 = 2;
/// The sketches that compete before the best is changed, and the surveys without gain that end it.
const SKETCHES: u32 = 3;
const PATIENCE: u32 = 25;
/// In a given room, standards give way after so many failures of a slot.
const FAILURES_BEFORE_LENIENCE: u32 = 3;

/// What a generator must know of a game.
pub(in crate::tiles) trait Critic {
    type Rules: Rules;

    fn rules(&self) -> Self::Rules;

    /// The ground of `grid`, ready for starts with its things.
    fn stage(&self, grid: &Grid) -> Option<Box<dyn Stage>>;

    /// Copies of a level that each lack something. None may have the same fewest moves.
    fn lesser_copies(&self, grid: &Grid) -> Vec<(Self::Rules, Grid)>;
}

pub(super) type Drawn<R> = Result<Option<Found<Level<R>>>, Stop>;

/// One draw.
pub(super) struct Job<'a, C> {
    pub critic: &'a C,
    pub brief: &'a Brief,
    pub request: &'a Request,
    pub aim: Aim,
    pub tally: &'a mut Tally,
    /// It has no limit, and stops only for a cancellation.
    pub meter: Meter,
    budget: u64,
}

/// A draft that was surveyed.
struct Step<W> {
    draft: Draft<W>,
    /// With its best start.
    grid: Grid,
    cost: u32,
}

/// One try, of bounded work, for a level with what is in `brief`.
pub(in crate::tiles) fn draw<C: Critic>(
    critic: &C,
    brief: &Brief,
    request: &Request,
    dice: &mut Dice,
    tally: &mut Tally,
    cancel: &Cancel,
) -> Option<Found<Level<C::Rules>>> {
    let failures = request.slot.failures;
    let shown = brief.premises.iter().flat_map(|premises| premises.grid.cells());
    let pieces = brief.pieces.len() + shown.filter(|&&[_, thing]| thing != 0 && thing != brief.player as u8).count();
    let is_cramped = brief.premises.is_some() || brief.site(request).1.area() < 25;
    let aim = Aim::new(request, pieces as u32, is_cramped && failures >= FAILURES_BEFORE_LENIENCE, dice);
    let meter = Meter::new(&Limits { time: None, cancel: cancel.clone(), ..Limits::default() });
    let budget = WORK_PER_DRAW << (failures / 2 + pieces.saturating_sub(3) as u32).min(MOST_DOUBLINGS);
    let mut job = Job { critic, brief, request, aim, tally, meter, budget };
    let found = match brief.site(request).1.area() {
        ..=128 => job.climb::<u128>(dice),
        _ => job.climb::<Wide<8>>(dice),
    };
    job.tally.charge(job.work() / WORK_PER_TALLY_UNIT);
    found.ok().flatten()
}

impl<C: Critic> Job<'_, C> {
    fn work(&self) -> u64 {
        self.meter.effort().expanded
    }

    fn climb<W: Bits>(&mut self, dice: &mut Dice) -> Drawn<C::Rules> {
        let architect = Architect::<W>::new(self.brief, self.request, self.aim.effort, dice);
        let (mut survey, mut tried) = (Survey::new(), FxHashSet::default());
        let (mut current, mut nearest) = (None::<Step<W>>, None::<(u32, Grid)>);
        let (mut sketches, mut stale) = (0, 0);
        while self.work() < self.budget {
            self.meter.expand_many(WORK_PER_TRY)?;
            let base = current.as_ref().filter(|_| sketches >= SKETCHES);
            let draft = match base {
                Some(base) => architect.alter(&base.draft, dice),
                None => {
                    self.meter.expand_many(10 * WORK_PER_TRY)?;
                    architect.sketch(dice)
                }
            };
            let Some(draft) = draft else { continue };
            let Some(grid) = architect.grid(&draft, base.map(|base| &base.grid), dice) else { continue };
            let Some(stage) = self.critic.stage(&grid) else { continue };
            (sketches, stale) = (sketches + 1, stale + 1);
            survey.run(&*stage, MOST_POSITIONS, &mut self.meter)?;
            let drawn = |offer: &Offer| {
                let mut start = grid.bare();
                stage.board().draw(offer.start.at(), &mut start);
                start
            };
            let tolerance = TOLERANCE_AT_FIRST + (TOLERANCE_AT_LAST - TOLERANCE_AT_FIRST) * self.work() / self.budget;
            let mut best = None::<(u32, Grid)>;
            for offer in survey.offers(&*stage, &self.aim, OFFERS) {
                let (start, mut cost) = (drawn(&offer), offer.cost.total());
                if offer.cost.faults == 0 && u64::from(cost) <= tolerance {
                    if tried.insert(start.clone())
                        && let found @ Some(_) = self.finish(start.clone(), &offer.way)?
                    {
                        return Ok(found);
                    }
                    cost += DISAPPOINTMENT;
                }
                best = best.filter(|best| best.0 <= cost).or(Some((cost, start)));
            }
            if let Some((cost, grid)) = best {
                self.tally.record(Fate::Dull);
                if nearest.as_ref().is_none_or(|nearest| cost < nearest.0) {
                    nearest = Some((cost, grid.clone()));
                }
                let loss = current.as_ref().map_or(-1, |current| i64::from(cost) - i64::from(current.cost));
                if loss < 0 || sketches > SKETCHES && dice.accepts(loss, HALVING) {
                    current = Some(Step { draft, grid, cost });
                    stale = if loss < 0 { 0 } else { stale };
                }
            } else {
                self.tally.record(Fate::Unsolvable);
            }
            if stale > PATIENCE {
                (current, sketches, stale) = (None, 0, 0);
            }
        }
        // So that the request is told how near it came.
        if let Some(level) = nearest.and_then(|(_, grid)| Level::from_grid(self.critic.rules(), grid).ok())
            && let Some(assessment) = self.assess(&level)?
        {
            self.request.admits(&assessment.facts, self.tally);
        }
        Ok(None)
    }
}
