//! Tiles as pixels: plain and quick, for a network to read.

use super::arena::{Arena, Look};
use crate::game::Size;

/// The pixels of every tile, row by row.
pub struct Sprites {
    scale: usize,
    pixels: Vec<u8>,
}

impl Sprites {
    pub fn of(arena: &dyn Arena, frame: Size, scale: usize) -> Self {
        let sprite = |tile| {
            let Look { ground, figure, is_round } = arena.look(tile);
            Size::new(scale, scale).spots().flat_map(move |pixel| {
                // From the middle, in half pixels. A figure takes three quarters of the side, or all of a tiny one.
                let [down, across] = [pixel.row, pixel.column].map(|at| (2 * at + 1).abs_diff(scale));
                let squared = if is_round { down.pow(2) + across.pow(2) } else { down.max(across).pow(2) };
                if 16 * squared <= 9 * scale.pow(2) { figure } else { ground }
            })
        };
        Self { scale, pixels: (0..=arena.highest_tile(frame)).flat_map(sprite).collect() }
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
