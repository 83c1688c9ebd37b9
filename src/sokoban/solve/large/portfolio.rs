//! Shares the budget among strategies, since no one of them suits every level.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::dives::{Dives, Grid};
use super::graph::BoardGraph;
use super::ordering::{Hotspots, MoveOrdering};
use super::packing_order::PackingOrder;
use super::planner::Planner;
use super::search::{FeatureSearch, Tree, Verdict};
use super::strategy::{COMPONENTS, Component, FIRST_VARIANTS, HARD, Strategy, charge};
use crate::search::{Cancel, Meter, Stop, usable_threads};

/// Work in one turn.
const TURN: usize = 10_000;
/// Work after which a planner settles for the best plan so far. Later tries do better to search sooner.
const PLANNING: usize = 5_000_000;
const LATER_PLANNING: usize = 2_000_000;
/// Work after which a component first restarts. Later tries get a share of those before on top.
const LIFETIME: usize = 7_000_000;
const LIFETIME_GROWTH: usize = 30;
/// The round in which the dives join. The searches give shorter solutions, so they get the easy levels.
const DIVES_JOIN: usize = 40;
/// A prime above the restarts of any run, so that no two threads try the same strategies.
const VARIANTS_PER_THREAD: usize = 1009;

enum Phase<'a> {
    Waiting,
    Planning(Box<Planner<'a>>),
    Searching(Box<Tree>),
}

/// How far one component has come.
struct ComponentRun<'a> {
    component: Component,
    variant: usize,
    strategy: Strategy,
    phase: Phase<'a>,
    /// Work in all, and when the present try began.
    spent: usize,
    began: usize,
}

struct Portfolio<'a> {
    board: &'a BoardGraph,
    search: FeatureSearch<'a>,
    hotspots: [Option<Rc<Hotspots>>; 2],
}

/// Searches until there is a verdict. Each `thread`, by its number, gets strategies of its own.
fn run_alone(board: &BoardGraph, thread: usize, meter: &mut Meter) -> Result<Verdict, Stop> {
    let mut portfolio = Portfolio { board, search: FeatureSearch::new(board), hotspots: [None, None] };
    let components = COMPONENTS.into_iter().filter(|component| component.suits(board));
    let run = |component: Component| {
        let variant = VARIANTS_PER_THREAD * thread + usize::from(component.restarts);
        ComponentRun {
            component,
            variant,
            strategy: component.strategy(variant, board),
            phase: Phase::Waiting,
            spent: 0,
            began: 0,
        }
    };
    let mut runs: Vec<_> = components.map(run).collect();
    let grid = Grid::new(board);
    let mut dives = grid.as_ref().map(|grid| Dives::new(board, grid, thread));
    // The first thread has the easy levels to itself.
    let mut round = if thread == 0 { 0 } else { HARD };
    loop {
        let mut searched = 0;
        for (index, run) in runs.iter_mut().enumerate().filter(|(_, run)| run.component.joins <= round) {
            let verdict = portfolio.take_turn(round, index, run);
            let work = std::mem::take(&mut portfolio.search.work);
            run.spent += work;
            searched += work;
            let charged = charge(meter, work);
            if let Some(verdict) = verdict {
                return Ok(verdict);
            }
            charged?;
        }
        if let Some(dives) = dives.as_mut().filter(|_| round >= DIVES_JOIN) {
            let mut dived = 0;
            while dived < searched {
                let mut work = 0;
                if let Some(hauls) = dives.advance(&mut work) {
                    return Ok(Verdict::Solved(hauls));
                }
                charge(meter, work)?;
                dived += work;
            }
        }
        let bytes = portfolio.search.bytes() + runs.iter().map(ComponentRun::bytes).sum::<usize>();
        // Only the searches are complete, so they get the last of the memory.
        dives.take_if(|dives| bytes + dives.bytes() > meter.limits().memory);
        meter.hold(bytes + dives.as_ref().map_or(0, Dives::bytes), portfolio.search.positions())?;
        round += 1;
    }
}

impl ComponentRun<'_> {
    fn bytes(&self) -> usize {
        match &self.phase {
            Phase::Waiting => 0,
            Phase::Planning(planner) => planner.bytes(),
            Phase::Searching(tree) => tree.bytes(),
        }
    }
}

impl<'a> Portfolio<'a> {
    fn take_turn(&mut self, round: usize, index: usize, run: &mut ComponentRun<'a>) -> Option<Verdict> {
        let (board, search) = (self.board, &mut self.search);
        let Strategy { way, settings, heuristic } = run.strategy;
        let (turn, age) = (TURN * run.component.turns(round), run.spent - run.began);
        match &mut run.phase {
            Phase::Waiting => {
                run.phase = match settings {
                    Some(settings) => Phase::Planning(Box::new(Planner::new(board, way, settings))),
                    None => {
                        Phase::Searching(search.start_tree(index, MoveOrdering::new(board, way, heuristic, None, None)))
                    }
                };
            }
            Phase::Planning(planner) => {
                let mut goes_on = age < if run.variant < FIRST_VARIANTS.len() { PLANNING } else { LATER_PLANNING };
                while goes_on && planner.work < turn {
                    goes_on = planner.step();
                }
                search.work += std::mem::take(&mut planner.work);
                if !goes_on {
                    let plan = PackingOrder::new(board, way, planner.steps(), &mut search.work);
                    let find_hotspots = || Rc::new(Hotspots::new(board, way, &mut search.work));
                    let hotspots = Rc::clone(self.hotspots[way as usize].get_or_insert_with(find_hotspots));
                    let ordering = MoveOrdering::new(board, way, heuristic, Some(plan), Some(hotspots));
                    run.phase = Phase::Searching(search.start_tree(index, ordering));
                }
            }
            Phase::Searching(_) if run.component.restarts && age > LIFETIME + run.began / LIFETIME_GROWTH => {
                (run.phase, run.began) = (Phase::Waiting, run.spent);
                run.variant += 1;
                run.strategy = run.component.strategy(run.variant, board);
            }
            Phase::Searching(tree) => {
                while search.work < turn {
                    if let Some(verdict) = search.step(tree) {
                        return Some(verdict);
                    }
                }
            }
        }
        None
    }
}

/// States searched on one thread first, so that easy levels start no threads.
const ALONE: u64 = 10_000;
/// The least memory that is worth a thread.
const MEMORY_PER_THREAD: usize = 64 << 20;

/// Runs portfolios with different strategies on several threads, until one has a verdict.
pub fn run(board: &BoardGraph, threads: usize, meter: &mut Meter) -> Result<Verdict, Stop> {
    let threads = usable_threads(threads).min(meter.limits().memory / MEMORY_PER_THREAD);
    if threads <= 1 {
        return run_alone(board, 0, meter);
    }
    match meter.stage(100, ALONE, |meter| run_alone(board, 0, meter)) {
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
        let result = run_alone(board, thread, &mut meter);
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
