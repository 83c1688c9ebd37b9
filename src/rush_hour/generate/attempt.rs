//! What the strategies share: the work allowed for one draw, and the last stages of a candidate.

use super::layout;
use crate::game::{Bound, Dice, Facts, Fate, Found, Request, Tally};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::{Graph, Jam};
use crate::rush_hour::rate::{self, Routes, side_limit, unless_too_large};
use crate::rush_hour::solve::breadth_first;
use crate::search::{Cancel, Limits, Meter, Stop};

/// The work of one draw, in positions times the cars on them: under a second.
const WORK: usize = 120_000_000;
/// What setting up a search costs, in positions.
const SET_UP: usize = 20;

/// Up to this many cells, a level must be proved minimal. On larger boards the proof is often out
/// of reach, and a car stays unless it is proved spare.
const PROVABLE_AREA: usize = 64;

pub(super) enum Finish {
    Found(Box<Found<Level>>),
    /// It missed the filters.
    Missed(Facts),
    Rejected,
}

/// One draw in progress. Work is counted from the sizes of finished searches and from the limits of the others, so the
/// order in which a search visits positions never changes what a draw returns.
pub(super) struct Attempt<'a> {
    pub request: &'a Request,
    pub dice: &'a mut Dice,
    pub tally: &'a mut Tally,
    pub meter: Meter,
    pub graph: Graph,
    /// Whether the last candidate lost spare pieces just before it was rated.
    was_trimmed: bool,
    work: usize,
    /// The most positions in a search for spare cars.
    proof_limit: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(request: &'a Request, dice: &'a mut Dice, tally: &'a mut Tally, cancel: &Cancel) -> Self {
        let meter = Meter::new(&Limits { cancel: cancel.clone(), memory: rate::MEMORY, ..Limits::work(u64::MAX) });
        Self {
            request,
            dice,
            tally,
            meter,
            graph: Graph::default(),
            was_trimmed: false,
            work: 0,
            proof_limit: side_limit(request.size),
        }
    }

    pub fn charge(&mut self, jam: &Jam, positions: usize) {
        self.work += (positions + SET_UP) * jam.cars.len().max(jam.size.area() / 3);
    }

    pub fn percent_done(&self) -> usize {
        self.work / (WORK / 100)
    }

    /// Gives up sooner on proving a candidate minimal, since the next may be cheaper.
    pub fn limit_proofs(&mut self, positions: usize) {
        self.proof_limit = positions.min(side_limit(self.request.size));
    }

    /// Grows the graph to the cluster of `jam`, unless that has more than `limit` positions.
    pub fn flood(&mut self, jam: &Jam, limit: usize) -> Result<bool, Stop> {
        self.graph.start(jam);
        let complete = unless_too_large(self.graph.complete(limit, &mut self.meter))?.is_some();
        self.charge(jam, if complete { self.graph.len() } else { limit });
        Ok(complete)
    }

    /// All the shortest solutions of a solvable `jam`, unless the search is too large.
    pub fn routes(&mut self, jam: &Jam) -> Result<Option<Routes>, Stop> {
        let limit = self.proof_limit;
        let routes = unless_too_large(Routes::find(jam, &mut self.graph, limit, &mut self.meter))?.flatten();
        self.charge(jam, if routes.is_some() { self.graph.len() } else { limit });
        Ok(routes)
    }

    /// Whether `jam` can be solved in fewer than `moves`, unless the search is too large.
    pub fn has_shortcut(&mut self, jam: &Jam, moves: u32) -> Result<Option<bool>, Stop> {
        let limit = self.proof_limit;
        let answer = unless_too_large(rate::has_shortcut(jam, moves, limit, &mut self.graph, &mut self.meter))?;
        self.charge(jam, if answer.is_some() { self.graph.len() } else { limit });
        Ok(answer)
    }

    pub fn must_be_minimal(&self) -> bool {
        self.request.pieces.is_none() && self.request.size.area() <= PROVABLE_AREA
    }

    /// Rates a solvable `jam` and holds it against the request.
    pub fn finish(&mut self, jam: &Jam) -> Result<Finish, Stop> {
        let mut level = layout::level(jam);
        self.take_off_spares(&mut level);
        layout::rename(&mut level);
        let family = level.family();
        if !self.request.wants_family(family) {
            return Ok(self.reject(Fate::OtherSplit));
        }
        let outcome = rate::assess(&level, &mut self.meter);
        self.meter.poll()?;
        let Some(assessment) = outcome.solution().cloned() else {
            self.work += WORK;
            return Ok(self.reject(if outcome.lower_bound().is_some() { Fate::TooLarge } else { Fate::Unsolvable }));
        };
        let positions = assessment.rating.measure("cluster_size").map_or(side_limit(jam.size), |size| size as usize);
        self.charge(jam, 2 * positions);
        self.work += if assessment.rating.estimated { WORK } else { 0 };
        Ok(match self.request.admits(&assessment.facts, self.tally) {
            true => Finish::Found(Box::new(Found { level, family, assessment })),
            false => Finish::Missed(assessment.facts),
        })
    }

    /// Takes off the spare pieces that a short search finds, on a board too large to prove a jam minimal.
    fn take_off_spares(&mut self, level: &mut Level) {
        let pieces = level.pieces.len();
        let mut may_have_spares = self.request.pieces.is_none() && !self.must_be_minimal();
        // The last round changes nothing, so it is the very search that validation will make.
        while may_have_spares {
            let mut meter = self.short_search();
            may_have_spares = breadth_first::remove_spares(level, &mut meter);
            self.charge(&Jam::of(level).0, meter.effort().expanded as usize);
        }
        self.was_trimmed = level.pieces.len() < pieces;
    }

    fn short_search(&self) -> Meter {
        let cancel = self.meter.limits().cancel.clone();
        Meter::new(&Limits { cancel, memory: usize::MAX, ..Limits::work(breadth_first::SPARE_STATES) })
    }

    /// The level that ended the draw, with its optimum if a short search proves one that the rating
    /// did not. It is turned down if it has a spare piece that nobody asked for.
    pub fn deliver(&mut self, mut found: Found<Level>) -> Option<Found<Level>> {
        let Found { level, assessment, .. } = &mut found;
        if self.request.pieces.is_none() && assessment.rating.measure("minimal") == Some(0.0) {
            self.tally.record(Fate::Dull);
            return None;
        } else if assessment.facts.moves.exact().is_none() {
            if let Some(moves) = breadth_first::shortest(level, &mut self.short_search()) {
                assessment.solution = level.replay(&level.spell(&moves)).expect("a solver's solution replays");
                assessment.facts.moves = Bound::Exact(assessment.solution.moves);
            } else if self.was_trimmed {
                // It had an optimum, which the room that was made has put beyond proof.
                self.tally.record(Fate::TooLarge);
                return None;
            }
        }
        Some(found)
    }

    pub fn reject(&mut self, fate: Fate) -> Finish {
        self.tally.record(fate);
        Finish::Rejected
    }
}
