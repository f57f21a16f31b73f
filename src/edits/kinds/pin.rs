//! A joint held at a place, or its bone along a direction.

use ballon_core::capture::Seams;
use ballon_core::motion::geometry::{UP, unit_or};
use ballon_spacetime::{Pin, PinSample};

use super::prelude::*;
use crate::edits::context::DEFAULT_EASE;
use crate::edits::measure::ANGLE_TOLERANCE_DEGREES;

/// Holds a joint. Give one of `position`, `move` and `direction`, or none to hold it where it was in the first of the
/// frames. With `to`, it is held to another joint instead: `move` from it, or as far from it as in that first frame.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "reaching-stand"))]
#[schemars(extend("examples" = [{ "joint": "right_hand", "frames": [20, 25], "move": { "up": 0.15 } }]))]
#[non_exhaustive]
pub struct PinEdit {
    /// The joint that is held.
    #[schemars(extend("format" = "joint"))]
    pub joint: String,
    /// The frames in which it is held. Default: all.
    pub frames: Option<Frames>,
    /// Where it is.
    #[schemars(extend("x-unit" = "m"))]
    pub position: Option<Vector>,
    /// How far it is from its captured path.
    #[serde(rename = "move")]
    #[schemars(extend("x-unit" = "m"))]
    pub shift: Option<Vector>,
    /// Where the bone that starts at it points.
    pub direction: Option<Vector>,
    /// The joint to which it is held.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("format" = "joint"))]
    pub to: Option<String>,
    /// How fast the point at which it is held moves on from where it is in the first of the frames.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-unit" = "m/s"))]
    pub velocity: Option<Vector>,
    /// How long it takes to come on before its frames, and to go off after them.
    #[schemars(range(min = 0.0, max = 10.0), extend("x-unit" = "s", "default" = DEFAULT_EASE))]
    pub ease: Option<f64>,
    /// The axes of its vectors.
    #[serde(default)]
    pub space: VectorSpace,
}

impl PinEdit {
    /// With the default for every other key.
    pub fn new(joint: impl Into<String>) -> Self {
        Self {
            joint: joint.into(),
            frames: None,
            position: None,
            shift: None,
            direction: None,
            to: None,
            velocity: None,
            ease: None,
            space: VectorSpace::default(),
        }
    }
}

impl EditKind for PinEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::WithinOne,
            in_adapter: self.direction.is_none() && self.to.is_none(),
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        let targets = [("position", self.position), ("move", self.shift), ("direction", self.direction)];
        targets.iter().try_for_each(|(key, vector)| origin.check_axes(key, *vector, self.space))?;
        let count = targets.iter().filter(|(_, vector)| vector.is_some()).count();
        if count > 1 || self.direction.is_some_and(|direction| direction.parts().norm() <= 1e-6) {
            return Err(
                origin.error("has no one target", "give one of `position`, `move` and a `direction` that is not 0")
            );
        }
        if self.to.is_some() && self.position.or(self.direction).is_some() {
            return Err(
                origin.error("is held both to a joint and in the world", "remove `to`, or give the offset as `move`")
            );
        } else if self.velocity.is_some() && self.direction.is_some() {
            return Err(origin.error("gives a `velocity` to a direction", "remove one of the two"));
        }
        origin.check_axes("velocity", self.velocity, self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn adapter_input(&self) -> AdapterInput<'_> {
        AdapterInput::HandTarget(&self.joint)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let capture = context.capture;
        let joint = context.joint("joint", &self.joint)?;
        let frames = context.frames.clone();
        let blend = (Seams::BLEND_TIME / capture.clip.frame_time).ceil() as usize;
        let [keeps_start, keeps_end] = capture.seams.kept();
        if (keeps_start && frames.start < blend) || (keeps_end && frames.end + blend > context.world.len()) {
            return Err(context.origin.error(
                "reaches an end of the window, where the pose is the captured one",
                format!("give it `frames` that keep at least {blend} from both ends, or widen the `window`"),
            ));
        }
        let no_bone =
            || context.origin.error("gives a `direction` for a joint with no bone", "pin the joint before it");
        let bone_end = |_| capture.body.bone_end(&capture.clip.skeleton, &context.world[0], joint).ok_or_else(no_bone);
        let toward = self.direction.map(bone_end).transpose()?;

        let anchor = self.to.as_ref().map(|name| context.joint("to", name)).transpose()?;
        if anchor == Some(joint) {
            return Err(context.origin.error("holds a joint to itself", "name another joint in `to`"));
        }

        let place = |frame: usize, joint: usize| {
            let at = |joint: usize| context.world[frame][joint].translation.vector;
            at(joint) - anchor.map(at).unwrap_or_default()
        };
        let target = |frame: usize| {
            let captured =
                toward.map_or(place(frame, joint), |end| unit_or(&(place(frame, end) - place(frame, joint)), UP));
            let asked = match (self.position, self.shift, self.direction) {
                (Some(position), ..) => context.point(self.space, position, frame),
                (_, Some(shift), _) if anchor.is_some() => context.rotation(self.space, frame) * shift.parts(),
                (None, None, None) if anchor.is_some() => {
                    let [first, now] = [frames.start, frame].map(|frame| context.rotation(VectorSpace::Heading, frame));
                    now * first.inverse() * place(frames.start, joint)
                }
                (_, Some(shift), _) => captured + context.rotation(self.space, frame) * shift.parts(),
                (.., Some(direction)) => context.rotation(self.space, frame) * direction.parts().normalize(),
                (None, None, None) => place(frames.start, joint),
            };
            let seconds = (frame - frames.start) as f64 * capture.clip.frame_time;
            let asked = asked
                + context.rotation(self.space, frames.start) * self.velocity.unwrap_or_default().parts() * seconds;
            let partial = captured.lerp(&asked, context.share);
            if toward.is_some() { unit_or(&partial, asked) } else { partial }
        };
        let sample = |(frame, blend): (usize, f64)| PinSample {
            value: target(frame.clamp(frames.start, frames.end - 1)),
            blend,
        };
        let targets = context.eased(self.ease).enumerate().map(sample).collect();
        let index = scenario.pins.len();
        scenario.pins.push(Pin { joint, toward, anchor, frames, targets });
        Ok(Goal::new(move |result| measure(result, &result.scenario.pins[index])))
    }
}

fn measure(result: &Comparison<'_>, pin: &Pin) -> Measure {
    let world = &result.after.world;
    let last_source = result.playback.source_frames[result.playback.source_frames.len() - 1];
    let sample = |frame: usize| {
        // The moment of a pinned frame may lie between two written ones.
        let moment = (result.playback.time_of(frame) / result.after.frame_time).min((world.len() - 1) as f64);
        let before = moment.floor() as usize;
        let after = moment.ceil() as usize;
        let at = |joint: usize| {
            world[before][joint].translation.vector.lerp(&world[after][joint].translation.vector, moment.fract())
        };
        let target = pin.targets[frame].value;
        let achieved = match pin.toward {
            Some(end) => (at(end) - at(pin.joint)).angle(&target).to_degrees(),
            None => (at(pin.joint) - pin.anchor.map(at).unwrap_or_default() - target).norm(),
        };
        Sample { asked: 0.0, achieved, frames: before..after + 1 }
    };
    let samples = pin.frames.clone().filter(|&frame| frame as f64 <= last_source).map(sample);
    match pin.toward {
        Some(_) => Measure::worst_of(samples, ["° off", "degrees off"], ANGLE_TOLERANCE_DEGREES),
        None => Measure::worst_of(samples, ["m off", "m off"], result.length_tolerance()),
    }
}
