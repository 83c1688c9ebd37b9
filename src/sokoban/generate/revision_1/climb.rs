//! The `climb` strategy: change a room, one wall or goal at a time, until one of its starts meets
//! the request. One search back from the goals prices all the starts of a room.

use std::cmp::Reverse;

use super::aim::{Aim, effort};
use super::polish;
use crate::game::{Fate, Size};
use crate::search::Stop;
use crate::sokoban::bits::{Bits, Wide};
use crate::sokoban::board::Board;
use crate::sokoban::generate::job::{Drawn, Job};
use crate::sokoban::generate::site::{Room, Site, inside, pick_cell};
use crate::sokoban::rating::{self, Measured};
use crate::sokoban::winnable::Winnable;

/// No room may have more winnable positions.
const MOST_POSITIONS: usize = 150_000;
/// A climb ends after searching this many positions, each room counting for a few more,
const MOST_WORK: usize = 3_000_000;
const WORK_PER_ROOM: usize = 40;
/// or after this many rooms without a nearer one,
const PATIENCE: u32 = 400;
/// or after this many starts that reached the aim and were turned down. The later ones are not held
/// to the standard of design, which a small board may leave no room for.
const MOST_TRIES: u32 = 100;
const CHOOSY_TRIES: u32 = 30;

const WORK_PER_TALLY_UNIT: usize = 8_000;

/// Energy is in sixteenths of a push. Doubling a room's positions costs this much,
const ENERGY_PER_DOUBLING: i64 = 42;
/// and the chance of accepting a worse room halves with each rise of this much.
const ENERGY_PER_HALVING: i64 = 14;

/// While pushes are lacking, this many first rooms, and this many changes, compete for one search.
const RIVAL_ROOMS: usize = 8;
const RIVAL_CHANGES: usize = 3;

pub(super) fn draw(job: &mut Job) -> Drawn {
    let size = inside(job.request.size);
    match size.area() {
        0..=64 => Climb::<u64>::new(job, size).run(),
        65..=128 => Climb::<u128>::new(job, size).run(),
        _ => Climb::<Wide<8>>::new(job, size).run(),
    }
}

/// The best start of a room.
#[derive(Clone, Copy)]
struct Start<W> {
    boxes: W,
    region: W,
    pushes: u32,
    changes: u32,
}

/// A room that has been searched.
#[derive(Clone, Copy)]
struct Visited<W> {
    room: Room<W>,
    start: Start<W>,
    positions: usize,
    /// Its shortfall, and what it lacks in extent.
    miss: u64,
}

struct Climb<'a, 'b, W> {
    job: &'a mut Job<'b>,
    site: Site<W>,
    aim: Aim,
    /// The least width plus height of a room that makes use of a large board.
    extent: usize,
    winnable: Winnable<W>,
    /// Positions searched so far.
    work: usize,
}

impl<'a, 'b, W: Bits> Climb<'a, 'b, W> {
    fn new(job: &'a mut Job<'b>, size: Size) -> Self {
        let aim = Aim::new(job.request, job.boxes as u32, job.dice);
        let extent = if size.area() > 64 && !aim.has_ceiling { (size.width + size.height) / 2 + 7 } else { 0 };
        Self { job, site: Site::new(size), aim, extent, winnable: Winnable::new(), work: 0 }
    }

    fn run(mut self) -> Drawn {
        let mut current: Option<Visited<W>> = None;
        let mut best: Option<Visited<W>> = None;
        let (mut stale, mut tries) = (0, 0);
        while stale < PATIENCE && self.work < MOST_WORK && tries < MOST_TRIES {
            stale += 1;
            let Some(next) = self.neighbour(current.as_ref())? else { continue };
            if next.miss == 0 {
                tries += 1;
                if let Some(found) = self.finish(&next, tries <= CHOOSY_TRIES)? {
                    return Ok(Some(found));
                }
                let miss = self.aim.shortfall(next.start.pushes, next.start.changes);
                (current, best, stale) = (Some(Visited { miss, ..next }), Some(Visited { miss, ..next }), 0);
                continue;
            }
            self.job.tally.record(Fate::TooEasy);
            if best.is_none_or(|best| next.miss < best.miss) {
                (best, stale) = (Some(next), 0);
            }
            if current.is_none_or(|current| self.job.dice.accepts(energy(&next) - energy(&current), ENERGY_PER_HALVING))
            {
                current = Some(next);
            }
        }
        self.job.tally.charge((self.work / WORK_PER_TALLY_UNIT) as u64);
        // The best room may meet the filters without reaching the aim; if not, it shows how near it came.
        best.map_or(Ok(None), |best| self.finish(&best, false))
    }

    /// A changed copy of the current room, or a new room while there is none.
    fn propose(&mut self, current: Option<&Visited<W>>) -> Option<Room<W>> {
        let Job { dice, boxes, .. } = self.job;
        let cells = 7 + 3 * *boxes + self.extent * 3 / 4;
        let rivals = match current {
            _ if !self.aim.lacks_pushes(current.map_or(0, |current| current.start.pushes)) => 1,
            Some(_) => RIVAL_CHANGES,
            None => RIVAL_ROOMS,
        };
        let rooms = (0..20 * rivals).filter_map(|_| match current {
            Some(current) => self.site.mutate(&current.room, dice),
            None => self.site.room(dice.between(cells, cells + 4), *boxes, dice),
        });
        rooms.take(rivals).max_by_key(promise)
    }

    /// The next room, if it can be searched and has a start.
    fn neighbour(&mut self, current: Option<&Visited<W>>) -> Result<Option<Visited<W>>, Stop> {
        let Some(room) = self.propose(current) else { return Ok(None) };
        // A room far larger than the current one would not be accepted, so its search is cut short.
        let most = current
            .map_or((40 + 10 * self.extent) << self.job.boxes, |current| current.positions * 5 / 2 + 100)
            .min(MOST_POSITIONS);
        let complete = self.winnable.search(&room.floor, room.goals, room.floor.cells, most, &mut self.job.meter)?;
        let positions = if complete { self.winnable.positions().len() } else { most };
        self.work += (positions + WORK_PER_ROOM) * W::WORDS.div_ceil(2);
        let Some(start) = complete.then(|| self.best_start(&room)).flatten() else {
            self.job.tally.record(if complete { Fate::TooEasy } else { Fate::TooLarge });
            return Ok(None);
        };
        let mut miss = self.aim.shortfall(start.pushes, start.changes);
        if self.extent > 0 {
            let Size { width, height } = self.site.bounds(room.floor.cells).size;
            miss += 4 * self.extent.saturating_sub(width + height) as u64;
        }
        Ok(Some(Visited { room, start, positions, miss }))
    }

    /// The start that comes nearest to the aim. Every tie is broken by the position itself, so the
    /// order of the search plays no part.
    fn best_start(&self, room: &Room<W>) -> Option<Start<W>> {
        let mut best = None;
        for node in self.winnable.positions().iter().rev() {
            let (boxes, way) = (node.boxes, &node.known);
            let placed = boxes & room.goals;
            if placed.any() && (self.job.on_goals == 0 || placed.count() as usize > self.job.on_goals)
                || way.pushes > self.aim.max_pushes
            {
                continue;
            }
            let effort = i64::from(effort(way.pushes, way.box_changes));
            let surplus = if self.aim.has_ceiling { effort } else { -effort };
            let rank =
                (self.aim.shortfall(way.pushes, way.box_changes), surplus, Reverse(way.box_changes), boxes, way.region);
            // A start with a single push to make would open with a push that adds nothing.
            let has_choice = || room.floor.count_pushes(boxes, way.region) > 1;
            if best.is_none_or(|(best, _)| rank < best) && has_choice() {
                best = Some((rank, Start { boxes, region: way.region, pushes: way.pushes, changes: way.box_changes }));
            }
        }
        best.map(|(_, start)| start)
    }

    /// Takes the room's start through the remaining stages. A miss corrects the aim.
    fn finish(&mut self, &Visited { room, start, .. }: &Visited<W>, choosy: bool) -> Drawn {
        let job = &mut *self.job;
        let player = pick_cell(start.region, job.dice).map_or(0, W::first);
        let board = Board { floor: room.floor, goals: room.goals, boxes: start.boxes, player };
        let standard = choosy.then_some(polish::Standard { detour: self.aim.wants_detour(), pushes: start.pushes });
        let Some(board) = polish::polished(&self.site, board, standard, &mut job.meter)? else {
            job.tally.record(Fate::Dull);
            return Ok(None);
        };
        let level = self.site.level(&board, job.request.size);
        if !job.is_in_split(&level) {
            return Ok(None);
        }
        let Measured::Exact(assessment) = rating::exactly(&level, &mut job.meter)? else {
            job.tally.record(Fate::TooLarge);
            return Ok(None);
        };
        self.work += 4 * self.winnable.positions().len();
        self.aim.correct(job.request, start.pushes, start.changes, &assessment.facts);
        Ok(job.filter(level, assessment))
    }
}

/// What the climb lowers: the miss, and the size of the search, which keeps rooms compact and quick.
fn energy<W>(visited: &Visited<W>) -> i64 {
    let eighths_of_bits = (visited.positions as u128).min(1 << 15).pow(8).ilog2();
    8 * visited.miss as i64 + i64::from(eighths_of_bits) * ENERGY_PER_DOUBLING / 8
}

/// A guess, far cheaper than a search, at many pushes from few positions: the distances of the
/// live cells that are farthest from the goals, one for each box, against the number of live cells.
pub(in crate::sokoban::generate) fn promise<W: Bits>(&Room { floor, goals }: &Room<W>) -> i64 {
    let live = floor.leading_to(goals);
    let (mut near, mut farthest, boxes) = (goals, 0, goals.count());
    while near != live {
        farthest += (live & !near).count().min(boxes);
        near |= floor.pulled(near);
    }
    4 * i64::from(farthest) - 6 * i64::from(live.count()) + i64::from(floor.cells.count())
}
