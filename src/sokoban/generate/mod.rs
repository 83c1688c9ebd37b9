//! Making Sokoban levels: in a style, in a drawn room, or at random.

mod aim;
mod architect;
mod boxoban;
mod climb;
mod compact;
pub(crate) mod crafted;
mod large;
mod lesson;
mod polish;
mod random;
mod request;
pub(crate) mod room;
mod shape;
pub(crate) mod site;
mod survey;
#[cfg(test)]
mod tests;
mod warehouse;

use super::Level;
use super::bitboard::{Bits, in_room_word};
use crate::game::{
    Assessment, Dice, Fate, Filters, Finding, Found, Generator, Request, Revision, Size, Strategy, Style, Tally,
};
use crate::search::{Cancel, Limits, Meter, Stop};
use boxoban::Boxoban;
use compact::Compact;
use crafted::Crafted;
use request::{boxes_for, impossibility, on_goals_for};
use site::inside;

/// A room that need not fill its board is laid out within these sides, which keeps its search in
/// 128 bits. Only a slot that has failed this often gets the whole of a larger board.
const WINDOW: (usize, usize) = (12, 10);
const FAILURES_IN_THE_WINDOW: u32 = 12;

/// With more boxes, a room has too many positions to search it whole at every step of a climb.
const MOST_BOXES_CLIMBED: usize = 8;
/// The same for a room that spreads over more than 128 cells.
const MOST_BOXES_CLIMBED_WIDELY: usize = 5;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(10, 10);
    const OWN_SETTINGS: &[&str] = &[
        "rules",
        "style",
        "fill",
        "boxes",
        "max_boxes",
        "boxes_on_goals",
        "min_pushes",
        "max_pushes",
        "min_box_changes",
        "idea",
        "min_detours",
        "min_traps",
        "max_walk",
    ];

    fn revision(request: &Request) -> Revision {
        let is_warehouse = request.style == Some(Style::Warehouse);
        if request.strategy == Strategy::Random || is_warehouse || request.filters.examines() {
            Revision::THREE
        } else {
            Revision::TWO
        }
    }

    fn size_of_style(style: Style) -> Option<Size> {
        (style == Style::Warehouse).then_some(warehouse::DEFAULT_SIZE)
    }

    fn default_style(request: &Request) -> Option<Style> {
        let suits = |&style: &Style| impossibility(&Request { style: Some(style), ..request.clone() }).is_none();
        let style = || [Style::Crafted, Style::Warehouse].into_iter().find(suits).unwrap_or(Style::Compact);
        (request.strategy == Strategy::Climb && request.room.is_none()).then(style)
    }

    fn is_room_row(line: &str) -> bool {
        room::is_row(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        room::checked_size(rows)
    }

    fn impossibility(request: &Request) -> Option<String> {
        impossibility(request)
    }

    fn excessive_minimum(request: &Request) -> Option<String> {
        request::excessive_minimum(request)
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        draw(request, dice, tally, cancel).ok().flatten()
    }
}

fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    if let Some(rows) = &request.room {
        return room::draw(request, rows, dice, tally, cancel);
    }
    let count = boxes_for(request);
    let on_goals = match (request.style, request.boxes_on_goals) {
        (Some(Style::Crafted | Style::Symmetric), None) => count - 1,
        _ => on_goals_for(request, count),
    };
    let mut job = Job::new(request, Boxes { count, on_goals }, dice, tally, cancel);
    if request.style == Some(Style::Compact) && is_beyond_climbing(request, count) {
        // Where bounds did not prove the lengths that are asked for, a climb in a tiny room still can.
        let found = large::pulled_apart(&mut job)?;
        if found.is_some() || (Filters { difficulty: None, ..request.filters }) == Filters::default() {
            return Ok(found);
        }
    }
    let size = site_size(request);
    match request.style {
        None => random::draw(&mut job),
        Some(Style::Warehouse) => warehouse::draw(&mut job),
        _ => in_room_word!(size.area(), climb_in(&mut job, size)),
    }
}

fn is_beyond_climbing(request: &Request, boxes: usize) -> bool {
    let is_wide = request.fill && inside(request.size).area() > 128;
    boxes > if is_wide { MOST_BOXES_CLIMBED_WIDELY } else { MOST_BOXES_CLIMBED }
        && large::unprovable(&request.filters, boxes).is_none()
}

fn climb_in<W: Bits>(job: &mut Job, size: Size) -> Drawn {
    match job.request.style {
        Some(Style::Crafted | Style::Symmetric) => match Crafted::<W>::new(job, size) {
            Some(architect) => climb::run(job, &architect),
            None => Ok(None),
        },
        Some(Style::Boxoban) => {
            let architect = Boxoban::<W>::new(job, size);
            climb::run(job, &architect)
        }
        _ => climb::run(job, &Compact::<W>::new(job, size)),
    }
}

fn site_size(request: &Request) -> Size {
    let whole @ Size { width, height } = inside(request.size);
    let (long, short) = WINDOW;
    match () {
        _ if request.fill || whole.area() <= 128 || request.slot.failures >= FAILURES_IN_THE_WINDOW => whole,
        _ if width >= height => Size::new(width.min(long), height.min(short)),
        _ => Size::new(width.min(short), height.min(long)),
    }
}

type Drawn = Result<Option<Found<Level>>, Stop>;

/// How many boxes a level gets.
#[derive(Clone, Copy)]
struct Boxes {
    pub count: usize,
    /// The most that may start on goals.
    pub on_goals: usize,
}

/// One draw.
struct Job<'a> {
    pub request: &'a Request,
    pub boxes: usize,
    /// The most boxes that may start on goals.
    pub on_goals: usize,
    pub dice: &'a mut Dice,
    pub tally: &'a mut Tally,
    /// It has no time limit, and stops only for a cancellation.
    pub meter: Meter,
}

impl<'a> Job<'a> {
    pub fn new(request: &'a Request, boxes: Boxes, dice: &'a mut Dice, tally: &'a mut Tally, cancel: &Cancel) -> Self {
        let meter = Meter::new(&Limits { time: None, cancel: cancel.clone(), ..Limits::default() });
        Self { request, boxes: boxes.count, on_goals: boxes.on_goals, dice, tally, meter }
    }

    /// Whether the level's room is in the split that is asked for.
    pub fn is_in_split(&mut self, level: &Level) -> bool {
        let wanted = self.request.split.is_none() || self.request.wants_family(level.room_id());
        if !wanted {
            self.tally.record(Fate::OtherSplit);
        }
        wanted
    }

    /// Adds the facts that only some filters test.
    pub fn examine(&mut self, level: &Level, assessment: &mut Assessment) {
        assessment.examine(level, &self.request.filters, &mut self.meter);
    }

    pub fn filter(&mut self, level: Level, mut assessment: Assessment) -> Option<Found<Level>> {
        self.examine(&level, &mut assessment);
        self.request.admits(&assessment.facts, self.tally).then(|| Found { family: level.room_id(), level, assessment })
    }
}
