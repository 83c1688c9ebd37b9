//! Which cells are drawn as wall, floor and goal.

use crate::game::{Direction, Size, Spot};
use crate::sokoban::{Level, Tile};

/// `walls` and `floor` have a place for each cell, in reading order.
pub struct FloorPlan {
    pub size: Size,
    pub walls: Vec<bool>,
    pub floor: Vec<bool>,
    pub goals: Vec<Spot>,
}

impl FloorPlan {
    pub fn of(level: &Level) -> Self {
        let size = level.size();
        let walls = size.spots().map(|spot| is_shown_wall(level, spot)).collect();
        let floor = size.spots().map(|spot| level.tile(spot) == Tile::Floor).collect();
        Self { size, walls, floor, goals: level.goals().collect() }
    }

    /// For XSB rows that are still being drawn, unless no level has their size. Floor is what the
    /// walls close in. While the room has a gap, it is also what has walls on three sides, so that
    /// the floor does not vanish with one wall.
    pub fn sketched(rows: &[String]) -> Option<Self> {
        let size = Size::new(rows.iter().map(|row| row.chars().count()).max()?, rows.len());
        if size.width == 0 || size.width.max(size.height) > Level::MAX_SIDE {
            return None;
        }
        let padded = rows.iter().flat_map(|row| row.chars().chain(std::iter::repeat(' ')).take(size.width));
        let symbols: Vec<char> = padded.collect();
        let walls: Vec<bool> = symbols.iter().map(|&symbol| symbol == '#').collect();
        let mut floor = closed_in(size, &walls);
        if symbols.iter().zip(&floor).any(|(symbol, is_inside)| !is_inside && !" -_#*".contains(*symbol)) {
            for spot in size.spots().filter(|&spot| !walls[size.index(spot)]) {
                let meets_wall = |&&side: &&Direction| {
                    std::iter::successors(Some(spot), |&at| size.neighbour(at, side)).any(|at| walls[size.index(at)])
                };
                floor[size.index(spot)] |= Direction::ALL.iter().filter(meets_wall).count() >= 3;
            }
        }
        let goals = size.spots().filter(|&spot| ".*+".contains(symbols[size.index(spot)])).collect();
        Some(Self { size, walls, floor, goals })
    }
}

/// The cells that are no `walls` and have no way to the edge.
fn closed_in(size: Size, walls: &[bool]) -> Vec<bool> {
    let mut inside: Vec<bool> = walls.iter().map(|is_wall| !is_wall).collect();
    let around = |spot| Direction::ALL.iter().filter_map(move |&side| size.neighbour(spot, side));
    let mut pending: Vec<Spot> = size.spots().filter(|&spot| around(spot).count() < 4).collect();
    while let Some(spot) = pending.pop() {
        if std::mem::take(&mut inside[size.index(spot)]) {
            pending.extend(around(spot));
        }
    }
    inside
}

/// Walls with nothing but walls around them are left out, so that a room cut from a solid block
/// shows its own shape.
pub fn is_shown_wall(level: &Level, spot: Spot) -> bool {
    let near = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let mut around = near(spot.row).flat_map(|row| near(spot.column).map(move |column| Spot::new(row, column)));
    level.tile(spot) == Tile::Wall && around.any(|next| level.size().contains(next) && level.tile(next) != Tile::Wall)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floor_of(rows: &[&str]) -> String {
        let plan = FloorPlan::sketched(&rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>()).unwrap();
        plan.floor.iter().map(|&is_floor| if is_floor { 'f' } else { '_' }).collect()
    }

    #[test]
    fn a_sketch_has_floor_inside_its_walls_even_with_a_gap() {
        assert_eq!(floor_of(&["####", "#--#-", "####"]), ["_____", "_ff__", "_____"].concat());
        assert_eq!(floor_of(&["#-##", "#@-#-", "####"]), ["_f___", "_ff__", "_____"].concat());
    }
}
