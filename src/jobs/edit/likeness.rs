//! Whether a clip that was only made physical is still the user's movement.

use std::ops::Range;

use ballon_core::motion::filter::{greatest, quantile, runs};

use super::attempt::SolveContext;
use super::motors;
use crate::edits::{Comparison, Frames, Role};

/// The mean departure that is allowed, as a share of stature.
const USUAL_DEPARTURE: f64 = 0.04 / 1.75;
/// The same for a robot's poses. Its masses are not a person's, so it must stand otherwise.
const ROBOT_DEPARTURE: f64 = 0.05;
/// The worst twentieth of the frames may depart this many times as far as the mean. It is a little under 2.5, so that 10 cm holds
/// however the quantile is interpolated.
const WORST_FACTOR: f64 = 2.45;
/// A keyed clip may depart this many times as far as a capture.
const KEYED_FACTOR: f64 = 3.0;
/// A scene's animation is taken to be keyed if this share of the weight is unexplained in it. No actor's capture comes near that.
const KEYED_RESIDUAL: f64 = 0.5;
/// Under edits only the fit shows what the physics alone does to the capture. A simplified model's errs, so it gets this much more.
const FIT_FACTOR: f64 = 2.0;

/// A motion that is too far from its source.
pub(super) struct Unlikeness {
    /// Its departure, as a multiple of the limit.
    pub severity: f64,
    /// The frames of the capture in which it departs most.
    pub frames: Range<usize>,
    pub reason: String,
}

/// With no edit, the written clip is judged. Otherwise the fit is, by `fit_departures`: for each frame of the capture, the distance
/// in metres of its centre of mass from the captured one.
pub(super) fn judge(
    context: &SolveContext<'_>,
    comparison: &Comparison<'_>,
    fit_departures: &[f64],
) -> Option<Unlikeness> {
    let is_edited = !context.problem.is_unedited();
    if comparison.after.body.robot.is_some() {
        return of_robot(context, comparison);
    } else if !comparison.capture.is_performed {
        return None;
    }
    // A join's transition is made by ballon, and is no part of the user's movement.
    let is_given = |frame: usize| {
        let number = comparison.frames.fractional(frame as f64);
        let holds = |own: &Frames| (own.first.fractional(0.0)..=own.last.fractional(0.0)).contains(&number);
        !context.source.transitions.iter().any(holds)
    };
    let given = fit_departures.iter().enumerate().map(|(frame, own)| if is_given(frame) { *own } else { 0.0 });
    let departures: Vec<f64> = if is_edited { given.collect() } else { comparison.departures() };
    let (mean, departure) = summarised(&departures);
    let usual = USUAL_DEPARTURE * comparison.before.body.stature * if is_edited { FIT_FACTOR } else { 1.0 };
    let limit = match context.problem.max_departure {
        Some(limit) => limit,
        None if departure > usual && is_keyed(context, comparison) => KEYED_FACTOR * usual,
        None => usual,
    };
    if departure <= limit {
        return None;
    }

    let (peak, far) = worst_run(&departures)?;
    let frames = if is_edited { far } else { comparison.sources(&far) };
    let reason = format!(
        "to be physical, the body must move so far that it is no longer the same movement: {:.1} cm on average, and {:.0} cm in \
         frames {}. {}",
        100.0 * mean,
        100.0 * peak,
        comparison.frames.number(&frames),
        likely_cause(comparison, &frames),
    );
    Some(Unlikeness { severity: departure / limit, frames, reason })
}

/// The mean of `departures`, and the figure that is held to the limit.
fn summarised(departures: &[f64]) -> (f64, f64) {
    let mean = departures.iter().sum::<f64>() / departures.len() as f64;
    (mean, mean.max(quantile(departures.iter().copied(), 0.95) / WORST_FACTOR))
}

/// The greatest of `departures`, and the frames around it that have over half of that.
fn worst_run(departures: &[f64]) -> Option<(f64, Range<usize>)> {
    let peak = greatest(departures.iter().copied());
    let far = runs(departures.iter().map(|own| *own > peak / 2.0));
    far.into_iter().find(|run| departures[run.clone()].contains(&peak)).map(|run| (peak, run))
}

/// A robot may step and time its motion otherwise, so only its poses are judged, against those of the frame-by-frame retarget.
/// Other edits change the poses on purpose, and are held only to a limit that the user sets.
fn of_robot(context: &SolveContext<'_>, comparison: &Comparison<'_>) -> Option<Unlikeness> {
    let limit = context.problem.max_departure.or(robots_usual_limit(context, comparison))?;
    let changes = comparison.pose_changes();
    let (mean, departure) = summarised(&changes);
    let (peak, far) = worst_run(&changes).filter(|_| departure > limit)?;
    let frames = comparison.sources(&far);
    let reason = format!(
        "to be within its limits, the robot's pose must change so much that it is no longer the same movement: {:.1} cm on \
         average, and {:.0} cm in frames {}{}",
        100.0 * mean,
        100.0 * peak,
        comparison.frames.number(&frames),
        motors::saturated(comparison, &frames).unwrap_or_default(),
    );
    Some(Unlikeness { severity: departure / limit, frames, reason })
}

/// `None` for a person, and under edits other than those that make the clip.
fn robots_usual_limit(context: &SolveContext<'_>, comparison: &Comparison<'_>) -> Option<f64> {
    let (body, edits) = (comparison.before.body, &context.problem.edits);
    let is_unedited = body.robot.is_some() && edits.iter().all(|edit| edit.has_role(Role::RemakesClip));
    is_unedited.then_some(ROBOT_DEPARTURE * body.stature)
}

/// A warning if a robot's pose is, for a while, as far from the frame-by-frame one as it may be on average.
pub(super) fn brief_departure(context: &SolveContext<'_>, comparison: &Comparison<'_>) -> Option<String> {
    let limit = robots_usual_limit(context, comparison)?;
    let (peak, far) = worst_run(&comparison.pose_changes()).filter(|(peak, _)| *peak > limit)?;
    let frames = comparison.frames.number(&comparison.sources(&far));
    Some(format!(
        "in frames {frames}, the robot's pose has had to change by up to {:.0} cm; look at it there",
        100.0 * peak
    ))
}

/// Whether the source is a scene's animation that no actor can have performed.
pub(super) fn is_keyed(context: &SolveContext<'_>, comparison: &Comparison<'_>) -> bool {
    context.source.file.asset.is_some() && comparison.before.figures().residual_force > KEYED_RESIDUAL
}

fn likely_cause(comparison: &Comparison<'_>, frames: &Range<usize>) -> String {
    /// Seconds around the frames in which their cause may lie.
    const REACH: f64 = 0.3;
    /// A share of the weight that is unexplained throughout shows a missing support.
    const LASTING_RESIDUAL: f64 = 0.1;
    let (capture, before) = (comparison.capture, comparison.before);
    let reach = (REACH / before.frame_time) as usize;
    let is_near = |other: &&Range<usize>| other.start < frames.end + reach && frames.start < other.end + reach;
    let residuals = before.residuals()[frames.start.min(frames.end - 1)..frames.end]
        .iter()
        .map(|[force, torque]| force.norm().hypot(3.0 * torque.norm() / before.body.stature) / before.weight());
    let depths = before.body_depths();
    if let Some(hang) = capture.unsupported.iter().find(is_near) {
        let hang = comparison.frames.number(hang);
        format!(
            "Nothing holds it up in frames {hang}: its flight is too slow, or a support is missing that [[contact]] can give"
        )
    } else if greatest(depths[frames.clone()].iter().map(|(_, depth)| *depth))
        > 3.0 * USUAL_DEPARTURE * before.body.stature
    {
        "It is deep in the ground there, so `floor` or `up_axis` may be wrong".to_owned()
    } else if before.figures().residual_force < KEYED_RESIDUAL
        && frames.len() > 2 * reach
        && quantile(residuals, 0.2) > LASTING_RESIDUAL
    {
        "It may lean on something there, which [[contact]] can give, or carry a load".to_owned()
    } else {
        "Its feet do not carry it there: it may be keyed by hand, or have footprints that `ballon inspect` shows to be wrong".to_owned()
    }
}
