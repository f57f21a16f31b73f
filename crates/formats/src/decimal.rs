//! Rounding numbers for output.

use std::fmt::Write;

/// `value` rounded to `decimals` places. It prints with no more places than that, no trailing zeros and no sign on 0.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding 0 turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

/// Appends `value`, [`rounded`] to `decimals` places.
pub(crate) fn push_decimal(text: &mut String, value: f64, decimals: i32) {
    _ = write!(text, "{}", rounded(value, decimals));
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_rounded_and_trimmed() {
        for (value, wanted) in [
            (-1e-9, "0"),
            (120.0, "120"),
            (-0.00125, "-0.00125"),
            (9.9999996, "10"),
            (2.5, "2.5"),
            (3e13, "30000000000000"),
        ] {
            let mut text = String::new();
            super::push_decimal(&mut text, value, 6);
            assert_eq!(text, wanted);
        }
    }
}
