//! How good an answer to a level is.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::knowledge::Remaining;
use super::oracle::Oracle;
use crate::game::play::Meaning;
use crate::names::named_enum;
use crate::pack::Puzzle;
use crate::search::{Limits, Objective, Stop};

named_enum! {
    /// What a move does that a wall, a box or a piece is in the way of.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Blocked {
        /// It makes the answer illegal.
        #[default]
        Illegal = "illegal",
        /// Nothing, as in most environments. It is not counted among the moves.
        Stay = "stay",
    }
}

named_enum! {
    /// How an answer ends.
    #[non_exhaustive]
    pub enum Verdict {
        /// It wins in the fewest moves.
        Optimal = "optimal",
        /// It wins, in more moves than needed or where the fewest are not known.
        Solved = "solved",
        /// It stops where the level can still be won.
        Unfinished = "unfinished",
        /// It stops where the level cannot be won.
        Lost = "lost",
        /// It has an illegal move before any win.
        Illegal = "illegal",
        /// It holds no move.
        Unreadable = "unreadable",
        /// It does not win, and the budget was spent before more was known.
        Unknown = "unknown",
    }
}

/// The judgement of one answer. A number that the budget did not allow proving is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// How it ends.
    pub verdict: Verdict,
    /// The legal moves played, up to the win.
    pub moves: usize,
    /// The fewest moves that solve the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_moves: Option<u32>,
    /// For `unfinished`: the fewest moves from the last position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<u32>,
    /// For `lost`: the first move of the answer, from 1, after which the level could not be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fatal_move: Option<usize>,
    /// For `illegal`: its number in the answer, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub illegal_move: Option<usize>,
    /// With [`Blocked::Stay`]: the moves that did nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_moves: Option<usize>,
}

/// Grades answers to one level. The more it has graded, the less it has to search.
///
/// ```
/// use levelsmith::play::{Blocked, Grader, Verdict};
/// use levelsmith::{Limits, Puzzle};
///
/// let mut grader = Grader::new(Puzzle::Sokoban("######\n#-$-.#\n#@---#\n######".parse()?));
/// let grade = grader.grade("up, right", Blocked::Illegal, &Limits::default());
/// assert_eq!((grade.verdict, grade.remaining), (Verdict::Unfinished, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Grader {
    attempt: Attempt,
    oracle: Oracle,
    /// What the search from the start found. One that spent its budget is not repeated for every answer.
    optimum: Option<Remaining>,
    /// The time, states and memory that `optimum` was sought with.
    budget: Option<(Option<std::time::Duration>, Option<u64>, usize)>,
}

impl Grader {
    /// A grader for `level`.
    pub fn new(level: Puzzle) -> Self {
        Self { attempt: Attempt::new(level.clone()), oracle: Oracle::new(level), optimum: None, budget: None }
    }

    /// Plays `answer` and judges it. Moves are written as for [`Attempt::play_text`], and other words
    /// count as separators. `limits` hold once for the level's optimum, and once for each answer.
    pub fn grade(&mut self, answer: &str, blocked: Blocked, limits: &Limits) -> Grade {
        self.attempt.restart();
        let min_moves = self.min_moves(limits);
        let mut moves = self.attempt.level().game().read(answer);
        moves.retain(|&(_, meaning)| meaning != Meaning::Prose);

        // For each move played, its number in the answer.
        let mut numbers = Vec::new();
        let (mut illegal_move, mut blocked_moves) = (None, 0);
        for (number, &(_, meaning)) in (1..).zip(&moves) {
            match meaning {
                _ if self.attempt.is_solved() || illegal_move.is_some() => break,
                Meaning::Action(action) if self.attempt.play(action).is_some() => numbers.push(number),
                Meaning::Action(_) if blocked == Blocked::Stay => blocked_moves += 1,
                _ => illegal_move = Some(number),
            }
        }

        let (mut remaining, mut fatal_move) = (None, None);
        let verdict = match self.attempt.is_solved() {
            _ if moves.is_empty() => Verdict::Unreadable,
            _ if illegal_move.is_some() => Verdict::Illegal,
            true if min_moves == Some(numbers.len() as u32) => Verdict::Optimal,
            true => Verdict::Solved,
            false => {
                let mut meter = self.oracle.begin(&self.attempt, limits);
                match self.oracle.ask(self.attempt.position(), Objective::Moves, &mut meter) {
                    Remaining::Unknown(_) => Verdict::Unknown,
                    Remaining::Lost => {
                        let last_chance = self.oracle.last_chance(&self.attempt, &mut meter).ok();
                        fatal_move = last_chance.map(|moves| moves.map_or(1, |moves| numbers[moves]));
                        Verdict::Lost
                    }
                    winnable @ (Remaining::Exactly(_) | Remaining::AtMost(_)) => {
                        remaining = winnable.exact();
                        Verdict::Unfinished
                    }
                }
            }
        };
        let blocked_moves = (blocked == Blocked::Stay).then_some(blocked_moves);
        Grade { verdict, moves: numbers.len(), min_moves, remaining, fatal_move, illegal_move, blocked_moves }
    }

    /// About how many bytes it has gathered, for a caller that keeps the graders of many levels.
    pub fn memory(&self) -> usize {
        self.oracle.memory()
    }

    fn min_moves(&mut self, limits: &Limits) -> Option<u32> {
        let budget = (limits.time, limits.states, limits.memory);
        let is_open = |optimum: Remaining| optimum.exact().is_none() && optimum != Remaining::Lost;
        let may_do_better =
            |optimum| optimum == Remaining::Unknown(Stop::Cancelled) || is_open(optimum) && self.budget != Some(budget);
        if self.optimum.is_none_or(may_do_better) {
            (self.optimum, self.budget) = (Some(self.oracle.remaining(&self.attempt, limits)), Some(budget));
        }
        self.optimum?.exact()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::game::Dice;
    use crate::play::Action;
    use crate::play::testing::{jam, plain_distances, random_levels, room};

    /// Won by uRR, and lost by rruL.
    const NOOK: [&str; 4] = ["######", "#-$-.#", "#@---#", "######"];
    /// Won by C-2 B+2 A+2.
    const JAM: [&str; 4] = ["..B.", "AAB.", "..CC", "...."];

    fn grade(level: Puzzle, answer: &str, blocked: Blocked) -> Value {
        json!(Grader::new(level).grade(answer, blocked, &Limits::default()))
    }

    #[test]
    fn a_spent_budget_does_not_spoil_later_grades() {
        let mut grader = Grader::new(room(&NOOK));
        assert_eq!(grader.grade("u", Blocked::Illegal, &Limits::work(0)).min_moves, None);
        assert_eq!(grader.grade("uRR", Blocked::Illegal, &Limits::default()).verdict, Verdict::Optimal);
    }

    #[test]
    fn each_verdict_comes_with_its_own_fields() {
        for (answer, expected) in [
            ("uRRuuu", json!({ "verdict": "optimal", "moves": 3, "min_moves": 3 })),
            ("rluRR", json!({ "verdict": "solved", "moves": 5, "min_moves": 3 })),
            ("r", json!({ "verdict": "unfinished", "moves": 1, "min_moves": 3, "remaining": 4 })),
            ("rruLd", json!({ "verdict": "lost", "moves": 5, "min_moves": 3, "fatal_move": 4 })),
            ("rruLLd", json!({ "verdict": "illegal", "moves": 4, "min_moves": 3, "illegal_move": 5 })),
            ("", json!({ "verdict": "unreadable", "moves": 0, "min_moves": 3 })),
        ] {
            assert_eq!(grade(room(&NOOK), answer, Blocked::Illegal), expected, "{answer}");
        }
    }

    #[test]
    fn a_blocked_move_may_stay_and_keeps_its_number() {
        let expected = json!({ "verdict": "lost", "moves": 4, "min_moves": 3, "fatal_move": 6, "blocked_moves": 3 });
        assert_eq!(grade(room(&NOOK), "ldrruLL", Blocked::Stay), expected);
        assert_eq!(grade(jam(&JAM), "A+2 C-2 B+99999999999 B+2 A+2", Blocked::Stay)["verdict"], "optimal");
        assert_eq!(grade(jam(&JAM), "C-2 Z+1", Blocked::Stay)["illegal_move"], 2);
    }

    #[test]
    fn moves_are_read_however_they_are_written_and_other_words_are_not_moves() {
        let verdict = |level: Puzzle, answer| grade(level, answer, Blocked::Illegal)["verdict"].clone();
        for answer in
            ["URr", "u, r, r", "1. Up\n2. RIGHT\n3. right", "['up', 'r']→r", "UpRightRight", "I'd go up, then rr"]
        {
            assert_eq!(verdict(room(&NOOK), answer), "optimal", "{answer}");
        }
        for answer in ["no idea", "I'll pass", "u2r", "urxr", "B+2", "倉"] {
            assert_eq!(verdict(room(&NOOK), answer), "unreadable", "{answer}");
        }
        for answer in ["C-2,B+2,A+2", "C-2B+2A+2", "Moves: [C−2] -> B +2; A+2."] {
            assert_eq!(verdict(jam(&JAM), answer), "optimal", "{answer}");
        }
        assert_eq!(verdict(jam(&JAM), "C-1 C-1 B+2 A+2"), "solved");
        assert_eq!(verdict(jam(&JAM), "C+0"), "illegal");
        assert_eq!(verdict(jam(&JAM), "A B up"), "unreadable");
        assert_eq!(verdict(jam(&[". . A+1", "A A A+1", ". . .", ". . ."]), "A+1+2 A+1"), "optimal");
    }

    #[test]
    fn a_spent_budget_claims_nothing() {
        let grade = |answer| json!(Grader::new(room(&NOOK)).grade(answer, Blocked::Illegal, &Limits::work(0)));
        assert_eq!(grade("r"), json!({ "verdict": "unknown", "moves": 1 }));
        assert_eq!(grade("uRR"), json!({ "verdict": "solved", "moves": 3 }));
        assert_eq!(grade("rruL"), json!({ "verdict": "lost", "moves": 4 }));
    }

    #[test]
    fn grades_of_random_answers_agree_with_the_plain_search() {
        let (mut dice, mut lost_late) = (Dice::new("answers", 0), 0);
        for level in random_levels(30) {
            let (plain, mut grader) = (plain_distances(&level), Grader::new(level.clone()));
            let distance = |position: &Puzzle| plain.get(&position.rows()).copied();
            for _ in 0..20 {
                let (mut position, mut words, mut fatal_move) = (level.clone(), Vec::new(), None);
                for number in 1..=dice.between(1, 30) {
                    let legal: Vec<Action> = position.game().legal_actions();
                    if legal.is_empty() || distance(&position) == Some(0) {
                        break;
                    }
                    let action = dice.pick(&legal);
                    words.push(action.notation(&position));
                    action.play(&mut position);
                    fatal_move = fatal_move.or(distance(&position).is_none().then_some(number));
                }
                let (moves, min_moves) = (words.len(), distance(&level));
                let verdict = match distance(&position) {
                    _ if moves == 0 => Verdict::Unreadable,
                    None => Verdict::Lost,
                    Some(0) if min_moves == Some(moves as u32) => Verdict::Optimal,
                    Some(0) => Verdict::Solved,
                    Some(_) => Verdict::Unfinished,
                };
                let remaining = distance(&position).filter(|_| verdict == Verdict::Unfinished);
                assert_eq!(
                    grader.grade(&words.join(" "), Blocked::Illegal, &Limits::work(u64::MAX)),
                    Grade { verdict, moves, min_moves, remaining, fatal_move, illegal_move: None, blocked_moves: None },
                    "{words:?} on {:#?}",
                    level.rows()
                );
                lost_late += usize::from(fatal_move > Some(3));
            }
        }
        assert!(lost_late > 25, "{lost_late}");
    }
}
