//! A board that is being edited, for a web page.

use serde::Serialize;
use serde_json::{Map, Value};

use super::art::Scene;
use super::shape::{Area, Drawing};
use super::svg::Sprites;
use super::theme::SCREEN;
use super::{sokoban, svg};
use crate::game::{Size, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::tiles::{Grid, Layer, Rules};

/// The art of the playable page for one board, which need not be a level yet. It is serialized
/// for that page's scripts, and holds none of the record's text as markup.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    /// With every cell and wall, to draw on.
    #[serde(flatten)]
    whole: View,
    /// As a player sees it, if it is a level.
    framed: Option<View>,
    setup: Value,
    sprites: Vec<String>,
    /// `None` while that cannot be told.
    dead_squares: Option<Vec<Spot>>,
    #[serde(flatten)]
    shared: Map<String, Value>,
}

impl Sketch {
    /// `None` for a board that is empty or too large, or whose sliding pieces make no sense.
    pub fn of(record: &Record) -> Option<Self> {
        let (puzzle, mut sprites) = (record.checked_board().ok(), Sprites::default());
        let art = puzzle.as_ref().map(|puzzle| puzzle.art());
        let Scene { bounds, ground, setup, shared } = match record.game? {
            GameKind::Sokoban => {
                sokoban::scene(&record.board, &record.ground, record.rules.unwrap_or_default(), &SCREEN, &mut sprites)
            }
            GameKind::RushHour | GameKind::Klotski => art.map(|art| Scene {
                bounds: art.bounds(),
                ground: art.ground(&SCREEN, &[]),
                setup: art.page_setup(&mut sprites),
                shared: art.page_shared(&mut sprites),
            }),
        }?;
        Some(Self {
            whole: View::of(bounds, &ground),
            framed: art.map(|art| View::of(art.bounds(), &art.ground(&SCREEN, &[]))),
            setup,
            sprites: sprites.markup,
            dead_squares: art.map(|art| art.dead_squares()).or_else(|| dead_squares_of_room(record)),
            shared: shared.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        })
    }
}

/// Dead squares depend only on the ground. So an unfinished board has those of the level that has a
/// box on each of its goals, and the player beside one.
fn dead_squares_of_room(record: &Record) -> Option<Vec<Spot>> {
    let rules = record.rules.unwrap_or_default();
    let tiles = Vec::from_iter(rules.tiles().into_iter().filter(|tile| tile.layer() == Layer::Ground));
    let bare = |symbol| match symbol {
        '+' | '*' => '.',
        _ if symbol == Grid::WALL || tiles.iter().any(|tile| tile.symbol == symbol) => symbol,
        _ => Grid::FLOOR,
    };
    let rows = if record.ground.is_empty() { &record.board } else { &record.ground };
    let ground = Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chars().map(bare))));
    // The box of a colour is the capital of its goal.
    let boxed = |symbol: char| if symbol == '.' { '*' } else { symbol.to_ascii_uppercase() };
    let room: Vec<Vec<char>> = ground.iter().map(|row| row.chars().map(boxed).collect()).collect();
    let size = Size::new(room.iter().map(Vec::len).max()?, room.len());
    let shows = |spot: Spot, symbols: &str| room[spot.row].get(spot.column).is_some_and(|&own| symbols.contains(own));
    let goals = size.spots().filter(|&spot| shows(spot, "*RGB"));
    let beside = goals.flat_map(|goal| size.neighbours(goal));
    beside.filter(|&spot| shows(spot, "-~")).find_map(|player| {
        let mut room = room.clone();
        room[player.row][player.column] = '@';
        let board = Vec::from_iter(room.iter().map(String::from_iter));
        Some(
            Puzzle::sokoban(rules, &board, Some(&ground[..]).filter(|_| !rules.is_classic()))
                .ok()?
                .art()
                .dead_squares(),
        )
    })
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    view_box: String,
    ground: String,
}

impl View {
    fn of(Area { x, y, width, height }: Area, ground: &Drawing) -> Self {
        Self { view_box: format!("{x} {y} {width} {height}"), ground: svg::fragment(ground) }
    }
}
