//! Rooms in the floor plans of `crafted`, with each tile where a designer would put it.

use super::aim::is_for_beginners;
use crate::game::{Axis, Dice, Direction, Request, Size, Spot};
use crate::search::bits::{Bits, Cell};
use crate::sokoban::generate::crafted::{Figure, Layout, Plan, Spacing};
use crate::sokoban::generate::site::{Room, Site, inside, passages, pick_cell};
use crate::tiles::Grid;

/// A room that need not fill its board is laid out within these sides, which keeps it in 128 bits.
const WINDOW: (usize, usize) = (11, 9);
/// A slot keeps its floor plan for this many draws, and after this many holds to none.
const DRAWS_PER_PLAN: u32 = 2;
const FAILURES_BEFORE_LENIENCE: u32 = 8;
/// The changes that may go into bringing a sketch to its plan, and the tries for a place.
const CORRECTIONS: usize = 60;
const TRIES: usize = 12;
/// In a given room, the floor for each piece beyond which undecided cells stay wall at first.
const CELLS_PER_PIECE: usize = 7;

/// The blemishes of a doorway that has a way round it, a figure without symmetry, and a needless nook.
const BYPASSED: u32 = 5;
const ASKEW: u32 = 2;
const RAGGED: u32 = 2;

/// Where a tile looks right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tiles) enum Placing {
    /// In a row, a block or another figure, like goals.
    Figure,
    /// At the end of a recess in the wall, like an exit.
    Niche,
    /// Between two walls, like a door.
    Doorway,
    /// The same, but with a way round it, like a bridge that may break.
    Passage,
    /// In a rectangle of about so many cells, like ice.
    Patch(u32),
    /// Wherever a piece can be brought, like a plate.
    Open,
}

/// Tiles of ground that are placed together.
#[derive(Clone, Debug)]
pub(in crate::tiles) struct Fitting {
    /// One for each cell, or one for a whole patch.
    pub symbols: Vec<char>,
    pub placing: Placing,
}

impl Fitting {
    pub fn one(symbol: char, placing: Placing) -> Self {
        Self { symbols: vec![symbol], placing }
    }
}

/// A designer's own room. What it shows stays where it is.
pub(in crate::tiles) struct Premises {
    /// With every undecided cell as wall.
    pub grid: Grid,
    pub floor: Vec<Spot>,
    pub optional: Vec<Spot>,
}

impl Premises {
    /// The top left cell and the size of the rectangle around all that can be floor.
    pub fn bounds(&self) -> (Spot, Size) {
        let ends = |of: fn(&Spot) -> usize| {
            let all = || self.floor.iter().chain(&self.optional).map(of);
            (all().min().unwrap_or(0), all().max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (ends(|spot| spot.row), ends(|spot| spot.column));
        (Spot::new(top, left), Size::new(right + 1 - left, bottom + 1 - top))
    }
}

/// What a level is to hold, besides what its premises show.
pub(in crate::tiles) struct Brief {
    pub player: char,
    pub pieces: Vec<char>,
    pub fittings: Vec<Fitting>,
    pub premises: Option<Premises>,
}

impl Brief {
    /// The top left cell and the size of the rectangle in which the room is laid out.
    pub(super) fn site(&self, request: &Request) -> (Spot, Size) {
        let (whole @ Size { width, height }, (long, short)) = (inside(request.size), WINDOW);
        let size = match &self.premises {
            Some(premises) => return premises.bounds(),
            None if request.fill => whole,
            None if width >= height => Size::new(width.min(long), height.min(short)),
            None => Size::new(width.min(short), height.min(long)),
        };
        (Spot::new(1, 1), size)
    }

    fn count(&self, placing: Placing) -> usize {
        self.fittings.iter().filter(|fitting| fitting.placing == placing).count()
    }
}

/// A floor, and the cells of each fitting.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Draft<W> {
    floor: W,
    places: Vec<W>,
}

impl<W: Bits> Draft<W> {
    fn fitted(&self) -> W {
        self.places.iter().fold(W::EMPTY, |all, &place| all | place)
    }
}

pub(super) struct Architect<'a, W> {
    brief: &'a Brief,
    site: Site<W>,
    corner: Spot,
    /// The board before any floor is dug or any tile is fitted.
    backdrop: Grid,
    /// The cells that must be floor, those that may be, and those that show something already.
    given: W,
    allowed: W,
    taken: W,
    /// None in a given room.
    plan: Option<Plan>,
    spacing: Spacing,
    fills: bool,
}

impl<'a, W: Bits> Architect<'a, W> {
    /// An architect of rooms for levels of about this `effort`.
    pub fn new(brief: &'a Brief, request: &Request, effort: u32, dice: &mut Dice) -> Self {
        let (corner, size) = brief.site(request);
        let site = Site::<W>::new(size);
        let set = |spots: &mut dyn Iterator<Item = &Spot>| {
            W::of(spots.map(|spot| size.index(Spot::new(spot.row - corner.row, spot.column - corner.column)) as Cell))
        };
        let (backdrop, given, allowed, taken) = match &brief.premises {
            Some(Premises { grid, floor, optional }) => {
                let taken = set(&mut floor.iter().filter(|&&spot| !grid.is_empty(spot)));
                (grid.clone(), set(&mut floor.iter()), set(&mut floor.iter().chain(optional)), taken)
            }
            None => {
                let walls = Grid::filled(Size::new(size.width + 2, size.height + 2), Grid::WALL);
                (walls, W::EMPTY, site.whole.cells, W::EMPTY)
            }
        };
        let plan = brief.premises.is_none().then(|| floor_plan(brief, request, size, effort, dice));
        let spacing = dice.pick(&[Spacing::Row, Spacing::Touching, Spacing::Touching, Spacing::Apart]);
        Self { brief, site, corner, backdrop, given, allowed, taken, plan, spacing, fills: request.fill }
    }

    /// A first draft, if this try gives one.
    pub fn sketch(&self, dice: &mut Dice) -> Option<Draft<W>> {
        let mut draft = Draft { floor: self.allowed, places: vec![W::EMPTY; self.brief.fittings.len()] };
        let Some(plan) = &self.plan else {
            let wanted = ((self.brief.pieces.len() + 1) * CELLS_PER_PIECE) as u32;
            for _ in 0..2 * (self.allowed & !self.given).count() {
                let fewer = pick_cell(draft.floor & !self.given, dice).map(|cell| draft.floor & !cell);
                let is_kept = draft.floor.count() <= wanted && dice.chance(7, 8);
                let rest = fewer.filter(|_| !is_kept).and_then(|cells| self.tidied(cells, W::EMPTY));
                draft.floor =
                    rest.filter(|rest| rest.count() + 4 >= wanted.min(draft.floor.count())).unwrap_or(draft.floor);
            }
            return self.fitted(draft, dice);
        };
        let figure = self.brief.fittings.iter().position(|fitting| fitting.placing == Placing::Figure);
        let count = figure.map_or(1, |index| self.brief.fittings[index].symbols.len());
        let middle = self.figure(count, self.allowed, dice)?;
        figure.into_iter().for_each(|index| draft.places[index] = middle);
        draft.floor = plan.sketch(&self.site, middle, |cells| cells, dice)?;
        if self.fills {
            draft.floor = self.site.spread(draft.floor, dice)?;
        }
        draft.floor = self.tidied(draft.floor, draft.fitted())?;
        let mut flaws = self.flaws(&draft);
        for _ in 0..CORRECTIONS {
            if flaws == 0 {
                return (0..TRIES).find_map(|_| self.fitted(draft.clone(), dice));
            } else if let Some(floor) = self.rewalled(&draft, dice).and_then(|cells| self.tidied(cells, draft.fitted()))
            {
                let before = std::mem::replace(&mut draft.floor, floor);
                match self.flaws(&draft) {
                    after if after <= flaws => flaws = after,
                    _ => draft.floor = before,
                }
            }
        }
        None
    }

    /// The draft with a wall or two moved, or a fitting, if this try gives one.
    pub fn alter(&self, draft: &Draft<W>, dice: &mut Dice) -> Option<Draft<W>> {
        let mut changed = draft.clone();
        if draft.places.is_empty() || self.allowed != self.given && dice.chance(3, 4) {
            changed.floor = self.rewalled(draft, dice)?;
        } else {
            let index = dice.below(draft.places.len());
            let (place, placing) =
                (std::mem::replace(&mut changed.places[index], W::EMPTY), self.brief.fittings[index].placing);
            if matches!(placing, Placing::Figure | Placing::Patch(_)) && dice.chance(1, 2) {
                let shifted = self.site.whole.step(place, dice.pick(Direction::ALL)) & self.allowed;
                changed.places[index] = Some(shifted)
                    .filter(|shifted| (*shifted & !(changed.fitted() | self.taken)).count() == place.count())?;
                changed.floor |= shifted;
            }
        }
        self.fitted(changed, dice).filter(|changed| changed != draft)
    }

    /// The level of `draft`, with the things where they are in `earlier` if there is still room for them.
    pub fn grid(&self, draft: &Draft<W>, earlier: Option<&Grid>, dice: &mut Dice) -> Option<Grid> {
        let mut grid = self.backdrop.clone();
        (draft.floor & !self.given).cells().for_each(|cell| grid.set_ground(self.spot(cell), Grid::FLOOR));
        for (fitting, place) in self.brief.fittings.iter().zip(&draft.places) {
            let cells = place.cells().zip(fitting.symbols.iter().cycle());
            cells.for_each(|(cell, &symbol)| grid.set_ground(self.spot(cell), symbol));
        }
        let (floor, mut free) = (self.site.floor(draft.floor), draft.floor & !draft.fitted() & !self.taken);
        let player = Some(&self.brief.player).filter(|&&player| grid.find(player).next().is_none());
        for &thing in self.brief.pieces.iter().chain(player) {
            let stood = |&cell: &Cell| earlier.is_some_and(|grid| grid.thing(self.spot(cell)) == Some(thing));
            let loose = Some(free & passages(&floor).0).filter(|cells| cells.any()).unwrap_or(free);
            let cell = free.cells().find(stood).map(W::one).or_else(|| pick_cell(loose, dice))?;
            grid.set_thing(self.spot(cell.first()), Some(thing));
            free &= !cell;
        }
        Some(grid)
    }

    /// What a designer would not like about `draft`: ragged walls, and a doorway that guards nothing.
    pub fn blemishes(&self, draft: &Draft<W>) -> u32 {
        let floor = self.site.floor(draft.floor);
        let is_bypassed = |&door: &W| floor.region(W::one(floor.around(door).first()), door) | door == floor.cells;
        let bypassed = self.places(draft, Placing::Doorway).cells().map(W::one).filter(is_bypassed).count() as u32;
        let figure = self.places(draft, Placing::Figure);
        let is_askew = figure.any() && !self.site.is_figure(figure);
        let room = self.site.without_dead_ends(draft.floor, W::EMPTY);
        let [left, up, right, down] = [0, 1, 2, 3].map(|side| room.open(Direction::ALL[side]));
        let nooks: u32 =
            [left | up, up | right, right | down, down | left].map(|open| (room.cells & !open).count()).iter().sum();
        let ragged = if self.plan.is_some() { nooks.saturating_sub(4 + room.cells.count() / 8) } else { 0 };
        BYPASSED * bypassed + ASKEW * u32::from(is_askew) + RAGGED * ragged
    }

    fn places(&self, draft: &Draft<W>, placing: Placing) -> W {
        let places = self.brief.fittings.iter().zip(&draft.places).filter(|(fitting, _)| fitting.placing == placing);
        places.fold(W::EMPTY, |all, (_, &place)| all | place)
    }

    fn spot(&self, cell: Cell) -> Spot {
        let Spot { row, column } = self.site.size.spot(cell as usize);
        Spot::new(self.corner.row + row, self.corner.column + column)
    }

    fn rewalled(&self, draft: &Draft<W>, dice: &mut Dice) -> Option<W> {
        let (mut cells, roll) = (draft.floor, dice.below(14));
        if roll < 9 {
            cells |= self.site.opening(cells, dice)? & self.allowed;
        }
        if roll >= 3 {
            cells &= !pick_cell(draft.floor & !draft.fitted() & !self.given, dice)?;
        }
        Some(cells)
    }

    /// `cells` in one piece and without blind alleys, if that leaves all that is `fitted` or given.
    fn tidied(&self, cells: W, fitted: W) -> Option<W> {
        let kept = fitted | self.given;
        let seed = [kept, cells].into_iter().find(|cells| cells.any())?.first();
        let cells = self.site.without_dead_ends(self.site.floor(cells).region(W::one(seed), W::EMPTY), kept).cells;
        (cells.any() && cells & kept == kept).then_some(cells)
    }

    /// How far the room is from its plan, which knows nothing of niches.
    fn flaws(&self, draft: &Draft<W>) -> u32 {
        let Some(plan) = &self.plan else { return 0 };
        let goals = self.places(draft, Placing::Figure);
        let floor = self.site.without_dead_ends(draft.floor, goals);
        if !floor.cells.any() {
            return u32::MAX;
        }
        let corridors = (draft.floor & !floor.cells & !draft.fitted()).count();
        plan.flaws(&Room { floor, goals }, &self.site)
            + corridors
            + u32::from(self.fills && !self.site.is_spanned_by(draft.floor))
    }

    /// `draft` with a place for each fitting that has none, or one that no longer suits it.
    fn fitted(&self, mut draft: Draft<W>, dice: &mut Dice) -> Option<Draft<W>> {
        let fittings = || self.brief.fittings.iter().enumerate();
        let misfit = |draft: &Draft<W>| {
            fittings()
                .position(|(index, fitting)| (draft.places[index] & !self.suiting(fitting.placing, draft.floor)).any())
        };
        draft.floor = self.tidied(draft.floor, draft.fitted())?;
        while let Some(index) = misfit(&draft) {
            draft.places[index] = W::EMPTY;
            draft.floor = self.tidied(draft.floor, draft.fitted())?;
        }
        for (index, fitting) in fittings() {
            if !draft.places[index].any() {
                draft.places[index] = self.place(fitting, &mut draft, dice)?;
            }
        }
        (misfit(&draft).is_none() && self.flaws(&draft) == 0).then_some(draft)
    }

    /// The cells of a floor that suit a `placing`. A given room may have too few, and then all do.
    fn suiting(&self, placing: Placing, cells: W) -> W {
        let floor = self.site.floor(cells);
        let (straight, turning) = passages(&floor);
        let suiting = match placing {
            Placing::Figure => floor.pushed(cells),
            Placing::Niche if self.plan.is_none() => cells & !straight,
            Placing::Niche => cells & !(straight | turning),
            Placing::Doorway | Placing::Passage => straight & !turning,
            Placing::Patch(_) => cells,
            Placing::Open => floor.pushed(cells) & turning,
        } & !self.taken;
        let is_scarce = self.plan.is_none() && suiting.count() as usize <= self.brief.count(placing);
        if is_scarce { cells & !self.taken } else { suiting }
    }

    /// A place for `fitting`, which is dug if it is a niche.
    fn place(&self, fitting: &Fitting, draft: &mut Draft<W>, dice: &mut Dice) -> Option<W> {
        let free = self.suiting(fitting.placing, draft.floor) & !draft.fitted();
        match fitting.placing {
            Placing::Figure => self.figure(fitting.symbols.len(), free, dice),
            Placing::Niche if self.plan.is_some() => (0..TRIES).find_map(|_| self.dig_niche(draft, dice)),
            Placing::Doorway => {
                let corridors = free & !self.site.without_dead_ends(draft.floor, W::EMPTY).cells;
                let apart =
                    free & !self.site.whole.around(draft.fitted() & self.suiting(Placing::Doorway, draft.floor));
                pick_cell([corridors, apart].into_iter().find(|cells| cells.any()).unwrap_or(free), dice)
            }
            Placing::Patch(cells) => (0..TRIES).find_map(|_| self.patch(cells, free, dice)),
            Placing::Niche | Placing::Passage | Placing::Open => pick_cell(free, dice),
        }
    }

    /// So many of the `free` cells, as a figure where the room allows one.
    fn figure(&self, count: usize, free: W, dice: &mut Dice) -> Option<W> {
        let spacing = if count == 1 { Spacing::Row } else { self.spacing };
        let figure = Figure::new(count, spacing, dice.chance(3, 4), dice);
        let laid = figure.and_then(|figure| {
            (0..TRIES).find_map(|_| figure.laid(&self.site, dice).filter(|&cells: &W| cells & free == cells))
        });
        let add = |cells: W, _| {
            let near = Some(free & self.site.halo(cells) & !cells).filter(|near| near.any());
            Some(cells | pick_cell(near.unwrap_or(free & !cells), dice)?)
        };
        laid.or_else(|| (0..count).try_fold(W::EMPTY, add))
    }

    /// Digs straight into a wall, deep enough for what is to guard the niche, and returns its last cell.
    fn dig_niche(&self, draft: &mut Draft<W>, dice: &mut Dice) -> Option<W> {
        let (whole, side) = (&self.site.whole, dice.pick(Direction::ALL));
        let unplaced = self.brief.fittings.iter().zip(&draft.places).filter(|(_, place)| !place.any());
        let guards = unplaced.filter(|(fitting, _)| fitting.placing == Placing::Doorway).count();
        let others = Direction::ALL.iter().filter(|&&other| other != side);
        let solid = !others.fold(draft.floor, |near, &other| near | whole.step(draft.floor, other));
        let mut end = pick_cell(whole.step(draft.floor, side) & solid, dice)?;
        let mut dug = end;
        for _ in 0..if guards == 0 { 0 } else { dice.pick(&[0, 1, 1, 1, 2]).min(guards) } {
            end = Some(whole.step(end, side) & solid).filter(|end| end.any())?;
            dug |= end;
        }
        draft.floor |= dug;
        Some(end)
    }

    /// What is `free` of a rectangle of about so many `cells`, if that still looks like one.
    fn patch(&self, cells: u32, free: W, dice: &mut Dice) -> Option<W> {
        let short = if cells < 4 { 1 } else { dice.between(2, cells.isqrt() as usize) };
        let long = (cells as usize + dice.below(short)) / short;
        let rectangle = self.site.patch_over(free, dice.pick(&[(long, short), (short, long)]), dice)?;
        Some(rectangle & free)
            .filter(|&patch| 6 * patch.count() as usize >= 5 * long * short && self.site.is_one_group(patch))
    }
}

/// A floor plan that has places for the fittings, and as much floor as the pieces and the `effort` need.
fn floor_plan(brief: &Brief, request: &Request, size: Size, effort: u32, dice: &mut Dice) -> Plan {
    use Layout::*;
    let (slot, area, pieces) = (request.slot, size.area() as u32, brief.pieces.len() as u32);
    let patches =
        brief.fittings.iter().map(|fitting| if let Placing::Patch(cells) = fitting.placing { cells } else { 0 });
    let least =
        (5 + 3 * pieces + (effort / 12).min(6) + patches.sum::<u32>() / 2 + dice.below(3) as u32).min(area * 2 / 3);
    let unguarded = brief.count(Placing::Doorway).saturating_sub(brief.count(Placing::Niche));
    let layouts: &[Layout] = match unguarded {
        0 if brief.count(Placing::Passage) > 0 => &[Loop],
        0 if is_for_beginners(request) || least < 17 => &[Hall, Loop, Alcoves, PillaredHall],
        _ if least < 15 => &[Loop],
        0 => &[Loop, Alcoves, PillaredHall, Chambers, Loop, Hall, Alcoves, Chambers],
        _ if slot.failures < DRAWS_PER_PLAN && area >= 36 => &[Chambers],
        _ => &[Chambers, Loop],
    };
    let choice = slot.choice(Axis::Walls, layouts.len()) + (slot.failures / DRAWS_PER_PLAN) as usize;
    Plan {
        layout: layouts[choice % layouts.len()],
        floor: if request.fill { least.max(area * 2 / 5)..=area } else { least..=least + 6 },
        cornered_goals: 0..=pieces / 2,
        is_mirrored: false,
        is_lenient: slot.failures >= FAILURES_BEFORE_LENIENCE && area < 25,
    }
}
