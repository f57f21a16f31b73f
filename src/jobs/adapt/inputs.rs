//! What a game would tell the adapter, read from a problem's edits.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::environment::{EARTH_GRAVITY, LoadSample};
use ballon_core::error::Result;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::{blur, speeds};
use ballon_core::motion::geometry::{LEFT, Transform, UP, Vec3, place, turn};
use ballon_realtime::{Activation, Foot, Force, Hand, Retiming, to_f32};

use crate::edits::{ActionEdit, AdapterInput, Edit, EditOrigin, LAST_STEP};
use crate::prepare::{LoadedClip, Plan};
use crate::problem::Problem;

/// Seconds over which the speed along a curve is smoothed, to remove the sway of each step.
const SPEED_BLUR: f64 = 0.25;

/// The adapter's inputs for any frame of the capture.
pub(crate) struct AdapterInputs<'a> {
    capture: &'a Capture,
    plan: &'a Plan,
    world: Vec<Pose>,
    /// The pelvis's velocity.
    velocities: Vec<Vec3>,
    /// Each interaction's frames, in order, with its mean forces.
    braces: Vec<(Range<usize>, Vec<Force>)>,
    /// Each action's first frame, in order, with its clock and the seconds that it gains.
    actions: Vec<(usize, Retiming, f64)>,
}

/// Refuses, by name, what the adapter cannot do.
pub(crate) fn check(problem: &Problem) -> Result<()> {
    if let Some(window) = &problem.window {
        return Err(window.place.error("the adapter cannot do a `window`", "remove it, and give the edits `frames`"));
    }
    match problem.edits.iter().find(|edit| !edit.traits().in_adapter) {
        Some(edit) => {
            let kinds = Edit::names_with(|traits| traits.in_adapter);
            let remedy = format!("use `ballon edit`; the adapter does {kinds}, and pins only a hand's place");
            Err(edit.origin.place.error(format!("the adapter cannot do this `{}` edit", edit.origin.name), remedy))
        }
        None => Ok(()),
    }
}

/// Refuses a clip in which more than planted feet and hands bears weight. The adapter balances the body over its feet.
pub(crate) fn check_contacts(problem: &Problem, loaded: &LoadedClip) -> Result<()> {
    let contacts = &loaded.capture.body_contacts;
    let Some(first) = contacts.first() else { return Ok(()) };
    let end = contacts.iter().map(|contact| contact.frames.end).fold(0, usize::max);
    let frames = loaded.source.frames.number(&(first.frames.start..end));
    Err(problem.clip.place.error(
        format!("the adapter knows only planted feet, and in frames {frames} the body bears on more"),
        "use `ballon edit`, or choose `frames` in which the character stands or steps",
    ))
}

impl<'a> AdapterInputs<'a> {
    pub fn new(problem: &Problem, capture: &'a Capture, plan: &'a Plan) -> Result<Self> {
        let (world, step) = (capture.smooth.world(), capture.clip.frame_time);
        let pelvis = |frame: usize| world[frame.min(world.len() - 1)][capture.body.rig.pelvis].translation.vector;
        let steps: Vec<Vec3> = (0..world.len())
            .map(|frame| frame.min(world.len() - 2))
            .map(|k| (pelvis(k + 1) - pelvis(k)) / step)
            .collect();
        let mut inputs = Self {
            capture,
            plan,
            velocities: blur(&steps, SPEED_BLUR / step),
            world,
            braces: Vec::new(),
            actions: Vec::new(),
        };
        for (placed, resolved) in problem.edits.iter().zip(&plan.edits) {
            let origin = &placed.origin;
            match placed.edit.adapter_input() {
                AdapterInput::HandTarget(joint) if inputs.hand_of(origin.joint(capture, "joint", joint)?).is_none() => {
                    let remedy = "pin `left_hand` or `right_hand`, or use `ballon edit`";
                    return Err(origin.place.error("the adapter cannot do this `pin` edit", remedy));
                }
                AdapterInput::Interaction => {
                    let forces = inputs.mean_forces(&resolved.frames);
                    if forces.is_empty() {
                        let remedy = "add a `force` or a `load` there";
                        return Err(origin.place.error("nothing acts in this `brace` edit's frames", remedy));
                    }
                    inputs.braces.push((resolved.frames.clone(), forces));
                }
                AdapterInput::Retiming(action) => {
                    inputs.actions.push(inputs.action(action, origin, &resolved.frames)?)
                }
                AdapterInput::HandTarget(_) | AdapterInput::Scenario => {}
            }
        }
        inputs.braces.sort_by_key(|(frames, _)| frames.start);
        inputs.actions.sort_by_key(|(frame, ..)| *frame);
        Ok(inputs)
    }

    fn hand_of(&self, joint: usize) -> Option<usize> {
        self.capture.body.rig.arms.iter().position(|arm| arm.end == joint)
    }

    /// The external loads that act in `frames`, each as its mean there.
    fn mean_forces(&self, frames: &Range<usize>) -> Vec<Force> {
        let means = self.plan.scenario.environment.loads.iter().map(|load| {
            let samples = load.frames[frames.clone()].iter();
            let mass: f64 = samples.clone().map(|sample| sample.mass).sum();
            let push: Vec3 = samples.map(|sample| sample.force).sum();
            force(load.joint, &LoadSample { mass: mass / frames.len() as f64, force: push / frames.len() as f64 })
        });
        means.filter(|mean| *mean != Force::load(mean.joint, 0.0)).collect()
    }

    fn action(
        &self,
        action: &ActionEdit,
        origin: &EditOrigin,
        frames: &Range<usize>,
    ) -> Result<(usize, Retiming, f64)> {
        let step = self.capture.clip.frame_time;
        let forces = self.mean_forces(frames);
        let named = action.joint.as_ref().map(|name| origin.joint(self.capture, "joint", name)).transpose()?;
        let joint = named.or(forces.first().map(|force| force.joint as usize));
        let joint = joint.unwrap_or(self.capture.body.rig.arms[Side::Right.index()].end);
        let path: Vec<Vec3> = self.world[frames.clone()].iter().map(|pose| pose[joint].translation.vector).collect();
        let speeds = speeds(&path, step);
        let peak = (1..frames.len().saturating_sub(1)).max_by(|&a, &b| speeds[a].total_cmp(&speeds[b])).unwrap_or(0);
        let newtons: Vec3 = forces
            .iter()
            .map(|each| Vec3::from(each.force.map(f64::from)) - f64::from(each.mass) * EARTH_GRAVITY * UP)
            .sum();
        let (captured, greatest) =
            ((frames.len() - 1) as f64 * step, action.max_force.unwrap_or(self.capture.body.mass * EARTH_GRAVITY));
        let seconds = action.seconds.unwrap_or(captured);
        let clock = Retiming::new(captured as f32, (peak as f64 * step) as f32, seconds as f32)
            .and_then(|clock| clock.under(newtons.norm() as f32, greatest as f32, action.delay() as f32))
            .map_err(|error| {
                origin
                    .place
                    .error(format!("this `action` edit cannot be timed: {error}"), "give it at least 3 `frames`")
            })?;
        Ok((frames.start, clock, seconds - captured))
    }

    /// The frame of the capture, with its fraction, that each written frame shows.
    pub fn source_frames(&self) -> Vec<f64> {
        let (step, last) = (self.capture.clip.frame_time, (self.world.len() - 1) as f64);
        let gained: f64 = self.actions.iter().map(|(.., gained)| gained).sum();
        let source = |frame: usize| {
            let retime = |frame: f64, (start, clock, _): &(usize, Retiming, f64)| match frame - *start as f64 {
                ..=0.0 => frame,
                later => *start as f64 + f64::from(clock.source_time((later * step) as f32)) / step,
            };
            self.actions.iter().fold(frame as f64, retime).min(last)
        };
        (0..=(last + gained / step + 1e-3) as usize).map(source).collect()
    }

    /// The change of heading that the curve makes at `frame`, and the rigid transform of the whole body.
    pub fn bend(&self, frame: f64) -> (f64, Transform) {
        let [before, after] = [frame.floor(), frame.ceil()]
            .map(|frame| self.world[frame as usize][self.capture.body.rig.pelvis].translation.vector);
        self.capture.stage.bend(self.plan.scenario.curvature, &before.lerp(&after, frame.fract()))
    }

    /// The centripetal acceleration on the curve, v²κ, in m/s².
    pub fn acceleration(&self, frame: f64) -> Vec3 {
        let stage = turn(&UP, self.capture.stage.yaw);
        let speed = (stage.inverse() * self.velocities[frame as usize]).z;
        speed * speed * self.plan.scenario.curvature * (self.bend(frame).1.rotation * stage * LEFT)
    }

    /// The input for a foot whose ankle is at `ankle` before the path is bent. On a curve the foot keeps to its footprints:
    /// each footprint's weight rises during the swing before it and falls during the swing after.
    pub fn foot(&self, side: Side, frame: f64, ankle: &Vec3, down: bool) -> Foot {
        let mut foot = Foot::default();
        foot.down = down;
        if self.plan.scenario.curvature == 0.0 {
            return foot;
        }
        let pairs = self.capture.footprints.iter().zip(&self.plan.scenario.footprints);
        let own: Vec<(&Footprint, &Footprint)> =
            pairs.filter(|(print, _)| print.limb == Extremity::Foot(side)).collect();
        // A swing that the clip's end cuts is taken to last as long as a usual one.
        let swing = 0.4 / self.capture.clip.frame_time;
        let ((angle, bend), mut shift, mut turned) = (self.bend(frame), Vec3::zeros(), 0.0);
        for (index, (was, is)) in own.iter().enumerate() {
            let (lands, lifts) = (was.frames.start as f64, (was.frames.end - 1) as f64);
            let before = index.checked_sub(1).map_or(lands - swing, |last| (own[last].0.frames.end - 1) as f64);
            let weight = Activation([
                before,
                lands,
                lifts,
                own.get(index + 1).map_or(lifts + swing, |next| next.0.frames.start as f64),
            ])
            .weight(frame);
            shift += weight * (place(&(is.placement() * was.placement().inverse()), ankle) - place(&bend, ankle));
            turned += weight * (is.yaw - was.yaw - angle);
        }
        (foot.shift, foot.turn) = (to_f32(&shift), turned as f32);
        foot
    }

    /// Each hand's pin in `frame`. `wrists` are their positions in the bent animation.
    pub fn hands(&self, frame: usize, wrists: [Vec3; 2]) -> [Hand; 2] {
        let mut hands = [Hand::default(); 2];
        for pin in self.plan.scenario.pins.iter().filter(|pin| pin.targets[frame].blend > 0.0) {
            let Some(side) = self.hand_of(pin.joint) else { continue };
            let (target, eased) = (pin.targets[frame].value, pin.targets[frame].blend);
            let held = frame.clamp(pin.frames.start, pin.frames.end - 1);
            let wrist = if held == frame {
                wrists[side]
            } else {
                place(&self.bend(held as f64).1, &self.world[held][pin.joint].translation.vector)
            };
            let earlier = Vec3::from(hands[side].shift.map(f64::from));
            (hands[side].holds, hands[side].shift) = (true, to_f32(&(earlier + eased * (target - wrist))));
        }
        hands
    }

    /// The next interaction that is not over: its first frame, the landings until then, and its forces.
    pub fn interaction(&self, frame: usize) -> Option<(usize, u32, &[Force])> {
        let (frames, forces) = self.braces.iter().find(|(frames, _)| frame < frames.end)?;
        let last = frames.start + (LAST_STEP / self.capture.clip.frame_time) as usize;
        let landings = self
            .capture
            .footprints
            .iter()
            .filter(|print| !print.limb.is_hand() && frame < print.frames.start && print.frames.start <= last);
        Some((frames.start, landings.count() as u32, forces))
    }
}

pub(crate) fn force(joint: usize, load: &LoadSample) -> Force {
    Force { mass: load.mass as f32, ..Force::push(joint as u32, to_f32(&load.force)) }
}
