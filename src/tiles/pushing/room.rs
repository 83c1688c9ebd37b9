//! One level under any of the rules, and the order of a move.

use super::colours::{BOXES, GOALS};
use super::deadlocks::Deadlocks;
use super::distances::Distances;
use super::floor::{Floor, Frame, in_any_direction};
use super::{CRACK, DOOR, EXIT, HOLE, ICE, PLATE, PLAYER, Rule, RuleSet};
use crate::game::{Direction, Finding};
use crate::search::bits::{Bits, Cell};
use crate::tiles::{Board, Changes, Grid, Journey, Move, Position};

/// All that moves can change, besides the player's cell.
#[derive(Clone, Copy)]
pub(super) struct Layout<W> {
    pub boxes: W,
    /// The two bits of each box's colour.
    pub colour_bits: [W; 2],
    pub holes: W,
    pub cracks: W,
}

impl<W: Bits> Layout<W> {
    #[inline(always)]
    pub fn remove_box(&mut self, cell: Cell) {
        let others = !W::one(cell);
        self.boxes &= others;
        self.colour_bits = self.colour_bits.map(|bits| bits & others);
    }

    #[inline(always)]
    fn move_box(&mut self, from: Cell, to: Cell) {
        let both = W::one(from) | W::one(to);
        self.boxes = self.boxes ^ both;
        self.colour_bits = self.colour_bits.map(|bits| if bits.has(from) { bits ^ both } else { bits });
    }
}

/// What never changes. A rule whose tiles the level lacks has empty sets, and so no effect.
pub(super) struct Room<W> {
    pub frame: Frame,
    pub floor: Floor<W>,
    /// By colour.
    pub goals: [W; 4],
    pub all_goals: W,
    pub exits: W,
    pub ice: W,
    pub plates: W,
    pub doors: W,
    pub has_chains: bool,
    pub deadlocks: Deadlocks<W>,
    pub distances: Distances,
    /// Which sets of a layout can hold anything. Only those are stored.
    has_colours: bool,
    has_holes: bool,
    has_cracks: bool,
    start: Vec<u64>,
}

impl<W: Bits> Room<W> {
    pub fn new(rules: RuleSet, grid: &Grid, frame: Frame) -> Self {
        let mut sets = [W::EMPTY; 128];
        for (cell, symbols) in frame.cells(grid) {
            symbols.into_iter().for_each(|symbol| sets[usize::from(symbol & 127)] |= W::one(cell));
        }
        let of = |symbol: char| sets[symbol as usize];
        let ([plain, red, green, blue], goals) = (BOXES.map(of), GOALS.map(of));
        let (boxes, colour_bits) = (plain | red | green | blue, [red | blue, green | blue]);
        let layout = Layout { boxes, colour_bits, holes: of(HOLE), cracks: of(CRACK) };
        let in_frame = W::of(0..frame.size.area() as Cell);
        let floor = Floor::new(&frame, in_frame & !of(Grid::WALL));
        let mut room = Self {
            frame,
            deadlocks: Deadlocks::new(&floor, &goals),
            distances: Distances::default(),
            floor,
            goals,
            all_goals: goals[0] | goals[1] | goals[2] | goals[3],
            exits: of(EXIT),
            ice: of(ICE),
            plates: of(PLATE),
            doors: of(DOOR),
            has_chains: rules.has(Rule::Chains),
            has_colours: boxes != plain,
            has_holes: (layout.holes | layout.cracks).any(),
            has_cracks: layout.cracks.any(),
            start: Vec::new(),
        };
        let mut start = Vec::new();
        room.pack(&layout, &mut start);
        room.start = start;
        room
    }

    /// Plays one move, in the steps of docs/rules.md. Returns it with the player's new cell. `watch` is
    /// shown each box that is about to go from one cell to another.
    #[inline(always)]
    fn play(
        &self,
        layout: &mut Layout<W>,
        player: Cell,
        direction: Direction,
        mut watch: impl FnMut(&Layout<W>, Cell, Cell),
    ) -> Result<(Move, Cell), &'static str> {
        let closed = self.closed_doors(layout.boxes | W::one(player));
        let ahead = self.floor.beside(player, direction).ok_or("the player walks into a wall")?;
        let mut step = Move::walk(direction);
        if closed.has(ahead) {
            return Err("the door is closed");
        } else if layout.boxes.has(ahead) {
            let mut from = self.head_of_chain(ahead, direction, layout.boxes);
            let mut entered = self.floor.beside(from, direction).ok_or("the box is pushed into a wall")?;
            if layout.boxes.has(entered) {
                return Err("the box is pushed into another box");
            } else if closed.has(entered) {
                return Err("the box is pushed into a closed door");
            }
            loop {
                let to = self.slide(entered, direction, layout.boxes | closed);
                watch(layout, from, to);
                layout.move_box(from, to);
                layout.fill_hole(to);
                if from == ahead {
                    step = Move::push(direction, from as usize, to as usize);
                    break;
                }
                // The next box of the chain is as far behind this one as this one was behind its way out.
                (from, entered) = (2 * from - entered, from);
            }
        }
        let end = self.slide(ahead, direction, layout.boxes | closed);
        if layout.holes.has(end) {
            return Err("the player would fall into a hole");
        }
        layout.break_crack(player);
        Ok((step, end))
    }

    #[inline(always)]
    fn wins(&self, layout: &Layout<W>, players: W) -> bool {
        layout.boxes & self.all_goals == self.all_goals
            && self.served_goals(layout) == self.all_goals
            && self.may_end(players)
    }

    /// The words of a set that hold cells.
    #[inline(always)]
    fn words(&self) -> usize {
        if W::WORDS <= 2 { W::WORDS } else { self.frame.size.area().div_ceil(64) }
    }

    #[inline(always)]
    fn set_of(&self, words: &[u64]) -> W {
        W::from_words(|index| if index < self.words() { words[index] } else { 0 })
    }

    #[inline(always)]
    pub fn pack(&self, layout: &Layout<W>, words: &mut Vec<u64>) {
        let mut add = |is_stored: bool, set: W| {
            if is_stored {
                (0..self.words()).for_each(|index| words.push(set.word(index)));
            }
        };
        add(true, layout.boxes);
        add(self.has_colours, layout.colour_bits[0]);
        add(self.has_colours, layout.colour_bits[1]);
        add(self.has_holes, layout.holes);
        add(self.has_cracks, layout.cracks);
    }

    #[inline(always)]
    pub fn unpack(&self, mut words: &[u64]) -> Layout<W> {
        let mut next = |is_stored: bool| {
            if !is_stored {
                return W::EMPTY;
            }
            let set = self.set_of(words);
            words = &words[self.words()..];
            set
        };
        let (boxes, colour_bits) = (next(true), [next(self.has_colours), next(self.has_colours)]);
        Layout { boxes, colour_bits, holes: next(self.has_holes), cracks: next(self.has_cracks) }
    }
}

fn unwatched<W>(_: &Layout<W>, _: Cell, _: Cell) {}

impl<W: Bits> Board for Room<W> {
    fn start(&self) -> Position<'_> {
        Position { layout: &self.start, player: self.frame.cell(self.frame.player) as usize }
    }

    fn cells(&self) -> usize {
        self.words() * 64
    }

    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position)) {
        let (before, mut words) = (self.unpack(at.layout), Vec::new());
        for &direction in Direction::ALL {
            let mut after = before;
            let Ok((step, player)) = self.play(&mut after, at.player as Cell, direction, unwatched) else { continue };
            let mut layout = at.layout;
            if step.is_push() || after.cracks != before.cracks {
                words.clear();
                self.pack(&after, &mut words);
                layout = &words;
            }
            emit(step, Position { layout, player: player as usize });
        }
    }

    fn is_won(&self, at: Position) -> bool {
        self.wins(&self.unpack(at.layout), W::one(at.player as Cell))
    }

    fn draw(&self, at: Position, grid: &mut Grid) {
        let (start, now) = (self.unpack(&self.start), self.unpack(at.layout));
        for (set, ground) in [(start.holes | start.cracks, Grid::FLOOR), (now.holes, HOLE), (now.cracks, CRACK)] {
            self.spots(set).for_each(|spot| grid.set_ground(spot, ground));
        }
        for (set, thing) in now.suiting().into_iter().zip(BOXES) {
            self.spots(set).for_each(|spot| grid.set_thing(spot, Some(thing)));
        }
        grid.set_thing(self.frame.spot(at.player as Cell), Some(PLAYER));
    }

    fn is_lost(&self, layout: &[u64]) -> bool {
        self.is_deadlocked(&self.unpack(layout))
    }

    fn obstacle(&self, at: Position) -> Option<Finding> {
        self.diagnose(&self.unpack(at.layout), at.player as Cell)
    }

    fn warnings(&self, at: Position) -> Vec<Finding> {
        self.idle_things(&self.unpack(at.layout))
    }

    fn objection(&self, at: Position, direction: Direction) -> &'static str {
        self.play(&mut self.unpack(at.layout), at.player as Cell, direction, unwatched).err().unwrap_or_default()
    }

    fn distance(&self, layout: &[u64]) -> u32 {
        self.push_distance(&self.unpack(layout), false)
    }

    fn least_pushes(&self, layout: &[u64]) -> u32 {
        self.push_distance(&self.unpack(layout), self.has_chains)
    }

    fn journeys(&self, layout: &[u64], step: Move, tell: &mut dyn FnMut(Journey)) {
        let behind = |[from, _]: [u16; 2]| self.floor.beside(from.into(), step.direction.opposite());
        let Some(player) = step.piece.and_then(behind) else { return };
        _ = self.play(&mut self.unpack(layout), player, step.direction, |before, from, to| {
            let colour = before.colour(from);
            let [was, is] = [from, to].map(|cell| self.pushes_alone(colour, cell));
            tell(Journey {
                from: from as usize,
                to: (!before.holes.has(to)).then_some(to as usize),
                is_detour: is > was,
                leaves_goal: was == 0 && !self.all_goals.has(to),
                may_stay: is == 0 || self.has_chains || before.boxes.count() > self.deadlocks.goal_count,
            });
        });
    }

    /// Plain walks and slides are made for all players at once. Whatever else can happen, because
    /// the player faces a box or starts on a tile that notices it, is left to [`play`](Room::play).
    fn advance(&self, layout: &[u64], players: &mut [u64], changes: &mut Changes) -> bool {
        let (before, from) = (self.unpack(layout), self.set_of(players));
        let noticed = from & (before.cracks | self.plates);
        let blocked = before.boxes | self.closed_doors(before.boxes);
        let stoppers = if self.has_chains { W::EMPTY } else { before.boxes };
        let mut eventful = [W::EMPTY; 4];
        let mut walked = !before.holes
            & in_any_direction(
                #[inline(always)]
                |direction| {
                    let back = direction.opposite();
                    let pushable = before.boxes & self.floor.step(!stoppers, back);
                    eventful[direction as usize] = noticed | from & self.floor.step(pushable, back);
                    self.slide_all(self.floor.step(from & !noticed, direction) & !blocked, direction, blocked)
                },
            );
        let mut directions = (0..4).fold(0_u32, |bits, index| bits | u32::from(eventful[index].any()) << index);
        while directions != 0 {
            let index = directions.trailing_zeros() as usize % 4;
            directions &= directions - 1;
            for player in eventful[index].cells() {
                let mut after = before;
                let Ok((step, end)) = self.play(&mut after, player, Direction::ALL[index], unwatched) else { continue };
                if !step.is_push() && after.cracks == before.cracks {
                    walked |= W::one(end);
                } else if !self.is_deadlocked(&after) {
                    self.pack(&after, &mut changes.layouts);
                    changes.moves.push((step, end as u16));
                }
            }
        }
        (0..self.words()).for_each(|index| players[index] = walked.word(index));
        self.wins(&before, from)
    }
}
