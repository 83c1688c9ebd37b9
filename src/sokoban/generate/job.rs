//! What one draw works with.

use crate::game::{Assessment, Dice, Fate, Found, Request, Tally};
use crate::search::{Cancel, Limits, Meter, Stop};
use crate::sokoban::Level;

pub(super) type Drawn = Result<Option<Found<Level>>, Stop>;

/// How many boxes a level gets.
#[derive(Clone, Copy)]
pub(super) struct Boxes {
    pub count: usize,
    /// The most that may start on goals.
    pub on_goals: usize,
}

/// One draw.
pub(super) struct Job<'a> {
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

    pub fn filter(&mut self, level: Level, assessment: Assessment) -> Option<Found<Level>> {
        self.request.admits(&assessment.facts, self.tally).then(|| Found { family: level.room_id(), level, assessment })
    }
}
