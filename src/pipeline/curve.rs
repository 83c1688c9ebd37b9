//! The scores that each slot of a curve asks for. All arithmetic is in whole tenths of a point.

use crate::game::Tier;
use crate::pack::Curve;

/// Half the width of a band at the first draw.
const FIRST_REACH: u64 = 15;

/// The part of a curve that one world covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    pub curve: Curve,
    /// Levels of the curve in earlier worlds.
    pub before: usize,
    /// Levels of the whole curve.
    pub length: usize,
}

impl Ramp {
    /// The scores of all the curve's tiers, which no band leaves.
    pub fn limits(&self) -> (f64, f64) {
        (self.curve.from.scores().0, self.curve.to.scores().1)
    }

    /// The scores wanted in `slot`, from 1, after `failures` draws that gave no new level.
    pub fn band(&self, slot: usize, failures: u32) -> (f64, f64) {
        let reach = FIRST_REACH + u64::from(failures).pow(2);
        let (aim, (lowest, highest)) = (self.aim(slot), self.limits());
        ((aim.saturating_sub(reach) as f64 / 10.0).max(lowest), ((aim + reach) as f64 / 10.0).min(highest))
    }

    fn aim(&self, slot: usize) -> u64 {
        let floor = |tier: Tier| tier as u64 * 200;
        let first = floor(self.curve.from) + 20;
        let last = floor(self.curve.to) + if self.curve.to == Tier::Expert { 150 } else { 180 };
        first + (last - first) * (self.before + slot - 1) as u64 / (self.length as u64 - 1).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ramp(curve: &str, length: usize) -> Ramp {
        Ramp { curve: curve.parse().unwrap(), before: 0, length }
    }

    #[test]
    fn the_whole_scale_is_climbed_in_even_steps_from_2_to_95() {
        let bands: Vec<_> = (1..=4).map(|slot| ramp("beginner..expert", 4).band(slot, 0)).collect();
        assert_eq!(bands, [(0.5, 3.5), (31.5, 34.5), (62.5, 65.5), (93.5, 96.5)]);
    }

    #[test]
    fn a_band_that_is_not_met_widens_to_the_tiers_of_the_curve_and_no_further() {
        let ramp = ramp("easy..medium", 10);
        assert!(ramp.band(10, 5).0 < ramp.band(10, 0).0);
        assert_eq!(ramp.band(10, 100), (20.0, 59.9));
    }
}
