//! All the starts on one ground, and whether a solution makes use of that ground.

use crate::game::Spot;
use crate::search::bits::{Bits, Cell};
use crate::tiles::generate::{Cost, Marks, Shift, Stage};
use crate::tiles::pushing::deadlocks::leading_to;
use crate::tiles::pushing::floor::{Frame, in_any_direction, spread};
use crate::tiles::pushing::room::{Layout, Room};
use crate::tiles::pushing::{GOAL, RuleSet, Widest};
use crate::tiles::{Board, Grid, Position};

/// Marks: something slid, a row of boxes moved, a box pressed a plate or filled a hole, a crack broke, a box slid
/// or left a goal, and then a bit for each cell that anything was on.
const SLID: Marks = 1;
const CHAINED: Marks = 2;
const PRESSED: Marks = 4;
const FILLED: Marks = 8;
const BROKE: Marks = 16;
const BOX_SLID: Marks = 32;
const LEFT_GOAL: Marks = 64;
const FIRST_CELL_BIT: u32 = 7;

/// What each rule, tile or box costs that the solution has no use for.
const UNUSED: u32 = 6;
/// So much floor may go unused for free, and the blemishes of a box that starts on a goal.
const IDLE_FLOOR: u32 = 2;
const ON_GOAL: u32 = 3;
/// The blemishes of ice on which only the player slides.
const SKATING: u32 = 8;

/// What a request fixes about the start.
#[derive(Clone, Default)]
pub(super) struct Opening {
    /// What a given room shows.
    pub boxes: Vec<Spot>,
    pub player: Option<Spot>,
    pub terrain: Vec<Spot>,
    pub floor: Vec<Spot>,
    pub on_goals: Option<bool>,
    /// Whether a box must be pushed off a goal.
    pub leaves_goal: bool,
}

pub(super) fn stage(rules: RuleSet, grid: &Grid, opening: &Opening) -> Option<Box<dyn Stage>> {
    let frame = Frame::of(grid).ok()?;
    Some(match frame.size.area() {
        ..=64 => Box::new(Ground::<u64>::new(rules, grid, frame, opening)),
        65..=128 => Box::new(Ground::<u128>::new(rules, grid, frame, opening)),
        _ => Box::new(Ground::<Widest>::new(rules, grid, frame, opening)),
    })
}

struct Ground<W> {
    room: Room<W>,
    first: Layout<W>,
    fixed_boxes: W,
    /// Where the other boxes may start, the cells nearest to a goal first; and where the player may.
    box_cells: Vec<Cell>,
    for_boxes: W,
    for_player: W,
    on_goal: u32,
    /// The holes that must be filled, the boxes that a win needs besides, and where any of them can still get there from.
    to_fill: W,
    resting: u32,
    useful: W,
    /// By cell, its bit among the marks. On a huge floor, plain cells share the last one.
    bits: Vec<u8>,
    /// The marks of the tiles that a solution must touch, of the doors, the ice, and of the floor that was dug.
    needed: Marks,
    doors: Marks,
    ice: Marks,
    floor: Marks,
}

impl<W: Bits> Ground<W> {
    fn new(rules: RuleSet, grid: &Grid, frame: Frame, opening: &Opening) -> Self {
        let room = Room::<W>::new(rules, grid, frame);
        let (first, floor) = (room.unpack(room.start().layout), &room.floor);
        let set = |spots: &[Spot]| W::of(spots.iter().map(|&spot| frame.cell(spot)));
        let (fixed_boxes, fixed_player) = (set(&opening.boxes), set(opening.player.as_slice()));
        let needed = first.holes | first.cracks | room.doors | room.plates;
        let plain = floor.cells & !(needed | room.ice | room.exits | room.all_goals);
        let goals = if opening.on_goals == Some(false) { W::EMPTY } else { set(&Vec::from_iter(grid.find(GOAL))) };
        let movable = in_any_direction(|way| floor.open(way) & floor.open(way.opposite()));
        let for_boxes = (plain | goals) & movable & !fixed_boxes & !fixed_player;
        let (mut box_cells, mut near) = (Vec::new(), needed | room.all_goals | room.exits);
        box_cells.extend((near & for_boxes).cells());
        let all = spread(near, |cells| floor.around(cells));
        while near != all {
            box_cells.extend((floor.around(near) & !near & for_boxes).cells());
            near |= floor.around(near);
        }
        let mut bits = vec![0; frame.size.area()];
        for (cell, bit) in (floor.cells & !plain).cells().chain(plain.cells()).zip(FIRST_CELL_BIT..) {
            bits[cell as usize] = bit.min(Marks::BITS - 1) as u8;
        }
        let marks = |cells: W| cells.cells().fold(0, |marks, cell| marks | 1 << bits[cell as usize]);
        let own = !set(&opening.terrain);
        let feats = [
            (room.ice.any(), SLID),
            (room.has_chains, CHAINED),
            (room.plates.meets(own), PRESSED),
            (first.holes.any(), FILLED),
            (first.cracks.any(), BROKE),
            (opening.leaves_goal, LEFT_GOAL),
        ];
        let feats = feats.into_iter().filter(|&(is_wanted, _)| is_wanted).fold(0, |all, (_, feat)| all | feat);
        Self {
            first,
            fixed_boxes,
            box_cells,
            for_boxes,
            for_player: if fixed_player.any() { fixed_player } else { plain },
            on_goal: if opening.on_goals == Some(true) || opening.leaves_goal { 0 } else { ON_GOAL },
            to_fill: first.holes & own,
            resting: room.all_goals.count().max(u32::from(room.plates.meets(own))),
            useful: leading_to(floor, first.holes | room.plates | room.all_goals),
            needed: marks(needed & own) | feats,
            doors: marks(room.doors),
            ice: marks(room.ice & own),
            floor: marks(floor.cells & !set(&opening.floor)),
            bits,
            room,
        }
    }

    /// Puts the boxes of these `colours` on the first `cells` of the box cells in every way. All ways
    /// among the nearest come first, so that a survey that is cut short has some that can be won.
    fn arrange(
        &self,
        layout: Layout<W>,
        colours: [u32; 4],
        cells: usize,
        emit: &mut dyn FnMut(&Layout<W>) -> bool,
    ) -> bool {
        if colours == [0; 4] {
            return emit(&layout);
        }
        (0..cells).all(|index| {
            (0..4).filter(|&colour| colours[colour] > 0).all(|colour| {
                let (mut layout, mut colours, cell) = (layout, colours, W::one(self.box_cells[index]));
                colours[colour] -= 1;
                layout.boxes |= cell;
                (0..2).filter(|bit| colour >> bit & 1 != 0).for_each(|bit| layout.colour_bits[bit] |= cell);
                self.arrange(layout, colours, index, emit)
            })
        })
    }

    /// The marks of the cells on the straight line `from` one cell `to` another.
    #[inline(always)]
    fn line(&self, from: usize, to: usize) -> Marks {
        let mut marks = 1 << self.bits[from] | 1 << self.bits[to];
        if self.room.ice.any() {
            let (low, high, width) = (from.min(to), from.max(to), self.room.frame.size.width);
            let stride = if high - low < width { 1 } else { width };
            for cell in (low + stride..high).step_by(stride) {
                marks |= SLID | 1 << self.bits[cell];
            }
        }
        marks
    }
}

impl<W: Bits> Stage for Ground<W> {
    fn board(&self) -> &dyn Board {
        &self.room
    }

    fn starts(&self, emit: &mut dyn FnMut(&[u64], &[u64]) -> bool) {
        let (mut fixed, mut words, mut players) = (self.first, Vec::new(), Vec::new());
        (self.first.boxes & !self.fixed_boxes).cells().for_each(|cell| fixed.remove_box(cell));
        let mut colours = self.first.suiting().map(|boxes| (boxes & !self.fixed_boxes).count());
        colours[0] -= colours[1] + colours[2] + colours[3];
        self.arrange(fixed, colours, self.box_cells.len(), &mut |layout| {
            words.clear();
            players.clear();
            self.room.pack(layout, &mut words);
            players.extend((0..W::WORDS).map(|index| (self.for_player & !layout.boxes).word(index)));
            emit(&words, &players)
        });
    }

    /// Every hole is to be filled, so there must be boxes for them as well as for the goals.
    fn is_hopeless(&self, layout: &[u64]) -> bool {
        let now = self.room.unpack(layout);
        (now.boxes & self.useful).count() < (now.holes & self.to_fill).count() + self.resting
    }

    fn marks(&self, before: Position, shift: Shift, after: Position) -> Marks {
        let feat = |cells: W, cell: usize, feat: Marks| if cells.has(cell as Cell) { feat } else { 0 };
        let walked = self.line(before.player, after.player) | feat(self.first.cracks, before.player, BROKE);
        let Some([from, to]) = shift.map(|cells| cells.map(usize::from)) else { return walked };
        let arrival = |cell| feat(self.room.plates, cell, PRESSED) | feat(self.first.holes, cell, FILLED);
        let pushed = self.line(from, to);
        let mut marks = walked | pushed | arrival(to) | if pushed & SLID != 0 { BOX_SLID } else { 0 };
        marks |= feat(self.room.all_goals, from, LEFT_GOAL) & !feat(self.room.all_goals, to, LEFT_GOAL);
        if self.room.has_chains {
            let (boxes, stride) = (self.room.unpack(before.layout).boxes, from.wrapping_sub(before.player));
            let mut next = from.wrapping_add(stride);
            while boxes.has(next as Cell) {
                marks |= CHAINED | self.line(next, next.wrapping_add(stride)) | arrival(next.wrapping_add(stride));
                next = next.wrapping_add(stride);
            }
        }
        marks
    }

    fn flaws(&self, start: Position, marks: Marks) -> Option<Cost> {
        let (now, first) = (self.room.unpack(start.layout), &self.first);
        let is_unplayed = now.holes == first.holes
            && now.cracks == first.cracks
            && now.boxes & !self.for_boxes == self.fixed_boxes
            && (0..2).all(|bit| !(now.colour_bits[bit] ^ first.colour_bits[bit]).meets(self.fixed_boxes))
            && self.for_player.has(start.player as Cell);
        if !is_unplayed {
            return None;
        }
        let own = now.boxes & !self.fixed_boxes;
        let unmoved = own.cells().filter(|&cell| marks >> self.bits[cell as usize] & 1 == 0).count() as u32;
        let idle_floor = (self.floor & !marks).count_ones().saturating_sub(IDLE_FLOOR);
        Some(Cost {
            faults: UNUSED
                * (unmoved
                    + u32::from(self.doors != 0 && self.doors & marks == 0)
                    + (self.needed & !marks).count_ones()),
            blemishes: idle_floor
                + if marks & (SLID | BOX_SLID) == SLID { SKATING } else { 0 }
                + (self.ice & !marks).count_ones()
                + self.on_goal * (own & self.room.all_goals).count(),
        })
    }

    fn is_covered(&self, marks: Marks) -> bool {
        self.ice & !marks == 0
    }
}
