//! One level as files and scripts see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameKind, ListedPiece, OwnFields, Puzzle};
use crate::game::{Answer, Assessment, Direction, Edit, Idea, Ideas, Rating, Split};
use crate::names::named_enum;
use crate::search::{Objective, Outcome};
use crate::tiles::pushing::RuleSet;

named_enum! {
    /// The verdict on a level.
    #[non_exhaustive]
    pub enum Status {
        /// A solution was found and replayed.
        Solved = "solved",
        /// There is proof that it has no solution.
        Unsolvable = "unsolvable",
        /// The budget was spent first.
        Unknown = "unknown",
        /// It is malformed, or something that it claims is false.
        Invalid = "invalid",
    }
}

/// One level with what is known about it. Read from a file, its numbers are only claims.
// The table in `fields.rs` reads and writes it. The attributes here only shape its schema.
#[derive(Clone, Debug, Default, PartialEq, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Record {
    /// Its position in its file or pack, from 1.
    pub index: usize,
    /// A fingerprint, equal for mirrored, turned, shifted or relabelled copies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Which game it is a level of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameKind>,
    /// Sokoban: its rules beyond the classic ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<RuleSet>,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The section of the recipe that it comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub world: Option<String>,
    /// The day that it is for, in a dated pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The part of a data set that it was made for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<Split>,
    /// The rows. Sokoban: XSB with `-` for floor. Rush Hour: `.` empty, `x` wall, and piece names.
    /// Klotski: the same with `#` for a wall.
    pub board: Vec<String>,
    /// With `rules`: the same rows with nothing standing on them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ground: Vec<String>,
    /// Rush Hour and Klotski: the piece that must get out, or to the goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// Rush Hour: the side that the exit is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit: Option<Direction>,
    /// Klotski: the row and column, from 0, that the top left corner of the target's bounding box must reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<[usize; 2]>,
    /// Rush Hour: the pieces of the board, on request.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<ListedPiece>,
    /// The verdict, once the level has been checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// Why, for every status but `solved`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Sokoban: LURD, where capitals push. Rush Hour: `B+2 C-1 A+4`, where `+` is right or down.
    /// Klotski: `N:dl K:l`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The fewest moves, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_moves: Option<u32>,
    /// Sokoban: the fewest pushes, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_pushes: Option<u32>,
    /// Rush Hour and Klotski: the fewest cells travelled, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_steps: Option<u32>,
    /// Rush Hour: the fewest moves of the target, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_target_moves: Option<u32>,
    /// Where a search ended without the optimum: no solution costs less, in what it minimised.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// How many different move-optimal solutions there are (Sokoban: sequences of pushes), if counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal_solutions: Option<u64>,
    /// Rush Hour and Klotski: how many positions can be reached, if counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster_size: Option<u64>,
    /// Sokoban: the ideas that it is proved to need, if they were looked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ideas: Option<Vec<Idea>>,
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Why it has that rating, as clauses in plain words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rating_reasons: Vec<String>,
    /// What a designer may want to change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// What a designer may like to know, though it is no fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
    /// For a small unsolvable level: edits of which any one makes it solvable.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub repairs: Vec<Edit>,
    /// Generated levels: the random stream that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<u64>,
    /// A variant: the index of the level that it was made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<usize>,
    /// A variant: the edits that made it, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edits: Option<Vec<Edit>>,
    /// On request: what each action leads to, in the position before each move of the solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
    /// Notices and other text, a line each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The solutions and unfinished games that were stored with it, where `solution` does not say it all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub saved_games: Vec<SavedGame>,
    /// The fields that levelsmith does not know. With an `id` among them, ours is written as `fingerprint`.
    #[serde(skip)]
    pub own: OwnFields,
}

/// The legal actions of one position, and what each leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Label {
    /// Each in the game's notation.
    pub actions: Vec<String>,
    /// For each action, the fewest moves left after it, or null if it loses.
    pub remaining: Vec<Option<u32>>,
}

/// Moves stored with a level, which need not solve it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct SavedGame {
    /// Its name. With the word "solution" in it, the moves are claimed to solve the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The moves, without run-length encoding. A leading `[` marks reverse play.
    pub moves: String,
    /// Other text, a line each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl Record {
    /// The record of a level about which nothing is known yet.
    pub fn new(index: usize, puzzle: &Puzzle) -> Self {
        let mut record = Self { index, ..Self::default() };
        record.set_puzzle(puzzle);
        record
    }

    pub(crate) fn set_puzzle(&mut self, puzzle: &Puzzle) {
        let id = puzzle.id().to_string();
        // Ours, though it stood alone like one of the user's.
        if self.own.0.get("id").is_some_and(|own| *own == id) {
            self.own.0.shift_remove("id");
        }
        self.id = Some(id);
        self.game = Some(puzzle.kind());
        self.rules = Some(puzzle.rules()).filter(|rules| !rules.is_classic());
        (self.board, self.ground) = (puzzle.rows(), puzzle.ground());
        if let Some((target, exit)) = puzzle.game().target_and_exit() {
            (self.target, self.exit) = (Some(target), Some(exit));
        }
        if let Some((target, goal)) = puzzle.game().target_and_goal() {
            (self.target, self.goal) = (Some(target), Some([goal.row, goal.column]));
        }
        if !self.pieces.is_empty() {
            self.pieces = puzzle.listed_pieces();
        }
    }

    /// Adds what a search for `objective` found.
    pub(crate) fn with_answer(mut self, objective: Objective, answer: &Answer) -> Self {
        self.status = Some(Status::of(&answer.outcome));
        self.reason = answer.reason.as_ref().map(|reason| reason.message.clone());
        self.solution = answer.outcome.solution().map(|solution| solution.text.clone());
        self.lower_bound = answer.outcome.lower_bound().filter(|_| objective != Objective::Any);
        if let Outcome::Optimal(solution) = &answer.outcome {
            let optimum = Some(solution.cost(objective));
            match objective {
                Objective::Moves | Objective::MovesThenPushes => self.min_moves = optimum,
                Objective::Pushes | Objective::PushesThenMoves => self.min_pushes = optimum,
                Objective::Steps => self.min_steps = optimum,
                Objective::TargetMoves => self.min_target_moves = optimum,
                Objective::Any => {}
            }
        }
        self
    }

    /// Adds the solution, optima and rating of a solvable level.
    pub(crate) fn with_assessment(mut self, assessment: Assessment) -> Self {
        let Assessment { solution, facts, rating, .. } = assessment;
        self.status = Some(Status::Solved);
        self.reason = None;
        self.min_moves = facts.moves.exact();
        self.min_pushes = solution.pushes.and(facts.pushes.exact());
        self.lower_bound = self.min_moves.is_none().then(|| facts.moves.least());
        self.ideas = solution.pushes.and(facts.ideas).map(Ideas::proved);
        self.solution = Some(solution.text);
        self.rating = Some(rating);
        self
    }
}

impl Status {
    /// The status that a search ended with.
    pub fn of<S>(outcome: &Outcome<S>) -> Self {
        match outcome {
            Outcome::Optimal(_) | Outcome::Solved { .. } => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Unknown { .. } => Self::Unknown,
        }
    }
}
