//! Films as GIF. One palette serves all frames, and a frame holds only the pixels that changed.

use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, Repeat};
use rustc_hash::FxHashMap;

use super::capacity::Error;
use super::film::{Film, Frame};
use super::raster::Raster;

type Pixel = [u8; 4];

/// The palette's entry for a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// The commonest colours, which are kept exactly: more than the art has.
const FLAT_COLORS: usize = 64;
/// The squared distance, about 10 in each channel, within which one blend passes for another.
const BLEND_DISTANCE: u32 = 300;
const IN_MEMORY: &str = "a GIF of checked size can be written to memory";

pub fn encode(film: &Film, width: Option<u32>) -> Result<Vec<u8>, Error> {
    let stage = Raster::of(&film.stage, width)?;
    let shoot = |frame: &Frame| {
        let mut raster = stage.clone();
        raster.paint(&frame.drawing);
        raster
    };
    let mut palette = Palette::of(&[&stage, &shoot(&film.opening()), &shoot(&film.ending())]);
    let (width, height) = (stage.pixmap.width() as u16, stage.pixmap.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table()).expect(IN_MEMORY);
    encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
    let mut shown: Option<Raster> = None;
    film.run(|frame| {
        let raster = shoot(&frame);
        let patch = difference(shown.as_ref(), &raster, &mut palette);
        encoder.write_frame(&gif::Frame { delay: frame.delay, ..patch }).expect(IN_MEMORY);
        shown = Some(raster);
    });
    Ok(encoder.into_inner().expect(IN_MEMORY))
}

fn pixels(raster: &Raster) -> &[Pixel] {
    raster.pixmap.data().as_chunks().0
}

/// The smallest rectangle that turns `before` into `after`.
fn difference(before: Option<&Raster>, after: &Raster, palette: &mut Palette) -> gif::Frame<'static> {
    let (width, height) = (after.pixmap.width() as usize, after.pixmap.height() as usize);
    let (before, after) = (before.map(pixels), pixels(after));
    let differs = |x: usize, y: usize| before.is_none_or(|before| before[y * width + x] != after[y * width + x]);
    let row_differs =
        |y: &usize| before.is_none_or(|before| before[y * width..][..width] != after[y * width..][..width]);
    let rows: Vec<usize> = (0..height).filter(row_differs).collect();
    let left = rows.iter().filter_map(|&y| (0..width).find(|&x| differs(x, y))).min().unwrap_or(0);
    let right = rows.iter().filter_map(|&y| (0..width).rfind(|&x| differs(x, y))).max().unwrap_or(0);
    let (top, bottom) = (rows.first().map_or(0, |&y| y), rows.last().map_or(0, |&y| y));
    let mut buffer = Vec::with_capacity((right - left + 1) * (bottom - top + 1));
    for y in top..=bottom {
        buffer.extend(
            (left..=right).map(|x| if differs(x, y) { palette.index(after[y * width + x]) } else { UNCHANGED }),
        );
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

struct Palette {
    colors: Vec<Pixel>,
    nearest: FxHashMap<Pixel, u8>,
}

impl Palette {
    /// The art is flat, so its own colours are the commonest and stay exact. The other entries go
    /// to the blends along edges, spread apart so that each of those has a near match.
    fn of(samples: &[&Raster]) -> Self {
        let mut counts: FxHashMap<Pixel, u32> = FxHashMap::default();
        for &pixel in samples.iter().flat_map(|raster| pixels(raster)) {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut ranked: Vec<(Pixel, u32)> = counts.into_iter().collect();
        ranked.sort_by_key(|&(pixel, count)| (Reverse(count), pixel));
        let mut colors: Vec<Pixel> = Vec::new();
        for (pixel, _) in ranked {
            let is_new =
                colors.len() < FLAT_COLORS || colors.iter().all(|&known| distance(known, pixel) > BLEND_DISTANCE);
            if is_new && colors.len() < UNCHANGED.into() {
                colors.push(pixel);
            }
        }
        Self { colors, nearest: FxHashMap::default() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.colors.iter().flat_map(|color| &color[..3]).copied().collect();
        table.resize(256 * 3, 0);
        table
    }

    fn index(&mut self, pixel: Pixel) -> u8 {
        let search = || (0..self.colors.len()).min_by_key(|&index| distance(self.colors[index], pixel));
        *self.nearest.entry(pixel).or_insert_with(|| search().unwrap_or(0) as u8)
    }
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
