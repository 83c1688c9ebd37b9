//! The scores that each slot of a curve asks for. All arithmetic is in whole tenths of a point.

use serde::Serialize;

use crate::game::Tier;
use crate::pack::{Curve, Scores, World};

/// Half the width of a band at the first draw.
const FIRST_REACH: u64 = 15;

/// How far below the curve a breather aims.
const BREATHER_DROP: u64 = 150;

/// The two ends of a curve.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Ends {
    Tiers(Curve),
    Scores(Scores),
}

impl Ends {
    pub fn of(world: &World) -> Option<Self> {
        world.curve.map(Self::Tiers).or(world.scores.map(Self::Scores))
    }

    /// All the curve's scores, which only a breather's band leaves.
    pub fn limits(self) -> (f64, f64) {
        match self {
            Self::Tiers(curve) => (curve.from.scores().0, curve.to.scores().1),
            Self::Scores(_) => {
                let (first, last) = self.aims();
                (first as f64 / 10.0, last as f64 / 10.0)
            }
        }
    }

    /// What the first and the last level aim at. Tiers are entered a little way, so that a band
    /// has room on both sides; the top of the scale is seldom reached.
    fn aims(self) -> (u64, u64) {
        let floor = |tier: Tier| tier as u64 * 200;
        match self {
            Self::Tiers(Curve { from, to }) => {
                (floor(from) + 20, floor(to) + if to == Tier::Expert { 150 } else { 180 })
            }
            Self::Scores(Scores { from, to }) => ((from * 10.0).round() as u64, (to * 10.0).round() as u64),
        }
    }
}

/// The part of a curve that one world covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    pub curve: Ends,
    /// Levels of the curve in earlier worlds.
    pub before: usize,
    /// Levels of the whole curve.
    pub length: usize,
    /// Every level whose number on the curve is a multiple of this is a breather.
    pub breathers: Option<usize>,
}

impl Ramp {
    /// The scores wanted in `slot`, from 1, after `failures` draws that gave no new level.
    pub fn band(&self, slot: usize, failures: u32) -> (f64, f64) {
        let reach = FIRST_REACH + u64::from(failures).pow(2);
        let (mut aim, (mut lowest, mut highest)) = (self.aim(slot), self.curve.limits());
        if self.is_breather(slot) {
            (aim, lowest, highest) = (aim.saturating_sub(BREATHER_DROP), 0.0, (aim as f64 / 10.0).min(highest));
        }
        ((aim.saturating_sub(reach) as f64 / 10.0).max(lowest), ((aim + reach) as f64 / 10.0).min(highest))
    }

    pub fn is_breather(&self, slot: usize) -> bool {
        self.breathers.is_some_and(|every| (self.before + slot).is_multiple_of(every))
    }

    /// In which of so many equal `steps` of the whole curve `slot` lies, from 0.
    pub fn step(&self, slot: usize, steps: usize) -> usize {
        ((self.before + slot - 1) as u128 * steps as u128 / self.length as u128) as usize
    }

    fn aim(&self, slot: usize) -> u64 {
        let (first, last) = self.curve.aims();
        first + (last - first) * (self.before + slot - 1) as u64 / (self.length as u64 - 1).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ramp(curve: &str, length: usize) -> Ramp {
        Ramp {
            curve: curve.parse().map_or_else(|_| Ends::Scores(curve.parse().unwrap()), Ends::Tiers),
            before: 0,
            length,
            breathers: None,
        }
    }

    #[test]
    fn the_whole_scale_is_climbed_in_even_steps_from_2_to_95() {
        let bands: Vec<_> = (1..=4).map(|slot| ramp("beginner..expert", 4).band(slot, 0)).collect();
        assert_eq!(bands, [(0.5, 3.5), (31.5, 34.5), (62.5, 65.5), (93.5, 96.5)]);
    }

    #[test]
    fn a_curve_of_scores_starts_and_ends_at_them_and_never_leaves_them() {
        let bands: Vec<_> = (1..=3).map(|slot| ramp("10..35", 3).band(slot, 0)).collect();
        assert_eq!(bands, [(10.0, 11.5), (21.0, 24.0), (33.5, 35.0)]);
    }

    #[test]
    fn a_breather_aims_15_points_lower_even_below_the_curve() {
        let ramp = Ramp { breathers: Some(2), ..ramp("20..50", 4) };
        assert_eq!(
            [1, 2, 3, 4].map(|slot| ramp.band(slot, 0)),
            [(20.0, 21.5), (13.5, 16.5), (38.5, 41.5), (33.5, 36.5)]
        );
    }

    #[test]
    fn a_band_that_is_not_met_widens_to_the_tiers_of_the_curve_and_no_further() {
        let ramp = ramp("easy..medium", 10);
        assert!(ramp.band(10, 5).0 < ramp.band(10, 0).0);
        assert_eq!(ramp.band(10, 100), (20.0, 59.9));
    }
}
