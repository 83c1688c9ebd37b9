//! Deciding a level, and testing what its record claims.

use super::{Puzzle, Record, Status};
use crate::game::{Answer, Finding, Rating, ReplayError, Revision, Solution, SolveOptions, counted};
use crate::search::{Limits, Meter, Objective, Outcome};

/// States in which an optimum counts as cheap enough to prove unasked.
const CHEAP_STATES: u64 = 100_000;

/// What [`Record::check`] found. Findings are clauses whose subject is the level.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    /// The level with its verdict, and only such numbers as were proved.
    pub record: Record,
    /// Why it is unsolvable or undecided.
    pub reason: Option<Finding>,
    /// Claims that are false. Any of these makes a solvable level invalid.
    pub errors: Vec<Finding>,
    /// What a designer may want to change.
    pub warnings: Vec<Finding>,
    /// Claims that the budget did not allow testing.
    pub unchecked: Vec<Finding>,
    /// What is worth knowing, though it is no fault.
    pub remarks: Vec<Finding>,
}

impl Record {
    /// Decides `puzzle`, the level of this record, and tests every solution and number that the
    /// record holds. All searches share the time limit; one hard level may use `threads`.
    pub fn check(&self, puzzle: &Puzzle, limits: &Limits, threads: usize) -> Check {
        let record = self.clone().without_claims();
        let check = Check { record, ..Check::default() };
        let mut checker = Checker { claims: self, puzzle, clock: Meter::new(limits), threads, check };
        let stored = checker.replay_stored();
        let solution = checker.decide(stored.clone());
        if let Some(solution) = &solution {
            checker.check_optima(solution, stored.as_ref());
            checker.check_ideas(solution);
            checker.check_lower_bound(solution, stored.as_ref());
            checker.check_rating();
        }
        checker.check_counts();
        checker.finish(solution.as_ref())
    }
}

struct Checker<'a> {
    claims: &'a Record,
    puzzle: &'a Puzzle,
    /// Counts no search, so each has the whole state limit, but all share the time.
    clock: Meter,
    threads: usize,
    check: Check,
}

impl Checker<'_> {
    fn left(&self) -> Limits {
        self.clock.remaining()
    }

    fn cheap(&self) -> Limits {
        let left = self.left();
        let states = Some(left.states.map_or(CHEAP_STATES, |states| states.min(CHEAP_STATES)));
        Limits { states, time: left.time.map(|time| time / 8), ..left }
    }

    /// The exact search alone, without a fall-back on the search for any solution.
    fn optimum(&self, objective: Objective, limits: &Limits) -> Outcome<Option<Solution>> {
        let outcome = self.puzzle.game().search_best(objective, None, &mut Meter::new(limits));
        outcome.map(|text| self.puzzle.replay(&text).ok())
    }

    /// The same, but without a long search where `known` meets a bound that is quick to prove.
    fn optimum_given(&self, known: &Solution, objective: Objective) -> Outcome<Option<Solution>> {
        match self.optimum(objective, &self.cheap()) {
            Outcome::Unknown { .. } => {}
            decided => return decided,
        }
        match self.search_briefly(objective).and_then(|outcome| outcome.lower_bound()) {
            Some(bound) if bound == known.cost(objective) => Outcome::Optimal(Some(known.clone())),
            _ => self.optimum(objective, &self.left()),
        }
    }

    fn search_briefly(&self, objective: Objective) -> Option<Outcome<String>> {
        self.puzzle.game().search_briefly(objective, &mut Meter::new(&self.left()))
    }

    fn refute(&mut self, message: String) {
        let help = "correct or remove the claim; rating the level works all numbers out afresh";
        self.check.errors.push(Finding::new(message).help(help));
    }

    fn leave_unchecked(&mut self, claim: &str) {
        let finding = Finding::new(format!("its {claim} could not be checked within the budget"));
        self.check.unchecked.push(finding.help("raise `time_limit` or `memory_limit`"));
    }

    /// Replays all stored moves, and returns the shortest solution among them.
    fn replay_stored(&mut self) -> Option<Solution> {
        let games = self.claims.saved_games.iter().filter(|game| !game.moves.starts_with('['));
        let games = games.map(|game| match &game.title {
            Some(title) => (format!("moves {title:?}"), &game.moves, title.to_lowercase().contains("solution")),
            None => ("moves".to_owned(), &game.moves, false),
        });
        let mut solutions = Vec::new();
        for (name, moves, is_claim) in
            self.claims.solution.iter().map(|moves| ("moves".to_owned(), moves, true)).chain(games)
        {
            match self.puzzle.replay(moves) {
                Ok(solution) => solutions.push(solution),
                Err(ReplayError::Unfinished { .. }) if !is_claim => {}
                Err(error) => {
                    let spot = if let ReplayError::Illegal { spot, .. } = error { spot } else { None };
                    let what = if is_claim { "are no solution" } else { "cannot be played" };
                    let finding = Finding::new(format!("has stored {name} that {what}: {error}")).at(spot);
                    let finding = finding.help("remove them, or solve the level anew");
                    if is_claim { self.check.errors.push(finding) } else { self.check.warnings.push(finding) }
                }
            }
        }
        solutions.into_iter().min_by_key(|solution| solution.moves)
    }

    /// The cheap optimum, or else a stored solution, or else any solution.
    fn decide(&mut self, stored: Option<Solution>) -> Option<Solution> {
        let cheap = self.puzzle.obstacle().is_none().then(|| self.optimum(Objective::Moves, &self.cheap()));
        if let Some(Outcome::Optimal(Some(best))) = cheap {
            self.check.record.min_moves = Some(best.moves);
            return Some(stored.filter(|stored| stored.moves == best.moves).unwrap_or(best));
        }
        stored.or_else(|| {
            // A proof of unsolvability is repeated here, for the reason that comes with it.
            let objective = if cheap == Some(Outcome::Unsolvable) { Objective::Moves } else { Objective::Any };
            let options = SolveOptions { objective, limits: self.left(), threads: self.threads, ..Default::default() };
            let Answer { outcome, reason, .. } = self.puzzle.solve(&options).ok()?;
            (self.check.record.status, self.check.reason) = (Some(Status::of(&outcome)), reason);
            outcome.solution().cloned()
        })
    }

    fn check_optima(&mut self, known: &Solution, stored: Option<&Solution>) {
        type Field = fn(&mut Record) -> &mut Option<u32>;
        let claims = self.claims;
        let optima: [(&str, Objective, Option<u32>, Field); 4] = [
            ("min_moves", Objective::Moves, claims.min_moves, |record| &mut record.min_moves),
            ("min_pushes", Objective::Pushes, claims.min_pushes, |record| &mut record.min_pushes),
            ("min_steps", Objective::Steps, claims.min_steps, |record| &mut record.min_steps),
            ("min_target_moves", Objective::TargetMoves, claims.min_target_moves, |record| {
                &mut record.min_target_moves
            }),
        ];
        for (name, objective, claim, field) in optima {
            let Some(claim) = claim else { continue };
            if !self.puzzle.game().objectives().contains(&objective) {
                self.refute(format!("claims {name}, which {} does not have", self.puzzle.kind()));
                continue;
            }
            let cheapest = stored.filter(|stored| stored.cost(objective) < known.cost(objective)).unwrap_or(known);
            let mut range = (0, cheapest.cost(objective));
            if field(&mut self.check.record).is_none() {
                let outcome = self.optimum_given(cheapest, objective);
                range.0 = outcome.lower_bound().unwrap_or(0);
                if let Outcome::Optimal(Some(best)) = outcome {
                    *field(&mut self.check.record) = Some(best.cost(objective));
                    self.check.record.solution =
                        self.check.record.solution.take().or((objective == Objective::Moves).then_some(best.text));
                }
            }
            match *field(&mut self.check.record) {
                Some(optimum) if optimum == claim => {}
                Some(optimum) => self.refute(format!("claims {name} {claim}, but the optimum is {optimum}")),
                None if claim > range.1 => self.refute(format!("claims {name} {claim}, but {} is enough", range.1)),
                None if claim < range.0 => {
                    self.refute(format!("claims {name} {claim}, but needs at least {}", range.0))
                }
                None => self.leave_unchecked(name),
            }
        }
        if let Some((stored, fewest)) =
            stored.zip(self.check.record.min_moves).filter(|(stored, fewest)| stored.moves > *fewest)
        {
            self.warn_if_wasteful(stored, fewest);
        }
    }

    /// A record does not say what its bound counts, so it is false only if it exceeds a solution's
    /// largest measure: moves in Sokoban, steps in Rush Hour.
    fn check_lower_bound(&mut self, known: &Solution, stored: Option<&Solution>) {
        let Some(claim) = self.claims.lower_bound else { return };
        let (unit, optimum) = match known.steps {
            Some(_) => (["step", "steps"], self.check.record.min_steps),
            None => (["move", "moves"], self.check.record.min_moves),
        };
        let largest = |solution: &Solution| solution.steps.unwrap_or(solution.moves);
        let enough = stored.map(largest).into_iter().chain(optimum).fold(largest(known), u32::min);
        if claim > enough {
            let cost = counted(enough as usize, unit[0], unit[1]);
            self.refute(format!("claims lower_bound {claim}, but has a solution of {cost}"));
        }
    }

    /// A solution that is best in some other measure was meant to be. And unless the record claims
    /// the fewest moves, no more is expected of it than a generator's search finds.
    fn warn_if_wasteful(&mut self, stored: &Solution, fewest: u32) {
        let others = [Objective::Pushes, Objective::Steps, Objective::TargetMoves];
        let is_aim = |objective: &Objective| match objective {
            Objective::Pushes => self.claims.min_pushes == stored.pushes && stored.pushes.is_some(),
            Objective::Steps => self.claims.min_steps == stored.steps && stored.steps.is_some(),
            _ => self.claims.min_target_moves == stored.target_moves && stored.target_moves.is_some(),
        };
        let is_within_reach = || self.search_briefly(Objective::Moves).is_none_or(|found| found.solution().is_some());
        if self.claims.min_moves.is_some() || !others.iter().any(is_aim) && is_within_reach() {
            let moves = counted(stored.moves as usize, "move", "moves");
            let finding =
                Finding::new(format!("has a stored solution of {moves} that is not optimal: {fewest} would do"));
            self.check.warnings.push(finding.help("solving the level anew finds a shortest one"));
        }
    }

    fn check_rating(&mut self) {
        let Some(claim) = &self.claims.rating else { return };
        let model = claim.revision.unwrap_or(1);
        if let Some(newer) = Revision::try_from(model).err().filter(|_| model > Revision::NEWEST.into()) {
            return self.check.unchecked.push(Finding::new(format!("its rating could not be checked: {newer}")));
        }
        // Exact scores are the same in every revision so far.
        if claim.estimated && model != u32::from(Revision::OF_RATINGS) {
            let finding = Finding::new(format!("has an estimated rating of revision {model}, which was not checked"));
            return self.check.remarks.push(finding.help("rating the level renews it"));
        }
        let rating = self.puzzle.game().rate_solvable(&mut Meter::new(&self.left()));
        let Some(rating) = rating else { return self.leave_unchecked("rating") };
        let wrong_measure =
            claim.measures().find(|&(name, value)| rating.measure(name).is_some_and(|own| own != value));
        if (claim.score, claim.tier) != (rating.score, rating.tier) {
            let (score, tier) = (claim.score, claim.tier);
            self.refute(format!("claims the rating {score} ({tier}), but rates {} ({})", rating.score, rating.tier));
        } else if let Some((name, value)) = wrong_measure {
            self.refute(format!("claims {name} {value}, but has {}", rating.measure(name).unwrap_or_default()));
        }
        self.check.record.rating = Some(rating);
    }

    fn check_ideas(&mut self, known: &Solution) {
        let Some(claimed) = &self.claims.ideas else { return };
        let ideas = self.puzzle.game().ideas(known, &mut Meter::new(&self.left()));
        for &idea in claimed {
            match ideas.needs(idea) {
                Some(true) => {}
                Some(false) => self.refute(format!("claims the idea {idea}, but can be solved without it")),
                None => self.leave_unchecked("ideas"),
            }
        }
        self.check.record.ideas = Some(ideas.proved());
    }

    fn check_counts(&mut self) {
        if let Some(claim) = self.claims.cluster_size {
            let Some(count) = self.puzzle.game().cluster_size(&self.left()).map(Result::ok) else {
                return self.refute(format!("claims cluster_size, which {} does not have", self.puzzle.kind()));
            };
            self.check.record.cluster_size = self.compare("cluster_size", claim, count);
        }
        if let Some(claim) = self.claims.optimal_solutions {
            let count = self.puzzle.count_optimal_solutions(&self.left());
            self.check.record.optimal_solutions = self.compare("optimal_solutions", claim, count);
        }
    }

    fn compare(&mut self, name: &str, claim: u64, count: Option<u64>) -> Option<u64> {
        match count {
            Some(count) if count != claim => self.refute(format!("claims {name} {claim}, but has {count}")),
            Some(_) => {}
            None => self.leave_unchecked(name),
        }
        count
    }

    /// A generator leaves spare pieces in a jam only where so many were asked for.
    fn has_decoys_by_request(&self) -> bool {
        let says_so = |rating: &Rating| rating.measure("minimal") == Some(0.0);
        self.claims.draw.is_some() && self.claims.rating.as_ref().is_some_and(says_so)
    }

    fn finish(mut self, solution: Option<&Solution>) -> Check {
        if let Some(solution) = solution {
            self.check.record.status = Some(Status::Solved);
            self.check.record.solution.get_or_insert_with(|| solution.text.clone());
            if self.claims.status == Some(Status::Unsolvable) {
                self.refute("claims to be unsolvable, but has a solution".to_owned());
            }
        }
        if !(self.check.errors.is_empty() && self.has_decoys_by_request()) {
            self.check.warnings.extend(self.puzzle.warnings(solution, &self.cheap()));
        }
        self.check.record.reason = self.check.reason.as_ref().map(|reason| reason.message.clone());
        let errors = std::mem::take(&mut self.check.errors);
        errors.into_iter().for_each(|error| self.check.reject(error));
        self.check
    }
}

impl Check {
    /// Adds a false claim. An unsolvable level stays that: it is what the designer must mend first.
    pub(crate) fn reject(&mut self, error: Finding) {
        if !matches!(self.record.status, Some(Status::Unsolvable | Status::Invalid)) {
            (self.record.status, self.record.reason) = (Some(Status::Invalid), Some(error.message.clone()));
        }
        self.errors.push(error);
    }
}
