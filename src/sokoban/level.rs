//! A Sokoban level that cannot be malformed.

use crate::game::{Direction, Finding, Size, Spot, counted};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// A wall.
    Wall,
    /// A cell that the player could reach if there were no boxes.
    Floor,
    /// Any other cell: beyond the outer wall, or walled off.
    Outside,
}

/// A board with one player, as many boxes as goals, and a closed wall around the player.
/// Playing changes it in place, so a position in mid-game is a level too.
///
/// ```
/// use levelsmith::{Direction, sokoban::Level};
///
/// let mut level: Level = "#####\n#@$.#\n#####".parse()?;
/// level.step(Direction::Right)?;
/// assert!(level.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(super) size: Size,
    pub(super) cells: Vec<Square>,
    pub(super) player: Spot,
}

/// One cell, with what lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Square {
    pub tile: Tile,
    pub is_goal: bool,
    pub has_box: bool,
}

impl Square {
    pub const WALL: Self = Self { tile: Tile::Wall, is_goal: false, has_box: false };
    pub const OUTSIDE: Self = Self { tile: Tile::Outside, ..Self::WALL };
}

impl Level {
    /// The most rows, and the most columns, that a level can have.
    pub(crate) const MAX_SIDE: usize = 256;

    /// Checks a board whose open cells are all `Outside`, and finds its floor.
    pub(super) fn checked(size: Size, cells: Vec<Square>, player: Spot) -> Result<Self, Finding> {
        let mut level = Self { size, cells, player };
        level.mark_floor()?;
        let (boxes, goals) = (level.boxes().count(), level.goals().count());
        if boxes != goals {
            let message = format!("has {} but {}", counted(boxes, "box", "boxes"), counted(goals, "goal", "goals"));
            let help =
                if boxes > goals { "add a goal (.) or remove a box ($)" } else { "add a box ($) or remove a goal (.)" };
            return Err(Finding::new(message).help(help));
        }
        if boxes == 0 {
            return Err(Finding::new("has no boxes").help("add a box ($) and a goal (.)"));
        }
        Ok(level)
    }

    /// Floods from the player. Reaching the edge of the board means a gap in the wall.
    fn mark_floor(&mut self) -> Result<(), Finding> {
        let size = self.size;
        self.cells[size.index(self.player)].tile = Tile::Floor;
        let mut queue = vec![(self.player, 0)];
        let mut next = 0;
        while let Some(&(spot, _)) = queue.get(next) {
            for &direction in Direction::ALL {
                let Some(beside) = size.neighbour(spot, direction) else {
                    let trail = std::iter::successors(Some(next), |&at| (at > 0).then(|| queue[at].1));
                    return Err(self.gap_along(&trail.map(|at| queue[at].0).collect::<Vec<_>>()));
                };
                let tile = &mut self.cells[size.index(beside)].tile;
                if *tile == Tile::Outside {
                    *tile = Tile::Floor;
                    queue.push((beside, next));
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// `trail` leads from the edge to the player. The gap is the last of its leading cells that see
    /// the edge in a straight line, or an earlier one that has walls on both sides.
    fn gap_along(&self, trail: &[Spot]) -> Finding {
        let is_wall = |spot: Option<Spot>| spot.is_some_and(|spot| self.tile(spot) == Tile::Wall);
        let sees_edge = |spot: &Spot| {
            Direction::ALL.iter().any(|&direction| {
                std::iter::successors(Some(*spot), |&at| self.size.neighbour(at, direction))
                    .all(|at| self.tile(at) != Tile::Wall)
            })
        };
        let between_walls = |spot: &&Spot| {
            [Direction::Left, Direction::Up].iter().any(|&side| {
                is_wall(self.size.neighbour(**spot, side)) && is_wall(self.size.neighbour(**spot, side.opposite()))
            })
        };
        let exposed = &trail[..trail.iter().take_while(|spot| sees_edge(spot)).count().max(1)];
        let beside_wall = |spot: &&Spot| Direction::ALL.iter().any(|&side| is_wall(self.size.neighbour(**spot, side)));
        let gap = exposed.iter().find(between_walls).or_else(|| exposed.iter().find(beside_wall)).unwrap_or(&trail[0]);
        Finding::new("has a gap in its wall").at([*gap]).help("the player can walk off the board here; close it with #")
    }

    /// The width and height, with the outer wall.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What the cell is made of; `Outside` beyond the board.
    pub fn tile(&self, spot: Spot) -> Tile {
        self.square(spot).tile
    }

    /// Whether the cell is a goal.
    pub fn is_goal(&self, spot: Spot) -> bool {
        self.square(spot).is_goal
    }

    /// Whether a box stands on the cell.
    pub fn has_box(&self, spot: Spot) -> bool {
        self.square(spot).has_box
    }

    /// Where the player stands.
    pub fn player(&self) -> Spot {
        self.player
    }

    /// Where the boxes stand, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Spot> {
        self.spots_where(|square| square.has_box)
    }

    /// The goals, in reading order.
    pub fn goals(&self) -> impl Iterator<Item = Spot> {
        self.spots_where(|square| square.is_goal)
    }

    pub(super) fn floor(&self) -> impl Iterator<Item = Spot> {
        self.spots_where(|square| square.tile == Tile::Floor)
    }

    pub(super) fn spots_where(&self, test: impl Fn(&Square) -> bool) -> impl Iterator<Item = Spot> {
        self.cells.iter().enumerate().filter(move |(_, square)| test(square)).map(|(index, _)| self.size.spot(index))
    }

    fn square(&self, spot: Spot) -> Square {
        if self.size.contains(spot) { self.cells[self.size.index(spot)] } else { Square::OUTSIDE }
    }
}
