//! One draw in a given room: a climb over what the room leaves open, and then a choice of the start.
//!
//! A room may offer few starts, so the demands fall with each failure of the slot: first the standard of
//! design, then the rule against boxes on goals, and all the while the choice reaches further down.

use super::givens::Givens;
use crate::game::{Fate, Fingerprint, Found};
use crate::search::{Limits, Meter, Stop, sort};
use crate::sokoban::bitboard::{Bits, Board, placements};
use crate::sokoban::generate::aim::Aim;
use crate::sokoban::generate::polish::{self, Standard};
use crate::sokoban::generate::site::{Room, pick_cell};
use crate::sokoban::generate::{Drawn, Job};
use crate::sokoban::rate::{self, Measured};
use crate::sokoban::solve::winnable::{MoveLayers, Winnable};

/// Boxes are confined to so few cells that they can stand in about this many ways, doubled for each
/// failure up to a limit. That keeps a large room quick, and a start that is found so is solvable in all of it.
const PLACINGS: usize = 30_000;
const MOST_DOUBLINGS: u32 = 4;
/// The positions that one climb searches, each layout counting for a few more.
const CLIMB_WORK: usize = 60_000;
const WORK_PER_LAYOUT: usize = 100;
/// The chance of going on from a worse layout halves with this much of a miss.
const MISS_PER_HALVING: i64 = 2;
/// The climbs of a draw, and the starts that are tried after each.
const CLIMBS: u32 = 4;
const STARTS_PER_CLIMB: u32 = 3;
/// So many starts are held to the standard of design, in so many draws of a slot.
const CHOOSY_STARTS: u32 = 6;
const CHOOSY_DRAWS: u32 = 3;
/// Until this many failures, the same boxes always get the same player, and so count as the same level.
const DRAWS_WITH_ONE_ENTRANCE: u32 = 16;
/// The best starts to choose from: so many for each level before this one, and for each failure.
const CHOICE_PER_LEVEL: usize = 2;
const CHOICE_PER_FAILURE: usize = 4;
/// The sets of boxes that a search by moves may visit, and the starts that are tried from it.
const MOST_BY_MOVES: usize = 20_000_000;
const STARTS_BY_MOVES: usize = 4;

const WORK_PER_TALLY_UNIT: usize = 4_000;
/// What a draw costs that has seen every start of a settled room. It ends the pack's patience.
const UNITS_FOR_A_PROOF: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedStart<W> {
    /// How far it is off the aim.
    miss: u64,
    boxes: W,
    region: W,
    pushes: u32,
    changes: u32,
}

/// A room, and the cells that its boxes are confined to.
#[derive(Clone, Copy)]
struct ConfinedRoom<W> {
    room: Room<W>,
    allowed: W,
}

pub(super) struct Fill<'a, 'b, W> {
    job: &'a mut Job<'b>,
    givens: Givens<'a, W>,
    aim: Aim,
    winnable: Winnable<W>,
    /// The layout that `winnable` holds, and the most pushes for which it holds every start.
    searched: Option<(ConfinedRoom<W>, u32)>,
    failures: u32,
    tries: u32,
    work: usize,
}

impl<'a, 'b, W: Bits> Fill<'a, 'b, W> {
    pub fn new(job: &'a mut Job<'b>, givens: Givens<'a, W>) -> Self {
        let (aim, failures) = (Aim::new(job.request, job.boxes as u32, job.dice), job.request.slot.failures);
        Self { job, givens, aim, winnable: Winnable::new(), searched: None, failures, tries: 0, work: 0 }
    }

    pub fn run(mut self) -> Drawn {
        let mut best = None;
        for _ in 0..CLIMBS {
            best = self.climb(best)?;
            let Some(layout) = best else { continue };
            for _ in 0..STARTS_PER_CLIMB {
                if let Some(found) = self.try_start(layout)? {
                    // It may be a duplicate, and a room that has no new level left must run out of work.
                    self.job.tally.charge((self.work / WORK_PER_TALLY_UNIT) as u64);
                    return Ok(Some(found));
                }
            }
        }
        self.job.tally.charge((self.work / WORK_PER_TALLY_UNIT) as u64 + 1);
        let filters = &self.job.request.filters;
        match best {
            Some(layout) if filters.min_moves.or(filters.max_moves).is_some() => self.by_moves(layout.room),
            _ => Ok(None),
        }
    }

    fn placings(&self) -> usize {
        PLACINGS << self.failures.min(MOST_DOUBLINGS)
    }

    /// The layout whose best start comes nearest to the aim.
    fn climb(&mut self, from: Option<ConfinedRoom<W>>) -> Result<Option<ConfinedRoom<W>>, Stop> {
        let is_settled = self.givens.is_settled(self.job.boxes);
        let until = self.work + (CLIMB_WORK << self.failures.min(MOST_DOUBLINGS));
        let mut best = from.map(|layout| self.miss(layout).map(|miss| (miss, layout))).transpose()?;
        let mut current = best;
        while self.work < until && best.is_none_or(|(miss, _)| miss > 0 && !is_settled) {
            self.work += WORK_PER_LAYOUT;
            let room = match current.filter(|&(miss, _)| miss < u64::MAX) {
                Some((_, layout)) => self.givens.altered(&layout.room, self.job.dice),
                None => self.givens.layout(self.job.boxes, self.job.dice),
            };
            let Some(layout) = room.map(|room| self.confined(room)) else { continue };
            let miss = self.miss(layout)?;
            self.job.tally.record(if miss == u64::MAX { Fate::Unsolvable } else { Fate::TooEasy });
            if best.is_none_or(|(least, _)| miss < least) {
                best = Some((miss, layout));
            }
            let loss = current.map_or(0, |(before, _)| miss.saturating_sub(before).min(1 << 20));
            if self.job.dice.accepts(loss as i64, MISS_PER_HALVING) {
                current = Some((miss, layout));
            }
        }
        Ok(best.map(|(_, layout)| layout))
    }

    /// Grows the cells for the boxes from the goals outward. A box that is shown may lie anywhere.
    fn confined(&mut self, room: Room<W>) -> ConfinedRoom<W> {
        let (live, mut allowed) = (room.floor.leading_to(room.goals), room.goals);
        let fits = |cells: u32| placements(cells as usize, self.job.boxes) <= self.placings();
        if fits(live.count()) || self.givens.boxes.meets(!room.goals) {
            return ConfinedRoom { room, allowed: live };
        }
        let cells = (allowed.count()..).take_while(|&cells| fits(cells + 1)).count();
        for _ in 0..cells {
            allowed |= pick_cell(room.floor.pulled(allowed) & !allowed, self.job.dice).unwrap_or(W::EMPTY);
        }
        ConfinedRoom { room, allowed }
    }

    fn miss(&mut self, layout: ConfinedRoom<W>) -> Result<u64, Stop> {
        Ok(self.starts(layout)?.map(|start| start.miss).min().unwrap_or(u64::MAX))
    }

    /// The starts that keep what the room shows.
    fn starts(
        &mut self,
        layout @ ConfinedRoom { room, allowed }: ConfinedRoom<W>,
    ) -> Result<impl Iterator<Item = RankedStart<W>>, Stop> {
        let key = |ConfinedRoom { room, allowed }: ConfinedRoom<W>| (room.floor.cells, room.goals, allowed);
        let most_pushes = match self.searched.filter(|&(searched, _)| key(searched) == key(layout)) {
            Some((_, most_pushes)) => most_pushes,
            None => {
                let most = if self.givens.boxes.any() { 8 * self.placings() } else { 2 * self.placings() };
                self.winnable.search(&room.floor, room.goals, allowed, most, &mut self.job.meter)?;
                let positions = self.winnable.positions();
                self.work += positions.len().min(most) * W::WORDS.div_ceil(2);
                // What a search has of its last layer depends on its order.
                let most_pushes = positions.get(most).map_or(u32::MAX, |cut| cut.known.pushes.saturating_sub(1));
                self.searched.insert((layout, most_pushes)).1
            }
        };
        let (this, aim) = (&*self, &self.aim);
        Ok(this.winnable.positions().iter().filter_map(move |node| {
            let (boxes, region, pushes, changes) =
                (node.boxes, node.known.region, node.known.pushes, node.known.box_changes);
            let miss = aim.shortfall(pushes, changes) + u64::from(aim.excess(pushes, changes));
            (pushes <= most_pushes.min(aim.max_pushes) && this.entrances(room.goals, boxes, region).any())
                .then_some(RankedStart { miss, boxes, region, pushes, changes })
        }))
    }

    /// Those of the `cells` on which the player may start among `boxes`.
    fn entrances(&self, goals: W, boxes: W, cells: W) -> W {
        let givens = &self.givens;
        let parked = (boxes & goals & !givens.boxes).count() as usize;
        match boxes & givens.boxes == givens.boxes && boxes != goals && parked <= self.job.on_goals {
            true if givens.player.any() => cells & givens.player,
            true => cells,
            false => W::EMPTY,
        }
    }

    fn try_start(&mut self, layout: ConfinedRoom<W>) -> Drawn {
        let (room, mut starts) = (layout.room, Vec::from_iter(self.starts(layout)?));
        let Some(least) = starts.iter().map(|start| start.miss).min() else { return Ok(None) };
        let earlier = if self.givens.is_settled(self.job.boxes) { self.job.request.slot.number as usize } else { 0 };
        let choice = CHOICE_PER_LEVEL * earlier + CHOICE_PER_FAILURE * (self.failures + self.tries) as usize;
        let choice = starts.iter().filter(|start| start.miss == least).count().max(choice).min(starts.len());
        let start = *starts.select_nth_unstable(self.job.dice.below(choice)).1;
        self.tries += 1;

        let cells = self.entrances(room.goals, start.boxes, start.region);
        let player = match Some(cells & !room.goals).filter(|cells| cells.any()) {
            Some(cells) if self.failures < DRAWS_WITH_ONE_ENTRANCE => {
                let key = Vec::from_iter(start.boxes.cells().flat_map(u32::to_le_bytes));
                let number = Fingerprint::of("entrance", &key).0 ^ self.job.request.slot.phase;
                cells.cells().nth((number % u64::from(cells.count())) as usize)
            }
            _ => pick_cell(cells, self.job.dice).map(W::first),
        };
        let mut board = Board { floor: room.floor, goals: room.goals, boxes: start.boxes, player: player.unwrap_or(0) };
        let is_whole = layout.allowed == room.floor.leading_to(room.goals);
        let is_choosy = self.tries <= CHOOSY_STARTS && self.failures < CHOOSY_DRAWS;
        let standard = is_choosy.then_some(Standard { detour: self.aim.wants_detour(), pushes: start.pushes });
        let lurd = board.spell(&self.winnable.solution(&board));
        // The search behind the standard would take too long in a room that needed confining.
        if is_whole && self.searched.is_some_and(|(_, most_pushes)| most_pushes == u32::MAX) {
            let Some(needed) = polish::polished(&self.givens.site, board, standard, &mut self.job.meter)? else {
                self.job.tally.record(Fate::Dull);
                return Ok(None);
            };
            let cells =
                self.givens.connected(needed.floor.cells | self.givens.floor).filter(|cells| cells.has(board.player));
            board.floor = cells.map_or(board.floor, |cells| self.givens.site.floor(cells));
        }
        let found = self.rated(&board, Some(&lurd))?;
        Ok(found.and_then(|mut found| {
            self.job.examine(&found.level, &mut found.assessment);
            self.aim.correct(self.job.request, start.pushes, start.changes, &found.assessment.facts);
            self.job.filter(found.level, found.assessment)
        }))
    }

    /// A level that is too large for exact measures needs a solution in `lurd`.
    fn rated(&mut self, board: &Board<W>, lurd: Option<&str>) -> Drawn {
        let (level, job) = (self.givens.level(board), &mut *self.job);
        let assessment = match (rate::exactly(&level, &mut job.meter)?, lurd) {
            (Measured::Exact(assessment), _) => assessment,
            (Measured::TooLarge, Some(lurd)) if level.replay(lurd).is_ok() => {
                self.work += PLACINGS << MOST_DOUBLINGS;
                rate::estimated(&level, lurd, &mut job.meter)?
            }
            _ => {
                job.tally.record(Fate::TooLarge);
                return Ok(None);
            }
        };
        Ok(Some(Found { family: level.room_id(), level, assessment }))
    }

    /// Tries starts whose moves are within the filters, or else the longest, which shows how near the room comes.
    fn by_moves(&mut self, room: Room<W>) -> Drawn {
        let filters = self.job.request.filters;
        let (least, most) = (filters.min_moves.unwrap_or(1), filters.max_moves.unwrap_or(u32::MAX));
        // Its count bounds its memory.
        let mut meter = Meter::new(&Limits { memory: usize::MAX, ..self.job.meter.limits().clone() });
        let enough = CHOICE_PER_FAILURE * (self.job.request.slot.number as usize + self.failures as usize);
        let mut layers = MoveLayers::new(&room.floor, room.goals, room.floor.cells);
        let (mut starts, mut moves, mut visited) = (Vec::new(), 0, 0);
        let is_complete = loop {
            if !layers.advance(&mut meter, |_, _| 0)? {
                break true;
            }
            let open = layers.layer().map(|(boxes, cells)| (boxes, self.entrances(room.goals, boxes, cells)));
            let mut open = open.filter(|(_, cells)| cells.any()).peekable();
            moves += 1;
            if moves <= least && open.peek().is_some() {
                starts.clear();
            }
            starts.extend(open);
            let is_spent = visited >= MOST_BY_MOVES / W::WORDS;
            visited += layers.layer().len();
            if is_spent || moves >= most || moves >= least && starts.len() >= enough {
                break false;
            }
        };
        sort::ascending(&mut starts);
        self.job.tally.charge((visited / WORK_PER_TALLY_UNIT) as u64);
        for _ in 0..STARTS_BY_MOVES.min(starts.len()) {
            let (boxes, cells) = starts.swap_remove(self.job.dice.below(starts.len()));
            let player = pick_cell(cells, self.job.dice).map_or(0, W::first);
            let found = self.rated(&Board { floor: room.floor, goals: room.goals, boxes, player }, None)?;
            if let Some(found) = found.and_then(|found| self.job.filter(found.level, found.assessment)) {
                return Ok(Some(found));
            }
        }
        if is_complete && self.givens.is_settled(self.job.boxes) && self.failures >= super::DRAWS_OFF_GOALS {
            self.job.tally.charge(UNITS_FOR_A_PROOF);
        }
        Ok(None)
    }
}
