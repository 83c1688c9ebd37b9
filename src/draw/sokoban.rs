//! The warehouse, under the classic rules or any others.

mod characters;
mod figures;
mod floor_plan;
mod motion;

use std::borrow::Cow;

use serde_json::{Map, Value, json};

pub use self::figures::icon;
use self::figures::{COLOURS, badge, crack, door, doorway, hole, keeper, wooden_box};
use self::floor_plan::FloorPlan;
use self::motion::Passage;
use super::art::{Art, Motion, Scene, Wording};
use super::canvas::{Canvas, Key, Marks};
use super::shape::{Area, Drawing, area};
use super::svg::Sprites;
use super::theme::Theme;
use crate::game::{Direction, Spot};
use crate::pack::GameKind;
use crate::play::Action;
use crate::sokoban;
use crate::tiles::pushing::{self, BOX, CRACK, DOOR, EXIT, GOAL, HOLE, ICE, PLATE, PLAYER, Rule, RuleSet};
use crate::tiles::{Grid, Rules};

/// Printed steps stand in groups of so many, so that the reader keeps their place.
const STEPS_IN_GROUP: usize = 5;

const CLASSIC: Wording = Wording {
    name: "Box-pushing puzzles",
    rules: "Push every box onto a marked goal. Boxes move one at a time and cannot be pulled. Every step is a move.",
    notation: "Each letter is a step: l left, u up, r right, d down. A capital pushes a box.",
    keys: "arrows move · d dead squares",
};

const WITH_RULES: Wording = Wording {
    rules: "Push a box onto every goal; never pull. A step or slide is one move. A small tile shows what is underneath.",
    ..CLASSIC
};

/// A position of a pushing game, whichever engine plays it.
pub trait Warehouse: Clone {
    fn rule_set(&self) -> RuleSet;

    fn tile_grid(&self) -> Cow<'_, Grid>;

    fn dead_cells(&self) -> Vec<Spot>;

    /// Plays a move, and tells whether the rules allow it.
    fn try_step(&mut self, direction: Direction) -> bool;
}

impl Warehouse for sokoban::Level {
    fn rule_set(&self) -> RuleSet {
        RuleSet::default()
    }

    fn tile_grid(&self) -> Cow<'_, Grid> {
        let mut grid = Grid::filled(self.size(), Grid::FLOOR);
        let walls = self.size().spots().filter(|&spot| self.tile(spot) == sokoban::Tile::Wall);
        walls.for_each(|spot| grid.set_ground(spot, Grid::WALL));
        self.goals().for_each(|spot| grid.set_ground(spot, GOAL));
        self.boxes().for_each(|spot| grid.set_thing(spot, Some(BOX)));
        grid.set_thing(self.player(), Some(PLAYER));
        Cow::Owned(grid)
    }

    fn dead_cells(&self) -> Vec<Spot> {
        self.dead_squares()
    }

    fn try_step(&mut self, direction: Direction) -> bool {
        self.step(direction).is_ok()
    }
}

impl Warehouse for pushing::Level {
    fn rule_set(&self) -> RuleSet {
        self.rules()
    }

    fn tile_grid(&self) -> Cow<'_, Grid> {
        Cow::Borrowed(self.grid())
    }

    fn dead_cells(&self) -> Vec<Spot> {
        self.dead_squares()
    }

    fn try_step(&mut self, direction: Direction) -> bool {
        self.step(direction).is_ok()
    }
}

impl<W: Warehouse> Art for W {
    fn wording(&self) -> &'static Wording {
        if self.rule_set().is_classic() { &CLASSIC } else { &WITH_RULES }
    }

    fn rules_in_use(&self) -> RuleSet {
        if self.rule_set().is_classic() { RuleSet::default() } else { in_use(self.rule_set(), &self.tile_grid()) }
    }

    fn bounds(&self) -> Area {
        floor_plan::bounds(&self.tile_grid())
    }

    fn ground(&self, theme: &Theme, dead: &[Spot]) -> Drawing {
        FloorPlan::of(&self.tile_grid(), self.rule_set()).drawing(theme, dead)
    }

    fn pieces(&self, motion: Option<Motion>) -> Drawing {
        match motion.and_then(|(action, done)| Some((passage(self, action)?, done))) {
            Some((passage, done)) => passage.at(done * passage.duration()),
            None => motion::at_rest(&self.tile_grid(), self.rule_set()),
        }
    }

    fn duration(&self, action: Action) -> f32 {
        passage(self, action).map_or(1.0, |passage| passage.duration())
    }

    fn dead_squares(&self) -> Vec<Spot> {
        self.dead_cells()
    }

    fn printed(&self, solution: &str) -> String {
        solution.as_bytes().chunks(STEPS_IN_GROUP).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
    }

    fn page_setup(&self, _sprites: &mut Sprites) -> Value {
        let (grid, rules) = (self.tile_grid(), self.rule_set());
        page_setup(&grid.rows(&rules.tiles()), &grid, rules)
    }

    fn page_shared(&self, sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
        page_shared(self.rule_set(), sprites)
    }

    fn characters(&self, marks: &Marks, zoom: usize) -> Canvas {
        characters::warehouse(&self.tile_grid(), &marks.dead, zoom > 1)
    }

    fn legend(&self) -> Vec<Key> {
        let rules = self.rule_set();
        if rules.is_classic() { Vec::new() } else { characters::legend(&self.tile_grid(), &rules.tiles()) }
    }

    fn clear_zoom(&self) -> usize {
        1
    }
}

fn passage(level: &impl Warehouse, action: Action) -> Option<Passage> {
    let (direction, mut after) = (action.step()?, level.clone());
    let is_legal = after.try_step(direction);
    is_legal.then(|| Passage::new(level.tile_grid().into_owned(), direction, after.tile_grid().into_owned()))
}

/// Those of `rules` that a player of `grid` must know. Any rule allows spare boxes, named or not.
fn in_use(rules: RuleSet, grid: &Grid) -> RuleSet {
    let count = |symbol| grid.find(symbol).count();
    let boxes: usize = COLOURS.iter().map(|colour| count(colour.box_symbol)).sum::<usize>() + count(BOX);
    let goals: usize = COLOURS.iter().map(|colour| count(colour.goal_symbol)).sum::<usize>() + count(GOAL);
    let is_used = |&rule: &Rule| match rule {
        Rule::SpareBoxes => goals > 0 && boxes > goals,
        _ if rule.tiles().is_empty() => rules.has(rule),
        // Cracks bring holes too, which the rule of holes explains.
        _ => rule.tiles().iter().any(|tile| Rule::of_symbol(tile.symbol) == Some(rule) && count(tile.symbol) > 0),
    };
    Rule::ALL.iter().copied().filter(is_used).collect()
}

fn player_of(grid: &Grid) -> Spot {
    grid.find(PLAYER).next().expect("a level has a player")
}

fn corner(spot: Spot) -> (f32, f32) {
    (spot.column as f32, spot.row as f32)
}

/// In reading order. A door that something stands in is open.
fn closed_doors(grid: &Grid) -> Vec<Spot> {
    let is_free = |&spot: &Spot| grid.thing(spot).is_none();
    if grid.find(PLATE).any(|plate| is_free(&plate)) { grid.find(DOOR).filter(is_free).collect() } else { Vec::new() }
}

fn page_setup(rows: &[String], grid: &Grid, rules: RuleSet) -> Value {
    if rules.is_classic() {
        return json!({ "game": GameKind::Sokoban, "rows": rows });
    }
    json!({ "game": GameKind::Sokoban, "rows": rows, "ground": grid.bare().rows(&[]), "rules": rules })
}

fn page_shared(rules: RuleSet, sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
    let boxes = [false, true].map(|on_goal| sprites.number(&wooden_box(on_goal)));
    let keepers = Direction::ALL.iter().map(|&facing| sprites.number(&keeper(facing)));
    let mut shared = vec![("boxSprites", json!(boxes)), ("keeperSprites", keepers.collect())];
    if !rules.is_classic() {
        let tiles = [("hole", hole()), ("crack", crack()), ("door", door()), ("open-door", doorway())];
        let boxes = COLOURS.iter().flat_map(|colour| {
            let symbol = colour.box_symbol;
            [(symbol.to_string(), colour.painted_box(false)), (format!("{symbol} placed"), colour.painted_box(true))]
        });
        let covered = [GOAL, EXIT, ICE, PLATE, DOOR, CRACK].into_iter().chain(COLOURS.iter().map(|c| c.goal_symbol));
        let badges = covered.map(|symbol| (format!("under {symbol}"), badge(symbol)));
        let all = tiles.into_iter().map(|(name, drawing)| (name.to_owned(), drawing)).chain(boxes).chain(badges);
        let numbers: Map<String, Value> = all.map(|(name, drawing)| (name, sprites.number(&drawing).into())).collect();
        shared.push(("tileSprites", numbers.into()));
    }
    shared
}

/// `rows` that need not be a level yet, with all their cells. `None` if they are too many. Where `ground`
/// has no cell, things stand on what their symbols say.
pub fn scene(
    rows: &[String],
    ground: &[String],
    rules: RuleSet,
    theme: &Theme,
    sprites: &mut Sprites,
) -> Option<Scene> {
    let plan = FloorPlan::sketched(rows, ground, rules)?;
    let (size, setup) = (plan.grid.size(), page_setup(rows, &plan.grid, rules));
    let bounds = area(0.0, 0.0, size.width as f32, size.height as f32);
    Some(Scene { bounds, ground: plan.drawing(theme, &[]), setup, shared: page_shared(rules, sprites) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::svg::fragment;
    use crate::draw::theme::SCREEN;
    use crate::tiles::Layer;

    fn all_rules() -> RuleSet {
        Rule::ALL.iter().copied().collect()
    }

    /// A picture without its colours, and the characters at both sizes.
    fn looks(level: &pushing::Level) -> [String; 3] {
        let mut drawing = level.pieces(None);
        drawing.shapes.extend(Art::ground(level, &SCREEN, &[]).shapes);
        drawing.shapes.iter_mut().for_each(|shape| shape.color = SCREEN.ink);
        let text = |zoom| {
            let canvas = level.characters(&Marks::default(), zoom);
            (0..canvas.height()).flat_map(|y| canvas.runs(y, 0..canvas.width())).map(|run| run.0).collect()
        };
        [fragment(&drawing), text(1), text(2)]
    }

    #[test]
    fn every_thing_on_every_ground_can_be_told_apart_without_colour() {
        let tiles = all_rules().tiles();
        let symbols = |layer| tiles.iter().filter(move |tile| tile.layer() == layer).map(|tile| tile.symbol);
        let mut seen: Vec<(String, [String; 3])> = Vec::new();
        for ground in symbols(Layer::Ground).chain([Grid::FLOOR]) {
            for top in symbols(Layer::Things).filter(|_| ground != HOLE).chain([ground]) {
                let player = if top == PLAYER { '-' } else { PLAYER };
                let board = ["########".to_owned(), format!("#{top}{player}$$E=#"), "########".to_owned()];
                let under = ["########".to_owned(), format!("#{ground}---E=#"), "########".to_owned()];
                let (name, own) = (
                    format!("{top} on {ground}"),
                    looks(&pushing::Level::new(all_rules(), &board, Some(&under)).unwrap()),
                );
                for (other, theirs) in &seen {
                    assert!(own.iter().zip(theirs).all(|(a, b)| a != b), "{name} looks like {other}");
                }
                seen.push((name, own));
            }
        }
    }

    #[test]
    fn only_the_rules_that_a_level_uses_are_explained() {
        let used = |rules: &str, row: &str| {
            let wall = "#".repeat(row.len());
            pushing::Level::new(rules.parse().unwrap(), &[&wall, row, &wall], None).unwrap().rules_in_use().to_string()
        };
        assert_eq!(used("ice,doors,chains", "#@$~.#"), "ice,chains");
        assert_eq!(used("cracks", "#@$$O.#"), "holes,spare-boxes");
        assert_eq!(used("exit,holes,cracks", "#@$%E#"), "exit,cracks");
    }
}
