//! A game of your own: the player cannot push, but drags the box behind. levelsmith generates, solves
//! and rates its levels.
//!
//!     cargo run --release --example own_rules -- any-seed

use levelsmith::tiles::{self, Board, Grid, Move, Plan, Position, Role, Rules, Tile};
use levelsmith::{Direction, Finding, Limits, Objective, Size, SolveOptions, Spot};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pulling;

impl Rules for Pulling {
    fn name(&self) -> String {
        "pulling".to_owned()
    }

    fn tiles(&self) -> Vec<Tile> {
        vec![
            Tile::new('@', "player", Role::Player).on('.', '+'),
            Tile::new('$', "box", Role::Piece).on('.', '*'),
            Tile::new('.', "goal", Role::Goal),
        ]
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn board(&self, grid: &Grid) -> Result<Box<dyn Board>, Finding> {
        if grid.size().width.max(grid.size().height) > SIDE {
            return Err(Finding::new("is larger than 8x8"));
        }
        let set_of = |symbol| grid.find(symbol).fold(0, |set, spot| set | 1 << cell(spot));
        let player = grid.find('@').next().map(cell).ok_or_else(|| Finding::new("has no player"))?;
        Ok(Box::new(Room { walls: set_of(Grid::WALL), goals: set_of('.'), boxes: [set_of('$')], player }))
    }
}

/// A set of cells is one word, with a bit for each.
const SIDE: usize = 8;

fn cell(spot: Spot) -> usize {
    spot.row * SIDE + spot.column
}

struct Room {
    walls: u64,
    goals: u64,
    /// The layout at the start.
    boxes: [u64; 1],
    player: usize,
}

impl Board for Room {
    fn start(&self) -> Position<'_> {
        Position { layout: &self.boxes, player: self.player }
    }

    fn cells(&self) -> usize {
        SIDE * SIDE
    }

    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position)) {
        let (boxes, here) = (at.layout[0], at.player);
        // A level has a closed wall, so the player's cell has four neighbours.
        let around = [here - 1, here - SIDE, here + 1, here + SIDE];
        for &direction in Direction::ALL {
            let (ahead, behind) = (around[direction as usize], around[direction.opposite() as usize]);
            if (self.walls | boxes) & 1 << ahead != 0 {
                continue;
            }
            let (step, boxes) = match boxes & 1 << behind {
                0 => (Move::walk(direction), boxes),
                dragged => (Move::push(direction, behind, here), boxes ^ dragged | 1 << here),
            };
            emit(step, Position { layout: &[boxes], player: ahead });
        }
    }

    fn is_won(&self, at: Position) -> bool {
        at.layout[0] & self.goals == self.goals
    }

    fn draw(&self, at: Position, grid: &mut Grid) {
        for spot in grid.size().spots() {
            let thing = if cell(spot) == at.player { Some('@') } else { None };
            grid.set_thing(spot, thing.or((at.layout[0] & 1 << cell(spot) != 0).then_some('$')));
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).unwrap_or_default();
    let plan = Plan::new(&seed, Size::new(SIDE, SIDE)).with('$', 2).with('.', 2).min_moves(25);
    let level = tiles::generate(&Pulling, &plan)?;
    println!("{level}\n");

    let mut options = SolveOptions::default();
    options.objective = Objective::Pushes;
    let answer = level.solve(&options)?;
    println!("fewest pulls: {}", answer.outcome.solution().ok_or("the budget is spent")?.text);

    let outcome = level.assess(&Limits::default());
    let found = outcome.solution().ok_or("the budget is spent")?;
    println!("fewest moves: {}", found.solution.text);
    println!("score {} ({}): {}", found.rating.score, found.rating.tier, found.reasons.join(", "));
    Ok(())
}
