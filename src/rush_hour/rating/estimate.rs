//! A solution for a jam that is too large to measure, found by a fixed amount of work.

use std::time::Instant;

use crate::game::{Game, Solution};
use crate::rush_hour::Level;
use crate::search::{Cancel, Limits, Meter, Objective, Outcome, Stop};

/// The expansions allowed for finding a solution, and then for shortening it and bounding the optimum.
const FINDING: u64 = 4_000_000;
const SHORTENING: u64 = 250_000;

/// The searches cope with a spent budget by returning something worse, which here would change the
/// score. So they get their own fixed budget, and `meter` can only reject the whole result.
pub(super) fn solve(level: &Level, meter: &mut Meter) -> Outcome<Solution> {
    let (allowed, started) = (meter.remaining(), Instant::now());
    let (time, cancel) = (allowed.time, allowed.cancel.clone());
    let cancel = Cancel::when(move || cancel.is_requested() || time.is_some_and(|time| started.elapsed() >= time));
    let mut run = |states, search: &dyn Fn(&mut Meter) -> Outcome<String>| {
        let mut fixed = Meter::new(&Limits { cancel: cancel.clone(), ..Limits::work(states) });
        let outcome = search(&mut fixed).map(|text| level.replay(&text).expect("a solver's solution replays"));
        let spent = fixed.effort();
        let within = meter.poll().and(meter.hold(spent.memory, spent.stored as usize)).and_then(|()| {
            if meter.remaining().states.is_some_and(|left| left < spent.expanded) { Err(Stop::States) } else { Ok(()) }
        });
        meter.absorb(spent);
        match within {
            Ok(()) => outcome,
            Err(stop) => Outcome::Unknown { stop, lower_bound: outcome.lower_bound().unwrap_or(0) },
        }
    };
    match run(FINDING, &|meter| level.search_any(1, meter)) {
        Outcome::Solved { solution, .. } => {
            run(SHORTENING, &|meter| level.search_best(Objective::Moves, Some(&solution), meter))
        }
        decided => decided,
    }
}
