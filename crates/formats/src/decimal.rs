//! Rounding numbers for output.

use std::fmt::Write;
use std::ops::Range;

/// `value` rounded to `decimals` places. It prints with no more places than that, no trailing zeros and no sign on 0.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding 0 turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

/// Appends `value`, [`rounded`] to `decimals` places.
pub fn push_decimal(text: &mut String, value: f64, decimals: i32) {
    /// In this range zmij prints as the standard library does, but for a `.0`, and several times faster.
    const WITHOUT_EXPONENT: Range<f64> = 1e-4..1e15;
    match rounded(value, decimals) {
        0.0 => text.push('0'),
        value if WITHOUT_EXPONENT.contains(&value.abs()) => {
            let mut buffer = zmij::Buffer::new();
            let printed = buffer.format_finite(value);
            text.push_str(printed.strip_suffix(".0").unwrap_or(printed));
        }
        value => _ = write!(text, "{value}"),
    }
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

    #[test]
    fn a_number_of_any_size_is_written_as_its_rounded_value_prints() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let (value, decimals) = ((random.f64() - 0.5) * 10_f64.powi(random.i32(-8..18)), random.i32(0..13));
            let mut text = String::new();
            super::push_decimal(&mut text, value, decimals);
            let rounded = super::rounded(value, decimals);
            assert_eq!((text.parse(), text.len()), (Ok(rounded), rounded.to_string().len()), "{text}");
        }
    }
}
