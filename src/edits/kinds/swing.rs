//! Secondary motion. The optimiser does not see it: the chains swing on the finished clip.

use ballon_core::capture::Capture;
use ballon_core::motion::SpringChain;
use ballon_core::motion::filter::greatest;
use ballon_realtime::Swing;
use serde_json::json;

use super::prelude::*;
use crate::edits::OneOrMore;
use crate::text::suggest;

/// Hz.
const FREQUENCY: f64 = 1.0;
const DAMPING: f64 = 0.4;
/// Degrees.
const MAX_ANGLE: f64 = 60.0;

/// Chains of extra joints, such as a ponytail or a pack, swing on springs. The body moves as it would without them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Character", "x-problem" = "ponytail-run"))]
#[schemars(extend("examples" = [{ "joints": "Ponytail1" }]))]
#[non_exhaustive]
pub struct SwingEdit {
    /// The first joint of each chain. All that hangs from it swings.
    #[serde(deserialize_with = "OneOrMore::list")]
    #[schemars(with = "OneOrMore<String>", extend("format" = "joint"))]
    pub joints: Vec<String>,
    /// How fast a chain would swing on its springs without gravity. A stiffer chain sags less.
    #[schemars(range(min = 0.2, max = 20.0), extend("x-unit" = "Hz", "default" = FREQUENCY))]
    pub frequency: Option<f64>,
    /// The damping ratio of the springs. At 1 a chain does not overshoot without gravity.
    #[schemars(range(min = 0.0, max = 2.0), extend("default" = DAMPING))]
    pub damping: Option<f64>,
    /// How far each joint may turn from its animated rotation.
    #[schemars(range(min = 1.0, max = 150.0), extend("x-unit" = "°", "default" = MAX_ANGLE))]
    pub max_angle: Option<f64>,
}

impl SwingEdit {
    /// With the default for every other key.
    pub fn new(joints: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { joints: joints.into_iter().map(Into::into).collect(), frequency: None, damping: None, max_angle: None }
    }
}

impl EditKind for SwingEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Secondary,
            in_window: InWindow::CROP_INSTEAD,
            in_sections: InSections::Never,
            in_adapter: true,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if self.joints.is_empty() {
            return Err(origin.error("changes nothing", "give the first joint of each chain in `joints`"));
        }
        Ok(())
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn changes_the_plan(&self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let (clip, place) = (&context.capture.clip, context.origin.place_of("joints"));
        let frequency = self.frequency.unwrap_or(FREQUENCY);
        let damping = self.damping.unwrap_or(DAMPING);
        let max_angle = self.max_angle.unwrap_or(MAX_ANGLE);
        let mut joints = Vec::new();
        for name in &self.joints {
            let first = extra_joint(context, name)?;
            let overlaps = |other: &SpringChain| {
                clip.skeleton.descends(first, other.first) || clip.skeleton.descends(other.first, first)
            };
            if let Some(other) = scenario.spring_chains.iter().find(|other| overlaps(other)) {
                let other = &clip.skeleton.joints[other.first].name;
                let message = format!("the chain from {name:?} shares joints with the one from {other:?}");
                return Err(place.error(message, "name only the first joint of each chain, once"));
            }
            let chain = SpringChain { first, frequency, damping, max_angle: max_angle.to_radians() };
            let swing = Swing::among(&clip.skeleton, &clip.poses[0], &[chain], Vec::new());
            let own: Vec<usize> = swing.iter().flat_map(Swing::joints).collect();
            if own.is_empty() {
                let remedy = "name a joint that has three rotation channels and a bone to turn";
                return Err(place.error(format!("nothing can swing from {name:?}"), remedy));
            }
            joints.extend(own);
            scenario.spring_chains.push(chain);
        }
        Ok(Goal::new(move |result| {
            let asked = Quantity::new(
                json!({ "frequency": frequency, "damping": damping, "max_angle": max_angle }),
                format!("{frequency} Hz, {damping} of critical damping"),
            );
            let deflection = |frame: usize, joint: usize| {
                let animated = result.playback.clip.poses[frame][joint].rotation;
                result.local_rotation(result.after, frame, joint).angle_to(&animated)
            };
            let all = result.all_frames().flat_map(|frame| joints.iter().map(move |&joint| deflection(frame, joint)));
            Measure::informative(asked, Quantity::number(greatest(all).to_degrees(), "° at most from the animation"))
        }))
    }
}

/// Whether `joint` moves a body part, a mass or a point that touches the ground.
fn is_in_body(capture: &Capture, joint: usize) -> bool {
    let body = &capture.body;
    let soles = body.soles.iter().chain(&body.palms).flat_map(|sole| [sole.heel.parent, sole.ball.parent]);
    let parts = body.parts().into_iter().map(|(_, part)| part);
    let mut own = parts.chain(body.segments.iter().map(|segment| segment.joint)).chain(soles);
    own.any(|part| capture.clip.skeleton.descends(part, joint))
}

/// The joint called `name`, which must hang from the body and be no part of it.
fn extra_joint(context: &EditContext<'_>, name: &str) -> Result<usize> {
    let (capture, skeleton) = (context.capture, &context.capture.clip.skeleton);
    let message = match context.joint("joints", name) {
        Ok(joint) if !is_in_body(capture, joint) => return Ok(joint),
        Ok(_) => format!("{name:?} is in the trunk, the head or a limb, so it cannot swing"),
        Err(_) => format!("the body has no joint {name:?}"),
    };
    let starts_a_chain = |&joint: &usize| {
        let own = &skeleton.joints[joint];
        own.turns_freely()
            && skeleton.descends(joint, capture.body.rig.pelvis)
            && !is_in_body(capture, joint)
            && own.parent.is_some_and(|parent| is_in_body(capture, parent))
    };
    let labels = skeleton.labels();
    let firsts: Vec<&str> = (0..labels.len()).filter(starts_a_chain).map(|joint| labels[joint].as_str()).collect();
    let remedy = if firsts.is_empty() {
        "this skeleton has no extra joints; add some to it, or `retarget` to a rig that has them".to_owned()
    } else {
        format!("name an extra joint; {}", suggest(name, &firsts))
    };
    Err(context.origin.place_of("joints").error(message, remedy))
}
