//! From a request to a replayed answer, for any game.

use super::{Finding, Game, Solution, Variant};
use crate::search::{self, Algorithm, Effort, Limits, Meter, Objective, Outcome};

/// The expansions in which `auto` hopes to finish at its first try: enough for Boxoban-size and
/// 6x6 levels, and a small part of a second on any other.
const FIRST_TRY_STATES: u64 = 200_000;
/// The most of its budget that `auto` gives to that try.
const FIRST_TRY_PERCENT: u32 = 25;
/// The most of the rest that it gives to finding any solution.
const ANY_SOLUTION_PERCENT: u32 = 75;
/// The expansions that counting the positions of an unsolvable level may take.
const RECOUNT_STATES: u64 = 100_000;

/// How to solve a level. The default finds the fewest moves by the fastest method.
///
/// ```
/// use levelsmith::{Direction, Objective, Outcome, Puzzle, SolveOptions, rush_hour::Level};
///
/// let puzzle = Puzzle::from(Level::from_rows(&["..B", "AAB", "...", "..."], "A", Direction::Right)?);
/// let mut options = SolveOptions::default();
/// options.objective = Objective::Steps;
/// let Outcome::Optimal(solution) = puzzle.solve(&options)?.outcome else { panic!("it is small and solvable") };
/// assert_eq!(solution.text, "B+2 A+1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What to minimise.
    pub objective: Objective,
    /// How to search.
    pub algorithm: Algorithm,
    /// For a classic algorithm, one of the puzzle's [`variants`](crate::Puzzle::variants); the
    /// first and strongest by default.
    pub variant: Option<String>,
    /// What the search may spend.
    pub limits: Limits,
    /// Threads that one hard level may use; 1 by default, and under a limit on states.
    pub threads: usize,
    /// Moves in the game's notation. If they solve the level, no worse solution is given, and
    /// [`Algorithm::Auto`] starts from them.
    pub known: Option<String>,
    /// Whether [`Algorithm::Auto`] spends its budget on a shorter solution before it tries for a proof.
    pub shorten: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        let (objective, algorithm, limits) = Default::default();
        Self { objective, algorithm, variant: None, limits, threads: 1, known: None, shorten: false }
    }
}

/// What a solver found out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The solution or the proof. With [`Objective::Any`] it is never `Optimal`, and its lower
    /// bound holds for moves.
    pub outcome: Outcome<Solution>,
    /// Why, if the level is unsolvable or undecided.
    pub reason: Option<Finding>,
    /// What the search spent.
    pub effort: Effort,
}

/// A game, objective and algorithm that make no sense together. The message names those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(String);

pub(crate) fn solve(game: &dyn Game, options: &SolveOptions) -> Result<Answer, Unsupported> {
    let variant = check(game, options)?;
    let SolveOptions { objective, algorithm, .. } = *options;
    let mut meter = Meter::new(&options.limits);
    if let Some(obstacle) = game.obstacle() {
        return Ok(Answer { outcome: Outcome::Unsolvable, reason: Some(obstacle), effort: meter.effort() });
    }
    let known = options.known.as_ref().and_then(|moves| game.replay(moves).ok()).map(unproved);
    let outcome = match (algorithm, objective) {
        (Algorithm::Auto, Objective::Any) => known.unwrap_or_else(|| any_solution(game, options, &mut meter)),
        (Algorithm::Auto, _) => auto(game, options, known, &mut meter),
        _ => {
            let mut space = game.space(objective, algorithm.counts_edges(), variant);
            let found = settled(replayed(game, search::run(algorithm, &mut *space, &mut meter)), objective);
            // Whoever names an algorithm wants to know if it finds nothing.
            match known.filter(|_| found.solution().is_some()) {
                Some(known) => combined(known, found, objective),
                None => found,
            }
        }
    };
    let outcome = settled(outcome, objective);
    let effort = meter.effort();
    let reason = match outcome {
        Outcome::Unsolvable => Some(all_searched(game, &mut meter)),
        Outcome::Unknown { stop, .. } => Some(stop.to_string()),
        _ => None,
    };
    Ok(Answer { outcome, reason: reason.map(Finding::new), effort })
}

/// The reason after a search that ran out of positions. A search from both ends, or by several
/// strategies, has no count of different positions, so a plain search makes one if that is quick.
fn all_searched(game: &dyn Game, meter: &mut Meter) -> String {
    if meter.positions().is_none() {
        let mut space = game.space(Objective::Any, true, game.variants()[0]);
        meter.stage(100, RECOUNT_STATES, |meter| search::run(Algorithm::Bfs, &mut *space, meter));
    }
    match meter.positions() {
        Some(1) => "every way forward from the start is lost or blocked".to_owned(),
        Some(count) => format!("all {count} positions searched"),
        None => "all positions searched".to_owned(),
    }
}

/// Refuses a request that makes no sense, and picks the variant for one that does.
fn check(game: &dyn Game, options: &SolveOptions) -> Result<Variant, Unsupported> {
    let SolveOptions { objective, algorithm, .. } = *options;
    let objectives = game.objectives().iter();
    if !game.objectives().contains(&objective) {
        let known = either(objectives.map(|known| known.name()));
        return Err(Unsupported(format!("this game has no objective \"{objective}\"; it has {known}")));
    } else if !algorithm.serves(objective) {
        let served = either(objectives.filter(|&&other| algorithm.serves(other)).map(|other| other.name()));
        let able = either(Algorithm::ALL.iter().filter(|other| other.serves(objective)).map(|other| other.name()));
        return Err(Unsupported(format!(
            "{algorithm} cannot optimize \"{objective}\"; use the algorithm {able}, or the objective {served}"
        )));
    } else if options.shorten && algorithm != Algorithm::Auto {
        return Err(Unsupported(format!(
            "`shorten` has a method of its own, so it cannot use the algorithm {algorithm}"
        )));
    } else if options.shorten && objective == Objective::Any {
        return Err(Unsupported(format!("`shorten` needs something to minimise, not the objective \"{objective}\"")));
    }
    let mut variants = game.variants().iter().copied();
    match options.variant.as_deref() {
        Some(_) if algorithm == Algorithm::Auto => {
            Err(Unsupported("auto has no variants; choose another algorithm, such as astar".to_owned()))
        }
        wanted => variants
            .clone()
            .find(|&variant| wanted.is_none_or(|wanted| letters(wanted).eq(letters(variant))))
            .ok_or_else(|| {
                let wanted = wanted.unwrap_or_default();
                Unsupported(format!("this game has no variant {wanted:?}; it has {}", either(&mut variants)))
            }),
    }
}

/// A name without its spaces and punctuation, which are awkward in a shell.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric())
}

/// `"a", "b" or "c"`. Names are quoted because some hold a comma.
fn either(names: impl Iterator<Item = &'static str>) -> String {
    let mut names: Vec<_> = names.map(|name| format!("\"{name}\"")).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

/// A short exact search; if that fails, the `known` solution or any; and then the game's best on all
/// that is left.
fn auto(
    game: &dyn Game,
    options: &SolveOptions,
    known: Option<Outcome<Solution>>,
    meter: &mut Meter,
) -> Outcome<Solution> {
    let objective = options.objective;
    let first_try = meter.stage(FIRST_TRY_PERCENT, FIRST_TRY_STATES, |meter| game.search_best(objective, None, meter));
    let mut so_far = settled(replayed(game, first_try), objective);
    if matches!(so_far, Outcome::Unknown { .. }) {
        let search = |meter: &mut Meter| any_solution(game, options, meter);
        let any = match known {
            // With no states to spend, that search still gives its lower bound.
            Some(known) => combined(known, meter.stage(ANY_SOLUTION_PERCENT, 0, search), objective),
            None => meter.stage(ANY_SOLUTION_PERCENT, u64::MAX, search),
        };
        so_far = settled(combined(so_far, any, objective), objective);
    } else if let Some(known) = known {
        so_far = settled(combined(known, so_far, objective), objective);
    }
    if let Outcome::Solved { solution, .. } = &so_far
        && options.shorten
    {
        let shorter = replayed(game, unproved(game.shorten(objective, solution, meter)));
        so_far = settled(combined(so_far, shorter, objective), objective);
    }
    if matches!(so_far, Outcome::Optimal(_) | Outcome::Unsolvable) {
        return so_far;
    }
    let last_try = replayed(game, game.search_best(objective, so_far.solution(), meter));
    combined(so_far, last_try, objective)
}

/// Any solution, with a bound that holds for the objective.
fn any_solution(game: &dyn Game, options: &SolveOptions, meter: &mut Meter) -> Outcome<Solution> {
    // Threads race, and a state limit promises the same answer on every machine.
    let threads = if options.limits.states.is_some() { 1 } else { options.threads };
    // The game bounds pushes, or else moves. There are never fewer moves than pushes, nor steps than moves.
    let holding = |bound: u32| if options.objective == Objective::TargetMoves { bound.min(1) } else { bound };
    match replayed(game, game.search_any(threads, meter)) {
        Outcome::Optimal(solution) => {
            Outcome::Solved { lower_bound: holding(solution.cost(Objective::Pushes)), solution }
        }
        Outcome::Solved { solution, lower_bound } => Outcome::Solved { solution, lower_bound: holding(lower_bound) },
        Outcome::Unknown { stop, lower_bound } => Outcome::Unknown { stop, lower_bound: holding(lower_bound) },
        Outcome::Unsolvable => Outcome::Unsolvable,
    }
}

/// The better solution and the better bound of two searches, unless the `later` has a proof.
fn combined(earlier: Outcome<Solution>, later: Outcome<Solution>, objective: Objective) -> Outcome<Solution> {
    let lower_bound = earlier.lower_bound().max(later.lower_bound()).unwrap_or(0);
    let rank = |solution: &&Solution| (solution.cost(objective), solution.moves, solution.pushes);
    let best = later.solution().into_iter().chain(earlier.solution()).min_by_key(rank).cloned();
    match (later, best) {
        (optimal @ Outcome::Optimal(_), _) => optimal,
        (_, Some(solution)) => Outcome::Solved { solution, lower_bound },
        (Outcome::Unknown { stop, .. }, None) => Outcome::Unknown { stop, lower_bound },
        (unsolvable, None) => unsolvable,
    }
}

/// Claims an optimum exactly where one was asked for and is proved.
fn settled(outcome: Outcome<Solution>, objective: Objective) -> Outcome<Solution> {
    match outcome {
        // The space for any solution may count pushes or moves; the fewest of either bound moves.
        Outcome::Optimal(solution) if objective == Objective::Any => {
            Outcome::Solved { lower_bound: solution.cost(Objective::Pushes), solution }
        }
        Outcome::Solved { solution, lower_bound }
            if objective != Objective::Any && !objective.has_tie_break() && solution.cost(objective) == lower_bound =>
        {
            Outcome::Optimal(solution)
        }
        outcome => outcome,
    }
}

fn unproved<S>(solution: S) -> Outcome<S> {
    Outcome::Solved { solution, lower_bound: 0 }
}

fn replayed(game: &dyn Game, outcome: Outcome<String>) -> Outcome<Solution> {
    outcome.map(|text| game.replay(&text).expect("a solver's solution replays"))
}
