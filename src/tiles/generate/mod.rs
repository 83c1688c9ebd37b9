//! Making levels for any rules.
//!
//! An [`Architect`](architect::Architect) lays out a room and fits the tiles into it. A
//! [`Survey`](survey::Survey) then prices all its starts at once, and the [`climb`] changes the room
//! until one of them meets the [`Aim`](aim::Aim) and nothing in the level is idle.

mod aim;
mod architect;
mod climb;
mod finish;
mod survey;

pub(super) use aim::{Cost, is_for_beginners};
pub(super) use architect::{Brief, Fitting, Placing, Premises};
pub(super) use climb::{Critic, draw};
pub(super) use finish::{without, without_each};
pub(super) use survey::{Marks, Shift, Stage};

use super::{Board, Grid, Level, Role, Rules};
use crate::game::{Dice, Filters, Finding, Fingerprint, Request, Size, Slot, Tally};
use crate::search::Cancel;

/// The sides of a board that is generated, with its outer wall.
const SIDES: std::ops::RangeInclusive<usize> = 5..=24;
/// With more pieces, even a small room has too many positions to survey.
pub(super) const MOST_PIECES: usize = 6;
/// When [`generate`] gives up: after so many draws, or so much work, which is a few seconds.
const MOST_DRAWS: u32 = 40;
const MOST_WORK: u64 = 5_000;

/// The level that is wanted from [`generate`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// What the level must meet.
    pub filters: Filters,
    seed: String,
    size: Size,
    symbols: Vec<char>,
}

impl Plan {
    /// A room with a player, on a board of at most `size` with its outer wall.
    pub fn new(seed: impl ToString, size: Size) -> Self {
        Self { filters: Filters::default(), seed: seed.to_string(), size, symbols: Vec::new() }
    }

    /// The same with `count` more tiles of this `symbol`.
    pub fn with(mut self, symbol: char, count: u8) -> Self {
        self.symbols.extend(std::iter::repeat_n(symbol, count.into()));
        self
    }

    /// The same with a shortest solution of at least so many `moves`.
    pub fn min_moves(mut self, moves: u32) -> Self {
        self.filters.min_moves = Some(moves);
        self
    }

    fn brief(&self, rules: &impl Rules) -> Result<Brief, String> {
        let tiles = rules.tiles();
        let role_of = |symbol| tiles.iter().find(|tile| tile.symbol == symbol).map(|tile| tile.role);
        let having =
            |role| Vec::from_iter(self.symbols.iter().copied().filter(|&symbol| role_of(symbol) == Some(role)));
        let (pieces, goals) = (having(Role::Piece), having(Role::Goal));
        let player = tiles.iter().find(|tile| tile.role == Role::Player).ok_or("the rules have no player")?.symbol;
        if let Some(reason) = misfit(self.size).or_else(|| self.filters.contradiction()) {
            return Err(reason);
        } else if let Some(symbol) =
            self.symbols.iter().find(|&&symbol| role_of(symbol).is_none_or(|role| role == Role::Player))
        {
            return Err(format!("{symbol:?} is no piece, goal or terrain of {}", rules.name()));
        } else if pieces.len().max(goals.len()) > MOST_PIECES {
            return Err(format!("levels are generated with at most {MOST_PIECES} pieces, and as many goals"));
        }
        let figure = (!goals.is_empty()).then_some(Fitting { symbols: goals, placing: Placing::Figure });
        let terrain = having(Role::Terrain).into_iter().map(|symbol| Fitting::one(symbol, Placing::Open));
        Ok(Brief { player, pieces, fittings: figure.into_iter().chain(terrain).collect(), premises: None })
    }
}

/// Makes a level that meets `plan`, and in which no piece or terrain could go without changing the
/// fewest moves. The same plan gives the same level on any machine.
///
/// ```
/// use levelsmith::{Size, tiles::{self, Plan, pushing::RuleSet}};
///
/// let rules: RuleSet = "holes".parse()?;
/// let plan = Plan::new(7, Size::new(8, 8)).with('$', 2).with('.', 1).with('O', 1).min_moves(15);
/// let level = tiles::generate(&rules, &plan)?;
/// assert_eq!(level.grid().find('O').count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate<R: Rules>(rules: &R, plan: &Plan) -> Result<Level<R>, Finding> {
    let (brief, mut tally) = (plan.brief(rules).map_err(Finding::new)?, Tally::default());
    let phase = Fingerprint::of("phase", plan.seed.as_bytes()).0;
    for failures in 0..MOST_DRAWS {
        let slot = Slot { number: 1, failures, phase };
        let request = Request { slot, filters: plan.filters, ..Request::new(plan.size) };
        let dice = &mut Dice::new(&plan.seed, failures.into());
        if let Some(found) = draw(&Plain(rules), &brief, &request, dice, &mut tally, &Cancel::default()) {
            return Ok(found.level);
        } else if tally.work() >= MOST_WORK {
            break;
        }
    }
    let nearest = tally.closest().map(|facts| format!("; the nearest took {} moves", facts.moves.least()));
    let finding = Finding::new(format!("no level was found for this plan{}", nearest.unwrap_or_default()));
    Err(finding.help("check that the rules accept these tiles, or try another size, other filters or another seed"))
}

/// Why no level is generated at this `size`.
pub(super) fn misfit(size: Size) -> Option<String> {
    let (least, most) = SIDES.into_inner();
    (!SIDES.contains(&size.width) || !SIDES.contains(&size.height))
        .then(|| format!("boards are generated from {least}x{least} to {most}x{most}, with the outer wall"))
}

/// Rules of which nothing more is known.
struct Plain<'a, R>(&'a R);

impl<R: Rules> Critic for Plain<'_, R> {
    type Rules = R;

    fn rules(&self) -> R {
        self.0.clone()
    }

    fn stage(&self, grid: &Grid) -> Option<Box<dyn Stage>> {
        let board = self.0.board(grid).ok()?;
        Some(Box::new(PlainStage { board, grid: grid.clone() }))
    }

    fn lesser_copies(&self, grid: &Grid) -> Vec<(R, Grid)> {
        let tiles = self.0.tiles().into_iter().filter(|tile| matches!(tile.role, Role::Piece | Role::Terrain));
        tiles.flat_map(|tile| without_each(grid, tile.symbol)).map(|copy| (self.rules(), copy)).collect()
    }
}

/// Its starts are the positions that the grid's own leads to, while they still have all its tiles.
struct PlainStage {
    board: Box<dyn Board>,
    grid: Grid,
}

impl Stage for PlainStage {
    fn board(&self) -> &dyn Board {
        &*self.board
    }

    fn flaws(&self, start: super::Position, _marks: Marks) -> Option<Cost> {
        let mut now = self.grid.bare();
        self.board.draw(start, &mut now);
        let things = |grid: &Grid| grid.cells().iter().filter(|&&[_, thing]| thing != 0).count();
        let hidden = now.cells().iter().filter(|&&[ground, thing]| thing != 0 && ground != Grid::FLOOR as u8).count();
        let is_whole = now.bare() == self.grid.bare() && things(&now) == things(&self.grid);
        is_whole.then_some(Cost { faults: 0, blemishes: 4 * hidden as u32 })
    }
}
