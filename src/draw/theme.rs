//! Colours for the screen and for paper.

use super::shape::Color;
use crate::game::Tier;

#[derive(Clone, Copy)]
pub struct Theme {
    pub backdrop: Color,
    pub panel: Color,
    pub ink: Color,
    pub faint_ink: Color,
    pub wall: Color,
    pub floor: Color,
    pub floor_tile: Color,
    pub road: Color,
    pub road_tile: Color,
    /// How far, in percent, the tiers' colours are darkened to be readable on the panel.
    tier_shade: u32,
}

pub const SCREEN: Theme = Theme {
    backdrop: Color(0x141a2b),
    panel: Color(0x1f2740),
    ink: Color(0xf4f1e8),
    faint_ink: Color(0x9da9c7),
    wall: Color(0x6679a8),
    floor: Color(0xf6ecd6),
    floor_tile: Color(0xefe2c6),
    road: Color(0x2b3350),
    road_tile: Color(0x343d5d),
    tier_shade: 0,
};

/// Light, to spare ink and to leave room for a pencil.
pub const PAPER: Theme = Theme {
    backdrop: Color::WHITE,
    panel: Color(0xf5f6f9),
    ink: Color(0x1c2338),
    faint_ink: Color(0x5d6783),
    wall: Color(0xa9b5d1),
    floor: Color::WHITE,
    floor_tile: Color(0xf3efe6),
    road: Color(0xdfe3ec),
    road_tile: Color::WHITE,
    tier_shade: 42,
};

pub const RED: Color = Color(0xe5322d);
pub const DARK: Color = Color(0x1c2338);

impl Theme {
    pub fn tier(&self, tier: Tier) -> Color {
        Color([0x7bdc8c, 0x58cbe8, 0xffd35c, 0xff9c54, 0xf783c2][tier as usize]).darker(self.tier_shade)
    }
}
