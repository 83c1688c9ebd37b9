//! Changing a room step by step, until one of its starts meets the request and looks right.

use rustc_hash::FxHashSet;

use super::aim::Aim;
use super::architect::Architect;
use super::polish::{self, Standard};
use super::site::{Room, Site, pick_cell};
use super::survey::{MOST_POSITIONS, Price, PricedStart, Surveyed, Surveyor};
use super::{Drawn, Job, lesson};
use crate::game::{Dice, Fate};
use crate::search::Stop;
use crate::sokoban::bitboard::{Bits, Board};
use crate::sokoban::rate::{self, Measured};

/// A first room may have this many positions, doubled for each box.
const FIRST_POSITIONS: usize = 60;
/// A climb ends after searching this many positions, each room counting for a few more,
const MOST_WORK: usize = 3_000_000;
const WORK_PER_ROOM: usize = 40;
/// or after this many rooms without a nearer one,
const PATIENCE: u32 = 300;
/// or after this many starts that reached the aim and were turned down. The later ones are not held
/// to the standard of design, which a small board may leave no room for.
const MOST_TRIES: u32 = 100;
const CHOOSY_TRIES: u32 = 40;
/// A climb also ends after this many levels of other splits, which only a tiny board leads to.
const MOST_IN_OTHER_SPLITS: usize = 100;
/// For this many tries, a puzzle that fills its board must need this share of the floor.
const TRIES_TO_USE_THE_FLOOR: u32 = 20;
const USED_PERCENT: u32 = 70;
/// Each time that this many more rooms have been searched, looks may cost half a push more.
const ROOMS_PER_CONCESSION: u64 = 16;

const WORK_PER_TALLY_UNIT: usize = 20_000;

/// How a climb weighs its rooms. Energy is in sixteenths of a push.
#[derive(Clone, Copy)]
struct Annealing {
    /// What doubling a room's positions costs.
    per_doubling: i64,
    /// The chance of accepting a worse room halves with each rise of this much.
    per_halving: i64,
    /// A far larger room would not be accepted, so a search ends at this share of the current room's positions.
    growth_percent: usize,
}

const USUAL: Annealing = Annealing { per_doubling: 42, per_halving: 14, growth_percent: 250 };
/// Positions cost less where only their pushes are counted, so rooms may grow faster.
const BY_PUSHES_ONLY: Annealing = Annealing { per_doubling: 32, per_halving: 12, growth_percent: 450 };

/// A box change counts for three pushes. Where the request is for those, half a push weighs only this
/// much, or the climb would never give one up to get further.
const ENERGY_PER_MISS_OF_CHANGES: i64 = 3;

/// From this many failures of its slot on, each draw may work twice as long as the last, up to this
/// many times. Such a draw also keeps its best rooms, and goes back to them whenever it has seen this
/// many without finding a better one.
const FAILURES_BEFORE_EVOLVING: u32 = 2;
const MOST_DOUBLINGS: u32 = 5;
const ROOMS_ON_A_HILLTOP: u32 = 150;

/// A lesson that the smallest rooms have not given in so many draws is climbed to, like any level.
const FAILURES_BEFORE_CLIMBING_TO_A_LESSON: u32 = 6;

/// The architect's tries for each room that is wanted of it.
const TRIES_PER_RIVAL: usize = 30;

pub(super) fn run<W: Bits>(job: &mut Job, architect: &dyn Architect<W>) -> Drawn {
    if let Some(idea) = lesson::asked_for(job) {
        let found = lesson::smallest(job, architect, idea)?;
        if found.is_some() || job.request.slot.failures < FAILURES_BEFORE_CLIMBING_TO_A_LESSON {
            return Ok(found);
        }
    }
    let aim = Aim::new(job.request, job.boxes as u32, job.dice);
    let first_limit = if architect.takes_any_room() { MOST_POSITIONS } else { FIRST_POSITIONS << job.boxes };
    let surveyor = Surveyor::new(architect, job, &aim);
    let annealing = if surveyor.counts_pushes_first() && job.request.filters.min_box_changes.is_none() {
        BY_PUSHES_ONLY
    } else {
        USUAL
    };
    Climb {
        job,
        architect,
        aim,
        surveyor,
        annealing,
        first_limit,
        searched: FxHashSet::default(),
        other_work: 0,
        tries: 0,
        nearest: None,
    }
    .run()
}

struct Climb<'a, 'b, W> {
    job: &'a mut Job<'b>,
    architect: &'a dyn Architect<W>,
    aim: Aim,
    surveyor: Surveyor<'a, W>,
    annealing: Annealing,
    /// The most positions for a first room. It grows until one is found.
    first_limit: usize,
    /// The floors and goals of the rooms searched so far.
    searched: FxHashSet<(W, W)>,
    /// Beside the surveyor's.
    other_work: usize,
    /// Starts that were turned down after they had reached the aim.
    tries: u32,
    /// For filters that the prices say nothing about: the least gap of such a start, and its room.
    nearest: Option<(u32, Surveyed<W>)>,
}

impl<W: Bits> Climb<'_, '_, W> {
    fn run(mut self) -> Drawn {
        let mut current: Option<Surveyed<W>> = None;
        let mut best: Option<Surveyed<W>> = None;
        let doublings =
            (self.job.request.slot.failures + 1).saturating_sub(FAILURES_BEFORE_EVOLVING).min(MOST_DOUBLINGS);
        let (mut stale, mut elite) = (0, Elite::new());
        // The lowest room since the climb last set out, and how long ago it was found.
        let (mut hilltop, mut on_hilltop): (Option<(i64, Room<W>)>, u32) = (None, 0);
        while stale < PATIENCE << doublings && self.work() < MOST_WORK << doublings && self.tries < MOST_TRIES {
            (stale, on_hilltop) = (stale + 1, on_hilltop + 1);
            self.job.meter.poll()?;
            let room = self.propose(current.as_ref());
            if doublings > 0
                && (room.is_none() || on_hilltop > ROOMS_ON_A_HILLTOP)
                && let Some((energy, room)) = hilltop.take()
            {
                elite.offer(energy, room);
                (current, on_hilltop) = (self.offspring(&elite)?, 0);
                continue;
            }
            let Some(room) = room else {
                // All that lies around this room has been seen, so the climb starts afresh.
                (current, stale, self.nearest) = (None, stale + PATIENCE / 10, None);
                continue;
            };
            let most =
                current.map_or(self.first_limit, |now| now.positions * self.annealing.growth_percent / 100 + 100);
            let Some(next) = self.visit(room, most)? else { continue };
            if hilltop.is_none_or(|(lowest, _)| self.energy(&next) < lowest) {
                (hilltop, on_hilltop) = (Some((self.energy(&next), room)), 0);
            }
            if let Some(start) = next.start.filter(|start| self.is_met_by(start.price)) {
                if let Some(found) = self.finish(&next, start, self.tries < CHOOSY_TRIES)? {
                    return Ok(Some(found));
                }
                let onward = self.nearest.map_or(next, |(_, nearest)| nearest);
                (current, best, stale) = (Some(onward), Some(next), 0);
                continue;
            }
            self.job.tally.record(Fate::TooEasy);
            if best.is_none_or(|best| self.miss(next.price) < self.miss(best.price)) {
                (best, stale) = (Some(next), 0);
            }
            let rise = current.map_or(0, |current| self.energy(&next) - self.energy(&current));
            if self.job.dice.accepts(rise, self.annealing.per_halving) {
                current = Some(next);
            }
        }
        self.job.tally.charge((self.work() / WORK_PER_TALLY_UNIT) as u64);
        // The best room may meet the filters without reaching the aim; if not, it shows how near it came.
        let Some(best) = best else { return Ok(None) };
        let start = self.surveyor.revisit(&best.room, self.job, &self.aim)?;
        start.map_or(Ok(None), |start| self.finish(&best, start, false))
    }

    fn work(&self) -> usize {
        self.surveyor.work + self.other_work
    }

    fn is_met_by(&self, Price { pushes, changes, disorder }: Price) -> bool {
        self.aim.shortfall(pushes, changes) == 0 && disorder <= self.searched.len() as u64 / ROOMS_PER_CONCESSION
    }

    fn miss(&self, price: Price) -> u64 {
        self.aim.shortfall(price.pushes, price.changes) + price.disorder
    }

    /// What the climb lowers: the miss, and the size of the search, which keeps rooms compact and quick.
    fn energy(&self, visited: &Surveyed<W>) -> i64 {
        let sixths_of_bits = (visited.positions as u128).pow(6).ilog2();
        let per_miss = if self.job.request.filters.min_box_changes.is_some() { ENERGY_PER_MISS_OF_CHANGES } else { 8 };
        per_miss * self.miss(visited.price) as i64 + i64::from(sixths_of_bits) * self.annealing.per_doubling / 6
    }

    /// A changed copy of the current room, or a new room while there is none.
    fn propose(&mut self, current: Option<&Surveyed<W>>) -> Option<Room<W>> {
        let (architect, Job { dice, request, .. }) = (self.architect, &mut *self.job);
        let (sketches, changes) = architect.rivals();
        let rivals = match current {
            _ if !self.aim.lacks_pushes(current.map_or(0, |current| current.price.pushes)) => 1,
            Some(_) => changes,
            None => sketches,
        };
        let rooms = (0..TRIES_PER_RIVAL * rivals).filter_map(|_| match current {
            Some(current) => architect.alter(&current.room, dice),
            None => architect.sketch(dice),
        });
        let rooms = rooms.filter(|room| !self.searched.contains(&(room.floor.cells, room.goals)));
        let rooms = rooms.filter(|room| !request.fill || architect.site().is_spanned_by(room.floor.cells));
        rooms.take(rivals).max_by_key(|room| architect.promise(room))
    }

    /// Where to set out from next: a cross of two of the best rooms, or else one of them.
    fn offspring(&mut self, elite: &Elite<W>) -> Result<Option<Surveyed<W>>, Stop> {
        let (architect, site, Job { dice, request, .. }) = (self.architect, self.architect.site(), &mut *self.job);
        let crossed = (0..TRIES_PER_RIVAL).filter_map(|_| elite.cross(site, dice)).find(|room| {
            let is_new = !self.searched.contains(&(room.floor.cells, room.goals));
            is_new && architect.accepts(room) && (!request.fill || site.is_spanned_by(room.floor.cells))
        });
        let room = crossed.filter(|_| dice.chance(1, 2)).or_else(|| elite.pick(dice));
        room.map_or(Ok(None), |room| self.visit(room, MOST_POSITIONS))
    }

    /// The room's best start, if it can be searched and has one.
    fn visit(&mut self, room: Room<W>, most: usize) -> Result<Option<Surveyed<W>>, Stop> {
        self.searched.insert((room.floor.cells, room.goals));
        self.other_work += WORK_PER_ROOM * W::WORDS.div_ceil(2);
        let surveyed = self.surveyor.survey(room, most, self.job, &self.aim)?;
        if let Err(fate) = surveyed {
            self.job.tally.record(fate);
            if fate == Fate::TooLarge {
                self.first_limit = (most + most / 4).min(MOST_POSITIONS);
            }
        }
        Ok(surveyed.ok())
    }

    /// Takes the start of the room that was searched last through the remaining stages. A miss corrects the aim.
    fn finish(&mut self, surveyed: &Surveyed<W>, start: PricedStart<W>, choosy: bool) -> Drawn {
        let (job, site) = (&mut *self.job, self.architect.site());
        let Surveyed { room, positions, .. } = *surveyed;
        self.tries += 1;
        let player = pick_cell(start.entrances, job.dice).map_or(0, W::first);
        let board = Board { floor: room.floor, goals: room.goals, boxes: start.boxes, player };
        let standard = Standard { detour: choosy && self.aim.wants_detour(), pushes: start.price.pushes };
        let path = if standard.lacks_detour(&board) { Vec::new() } else { self.surveyor.solution(&board) };
        let moves_every_box = choosy || self.architect.is_designed();
        if path.is_empty() || moves_every_box && standard.has_idle_box(&board, &path, &mut job.meter)? {
            job.tally.record(Fate::Dull);
            return Ok(None);
        }
        let needed = polish::trimmed(site, board, &path);
        let is_used = 100 * needed.floor.cells.count() >= USED_PERCENT * room.floor.cells.count();
        if job.request.fill && !is_used && self.tries <= TRIES_TO_USE_THE_FLOOR {
            job.tally.record(Fate::Dull);
            return Ok(None);
        }
        let floor = self.architect.finished_floor(&room, needed.floor);
        let floor = if job.request.fill && !site.is_spanned_by(floor.cells) { room.floor } else { floor };
        let level = self.architect.level(&Board { floor, ..board }, job.request.size);
        self.other_work += 4 * positions;
        if !job.is_in_split(&level) {
            // No fault of the level, and a small split must not be held to a lower standard.
            self.tries -= 1;
            self.other_work += MOST_WORK / MOST_IN_OTHER_SPLITS;
            return Ok(None);
        }
        let Measured::Exact(mut assessment) = rate::exactly(&level, &mut job.meter)? else {
            job.tally.record(Fate::TooLarge);
            return Ok(None);
        };
        job.examine(&level, &mut assessment);
        self.aim.correct(job.request, start.price.pushes, start.price.changes, &assessment.facts);
        if job.request.filters.examines() {
            let gap = job.request.gap(&assessment.facts);
            self.nearest = self.nearest.filter(|&(least, _)| least < gap).or(Some((gap, *surveyed)));
        }
        if choosy && self.architect.is_designed() && lesson::is_muddled(job, &level, &assessment) {
            job.tally.record(Fate::Dull);
            return Ok(None);
        }
        Ok(job.filter(level, assessment))
    }
}

/// More would keep poor rooms too long, and fewer would all be alike.
const ELITE_ROOMS: usize = 12;

/// The best room of each of several hilltops, with its energy, the lowest first.
struct Elite<W>(Vec<(i64, Room<W>)>);

impl<W: Bits> Elite<W> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn offer(&mut self, energy: i64, room: Room<W>) {
        self.0.insert(self.0.partition_point(|&(other, _)| other <= energy), (energy, room));
        self.0.truncate(ELITE_ROOMS);
    }

    /// One member, more often a better one.
    pub fn pick(&self, dice: &mut Dice) -> Option<Room<W>> {
        self.0.get(dice.below(self.0.len()).min(dice.below(self.0.len()))).map(|&(_, room)| room)
    }

    /// One member with a patch of another's walls and goals, if that is a sound room. The members
    /// descend from one another, so their parts fit where they lie.
    pub fn cross(&self, site: &Site<W>, dice: &mut Dice) -> Option<Room<W>> {
        let (host, donor) = (self.pick(dice)?, self.pick(dice)?);
        let differences = (host.floor.cells ^ donor.floor.cells) | (host.goals ^ donor.goals);
        let patch = site.patch_over(differences, (dice.between(2, 5), dice.between(2, 5)), dice)?;
        let spliced = |host: W, donor: W| host & !patch | donor & patch;
        let goals = Some(spliced(host.goals, donor.goals)).filter(|goals| goals.count() == host.goals.count())?;
        site.tidy(spliced(host.floor.cells, donor.floor.cells), goals)
    }
}
