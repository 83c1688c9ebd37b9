//! Shares the budget among strategies, since no one of them suits every level.

use std::rc::Rc;

use super::board::Board;
use super::guide::Guide;
use super::hotspots::Hotspots;
use super::plan::Plan;
use super::planner::Planner;
use super::search::{Search, Tree, Verdict};
use super::strategy::{SEATS, Seat, Strategy};
use crate::search::{Meter, Stop};

/// Work that counts as one expanded state. A unit of work is about one cell visited.
const WORK_PER_STATE: usize = 256;
/// Work in one turn.
const TURN: usize = 10_000;
/// Work after which a planner settles for the best plan so far.
const PLANNING: usize = 5_000_000;
/// Work after which a seat first restarts. Each try gets this much more than a tenth of those before.
const LIFETIME: usize = 6_000_000;

enum Phase<'a> {
    Waiting,
    Planning(Box<Planner<'a>>),
    Searching(Box<Tree>),
}

/// The search in one seat.
struct Entrant<'a> {
    seat: Seat,
    variant: usize,
    phase: Phase<'a>,
    /// Work in all, and when the present try began.
    spent: usize,
    began: usize,
}

struct Portfolio<'a> {
    board: &'a Board,
    search: Search<'a>,
    hotspots: [Option<Rc<Hotspots>>; 2],
}

/// Searches until there is a verdict. Each `member` of a crew gets strategies of its own.
pub fn run(board: &Board, member: usize, meter: &mut Meter) -> Result<Verdict, Stop> {
    let mut portfolio = Portfolio { board, search: Search::new(board), hotspots: [None, None] };
    let seats = SEATS.into_iter().filter(|seat| seat.suits(board));
    let entrant = |seat: Seat| {
        let variant = 1009 * member + usize::from(seat.restarts);
        Entrant { seat, variant, phase: Phase::Waiting, spent: 0, began: 0 }
    };
    let mut entrants: Vec<_> = seats.map(entrant).collect();
    let mut round = 0;
    loop {
        for (index, entrant) in entrants.iter_mut().enumerate().filter(|(_, entrant)| entrant.seat.joins <= round) {
            let verdict = portfolio.take_turn(index, entrant);
            let work = std::mem::take(&mut portfolio.search.work);
            entrant.spent += work;
            let charged = charge(meter, work);
            if let Some(verdict) = verdict {
                return Ok(verdict);
            }
            charged?;
        }
        let bytes: usize = entrants.iter().map(Entrant::bytes).sum();
        meter.hold(portfolio.search.bytes() + bytes, portfolio.search.positions())?;
        round += 1;
    }
}

/// Counts `work` as expanded states.
pub fn charge(meter: &mut Meter, work: usize) -> Result<(), Stop> {
    (0..work.div_ceil(WORK_PER_STATE)).try_for_each(|_| meter.expand())
}

impl Entrant<'_> {
    fn bytes(&self) -> usize {
        match &self.phase {
            Phase::Waiting => 0,
            Phase::Planning(planner) => planner.bytes(),
            Phase::Searching(tree) => tree.bytes(),
        }
    }
}

impl<'a> Portfolio<'a> {
    fn take_turn(&mut self, index: usize, entrant: &mut Entrant<'a>) -> Option<Verdict> {
        let (board, search) = (self.board, &mut self.search);
        let Strategy { way, taste, style } = entrant.seat.strategy(entrant.variant);
        let (turn, age) = (TURN * entrant.seat.turns, entrant.spent - entrant.began);
        match &mut entrant.phase {
            Phase::Waiting => {
                entrant.phase = match taste {
                    Some(taste) => Phase::Planning(Box::new(Planner::new(board, way, taste))),
                    None => Phase::Searching(search.plant(index, Guide::new(board, way, style, None, None))),
                };
            }
            Phase::Planning(planner) => {
                let mut goes_on = age < PLANNING;
                while goes_on && planner.work < turn {
                    goes_on = planner.step();
                }
                search.work += std::mem::take(&mut planner.work);
                if !goes_on {
                    let plan = Plan::new(board, way, planner.steps(), &mut search.work);
                    let find_hotspots = || Rc::new(Hotspots::new(board, way, &mut search.work));
                    let hotspots = Rc::clone(self.hotspots[way as usize].get_or_insert_with(find_hotspots));
                    let guide = Guide::new(board, way, style, Some(plan), Some(hotspots));
                    entrant.phase = Phase::Searching(search.plant(index, guide));
                }
            }
            Phase::Searching(_) if entrant.seat.restarts && age > LIFETIME + entrant.began / 10 => {
                (entrant.phase, entrant.began) = (Phase::Waiting, entrant.spent);
                entrant.variant += 1;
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
