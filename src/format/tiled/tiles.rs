//! The tile set of the maps that are written, and what the tiles of any set stand for.

use crate::game::Direction;

/// The name and the PNG bytes of the picture that must lie beside a Tiled map.
pub const TILE_SET: (&str, &[u8]) = ("levelsmith-tiles.png", include_bytes!("tiles.png"));

/// Pixels along a tile.
pub const SIDE: usize = 64;

/// Tiles in a row of the picture.
pub const COLUMNS: usize = 8;

/// The class of each tile of the picture. A piece lies in the first of its two, and stands in the second.
pub const CLASSES: [&str; 16] = [
    "floor",
    "wall",
    "goal",
    "box",
    "player",
    "road",
    "target",
    "target",
    "car",
    "car",
    "truck",
    "truck",
    "exit-left",
    "exit-top",
    "exit-right",
    "exit-bottom",
];

/// The number by which a map refers to the first tile of `class`.
pub fn gid(class: &str) -> usize {
    CLASSES.iter().position(|&own| own == class).map_or(0, |id| id + 1)
}

/// What a tile, an object or a whole layer stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Floor,
    Wall,
    Goal,
    Box,
    Player,
    Piece,
    Target,
    /// On a side of the board, if its class names one.
    Exit(Option<Direction>),
    /// A tile that only this rule has.
    OfRule(&'static str),
}

impl Role {
    /// By a class or a name, in any case, singular or plural.
    pub fn of(name: &str) -> Option<Self> {
        Some(match name.trim().to_lowercase().as_str() {
            "floor" | "floors" | "ground" | "road" | "background" | "decoration" => Self::Floor,
            "wall" | "walls" => Self::Wall,
            "goal" | "goals" => Self::Goal,
            "box" | "boxes" | "crate" | "crates" => Self::Box,
            "player" => Self::Player,
            "car" | "cars" | "truck" | "trucks" | "piece" | "pieces" => Self::Piece,
            "target" | "targets" => Self::Target,
            "exit" | "exits" => Self::Exit(None),
            "ice" => Self::OfRule("ice"),
            "hole" | "holes" => Self::OfRule("holes"),
            "door" | "doors" | "plate" | "plates" => Self::OfRule("doors"),
            "crack" | "cracks" => Self::OfRule("cracks"),
            other => match other.split_once(['-', '_', ' '])? {
                ("exit", side) => Self::Exit(Some(side.parse().ok()?)),
                ("red" | "green" | "blue", thing) | (thing, "red" | "green" | "blue") => {
                    matches!(Self::of(thing)?, Self::Box | Self::Goal).then_some(Self::OfRule("colours"))?
                }
                _ => return None,
            },
        })
    }
}
