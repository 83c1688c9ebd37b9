//! A board that is being edited, for a web page.

use serde::Serialize;
use serde_json::{Map, Value};

use super::art::Scene;
use super::shape::{Area, Drawing};
use super::sprites::Sprites;
use super::theme::SCREEN;
use super::{sokoban, svg};
use crate::game::Spot;
use crate::pack::{GameKind, Record};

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
    dead_squares: Vec<Spot>,
    #[serde(flatten)]
    shared: Map<String, Value>,
}

impl Sketch {
    /// `None` for a board that is empty or too large, or whose Rush Hour pieces make no sense.
    pub fn of(record: &Record) -> Option<Self> {
        let (puzzle, mut sprites) = (record.checked_board().ok(), Sprites::default());
        let art = puzzle.as_ref().map(|puzzle| puzzle.art());
        let Scene { bounds, ground, setup, shared } = match record.game? {
            GameKind::Sokoban => {
                sokoban::scene(&record.board, &record.ground, record.rules.unwrap_or_default(), &SCREEN, &mut sprites)
            }
            GameKind::RushHour => art.map(|art| Scene {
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
            dead_squares: art.map(|art| art.dead_squares()).unwrap_or_default(),
            shared: shared.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        })
    }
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
