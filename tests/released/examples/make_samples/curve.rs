//! Curves through keyframes.

/// A time and a value.
pub type Key = (f64, f64);

/// A smooth curve through `keys` that holds still before the first, after the last, and between equal ones.
pub fn keyed(time: f64, keys: &[Key]) -> f64 {
    let next = keys.partition_point(|key| key.0 <= time).clamp(1, keys.len() - 1);
    let slope = |k: usize| match (k.checked_sub(1).map(|k| keys[k]), keys.get(k + 1)) {
        (Some(before), Some(after)) if before.1 != keys[k].1 && after.1 != keys[k].1 => {
            (after.1 - before.1) / (after.0 - before.0)
        }
        _ => 0.0,
    };
    let (from, to) = (keys[next - 1], keys[next]);
    let (span, b) = (to.0 - from.0, ((time - from.0) / (to.0 - from.0)).clamp(0.0, 1.0));
    let a = 1.0 - b;
    from.1 + (to.1 - from.1) * b * b * (3.0 - 2.0 * b) + span * a * b * (a * slope(next - 1) - b * slope(next))
}
