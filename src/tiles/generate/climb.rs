//! The search for a room: a Metropolis walk over drafts, each priced by its best start.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::aim::{Aim, Cost, is_for_beginners};
use super::architect::{Architect, Brief, Draft};
use super::survey::{Offer, Stage, Survey};
use crate::game::{Dice, Fate, Found, Request, Tally};
use crate::search::bits::{Bits, Wide};
use crate::search::{Cancel, Limits, Meter, Stop, hash_words};
use crate::tiles::{Grid, Level, Rules};

/// Work is counted in positions. So many take about a millisecond, and so many a try for a draft.
const WORK_PER_TALLY_UNIT: u64 = 12_000;
const WORK_PER_TRY: u64 = 25;
/// The work of a first draw with three pieces. Each piece more or less doubles or halves it, and
/// every other failure of the slot doubles it, so many times.
const WORK_PER_DRAW: u64 = 1_500_000;
const MOST_DOUBLINGS: u32 = 3;
/// About the most positions of one survey, with up to four pieces; each further one doubles them.
const MOST_POSITIONS: usize = 250_000;
/// The blemishes that a level may have, as the work of its draw is spent.
const TOLERANCE_AT_FIRST: u64 = 2;
const TOLERANCE_AT_LAST: u64 = 40;
/// The starts of one room that are looked at closely, and in a given room, the most that come on top.
const OFFERS: usize = 3;
const MOST_REPEATED_OFFERS: usize = 200;
/// What a start is taken to cost more once it has failed that look.
const DISAPPOINTMENT: u32 = 8;
/// A room is rated if it costs at most so much more than the current one. Its other starts get a look
/// if the rating finds no more faults than this.
const WORTH_RATING: u32 = 6;
const NEAR_ENOUGH: u32 = 4;
/// The loss that halves the chance of keeping a change.
const HALVING: i64 = 1;
/// The sketches that compete before the best is changed.
const SKETCHES: u32 = 8;
/// A climb starts afresh after a survey without gain for each so much effort that it aims at. So many
/// tries count as a survey, since a cramped room may allow no change at all.
const EFFORT_PER_PATIENCE: u32 = 3;
const TRIES_PER_SURVEY: usize = 16;
/// In a given or tiny room, standards give way after so many failures of a slot.
const FAILURES_BEFORE_LENIENCE: u32 = 2;

/// What a generator must know of a game.
pub(in crate::tiles) trait Critic {
    type Rules: Rules;

    fn rules(&self) -> Self::Rules;

    /// The ground of `grid`, ready for starts with its things.
    fn stage(&self, grid: &Grid) -> Option<Box<dyn Stage>>;

    /// Copies of a level that each lack something. None may have the same fewest moves.
    fn lesser_copies(&self, grid: &Grid) -> Vec<(Self::Rules, Grid)>;

    /// A copy that is won without the last walk, if the level should ask for more than that walk.
    fn without_last_walk(&self, _grid: &Grid) -> Option<Grid> {
        None
    }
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
    positions_per_survey: usize,
    patience: usize,
    /// A salt, and a bound on the blemishes that it gives a start. A given room may allow only one ground,
    /// and must not offer the same starts in every draw.
    luck: (u64, u32),
    /// The starts that have failed a close look.
    rejected: FxHashSet<Grid>,
}

/// The best start on some ground, and the risk by which it was priced.
#[derive(Clone)]
struct Start {
    grid: Grid,
    cost: u32,
    risk: f64,
}

type Priced<R> = ControlFlow<Found<Level<R>>, Option<Start>>;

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
    let doublings = if is_for_beginners(request) { 0 } else { (failures / 2).min(MOST_DOUBLINGS) };
    let is_settled = brief.fittings.is_empty() && brief.premises.as_ref().is_some_and(|room| room.optional.is_empty());
    let budget = (WORK_PER_DRAW / 8) << if is_settled { 0 } else { (pieces.clamp(1, 6) as u32 + doublings).min(7) };
    let luck = if brief.premises.is_some() { (dice.below(1 << 30) as u64, 6 + 3 * failures.min(8)) } else { (0, 1) };
    let positions_per_survey = MOST_POSITIONS << (pieces.clamp(4, 6) - 4);
    let patience = (aim.effort / EFFORT_PER_PATIENCE).max(10) as usize;
    let rejected = FxHashSet::default();
    let mut job =
        Job { critic, brief, request, aim, tally, meter, budget, positions_per_survey, patience, luck, rejected };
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

    /// How many blemishes a level may have by now.
    fn tolerance(&self) -> u32 {
        (TOLERANCE_AT_FIRST + (TOLERANCE_AT_LAST - TOLERANCE_AT_FIRST) * self.work() / self.budget) as u32
    }

    /// How many of them the room may have. A given one has no say in its doorways.
    fn tolerated_looks(&self) -> u32 {
        let leeway = if self.brief.premises.is_some() {
            6 * (1 + self.request.slot.failures)
        } else {
            self.request.slot.failures
        };
        2 + self.tolerance() / 6 + leeway
    }

    fn climb<W: Bits>(&mut self, dice: &mut Dice) -> Drawn<C::Rules> {
        let architect = Architect::<W>::new(self.brief, self.request, self.aim.effort, dice);
        let (mut survey, mut seen) = (Survey::new(), FxHashSet::default());
        let (mut current, mut nearest) = (None::<(Draft<W>, Start)>, None::<Start>);
        let (mut sketches, mut last_gain) = (0, 0);
        for tries in 0.. {
            self.meter.expand_many(WORK_PER_TRY)?;
            if self.work() >= self.budget {
                break;
            } else if sketches >= SKETCHES && (seen.len() + tries / TRIES_PER_SURVEY) > last_gain + self.patience {
                (current, sketches, last_gain) = (None, 0, seen.len() + tries / TRIES_PER_SURVEY);
            }
            let base = current.as_ref().filter(|_| sketches >= SKETCHES);
            let draft = match base {
                Some((draft, _)) => architect.alter(draft, dice),
                None => self.meter.expand_many(3 * WORK_PER_TRY).map(|()| architect.sketch(dice))?,
            };
            let Some(draft) = draft else { continue };
            // Looks cost far less to judge than a survey, so they are held to a standard of their own.
            let looks = architect.blemishes(&draft);
            if looks > self.tolerated_looks() {
                continue;
            }
            let Some(grid) = architect.grid(&draft, base.map(|(_, start)| &start.grid), dice) else { continue };
            if !self.is_in_split(&grid) || !seen.insert(grid.clone()) {
                continue;
            }
            let (to_beat, is_sketch) = (current.as_ref().map_or(u32::MAX, |(_, start)| start.cost), base.is_none());
            self.aim.risk = current.as_ref().map_or(self.aim.risk, |(_, start)| start.risk);
            sketches += 1;
            let start = match self.price(&mut survey, &grid, looks, to_beat)? {
                ControlFlow::Break(found) => return Ok(Some(found)),
                ControlFlow::Continue(None) => continue,
                ControlFlow::Continue(Some(start)) => start,
            };
            if nearest.as_ref().is_none_or(|nearest| start.cost < nearest.cost) {
                nearest = Some(start.clone());
            }
            if start.cost < to_beat || is_sketch {
                last_gain = seen.len() + tries / TRIES_PER_SURVEY;
            }
            if start.cost < to_beat || !is_sketch && dice.accepts(i64::from(start.cost - to_beat), HALVING) {
                current = Some((draft, start));
            }
        }
        // So that the request is told how near it came.
        if let Some(assessment) = nearest.map(|start| self.assess_grid(start.grid)).transpose()?.flatten() {
            self.request.admits(&assessment.facts, self.tally);
        }
        Ok(None)
    }

    /// Whether the walls of `grid` are in the split that is asked for, unless they are trimmed.
    fn is_in_split(&mut self, grid: &Grid) -> bool {
        let family = || Level::from_grid(self.critic.rules(), grid.clone()).map(|level| level.room_id());
        let is_wanted = self.request.split.is_none() || family().is_ok_and(|family| self.request.wants_family(family));
        if !is_wanted {
            self.tally.record(Fate::OtherSplit);
        }
        is_wanted
    }

    /// Surveys the ground of `grid`, which has so many blemishes in its `looks`. Gives a level if one of
    /// its starts will do, and else the best of them.
    fn price(&mut self, survey: &mut Survey, grid: &Grid, looks: u32, to_beat: u32) -> Result<Priced<C::Rules>, Stop> {
        let Some(stage) = self.critic.stage(grid) else { return Ok(ControlFlow::Continue(None)) };
        let floor = grid.cells().iter().filter(|&&[ground, _]| ground != Grid::WALL as u8).count();
        survey.run(&*stage, self.positions_per_survey / floor, &mut self.meter)?;
        let drawn = |offer: &Offer| {
            let mut start = grid.bare();
            stage.board().draw(offer.start.at(), &mut start);
            start
        };
        let (salt, most) = self.luck;
        let luck = |layout: u32| (hash_words([salt, layout.into()]) >> 32) as u32 % most;
        // In a given room the same starts come up again, and must not crowd out the others.
        let count =
            OFFERS + if self.brief.premises.is_some() { self.rejected.len().min(MOST_REPEATED_OFFERS) } else { 0 };
        let (mut offers, mut unseen_faults) = (survey.offers(&*stage, &self.aim, count, &luck), 0);
        // Only a room that may be kept is worth a rating, which tells what its ways do not.
        if (self.aim.has_scores() || self.request.filters.examines())
            && let Some(first) =
                offers.first().filter(|first| first.cost.total() + looks <= to_beat.saturating_add(WORTH_RATING))
        {
            let Some(assessment) = self.assess_grid(drawn(first))? else { return Ok(ControlFlow::Continue(None)) };
            unseen_faults = self.aim.learn(self.request, &first.way, &assessment);
            offers = survey.offers(&*stage, &self.aim, count, &luck);
        }
        let mut best = None::<Start>;
        for offer in &offers {
            let (grid, mut cost) =
                (drawn(offer), (offer.cost + Cost { faults: unseen_faults, blemishes: looks }).total());
            if offer.cost.faults == 0
                && unseen_faults <= NEAR_ENOUGH
                && offer.cost.blemishes + looks <= self.tolerance()
            {
                if self.rejected.insert(grid.clone())
                    && let Some(found) = self.finish(grid.clone(), &offer.way)?
                {
                    return Ok(ControlFlow::Break(found));
                }
                cost += if unseen_faults == 0 { DISAPPOINTMENT } else { 0 };
            }
            best = best.filter(|best| best.cost <= cost).or(Some(Start { grid, cost, risk: self.aim.risk }));
        }
        self.tally.record(match offers.first() {
            None => Fate::Unsolvable,
            Some(first) if self.request.filters.min_moves > Some(first.way.moves.into()) => Fate::TooEasy,
            Some(_) => Fate::Dull,
        });
        Ok(ControlFlow::Continue(best))
    }
}
