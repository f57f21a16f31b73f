//! The two costly steps of reading a row: its text to numbers, and its angles to sines and cosines.

use crate::limits::LARGEST_VALUE;

/// 1 in each of eight bytes.
const EACH: u64 = u64::MAX / 255;
const POWERS: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The top bit of each byte that is not from 0 to 9.
fn non_digits(values: u64) -> u64 {
    (values.wrapping_add(0x76 * EACH) | values) & (0x80 * EACH)
}

/// The number that the first `count` bytes of `values` are the digits of, by pairs, fours and eights.
fn join(values: u64, count: usize) -> u64 {
    let digits = values.unbounded_shl(64 - 8 * count as u32);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A first word such as `-12.3456`, with up to seven digits before its point and eight after it, and the word's length. Its
/// digits and its power of ten are exact as floats, so their quotient is rounded correctly.
#[inline(always)]
fn short_decimal(text: &[u8; 24]) -> Option<(f64, usize)> {
    let eight = |start: usize| text[start..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
    // The next word waits only for this, and not for the digits.
    let [early, late] = [0, 8].map(|start| !eight(start).wrapping_add(0x5f * EACH) & (0x80 * EACH));
    let length = (u128::from(late) << 64 | u128::from(early)).trailing_zeros() as usize / 8;

    let sign = usize::from(text[0] == b'-');
    let whole = eight(sign) ^ (0x30 * EACH);
    let before = non_digits(whole).trailing_zeros() as usize / 8;
    let (point, fraction) = (sign + before, eight(sign + before + 1) ^ (0x30 * EACH));
    let after = length.saturating_sub(point + 1);
    let is_plain = (1..8).contains(&before)
        & (length < 16)
        & ((length == point) | (text[point] == b'.'))
        & (non_digits(fraction).trailing_zeros() as usize / 8 >= after);
    is_plain.then(|| {
        let size =
            (join(whole, before) * POWERS[after] + join(fraction, after)) as i64 as f64 / POWERS[after] as i64 as f64;
        (f64::from_bits(size.to_bits() | (sign as u64) << 63), length)
    })
}

/// The fast way through a row. It gives up at anything unusual, which is then read word by word.
pub(super) fn push_plain_numbers(mut line: &[u8], values: &mut Vec<f64>) -> Option<()> {
    while !line.is_empty() {
        let short = if let Some(text) = line.first_chunk() { short_decimal(text) } else { None };
        let (value, length) = short.or_else(|| {
            fast_float2::parse_partial::<f64, _>(line).ok().filter(|(value, _)| value.abs() < LARGEST_VALUE)
        })?;
        let rest = line[length..].trim_ascii_start();
        values.push((rest.is_empty() || rest.len() + length < line.len()).then_some(value)?);
        line = rest;
    }
    Some(())
}

/// The sine and the cosine of half of each angle in `degrees`, or both of their negatives, which make the same rotation.
#[multiversion::multiversion(targets("x86_64+avx2"))]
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
    fn a_row_is_read_as_the_standard_library_reads_its_words_or_not_at_all() {
        let (mut random, mut read) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..100_000 {
            let letters: Vec<char> =
                "01234567890123456789012345678901234567890123456789......--+e,/:é\u{1}  \t".chars().collect();
            let word: String = (0..random.usize(1..20)).map(|_| letters[random.usize(..letters.len())]).collect();
            let (line, mut values) =
                (format!("{}{word} 1.5 -2 3.25 4.125 0.000000 7", ["", "-"][random.usize(..2)]), Vec::new());
            if push_plain_numbers(line.as_bytes(), &mut values).is_some() {
                let wanted: Vec<u64> =
                    line.split_whitespace().map(|word| word.parse::<f64>().expect(&line).to_bits()).collect();
                assert_eq!(values.iter().map(|value| value.to_bits()).collect::<Vec<u64>>(), wanted, "{line}");
                read += 1;
            }
        }
        assert!(read > 20_000, "{read}");
    }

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
