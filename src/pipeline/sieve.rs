//! Testing an existing level against filters, with no more search than they need.

use crate::game::{Bound, Facts, Filters, Finding, SolveOptions, Verdict};
use crate::names::named_enum;
use crate::pack::{Puzzle, Record, Status};
use crate::search::{Limits, Meter, Objective, Outcome};

/// States for a first look, which settles most levels: a minimum needs only a bound.
const FIRST_LOOK_STATES: u64 = 200_000;

named_enum! {
    /// Something about a level that takes a search to find out.
    #[non_exhaustive]
    pub enum Measure {
        /// The fewest moves.
        Moves = "moves",
        /// The fewest pushes.
        Pushes = "pushes",
        /// The fewest box changes among the move-optimal solutions.
        BoxChanges = "box-changes",
        /// The difficulty score.
        Score = "score",
    }
}

impl Measure {
    /// Its value, if `facts` prove it.
    pub fn of(self, facts: &Facts) -> Option<f64> {
        match self {
            Self::Moves => facts.moves.exact().map(f64::from),
            Self::Pushes => facts.pushes.exact().map(f64::from),
            Self::BoxChanges => facts.box_changes.exact().map(f64::from),
            Self::Score => facts.score,
        }
    }
}

/// Filters, and what testing one level against them may cost.
///
/// ```
/// use levelsmith::{Puzzle, Verdict, pack::Record, pipeline::Sieve, sokoban};
///
/// let puzzle = Puzzle::from(sokoban::Level::from_rows(&["######", "#@$-.#", "######"])?);
/// let mut sieve = Sieve::default();
/// sieve.filters.min_moves = Some(3);
/// assert_eq!(sieve.sift(&puzzle, Record::new(1, &puzzle)).verdict, Some(Verdict::TooEasy));
/// # Ok::<(), levelsmith::Finding>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sieve {
    /// What a level must meet.
    pub filters: Filters,
    /// A value to prove for each level that passes, such as the one to sort by.
    pub measure: Option<Measure>,
    /// What all the searches of one level may spend.
    pub limits: Limits,
}

/// A level that has been through a [`Sieve`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sifted {
    /// `None` if it is unsolvable. Where a search was needed, only a solved level passes.
    pub verdict: Option<Verdict>,
    /// Why, if it is unsolvable or undecided.
    pub reason: Option<Finding>,
    /// What was proved.
    pub facts: Facts,
    /// Its credits and what was proved.
    pub record: Record,
}

impl Sieve {
    /// Tests `puzzle`, and replaces the claims of its `stored` record by what was proved. A sieve
    /// with no filter and no measure passes every level, and searches only to check those claims.
    pub fn sift(&self, puzzle: &Puzzle, stored: Record) -> Sifted {
        if self.filters == Filters::default() && self.measure.is_none() {
            let mut record = self.checked(puzzle, stored);
            record.id = Some(puzzle.id().to_string());
            return Sifted { verdict: Some(Verdict::Pass), reason: None, facts: Facts::default(), record };
        }
        let Filters { min_moves, max_moves, min_pushes, max_pushes, min_box_changes, difficulty, .. } = self.filters;
        let wants = |measure| self.measure == Some(measure);
        let wants_rating = difficulty.is_some() || self.filters.examines() || wants(Measure::Score);
        let was_rated = stored.rating.is_some();
        let mut inquiry = Inquiry::new(self, puzzle, stored);
        if wants_rating || min_box_changes.is_some() || wants(Measure::BoxChanges) {
            inquiry.assess();
        }
        let objectives = [
            (min_pushes.or(max_pushes).is_some() || wants(Measure::Pushes)).then_some(Objective::Pushes),
            (min_moves.or(max_moves).is_some() || wants(Measure::Moves)).then_some(Objective::Moves),
        ];
        for states in [Some(FIRST_LOOK_STATES), None] {
            for objective in objectives.into_iter().flatten() {
                inquiry.solve(objective, states);
            }
        }
        if was_rated && inquiry.record.rating.is_none() && inquiry.verdict() == Some(Verdict::Pass) {
            // So that a rated pack stays one.
            inquiry.assess();
        }
        let verdict = inquiry.verdict();
        let said = |or: &str| Finding::new(inquiry.record.reason.as_deref().unwrap_or(or));
        let reason = match verdict {
            None => Some(puzzle.obstacle().unwrap_or_else(|| said("all positions searched"))),
            Some(Verdict::Undecided) => Some(said("too little could be proved within the budget")),
            Some(_) => None,
        };
        Sifted { verdict, reason, facts: inquiry.facts, record: inquiry.record }
    }

    /// `stored` with only such numbers as could be proved again.
    fn checked(&self, puzzle: &Puzzle, stored: Record) -> Record {
        if !fits(&stored, puzzle) {
            return stored.without_claims();
        }
        if stored.lower_bound.is_some() {
            // A bound does not say what it is a bound on, so it can be replaced but not checked.
            let was_rated = stored.rating.is_some();
            let mut inquiry = Inquiry::new(self, puzzle, stored);
            if was_rated {
                inquiry.assess();
            }
            return inquiry.record;
        }
        let optimum = stored.min_moves.or(stored.min_pushes).or(stored.min_steps).or(stored.min_target_moves);
        let count = stored.optimal_solutions.or(stored.cluster_size);
        if optimum.is_none() && count.is_none() && stored.rating.is_none() && stored.ideas.is_none() {
            return stored;
        }
        let check = stored.check(puzzle, &self.limits, 1);
        if check.errors.is_empty() && check.unchecked.is_empty() {
            return stored;
        }
        // The false claims are gone, and the stored solution holds.
        Record { status: Some(Status::Solved), reason: None, ..check.record }
    }
}

/// Whether nothing short of a search speaks against the claims of `record`.
fn fits(record: &Record, puzzle: &Puzzle) -> bool {
    let replays = |text: &String| {
        puzzle
            .replay(text)
            .is_ok_and(|played| record.min_moves <= Some(played.moves) && record.min_pushes <= played.pushes)
    };
    record.id.as_ref().is_none_or(|id| *id == puzzle.id().to_string()) && record.solution.as_ref().is_some_and(replays)
}

/// The searches made for one level.
struct Inquiry<'a> {
    sieve: &'a Sieve,
    puzzle: &'a Puzzle,
    /// Only its clock runs: each search has the whole limit on states.
    meter: Meter,
    facts: Facts,
    record: Record,
    /// Whether the stored record listed its ideas, so that they are proved again with its rating.
    had_ideas: bool,
}

impl<'a> Inquiry<'a> {
    fn new(sieve: &'a Sieve, puzzle: &'a Puzzle, stored: Record) -> Self {
        let mut facts = Facts::default();
        if !puzzle.game().objectives().contains(&Objective::Pushes) {
            (facts.pushes, facts.box_changes) = (Bound::Exact(0), Bound::Exact(0));
        }
        let played = stored.solution.as_ref().and_then(|text| puzzle.replay(text).ok());
        let had_ideas = stored.ideas.is_some();
        let mut record = stored.without_claims();
        record.id = Some(puzzle.id().to_string());
        record.status = Some(if played.is_some() { Status::Solved } else { Status::Unknown });
        record.solution = played.map(|solution| solution.text);
        Self { sieve, puzzle, meter: Meter::new(&sieve.limits), facts, record, had_ideas }
    }

    fn verdict(&self) -> Option<Verdict> {
        let is_proved = self.record.solution.is_some()
            && self.sieve.measure.is_none_or(|measure| measure.of(&self.facts).is_some());
        let verdict = self.sieve.filters.judge(&self.facts);
        (self.record.status != Some(Status::Unsolvable)).then_some(verdict.max(if is_proved {
            Verdict::Pass
        } else {
            Verdict::Undecided
        }))
    }

    fn assess(&mut self) {
        match self.puzzle.assess(&self.meter.remaining()) {
            Outcome::Optimal(mut assessment) | Outcome::Solved { solution: mut assessment, .. } => {
                let (game, meter) = (self.puzzle.game(), &mut Meter::new(&self.meter.remaining()));
                assessment.facts.ideas = self.had_ideas.then(|| game.ideas(&assessment.solution, meter));
                assessment.examine(game, &self.sieve.filters, meter);
                let (known, mut record) = (self.facts, self.record.clone().with_assessment(assessment.clone()));
                if self.record.min_moves.is_some() && record.min_moves.is_none() {
                    (record.min_moves, record.solution) = (self.record.min_moves, self.record.solution.take());
                    record.lower_bound = None;
                }
                record.min_pushes = record.min_pushes.or(self.record.min_pushes);
                self.record = record;
                self.facts = assessment.facts;
                self.facts.moves = tighter(self.facts.moves, known.moves);
                self.facts.pushes = tighter(self.facts.pushes, known.pushes);
            }
            Outcome::Unsolvable => {
                self.record.status = Some(Status::Unsolvable);
                self.record.reason = None;
            }
            Outcome::Unknown { stop, lower_bound } => {
                self.facts.moves = tighter(self.facts.moves, Bound::AtLeast(lower_bound));
                self.record.reason = (self.verdict() != Some(Verdict::Pass)).then(|| stop.to_string());
            }
        }
    }

    /// Searches for the fewest moves or pushes, unless that cannot change the verdict.
    fn solve(&mut self, objective: Objective, states: Option<u64>) {
        let Sieve { filters, measure, .. } = *self.sieve;
        let (known, min, max, is_measure) = match objective {
            Objective::Pushes => (self.facts.pushes, filters.min_pushes, filters.max_pushes, Measure::Pushes),
            _ => (self.facts.moves, filters.min_moves, filters.max_moves, Measure::Moves),
        };
        let is_enough =
            known.exact().is_some() || (max.is_none() && measure != Some(is_measure) && Some(known.least()) >= min);
        let is_open = self.verdict() == Some(Verdict::Undecided);
        if !is_open || (is_enough && self.record.solution.is_some()) {
            return;
        }
        let mut limits = self.meter.remaining();
        limits.states = states.into_iter().chain(limits.states).min();
        let objective = if is_enough { Objective::Any } else { objective };
        let options = SolveOptions { objective, limits, ..SolveOptions::default() };
        let answer = self.puzzle.solve(&options).expect("only a measure that the game has is left open");

        let bound = match &answer.outcome {
            Outcome::Optimal(solution) => Bound::Exact(solution.cost(objective)),
            outcome => Bound::AtLeast(outcome.lower_bound().unwrap_or(0)),
        };
        match objective {
            Objective::Pushes => self.facts.pushes = tighter(known, bound),
            Objective::Moves => self.facts.moves = tighter(known, bound),
            _ => {}
        }
        self.facts.moves = tighter(self.facts.moves, Bound::AtLeast(self.facts.pushes.least()));

        let before = self.record.clone();
        self.record = Record { lower_bound: None, ..before.clone().with_answer(objective, &answer) };
        if before.solution.is_some() && (before.min_moves.is_some() || bound.exact().is_none()) {
            (self.record.status, self.record.solution) = (before.status, before.solution);
        }
        if self.verdict() == Some(Verdict::Pass) {
            self.record.reason = None;
        }
    }
}

fn tighter(one: Bound, other: Bound) -> Bound {
    std::cmp::max_by_key(one, other, |bound| (bound.exact().is_some(), bound.least()))
}
