//! The colours of the pieces.

/// Nothing here can be taken for the target's red, and dark letters read well on all of it.
pub const PAINTS: [u32; 11] =
    [0x4fa8f5, 0xffc93c, 0x5fd08a, 0xb18cf5, 0x3fd0d4, 0xbcc3d2, 0xb7d94c, 0x8496ff, 0xd9b382, 0x9fd8ff, 0xdca6ea];
/// The nearest of a terminal's colours.
pub const TERMINAL_PAINTS: [u8; 11] = [75, 220, 78, 141, 44, 253, 149, 111, 180, 153, 183];

/// A number to choose a piece's look by. It follows from the name, so that a piece is the same in
/// every position and level.
pub fn look_of(name: &str) -> usize {
    name.chars().fold(0, |number, symbol| (number * 26 + symbol as usize) % 9999)
}
