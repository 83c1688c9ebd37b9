//! Making Sokoban levels.

mod aim;
mod climb;
mod construct;
mod polish;
mod random;
mod room;
#[cfg(test)]
mod tests;

use super::Level;
use crate::game::{Assessment, Dice, Fate, Found, Generator, Request, Size, Strategy, Tally};
use crate::search::{Cancel, Limits, Meter, Stop};

const DEFAULT_BOXES: usize = 4;
const MOST_BOXES: usize = 24;
const LARGEST_SIDE: usize = 24;
/// With more boxes, a room has too many positions to search it whole at every step of a climb.
const MOST_BOXES_CLIMBED: usize = 8;
/// The same for a room that spreads over a board of more than 128 cells.
const MOST_BOXES_CLIMBED_WIDELY: usize = 5;

impl Generator for Level {
    fn impossibility(request: &Request) -> Option<String> {
        let Size { width, height } = request.size;
        if width.min(height) < 5 || width.max(height) > LARGEST_SIDE {
            return Some(format!(
                "Sokoban boards are generated from 5x5 to {LARGEST_SIDE}x{LARGEST_SIDE}, with the outer wall"
            ));
        }
        let (boxes, filters) = (boxes_for(request), &request.filters);
        let most_boxes = (inside(request.size).area() / 2).min(MOST_BOXES);
        if !(1..=most_boxes).contains(&boxes) {
            return Some(format!("a {} board is generated with 1 to {most_boxes} boxes", request.size));
        }
        let least_pushes = (boxes - on_goals_for(request, boxes)) as u32;
        let most_pushes = filters.max_pushes.into_iter().chain(filters.max_moves).min();
        if most_pushes.is_some_and(|most| most < least_pushes) {
            return Some(format!("each box off its goal needs a push, and there are at least {least_pushes}"));
        }
        (boxes == 1 && filters.min_box_changes > Some(1)).then(|| "one box makes one box change".to_owned())
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let boxes = boxes_for(request);
        let meter = Meter::new(&Limits { time: None, cancel: cancel.clone(), ..Limits::default() });
        let mut job = Job { request, boxes, on_goals: on_goals_for(request, boxes), dice, tally, meter };
        let found = match request.strategy {
            Strategy::Random => random::draw(&mut job),
            Strategy::Climb => job.construct_or_climb(),
        };
        found.ok().flatten()
    }
}

/// One draw.
struct Job<'a> {
    request: &'a Request,
    boxes: usize,
    /// The most boxes that may start on goals.
    on_goals: usize,
    dice: &'a mut Dice,
    tally: &'a mut Tally,
    meter: Meter,
}

type Drawn = Result<Option<Found<Level>>, Stop>;

impl Job<'_> {
    /// A constructed level fills a large board, but its optima may be out of reach. Where the
    /// request needs them, the climb takes over.
    fn construct_or_climb(&mut self) -> Drawn {
        let is_wide = inside(self.request.size).area() > 128 && !aim::has_ceiling(self.request);
        if self.boxes > if is_wide { MOST_BOXES_CLIMBED_WIDELY } else { MOST_BOXES_CLIMBED }
            && let Some(found) = construct::draw(self)?
        {
            return Ok(Some(found));
        }
        climb::draw(self)
    }

    /// Whether the level's room is in the split that is asked for.
    fn is_in_split(&mut self, level: &Level) -> bool {
        let wanted = self.request.split.is_none() || self.request.wants_family(level.room_id());
        if !wanted {
            self.tally.record(Fate::OtherSplit);
        }
        wanted
    }

    fn filter(&mut self, level: Level, assessment: Assessment) -> Option<Found<Level>> {
        self.request.admits(&assessment.facts, self.tally).then(|| Found { family: level.room_id(), level, assessment })
    }
}

fn inside(size: Size) -> Size {
    Size::new(size.width - 2, size.height - 2)
}

/// Along a curve the boxes grow in number, as they do in a good collection.
fn boxes_for(request: &Request) -> usize {
    request.boxes.unwrap_or_else(|| {
        let on_curve = |(lowest, _)| 1 + [6.0, 22.0, 40.0, 68.0, 86.0].partition_point(|&score| score <= lowest);
        request.scores.map_or(DEFAULT_BOXES, on_curve).min((inside(request.size).area() + 1) / 5)
    })
}

/// Boxes share cells with goals unasked only where both would cover over half of the board.
fn on_goals_for(request: &Request, boxes: usize) -> usize {
    let needed = (2 * boxes).saturating_sub(inside(request.size).area() / 2);
    (if request.boxes_on_goals { boxes } else { needed }).min(boxes - 1)
}
