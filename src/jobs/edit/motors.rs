//! A robot's limits, measured on the written frames.

use std::ops::Range;

use ballon_analysis::{Analysis, Fault, Limits};
use ballon_core::motion::filter::{greatest, runs};
use ballon_spacetime::Derating;

use crate::edits::Comparison;

/// The faults that no written motion of a robot has, each with the word for its limit.
const HARD_LIMITS: [(Fault, &str); 6] = [
    (Fault::Range, "reach"),
    (Fault::Speed, "speed"),
    (Fault::Torque, "strength"),
    (Fault::Collision, "collision"),
    (Fault::Sunk, "reach"),
    (Fault::Slide, "friction"),
];
/// The share of a torque limit past which a motion is corrected, even if it is a result.
pub(super) const CORRECTED_DEMAND: f64 = 1.02;

/// The worst finding that breaks a hard limit: its words, the word for that limit, and its written frames.
pub(super) fn broken_limit(
    comparison: &Comparison<'_>,
    after: &Analysis<'_>,
) -> Option<(String, &'static str, Range<usize>)> {
    let limits = HARD_LIMITS.iter().fold(Limits::default(), |limits, &(fault, _)| {
        limits.with(fault, Limits::default().for_body(fault, after.measurement.body))
    });
    let findings = after.findings(&comparison.playback.clip.skeleton, &after.measurement.world, &limits);
    findings.into_iter().find_map(|finding| {
        let (_, word) = HARD_LIMITS.iter().find(|(fault, _)| *fault == finding.fault)?;
        Some((finding.text, *word, finding.frames))
    })
}

/// The greatest share of its torque limit that a motor needs. It is 0 for a person.
pub(super) fn demand(comparison: &Comparison<'_>) -> f64 {
    let after = comparison.after;
    let Some((robot, actuation)) = after.body.robot.as_ref().zip(after.actuation()) else { return 0.0 };
    greatest((0..robot.hinges.len()).flat_map(|hinge| {
        let [torques, ..] = actuation.demands(robot, hinge);
        torques
    }))
}

/// For each run of written frames in which a motor is past a limit, a derating by `(aim / peak)^exponent`.
pub(super) fn deratings(comparison: &Comparison<'_>, exponent: f64) -> Vec<Derating> {
    /// A derated motor is to use this share of its limit.
    const AIM: f64 = 0.97;
    let (after, sources) = (comparison.after, &comparison.playback.source_frames);
    let Some((robot, actuation)) = after.body.robot.as_ref().zip(after.actuation()) else { return Vec::new() };
    let mut deratings = Vec::new();
    for (index, hinge) in robot.hinges.iter().enumerate() {
        let [torques, speeds, _] = actuation.demands(robot, index);
        for run in runs(torques.iter().zip(&speeds).map(|(torque, speed)| *torque > CORRECTED_DEMAND || *speed > 1.0)) {
            let peaks = [&torques, &speeds].map(|shares| greatest(shares[run.clone()].iter().copied()));
            let [torque, speed] = peaks.map(|peak| if peak > 1.0 { (AIM / peak).powf(exponent) } else { 1.0 });
            deratings.push(Derating {
                joint: hinge.joint,
                frames: sources[run.start]..=sources[run.end - 1],
                torque,
                speed,
            });
        }
    }
    deratings
}

/// A clause to end a sentence with: the motors that are at a limit about the capture's `frames`, if any are.
pub(super) fn saturated(comparison: &Comparison<'_>, frames: &Range<usize>) -> Option<String> {
    /// The share of its limit from which a motor has no more to give.
    const SATURATED: f64 = 0.9;
    /// Seconds around the frames.
    const REACH: f64 = 0.1;
    const MOST_NAMED: usize = 3;
    let after = comparison.after;
    let (robot, actuation) = after.body.robot.as_ref().zip(after.actuation())?;
    let reach = (REACH / comparison.before.frame_time).ceil() as usize;
    let near = comparison.playback.frames_of(&(frames.start.saturating_sub(reach)..frames.end + reach));
    let mut found = Vec::new();
    for (index, hinge) in robot.hinges.iter().enumerate() {
        for (limit, shares) in ["torque", "speed"].into_iter().zip(actuation.demands(robot, index)) {
            let count = shares[near.clone()].iter().filter(|share| **share > SATURATED).count();
            found.extend((count > 0).then(|| (count, format!("the {limit} of {}", hinge.name))));
        }
    }
    found.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let named: Vec<String> = found.into_iter().take(MOST_NAMED).map(|(_, words)| words).collect();
    (!named.is_empty()).then(|| format!(", with {} at the limit", named.join(" and ")))
}
