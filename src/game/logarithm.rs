//! A logarithm that gives the same bits on every machine, which the platform's does not.

/// The base-2 logarithm of a positive number, to about twelve digits, from `+ - * /` alone.
pub(crate) fn log2(value: f64) -> f64 {
    let exponent = (value.to_bits() >> 52) as i32 - 1023;
    let mantissa = f64::from_bits(value.to_bits() & (u64::MAX >> 12) | 1f64.to_bits());
    // ln m = 2 (z + z³/3 + z⁵/5 + …), where z = (m - 1) / (m + 1) is below a third.
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let series = (0..12).rev().fold(0.0, |sum, term| sum * z * z + 1.0 / f64::from(2 * term + 1));
    f64::from(exponent) + 2.0 * z * series * std::f64::consts::LOG2_E
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_platform() {
        for value in [0.002, 0.5, 1.0, 1.999, 3.0, 1e9_f64] {
            assert!((super::log2(value) - value.log2()).abs() < 1e-11, "{value}");
        }
    }
}
