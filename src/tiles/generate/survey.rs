//! The price of every start on one ground.
//!
//! Rules need not say how a move is taken back. So a survey plays forward from all the starts, notes
//! each move where it ends, and then follows those notes back from the wins.

use super::aim::{Aim, Cost};
use crate::search::bits::Bits;
use crate::search::{Meter, Stop};

use crate::tiles::solve::{Layouts, has, insert, keep_new, set_words};
use crate::tiles::{Board, Changes, Move, Position, Snapshot};

/// What a solution has done, as bits whose meaning is the stage's own.
pub(in crate::tiles) type Marks = u128;

/// The cells that a move takes its piece from and to.
pub(in crate::tiles) type Shift = Option<[u16; 2]>;

/// A ground on which starts are tried.
pub(in crate::tiles) trait Stage {
    fn board(&self) -> &dyn Board;

    /// Calls `emit` with each layout to start from and the set of the player's cells in it, while it returns true.
    fn starts(&self, emit: &mut dyn FnMut(&[u64], &[u64]) -> bool) {
        let (start, mut players) = (self.board().start(), vec![0; set_words(self.board())]);
        insert(&mut players, start.player);
        emit(start.layout, &players);
    }

    /// Whether no solution that is wanted passes through `layout`. It need not be sure: all is checked later.
    fn is_hopeless(&self, _layout: &[u64]) -> bool {
        false
    }

    /// What one move adds to the marks of a solution.
    fn marks(&self, _before: Position, _shift: Shift, _after: Position) -> Marks {
        0
    }

    /// What is wrong with a `start` whose solution has these `marks`. `None` if it is no start.
    fn flaws(&self, start: Position, marks: Marks) -> Option<Cost>;

    /// Whether something has been on all the terrain, after moves with these `marks`.
    fn is_covered(&self, _marks: Marks) -> bool {
        true
    }
}

/// A shortest way from a position to a win.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub moves: u16,
    pub pushes: u16,
    pub changes: u16,
    /// The moves before its first push, those after its last, and the most between two.
    pub first_walk: u16,
    pub last_walk: u16,
    pub inner_walk: u16,
    /// The [distance](Board::distance) of its start, once an aim asks for that.
    pub distance: u16,
    /// The cell of the piece that it pushes first.
    pub first_piece: Option<u16>,
    pub marks: Marks,
}

impl Way {
    /// The way that makes one move and then goes on like this one.
    #[inline(always)]
    pub fn after(mut self, shift: Shift) -> Self {
        self.moves = self.moves.saturating_add(1);
        if let Some([from, to]) = shift {
            self.changes = self.changes.saturating_add(u16::from(self.first_piece != Some(to)));
            self.inner_walk = if self.pushes == 0 { 0 } else { self.inner_walk.max(self.first_walk) };
            (self.pushes, self.first_walk, self.first_piece) = (self.pushes.saturating_add(1), 0, Some(from));
        } else {
            self.first_walk = self.first_walk.saturating_add(1);
            self.last_walk = if self.pushes == 0 { self.first_walk } else { self.last_walk };
        }
        self
    }

    /// The way that makes these `moves`.
    pub fn of(moves: &[Move]) -> Self {
        moves.iter().rev().fold(Self::default(), |way, step| way.after(step.piece))
    }

    #[inline]
    pub fn longest_walk(&self) -> u32 {
        self.first_walk.max(self.inner_walk).max(self.last_walk).into()
    }
}

/// A start, and how it suits the aim.
pub(super) struct Offer {
    pub start: Snapshot,
    pub way: Way,
    pub cost: Cost,
}

/// What is known of a position. Both numbers count from 1.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The last move that was noted as ending here.
    last_link: u32,
    /// Its place among the ways.
    way: u32,
}

/// A move, noted where it ends.
#[derive(Clone, Copy)]
struct Link {
    /// Where it starts. The player's cell is known only once that layout is opened.
    layout: u32,
    player: Option<u16>,
    shift: Shift,
    /// The move before it that ends there, counted from 1.
    earlier: u32,
}

/// A layout's number and the player's cell.
type Place = (u32, usize);

/// The notes of a layout: whether it is opened, and then two sets of cells, those on which the player
/// has been seen and those that wait.
const IS_OPENED: usize = 0;
const SETS: usize = 1;
/// Making the moves of a whole layout takes as long as those of so many single positions.
const WORK_PER_LAYOUT: u64 = 8;

/// A survey, and the memory that the next one can use again.
pub(super) struct Survey {
    layouts: Layouts,
    cells: usize,
    /// By layout and cell.
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// The layouts in which cells wait.
    queue: Vec<u32>,
    /// The positions that can be won, the nearest first.
    ways: Vec<(Place, Way)>,
    changes: Changes,
    ring: Vec<u64>,
}

impl Survey {
    pub fn new() -> Self {
        let (cells, nodes, links, queue, ways, changes, ring) = Default::default();
        Self { layouts: Layouts::new(0, 0), cells, nodes, links, queue, ways, changes, ring }
    }

    /// Finds the ways of all the starts. Beyond `most` layouts it leaves some out, so that a way may
    /// then be longer than the shortest.
    pub fn run(&mut self, stage: &dyn Stage, most: usize, meter: &mut Meter) -> Result<(), Stop> {
        let (board, words) = (stage.board(), set_words(stage.board()));

        self.layouts.reset(board.start().layout.len(), SETS + 2 * words);
        self.cells = board.cells();
        self.ring.resize(words, 0);
        self.nodes.clear();
        self.links.clear();
        self.queue.clear();
        self.ways.clear();
        stage.starts(&mut |layout, players| {
            if !board.is_lost(layout) && !stage.is_hopeless(layout) {
                let layout = self.add(layout);
                self.layouts.row(layout).1[SETS + words..]
                    .iter_mut()
                    .zip(players)
                    .for_each(|(set, &cells)| *set = cells);
                self.queue.push(layout);
            }
            self.layouts.len() < most / 2
        });
        for winner in self.play_forward(stage, most, meter)? {
            self.open(board, winner, meter)?;
        }
        self.trace_back(stage, meter)
    }

    fn add(&mut self, layout: &[u64]) -> u32 {
        self.nodes.resize(self.nodes.len() + self.cells, Node::default());
        self.layouts.add(layout)
    }

    #[inline(always)]
    fn node(&mut self, (layout, player): Place) -> &mut Node {
        &mut self.nodes[layout as usize * self.cells + player]
    }

    #[inline(always)]
    fn link(&mut self, layout: u32, player: Option<u16>, shift: Shift, to: Place) {
        let number = self.links.len() as u32 + 1;
        let earlier = std::mem::replace(&mut self.node(to).last_link, number);
        self.links.push(Link { layout, player, shift, earlier });
    }

    fn position(&self, (layout, player): Place) -> Position<'_> {
        Position { layout: self.layouts.layout(layout), player }
    }

    /// Finds all positions, with the player's cells of a layout as one set, and returns the layouts with a win.
    fn play_forward(&mut self, stage: &dyn Stage, most: usize, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
        let (board, words, mut changes) = (stage.board(), self.ring.len(), std::mem::take(&mut self.changes));
        let (mut winners, mut next) = (Vec::new(), 0);
        while let Some(&number) = self.queue.get(next) {
            meter.expand_many(WORK_PER_LAYOUT)?;
            let (layout, notes) = self.layouts.row(number);
            let (seen, waiting) = notes[SETS..].split_at_mut(words);
            changes.clear();
            while keep_new(waiting, seen) > 0 {
                if board.advance(layout, waiting, &mut changes) {
                    winners.push(number);
                }
            }
            for (step, after) in changes.iter() {
                let may_add = self.layouts.len() < most;
                let known = self.layouts.find(after.layout);
                let Some(to) =
                    known.or_else(|| (may_add && !stage.is_hopeless(after.layout)).then(|| self.add(after.layout)))
                else {
                    continue;
                };
                self.link(number, None, step.piece, (to, after.player));
                let (seen, waiting) = self.layouts.row(to).1[SETS..].split_at_mut(words);
                if !has(seen, after.player) {
                    if waiting.iter().all(|&cells| cells == 0) {
                        self.queue.push(to);
                    }
                    insert(waiting, after.player);
                }
            }
            next += 1;
        }
        self.changes = changes;
        Ok(winners)
    }

    /// Notes the moves of a layout cell by cell. Most layouts cannot be won, and never need that.
    fn open(&mut self, board: &dyn Board, number: u32, meter: &mut Meter) -> Result<(), Stop> {
        if std::mem::replace(&mut self.layouts.row(number).1[IS_OPENED], 1) != 0 {
            return Ok(());
        }
        let (mut changes, mut ring) = (std::mem::take(&mut self.changes), std::mem::take(&mut self.ring));
        for word in 0..ring.len() {
            let seen = self.layouts.notes(number)[SETS + word];
            meter.expand_many(seen.count().into())?;
            for bit in seen.cells() {
                let player = word * 64 + bit as usize;
                changes.clear();
                ring[word] = 1 << bit;
                if board.advance(self.layouts.layout(number), &mut ring, &mut changes) {
                    self.ways.push(((number, player), Way::default()));
                    self.node((number, player)).way = self.ways.len() as u32;
                }
                for (word, ends) in ring.iter_mut().enumerate() {
                    for bit in std::mem::take(ends).cells() {
                        self.link(number, Some(player as u16), None, (number, word * 64 + bit as usize));
                    }
                }
                for (step, after) in changes.iter() {
                    if let Some(to) = self.layouts.find(after.layout) {
                        self.link(number, Some(player as u16), step.piece, (to, after.player));
                    }
                }
            }
        }
        (self.changes, self.ring) = (changes, ring);
        Ok(())
    }

    /// Of equally short ways it keeps one with few changes of piece, as ratings do.
    fn trace_back(&mut self, stage: &dyn Stage, meter: &mut Meter) -> Result<(), Stop> {
        let mut next = 0;
        while let Some(&(to, onward)) = self.ways.get(next) {
            // Opening a layout adds links in front of those that were followed, so they get a turn of their own.
            let mut followed = 0;
            while self.node(to).last_link != followed {
                let mut link = self.node(to).last_link;
                let end = std::mem::replace(&mut followed, link);
                while link != end {
                    let Link { layout, player, shift, earlier } = self.links[link as usize - 1];
                    match player {
                        Some(player) => self.extend(stage, (layout, player.into()), shift, (to, &onward)),
                        None => self.open(stage.board(), layout, meter)?,
                    }
                    link = earlier;
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Gives `from` the way that starts with a move `to` a position, unless it has a better one.
    #[inline(always)]
    fn extend(&mut self, stage: &dyn Stage, from: Place, shift: Shift, (to, onward): (Place, &Way)) {
        let (mut way, rank) = (onward.after(shift), self.node(from).way as usize);
        let known = rank.checked_sub(1).map(|rank| &self.ways[rank].1);
        if known.is_none_or(|known| known.moves == way.moves && known.changes > way.changes) {
            way.marks |= stage.marks(self.position(from), shift, self.position(to));
            if rank == 0 {
                self.ways.push((from, way));
                self.node(from).way = self.ways.len() as u32;
            } else {
                self.ways[rank - 1].1 = way;
            }
        }
    }

    /// Up to `count` starts with different layouts, the one that suits `aim` best first. `luck` adds to
    /// the blemishes of a layout, by its number.
    pub fn offers(&self, stage: &dyn Stage, aim: &Aim, count: usize, luck: &dyn Fn(u32) -> u32) -> Vec<Offer> {
        let mut best: Vec<(Cost, Place, Way)> = Vec::new();
        let mut distances = vec![None; if aim.has_scores() { self.layouts.len() } else { 0 }];
        for &(place, mut way) in self.ways.iter().rev().take_while(|(_, way)| way.moves > 0) {
            if let Some(distance) = distances.get_mut(place.0 as usize) {
                way.distance =
                    *distance.get_or_insert_with(|| stage.board().distance(self.position(place).layout) as u16);
            }
            let is_good = |cost: &Cost| best.get(count - 1).is_none_or(|last| cost.total() < last.0.total());
            let Some(cost) = Some(aim.cost(&way)).filter(is_good) else { continue };
            let flaws = stage.flaws(self.position(place), way.marks);
            if let Some(cost) =
                flaws.map(|flaws| cost + flaws + Cost { faults: 0, blemishes: luck(place.0) }).filter(is_good)
            {
                best.retain(|(other, (layout, _), _)| *layout != place.0 || other.total() <= cost.total());
                if best.iter().all(|(_, (layout, _), _)| *layout != place.0) {
                    best.insert(best.partition_point(|other| other.0.total() <= cost.total()), (cost, place, way));
                    best.truncate(count);
                }
            }
        }
        best.into_iter().map(|(cost, place, way)| Offer { start: self.position(place).into(), way, cost }).collect()
    }
}
