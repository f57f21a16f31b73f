//! What a joint's name says of it.

use super::Side;

/// The name in lower case, cut at punctuation, digits and capitals: `mixamorig:LeftUpLeg` is mixamorig, left, up, leg.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let after_small = index > 0 && letters[index - 1].is_lowercase();
        let before_small = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if !letter.is_alphabetic() || letter.is_uppercase() && (after_small || before_small) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|c| c.is_alphabetic()));
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn mentions(name: &str, any_of: &[&str]) -> bool {
    let joined = words(name.rsplit(':').next().unwrap_or(name)).concat();
    any_of.iter().any(|part| joined.contains(part))
}

/// The side that a name states, as `LeftLeg` and `calf_l` do.
pub fn side(name: &str) -> Option<Side> {
    words(name).iter().rev().find_map(|word| match word.as_str() {
        word if word == "l" || word.starts_with("left") => Some(Side::Left),
        word if word == "r" || word.starts_with("right") => Some(Side::Right),
        _ => None,
    })
}

/// Whether two names differ only in a number at the end, as `thigh.L` and `thigh.L.001` do.
pub(super) fn are_alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name.trim_end_matches(|letter: char| !letter.is_alphabetic()));
    a == b
}

pub(super) fn is_thigh(name: &str) -> bool {
    mentions(name, &["thigh", "femur", "hip", "leg"])
}

pub(super) fn is_knee(name: &str) -> bool {
    mentions(name, &["knee", "shin", "calf", "tibia", "lowleg", "lowerleg", "loleg"])
        || mentions(name, &["leg"]) && !mentions(name, &["up"])
}

pub(super) fn is_ankle(name: &str) -> bool {
    mentions(name, &["ankle", "foot"])
}

pub(super) fn is_upper_arm(name: &str) -> bool {
    mentions(name, &["arm", "shoulder", "shldr", "humerus"]) && !is_elbow(name)
}

pub(super) fn is_elbow(name: &str) -> bool {
    mentions(name, &["elbow", "forearm", "lowarm", "lowerarm", "loarm", "radius"])
}

pub(super) fn is_wrist(name: &str) -> bool {
    mentions(name, &["wrist", "hand"])
}

pub(super) fn is_tail_or_wing(name: &str) -> bool {
    words(name).iter().any(|word| word == "tail" || word == "wing") && !mentions(name, &["pony", "hair"])
}

pub(super) fn is_twist(name: &str) -> bool {
    mentions(name, &["twist", "roll"])
}

pub(super) fn is_neck(name: &str) -> bool {
    mentions(name, &["neck"])
}

pub(super) fn is_head(name: &str) -> bool {
    mentions(name, &["head"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_are_read_from_each_common_naming_style() {
        for name in ["mixamorig:LeftLeg", "lShin", "LKnee", "calf_l", "Bip01 L Calf", "shin.L", "LEFT_KNEE"] {
            assert_eq!((side(name), is_knee(name)), (Some(Side::Left), true), "{name}");
        }
        assert_eq!([side("rForeArm"), side("LowerBack"), side("Root")], [Some(Side::Right), None, None]);
    }
}
