//! Runs portfolios with different strategies on several threads, until one has a verdict.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::graph::BoardGraph;
use super::portfolio;
use super::search::Verdict;
use crate::search::{Cancel, Meter, Stop, usable_threads};

/// States searched on one thread first, so that easy levels start no threads.
const ALONE: u64 = 10_000;
/// The least memory that is worth a thread.
const MEMORY_PER_THREAD: usize = 64 << 20;

pub fn run(board: &BoardGraph, threads: usize, meter: &mut Meter) -> Result<Verdict, Stop> {
    let threads = usable_threads(threads).min(meter.limits().memory / MEMORY_PER_THREAD);
    if threads <= 1 {
        return portfolio::run(board, 0, meter);
    }
    match meter.stage(100, ALONE, |meter| portfolio::run(board, 0, meter)) {
        Err(Stop::States) => {}
        decided => return decided,
    }
    let (mut limits, is_decided) = (meter.remaining(), Arc::new(AtomicBool::new(false)));
    let (outer, flag) = (limits.cancel, Arc::clone(&is_decided));
    limits.cancel = Cancel::when(move || flag.load(Ordering::Relaxed) || outer.is_requested());
    limits.memory /= threads;
    limits.states = limits.states.map(|states| states / threads as u64);
    let work = |thread: usize| {
        let mut meter = Meter::new(&limits);
        let result = portfolio::run(board, thread, &mut meter);
        is_decided.fetch_or(result.is_ok(), Ordering::Relaxed);
        (result, meter.effort())
    };
    let ((mut result, mut total), others) = std::thread::scope(|scope| {
        // If the system refuses a thread, the others do without it.
        let spawn = |thread| std::thread::Builder::new().spawn_scoped(scope, move || work(thread)).ok();
        let handles: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work(0);
        let joined = handles.into_iter().map(|handle| handle.join());
        (own, joined.map(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect::<Vec<_>>())
    });
    for (other, effort) in others {
        result = result.or_else(|stop| other.or(Err(stop)));
        total.expanded += effort.expanded;
        total.stored += effort.stored;
        total.memory += effort.memory;
    }
    meter.absorb(total);
    result
}
