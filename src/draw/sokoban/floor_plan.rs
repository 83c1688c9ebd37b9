//! What never changes in a warehouse: walls, floor, goals, ice, plates and exits.

use tiny_skia::{PathBuilder, Transform};

use super::figures::{self, FROST, GOAL_BROWN, GOAL_RED};
use super::motion::CHANGING;
use super::{ICE, corner, player_of};
use crate::draw::outline::outline;
use crate::draw::shape::{Area, Color, Drawing, Paint, add_polyline, area};
use crate::draw::theme::Theme;
use crate::game::{Direction, Size, Spot};
use crate::tiles::pushing::{GOAL, Rule, RuleSet};
use crate::tiles::{Grid, Layer, Rules};

/// The rounding of a wall's corners.
const CORNER: f32 = 0.14;
/// How much of a wall's front can be seen.
const WALL_FRONT: f32 = 0.2;

/// `walls` and `floor` say for each cell, in reading order, whether it is drawn as that.
pub struct FloorPlan {
    pub grid: Grid,
    rules: RuleSet,
    walls: Vec<bool>,
    floor: Vec<bool>,
}

impl FloorPlan {
    pub fn of(grid: &Grid, rules: RuleSet) -> Self {
        let walls = grid.size().spots().map(|spot| is_shown_wall(grid, spot)).collect();
        Self { grid: grid.bare(), rules, walls, floor: grid.inside(player_of(grid)) }
    }

    /// For rows that are still being drawn, unless no level has their size. Floor is what the walls
    /// close in. While the room has a gap, it is also what has walls on three sides, so that the floor
    /// does not vanish with one wall.
    pub fn sketched(rows: &[String], ground: &[String], rules: RuleSet) -> Option<Self> {
        let size = Size::new(rows.iter().map(|row| row.chars().count()).max()?, rows.len());
        if size.width == 0 || size.width.max(size.height) > Grid::MAX_SIDE {
            return None;
        }
        let cells = |rows: &[String]| -> Vec<char> {
            let padded = rows.iter().flat_map(|row| row.chars().chain(std::iter::repeat(' ')).take(size.width));
            padded.chain(std::iter::repeat(' ')).take(size.area()).collect()
        };
        let (symbols, under, tiles) = (cells(rows), cells(ground), rules.tiles());
        let ground_of = |symbol| {
            tiles.iter().find_map(|tile| match tile.layer() {
                Layer::Ground => (tile.symbol == symbol).then_some(symbol),
                Layer::Things => tile.shown_on.filter(|&(_, shown)| shown == symbol).map(|(ground, _)| ground),
            })
        };
        let walls: Vec<bool> = symbols.iter().map(|&symbol| symbol == Grid::WALL).collect();
        let mut grid = Grid::filled(size, Grid::FLOOR);
        for (index, spot) in size.spots().enumerate() {
            let tile = ground_of(symbols[index]).or_else(|| ground_of(under[index]));
            grid.set_ground(spot, if walls[index] { Grid::WALL } else { tile.unwrap_or(Grid::FLOOR) });
        }
        let mut floor = closed_in(size, &walls);
        if symbols.iter().zip(&floor).any(|(symbol, is_inside)| !is_inside && !" -_#*".contains(*symbol)) {
            for spot in size.spots().filter(|&spot| !walls[size.index(spot)]) {
                let meets_wall = |&&side: &&Direction| {
                    std::iter::successors(Some(spot), |&at| size.neighbour(at, side)).any(|at| walls[size.index(at)])
                };
                floor[size.index(spot)] |= Direction::ALL.iter().filter(meets_wall).count() >= 3;
            }
        }
        Some(Self { grid, rules, walls, floor })
    }

    /// With crosses on the `dead` squares.
    pub fn drawing(&self, theme: &Theme, dead: &[Spot]) -> Drawing {
        let size = self.grid.size();
        let is_wall = |spot| self.walls[size.index(spot)];
        let is_floor = |spot| self.floor[size.index(spot)];
        let under_wall = |spot| is_floor(spot) && size.neighbour(spot, Direction::Up).is_some_and(is_wall);
        let mut ground = Drawing::default();

        // The floor runs on beneath the walls, whose round corners would otherwise show the backdrop.
        ground.paint(outline(size, [0.3; 4], |spot| is_wall(spot) || is_floor(spot)), Paint::Fill, theme.floor);
        ground.paint(outline(size, [0.0; 4], is_floor), Paint::Fill, theme.floor);
        let is_dark = |spot: Spot| is_floor(spot) && (spot.row + spot.column) % 2 == 1;
        ground.paint(outline(size, [0.0; 4], is_dark), Paint::Fill, theme.floor_tile);
        ground.paint(outline(size, [0.0, 0.0, 0.0, 0.91], under_wall), Paint::Fill, theme.floor_tile.darker(12));
        self.draw_terrain(&mut ground);
        if !dead.is_empty() {
            ground.paint(crosses(dead), Paint::Stroke(0.07), theme.floor_tile.darker(38));
        }

        let rounded = Paint::Swell(2.0 * CORNER);
        ground.paint(outline(size, [CORNER; 4], is_wall), rounded, theme.wall.darker(36));
        ground.paint(outline(size, [CORNER, CORNER, CORNER, CORNER + WALL_FRONT], is_wall), rounded, theme.wall);
        for (shade, color) in [theme.wall.lighter(13), theme.wall.darker(13)].into_iter().enumerate() {
            ground.paint(bricks(size.spots().filter(|&spot| is_wall(spot)), shade), Paint::Stroke(0.15), color);
        }

        let color = if self.rules.has(Rule::Colours) { GOAL_BROWN } else { GOAL_RED };
        ground.place(&figures::plain_goals(self.grid.find(GOAL).map(corner), color), Transform::identity());
        ground
    }

    /// Ice lies in sheets, and every other tile in its own cell.
    fn draw_terrain(&self, ground: &mut Drawing) {
        let sheet = |inset| outline(self.grid.size(), inset, |spot| self.grid.ground(spot) == ICE);
        let mut gleams = PathBuilder::new();
        self.grid.find(ICE).for_each(|spot| figures::add_gleam(&mut gleams, corner(spot)));
        if !gleams.is_empty() {
            let is_dark = |spot: Spot| self.grid.ground(spot) == ICE && (spot.row + spot.column) % 2 == 1;
            ground.paint(sheet([0.1; 4]), Paint::Swell(0.2), FROST.darker(22));
            ground.paint(sheet([0.1; 4]), Paint::Swell(0.13), FROST);
            ground.paint(outline(self.grid.size(), [0.1; 4], is_dark), Paint::Swell(0.13), FROST.darker(5));
            ground.paint(gleams, Paint::Stroke(0.06), Color::WHITE);
        }
        let is_plain = |symbol| symbol != GOAL && symbol != ICE && !CHANGING.contains(&symbol);
        for tile in self.rules.tiles().iter().filter(|tile| tile.layer() == Layer::Ground && is_plain(tile.symbol)) {
            let figure = figures::ground(tile.symbol);
            for (x, y) in self.grid.find(tile.symbol).map(corner) {
                ground.place(&figure, Transform::from_translate(x, y));
            }
        }
    }
}

/// Everything that is drawn of a level.
pub fn bounds(grid: &Grid) -> Area {
    let is_shown = |&spot: &Spot| match grid.ground(spot) {
        Grid::WALL => is_shown_wall(grid, spot),
        _ => !grid.is_empty(spot),
    };
    let ((x, y), shown) = (corner(player_of(grid)), grid.size().spots().filter(is_shown));
    let (left, top, right, bottom) = shown.map(corner).fold((x, y, x, y), |(left, top, right, bottom), (x, y)| {
        (left.min(x), top.min(y), right.max(x), bottom.max(y))
    });
    area(left, top, right - left + 1.0, bottom - top + 1.0)
}

fn crosses(spots: &[Spot]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in spots.iter().copied().map(corner) {
        add_polyline(&mut path, &[(x + 0.35, y + 0.37), (x + 0.65, y + 0.67)]);
        add_polyline(&mut path, &[(x + 0.65, y + 0.37), (x + 0.35, y + 0.67)]);
    }
    path
}

/// A scatter of bricks in one of two shades. It looks random but depends only on the cell.
fn bricks(walls: impl Iterator<Item = Spot>, shade: usize) -> PathBuilder {
    let mut path = PathBuilder::new();
    for spot in walls {
        let (x, y) = corner(spot);
        let pattern = (spot.row * 3 + spot.column * 2 + spot.row * spot.column % 3) % 5;
        let (upper, lower) = (Some((0.24, 0.25)), Some((0.46, 0.53)));
        let shades = [[upper, lower], [None, upper], [lower, None], [lower, upper], [None, None]][pattern];
        if let Some((left, top)) = shades[shade] {
            add_polyline(&mut path, &[(x + left, y + top), (x + left + 0.28, y + top)]);
        }
    }
    path
}

/// The cells that are no `walls` and have no way to the edge.
fn closed_in(size: Size, walls: &[bool]) -> Vec<bool> {
    let outside = size.flood(size.edge(), |spot| !walls[size.index(spot)]);
    walls.iter().zip(outside).map(|(&is_wall, is_outside)| !is_wall && !is_outside).collect()
}

/// Walls with nothing but walls around them are left out, so that a room cut from a solid block
/// shows its own shape.
fn is_shown_wall(grid: &Grid, spot: Spot) -> bool {
    let near = |middle: usize| middle.saturating_sub(1)..=middle + 1;
    let mut around = near(spot.row).flat_map(|row| near(spot.column).map(move |column| Spot::new(row, column)));
    grid.ground(spot) == Grid::WALL && around.any(|next| grid.size().contains(next) && grid.ground(next) != Grid::WALL)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floor_of(rows: &[&str]) -> String {
        let plan =
            FloorPlan::sketched(&rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>(), &[], RuleSet::default())
                .unwrap();
        plan.floor.iter().map(|&is_floor| if is_floor { 'f' } else { '_' }).collect()
    }

    #[test]
    fn a_sketch_has_floor_inside_its_walls_even_with_a_gap() {
        assert_eq!(floor_of(&["####", "#--#-", "####"]), ["_____", "_ff__", "_____"].concat());
        assert_eq!(floor_of(&["#-##", "#@-#-", "####"]), ["_f___", "_ff__", "_____"].concat());
    }
}
