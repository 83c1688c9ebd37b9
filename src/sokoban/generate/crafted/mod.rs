//! The styles `crafted` and `symmetric`, which work as a designer does: choose a figure for the
//! goals, a floor plan and a way to set out the boxes, and then move walls until it is a puzzle.

mod arrangement;
mod figure;
mod mirror;
mod plan;

use std::ops::RangeInclusive;

use super::Job;
use super::architect::Architect;
use super::lesson::is_for_beginners;
use super::site::{Room, Site, inside, outlined, pick_cell};
use crate::game::{Axis, Dice, Direction, Request, Size, Style, counted};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Floor};
use arrangement::Arrangement;
pub(crate) use figure::{Figure, Spacing};
use mirror::{Mirror, MirrorKind};
pub(crate) use plan::{Layout, Plan};

/// A slot keeps its design for this many draws, and after this many holds to no floor plan.
const DRAWS_PER_DESIGN: u32 = 2;
const FAILURES_BEFORE_LENIENCE: u32 = 6;
/// Designers make a whole room symmetric now and then.
const SYMMETRIC_ONE_IN: usize = 6;
/// So many cells that the puzzle does not need may stay, to keep a room to its plan.
const IDLE_FLOOR_FOR_LOOKS: u32 = 3;
/// How many places for the goals a draw chooses among.
const FIGURES: usize = 8;
/// The changes that may go into bringing a sketch to its plan.
const CORRECTIONS: usize = 60;

/// By the number of boxes, from 1, the most inner cells that can be filled while every start of the
/// room can still be priced.
const MOST_CELLS_FILLED: [usize; 7] = [484, 484, 330, 200, 130, 100, 80];

const LAYOUTS: [Layout; 10] = {
    use Layout::*;
    [Hall, Loop, Alcoves, PillaredHall, Loops, Chambers, Loop, Loops, Loop, Alcoves]
};
/// A small room has no space for the others.
const FIRST_LAYOUTS: [Layout; 4] = [Layout::Hall, Layout::Loop, Layout::Alcoves, Layout::PillaredHall];
/// Mirrors are seen most readily, so they come most often.
const SYMMETRIES: [MirrorKind; 10] = {
    use MirrorKind::*;
    [LeftRight, HalfTurn, LeftRight, TopBottom, BothMirrors, LeftRight, HalfTurn, Diagonal, TopBottom, QuarterTurn]
};

pub(super) fn boxes_served(style: Style) -> RangeInclusive<usize> {
    if style == Style::Symmetric { 2..=6 } else { 1..=MOST_CELLS_FILLED.len() }
}

pub(super) fn refusal(style: Style, request: &Request, boxes: usize) -> Option<String> {
    let (served, size, room) = (boxes_served(style), request.size, inside(request.size));
    let with_boxes = format!("the style {style} with {}", counted(boxes, "box", "boxes"));
    // Room for a figure, for the boxes beside it, and to walk round them.
    let cells_for = |boxes: usize| 6 + 4 * boxes;
    let least_cells = cells_for(boxes);
    if !served.contains(&boxes) {
        let (fewest, most) = served.into_inner();
        Some(format!("the style {style} takes {fewest} to {most} boxes; warehouse takes 8 to 24, and compact 1 to 24"))
    } else if room.area() < least_cells {
        let side = least_cells.isqrt() + usize::from(least_cells.isqrt().pow(2) < least_cells) + 2;
        let fewer = if room.area() < cells_for(*served.start()) { "" } else { ", fewer boxes," };
        Some(format!("{with_boxes} needs more room than {size}: take {side}x{side}{fewer} or the style compact"))
    } else if request.fill && room.area() > MOST_CELLS_FILLED[boxes - 1] {
        let side = MOST_CELLS_FILLED[boxes - 1].isqrt() + 2;
        Some(format!(
            "{with_boxes} cannot `fill` {size}: take about {side}x{side}, fewer boxes, or the style warehouse or compact"
        ))
    } else if request.fill && style == Style::Symmetric && !SYMMETRIES.iter().any(|kind| kind.fits(boxes, room)) {
        Some(format!(
            "{with_boxes} cannot `fill` {size}, which has no middle row or column: take an odd width or height, or an even number of boxes"
        ))
    } else {
        None
    }
}

pub(super) struct Crafted<W> {
    site: Site<W>,
    mirror: Mirror<W>,
    /// The places for the goals: one figure laid in several ways, or several on the room's symmetry.
    figures: Vec<W>,
    plan: Plan,
    arrangement: Arrangement,
    fills: bool,
}

impl<W: Bits> Crafted<W> {
    /// The design for the slot of `job`, if this try gives one.
    pub fn new(job: &Job, size: Size) -> Option<Self> {
        let (request, boxes, mut slot) = (job.request, job.boxes, job.request.slot);
        let round = slot.failures / DRAWS_PER_DESIGN;
        let dice = &mut slot.dice(round);
        slot.phase = slot.phase.wrapping_add(round.into());
        let (spacing, is_symmetric) = match slot.choice(Axis::Figure, 20) {
            0..4 if boxes + 2 <= size.width.max(size.height) => (Spacing::Row, true),
            0..10 => (Spacing::Touching, true),
            10..12 => (Spacing::Touching, false),
            12..15 => (Spacing::Apart, false),
            _ => (Spacing::Apart, true),
        };
        let may_be_symmetric = boxes > 1 && !request.fill && slot.failures == 0;
        let (site, mirror, figures) =
            match request.style == Some(Style::Symmetric) || may_be_symmetric && dice.chance(1, SYMMETRIC_ONE_IN) {
                true => (0..100).find_map(|_| symmetric_site(size, request.fill, boxes, spacing, dice))?,
                false => {
                    let (site, figure) = (Site::new(size), Figure::new(boxes, spacing, is_symmetric, dice)?);
                    let places = (0..2 * FIGURES).filter_map(|_| figure.laid(&site, dice)).collect();
                    (site, Mirror::new(MirrorKind::None, size), places)
                }
            };
        let size = site.size;
        let layouts = if is_for_beginners(request) && !request.fill { &FIRST_LAYOUTS[..] } else { &LAYOUTS };
        let plan = Plan {
            layout: layouts[slot.choice(Axis::Walls, layouts.len())],
            floor: floor_for(request, boxes, size, dice),
            cornered_goals: if boxes > 1 && dice.chance(1, 4) { 1..=boxes.div_ceil(2) as u32 } else { 0..=0 },
            is_mirrored: !mirror.is_none(),
            is_lenient: slot.failures >= FAILURES_BEFORE_LENIENCE,
        };
        let arrangement =
            match request.fill && size.area() > 64 && request.score_range().is_none_or(|(lowest, _)| lowest >= 30.0) {
                true => Arrangement::across((size.width + size.height) / 5, dice),
                false => Arrangement::new(job.on_goals > 0, dice),
            };
        (!figures.is_empty()).then_some(Self { site, mirror, figures, plan, arrangement, fills: request.fill })
    }

    /// The room with a wall or two moved, or with its goals shifted, whatever the plan says.
    fn changed(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        let (whole, mut cells, mut goals) = (&self.site.whole, room.floor.cells, room.goals);
        let roll = dice.below(16);
        if roll < 9 {
            cells |= self.mirror.completed(self.site.opening(cells, dice)?);
        }
        if (3..14).contains(&roll) {
            cells &= !self.mirror.completed(pick_cell(room.floor.cells & !goals, dice)?);
        }
        if roll >= 14 {
            let shifts = self.mirror.is_none() || dice.chance(1, 2);
            goals = if shifts { whole.step(goals, dice.pick(Direction::ALL)) } else { dice.pick(&self.figures) };
            cells |= goals;
        }
        let is_new = |new: &Room<W>| (new.floor.cells, new.goals) != (room.floor.cells, room.goals);
        let is_whole = goals.count() == room.goals.count() && self.mirror.completed(goals) == goals;
        is_whole.then(|| self.site.tidy(cells, goals)).flatten().filter(is_new)
    }
}

/// A site within `size`, a symmetry of it, and figures that have that symmetry.
fn symmetric_site<W: Bits>(
    size: Size,
    fills: bool,
    boxes: usize,
    spacing: Spacing,
    dice: &mut Dice,
) -> Option<(Site<W>, Mirror<W>, Vec<W>)> {
    let kind = dice.pick(&SYMMETRIES);
    let size = Some(if fills { size } else { kind.site_within(size, dice) }).filter(|&size| kind.fits(boxes, size))?;
    let (site, mirror) = (Site::new(size), Mirror::new(kind, size));
    // Not every symmetry has a figure of every spacing.
    let spacing = if dice.chance(1, 8) { Spacing::Apart } else { spacing };
    let figures: Vec<W> = (0..FIGURES).map_while(|_| figure::symmetric(&site, &mirror, boxes, spacing, dice)).collect();
    (!figures.is_empty()).then_some((site, mirror, figures))
}

/// Hand-made rooms have about fifteen cells and three more for each box; first levels have fewer.
fn floor_for(request: &Request, boxes: usize, size: Size, dice: &mut Dice) -> RangeInclusive<u32> {
    let (boxes, area) = (boxes as u32, size.area() as u32);
    let is_first = is_for_beginners(request);
    // Most rooms are tight, and a few are roomy.
    let spare = if is_first { dice.below(4) } else { dice.below(4) * dice.below(4) + dice.below(7) } as u32;
    let least = if is_first { 6 + 3 * boxes } else { 9 + 3 * boxes } + spare;
    match request.fill {
        true => least.min(area * 2 / 3).max(area * 9 / 20)..=area,
        false => least.min(area * 2 / 3)..=least + 6 + request.filters.min_pushes.unwrap_or(0).min(200) / 8,
    }
}

impl<W: Bits> Architect<W> for Crafted<W> {
    fn site(&self) -> &Site<W> {
        &self.site
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Room<W>> {
        let goals = dice.pick(&self.figures);
        let mut cells = self.plan.sketch(&self.site, goals, |cells| self.mirror.completed(cells), dice)?;
        if self.fills {
            cells = self.mirror.completed(self.site.spread(cells, dice)?);
        }
        let mut room = self.site.tidy(cells, goals)?;
        let mut flaws = self.plan.flaws(&room, &self.site);
        for _ in 0..CORRECTIONS {
            if flaws == 0 {
                return Some(room);
            }
            let changed = self.changed(&room, dice).map(|changed| (changed, self.plan.flaws(&changed, &self.site)));
            (room, flaws) = changed.filter(|&(_, after)| after <= flaws).unwrap_or((room, flaws));
        }
        None
    }

    fn alter(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        self.changed(room, dice).filter(|changed| self.plan.flaws(changed, &self.site) == 0)
    }

    fn accepts(&self, room: &Room<W>) -> bool {
        let is_mirrored = self.mirror.completed(room.floor.cells) == room.floor.cells;
        is_mirrored && self.figures.contains(&room.goals) && self.plan.flaws(room, &self.site) == 0
    }

    fn disorder(&self, room: &Room<W>, boxes: W, enough: u64) -> u64 {
        self.arrangement.disorder(&self.site, &self.mirror, room.goals, boxes, enough)
    }

    /// Off the goals, near the boxes, and on the room's axis if it has one.
    fn entrances(&self, room: &Room<W>, boxes: W, region: W) -> W {
        let off_goals = region & !room.goals;
        let near = off_goals & self.site.halo(self.site.halo(boxes));
        [self.mirror.on_axis(near), near, off_goals].into_iter().find(|cells| cells.any()).unwrap_or(region)
    }

    /// Idle floor goes, unless it is part of the room's shape.
    fn finished_floor(&self, room: &Room<W>, needed: Floor<W>) -> Floor<W> {
        let floor = self.site.floor(self.mirror.completed(needed.cells));
        let is_little = self.fills || (room.floor.cells & !floor.cells).count() <= IDLE_FLOOR_FOR_LOOKS;
        if is_little && self.plan.flaws(&Room { floor, ..*room }, &self.site) > 0 { room.floor } else { floor }
    }

    fn is_designed(&self) -> bool {
        true
    }

    fn level(&self, board: &Board<W>, size: Size) -> Level {
        outlined(&self.site, board, size)
    }
}
