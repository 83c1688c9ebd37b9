//! The moves of one board. A layout has a bit for each place that a shape can have, so pieces of one shape are alike.

use std::hint::select_unpredictable;

use super::span_of;
use crate::game::{Direction, Finding, Size, Spot, Symmetry, counted};
use crate::search::bits::{Bits, Cell};
use crate::tiles::hand::corner_of;
use crate::tiles::rules::cells_of;
use crate::tiles::solve::{has, insert};
use crate::tiles::{Board, Move, Position};

/// A roomy tray is solved by gathering empty cells ahead of the target. So many count beyond those that its step
/// needs, up to this far away, and a step outweighs them. With these, 21 of 25 random trays of 6x6 to 10x10 were solved
/// within 6,000 positions; by the steps and the blockers alone, 6 were.
const SPARE_CELLS: u32 = 8;
const FARTHEST_CELL: u32 = 6;
const STEP_WEIGHT: u32 = 32;

/// A level as sets of cells, which are numbered in reading order.
#[derive(Clone)]
pub(super) struct Setup<W> {
    pub size: Size,
    pub walls: W,
    pub goal: W,
    /// The target comes first.
    pub pieces: Vec<W>,
}

/// One shape in one place.
struct Place<W> {
    cells: W,
    /// By direction, the cells that must be empty for a step. Where there is none, they are its own.
    ahead: [W; 4],
    /// By direction, the rank of the place after a step. Where there is none, it is its own.
    beside: [u8; 4],
    /// Its rank among the places of its shape.
    rank: u8,
    first_cell: u8,
}

impl<W: Bits> Place<W> {
    /// The ranks of the places one step away that the `others` leave free, and perhaps its own.
    #[inline(always)]
    fn steps(&self, others: W) -> W {
        let step = |side: usize| {
            W::one(select_unpredictable(self.ahead[side].meets(others), self.rank, self.beside[side]).into())
        };
        step(0) | step(1) | step(2) | step(3)
    }
}

pub(super) struct Tray<W> {
    size: Size,
    walls: W,
    /// The first column and the last.
    edges: [W; 2],
    /// Shape by shape, and first those of the target, which is like no other piece.
    places: Vec<Place<W>>,
    target_places: usize,
    goal: usize,
    start: Vec<u64>,
    /// For each word of a layout, each four cells, and each subset of them: by direction, the places whose step
    /// those cells bar.
    barred: Vec<[[u64; 4]; 16]>,
    /// For each cell, and one more that is none, a layout of the places that have it first.
    starting: Vec<u64>,
}

impl<W: Bits> Tray<W> {
    /// `None` unless the goal is a place of the target.
    pub fn new(setup: &Setup<W>) -> Option<Self> {
        let (places, target_places, goal, start, barred, starting) = Default::default();
        let Setup { size, walls, .. } = *setup;
        let edges = [0, size.width - 1].map(|at| W::of((0..size.height).map(|row| (row * size.width + at) as Cell)));
        let mut tray = Self { size, walls, edges, places, target_places, goal, start, barred, starting };
        let place_of = |places: &[Place<W>], cells: W| places.iter().position(|place| place.cells == cells);
        tray.add_places(setup.pieces[0]);
        tray.goal = place_of(&tray.places, setup.goal)?;
        tray.target_places = tray.places.len();
        let (others, mut taken) = (tray.target_places, vec![place_of(&tray.places, setup.pieces[0])?]);
        for &piece in &setup.pieces[1..] {
            if place_of(&tray.places[others..], piece).is_none() {
                tray.add_places(piece);
            }
            taken.push(others + place_of(&tray.places[others..], piece)?);
        }
        tray.start = vec![0; tray.places.len().div_ceil(64)];
        taken.into_iter().for_each(|place| insert(&mut tray.start, place));
        tray.tabulate();
        Some(tray)
    }

    fn tabulate(&mut self) {
        let (words, fours) = (self.start.len(), self.size.area().div_ceil(4));
        (self.barred, self.starting) = (vec![[[0; 4]; 16]; words * fours], vec![0; words * (self.size.area() + 1)]);
        for (number, place) in self.places.iter().enumerate() {
            insert(&mut self.starting[usize::from(place.first_cell) * words..], number);
            for (side, ahead) in place.ahead.iter().enumerate() {
                for cell in ahead.cells().map(|cell| cell as usize) {
                    self.barred[number / 64 * fours + cell / 4][1 << (cell % 4)][side] |= 1 << (number % 64);
                }
            }
        }
        for table in &mut self.barred {
            for subset in 1..16_usize {
                let rest = subset & (subset - 1);
                table[subset] = std::array::from_fn(|side| table[rest][side] | table[subset - rest][side]);
            }
        }
    }

    #[inline(always)]
    fn taken(&self, layout: &[u64]) -> W {
        let mut taken = W::EMPTY;
        for (index, word) in layout.iter().enumerate() {
            word.cells().for_each(|bit| taken |= self.places[index * 64 + bit as usize].cells);
        }
        taken
    }

    /// It is compiled twice, since layouts of one word need no loops. Whether a piece can step is a toss-up, so
    /// that is worked out without branches.
    #[inline(always)]
    fn carry_each(&self, layout: &mut [u64], resting: Option<usize>, emit: &mut dyn FnMut(Move, Position)) {
        let (taken, area) = (self.taken(layout), self.size.area());
        for index in 0..layout.len() {
            let mut barred = [0; 4];
            for (four, table) in self.barred[index * area.div_ceil(4)..][..area.div_ceil(4)].iter().enumerate() {
                let by = table[(taken.word(four / 16) >> (four % 16 * 4)) as usize % 16];
                barred = std::array::from_fn(|side| barred[side] | by[side]);
            }
            let resting = self.starting[resting.unwrap_or(area) * layout.len() + index];
            let loose = layout[index] & !(resting | barred[0] & barred[1] & barred[2] & barred[3]);
            for from in loose.cells().map(|bit| index * 64 + bit as usize) {
                let origin = &self.places[from];
                let (base, others) = (from - usize::from(origin.rank), taken ^ origin.cells);
                let (mut done, mut reached) = (W::one(origin.rank.into()), origin.steps(others));
                while (reached & !done).any() {
                    let rank = (reached & !done).first();
                    let (to, place) = (base + rank as usize, &self.places[base + rank as usize]);
                    (done, reached) = (done | W::one(rank), reached | place.steps(others));
                    flip(layout, [from, to]);
                    emit(Move::carry(origin.first_cell.into(), place.first_cell.into()), Position::of(layout));
                    flip(layout, [from, to]);
                }
            }
        }
    }

    /// Adds all the places of the shape of `piece`.
    fn add_places(&mut self, piece: W) {
        let (size, spots) = (self.size, self.spots(piece));
        let first = corner_of(&spots);
        let shape = Vec::from_iter(spots.iter().map(|at| Spot::new(at.row - first.row, at.column - first.column)));
        let span = span_of(&shape);
        let corners = Size::new(size.width + 1 - span.width, size.height + 1 - span.height);
        let mut rank = 0_u8;
        let ranked = Vec::from_iter(corners.spots().map(|corner| {
            let cells = W::of(shape.iter().map(|&spot| (size.index(corner) + size.index(spot)) as Cell));
            (!cells.meets(self.walls)).then(|| {
                rank = rank.wrapping_add(1);
                (rank.wrapping_sub(1), cells)
            })
        }));
        for (corner, place) in corners.spots().zip(&ranked) {
            let Some((rank, cells)) = *place else { continue };
            let beside: [_; 4] = std::array::from_fn(|side| {
                corners.neighbour(corner, Direction::ALL[side]).and_then(|next| ranked[corners.index(next)])
            });
            self.places.push(Place {
                cells,
                ahead: beside.map(|next| next.map_or(cells, |(_, next)| next & !cells)),
                beside: beside.map(|next| next.map_or(rank, |(next, _)| next)),
                rank,
                first_cell: cells.first() as u8,
            });
        }
    }

    fn spots(&self, cells: W) -> Vec<Spot> {
        cells.cells().map(|cell| self.size.spot(cell as usize)).collect()
    }

    /// The cells of each piece, the target first.
    pub fn pieces(&self, layout: &[u64]) -> impl Iterator<Item = W> {
        cells_of(layout).map(|place| self.places[place].cells)
    }

    /// The steps that the target would take to the goal on an empty board.
    pub fn steps_to_goal(&self, layout: &[u64]) -> u32 {
        let spot = |place: usize| self.size.spot(self.places[place].first_cell.into());
        let (from, to) = (spot(cells_of(layout).next().unwrap_or(self.goal)), spot(self.goal));
        (from.row.abs_diff(to.row) + from.column.abs_diff(to.column)) as u32
    }

    /// How far the nearest empty cells are, in all, from those that the target needs for a step toward the goal.
    fn crowding(&self, layout: &[u64]) -> u32 {
        let target = &self.places[cells_of(layout).next().unwrap_or(self.goal)];
        let (from, to) =
            (self.size.spot(target.first_cell.into()), self.size.spot(self.places[self.goal].first_cell.into()));
        let (taken, width) = (self.taken(layout), self.size.width as u32);
        let board = W::from_words(|word| !u64::MAX.unbounded_shl(self.size.area().saturating_sub(64 * word) as u32));
        let around = board & !(self.walls | target.cells);
        let crowding = |mut near: W| {
            let blocked = (near & taken).count();
            let (mut wanted, mut sum) = (blocked + SPARE_CELLS, blocked);
            for _ in 0..FARTHEST_CELL {
                let beside = (near & !self.edges[0]).lowered(1) | (near & !self.edges[1]).raised(1);
                let ring = (beside | near.lowered(width) | near.raised(width)) & around & !near;
                (sum, wanted, near) = (sum + wanted, wanted.saturating_sub((ring & !taken).count()), near | ring);
            }
            sum
        };
        let leads_there = |direction| match direction {
            Direction::Up => to.row < from.row,
            Direction::Down => to.row > from.row,
            Direction::Left => to.column < from.column,
            Direction::Right => to.column > from.column,
        };
        let steps =
            target.ahead.iter().zip(Direction::ALL).filter(|&(&ahead, &way)| ahead != target.cells && leads_there(way));
        // Before a wall, it must first go another way.
        let walled = if from == to { 0 } else { 3 * STEP_WEIGHT };
        steps.map(|(&ahead, _)| crowding(ahead)).min().unwrap_or(walled)
    }

    /// The other pieces on the goal, each of which must move.
    fn blockers(&self, layout: &[u64]) -> u32 {
        self.pieces(layout).skip(1).filter(|cells| cells.meets(self.places[self.goal].cells)).count() as u32
    }

    /// The places that a piece on `from` could reach past the `fixed` cells, by steps that need at most `room` empty ones.
    fn range(&self, from: usize, fixed: W, room: u32) -> Vec<usize> {
        let (base, mut range, mut next) = (from - usize::from(self.places[from].rank), vec![from], 0);
        while let Some(place) = range.get(next).map(|&place| &self.places[place]) {
            for (ahead, to) in place.ahead.into_iter().zip(place.beside.map(|rank| base + usize::from(rank))) {
                if !ahead.meets(fixed) && ahead.count() <= room && !range.contains(&to) {
                    range.push(to);
                }
            }
            next += 1;
        }
        range
    }

    /// The cells of the pieces that can never move: all those that only each other and the walls hold.
    fn stuck(&self, layout: &[u64], room: u32) -> W {
        let mut stuck = self.taken(layout);
        let can_step = |place: &Place<W>, stuck: W| place.ahead.iter().any(|to| !to.meets(stuck) && to.count() <= room);
        let places = || cells_of(layout).map(|place| &self.places[place]);
        while let Some(loose) = places().find(|place| place.cells.meets(stuck) && can_step(place, stuck)) {
            stuck &= !loose.cells;
        }
        stuck
    }
}

impl<W: Bits> Board for Tray<W> {
    fn start(&self) -> Position<'_> {
        Position::of(&self.start)
    }

    fn cells(&self) -> usize {
        self.size.area()
    }

    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position)) {
        let (taken, mut after) = (self.taken(at.layout), at.layout.to_vec());
        for from in cells_of(at.layout) {
            let place = &self.places[from];
            for (side, &direction) in
                Direction::ALL.iter().enumerate().filter(|&(side, _)| !place.ahead[side].meets(taken))
            {
                let to = from - usize::from(place.rank) + usize::from(place.beside[side]);
                flip(&mut after, [from, to]);
                emit(
                    Move::push(direction, place.first_cell.into(), self.places[to].first_cell.into()),
                    Position::of(&after),
                );
                flip(&mut after, [from, to]);
            }
        }
    }

    fn carries(&self, layout: &mut [u64], resting: Option<usize>, emit: &mut dyn FnMut(Move, Position)) {
        match layout {
            [word] => self.carry_each(std::slice::from_mut(word), resting, emit),
            _ => self.carry_each(layout, resting, emit),
        }
    }

    fn mirror(&self) -> Option<Vec<u16>> {
        let (size, words) = (self.size, self.start.len());
        Symmetry::all().skip(1).take(2).find_map(|flip| {
            let image =
                |cells: W| W::of(self.spots(cells).into_iter().map(|at| size.index(flip.spot(at, size)) as Cell));
            let place_of = |number: usize| {
                let cells = image(self.places[number].cells);
                let is_alike = |&other: &usize| (other < self.target_places) == (number < self.target_places);
                let mut starting = cells_of(&self.starting[cells.first() as usize * words..][..words]).filter(is_alike);
                starting.find(|&other| self.places[other].cells == cells).map(|other| other as u16)
            };
            (image(self.walls) == self.walls && place_of(self.goal)? == self.goal as u16).then_some(())?;
            (0..self.places.len()).map(place_of).collect()
        })
    }

    fn is_won(&self, at: Position) -> bool {
        has(at.layout, self.goal)
    }

    fn obstacle(&self, at: Position) -> Option<Finding> {
        let target = cells_of(at.layout).next()?;
        let room = self.size.area() as u32 - (self.taken(at.layout) | self.walls).count();
        let (own, stuck) = (self.places[target].cells, self.stuck(at.layout, room));
        let arrives = |fixed: W, room| self.range(target, fixed, room).contains(&self.goal);
        let (cause, cells, help) = if arrives(stuck, room) {
            return None;
        } else if !arrives(W::EMPTY, u32::MAX) {
            ("it cannot pass the walls".to_owned(), own, "remove a wall, or name another place with `goal`")
        } else if !arrives(W::EMPTY, room) {
            let room = if room == 0 {
                "no empty cell".to_owned()
            } else {
                counted(room as usize, "empty cell", "empty cells")
            };
            (format!("{room} is too little room for its steps"), own, "remove or shrink a piece")
        } else {
            ("pieces that can never move are in its way".to_owned(), stuck & !own, "remove or split one of them")
        };
        Some(Finding::new(format!("the target can never reach its goal: {cause}")).at(self.spots(cells)).help(help))
    }

    fn distance(&self, layout: &[u64]) -> u32 {
        STEP_WEIGHT * self.steps_to_goal(layout) + self.crowding(layout)
    }

    fn least_pushes(&self, layout: &[u64]) -> u32 {
        self.steps_to_goal(layout) + self.blockers(layout)
    }

    fn least_carries(&self, layout: &[u64]) -> u32 {
        u32::from(!has(layout, self.goal)) + self.blockers(layout)
    }
}

#[inline(always)]
fn flip(layout: &mut [u64], places: [usize; 2]) {
    places.into_iter().for_each(|place| layout[place / 64] ^= 1 << (place % 64));
}
