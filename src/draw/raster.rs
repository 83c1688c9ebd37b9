//! Drawings as pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Pixmap, Stroke, Transform};

use super::capacity::Error;
use super::shape::{Drawing, Paint, Picture};

/// A picture with more pixels is refused.
const MOST_PIXELS: f32 = 100e6;
/// Unless a width is asked for, a picture is scaled down to this many pixels.
const USUAL_PIXELS: f32 = 30e6;
/// Below this scale the letters cannot be read.
const SMALLEST_SCALE: f32 = 0.45;

/// Pixels, and the scale at which drawings are painted on them.
#[derive(Clone)]
pub struct Raster {
    pub pixmap: Pixmap,
    scale: f32,
}

impl Raster {
    /// `picture`, `width` pixels wide.
    pub fn of(picture: &Picture, width: Option<u32>) -> Result<Self, Error> {
        let usual = (USUAL_PIXELS / (picture.width * picture.height)).sqrt().clamp(SMALLEST_SCALE, 1.0);
        let scale = width.map_or(usual, |width| width as f32 / picture.width);
        let [width, height] = [picture.width, picture.height].map(|side| ((side * scale).round() as u32).max(1));
        let fits = width as f32 * height as f32 <= MOST_PIXELS && width.max(height) <= u16::MAX.into();
        let pixmap = fits.then(|| Pixmap::new(width, height)).flatten().ok_or(Error::TooLarge { width, height })?;
        let mut raster = Self { pixmap, scale };
        // The backdrop alone, so that rounding the size leaves no edge uncovered.
        if let Some([red, green, blue]) = picture.drawing.shapes.first().map(|backdrop| backdrop.color.channels()) {
            raster.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        }
        raster.paint(&picture.drawing);
        Ok(raster)
    }

    pub fn paint(&mut self, drawing: &Drawing) {
        for shape in &drawing.shapes {
            let (mut ink, [red, green, blue]) = (tiny_skia::Paint::default(), shape.color.channels());
            ink.set_color_rgba8(red, green, blue, 255);
            let transform = shape.transform.post_concat(Transform::from_scale(self.scale, self.scale));
            // A polygon may have shrunk to a line or a point, which leaves only its stroke.
            let has_area = shape.path.bounds().width().min(shape.path.bounds().height()) > 0.0;
            if has_area && matches!(shape.paint, Paint::Fill | Paint::Swell(_)) {
                self.pixmap.fill_path(&shape.path, &ink, FillRule::Winding, transform, None);
            }
            if let Paint::Stroke(width) | Paint::Swell(width) = shape.paint {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                self.pixmap.stroke_path(&shape.path, &ink, &stroke, transform, None);
            }
        }
    }
}
