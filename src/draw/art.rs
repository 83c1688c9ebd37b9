//! What a game must provide to be drawn.

use serde_json::Value;

use super::canvas::{Canvas, Key, Marks};
use super::shape::{Area, Drawing};
use super::svg::Sprites;
use super::theme::Theme;
use crate::game::Spot;
use crate::pack::Puzzle;
use crate::play::Action;
use crate::tiles::pushing::RuleSet;

/// A move that is under way, and how much of it, from 0 to 1, is done.
pub type Motion = (Action, f32);

/// What is said of a game as a whole.
#[derive(PartialEq)]
pub struct Wording {
    /// The title of a pack that has none. People publish what is drawn, so it is no trademark.
    pub name: &'static str,
    /// How to play, in a line of a booklet.
    pub rules: &'static str,
    /// How to read a solution, likewise.
    pub notation: &'static str,
    /// What the keys that move do, in a few words for the terminal.
    pub keys: &'static str,
}

/// What a web page needs to show one board.
pub struct Scene {
    pub bounds: Area,
    pub ground: Drawing,
    /// See [`Art::page_setup`].
    pub setup: Value,
    /// See [`Art::page_shared`].
    pub shared: Vec<(&'static str, Value)>,
}

/// A position as pictures and characters. Drawings are in units of one cell, with the first cell's
/// corner at the origin.
pub trait Art {
    fn wording(&self) -> &'static Wording;

    /// The rules that a player must be told, beyond those of the [`wording`](Self::wording).
    fn rules_in_use(&self) -> RuleSet {
        RuleSet::default()
    }

    /// Everything that the drawings cover.
    fn bounds(&self) -> Area;

    /// What never changes, with crosses on the `dead` squares.
    fn ground(&self, theme: &Theme, dead: &[Spot]) -> Drawing;

    /// What moves, and the ground that moves can change.
    fn pieces(&self, motion: Option<Motion>) -> Drawing;

    /// How many times as long as a plain move `action` takes, with all that it sets off.
    fn duration(&self, _action: Action) -> f32 {
        1.0
    }

    /// The cells on which a piece is lost for good, in reading order.
    fn dead_squares(&self) -> Vec<Spot> {
        Vec::new()
    }

    /// A solution as a booklet prints it, with spaces where a line may break.
    fn printed(&self, solution: &str) -> String;

    /// The level's `setup` for its class in web/rules.js.
    fn page_setup(&self, sprites: &mut Sprites) -> Value;

    /// The fields of web/pack.js's `Pack` that all the game's levels share.
    fn page_shared(&self, sprites: &mut Sprites) -> Vec<(&'static str, Value)>;

    /// The position with up to `zoom` rows of characters for each cell.
    fn characters(&self, marks: &Marks, zoom: usize) -> Canvas;

    /// What the smallest characters stand for, where players cannot be expected to know.
    fn legend(&self) -> Vec<Key> {
        Vec::new()
    }

    /// The least zoom at which it reads well.
    fn clear_zoom(&self) -> usize;
}

impl Puzzle {
    pub(super) fn art(&self) -> &dyn Art {
        match self {
            Self::Sokoban(level) => level,
            Self::Pushing(level) => level,
            Self::RushHour(level) => level,
            Self::Klotski(level) => level,
        }
    }
}
