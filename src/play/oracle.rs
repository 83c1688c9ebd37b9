//! Exact answers about the positions of one level.
//!
//! A first question costs one search. When questions keep coming, one table of all positions is
//! cheaper than a search for each, so the oracle tries to make it, on a budget in proportion to what
//! the searches have cost. A level too large for a table goes on being searched.

use std::fmt;

use super::attempt::Attempt;
use super::knowledge::{Knowledge, Remaining};
use crate::game::SolveOptions;
use crate::game::play::Action;
use crate::pack::Puzzle;
use crate::search::{Limits, Meter, Objective, Outcome, Stop};

/// The searches before the first try at a table. One hint or grade seldom needs more.
const SEARCHES_BEFORE_TABLE: u64 = 6;
/// A try may expand this many times the states that all searches so far did. The first is then
/// enough for most levels of four boxes, and failed tries stay in proportion to the useful work.
const TABLE_EFFORT: u64 = 32;
/// After a failed try, the searches must grow by this factor before the next.
const RETRY_FACTOR: u64 = 4;
/// The most states and memory of a try, so that no answer waits long for a table and several can be kept.
const MOST_TABLE_STATES: u64 = 20_000_000;
const MOST_TABLE_BYTES: usize = 200 << 20;
/// The most of a question's budget that goes to a try, or to the short search.
const SIDE_PERCENT: u32 = 25;
/// The states of the short exact search, which settles small levels without the set-up of a full one.
const SHORT_SEARCH_STATES: u64 = 100_000;

/// Tells how far the positions of one level are from the win, and remembers what it finds, so that
/// further questions are cheap. Each question gets the `limits` once, for all its searches. Asked
/// about an attempt at another level, it starts afresh with that one.
///
/// ```
/// use levelsmith::play::{Action, Attempt, Oracle, Remaining};
/// use levelsmith::{Direction, Limits, Puzzle};
///
/// let level = Puzzle::Sokoban("######\n#-$-.#\n#@---#\n######".parse()?);
/// let (mut oracle, attempt, limits) = (Oracle::new(level.clone()), Attempt::new(level), Limits::default());
/// assert_eq!(oracle.remaining(&attempt, &limits), Remaining::Exactly(3));
/// assert_eq!(oracle.best_actions(&attempt, &limits), Some(vec![Action::Step(Direction::Up)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Oracle {
    level: Puzzle,
    pub(super) knowledge: Knowledge,
    /// A solution of the level, to fall back on once a search has proved nothing.
    stored: Vec<Action>,
    searches: u64,
    /// The states that those expanded.
    searched: u64,
    /// The number of searches at which a table is tried next.
    table_due: u64,
}

impl Oracle {
    /// An oracle for `level`. It searches only when it is asked.
    pub fn new(level: Puzzle) -> Self {
        let (knowledge, stored) = Default::default();
        Self { level, knowledge, stored, searches: 0, searched: 0, table_due: SEARCHES_BEFORE_TABLE }
    }

    /// Offers a `solution` of the level, such as its record's. No answer along it is then worse than
    /// its rest. It is ignored unless it wins.
    pub fn with_solution(mut self, solution: &str) -> Self {
        let actions = self.level.replay(solution).and_then(|solution| Action::list(&self.level, &solution.text));
        self.stored = actions.unwrap_or_default();
        self
    }

    /// How far the position of `attempt` is from the win.
    pub fn remaining(&mut self, attempt: &Attempt, limits: &Limits) -> Remaining {
        let mut meter = self.begin(attempt, limits);
        self.ask(attempt.position(), Objective::Moves, &mut meter)
    }

    /// Whether the position cannot be won, if `limits` allow telling. On a large level this is far
    /// quicker than [`remaining`](Self::remaining).
    pub fn is_lost(&mut self, attempt: &Attempt, limits: &Limits) -> Option<bool> {
        let mut meter = self.begin(attempt, limits);
        self.ask(attempt.position(), Objective::Any, &mut meter).is_lost()
    }

    /// Each legal action, with how far the position after it is from the win.
    pub(crate) fn remaining_after(&mut self, attempt: &Attempt, limits: &Limits) -> Vec<(Action, Remaining)> {
        let mut meter = self.begin(attempt, limits);
        let mut ahead = Attempt::new(attempt.position().clone());
        let judge = |action| {
            ahead.restart();
            ahead.play(action);
            (action, self.ask(ahead.position(), Objective::Moves, &mut meter))
        };
        attempt.legal_actions().into_iter().map(judge).collect()
    }

    /// Every action that starts a shortest solution, if `limits` allow proving that. A position that
    /// is won or lost has none.
    pub fn best_actions(&mut self, attempt: &Attempt, limits: &Limits) -> Option<Vec<Action>> {
        let mut winning = self.remaining_after(attempt, limits);
        winning.retain(|&(_, remaining)| remaining != Remaining::Lost);
        let moves: Vec<u32> = winning.iter().map(|(_, remaining)| remaining.exact()).collect::<Option<_>>()?;
        winning.retain(|(_, remaining)| remaining.exact().as_ref() == moves.iter().min());
        Some(winning.into_iter().map(|(action, _)| action).collect())
    }

    /// About how many bytes it holds, for a caller that keeps the oracles of many levels.
    pub(crate) fn memory(&self) -> usize {
        self.knowledge.bytes()
    }

    /// Opens a question about `attempt`, and gives the meter for all of it.
    pub(super) fn begin(&mut self, attempt: &Attempt, limits: &Limits) -> Meter {
        if *attempt.level() != self.level {
            *self = Self::new(attempt.level().clone());
        }
        Meter::new(limits)
    }

    /// `position` can be reached in the level. With [`Objective::Any`], any win is enough.
    pub(super) fn ask(&mut self, position: &Puzzle, objective: Objective, meter: &mut Meter) -> Remaining {
        if let Some(known) = self.knowledge.remaining(position) {
            return known;
        } else if position.obstacle().is_some() {
            return Remaining::Lost;
        } else if self.searches >= self.table_due {
            self.try_table(meter);
        }
        let found = self.knowledge.remaining(position).unwrap_or_else(|| self.search(position, objective, meter));
        if matches!(found, Remaining::Exactly(_) | Remaining::Lost) || self.stored.is_empty() {
            return found;
        }
        self.knowledge.note_solution(&self.level, &std::mem::take(&mut self.stored), false);
        self.knowledge.remaining(position).unwrap_or(found)
    }

    /// How many moves of `attempt`, which is lost, had been played when it could last be won:
    /// `Ok(None)` if the level never could.
    pub(super) fn last_chance(&mut self, attempt: &Attempt, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        // A lost game stays lost, so halving over the moves that can lose finds the one that did.
        let can_lose = |&index: &usize| attempt.level().game().can_lose_by(attempt.played()[index]);
        let risks: Vec<usize> = (0..attempt.moves()).filter(can_lose).collect();
        let mut earlier = attempt.clone();
        let (mut winnable, mut lost) = (0, risks.len());
        while winnable < lost {
            let middle = winnable.midpoint(lost);
            earlier.seek(risks[middle]);
            match self.ask(earlier.position(), Objective::Any, meter) {
                Remaining::Exactly(_) | Remaining::AtMost(_) => winnable = middle + 1,
                Remaining::Lost => lost = middle,
                Remaining::Unknown(stop) => return Err(stop),
            }
        }
        Ok(risks[..winnable].last().copied())
    }

    /// Its time counts against `meter`, but its states do not, so a failed try costs no answer.
    fn try_table(&mut self, meter: &Meter) {
        let states = self.searched.saturating_mul(TABLE_EFFORT).min(MOST_TABLE_STATES);
        self.table_due = if states < MOST_TABLE_STATES { self.searches * RETRY_FACTOR } else { u64::MAX };
        let mut meter =
            Meter::new(&Limits { memory: meter.limits().memory.min(MOST_TABLE_BYTES), ..meter.remaining() });
        if let Some(table) = meter.stage(SIDE_PERCENT, states, |meter| self.level.game().distances(meter)) {
            self.knowledge = Knowledge::Table(table);
        }
    }

    fn search(&mut self, position: &Puzzle, objective: Objective, meter: &mut Meter) -> Remaining {
        let before = meter.effort().expanded;
        let outcome = solve(position, objective, meter);
        self.searches += 1;
        self.searched += meter.effort().expanded - before;
        let (text, is_shortest) = match outcome {
            Outcome::Optimal(text) => (text, true),
            // What an interrupted search had so far is not worth remembering.
            Outcome::Solved { .. } if meter.poll() == Err(Stop::Cancelled) => {
                return Remaining::Unknown(Stop::Cancelled);
            }
            Outcome::Solved { solution, .. } => (solution, false),
            Outcome::Unknown { stop, .. } => return Remaining::Unknown(stop),
            Outcome::Unsolvable => {
                self.knowledge.note_loss(position);
                return Remaining::Lost;
            }
        };
        let moves = position.replay(&text).expect("a solver's solution replays").moves;
        // A solution that nobody tried to shorten must not become the answer to a later question.
        if is_shortest || objective != Objective::Any {
            let solution = Action::list(position, &text).expect("it has been replayed");
            self.knowledge.note_solution(position, &solution, is_shortest);
        }
        if is_shortest { Remaining::Exactly(moves) } else { Remaining::AtMost(moves) }
    }
}

/// A solution of a position that has no obstacle. `Optimal` means the fewest moves.
fn solve(position: &Puzzle, objective: Objective, meter: &mut Meter) -> Outcome<String> {
    let short_search = |meter: &mut Meter| position.game().search_best(Objective::Moves, None, meter);
    let outcome = meter.stage(SIDE_PERCENT, SHORT_SEARCH_STATES, short_search);
    if matches!(outcome, Outcome::Optimal(_) | Outcome::Unsolvable) {
        return outcome;
    }
    let options = SolveOptions { objective, limits: meter.remaining(), ..SolveOptions::default() };
    let answer = position.solve(&options).expect("every game can be solved in moves");
    meter.absorb(answer.effort);
    answer.outcome.map(|solution| solution.text)
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle").field("level", &self.level).field("memory", &self.memory()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;
    use crate::play::testing::{cells, plain_distances, random_blocks, random_levels, room};

    #[test]
    fn searches_and_tables_agree_with_the_plain_search() {
        let (mut dice, limits) = (Dice::new("oracle", 0), Limits::work(u64::MAX));
        let (mut lost, mut winnable, mut tables) = (0, 0, 0);
        for level in random_levels(30).chain(random_blocks(8)) {
            let plain = plain_distances(&level);
            let truth =
                |position: &Puzzle| plain.get(&cells(position)).map_or(Remaining::Lost, |&n| Remaining::Exactly(n));
            let mut oracles = vec![Oracle::new(level.clone())];
            oracles.push(Oracle { table_due: u64::MAX, ..Oracle::new(level.clone()) });
            if let Some(table) = level.game().distances(&mut Meter::new(&limits)) {
                oracles.push(Oracle { knowledge: Knowledge::Table(table), ..Oracle::new(level.clone()) });
            }
            let mut attempt = Attempt::new(level);
            for _ in 0..40 {
                let (now, legal) = (truth(attempt.position()), attempt.legal_actions());
                let is_best = |action: &Action| {
                    let mut next = attempt.position().clone();
                    action.play(&mut next)
                        && now.exact().is_some()
                        && truth(&next).exact().map(|n| n + 1) == now.exact()
                };
                let best: Vec<Action> = legal.iter().copied().filter(is_best).collect();
                for oracle in &mut oracles {
                    assert_eq!(oracle.remaining(&attempt, &limits), now, "{:#?}", attempt.snapshot());
                    assert_eq!(oracle.best_actions(&attempt, &limits).unwrap(), best);
                    let mut played_on = attempt.clone();
                    let plan = oracle.knowledge.plan(attempt.position());
                    assert!(plan.iter().all(|&action| played_on.play(action).is_some()));
                    assert_eq!(played_on.is_solved().then_some(plan.len() as u32), now.exact());
                }
                *(if now == Remaining::Lost { &mut lost } else { &mut winnable }) += 1;
                if legal.is_empty() {
                    attempt.restart();
                } else {
                    attempt.play(dice.pick(&legal));
                }
            }
            tables += usize::from(matches!(oracles[0].knowledge, Knowledge::Table(_)));
        }
        assert!(lost > 500 && winnable > 500 && tables > 15, "{lost} {winnable} {tables}");
    }

    const HALL: [&str; 6] = ["########", "#@-----#", "#-$-$--#", "#-$--..#", "#-----.#", "########"];

    #[test]
    fn a_spent_budget_is_unknown_and_is_not_remembered() {
        let (mut oracle, attempt) = (Oracle::new(room(&HALL)), Attempt::new(room(&HALL)));
        assert_eq!(oracle.remaining(&attempt, &Limits::work(2)), Remaining::Unknown(Stop::States));
        assert_eq!(oracle.is_lost(&attempt, &Limits::work(2)), None);
        assert_eq!(oracle.best_actions(&attempt, &Limits::work(2)), None);
        let fewest = plain_distances(&room(&HALL))[&room(&HALL).rows()];
        assert_eq!(oracle.remaining(&attempt, &Limits::work(u64::MAX)), Remaining::Exactly(fewest));
        assert_eq!(oracle.remaining(&attempt, &Limits::work(0)), Remaining::Exactly(fewest), "it is remembered");
    }

    #[test]
    fn what_is_known_of_one_level_is_not_said_of_another() {
        let (near, far) = (room(&["######", "#@$.-#", "######"]), room(&["######", "#@$-.#", "######"]));
        let mut oracle = Oracle::new(near.clone());
        let answers = [near, far].map(|level| oracle.remaining(&Attempt::new(level), &Limits::default()));
        assert_eq!(answers, [Remaining::Exactly(1), Remaining::Exactly(2)]);
    }
}
