//! The half-angle sines and cosines of a row's Euler angles.
//!
//! They differ from the standard library's only in the last bit, but a poorly conditioned edit amplifies that to millimetres.
//! This series keeps such results as they are.

/// The sine and the cosine of half of each angle in `degrees`, or both of their negatives, which make the same rotation.
pub(super) fn half_angles(degrees: &[f64], sines: &mut [f64], cosines: &mut [f64]) {
    /// Adding this rounds to a whole number.
    const WHOLE: f64 = 1.5 * (1_u64 << 52) as f64;
    /// 1/n!, with the signs of Taylor's series. These are enough for an eighth of a turn.
    const TERMS: [f64; 18] = {
        let (mut terms, mut n) = ([1.0; 18], 2);
        while n < terms.len() {
            terms[n] = -terms[n - 2] / (n * (n - 1)) as f64;
            n += 1;
        }
        terms
    };
    for ((angle, sine), cosine) in degrees.iter().zip(sines).zip(cosines) {
        let quarter = (angle - 360.0 * (angle * (1.0 / 360.0) + WHOLE - WHOLE)) * (std::f64::consts::PI / 720.0);
        let (square, mut c, mut s) = (quarter * quarter, TERMS[16], TERMS[17]);
        for n in [14, 12, 10, 8, 6, 4, 2, 0] {
            (c, s) = (c * square + TERMS[n], s * square + TERMS[n + 1]);
        }
        s *= quarter;
        (*sine, *cosine) = (2.0 * s * c, (c - s) * (c + s));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_angles_are_those_of_the_standard_library() {
        let degrees: Vec<f64> = (-3000..3000).map(|step| f64::from(step) * 0.25).collect();
        let (mut sines, mut cosines) = (degrees.clone(), degrees.clone());
        half_angles(&degrees, &mut sines, &mut cosines);
        for ((angle, sine), cosine) in degrees.iter().zip(sines).zip(cosines) {
            let (s, c) = (angle.to_radians() / 2.0).sin_cos();
            let sign = (s * sine + c * cosine).signum();
            assert!((sign * sine - s).hypot(sign * cosine - c) < 2e-15, "{angle}");
        }
    }
}
