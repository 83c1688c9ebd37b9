//! Making levels under the eight rules, in which each of them matters.

mod brief;
mod stage;

use super::colours::{BOXES, GOALS};
use super::holes::{self, HOLE};
use super::{BOX, CRACK, DOOR, EXIT, GOAL, ICE, Level, PLATE, PLAYER, Rule, RuleSet};
use crate::game::{
    Axis, Dice, Finding, Found, Generator, Idea, Request, Revision, Size, Spot, Strategy, Style, Tally, counted,
};
use crate::search::Cancel;
use crate::sokoban::generate::room::{Sketch, is_row};
use crate::sokoban::generate::site::inside;
use crate::tiles::generate::{self, Critic, MOST_PIECES, Premises, Stage, misfit, without};
use crate::tiles::{Grid, Layer, Rules};
use brief::{brief, fewest_boxes, shown};
use stage::Opening;

const DEFAULT_BOXES: usize = 3;
/// A level gets another box from each of these scores on.
const SCORES_FOR_ANOTHER_BOX: [f64; 3] = [14.0, 36.0, 66.0];
/// The most cells within the wall of a given room, and of a board that is to be filled.
const MOST_ROOM_CELLS: usize = 512;
const MOST_CELLS_FILLED: usize = 100;
/// No climb comes near a longer solution, so asking for one would only be a slow way to fail.
const MOST_MOVES: u32 = 500;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(10, 10);
    const OWN_SETTINGS: &[&str] = crate::sokoban::Level::OWN_SETTINGS;

    fn revision(_request: &Request) -> Revision {
        Revision::THREE
    }

    fn is_room_row(line: &str) -> bool {
        is_row(&as_classic(line)) || starts_ground(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        let premises = premises(RuleSet::from_iter(Rule::ALL.iter().copied()), rows)?;
        match premises.bounds().1 {
            size if size.area() > MOST_ROOM_CELLS || size.width >= 64 => {
                let limit = format!("at most {MOST_ROOM_CELLS} cells, in rows of at most 63");
                Err(Finding::new(format!("is {size} within its wall, and a room may have {limit}")))
            }
            _ => Ok(premises.grid.size()),
        }
    }

    fn impossibility(request: &Request) -> Option<String> {
        let premises = match request.room.as_deref().map(|rows| premises(request.rules, rows)).transpose() {
            Ok(premises) => premises,
            Err(Finding { message, help, .. }) => {
                return Some(format!("the room {message}; {}", help.unwrap_or_default()));
            }
        };
        if let Some(reason) = unserved(request) {
            return Some(reason);
        }
        let room = premises.as_ref().map(|room| &room.grid);
        let least = 1 + usize::from(lone_box_refusal(request).is_some());
        let fewest = request.boxes.unwrap_or_else(|| fewest_boxes(request, room).max(least));
        [fewest, request.max_boxes.unwrap_or(fewest)]
            .into_iter()
            .find_map(|boxes| refusal(request, premises.as_ref(), boxes))
    }

    fn excessive_minimum(request: &Request) -> Option<String> {
        let filters = &request.filters;
        let minima = [
            ("min_moves", filters.min_moves),
            ("min_pushes", filters.min_pushes),
            ("min_box_changes", filters.min_box_changes),
            ("min_detours", filters.min_detours),
        ];
        let (key, least) =
            minima.into_iter().find_map(|(key, least)| Some((key, least.filter(|&least| least > MOST_MOVES)?)))?;
        Some(format!("`{key}` {least} is out of reach: with `rules`, ask for at most {MOST_MOVES}"))
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let premises = request.room.as_deref().map(|rows| premises(request.rules, rows)).transpose().ok()?;
        let brief = brief(request, boxes_for(request, premises.as_ref()), premises, dice);
        let leaves_goal = request.filters.idea == Some(Idea::LeaveGoal);
        let mut opening = Opening { on_goals: request.boxes_on_goals, leaves_goal, ..Opening::default() };
        if let Some(Premises { grid, floor, .. }) = &brief.premises {
            opening.floor.clone_from(floor);
            opening.player = grid.find(PLAYER).next();
            opening.boxes.extend(floor.iter().filter(|&&spot| grid.thing(spot).is_some_and(|thing| thing != PLAYER)));
            opening.terrain.extend(floor.iter().filter(|&&spot| grid.ground(spot) != Grid::FLOOR));
        }
        generate::draw(&Standards { rules: request.rules, opening }, &brief, request, dice, tally, cancel)
    }
}

impl RuleSet {
    /// Points at the first tile in the `rows` of a room whose rule is not among these.
    pub(crate) fn check_room(self, rows: &[String]) -> Result<(), Finding> {
        let tiles = self.tiles();
        // In classic text, `b` and `B` are boxes.
        let is_known =
            |symbol| tiles.iter().any(|tile| tile.symbol == symbol) || self.is_classic() && "bB".contains(symbol);
        for (row, text) in rows.iter().enumerate().filter(|(_, text)| !starts_ground(text)) {
            for (column, symbol) in text.chars().enumerate().filter(|&(_, symbol)| !is_known(symbol)) {
                if let Some(help) = self.advice(symbol) {
                    let finding = Finding::new(format!("has an unknown character {symbol:?}"));
                    return Err(finding.at([Spot::new(row, column)]).help(help));
                }
            }
        }
        Ok(())
    }
}

/// A row with each tile of a rule as the classic one of its layer.
fn as_classic(row: &str) -> String {
    let layer = |symbol| Some(Rule::of_symbol(symbol)?.tiles().iter().find(|tile| tile.symbol == symbol)?.layer());
    row.chars()
        .map(|symbol| layer(symbol).map_or(symbol, |layer| if layer == Layer::Ground { GOAL } else { BOX }))
        .collect()
}

/// As in Sokoban text, the rows after this line show what the things of a room stand on.
fn starts_ground(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("Ground:")
}

fn premises(rules: RuleSet, rows: &[String]) -> Result<Premises, Finding> {
    let walled = Vec::from_iter(rows.iter().map(|row| row.replace('?', "#")));
    let walled = Vec::from_iter(walled.iter().map(String::as_str));
    let height = rows.iter().position(|row| starts_ground(row)).unwrap_or(rows.len());
    let (rows, ground) = (&rows[..height], walled.get(height + 1..));
    let grid = Grid::read(&rules.tiles(), &walled[..height], ground, &|symbol| rules.advice(symbol))?;
    holes::check(&grid)?;
    let Sketch { floor, optional, .. } = Sketch::of(&Vec::from_iter(rows.iter().map(|row| as_classic(row))))?;
    Ok(Premises { grid, floor, optional })
}

/// Why the request is of a kind that is not made with rules.
fn unserved(request: &Request) -> Option<String> {
    if request.strategy == Strategy::Random {
        Some(
            "with `rules`, levels are found by the strategy climb, since a rule seldom matters in a random one"
                .to_owned(),
        )
    } else if let Some(style) = request.style.filter(|&style| style != Style::Crafted) {
        Some(format!("with `rules`, levels have the style crafted, and not {style}"))
    } else if let Some(reason) = misfit(request.size).filter(|_| request.room.is_none()) {
        Some(reason)
    } else {
        (request.fill && inside(request.size).area() > MOST_CELLS_FILLED)
            .then(|| format!("with `rules`, a level cannot `fill` {}: take 12x12 or less", request.size))
    }
}

/// Why no level with so many `boxes` suits the request.
fn refusal(request: &Request, premises: Option<&Premises>, boxes: usize) -> Option<String> {
    let (rules, filters, room) = (request.rules, &request.filters, premises.map(|premises| &premises.grid));
    let fewest = fewest_boxes(request, room);
    let cells = premises.map_or_else(|| inside(request.size).area(), |room| room.floor.len() + room.optional.len());
    let tiles: usize = rules.iter().filter(|&rule| rule != Rule::Colours).map(|rule| rule.tiles().len()).sum();
    let most_pushes = filters.max_pushes.into_iter().chain(filters.max_moves).min();
    let with_boxes = format!("{rules} with {}", counted(boxes, "box", "boxes"));
    Some(if let Some(reason) = lone_box_refusal(request).filter(|_| boxes == 1) {
        reason.to_owned()
    } else if boxes < fewest {
        let place = if room.is_some() { " in this room" } else { "" };
        let idea = if filters.idea == Some(Idea::LeaveGoal) { " with the idea leave-goal" } else { "" };
        format!("every rule must matter, and for {rules}{idea} that takes at least {fewest} boxes{place}")
    } else if boxes > MOST_PIECES {
        format!("with `rules`, levels are generated with at most {MOST_PIECES} boxes")
    } else if room.is_some() && cells < 2 * boxes + tiles + 2 {
        format!("the room has too little floor for {with_boxes}")
    } else if room.is_none() && cells < 8 + 4 * boxes + 2 * tiles {
        let side = (7 + 4 * boxes + 2 * tiles).isqrt() + 3;
        format!("{with_boxes} needs more room than {}: take {side}x{side}", request.size)
    } else if !rules.has(Rule::Chains) && most_pushes.is_some_and(|most| (most as usize) < boxes - shown(room, &BOXES))
    {
        format!("every box must move, and {boxes} take as many pushes")
    } else {
        return None;
    })
}

/// Why the filters need a second box.
fn lone_box_refusal(request: &Request) -> Option<&'static str> {
    match request.filters.idea {
        Some(Idea::MakeWay) => Some("one box cannot make way for another"),
        Some(Idea::LeaveGoal) if !request.rules.has(Rule::Exit) => Some("one box never has to leave its goal"),
        _ => (request.filters.min_box_changes > Some(1)).then_some("one box makes one box change"),
    }
}

fn boxes_for(request: &Request, premises: Option<&Premises>) -> usize {
    let (room, filters) = (premises.map(|premises| &premises.grid), &request.filters);
    let fewest = fewest_boxes(request, room);
    let by_score = |(lowest, highest): (f64, f64)| {
        let score = lowest + (highest - lowest) * request.slot.choice(Axis::Boxes, 100) as f64 / 100.0;
        1 + SCORES_FOR_ANOTHER_BOX.partition_point(|&least| least <= score)
    };
    let by_length = filters.max_moves.map_or(usize::MAX, |moves| 1 + moves as usize / 12);
    let usual = match shown(room, &BOXES).max(shown(room, &GOALS)) {
        0 => request.score_range().map_or(DEFAULT_BOXES, by_score).min(by_length),
        _ => fewest,
    };
    // One box for the plate and one for the goal show best what a door is.
    let wants_two =
        lone_box_refusal(request).is_some() || request.rules.has(Rule::Doors) && !request.rules.has(Rule::Exit);
    let usual = usual.max(fewest).max(1 + usize::from(wants_two));
    match (request.boxes, request.max_boxes) {
        (None, _) => {
            (fewest..=usual).rev().find(|&boxes| refusal(request, premises, boxes).is_none()).unwrap_or(fewest)
        }
        (Some(boxes), None) => boxes,
        (Some(least), Some(most)) if request.scores.is_some() => usual.clamp(least, most),
        (Some(least), Some(most)) => least + request.slot.choice(Axis::Boxes, most - least + 1),
    }
}

/// What it takes for every rule to matter, and nothing to be idle.
struct Standards {
    rules: RuleSet,
    opening: Opening,
}

impl Critic for Standards {
    type Rules = RuleSet;

    fn rules(&self) -> RuleSet {
        self.rules
    }

    fn stage(&self, grid: &Grid) -> Option<Box<dyn Stage>> {
        stage::stage(self.rules, grid, &self.opening)
    }

    /// Beside goals, an exit that nothing guards would be an errand unless it changed the way to fill them.
    fn without_last_walk(&self, grid: &Grid) -> Option<Grid> {
        let is_unguarded = self.rules.has(Rule::Exit) && shown(Some(grid), &[HOLE, DOOR]) == 0;
        is_unguarded.then(|| without(grid, EXIT, grid.find(EXIT)))
    }

    /// The level without each rule in turn, and then without each tile that the room did not show.
    fn lesser_copies(&self, grid: &Grid) -> Vec<(RuleSet, Grid)> {
        let all = |symbol| without(grid, symbol, grid.find(symbol));
        let without_rule = |rule| match rule {
            Rule::Exit => Some((self.rules, all(EXIT))),
            Rule::Holes => Some((self.rules, all(HOLE))),
            Rule::Ice => Some((self.rules, all(ICE))),
            Rule::Doors => Some((self.rules, all(DOOR))),
            Rule::Cracks => Some((self.rules, all(CRACK))),
            Rule::Colours => Some((self.rules, uncoloured(grid))),
            Rule::Chains => Some((self.rules.without(rule), grid.clone())),
            Rule::SpareBoxes => None,
        };
        let mut copies = Vec::from_iter(self.rules.iter().filter_map(without_rule));
        let is_own = |symbol, spot: &Spot| match BOXES.contains(&symbol) {
            true => self.rules.has(Rule::SpareBoxes) || !self.opening.boxes.contains(spot),
            false => !self.opening.terrain.contains(spot),
        };
        for symbol in [CRACK, HOLE, PLATE, DOOR].into_iter().chain(BOXES) {
            for spot in grid.find(symbol).filter(|spot| is_own(symbol, spot)) {
                let copy = (self.rules, without(grid, symbol, [spot]));
                if !copies.contains(&copy) {
                    copies.push(copy);
                }
            }
        }
        copies
    }
}

fn uncoloured(grid: &Grid) -> Grid {
    let mut copy = grid.clone();
    GOALS.into_iter().flat_map(|goal| grid.find(goal)).for_each(|spot| copy.set_ground(spot, GOAL));
    BOXES.into_iter().flat_map(|piece| grid.find(piece)).for_each(|spot| copy.set_thing(spot, Some(BOX)));
    copy
}
