//! What the strategies share: the work allowed for one draw, and the last stages of a candidate.

use super::layout;
use crate::game::{Dice, Facts, Fate, Found, Request, Tally};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::{Graph, Jam};
use crate::rush_hour::revision_1::rating::{self, Routes, side_limit, unless_too_large};
use crate::search::{Cancel, Limits, Meter, Stop};

/// The work of one draw, in positions times the cars on them: under a second.
const WORK: usize = 120_000_000;
/// What setting up a search costs, in positions.
const SET_UP: usize = 20;

/// Up to this many cells, a level must be proved minimal. On larger boards the proof is often out
/// of reach, and a car stays unless it is proved spare.
const PROVABLE_AREA: usize = 64;

pub(in crate::rush_hour) enum Finish {
    Found(Box<Found<Level>>),
    /// It missed the filters.
    Missed(Facts),
    Rejected,
}

/// One draw in progress. Work is counted from the sizes of finished searches and from the limits of the others, so the
/// order in which a search visits positions never changes what a draw returns.
pub(in crate::rush_hour) struct Attempt<'a> {
    pub request: &'a Request,
    pub dice: &'a mut Dice,
    pub tally: &'a mut Tally,
    pub meter: Meter,
    pub graph: Graph,
    /// What a later revision does to a candidate before it is rated.
    pub touch_up: &'a dyn Fn(Level, &mut Attempt) -> Level,
    work: usize,
    /// The most positions in a search for spare cars.
    proof_limit: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(request: &'a Request, dice: &'a mut Dice, tally: &'a mut Tally, cancel: &Cancel) -> Self {
        let meter = Meter::new(&Limits { cancel: cancel.clone(), memory: rating::MEMORY, ..Limits::work(u64::MAX) });
        Self {
            request,
            dice,
            tally,
            meter,
            graph: Graph::default(),
            touch_up: &|level, _| level,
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
        let answer = unless_too_large(rating::has_shortcut(jam, moves, limit, &mut self.graph, &mut self.meter))?;
        self.charge(jam, if answer.is_some() { self.graph.len() } else { limit });
        Ok(answer)
    }

    pub fn must_be_minimal(&self) -> bool {
        self.request.pieces.is_none() && self.request.size.area() <= PROVABLE_AREA
    }

    /// Rates a solvable `jam` and holds it against the request.
    pub fn finish(&mut self, jam: &Jam) -> Result<Finish, Stop> {
        let level = (self.touch_up)(layout::level(jam), self);
        let family = level.family();
        if !self.request.wants_family(family) {
            return Ok(self.reject(Fate::OtherSplit));
        }
        let outcome = rating::assess(&level, &mut self.meter);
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

    pub fn reject(&mut self, fate: Fate) -> Finish {
        self.tally.record(fate);
        Finish::Rejected
    }
}
