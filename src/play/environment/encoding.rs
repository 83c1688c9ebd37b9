//! What a game must provide to be an environment: its moves as numbers, and its cells as numbers and pixels.

use super::layout::Layout;
use super::settings::Actions;
use crate::game::Size;
use crate::game::play::{Action, Played};

/// The tile of a wall in every game, and of all that lies beyond a board.
pub const WALL: u8 = 0;

pub type Color = [u8; 3];

/// How a tile looks: a figure on a ground.
pub struct Look {
    pub ground: Color,
    pub figure: Color,
    pub is_round: bool,
}

/// A position as an agent sees it, in the top left corner of a layout's frame.
pub trait Encoding {
    fn size(&self) -> Size;

    /// The largest board that the game can have.
    fn largest(&self) -> Size;

    /// `None` if the game has no such numbering.
    fn action_count(&self, numbering: Actions, frame: Size) -> Option<usize>;

    /// The move that `number` means here, which need not be legal.
    fn action(&self, layout: &Layout, number: usize) -> Option<Action>;

    /// Marks in `mask` all the numbers that mean the legal `action` here.
    fn mark(&self, layout: &Layout, action: Action, mask: &mut [u8]);

    /// The same for every legal action. `tiles` are this position's.
    fn mark_legal(&self, layout: &Layout, tiles: &[u8], mask: &mut [u8]);

    fn highest_tile(&self, layout: &Layout) -> u8;

    fn draw(&self, frame: Size, tiles: &mut [u8]);

    /// Brings `tiles` up to date with the move just `played`, and tells how many more goals hold their box.
    fn draw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i32;

    fn plane_count(&self, layout: &Layout) -> usize;

    /// `tiles` are this position's.
    fn draw_planes(&self, layout: &Layout, tiles: &[u8], planes: &mut [u8]);

    fn look(&self, tile: u8) -> Look;
}

/// The pixels of every tile, row by row: plain and quick, for a network to read.
pub struct Sprites {
    scale: usize,
    pixels: Vec<u8>,
}

impl Sprites {
    pub fn of(encoding: &dyn Encoding, layout: &Layout, scale: usize) -> Self {
        let sprite = |tile| {
            let Look { ground, figure, is_round } = encoding.look(tile);
            Size::new(scale, scale).spots().flat_map(move |pixel| {
                // From the middle, in half pixels. A figure takes three quarters of the side, or all of a tiny one.
                let [down, across] = [pixel.row, pixel.column].map(|at| (2 * at + 1).abs_diff(scale));
                let squared = if is_round { down.pow(2) + across.pow(2) } else { down.max(across).pow(2) };
                if 16 * squared <= 9 * scale.pow(2) { figure } else { ground }
            })
        };
        Self { scale, pixels: (0..=encoding.highest_tile(layout)).flat_map(sprite).collect() }
    }

    pub fn paint(&self, frame: Size, tiles: &[u8], out: &mut [u8]) {
        let stride = 3 * self.scale;
        for (line, out) in out.chunks_exact_mut(stride * frame.width).enumerate() {
            let row = &tiles[line / self.scale * frame.width..][..frame.width];
            for (&tile, out) in row.iter().zip(out.chunks_exact_mut(stride)) {
                let sprite_line = usize::from(tile) * self.scale + line % self.scale;
                out.copy_from_slice(&self.pixels[sprite_line * stride..][..stride]);
            }
        }
    }
}
