//! What is physically wrong with a clip, and where, in an animator's words.

mod collisions;
mod feet;
mod flight;
mod motors;
mod strain;

use std::ops::Range;

use ballon_core::contact::overlap;
use ballon_core::humanoid::{Humanoid, Side};
use ballon_core::motion::filter::{greatest, runs};
use ballon_core::motion::{Pose, Skeleton};

use super::Analysis;

/// Seconds around a glitch or a false flight within which forces and torques are effects of it, and are not reported.
const ECHO: f64 = 0.15;

/// A kind of physical fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fault {
    /// In the air, the body falls too slowly or too fast: the m/s² by which it is off.
    Fall,
    /// Its spin changes in the air: rad/s, as they would be for an upright body.
    Spin,
    /// A foot slides: metres.
    Slide,
    /// A foot is under the ground, or another part is deeper in it than flesh gives: metres.
    Sunk,
    /// A planted foot is above it: metres.
    Hover,
    /// A joint leaps out of line for a frame: metres.
    Glitch,
    /// A joint's torque: times a gymnast's strength, or times a robot's limit.
    Torque,
    /// A force that no contact explains: body weights.
    Unexplained,
    /// A limb is inside the body or another limb: metres.
    Collision,
    /// A robot's hinge is past its range: radians.
    Range,
    /// A robot's hinge turns too fast: times its limit.
    Speed,
}

impl Fault {
    /// Each with its name and its default limit.
    #[doc(hidden)]
    pub const ALL: [(&'static str, Self, f64); 11] = [
        ("fall", Self::Fall, 1.0),
        ("spin", Self::Spin, 0.5),
        ("slide", Self::Slide, 0.03),
        ("sunk", Self::Sunk, 0.025),
        ("hover", Self::Hover, 0.025),
        ("glitch", Self::Glitch, 0.02),
        ("torque", Self::Torque, 2.0),
        ("unexplained", Self::Unexplained, 0.3),
        ("collision", Self::Collision, 0.07),
        ("range", Self::Range, 0.01),
        ("speed", Self::Speed, 1.02),
    ];

    /// The default limits that differ for a robot, which has no flesh and no reserve. Its lengths are not scaled by its size.
    const OF_ROBOT: [(Self, f64); 4] =
        [(Self::Slide, 0.01), (Self::Sunk, 0.005), (Self::Torque, 1.1), (Self::Collision, 0.01)];

    /// Whether `body` can have this fault.
    #[doc(hidden)]
    pub fn applies_to(self, body: &Humanoid) -> bool {
        // A robot's frames are taken as they are, and a leap in them is a fault of its motors.
        if body.robot.is_some() { self != Self::Glitch } else { !matches!(self, Self::Range | Self::Speed) }
    }

    /// The word that reports use.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    fn is_length(self) -> bool {
        matches!(self, Self::Slide | Self::Sunk | Self::Hover | Self::Glitch | Self::Collision)
    }
}

/// The limit on each kind of fault. Exceeding a limit that has been set fails the audit. The others have their default values,
/// and exceeding those is only reported.
#[derive(Debug, Clone, Copy, Default)]
#[must_use]
pub struct Limits {
    set: [Option<f64>; Fault::ALL.len()],
    is_strict: bool,
}

impl Limits {
    /// Sets one limit, in the unit that [`Fault`] gives. A value under 10⁻⁶, or NaN, is taken as 10⁻⁶.
    pub fn with(mut self, fault: Fault, most: f64) -> Self {
        self.set[fault as usize] = Some(most.max(1e-6));
        self
    }

    /// Sets every other limit to its default, so that any finding fails the audit.
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// Whether exceeding this limit fails the audit.
    pub fn is_set(&self, fault: Fault) -> bool {
        self.is_strict || self.is_named(fault)
    }

    /// Whether this limit has been given a value.
    #[doc(hidden)]
    pub fn is_named(&self, fault: Fault) -> bool {
        self.set[fault as usize].is_some()
    }

    /// Puts those of `findings` that fail first, and then the worst.
    #[doc(hidden)]
    pub fn rank(&self, findings: &mut [Finding]) {
        let excess = |finding: &Finding| finding.value / finding.limit;
        findings.sort_by(|a, b| self.is_set(b.fault).cmp(&self.is_set(a.fault)).then(excess(b).total_cmp(&excess(a))));
    }

    /// The limit on `fault`. A default that is a length is multiplied by the body's `size`.
    pub fn of(&self, fault: Fault, size: f64) -> f64 {
        self.set[fault as usize].unwrap_or(Fault::ALL[fault as usize].2 * if fault.is_length() { size } else { 1.0 })
    }

    /// The same for `body`, which may be a robot.
    #[doc(hidden)]
    pub fn for_body(&self, fault: Fault, body: &Humanoid) -> f64 {
        let of_robot = Fault::OF_ROBOT.iter().find(|(own, _)| *own == fault && body.robot.is_some());
        self.set[fault as usize].or(of_robot.map(|(_, limit)| *limit)).unwrap_or(self.of(fault, body.size()))
    }
}

#[derive(Debug, Clone)]
pub struct Finding {
    pub fault: Fault,
    pub frames: Range<usize>,
    /// The skeleton's name for the joint, if it is one joint's fault.
    pub joint: Option<String>,
    pub value: f64,
    pub limit: f64,
    /// A description that can follow "frames 41–58: ".
    pub text: String,
}

/// The inputs of the search for each kind of fault.
struct FaultSearch<'a> {
    analysis: &'a Analysis<'a>,
    skeleton: &'a Skeleton,
    limits: &'a Limits,
}

impl FaultSearch<'_> {
    fn limit(&self, fault: Fault) -> f64 {
        self.limits.for_body(fault, self.analysis.measurement.body)
    }

    /// A finding, if `value` is over the limit.
    fn finding(
        &self,
        fault: Fault,
        frames: Range<usize>,
        joint: Option<usize>,
        value: f64,
        text: String,
    ) -> Option<Finding> {
        let (limit, joint) = (self.limit(fault), joint.map(|joint| self.skeleton.joints[joint].name.clone()));
        (value > limit).then_some(Finding { fault, frames, joint, value, limit, text })
    }

    fn frames(&self, seconds: f64) -> usize {
        self.analysis.frames(seconds)
    }
}

impl Analysis<'_> {
    /// The whole frames in `seconds`, and at least one.
    fn frames(&self, seconds: f64) -> usize {
        ((seconds / self.measurement.frame_time).round() as usize).max(1)
    }

    /// Every finding: those that fail first, and each group by its multiple of the limit. `raw` is the motion in the world before any glitch was taken out of it.
    pub fn findings(&self, skeleton: &Skeleton, raw: &[Pose], limits: &Limits) -> Vec<Finding> {
        let search = FaultSearch { analysis: self, skeleton, limits };
        let reach = search.frames(ECHO);
        let apart_from = |causes: &[&[Finding]], mut effects: Vec<Finding>| {
            let is_near = |a: &Range<usize>, b: &Range<usize>| a.start < b.end + reach && b.start < a.end + reach;
            // A limit that the user has named is reported even near a cause.
            effects.retain(|effect| {
                limits.is_named(effect.fault)
                    || !causes.iter().copied().flatten().any(|cause| is_near(&cause.frames, &effect.frames))
            });
            effects
        };
        let (falls, slides) = (search.falls(), search.slides());
        let hangs: Vec<Finding> =
            falls.iter().filter(|fall| fall.value > self.measurement.environment.gravity / 2.0).cloned().collect();
        let can_glitch = Fault::Glitch.applies_to(self.measurement.body);
        let glitches = if can_glitch { apart_from(&[&hangs], search.glitches(raw)) } else { Vec::new() };
        let torques = search.motors().unwrap_or_else(|| apart_from(&[&glitches, &falls], search.torques()));
        let unexplained = apart_from(&[&glitches, &falls, &slides], search.unexplained());
        let mut findings = [
            glitches,
            falls,
            torques,
            unexplained,
            search.spins(),
            slides,
            search.heights(),
            search.sunk_parts(),
            search.collisions(),
        ]
        .concat();
        limits.rank(&mut findings);
        findings
    }

    /// The furthest that a foot slides in one stance, in metres, of the slides that touch `frames`.
    pub fn longest_slide(&self, frames: &Range<usize>) -> f64 {
        let slides = self.all_slides().filter(|(own, _)| overlap(own, frames).is_some());
        greatest(slides.map(|(_, distance)| distance))
    }

    /// For each stance of either foot, the frames in which it moves most, and how far it gets.
    pub fn all_slides(&self) -> impl Iterator<Item = (Range<usize>, f64)> {
        Side::BOTH.into_iter().flat_map(|side| self.slides(side))
    }
}

/// Each peak of `values` above `limit`: its frames at half of its height, and its height.
fn peaks(values: &[f64], limit: f64) -> Vec<(Range<usize>, f64)> {
    let peak_in = |run: Range<usize>| {
        let peak = greatest(values[run.clone()].iter().copied());
        let mut high = run.filter(|&frame| values[frame] > peak / 2.0);
        let first = high.next().filter(|_| peak > limit)?;
        Some((first..high.next_back().unwrap_or(first) + 1, peak))
    };
    runs(values.iter().map(|value| *value > limit / 2.0)).into_iter().filter_map(peak_in).collect()
}
