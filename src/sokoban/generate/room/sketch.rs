//! A designer's partial board, checked.

use crate::game::{Direction, Finding, Size, Spot};
use crate::sokoban::level::{Level, Square, Tile};

/// A cell that may become wall or floor.
const UNDECIDED: char = '?';

/// A room with a closed wall, and whichever goals, boxes and player it shows.
pub(crate) struct Sketch {
    pub size: Size,
    /// With every undecided cell as wall.
    pub(super) cells: Vec<Square>,
    pub floor: Vec<Spot>,
    /// The undecided cells that can join the floor without opening the room.
    pub optional: Vec<Spot>,
    pub player: Option<Spot>,
}

/// Whether a line of a file is meant as a row, though it may have a slip in it.
pub(crate) fn is_row(line: &str) -> bool {
    let marks = line.chars().filter(|c| !c.is_whitespace());
    let symbols = marks.clone().filter(|&c| "#?-_.$*@+".contains(c)).count();
    line.contains(['#', UNDECIDED]) && 2 * symbols > marks.count()
}

impl Sketch {
    pub fn of(rows: &[String]) -> Result<Self, Finding> {
        let walled: Vec<String> = rows.iter().map(|row| row.replace(UNDECIDED, "#")).collect();
        let (size, cells, players) = Level::squares_of(&walled)?;
        if players.len() > 1 {
            return Err(Level::too_many(players));
        }
        let undecided = rows.iter().flat_map(|row| row.chars().chain(std::iter::repeat(' ')).take(size.width));
        let undecided: Vec<bool> = undecided.map(|symbol| symbol == UNDECIDED).collect();
        let is_drawn = |spot: Spot| cells[size.index(spot)].tile != Tile::Wall;
        let outside = size.flood(size.edge(), is_drawn);
        let is_outside = |spot: Option<Spot>| spot.is_none_or(|spot| outside[size.index(spot)]);
        let is_sheltered = |spot: Spot| !Direction::ALL.iter().any(|&side| is_outside(size.neighbour(spot, side)));
        let may_be_floor = |spot: Spot| (is_drawn(spot) || undecided[size.index(spot)]) && is_sheltered(spot);

        let is_unmatched = |spot: &Spot| cells[size.index(*spot)].has_box != cells[size.index(*spot)].is_goal;
        let shown: Vec<Spot> = players.iter().copied().chain(size.spots().filter(is_unmatched)).collect();
        // Smaller areas are holes, such as that of a letter O.
        let largest = || size.areas(may_be_floor).iter().max_by_key(|area| area.len()).map(|area| area[0]);
        let room = size.flood(shown.first().copied().or_else(largest), may_be_floor);
        let (floor, optional): (Vec<Spot>, Vec<Spot>) =
            size.spots().filter(|&spot| room[size.index(spot)]).partition(|&spot| is_drawn(spot));

        // With nothing shown in it, a room that has leaked is known by the walls all around its cells.
        let meets_wall = |spot: Spot, side| {
            std::iter::successors(Some(spot), |&at| size.neighbour(at, side)).any(|at| !is_drawn(at))
        };
        let is_leaked =
            |spot: &Spot| is_outside(Some(*spot)) && Direction::ALL.iter().all(|&side| meets_wall(*spot, side));
        let leaked: Vec<Spot> = size.spots().filter(is_leaked).collect();
        let exposed = shown.iter().find(|&&spot| is_outside(Some(spot)));
        let within = exposed.or(leaked.get(leaked.len() / 2).filter(|_| leaked.len() > floor.len() + optional.len()));
        if let Some(Err(gap)) = within.map(|&spot| Level::checked(size, cells.clone(), spot)) {
            return Err(gap);
        } else if let Some(&apart) = shown.iter().find(|&&spot| !room[size.index(spot)]) {
            let finding = Finding::new("has a goal or a box that is walled off from the rest").at([apart]);
            return Err(finding.help("open a way to it, or remove it"));
        } else if floor.is_empty() && optional.is_empty() {
            return Err(Finding::new("has no floor within a closed wall").help("draw a wall of # all around it"));
        }
        Ok(Self { size, cells, floor, optional, player: players.first().copied() })
    }

    pub fn goals(&self) -> impl Iterator<Item = Spot> {
        self.floor.iter().copied().filter(|&spot| self.cells[self.size.index(spot)].is_goal)
    }

    pub fn boxes(&self) -> impl Iterator<Item = Spot> {
        self.floor.iter().copied().filter(|&spot| self.cells[self.size.index(spot)].has_box)
    }
}
