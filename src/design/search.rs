//! A search over edits that can stop at any time.
//!
//! It goes round the numbers of edits, and at each tries further edits on the most promising level
//! that has any left. So the first round is the greedy choice, and each later one widens the beam. A
//! level that has all the edits allowed trades one of them, which finds edits that only work together.
//! Its effort is counted in states, never in time.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Assessment, Dice, Edit, EditKind, Facts, Filters, Fingerprint, Part, Spot};
use crate::pack::Puzzle;
use crate::search::{Meter, Objective, Outcome, Stop};

/// The states after which a search that has its variants ends: about half a second.
const EFFORT: u64 = 8_000_000;
/// A level that is costly to rate gets the effort of this many ratings instead.
const LEAST_RATINGS: u64 = 60;
/// How many times that effort a search spends while it lacks variants.
const PATIENCE: u64 = 4;
/// The fewest turns that the effort is divided into, so that a costly level gets to all its edits.
const TURNS: u64 = 12;
/// Hardening gains most by finishing its turns, so the first may take this long, and any other half as long.
const FIRST_TURN: u64 = EFFORT / 2;
/// A level whose first turn takes this long has few turns, and saves them for the edits that spoil nothing.
const COSTLY_TURN: u64 = EFFORT / 6;
/// What setting up a candidate and rating it cost beyond their searches, in states.
const SETUP_STATES: u64 = 25;
const RATING_STATES: u64 = 600;
/// The most of what is left of the limits that one candidate may take.
const CANDIDATE_PERCENT: u32 = 20;
/// The states in which a first search may decide a candidate, before it is rated.
const FIRST_LOOK_STATES: u64 = 100_000;

/// A solvable level that some edits lead to.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub puzzle: Puzzle,
    pub edits: Vec<Edit>,
    /// How many of them take a part of the task away.
    pub last_resorts: usize,
    pub assessment: Assessment,
}

impl Variant {
    /// Whether it has all the edits of `other`, and more.
    fn pads(&self, other: &Self) -> bool {
        self.edits.len() > other.edits.len() && other.edits.iter().all(|edit| self.edits.contains(edit))
    }
}

/// What a search came to.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The best first.
    pub variants: Vec<Variant>,
    /// The solvable candidate that missed by least.
    pub nearest: Option<Facts>,
    /// The different candidates.
    pub tried: usize,
    /// Those of them that the limits did not allow deciding.
    pub undecided: usize,
    /// The limit that ended the search before its effort was spent.
    pub stop: Option<Stop>,
}

/// The less, the better.
pub(super) type Rank = [i32; 4];

/// What a search is after.
pub(super) trait Judge {
    fn wants_fewest_edits(&self) -> bool;

    /// Whether edits on top of those that meet the aim only pad them.
    fn shuns_padding(&self) -> bool;

    /// What a level's facts must be complete for.
    fn filters(&self) -> &Filters;

    /// `None` if `variant` will not do.
    fn rank(&self, variant: &Variant) -> Option<Rank>;

    /// The `best` variants have changed.
    fn take_note(&self, best: &[&Variant]);

    /// How far from the aim a solvable level is.
    fn distance(&self, facts: &Facts) -> i32;

    /// Whether an edit that alone gives this `outcome` is unlikely to help after others.
    fn is_spoilt(&self, outcome: &Outcome<Assessment>) -> bool;
}

/// The less, the sooner a level gets further edits. An unsolvable one is nearer to a repair if it has
/// fewer faults to see, and then if it took longer to refute.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Solvable { distance: i32 },
    Undecided,
    Unsolvable { faults: usize, last_resorts: usize, ease: i64 },
}

/// A level whose edits are not all tried.
struct EditedLevel {
    edits: Vec<Edit>,
    last_resorts: usize,
    /// Chooses the order of its edits.
    shuffle: usize,
    tried: usize,
}

pub(super) struct VariantSearch<'a> {
    original: &'a Puzzle,
    judge: &'a dyn Judge,
    most_edits: usize,
    count: usize,
    kept: &'a [Part],
    dice: Dice,
    /// By number of edits. The second part of a key breaks ties.
    open: Vec<BTreeMap<(Promise, usize), EditedLevel>>,
    /// The fewest edits that led to each level.
    seen: FxHashMap<Fingerprint, usize>,
    /// The levels that have had a turn.
    begun: FxHashSet<Fingerprint>,
    best: BTreeMap<(Rank, usize), Variant>,
    /// The edits that spoil the original.
    spoilers: FxHashSet<(EditKind, Vec<Spot>, Vec<Spot>)>,
    is_costly: bool,
    /// States that the meter has not counted.
    overhead: u64,
    findings: Findings,
}

impl<'a> VariantSearch<'a> {
    pub fn new(
        original: &'a Puzzle,
        judge: &'a dyn Judge,
        (most_edits, count): (usize, usize),
        kept: &'a [Part],
        dice: Dice,
    ) -> Self {
        let open = (0..=most_edits).map(|_| BTreeMap::new()).collect();
        let (seen, begun, best, spoilers, is_costly, overhead, findings) = Default::default();
        Self {
            original,
            judge,
            most_edits,
            count,
            kept,
            dice,
            open,
            seen,
            begun,
            best,
            spoilers,
            is_costly,
            overhead,
            findings,
        }
    }

    /// `own` is the assessment of the original, and all that `meter` has been spent on.
    pub fn run(mut self, own: &Outcome<Assessment>, meter: &mut Meter) -> Findings {
        let effort = EFFORT.max(LEAST_RATINGS * meter.effort().expanded);
        self.seen.insert(self.original.id(), 0);
        self.take_in(self.original.clone(), Vec::new(), 0, own.clone(), 0);
        self.findings.stop = self.go_round(effort, meter).err();
        Findings { variants: self.best.into_values().collect(), ..self.findings }
    }

    fn go_round(&mut self, effort: u64, meter: &mut Meter) -> Result<(), Stop> {
        let mut depth = 0;
        loop {
            let is_content = self.best.len() == self.count;
            let is_spent = self.spent(meter) >= if is_content { effort } else { PATIENCE * effort };
            // Only the limits keep a single edit from being tried where it could be the answer.
            let depths = match self.most_edits {
                most @ 0..=1 => most,
                _ if is_spent => usize::from(self.judge.wants_fewest_edits()),
                most => most + 1,
            };
            let mut round = (depth..depths).chain(0..depth.min(depths));
            let Some(next) = round.find(|&next| !self.open[next].is_empty()) else { return Ok(()) };
            let start = self.spent(meter);
            let longest = match (self.judge.wants_fewest_edits(), self.findings.tried) {
                (true, _) => 0,
                (false, 0) => FIRST_TURN,
                (false, _) => (FIRST_TURN / 2).min(effort.saturating_sub(start)),
            };
            self.take_turn(next, start + longest.max(effort / TURNS), meter)?;
            self.is_costly |= next == 0 && self.spent(meter) - start >= COSTLY_TURN;
            depth = next + 1;
        }
    }

    fn spent(&self, meter: &Meter) -> u64 {
        self.overhead + meter.effort().expanded
    }

    /// Tries edits on the most promising level of `depth` edits, until they end or `until` is spent.
    fn take_turn(&mut self, depth: usize, until: u64, meter: &mut Meter) -> Result<(), Stop> {
        let Some((key, mut edited, puzzle)) = self.most_promising(depth) else { return Ok(()) };
        let (game, is_lost) = (puzzle.game(), matches!(key.0, Promise::Unsolvable { .. }));
        let count = game.edit_count();
        while edited.tried < count {
            if self.spent(meter) >= until {
                self.open[depth].insert(key, edited);
                break;
            }
            let number = shuffled(edited.tried, count, edited.shuffle);
            edited.tried += 1;
            meter.work(1)?;
            let is_useful = |edit: &Edit| {
                !(is_lost && game.is_only_hindered_by(edit) || edited.edits.iter().any(|made| edit.revises(made)))
            };
            let edit = game.edit(number, self.kept, &edited.edits).filter(is_useful);
            if let Some(edit) = edit.filter(|edit| !self.passes_over(edit)) {
                self.try_edit(&puzzle, &edited, edit, is_lost, meter)?;
            }
        }
        Ok(())
    }

    /// Never true on the original, where an edit is known to spoil it only once it has been tried.
    fn passes_over(&self, edit: &Edit) -> bool {
        self.is_costly && self.spoilers.contains(&(edit.kind, edit.from.clone(), edit.to.clone()))
    }

    /// Takes the first level that has edits left to try, with its puzzle.
    fn most_promising(&mut self, depth: usize) -> Option<((Promise, usize), EditedLevel, Puzzle)> {
        loop {
            let ((key, edited), mut puzzle) = (self.open[depth].pop_first()?, self.original.clone());
            if edited.edits.len() == self.most_edits {
                self.offer_trades(key.0, &edited);
            } else if edited.edits.iter().all(|edit| puzzle.game_mut().make(edit))
                && (edited.tried > 0 || self.begun.insert(puzzle.id()))
            {
                return Some((key, edited, puzzle));
            }
        }
    }

    /// Puts `edited` back without each of its earlier edits. Without the last, it has had its turn.
    fn offer_trades(&mut self, promise: Promise, edited: &EditedLevel) {
        for traded in 0..edited.edits.len() - 1 {
            let (mut edits, shuffle) = (edited.edits.clone(), self.dice.below(1 << 30));
            edits.remove(traded);
            self.open[self.most_edits].insert((promise, shuffle), EditedLevel { edits, shuffle, tried: 0, ..*edited });
        }
    }

    fn try_edit(
        &mut self,
        parent: &Puzzle,
        edited: &EditedLevel,
        edit: Edit,
        is_lost: bool,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let is_last_resort = parent.game().is_last_resort(&edit);
        let (mut puzzle, depth) = (parent.clone(), edited.edits.len() + 1);
        self.overhead += SETUP_STATES;
        if !puzzle.game_mut().make(&edit) {
            return Ok(());
        }
        let fewest = self.seen.entry(puzzle.id()).or_insert(usize::MAX);
        if *fewest <= depth {
            return Ok(());
        }
        self.findings.tried += usize::from(std::mem::replace(fewest, depth) == usize::MAX);
        let before = meter.effort().expanded;
        let outcome = meter.stage(CANDIDATE_PERCENT, u64::MAX, |meter| self.decide(&puzzle, is_lost, meter));
        if depth == 1 && self.judge.is_spoilt(&outcome) {
            self.spoilers.insert((edit.kind, edit.from.clone(), edit.to.clone()));
        }
        let edits = edited.edits.iter().cloned().chain([edit]).collect();
        let last_resorts = edited.last_resorts + usize::from(is_last_resort);
        self.take_in(puzzle, edits, last_resorts, outcome, meter.effort().expanded - before);
        // The shares of the limits only ever shrink, so the last few states are of no use.
        match meter.remaining().states {
            Some(left) if left < RATING_STATES => Err(Stop::States),
            _ => meter.poll(),
        }
    }

    /// Most edits leave an unsolvable level so, which a solver shows sooner than the rating does.
    fn decide(&mut self, puzzle: &Puzzle, is_doubtful: bool, meter: &mut Meter) -> Outcome<Assessment> {
        if puzzle.obstacle().is_some() {
            return Outcome::Unsolvable;
        }
        let first_look = |meter: &mut Meter| puzzle.game().search_best(Objective::Any, None, meter);
        if is_doubtful && meter.stage(50, FIRST_LOOK_STATES, first_look) == Outcome::Unsolvable {
            self.overhead += SETUP_STATES;
            return Outcome::Unsolvable;
        }
        self.overhead += RATING_STATES;
        examined(puzzle, self.judge.filters(), meter)
    }

    /// Files a level whose `outcome` took `states`: among the best, and for further edits.
    fn take_in(
        &mut self,
        puzzle: Puzzle,
        edits: Vec<Edit>,
        last_resorts: usize,
        outcome: Outcome<Assessment>,
        states: u64,
    ) {
        let promise = match &outcome {
            Outcome::Optimal(found) | Outcome::Solved { solution: found, .. } => {
                Promise::Solvable { distance: self.judge.distance(&found.facts) }
            }
            Outcome::Unsolvable => {
                Promise::Unsolvable { faults: puzzle.game().faults(), last_resorts, ease: -(states as i64) }
            }
            Outcome::Unknown { .. } => Promise::Undecided,
        };
        self.findings.undecided += usize::from(promise == Promise::Undecided && !edits.is_empty());
        let tie_break = self.dice.below(1 << 30);
        let is_finished =
            self.judge.shuns_padding() && outcome.solution().is_some_and(|found| found.solution.moves > 0);
        let goes_on =
            if edits.len() < self.most_edits { !is_finished } else { matches!(promise, Promise::Solvable { .. }) };
        if goes_on {
            let edited = EditedLevel { edits: edits.clone(), last_resorts, shuffle: tie_break, tried: 0 };
            self.open[edits.len()].insert((promise, tie_break), edited);
        }
        if let Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } = outcome {
            self.offer(Variant { puzzle, edits, last_resorts, assessment }, tie_break);
        }
    }

    fn offer(&mut self, variant: Variant, tie_break: usize) {
        // Edits that solve the level leave no puzzle.
        if variant.assessment.solution.moves == 0 && !variant.edits.is_empty() {
            return;
        }
        let Some(rank) = self.judge.rank(&variant) else {
            let facts = self.findings.nearest.into_iter().chain([variant.assessment.facts]);
            return self.findings.nearest = facts.min_by_key(|facts| self.judge.distance(facts));
        };
        if self.best.len() == self.count && self.best.keys().next_back().is_some_and(|worst| *worst < (rank, tie_break))
        {
            return;
        }
        if self.judge.shuns_padding() {
            if self.best.values().any(|known| variant.pads(known)) {
                return;
            }
            self.best.retain(|_, known| !known.pads(&variant));
        }
        // A level may be met again by fewer edits.
        let id = variant.puzzle.id();
        self.best.retain(|_, known| known.assessment.facts != variant.assessment.facts || known.puzzle.id() != id);
        self.best.insert((rank, tie_break), variant);
        if self.best.len() > self.count {
            self.best.pop_last();
        }
        self.judge.take_note(&Vec::from_iter(self.best.values()));
        if self.judge.wants_fewest_edits() && self.best.len() == self.count {
            self.most_edits = self.best.values().next_back().map_or(0, |worst| worst.edits.len());
        }
    }
}

/// The assessment of `puzzle`, with all the facts that `filters` test.
pub(super) fn examined(puzzle: &Puzzle, filters: &Filters, meter: &mut Meter) -> Outcome<Assessment> {
    let mut outcome = puzzle.assess_on(meter);
    if let Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } = &mut outcome {
        assessment.examine(puzzle.game(), filters, meter);
    }
    outcome
}

/// The `place`th number below `count`, in an order that `shuffle` chooses. Multiplying by a prime
/// that is larger than any count visits each number once.
fn shuffled(place: usize, count: usize, shuffle: usize) -> usize {
    const PRIME: u128 = 0x9e37_79b9_7f4a_7c55;
    ((place as u128 * PRIME + shuffle as u128) % count as u128) as usize
}
