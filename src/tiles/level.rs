//! A level of any rules that cannot be malformed.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::{Board, Grid, Layer, Move, Role, Rules, Snapshot, Tile};
use crate::game::play::{direction_of, letter};
use crate::game::{
    self, Answer, Assessment, Direction, Finding, Fingerprint, Game, ReplayError, Size, Solution, SolveOptions, Spot,
    Symmetry, Unsupported,
};
use crate::search::{Limits, Meter, Outcome};

/// The mover of a game in which one player steps on a grid with a closed wall. Its moves are written as LURD.
#[derive(Clone, Copy, Debug)]
pub struct Player;

/// A grid that its rules accept, on which a [`Player`] or a [`Hand`](super::Hand) moves. Playing changes it
/// in place, so a position in mid-game is a level too.
///
/// ```
/// use levelsmith::{Direction, tiles::pushing::Level};
///
/// let mut level = Level::new("ice".parse()?, &["#######", "#@$~~.#", "#######"], None)?;
/// level.step(Direction::Right)?;
/// assert!(level.is_solved());
/// assert_eq!(level.rows()[1], "#-@~~*#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Level<R, M = Player> {
    rules: R,
    setting: Arc<Setting>,
    pub(super) position: Snapshot,
    /// The position, drawn.
    pub(super) grid: Grid,
    mover: PhantomData<M>,
}

/// What all the positions of a level share.
struct Setting {
    tiles: Vec<Tile>,
    board: Box<dyn Board>,
    /// As it was at the start.
    ground: Grid,
}

// A board is only ever read, so no panic leaves it half changed.
impl UnwindSafe for Setting {}
impl RefUnwindSafe for Setting {}

impl<R: Rules, M> Level<R, M> {
    /// Checks a grid by what every game asks of it, by what its mover asks, and by its rules.
    pub(super) fn checked(
        rules: R,
        grid: Grid,
        check: fn(&[Tile], &Grid) -> Result<(), Finding>,
    ) -> Result<Self, Finding> {
        let tiles = rules.tiles();
        check_tiles(&tiles, &grid)?;
        check(&tiles, &grid)?;
        let board = rules.board(&grid)?;
        let position = board.start().into();
        let setting = Arc::new(Setting { tiles, board, ground: grid.bare() });
        Ok(Self { rules, setting, position, grid, mover: PhantomData })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> R {
        self.rules.clone()
    }

    /// The tiles of those rules.
    pub fn tiles(&self) -> &[Tile] {
        &self.setting.tiles
    }

    /// Its cells as they are now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The width and height, with the outer wall.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The cells with a tile of this `role`, tile by tile.
    pub fn having(&self, role: Role) -> impl Iterator<Item = Spot> {
        self.tiles().iter().filter(move |tile| tile.role == role).flat_map(|tile| self.grid.find(tile.symbol))
    }

    pub(crate) fn board(&self) -> &dyn Board {
        &*self.setting.board
    }

    /// Whether this position is won.
    pub fn is_solved(&self) -> bool {
        self.board().is_won(self.position.at())
    }
}

impl<R: Rules> Level<R> {
    /// Reads what is on top from `board`, and the same grid with nothing on it from `ground`. Without
    /// that, things stand on floor unless their symbol says otherwise. Rows may be ragged, and a space
    /// or `_` is floor too.
    pub fn new<S: AsRef<str>>(rules: R, board: &[S], ground: Option<&[S]>) -> Result<Self, Finding> {
        fn texts<S: AsRef<str>>(rows: &[S]) -> Vec<&str> {
            rows.iter().map(S::as_ref).collect()
        }
        let advice = |symbol| rules.advice(symbol);
        let grid = Grid::read(&rules.tiles(), &texts(board), ground.map(texts).as_deref(), &advice)?;
        Self::from_grid(rules, grid)
    }

    /// Checks a grid.
    pub fn from_grid(rules: R, grid: Grid) -> Result<Self, Finding> {
        Self::checked(rules, grid, check_player)
    }

    /// What is on top, in rows of equal length.
    pub fn rows(&self) -> Vec<String> {
        self.grid.rows(self.tiles())
    }

    /// The same with nothing standing on it.
    pub fn ground(&self) -> Vec<String> {
        self.grid.bare().rows(&[])
    }

    /// Where the player stands.
    pub fn player(&self) -> Spot {
        self.having(Role::Player).next().expect("a level has a player")
    }

    /// For each cell in reading order, whether only walls could keep the player from it.
    pub fn inside(&self) -> Vec<bool> {
        self.grid.inside(self.player())
    }

    /// Plays one move, or says why the rules forbid it.
    pub fn step(&mut self, direction: Direction) -> Result<Move, &'static str> {
        let Setting { board, ground, .. } = &*self.setting;
        let step = self.position.step(&**board, direction)?;
        self.grid.clone_from(ground);
        board.draw(self.position.at(), &mut self.grid);
        Ok(step)
    }

    /// Plays LURD text from this position and counts it, if it solves the level. Letter case and white
    /// space are ignored, since the board decides which moves push.
    pub fn replay(&self, lurd: &str) -> Result<Solution, ReplayError> {
        let (moves, end) = self.play(lurd)?;
        if !self.board().is_won(end.at()) {
            return Err(ReplayError::Unfinished { moves: moves.len() });
        }
        let pushes = Some(moves.iter().filter(|step| step.is_push()).count() as u32);
        Ok(Solution { text: spell(&moves), moves: moves.len() as u32, pushes, ..Solution::default() })
    }

    /// The moves of LURD text, and the position after them.
    pub(crate) fn play(&self, lurd: &str) -> Result<(Vec<Move>, Snapshot), ReplayError> {
        let (mut moves, mut position) = (Vec::new(), self.position.clone());
        for symbol in lurd.chars().filter(|symbol| !symbol.is_whitespace()) {
            let direction = direction_of(symbol).ok_or("it is not one of l, u, r, d");
            let step = direction.and_then(|direction| position.step(self.board(), direction)).map_err(|cause| {
                let mut there = Self { grid: self.setting.ground.clone(), ..self.clone() };
                self.board().draw(position.at(), &mut there.grid);
                let (text, spot) = (symbol.escape_debug().to_string(), Some(there.player()));
                ReplayError::Illegal { number: moves.len() + 1, text, cause: cause.to_owned(), spot }
            })?;
            moves.push(step);
        }
        Ok((moves, position))
    }

    /// Searches for a solution, or for a proof that there is none.
    pub fn solve(&self, options: &SolveOptions) -> Result<Answer, Unsupported> {
        game::solve(self, options)
    }

    /// The optima, a solution and the rating: `Optimal` if all are exact, `Solved` if the level is too
    /// large for that and its rating is an estimate. Tight `limits` can make the outcome `Unknown`, but
    /// never change a score.
    pub fn assess(&self, limits: &Limits) -> Outcome<Assessment> {
        self.assess_on(&mut Meter::new(limits))
    }

    pub(crate) fn assess_on(&self, meter: &mut Meter) -> Outcome<Assessment> {
        if self.obstacle().is_some() {
            return Outcome::Unsolvable;
        }
        // Ties between solutions depend on how a level lies, so all its copies are rated by one of them.
        let copy = self.rules.is_symmetric().then(|| canonical(&self.essence()));
        let copy = copy.and_then(|(grid, symmetry)| Some((self.rules.board(&grid).ok()?, symmetry.inverse())));
        let (board, start) =
            copy.as_ref().map_or((self.board(), self.position.at()), |(board, _)| (&**board, board.start()));
        super::rate::assess(board, start, meter).map(|assessment| {
            let text = &assessment.solution.text;
            let text = copy.as_ref().map_or_else(|| text.clone(), |&(_, back)| turned_moves(text, back));
            Assessment { solution: self.replay(&text).expect("a solution replays"), ..assessment }
        })
    }

    /// Equal for shifted copies with the same rules, whatever walls lie outside, and for turned and
    /// mirrored ones if the rules are [symmetric](Rules::is_symmetric).
    pub fn id(&self) -> Fingerprint {
        self.fingerprint(&self.rules.name(), self.essence())
    }

    /// Equal for levels with the same rules and ground, wherever the things are.
    pub(crate) fn ground_id(&self) -> Fingerprint {
        self.fingerprint(&format!("ground of {}", self.rules.name()), self.essence().bare())
    }

    /// Equal for levels with the same walls.
    pub(crate) fn room_id(&self) -> Fingerprint {
        let mut room = self.essence().bare();
        for spot in room.size().spots() {
            if room.ground(spot) != Grid::WALL {
                room.set_ground(spot, Grid::FLOOR);
            }
        }
        self.fingerprint("room of tiles", room)
    }

    fn fingerprint(&self, kind: &str, grid: Grid) -> Fingerprint {
        let grid = if self.rules.is_symmetric() { canonical(&grid).0 } else { grid };
        Fingerprint::of(kind, &[grid.cells().as_flattened(), &(grid.size().width as u16).to_le_bytes()].concat())
    }

    /// The cells that matter, in a frame of wall one cell thick.
    fn essence(&self) -> Grid {
        let (grid, inside) = (&self.grid, self.inside());
        let (corner, size) = grid.bounds(&inside);
        let mut essence = Grid::filled(Size::new(size.width + 2, size.height + 2), Grid::WALL);
        for Spot { row, column } in size.spots() {
            let (from, to) = (Spot::new(corner.row + row, corner.column + column), Spot::new(row + 1, column + 1));
            if inside[grid.size().index(from)] || !grid.is_empty(from) {
                essence.copy_cell(to, grid, from);
            }
        }
        essence
    }
}

fn check_tiles(tiles: &[Tile], grid: &Grid) -> Result<(), Finding> {
    let size = grid.size();
    let is_tile = |symbol, layer| tiles.iter().any(|tile| (tile.symbol, tile.layer()) == (symbol, layer));
    let is_misplaced = |&spot: &Spot| match (grid.ground(spot), grid.thing(spot)) {
        (Grid::WALL, thing) => thing.is_some(),
        (ground, thing) => {
            ground != Grid::FLOOR && !is_tile(ground, Layer::Ground)
                || thing.is_some_and(|thing| !is_tile(thing, Layer::Things))
        }
    };
    let misplaced = size.spots().find(is_misplaced);
    misplaced.map_or(Ok(()), |spot| Err(Finding::new("has a tile that its rules do not allow there").at([spot])))
}

fn check_player(tiles: &[Tile], grid: &Grid) -> Result<(), Finding> {
    let size = grid.size();
    let Some(&Tile { symbol, .. }) = tiles.iter().find(|tile| tile.role == Role::Player) else {
        return Err(Finding::new("has rules without a player"));
    };
    let players: Vec<Spot> = grid.find(symbol).collect();
    let player = match players[..] {
        [player] => player,
        [] => return Err(Finding::new("has no player").help(format!("add a player ({symbol})"))),
        _ => return Err(Finding::new(format!("has {} players", players.len())).at(players).help("keep one of them")),
    };
    let inside = grid.inside(player);
    if !size.spots().any(|spot| inside[size.index(spot)] && size.is_on_edge(spot)) {
        return Ok(());
    }
    // The classic game knows how to point at the gap.
    let symbol = |spot| if spot == player { '@' } else { Some(grid.ground(spot)).filter(|&c| c == '#').unwrap_or('-') };
    let row = |row| (0..size.width).map(|column| symbol(Spot::new(row, column))).collect::<String>();
    crate::sokoban::Level::from_rows(&Vec::from_iter((0..size.height).map(row))).map(drop)
}

/// The copy that stands for all turned and mirrored ones, and the symmetry that gives it.
fn canonical(grid: &Grid) -> (Grid, Symmetry) {
    let size = grid.size();
    let lying = Symmetry::all().filter(|symmetry| symmetry.size(size).width == size.width.max(size.height));
    let copies = lying.map(|symmetry| (grid.turned(symmetry), symmetry));
    copies.min_by(|a, b| a.0.cells().cmp(b.0.cells())).expect("some symmetry lays the board on its longer side")
}

pub(crate) fn spell(moves: &[Move]) -> String {
    moves.iter().map(|step| letter(step.direction, step.is_push())).collect()
}

pub(super) fn turned_moves(lurd: &str, symmetry: Symmetry) -> String {
    let turned = |step: char| direction_of(step).map(|to| letter(symmetry.direction(to), step.is_uppercase()));
    lurd.chars().map(|step| turned(step).unwrap_or(step)).collect()
}

impl<R: Rules, M> PartialEq for Level<R, M> {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.grid) == (&other.rules, &other.grid)
    }
}

impl<R: Rules, M> Eq for Level<R, M> {}

impl<R: Rules, M> Hash for Level<R, M> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.rules, &self.grid).hash(state);
    }
}

impl<R: Rules, M> fmt::Debug for Level<R, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, ground) = (self.grid.rows(self.tiles()), self.grid.bare().rows(&[]));
        f.debug_struct("Level").field("rules", &self.rules).field("board", &board).field("ground", &ground).finish()
    }
}

/// What is on top, one row a line.
impl<R: Rules> fmt::Display for Level<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
