//! What to do next.

use serde::Serialize;

use super::attempt::Attempt;
use super::knowledge::Remaining;
use super::oracle::Oracle;
use crate::game::play::Action;
use crate::pack::Status;
use crate::search::{Limits, Objective};

/// Advice on a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// `solved` if a way to win was found, `unsolvable` in a lost position, else `unknown`.
    pub status: Status,
    /// The limit that was reached, where that left `status` or `undo` open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The first move of `plan`, in the game's notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// The fewest moves left, if proved. `next` is then a best move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<u32>,
    /// Where the fewest are not proved: the moves left in the best solution found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<u32>,
    /// With `at_most`: those moves. A new oracle may find others, so asking one for each move can lead in circles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// In a lost position: the fewest moves to take back, unless the level could never be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<usize>,
    /// The moves that win from here.
    #[serde(skip)]
    pub plan: Vec<Action>,
}

impl Hint {
    /// For a level or moves that give no position to advise on.
    pub(crate) fn invalid(reason: String) -> Self {
        let (next, remaining, at_most, solution, undo, plan) = Default::default();
        Self { status: Status::Invalid, reason: Some(reason), next, remaining, at_most, solution, undo, plan }
    }
}

impl Oracle {
    /// The best move in the position of `attempt`, or how far to go back if it is lost.
    pub fn hint(&mut self, attempt: &Attempt, limits: &Limits) -> Hint {
        let (mut meter, position) = (self.begin(attempt, limits), attempt.position());
        let remaining = self.ask(position, Objective::Moves, &mut meter);
        let (status, last_chance) = match remaining {
            Remaining::Exactly(_) | Remaining::AtMost(_) => (Status::Solved, Ok(None)),
            Remaining::Lost => (Status::Unsolvable, self.last_chance(attempt, &mut meter)),
            Remaining::Unknown(stop) => (Status::Unknown, Err(stop)),
        };
        let plan = self.knowledge.plan(position);
        let is_unproved = matches!(remaining, Remaining::AtMost(_));
        let spelled = || {
            let mut ahead = Attempt::new(position.clone());
            plan.iter().for_each(|&action| _ = ahead.play(action));
            ahead.text()
        };
        Hint {
            status,
            reason: last_chance.err().map(|stop| stop.to_string()),
            next: plan.first().map(|action| action.notation(position)),
            remaining: remaining.exact(),
            at_most: is_unproved.then_some(plan.len() as u32),
            solution: is_unproved.then(spelled),
            undo: last_chance.ok().flatten().map(|moves| attempt.moves() - moves),
            plan,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::pack::Puzzle;
    use crate::play::testing::{jam, room};

    fn hint(level: &Puzzle, after: &str) -> Value {
        let mut attempt = Attempt::new(level.clone());
        attempt.play_text(after).unwrap();
        json!(Oracle::new(level.clone()).hint(&attempt, &Limits::default()))
    }

    #[rustfmt::skip]
    #[test]
    fn a_hint_names_a_best_move_or_the_moves_to_take_back() {
        let level = room(&["#######",
                           "#--$-.#",
                           "#@----#",
                           "#######"]);
        assert_eq!(hint(&level, "ur"), json!({ "status": "solved", "next": "R", "remaining": 2 }));
        assert_eq!(hint(&level, "urRR"), json!({ "status": "solved", "remaining": 0 }));
        assert_eq!(hint(&level, "rrruL")["remaining"], 7);
        assert_eq!(hint(&level, "rrruLLdr"), json!({ "status": "unsolvable", "undo": 3 }));
    }

    #[test]
    fn a_stored_solution_stands_in_for_a_search_that_proves_nothing() {
        let level = room(&["#######", "#--$-.#", "#@----#", "#######"]);
        let hint = |stored: &str, limits: &Limits| {
            let mut attempt = Attempt::new(level.clone());
            attempt.play_text("r").unwrap();
            json!(Oracle::new(level.clone()).with_solution(stored).hint(&attempt, limits))
        };
        let fallen_back = json!({ "status": "solved", "next": "l", "at_most": 5, "solution": "lurRR" });
        assert_eq!(hint("rlurRR", &Limits::work(0)), fallen_back);
        assert_eq!(hint("rlurR", &Limits::work(0))["status"], "unknown");
        assert_eq!(hint("rlurRR", &Limits::default()), json!({ "status": "solved", "next": "u", "remaining": 3 }));
    }

    #[test]
    fn no_undo_helps_in_a_level_that_has_no_solution() {
        assert_eq!(hint(&room(&["#######", "#.@$--#", "#######"]), "R"), json!({ "status": "unsolvable" }));
        assert_eq!(hint(&jam(&["AA.BB"]), "A+1"), json!({ "status": "unsolvable" }));
    }
}
