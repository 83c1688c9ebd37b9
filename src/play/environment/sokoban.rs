//! Sokoban as an environment, under any rules. Tile numbers and planes come from the rules' tiles.

use std::sync::LazyLock;

use super::encoding::{Color, Encoding, Look, WALL};
use super::layout::Layout;
use super::settings::Actions;
use crate::game::play::{Action, Play, Played};
use crate::game::{Direction, Size, Spot};
use crate::sokoban::{Level, Tile};
use crate::tiles::pushing::{self, BOX, GOAL, HOLE, ICE, PLAYER, Rule, RuleSet};
use crate::tiles::{Grid, Layer, Rules};

/// The symbol of a cell's ground, and of what stands on it.
type Cell = (char, Option<char>);

/// In the order of gym-sokoban's numbers.
const CLASSIC_CELLS: [Cell; 7] = [
    (Grid::WALL, None),
    (Grid::FLOOR, None),
    (GOAL, None),
    (GOAL, Some(BOX)),
    (Grid::FLOOR, Some(BOX)),
    (Grid::FLOOR, Some(PLAYER)),
    (GOAL, Some(PLAYER)),
];
const CLASSIC_PLANES: [char; 4] = [Grid::WALL, GOAL, BOX, PLAYER];

const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// Where gym-sokoban's actions that may push begin, and those that only walk.
const FIRST_PUSH: usize = 1;
const FIRST_WALK: usize = FIRST_PUSH + DIRECTIONS.len();

struct Numbering {
    cells: Vec<Cell>,
    /// By the symbols of the thing, or 0, and of the ground.
    numbers: Vec<[u8; 128]>,
    /// By number: 1 for a goal that holds a box that suits it.
    served: [u8; 256],
}

/// Each further tile adds its pairs with all the earlier ones. So a number means the same under any
/// rules, and a new rule changes none.
static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let (mut cells, mut grounds, mut things) =
        (CLASSIC_CELLS.to_vec(), vec![Grid::FLOOR, GOAL], vec![None, Some(BOX), Some(PLAYER)]);
    let every_rule: RuleSet = Rule::ALL.iter().copied().collect();
    for tile in every_rule.tiles().into_iter().filter(|tile| !CLASSIC_PLANES.contains(&tile.symbol)) {
        if tile.layer() == Layer::Ground {
            cells.extend(things.iter().map(|&thing| (tile.symbol, thing)));
            grounds.push(tile.symbol);
        } else {
            cells.extend(grounds.iter().map(|&ground| (ground, Some(tile.symbol))));
            things.push(Some(tile.symbol));
        }
    }
    let (mut numbers, mut served) = (vec![[WALL; 128]; 128], [0; 256]);
    for (number, &(ground, thing)) in (0..=u8::MAX).zip(&cells) {
        numbers[thing.map_or(0, |thing| thing as usize)][ground as usize] = number;
        // A coloured goal has its box's letter in lower case.
        let suits = |piece: char| piece != PLAYER && (ground == GOAL || ground == piece.to_ascii_lowercase());
        served[usize::from(number)] = thing.is_some_and(suits).into();
    }
    Numbering { cells, numbers, served }
});

/// What each of Sokoban's tile numbers stands for: the symbol of the ground, and of what stands on it.
pub fn tile_numbers() -> &'static [(char, Option<char>)] {
    &NUMBERING.cells
}

/// The symbol that each of Sokoban's planes shows under `rules`.
pub fn plane_symbols(rules: RuleSet) -> Vec<char> {
    let further = rules.tiles().into_iter().map(|tile| tile.symbol).filter(|symbol| !CLASSIC_PLANES.contains(symbol));
    CLASSIC_PLANES.into_iter().chain(further).collect()
}

/// A level of either of Sokoban's engines.
pub trait Warehouse: Play {
    fn size(&self) -> Size;

    /// Brings the cells of the level up to date in `tiles`, and tells how many more goals hold their box.
    fn redraw(&self, frame: Size, tiles: &mut [u8]) -> i32;

    /// The same, where only the move just `played` is missing.
    fn redraw_move(&self, _played: Played, frame: Size, tiles: &mut [u8]) -> i32 {
        self.redraw(frame, tiles)
    }
}

fn classic_number(level: &Level, spot: Spot) -> u8 {
    match (level.is_goal(spot), level.has_box(spot), spot == level.player()) {
        _ if level.tile(spot) == Tile::Wall => WALL,
        (false, false, false) => 1,
        (true, false, false) => 2,
        (true, true, _) => 3,
        (false, true, _) => 4,
        (false, false, true) => 5,
        (true, false, true) => 6,
    }
}

/// Writes `number` on `tile`, and tells how many more goals hold their box.
fn replace(tile: &mut u8, number: u8) -> i32 {
    let served = |number: u8| i32::from(NUMBERING.served[usize::from(number)]);
    if *tile == number { 0 } else { served(number) - served(std::mem::replace(tile, number)) }
}

impl Warehouse for Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn redraw(&self, frame: Size, tiles: &mut [u8]) -> i32 {
        let rows = tiles.chunks_exact_mut(frame.width).take(self.size().height).enumerate();
        let redraw_row = |(row, tiles): (usize, &mut [u8])| -> i32 {
            let cells = tiles[..self.size().width].iter_mut().enumerate();
            cells.map(|(column, tile)| replace(tile, classic_number(self, Spot::new(row, column)))).sum()
        };
        rows.map(redraw_row).sum()
    }

    fn redraw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i32 {
        let (Action::Step(direction), player) = (played.action, self.player()) else { return 0 };
        let beside = |direction| self.size().neighbour(player, direction).expect("walls surround the player");
        let mut redraw = |spot| replace(&mut tiles[frame.index(spot)], classic_number(self, spot));
        redraw(player)
            + redraw(beside(direction.opposite()))
            + if played.pushed { redraw(beside(direction)) } else { 0 }
    }
}

impl Warehouse for pushing::Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn redraw(&self, frame: Size, tiles: &mut [u8]) -> i32 {
        let (numbers, mut gained) = (&NUMBERING.numbers[..128], 0);
        for (cells, tiles) in
            self.grid().cells().chunks_exact(self.size().width).zip(tiles.chunks_exact_mut(frame.width))
        {
            for (&[ground, thing], tile) in cells.iter().zip(tiles) {
                gained += replace(tile, numbers[usize::from(thing & 127)][usize::from(ground & 127)]);
            }
        }
        gained
    }
}

impl<L: Warehouse> Encoding for L {
    fn size(&self) -> Size {
        Warehouse::size(self)
    }

    fn largest(&self) -> Size {
        Size::new(Level::MAX_SIDE, Level::MAX_SIDE)
    }

    fn action_count(&self, numbering: Actions, _: Size) -> Option<usize> {
        Some(match numbering {
            Actions::Moves => DIRECTIONS.len(),
            Actions::GymSokoban => FIRST_WALK + DIRECTIONS.len(),
        })
    }

    fn action(&self, layout: &Layout, number: usize) -> Option<Action> {
        let step = |number: usize| Action::Step(DIRECTIONS[number % DIRECTIONS.len()]);
        match layout.numbering {
            Actions::Moves => Some(step(number)),
            Actions::GymSokoban => {
                Some(step(number.checked_sub(FIRST_PUSH)?)).filter(|&step| number < FIRST_WALK || !self.pushes(step))
            }
        }
    }

    fn mark(&self, layout: &Layout, action: Action, mask: &mut [u8]) {
        for (number, mark) in mask.iter_mut().enumerate() {
            *mark |= u8::from(self.action(layout, number) == Some(action));
        }
    }

    fn mark_legal(&self, layout: &Layout, _: &[u8], mask: &mut [u8]) {
        self.legal_actions().into_iter().for_each(|action| self.mark(layout, action, mask));
    }

    fn highest_tile(&self, layout: &Layout) -> u8 {
        (if layout.rules.is_classic() { CLASSIC_CELLS.len() } else { tile_numbers().len() } - 1) as u8
    }

    fn draw(&self, frame: Size, tiles: &mut [u8]) {
        tiles.fill(WALL);
        self.redraw(frame, tiles);
    }

    fn draw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i32 {
        self.redraw_move(played, frame, tiles)
    }

    fn plane_count(&self, layout: &Layout) -> usize {
        layout.planes.len()
    }

    fn draw_planes(&self, layout: &Layout, tiles: &[u8], planes: &mut [u8]) {
        // Each tile is looked up once, and each plane is then a comparison of bytes, many at a time.
        const BATCH: usize = 128;
        let (mut grounds, mut things, cells) = ([0; BATCH], [0; BATCH], tile_numbers());
        for (start, batch) in (0..).step_by(BATCH).zip(tiles.chunks(BATCH)) {
            for ((ground, thing), &tile) in grounds.iter_mut().zip(&mut things).zip(batch) {
                let cell = cells[usize::from(tile)];
                (*ground, *thing) = (cell.0 as u8, cell.1.map_or(0, |symbol| symbol as u8));
            }
            for (&symbol, plane) in layout.planes.iter().zip(planes.chunks_exact_mut(tiles.len())) {
                for ((cell, &ground), &thing) in plane[start..].iter_mut().zip(&grounds).zip(&things) {
                    *cell = u8::from((ground == symbol as u8) | (thing == symbol as u8));
                }
            }
        }
    }

    fn look(&self, tile: u8) -> Look {
        let (ground, thing) = tile_numbers()[usize::from(tile)];
        // At the smallest scales the figure is all that shows.
        let figure = match (ground, thing) {
            (GOAL, Some(BOX)) => [46, 150, 84],
            (GOAL, Some(PLAYER)) => [120, 60, 200],
            _ => color(thing.unwrap_or(ground)),
        };
        Look { ground: color(ground), figure, is_round: thing == Some(PLAYER) }
    }
}

fn color(symbol: char) -> Color {
    match symbol {
        Grid::WALL => [52, 56, 66],
        Grid::FLOOR => [240, 236, 226],
        GOAL => [246, 168, 160],
        BOX => [184, 124, 48],
        PLAYER => [40, 100, 220],
        HOLE => [0, 0, 0],
        ICE => [176, 232, 250],
        'R' => [200, 24, 24],
        'G' => [16, 110, 16],
        'B' => [16, 32, 150],
        'r' => [255, 112, 112],
        'g' => [136, 224, 128],
        'b' => [136, 152, 255],
        // Any other tile gets a colour of its own.
        _ => [53, 97, 151].map(|factor| (symbol as u8).wrapping_mul(factor)),
    }
}
