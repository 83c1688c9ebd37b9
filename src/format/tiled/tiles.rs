//! The tile set of the maps that are written, and what the tiles of any set stand for.

use crate::format::rules::tile_named;
use crate::game::Direction;
use crate::tiles::{Layer, Tile};

/// The name and the PNG bytes of the picture that must lie beside a Tiled map.
pub const TILE_SET: (&str, &[u8]) = ("levelsmith-tiles.png", include_bytes!("tiles.png"));

/// Pixels along a tile.
pub const SIDE: usize = 64;

/// After the name of an object, this makes it a further part of the Klotski piece of that name.
pub const PART: char = '+';

/// Tiles in a row of the picture.
pub const COLUMNS: usize = 8;

/// The class of each tile of the picture. A piece lies in the first of its two, and stands in the second.
pub const CLASSES: [&str; 32] = [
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
    "exit",
    "hole",
    "ice",
    "plate",
    "door",
    "crack",
    "red-box",
    "green-box",
    "blue-box",
    "red-goal",
    "green-goal",
    "blue-goal",
    "floor",
    "floor",
    "floor",
    "floor",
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
    /// A tile that only a rule has.
    OfRule(Tile),
}

/// The tile of a rule that is one word of `name`, as in `Slippery ice`, `ice_2` or `IceTiles`.
pub fn hinted_tile(name: &str) -> Option<Tile> {
    let letters = Vec::from_iter(name.chars());
    let words =
        letters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()));
    words.map(String::from_iter).find_map(|word| match Role::of(&word)? {
        Role::OfRule(tile) => Some(tile),
        _ => None,
    })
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
            other => match other.split_once(['-', '_', ' ']) {
                Some(("exit", side)) => Self::Exit(Some(side.parse().ok()?)),
                Some((colour @ ("red" | "green" | "blue"), thing) | (thing, colour @ ("red" | "green" | "blue"))) => {
                    let thing = [(Self::Box, "box"), (Self::Goal, "goal"), (Self::Target, "goal")]
                        .into_iter()
                        .find(|&(role, _)| Self::of(thing) == Some(role))?;
                    Self::OfRule(tile_named(&format!("{colour} {}", thing.1))?)
                }
                _ => Self::OfRule(tile_named(other).or_else(|| tile_named(other.strip_suffix('s')?))?),
            },
        })
    }

    /// Its symbol on a Sokoban board.
    pub fn symbol(self) -> Option<char> {
        match self {
            Self::Floor => Some('-'),
            Self::Wall => Some('#'),
            Self::Goal | Self::Target => Some('.'),
            Self::Box => Some('$'),
            Self::Player => Some('@'),
            Self::Exit(_) => Some(tile_named("exit")?.symbol),
            Self::OfRule(tile) => Some(tile.symbol),
            Self::Piece => None,
        }
    }

    /// Whether it stands on the ground, and is no part of it.
    pub fn is_thing(self) -> bool {
        matches!(self, Self::Box | Self::Player) || matches!(self, Self::OfRule(tile) if tile.layer() == Layer::Things)
    }
}
