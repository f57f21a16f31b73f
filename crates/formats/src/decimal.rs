//! Numbers as text, several times faster than `format!`, which matters for a clip's millions.

/// Appends `value` rounded to `decimals` places, with no zeros at its end and no sign on 0.
pub fn push_decimal(text: &mut String, value: f64, decimals: u32) {
    let scaled = value.abs() * 10_u64.pow(decimals) as f64;
    if scaled.is_nan() || scaled >= 1e18 {
        text.push_str(&value.to_string());
        return;
    }
    let (mut digits, mut places) = ((scaled + 0.5) as u64, decimals);
    while places > 0 && digits % 10 == 0 {
        (digits, places) = (digits / 10, places - 1);
    }
    text.extend((value < 0.0 && digits > 0).then_some('-'));
    let mut buffer = itoa::Buffer::new();
    let (digits, places) = (buffer.format(digits), places as usize);
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places));
    text.push_str(if whole.is_empty() { "0" } else { whole });
    if places > 0 {
        text.push('.');
        text.extend(std::iter::repeat_n('0', places - fraction.len()));
        text.push_str(fraction);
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
}
