//! What a problem file adds to a robot's own file: a sole, and limits.

use std::ops::Range;

use ballon_core::error::{Place, Result};
use ballon_core::humanoid::RobotHinge;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::suggest;

/// The most names that a warning lists.
const MOST_LISTED: usize = 4;

/// A rectangle under the last hinge of each ankle, level in the rest pose.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("examples" = [{ "back": 0.05, "front": 0.12, "width": 0.05, "depth": 0.035 }]))]
pub(crate) struct SoleSize {
    /// How far it reaches behind that hinge.
    #[schemars(range(min = 0.0, max = 2.0), extend("x-unit" = "m"))]
    pub back: f64,
    /// How far it reaches ahead.
    #[schemars(range(min = 0.025, max = 2.0), extend("x-unit" = "m"))]
    pub front: f64,
    /// Its width.
    #[schemars(range(min = 0.0, max = 2.0), extend("x-unit" = "m"))]
    pub width: f64,
    /// How far it is below the hinge.
    #[schemars(range(min = 0.0, max = 2.0), extend("x-unit" = "m"))]
    pub depth: f64,
}

/// Limits for some hinges. Where the robot's file has a tighter one, that stays.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("examples" = [{ "joints": "*ankle*", "torque": 30 }]))]
pub(crate) struct JointLimit {
    /// A hinge's name in the robot's file. A `*` stands for any letters.
    pub joints: String,
    /// The greatest torque.
    #[schemars(range(min = 0.001, max = 1e6), extend("x-unit" = "N·m"))]
    pub torque: Option<f64>,
    /// The greatest speed.
    #[schemars(range(min = 0.01, max = 1e4), extend("x-unit" = "rad/s"))]
    pub speed: Option<f64>,
    /// The least angle, as the robot's file counts it.
    #[schemars(range(min = -7.0, max = 7.0), extend("x-unit" = "rad"))]
    pub lower: Option<f64>,
    /// The greatest angle.
    #[schemars(range(min = -7.0, max = 7.0), extend("x-unit" = "rad"))]
    pub upper: Option<f64>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Amendments {
    pub sole: Option<SoleSize>,
    pub limits: Vec<(JointLimit, Place)>,
}

impl Amendments {
    /// Tightens the limits of `hinges`, and warns of each entry that changes nothing.
    pub(super) fn limit(&self, hinges: &mut [RobotHinge]) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for (limit, place) in &self.limits {
            let pattern =
                glob::Pattern::new(&limit.joints.split('*').map(glob::Pattern::escape).collect::<Vec<_>>().join("*"));
            let is_chosen = |hinge: &RobotHinge| pattern.as_ref().is_ok_and(|pattern| pattern.matches(&hinge.name));
            if !hinges.iter().any(is_chosen) {
                let names: Vec<&str> = hinges.iter().map(|hinge| hinge.name.as_str()).collect();
                return Err(
                    place.error(format!("the robot has no hinge {:?}", limit.joints), suggest(&limit.joints, &names))
                );
            }
            let mut has_effect = false;
            for hinge in hinges.iter_mut().filter(|hinge| is_chosen(hinge)) {
                has_effect |= limit.tighten(hinge);
                if hinge.range.as_ref().is_some_and(|range| range.start > range.end) {
                    let message = format!("this leaves {} no angle that it can have", hinge.name);
                    return Err(
                        place.error(message, "give a `lower` and an `upper` that overlap its own range, in radians")
                    );
                }
            }
            if !has_effect {
                warnings.push(format!(
                    "the limit for {:?} changes nothing, as it is no tighter than the file's",
                    limit.joints
                ));
            }
        }
        Ok(warnings)
    }
}

impl JointLimit {
    /// Says whether it has changed `hinge`.
    fn tighten(&self, hinge: &mut RobotHinge) -> bool {
        let limits = |hinge: &RobotHinge| (hinge.torque_limit, hinge.speed_limit, hinge.range.clone());
        let before = limits(hinge);
        hinge.torque_limit = hinge.torque_limit.into_iter().chain(self.torque).reduce(f64::min);
        hinge.speed_limit = hinge.speed_limit.into_iter().chain(self.speed).reduce(f64::min);
        if self.lower.or(self.upper).is_some() {
            let Range { start, end } = hinge.travel();
            let [lower, upper] = [self.lower, self.upper].map(|own| own.map(|own| own - hinge.reference));
            hinge.range = Some(start.max(lower.unwrap_or(start))..end.min(upper.unwrap_or(end)));
        }
        limits(hinge) != before
    }
}

/// Warnings of the hinges that have no limit of some kind, and of those that are not solved.
pub(super) fn omissions(hinges: &[RobotHinge]) -> Vec<String> {
    let solved = hinges.iter().filter(|hinge| hinge.is_solved).count();
    let listed = |is_listed: &dyn Fn(&RobotHinge) -> bool| {
        let names: Vec<&str> =
            hinges.iter().filter(|hinge| is_listed(hinge)).map(|hinge| hinge.name.as_str()).collect();
        match names.len() {
            0 => None,
            count if count > MOST_LISTED => Some((count, format!("{} and {} more", names[..2].join(", "), count - 2))),
            count => Some((count, names.join(", "))),
        }
    };
    let lacking = |kind: &str, lacks: fn(&RobotHinge) -> bool| {
        let (count, names) = listed(&|hinge| hinge.is_solved && lacks(hinge))?;
        let names = if count == solved { "any hinge".to_owned() } else { names };
        Some(format!("there is no {kind} for {names}; [[robot.limit]] can give one"))
    };
    let held =
        listed(&|hinge| !hinge.is_solved).map(|(_, names)| format!("no body part has {names}, which are not solved"));
    let warnings = [
        lacking("range", |hinge| hinge.range.is_none()),
        lacking("torque limit", |hinge| hinge.torque_limit.is_none()),
        lacking("speed limit", |hinge| hinge.speed_limit.is_none()),
        held,
    ];
    warnings.into_iter().flatten().collect()
}
