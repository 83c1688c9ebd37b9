//! The best solutions, traced back through the arrivals of a finished search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::layouts::{Walks, spell_leg};
use super::sweep::{Measure, Sweep};
use crate::search::{Meter, Stop, sort};
use crate::tiles::{Board, Move, Position};

/// What ties between solutions are broken by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Counts {
    pub moves: u32,
    pub pushes: u32,
    /// The pushes of another box than the one before, with the first.
    pub box_changes: u32,
}

impl Counts {
    pub fn of(moves: &[Move]) -> Self {
        moves.iter().fold((Self::default(), None), |(counts, held), &step| counts.after(held, 1, Some(step))).0
    }

    /// The counts after `moves` that end in `last`, and the cell of the box that was `held` last.
    fn after(mut self, held: Option<u16>, moves: u32, last: Option<Move>) -> (Self, Option<u16>) {
        self.moves += moves;
        let Some([from, to]) = last.and_then(|last| last.piece) else { return (self, held) };
        self.pushes += 1;
        self.box_changes += u32::from(held != Some(from));
        (self, Some(to))
    }
}

/// A position right after a change, and what it costs to get there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Station {
    layout: u32,
    player: u32,
    cost: u32,
}

/// A walk and one further move, or a walk that wins.
#[derive(Clone, Copy)]
struct Leg {
    to: usize,
    moves: u32,
    last: Option<Move>,
}

/// The place of the win among the stations.
const WIN: usize = 0;

/// Stations and legs, such that every way from the start to the win is a best solution.
pub(crate) struct Routes<'a> {
    sweep: &'a Sweep,
    board: &'a dyn Board,
    stations: Vec<Station>,
    /// By station, the legs that leave it.
    legs: Vec<Vec<Leg>>,
    start: usize,
}

impl Sweep {
    /// A best solution, after a search that found a win.
    pub fn solution(&self, board: &dyn Board) -> Vec<Move> {
        let Ok(routes) = self.trace(board, false, |_, _| Ok::<(), std::convert::Infallible>(()));
        routes.best(|counts| [counts.moves, 0, 0])
    }

    /// All the best solutions, after a search that found a win.
    pub fn routes<'a>(&'a self, board: &'a dyn Board, meter: &mut Meter) -> Result<Routes<'a>, Stop> {
        /// About what a station takes, with its legs and its part in choosing among them.
        const STATION_BYTES: usize = 256;
        self.trace(board, true, |positions, stations| {
            meter.work(positions)?;
            meter.hold(self.bytes() + stations * STATION_BYTES, self.layouts.len())
        })
    }

    /// Goes back from the win until it finds the start, or if `all`, every way there. `spend` is told
    /// of the positions that it passes and the stations that it holds.
    fn trace<'a, E>(
        &'a self,
        board: &'a dyn Board,
        all: bool,
        mut spend: impl FnMut(u64, usize) -> Result<(), E>,
    ) -> Result<Routes<'a>, E> {
        let win = Station { layout: u32::MAX, player: 0, cost: self.depth };
        let (mut stations, mut legs, mut numbers) = (vec![win], vec![Vec::new()], FxHashMap::default());
        let start = Station { layout: 0, player: self.arrivals_in(0).last().map_or(0, |first| first.player), cost: 0 };
        let (mut pending, mut walks) = (vec![WIN], Walks::default());
        while let Some(to) = pending.pop().filter(|_| all || !numbers.contains_key(&start)) {
            let end = stations[to];
            for from in self.stations_before(end, to == WIN) {
                let longest = if self.measure == Measure::Moves { end.cost - from.cost } else { u32::MAX };
                spend(walks.explore(board, self.position(from), longest), stations.len())?;
                let changes = walks.changes().filter(|&(_, after, _)| to != WIN && after == self.position(end));
                let changes = changes.map(|(step, _, moves)| Leg { to, moves, last: Some(step) });
                for leg in changes.chain(walks.win.filter(|_| to == WIN).map(|moves| Leg { to, moves, last: None })) {
                    let cost = match self.measure {
                        Measure::Moves => leg.moves,
                        Measure::Pushes => leg.last.is_some_and(Move::is_push).into(),
                    };
                    if from.cost + cost == end.cost {
                        let number = *numbers.entry(from).or_insert_with(|| {
                            pending.push(stations.len());
                            stations.push(from);
                            legs.push(Vec::new());
                            stations.len() - 1
                        });
                        legs[number].push(leg);
                    }
                }
            }
        }
        Ok(Routes { sweep: self, board, stations, legs, start: numbers[&start] })
    }

    /// The stations from which a leg may lead to `end` at its cost.
    fn stations_before(&self, end: Station, is_win: bool) -> Vec<Station> {
        let parents: Vec<u32> = match is_win {
            true => self.winners.clone(),
            false => (self.arrivals_in(end.layout))
                .filter(|arrival| (arrival.player, arrival.cost) == (end.player, end.cost))
                .map(|arrival| arrival.parent)
                .collect(),
        };
        let cheapest = if self.measure == Measure::Moves { 0 } else { end.cost.saturating_sub(1) };
        let of = |layout| self.arrivals_in(layout).map(move |at| Station { layout, player: at.player, cost: at.cost });
        let mut stations: Vec<_> = parents.into_iter().flat_map(of).collect();
        stations.retain(|station| (cheapest..=end.cost).contains(&station.cost));
        sort::unstable_by_key(&mut stations, |station| (station.layout, station.player, station.cost));
        stations.dedup();
        stations
    }

    fn position(&self, station: Station) -> Position<'_> {
        Position { layout: self.layouts.layout(station.layout), player: station.player as usize }
    }
}

impl Routes<'_> {
    /// The solution with the least `key`, which must be some of the counts in some order.
    pub fn best(&self, key: fn(Counts) -> [u32; 3]) -> Vec<Move> {
        // Dijkstra's algorithm. The box that was pushed last is a part of where one is.
        let mut ways = vec![(self.start, Counts::default(), None, None::<(usize, Leg)>)];
        let (mut queue, mut settled) = (BinaryHeap::from([Reverse(([0; 3], 0))]), FxHashSet::default());
        let last = loop {
            let Reverse((_, way)) = queue.pop().expect("the start has a way to the win");
            let (station, counts, held, _) = ways[way];
            if station == WIN {
                break way;
            } else if settled.insert((station, held)) {
                for &leg in &self.legs[station] {
                    let (counts, held) = counts.after(held, leg.moves, leg.last);
                    queue.push(Reverse((key(counts), ways.len())));
                    ways.push((leg.to, counts, held, Some((way, leg))));
                }
            }
        };
        let legs: Vec<_> = std::iter::successors(ways[last].3, |&(way, _)| ways[way].3).collect();
        let (position, mut moves) = (|station: usize| self.sweep.position(self.stations[station]), Vec::new());
        for &(way, leg) in legs.iter().rev() {
            spell_leg(self.board, position(ways[way].0), leg.last.map(|step| (step, position(leg.to))), &mut moves);
        }
        moves
    }

    /// After a search by moves, how many solutions differ in more than their walks.
    pub fn count(&self) -> u64 {
        let mut order: Vec<usize> = (WIN + 1..self.stations.len()).collect();
        sort::unstable_by_key(&mut order, |&station| Reverse(self.stations[station].cost));
        let mut counts = vec![1_u64; self.stations.len()];
        for station in order {
            counts[station] = self.legs[station].iter().fold(0, |sum, leg| counts[leg.to].saturating_add(sum));
        }
        counts[self.start]
    }
}
