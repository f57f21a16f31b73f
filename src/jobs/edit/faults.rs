//! The ways in which a written clip can fall short of the physics, whatever the solver has said of its knots.

use std::cell::LazyCell;
use std::ops::Range;

use ballon_analysis::{Analysis, Differences, Fault, Limits, Measurement, Replay};
use ballon_core::contact::FLESH;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::filter::greatest;
use ballon_spacetime::is_slow;

use super::motors;
use crate::edits::Comparison;

/// As shares of the body's weight, on Earth or under the edit's gravity if that is stronger, and of weight × stature.
const MOST_RESIDUAL_FORCE: f64 = 0.03;
const MOST_RESIDUAL_TORQUE: f64 = 0.006;
/// Metres for the reference adult, from a footprint or into the ground.
const MOST_FOOT_ERROR: f64 = 0.015;
/// Unrefined, the capture's own faults carry over. They may grow this many times, on top of this many times the limits.
const UNREFINED_GROWTH: f64 = 3.0;
/// Radians past a joint's range, or past its captured extreme if that is further. The solver's own margin is 0.1.
const MOST_RANGE_EXCESS: f64 = 0.2;
/// A torque may be this many times the capture's peak in the same joint, even if that is past the audit's limit.
const TORQUE_GROWTH: f64 = 1.5;

/// A way in which the written clip falls short.
pub(super) struct Shortfall {
    /// In a sentence.
    pub reason: String,
    pub is_of_strength: bool,
    /// Of a robot: the word for the limit that it breaks, and the capture's frames.
    pub limit: Option<(&'static str, Range<usize>)>,
}

/// The first way in which the written clip falls short, if it does.
pub(super) fn first(comparison: &Comparison<'_>) -> Option<Shortfall> {
    let after = LazyCell::new(|| Analysis::new(comparison.after, &comparison.playback.clip.skeleton));
    if comparison.after.body.robot.is_some() {
        return of_robot(comparison, &after);
    }
    let is_refined = comparison.playback.is_refined;
    let of_whole_body = || slide(comparison, &after).or_else(|| sunk(comparison)).or_else(|| range(comparison));
    let fault = unexplained(comparison).or_else(|| is_refined.then(of_whole_body).flatten());
    let overexertion = (is_refined && fault.is_none()).then(|| torque(comparison, &after)).flatten();
    let is_of_strength = overexertion.is_some();
    let reason = fault.or(overexertion).map(|fault| format!("the written clip has {fault}"));
    reason.or_else(|| comparison.first_miss()).map(|reason| Shortfall { reason, is_of_strength, limit: None })
}

fn of_robot(comparison: &Comparison<'_>, after: &Analysis<'_>) -> Option<Shortfall> {
    let broken = motors::broken_limit(comparison, after).map(|(text, word, frames)| Shortfall {
        reason: format!("in the written clip, {text} {}", numbered(comparison, frames.clone())),
        is_of_strength: false,
        limit: Some((word, comparison.sources(&frames))),
    });
    broken.or_else(|| {
        let fault = unexplained(comparison).map(|fault| format!("the written clip has {fault}"));
        fault.or_else(|| comparison.first_miss()).map(|reason| Shortfall { reason, is_of_strength: false, limit: None })
    })
}

/// A warning if the joints turn so far from frame to frame that a simulator, which differences their angles, finds other forces.
pub(super) fn abruptness(comparison: &Comparison<'_>) -> Option<String> {
    /// As shares of weight and of weight × stature, with no smoothing. An exported model's own are a little different.
    const MOST_RESIDUALS: [f64; 2] = [0.048, 0.009];
    let (after, clip) = (comparison.after, &comparison.playback.clip);
    if !comparison.playback.is_refined || !is_slow(clip.frame_time) {
        return None;
    }
    let environment = after.environment.clone();
    let measurement =
        Measurement::by(Differences::JointSpace, after.body, clip, after.footprints, after.body_contacts, environment);
    let [force, torque] = Replay::new(&measurement, &clip.skeleton).residuals();
    (force > MOST_RESIDUALS[0] || torque > MOST_RESIDUALS[1]).then(|| {
        format!(
            "the motion is too quick for its frame rate: a simulator that replays it is left with {:.1}% of weight and {:.1}% of \
             weight × height at the root",
            100.0 * force,
            100.0 * torque
        )
    })
}

/// The user's numbers for the source of some written `frames`.
fn numbered(comparison: &Comparison<'_>, frames: Range<usize>) -> String {
    let source = comparison.sources(&frames);
    format!("in frames {}", comparison.frames.number(&source))
}

/// Residual wrenches, and feet that miss their footprints.
fn unexplained(comparison: &Comparison<'_>) -> Option<String> {
    let scenario = comparison.scenario;
    let figures = comparison.after.figures();
    let is_refined = comparison.playback.is_refined;
    let weight = (scenario.environment.gravity / EARTH_GRAVITY).max(1.0);
    let foot_error = MOST_FOOT_ERROR * scenario.body.size();
    let captured = if is_refined { figures } else { comparison.before.figures() };
    let [footprint_error, ground_depth] = comparison.after.foot_faults(&comparison.unblended_frames());
    let checks = [
        (
            "an unexplained force",
            figures.residual_force,
            captured.residual_force,
            MOST_RESIDUAL_FORCE * weight,
            "% of weight",
        ),
        (
            "an unexplained torque",
            figures.residual_torque,
            captured.residual_torque,
            MOST_RESIDUAL_TORQUE * weight,
            "% of weight × height",
        ),
        ("a foot off its footprint", footprint_error, captured.footprint_error, foot_error, "cm"),
        ("a foot under the ground", ground_depth, captured.ground_depth, foot_error, "cm"),
    ];
    checks.into_iter().find_map(|(what, found, captured, most, unit)| {
        let found = 100.0 * found;
        let most = 100.0 * if is_refined { most } else { UNREFINED_GROWTH * (captured + most) };
        (found > most || found.is_nan())
            .then(|| format!("{what} of {found:.2} {unit}, where {most:.2} is the most allowed"))
    })
}

fn slide(comparison: &Comparison<'_>, after: &Analysis<'_>) -> Option<String> {
    let own = comparison.unblended_frames();
    let most = Limits::default().of(Fault::Slide, after.measurement.body.size());
    let slides = after.all_slides().filter(|(frames, _)| own.start <= frames.start && frames.end <= own.end);
    let (frames, distance) = slides.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, distance)| *distance > most)?;
    Some(format!("a foot that slides {:.1} cm {}", 100.0 * distance, numbered(comparison, frames)))
}

fn sunk(comparison: &Comparison<'_>) -> Option<String> {
    let depths = comparison.after.body_depths();
    let frame = comparison.unblended_frames().max_by(|&a, &b| depths[a].1.total_cmp(&depths[b].1))?;
    let (part, depth) = depths[frame];
    (depth > (FLESH + MOST_FOOT_ERROR) * comparison.after.body.size()).then(|| {
        format!(
            "the {} {:.1} cm under the ground {}",
            part.name(),
            100.0 * depth,
            numbered(comparison, frame..frame + 1)
        )
    })
}

fn range(comparison: &Comparison<'_>) -> Option<String> {
    let reference = comparison.scenario.reshape(&comparison.capture.clip);
    let excess = comparison.after.range_excess(&reference).filter(|excess| excess.radians > MOST_RANGE_EXCESS)?;
    let name = &reference.skeleton.joints[excess.joint].name;
    let frames = numbered(comparison, excess.frame..excess.frame + 1);
    Some(format!("the joint {name} {:.0}° past its range {frames}", excess.radians.to_degrees()))
}

fn torque(comparison: &Comparison<'_>, after: &Analysis<'_>) -> Option<String> {
    let scenario = comparison.scenario;
    let before = LazyCell::new(|| Analysis::new(comparison.before, &comparison.capture.clip.skeleton));
    let limit = Limits::default().of(Fault::Torque, scenario.body.size());
    after.torques.iter().enumerate().find_map(|(index, joint)| {
        let scale = scenario.muscles.iter().rfind(|own| own.joint == joint.joint).map_or(1.0, |own| own.strength);
        let frame = comparison
            .unblended_frames()
            .max_by(|&a, &b| joint.torques[a].norm().total_cmp(&joint.torques[b].norm()))?;
        let peak = joint.torques[frame].norm();
        let captured = || greatest(before.torques[index].torques.iter().map(|torque| torque.norm()));
        let is_too_much =
            peak > scale.max(1.0) * limit * joint.strength && peak > scale.max(1.0) * TORQUE_GROWTH * captured();
        is_too_much.then(|| {
            let frames = numbered(comparison, frame..frame + 1);
            format!(
                "a torque of {peak:.0} N·m in the {} {frames}, which is past its strength",
                joint.name.replace('_', " ")
            )
        })
    })
}
