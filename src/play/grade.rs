//! How good an answer to a level is.

use serde::{Deserialize, Serialize};

use super::answer::{self, Written};
use super::attempt::Attempt;
use super::knowledge::Remaining;
use super::oracle::Oracle;
use crate::game::play::Played;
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

/// How answers are played. A [`Blocked`] converts into it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct GradeOptions {
    /// What a blocked move does.
    pub blocked: Blocked,
    /// The most moves of an answer that count, blocked ones included.
    pub max_moves: Option<usize>,
}

impl From<Blocked> for GradeOptions {
    fn from(blocked: Blocked) -> Self {
        Self { blocked, max_moves: None }
    }
}

named_enum! {
    /// How an answer ends.
    #[non_exhaustive]
    pub enum Verdict {
        /// All of it is a shortest solution.
        Optimal = "optimal",
        /// It wins, but has more moves than needed, or the fewest are not known.
        Solved = "solved",
        /// It stops where the level can still be won.
        Unfinished = "unfinished",
        /// It stops where the level cannot be won.
        Lost = "lost",
        /// It has an illegal move before any win.
        Illegal = "illegal",
        /// It holds no move, or something that is none.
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
    /// Unless `unreadable`: the moves as they were understood, in the game's notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read: Option<String>,
    /// For `unreadable`: what could not be understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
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

    /// Plays `answer` and judges it. `limits` hold once for the level's optimum, and once for each answer.
    ///
    /// The moves are in the last `<answer>…</answer>` or `\boxed{…}` outside any `<think>` block, else after
    /// the last `Answer:`, else in the whole text. That part is understood whole, or is unreadable.
    pub fn grade(&mut self, answer: &str, options: impl Into<GradeOptions>, limits: &Limits) -> Grade {
        let GradeOptions { blocked, max_moves } = options.into();
        self.attempt.restart();
        let (remaining, fatal_move, illegal_move, read, reason) = Default::default();
        let mut grade = Grade {
            verdict: Verdict::Unreadable,
            moves: 0,
            min_moves: self.min_moves(limits),
            remaining,
            fatal_move,
            illegal_move,
            blocked_moves: (blocked == Blocked::Stay).then_some(0),
            read,
            reason,
        };
        let mut moves = match answer::read(self.attempt.level(), answer) {
            Ok(moves) if moves.is_empty() => return Grade { reason: Some("there is no move".to_owned()), ..grade },
            Ok(moves) => moves,
            Err(unreadable) => return Grade { reason: Some(unreadable.to_string()), ..grade },
        };
        let written = moves.len();
        moves.truncate(max_moves.unwrap_or(written));
        let numbers = self.play(&mut moves, &mut grade);
        grade.moves = numbers.len();
        let played = numbers.iter().zip(self.attempt.played());
        let pushes = played.filter(|(_, Played { pushed, .. })| *pushed).map(|(number, _)| number - 1);
        grade.read = Some(answer::notation(self.attempt.level(), &moves, pushes));
        grade.verdict = match self.attempt.is_solved() {
            _ if grade.illegal_move.is_some() => Verdict::Illegal,
            true if grade.min_moves == Some(written as u32) => Verdict::Optimal,
            true => Verdict::Solved,
            false => self.judge_position(&numbers, &mut grade, limits),
        };
        grade
    }

    /// Plays up to the win or an illegal move. Gives the number in the answer of each move that was played.
    fn play(&mut self, moves: &mut [Written], grade: &mut Grade) -> Vec<usize> {
        let mut numbers = Vec::new();
        for (number, Written { meant, .. }) in (1..).zip(moves) {
            let action = meant.as_ref().map(|meant| meant.cut_at_exit(self.attempt.position()));
            match (action, &mut grade.blocked_moves) {
                _ if self.attempt.is_solved() || grade.illegal_move.is_some() => break,
                (Some(legal), _) if self.attempt.play(legal).is_some() => {
                    meant.iter_mut().for_each(|meant| meant.settle(legal));
                    numbers.push(number);
                }
                (Some(_), Some(blocked_moves)) => *blocked_moves += 1,
                _ => grade.illegal_move = Some(number),
            }
        }
        numbers
    }

    /// The verdict on legal moves that have not won.
    fn judge_position(&mut self, numbers: &[usize], grade: &mut Grade, limits: &Limits) -> Verdict {
        let mut meter = self.oracle.begin(&self.attempt, limits);
        match self.oracle.ask(self.attempt.position(), Objective::Moves, &mut meter) {
            Remaining::Unknown(_) => Verdict::Unknown,
            Remaining::Lost => {
                let last_chance = self.oracle.last_chance(&self.attempt, &mut meter).ok();
                grade.fatal_move = last_chance.map(|moves| moves.map_or(1, |moves| numbers[moves]));
                Verdict::Lost
            }
            winnable @ (Remaining::Exactly(_) | Remaining::AtMost(_)) => {
                grade.remaining = winnable.exact();
                Verdict::Unfinished
            }
        }
    }

    /// About how many bytes it has gathered, for a caller that keeps the graders of many levels.
    pub(super) fn memory(&self) -> usize {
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
    use crate::play::testing::{blocks, cells, jam, plain_distances, random_blocks, random_levels, room};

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
        for (answer, mut expected) in [
            ("URR", json!({ "verdict": "optimal", "moves": 3, "read": "uRR" })),
            ("uRRuuu", json!({ "verdict": "solved", "moves": 3, "read": "uRRuuu" })),
            ("rluRR", json!({ "verdict": "solved", "moves": 5, "read": "rluRR" })),
            ("r", json!({ "verdict": "unfinished", "moves": 1, "remaining": 4, "read": "r" })),
            ("rruLd", json!({ "verdict": "lost", "moves": 5, "fatal_move": 4, "read": "rruLd" })),
            ("rruLLd", json!({ "verdict": "illegal", "moves": 4, "illegal_move": 5, "read": "rruLld" })),
            ("", json!({ "verdict": "unreadable", "moves": 0, "reason": "there is no move" })),
            ("uRR done", json!({ "verdict": "unreadable", "moves": 0, "reason": "\"done\" is not a move" })),
        ] {
            expected["min_moves"] = 3.into();
            assert_eq!(grade(room(&NOOK), answer, Blocked::Illegal), expected, "{answer}");
        }
    }

    #[test]
    fn a_blocked_move_may_stay_and_keeps_its_number() {
        let lost = grade(room(&NOOK), "ldrruLL", Blocked::Stay);
        assert_eq!([&lost["moves"], &lost["fatal_move"], &lost["blocked_moves"]], [4, 6, 3]);
        assert_eq!(grade(room(&NOOK), "luRR", Blocked::Stay)["verdict"], "solved");
        assert_eq!(grade(jam(&JAM), "A+2 C-2 B+99999999999 B+2 A+2", Blocked::Stay)["verdict"], "solved");
        for impossible in ["C-2 Z+1", "C-2 B right 1", "C-2 B+0"] {
            assert_eq!(grade(jam(&JAM), impossible, Blocked::Stay)["illegal_move"], 2);
        }
    }

    #[test]
    fn the_last_slide_may_drive_the_target_off_the_board_and_no_farther() {
        let verdict = |level: Puzzle, answer| grade(level, answer, Blocked::Illegal)["verdict"].clone();
        let verdicts = ["C-2 B+2 A+3", "C-2 B+2 A+4", "C-2 B+2 A+5", "A+4", "C+1"].map(|text| verdict(jam(&JAM), text));
        assert_eq!(verdicts, ["optimal", "optimal", "illegal", "illegal", "illegal"]);
        assert_eq!(grade(jam(&JAM), "CL2 BD2 AR4", Blocked::Illegal)["read"], "C-2 B+2 A+2");
        let upward = crate::rush_hour::Level::from_rows(&["..", "A.", "A."], "A", crate::Direction::Up).unwrap();
        assert_eq!(
            ["AU3", "AU4", "AD3"].map(|text| verdict(upward.clone().into(), text)),
            ["optimal", "illegal", "illegal"]
        );
    }

    #[test]
    fn each_step_of_a_klotski_move_must_be_free_and_each_word_is_a_move() {
        let level = || blocks(&["AB.", "#..", "..."]);
        let verdict = |answer| grade(level(), answer, Blocked::Illegal)["verdict"].clone();
        assert_eq!(["B:r A:rdd", "B:r A:rdrdl", "B:rd B:u A:rdd"].map(verdict), ["optimal", "optimal", "solved"]);
        // These end where a legal move does, but lead through the wall, through B or off the board.
        for answer in ["B:r A:ddr", "B:r A:rrddl", "B:r A:urddd", "B:r A:rddd99999999999999999999u", "B:r Z:d"] {
            assert_eq!(grade(level(), answer, Blocked::Illegal)["illegal_move"], 2, "{answer}");
        }
        assert_eq!(["B:r A:r A:dd", "B:rl B:r A:rdd", "B:r A:rdd B:l"].map(verdict), ["solved"; 3]);
        assert_eq!(["B:r A:rddu", "B:rl"].map(verdict), ["unfinished"; 2]);
        let stayed = grade(level(), "B:r A:rr A:rdd", Blocked::Stay);
        assert_eq!([&stayed["moves"], &stayed["blocked_moves"]], [2, 1]);
        assert_eq!(stayed["verdict"], "solved");
    }

    #[test]
    fn klotski_moves_are_read_as_models_write_them_or_not_at_all() {
        let read = |rows: &[&str], answer: &str| grade(blocks(rows), answer, Blocked::Stay)["read"].clone();
        let lettered = ["AL.", "D..", "..."];
        for answer in [
            "L:r A:rdd",
            "l: R, a: RDD",
            "LR; A rd2",
            "L R A RDD",
            "L→, A→↓↓",
            "L right → A right, down 2",
            "Move block L to the right, then move A right and down by two cells.",
            "1. L right 2. A 1 right, 2 down",
            "1. L right 1\n2. A right 1 down 2.",
            "- **L**: right\n- **A**: right-down-down",
            "<think>A:d</think> So: <answer>[\"L:r\", \"A:rdd\"]</answer>",
            "\\boxed{\\text{L:r A:rdd}}",
        ] {
            assert_eq!(read(&lettered, answer), "L:r A:rdd", "{answer}");
        }
        for answer in
            ["A right 2 down", "L ↓ → A ←", "A:r d", "A:rx", "A:d0", "All", "I'd", "L+1", "L:r x2", "L\nright", "A:"]
        {
            assert_eq!(read(&lettered, answer), Value::Null, "{answer}");
        }
        for answer in ["1:r 2:d", "1 right, 2 down", "1 right 2 down", "1. 1:r\n2. 2:d"] {
            assert_eq!(read(&["A1.", "2..", "..."], answer), "1:r 2:d", "{answer}");
        }
    }

    #[test]
    fn moves_past_the_most_do_not_win_and_are_not_forgiven() {
        let options = GradeOptions { blocked: Blocked::Stay, max_moves: Some(3) };
        let verdict = |answer| Grader::new(room(&NOOK)).grade(answer, options, &Limits::default()).verdict.name();
        let verdicts = ["uRR", "uRRl", "luRR", "uRR jump"].map(verdict);
        assert_eq!(verdicts, ["optimal", "solved", "unfinished", "unreadable"]);
    }

    #[test]
    fn a_spent_budget_claims_nothing() {
        let grade = |answer| json!(Grader::new(room(&NOOK)).grade(answer, Blocked::Illegal, &Limits::work(0)));
        assert_eq!(grade("r"), json!({ "verdict": "unknown", "moves": 1, "read": "r" }));
        assert_eq!(grade("uRR"), json!({ "verdict": "solved", "moves": 3, "read": "uRR" }));
        assert_eq!(grade("rruL"), json!({ "verdict": "lost", "moves": 4, "read": "rruL" }));
    }

    #[test]
    fn grades_of_random_answers_agree_with_the_plain_search() {
        let (mut dice, mut lost_late) = (Dice::new("answers", 0), 0);
        for level in random_levels(30).chain(random_blocks(10)) {
            let (plain, mut grader) = (plain_distances(&level), Grader::new(level.clone()));
            let distance = |position: &Puzzle| plain.get(&cells(position)).copied();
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
                let grade = grader.grade(&words.join(" "), Blocked::Illegal, &Limits::work(u64::MAX));
                assert_eq!(
                    (grade.verdict, grade.moves, grade.min_moves, grade.remaining, grade.fatal_move),
                    (verdict, moves, min_moves, remaining, fatal_move),
                    "{words:?} on {:#?}",
                    level.rows()
                );
                lost_late += usize::from(fatal_move > Some(3));
            }
        }
        assert!(lost_late > 25, "{lost_late}");
    }
}
