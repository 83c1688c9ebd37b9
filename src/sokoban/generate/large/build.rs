//! From floor plans to a level that meets the request.
//!
//! A draft is a start with its solution. It is revised by playing the first few hauls and pulling
//! anew from there, or by walling up floor that the solution leaves alone; a revision stays if its
//! estimate is no further from the aim.

use super::assess::{assessed, by_optimiser, by_own_search, filtered};
use super::scatter::{Scattered, Wish, scatter};
use crate::game::{Dice, Direction, Facts, Fate};
use crate::search::Stop;
use crate::sokoban::bitboard::{Bits, Board, Floor, Push};
use crate::sokoban::generate::shape::corner_cells;
use crate::sokoban::generate::site::{Room, Site, centred, outlined, pick_cell};
use crate::sokoban::generate::{Drawn, Job};
use crate::sokoban::{Level, rate};

/// The scores aimed at when none are asked for.
const USUAL_SCORES: (f64, f64) = (75.0, 100.0);
/// Above this score, ways are narrow.
const TIGHT_FROM: f64 = 60.0;
/// The floor plans that a draw may lay out, and how many good ones it compares.
const MOST_PLANS: usize = 400;
const PLANS_COMPARED: usize = 6;
/// The revisions of a draft, and those after which it is given up if none has helped.
const MOST_REVISIONS: usize = 60;
const PATIENCE: usize = 25;
/// The positions that go on after each haul, in a first draft and in a revision.
const FIRST_WIDTH: usize = 10;
const REVISION_WIDTH: usize = 6;
/// Work for the tally, in its units.
const HAULS_PER_UNIT: usize = 8000;
const UNITS_PER_ESTIMATE: u64 = 10;
const UNITS_PER_ASSESSMENT: u64 = 300;

/// A room, and the cells around its goals where boxes should not start.
#[derive(Clone, Copy)]
pub(in crate::sokoban::generate) struct Ground<W> {
    pub room: Room<W>,
    pub bay: W,
}

/// A start, and the first pushes of its solution.
type Opening<W> = (Board<W>, Vec<Push>);

struct LevelDraft<W> {
    board: Board<W>,
    bay: W,
    path: Vec<Push>,
    /// What the estimate says.
    facts: Facts,
    /// How far it is from the aim, in points of the score.
    miss: f64,
}

impl<W> LevelDraft<W> {
    fn score(&self) -> f64 {
        self.facts.score.unwrap_or(0.0)
    }
}

pub(in crate::sokoban::generate) struct Builder<'a, 'job, W> {
    site: &'a Site<W>,
    job: &'a mut Job<'job>,
    /// A warehouse has more floor, and only the walls that enclose it.
    is_warehouse: bool,
    /// What the estimate should be.
    scores: (f64, f64),
    /// From 0 to 100, how far and how tangled the boxes are pulled. Each miss corrects it.
    heat: i32,
}

impl<'a, 'job, W: Bits> Builder<'a, 'job, W> {
    pub fn new(site: &'a Site<W>, job: &'a mut Job<'job>, is_warehouse: bool) -> Self {
        let filters = &job.request.filters;
        let has_ceiling = filters.max_moves.is_some() || filters.max_pushes.is_some();
        let scores = match job.request.score_range() {
            // A wide range is entered a little way, so that a near miss is still within it.
            Some((lowest, highest)) if highest - lowest > 10.0 => (lowest + 3.0, highest),
            Some(scores) => scores,
            None if has_ceiling => (0.0, 100.0),
            None => USUAL_SCORES,
        };
        Self { site, job, is_warehouse, scores, heat: f64::midpoint(scores.0, scores.1) as i32 }
    }

    /// Whether the aim calls for narrow ways.
    pub fn wants_tightness(&self) -> bool {
        f64::from(self.heat) > TIGHT_FROM
    }

    /// The pushes that must be proved: no other bound on the moves is cheap.
    fn least_distance(&self) -> u32 {
        self.job.request.filters.min_pushes.max(self.job.request.filters.min_moves).unwrap_or(0)
    }

    /// The floor beyond the usual that hauls of the least length need.
    pub fn extra_floor(&self) -> usize {
        (self.least_distance() as usize / self.job.boxes).saturating_sub(if self.is_warehouse { 12 } else { 3 }) * 8
    }

    /// One draw, on the floor plans that `lay_out` makes.
    pub fn build(mut self, mut lay_out: impl FnMut(&mut Dice) -> Option<Ground<W>>) -> Drawn {
        let mut drafts = Vec::new();
        for _ in 0..MOST_PLANS {
            if let Some(ground) = lay_out(self.job.dice).filter(|ground| self.has_room(ground)) {
                drafts.extend(self.first_draft(&ground)?);
            }
            if drafts.len() == PLANS_COMPARED || drafts.last().is_some_and(|draft| draft.miss == 0.0) {
                break;
            }
        }
        let Some(mut draft) = drafts.into_iter().min_by(|a, b| a.miss.total_cmp(&b.miss)) else {
            self.job.tally.record(Fate::Dull);
            return Ok(None);
        };
        let mut second_try = false;
        loop {
            draft = self.revised(draft)?;
            // An assessment costs as much as many revisions, and seldom changes the score.
            let is_off = |(lowest, highest)| !(lowest..=highest).contains(&draft.score());
            if !second_try && self.job.request.score_range().is_some_and(is_off) {
                self.job.request.admits(&draft.facts, self.job.tally);
                return Ok(None);
            }
            let level = self.level(&draft.board);
            self.job.tally.charge(UNITS_PER_ASSESSMENT);
            let shorten = if self.is_warehouse { by_optimiser } else { by_own_search };
            let assessment = assessed(&level, &draft.board.spell(&draft.path), shorten, &mut self.job.meter)?;
            let error = assessment.rating.score - draft.score();
            let found = filtered(self.job, level, assessment);
            if found.is_some() || error == 0.0 || std::mem::replace(&mut second_try, true) {
                return Ok(found);
            }
            // The level has an exact score, and the next revisions will be off by about as much.
            self.scores = (self.scores.0 - error, self.scores.1 - error);
            draft.miss = f64::INFINITY;
        }
    }

    fn has_room(&self, Ground { room, bay }: &Ground<W>) -> bool {
        let usable = room.floor.leading_to(room.goals) & !room.goals & !*bay;
        let loose = self.job.boxes - self.job.on_goals.min(self.job.boxes);
        usable.count() as usize >= if self.is_warehouse { self.job.boxes * 2 } else { loose }
            && self.has_shape(&room.floor)
    }

    /// A floor lies the way of the site, so that framing does not turn it away from its solution.
    fn has_shape(&self, floor: &Floor<W>) -> bool {
        let (size, site) = (self.site.bounds(floor.cells).size, self.site.size);
        let lies_right = if site.width >= site.height { size.width >= size.height } else { size.width <= size.height };
        if self.job.request.fill { size == site } else { lies_right }
    }

    fn first_draft(&mut self, ground: &Ground<W>) -> Result<Option<LevelDraft<W>>, Stop> {
        let Room { floor, goals } = ground.room;
        let regions: Vec<W> = floor.regions(goals).collect();
        let Some((mut board, path)) = self.pulled(ground, goals, &regions, FIRST_WIDTH)? else { return Ok(None) };
        // Boxes that cannot leave the bay take a push each, and add nothing to a hard level.
        if self.scores.0 > TIGHT_FROM && (board.boxes & ground.bay & !goals).count() * 5 > goals.count().max(10) {
            self.job.tally.record(Fate::Dull);
            return Ok(None);
        }
        // Rooms in which nothing happens go.
        let used = board.used_cells(&path);
        let trimmed = self.walled_up(&board, !self.site.halo(self.site.halo(used)), used);
        board.floor = if self.has_shape(&trimmed) { trimmed } else { floor };
        // A room of another split is changed a little.
        for _ in 0..30 {
            if self.job.is_in_split(&self.level(&board)) {
                return self.judged(board, ground.bay, path);
            }
            board.floor = self.notched(&Board { floor: trimmed, ..board }, ground.bay, used);
        }
        Ok(None)
    }

    fn revised(&mut self, mut best: LevelDraft<W>) -> Result<LevelDraft<W>, Stop> {
        let mut stale = 0;
        for _ in 0..MOST_REVISIONS {
            if best.miss == 0.0 || stale == PATIENCE {
                break;
            }
            stale += 1;
            if let Some(draft) = self.revision(&best)?.filter(|draft| draft.miss <= best.miss) {
                stale *= usize::from(draft.miss == best.miss);
                best = draft;
            }
        }
        Ok(best)
    }

    fn revision(&mut self, draft: &LevelDraft<W>) -> Result<Option<LevelDraft<W>>, Stop> {
        let LevelDraft { board, bay, path, .. } = draft;
        if draft.score() < self.scores.0 && self.job.request.split.is_none() && self.job.dice.chance(1, 4) {
            let floor = self.notched(board, *bay, board.used_cells(path));
            let is_new = floor.cells != board.floor.cells;
            return if is_new { self.judged(Board { floor, ..*board }, *bay, path.clone()) } else { Ok(None) };
        }
        // Mostly the opening is redone, and now and then nearly all.
        let longest = self.job.dice.between(1, path.len());
        let played = if draft.miss > 10.0 { longest } else { self.job.dice.between(1, longest) };
        let boxes = path[..played].iter().fold(board.boxes, |boxes, &push| board.after(boxes, push));
        let region = board.floor.region(W::one(path[played - 1].from), boxes);
        let ground = Ground { room: Room { floor: board.floor, goals: board.goals }, bay: *bay };
        let Some((board, opening)) = self.pulled(&ground, boxes, &[region], REVISION_WIDTH)? else { return Ok(None) };
        self.judged(board, *bay, [&opening, &path[played..]].concat())
    }

    fn wish(&mut self, width: usize) -> Wish {
        let (filters, boxes) = (&self.job.request.filters, self.job.boxes as u32);
        let heat = self.heat + self.job.dice.between(0, 20) as i32 - 10;
        let most_pushes = filters.max_pushes.into_iter().chain(filters.max_moves.map(|moves| moves / 3)).min();
        let reach = (heat * heat / 400)
            .min(
                most_pushes.map_or(i32::MAX, |most| (most / boxes).min(99) as i32 - self.job.dice.between(1, 4) as i32),
            )
            .max((self.least_distance() / boxes).min(99) as i32 * 5 / 4)
            .max(1);
        let per_knot = ((heat - 55) / 3).max(-8);
        Wish { reach, per_knot, width, on_goals: self.job.on_goals }
    }

    /// A start that lies behind `boxes` with the player in one of `regions`, and the pushes from it to them.
    fn pulled(
        &mut self,
        ground: &Ground<W>,
        boxes: W,
        regions: &[W],
        width: usize,
    ) -> Result<Option<Opening<W>>, Stop> {
        let (wish, Room { floor, goals }) = (self.wish(width), ground.room);
        let (scattered, work) =
            scatter((&ground.room, ground.bay), (boxes, regions), wish, self.job.dice, &mut self.job.meter)?;
        self.job.tally.charge(work.div_ceil(HAULS_PER_UNIT) as u64);
        Ok(scattered.map(|Scattered { boxes, region, pushes }| {
            let dice = &mut *self.job.dice;
            let player = pick_cell(region & !goals, dice).unwrap_or(region).first();
            (Board { floor, goals, boxes, player }, pushes)
        }))
    }

    /// The draft with its estimate, unless it is no level to offer.
    fn judged(&mut self, board: Board<W>, bay: W, path: Vec<Push>) -> Result<Option<LevelDraft<W>>, Stop> {
        if board.boxes == board.goals || has_stuck_box(&board) || !self.has_shape(&board.floor) {
            return Ok(None);
        }
        self.job.tally.charge(UNITS_PER_ESTIMATE);
        let facts = rate::estimate(&self.level(&board), &mut self.job.meter)?.facts;
        let (score, filters) = (facts.score.unwrap_or(0.0), &self.job.request.filters);
        let error = score.clamp(self.scores.0, self.scores.1) - score;
        self.heat = (self.heat + (error / 2.0) as i32).clamp(0, 100);
        // A tenth off a length weighs like five points.
        let excess = |value: u32, limit: u32| 50.0 * f64::from(value.saturating_sub(limit)) / f64::from(value.max(1));
        let miss = error.abs()
            + excess(self.least_distance(), facts.pushes.least())
            + filters.max_pushes.map_or(0.0, |most| excess(path.len() as u32, most))
            + filters.max_moves.map_or(0.0, |most| excess(board.spell(&path).len() as u32, most));
        Ok(Some(LevelDraft { board, bay, path, facts, miss }))
    }

    /// The floor with one of its corners filled in, if that spares the `used` cells and the bay.
    fn notched(&mut self, board: &Board<W>, bay: W, used: W) -> Floor<W> {
        let floor = &board.floor;
        let corners = corner_cells(floor) & !used & !bay;
        pick_cell(corners, self.job.dice).map_or(*floor, |corner| self.walled_up(board, corner, used))
    }

    fn walled_up(&self, board: &Board<W>, walls: W, used: W) -> Floor<W> {
        self.site.without_dead_ends(board.floor.region(used, walls), used)
    }

    fn level(&self, board: &Board<W>) -> Level {
        (if self.is_warehouse { outlined } else { centred })(self.site, board, self.job.request.size)
    }
}

/// Whether some boxes hold one another for good, even if on goals.
pub(super) fn has_stuck_box<W: Bits>(&Board { floor, goals, boxes, .. }: &Board<W>) -> bool {
    let (live, mut held) = (floor.leading_to(goals), boxes);
    loop {
        let loose = Direction::ALL.iter().fold(W::EMPTY, |loose, &ahead| {
            loose | held & floor.step(!held, ahead) & floor.step(live & !held, ahead.opposite())
        });
        if !loose.any() {
            return held.any();
        }
        held &= !loose;
    }
}
