//! The one idea that a level for beginners teaches.

use crate::game::{Assessment, Axis, Request, Tier};
use crate::sokoban::Level;
use crate::sokoban::notation::direction_of;

/// Below this score a level is too short for anything but plain pushing.
const LEAST_SCORE_FOR_AN_IDEA: f64 = 3.0;

pub(super) fn is_for_beginners(request: &Request) -> bool {
    request.score_range().is_some_and(|(_, highest)| Tier::of(highest) == Tier::Beginner)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lesson {
    /// Walk round a box to push it from another side.
    GoRound,
    /// Push a box away from its goal, to get behind it.
    Detour,
    /// Move a box aside, and come back for it.
    MakeWay,
    /// Push a box on from a goal that it has reached.
    LeaveGoal,
}

impl Lesson {
    /// What the level of this slot should teach, if it is for beginners.
    pub fn wanted(request: &Request, boxes: usize) -> Option<Self> {
        let (lowest, _) = request.score_range().filter(|_| is_for_beginners(request))?;
        let lessons: &[Self] = match boxes {
            1 if lowest < LEAST_SCORE_FOR_AN_IDEA => &[Self::GoRound],
            1 => &[Self::GoRound, Self::Detour],
            _ => &[Self::GoRound, Self::MakeWay, Self::Detour, Self::LeaveGoal],
        };
        Some(lessons[request.slot.choice(Axis::Lesson, lessons.len())])
    }

    /// The one idea in the shortest solution of `level`; `None` if it has several.
    pub fn of(level: &Level, assessment: &Assessment) -> Option<Self> {
        let (mut position, mut leaves_goal) = (level.clone(), false);
        for direction in assessment.solution.text.chars().filter_map(direction_of) {
            leaves_goal |= position.step(direction).ok()?.pushed && position.is_goal(position.player());
        }
        let makes_way = assessment.facts.box_changes.least() as usize > level.boxes().count();
        let has_detour = assessment.rating.measure("detours") > Some(0.0);
        match (has_detour, makes_way, leaves_goal) {
            (false, false, false) => Some(Self::GoRound),
            (true, false, false) => Some(Self::Detour),
            (false, true, false) => Some(Self::MakeWay),
            // A push off a goal may lead away from all goals, but it is one idea.
            (_, false, true) => Some(Self::LeaveGoal),
            _ => None,
        }
    }
}
