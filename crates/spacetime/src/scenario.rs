//! What the stages solve for: the edited world, the edited body, and the edits' goals.

use std::ops::Range;

use ballon_core::capture::{Capture, Cycle};
use ballon_core::contact::{BodyContact, Footprint, Surface};
use ballon_core::environment::{Environment, ExternalLoad};
use ballon_core::humanoid::{Humanoid, Part, Side, UpperJoints};
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, place};
use ballon_core::motion::{AnimationClip, SpringChain};

use crate::neighbours::Neighbours;
use crate::performance::lift_heels_earlier;
use crate::robot::{Derating, Pace};
use crate::weights::cost::FREE_FOOTPRINT;
use crate::weights::refine::MENDING_STRETCHES;
use crate::{Handle, SimplifiedModel};

/// The knot rate of a first attempt.
pub const KNOTS_PER_SECOND: f64 = 60.0;

/// Whether frames that are `frame_time` seconds apart are fewer than a first attempt's knots.
pub fn is_slow(frame_time: f64) -> bool {
    frame_time.recip() < 0.9 * KNOTS_PER_SECOND
}

/// A capture's world, body and footprints after the edits, and the edits' goals. Frames are those of the capture.
#[derive(Debug, Clone)]
pub struct Scenario {
    /// Whether it differs from the capture at all.
    pub is_edited: bool,
    pub environment: Environment,
    /// The capture's footprints, in their order, where the edits put them.
    pub footprints: Vec<Footprint>,
    /// For each footprint, how far the edit stage moved it because it was free. Empty before [`Self::settled`].
    pub(crate) free_shifts: Vec<Vec3>,
    /// Per metre that a free footprint moves.
    pub(crate) free_footprint_weight: f64,
    /// The capture's body contacts, in their order, on the surfaces where the edits put them. One that has missed its surface has no frames.
    pub body_contacts: Vec<BodyContact>,
    /// For each body contact, the rigid motion by which the edits have moved its support.
    pub support_motions: Vec<Transform>,
    /// Each part that rests on an obstacle, after that obstacle's index.
    pub resting: Vec<(usize, Part)>,
    /// The curvature added to the path, in rad/m to the left.
    pub curvature: f64,
    /// The factor on the distance travelled.
    pub stride_scale: f64,

    pub body: Humanoid,
    pub bone_scales: Vec<BoneScale>,
    pub joint_locks: Vec<JointLock>,
    /// Whether an edit has changed a segment's mass or moved its centre.
    pub has_mass_edit: bool,
    pub muscles: Vec<MuscleScales>,
    /// The chains of extra joints that swing once the body is solved. No stage reads them.
    pub spring_chains: Vec<SpringChain>,

    /// Whether the intervals between knots may stretch. False when there is no edit.
    pub free_timing: bool,
    /// How a robot that cannot keep the planned timing is slowed.
    pub(crate) pace: Pace,
    /// Where a robot keeps further from its limits, so that its frames are within them too.
    pub deratings: Vec<Derating>,
    /// Whether every two shapes of a robot that can collide are held apart, and not only those that are near in the guide.
    pub watches_every_pair: bool,
    /// Whether the user has forbidden any change of timing.
    pub is_timing_fixed: bool,
    /// With no edit: the weight on their log-stretch, if they may stretch to keep the poses. A keyed or floaty motion may be
    /// possible only at another pace.
    pub mending_weight: Option<f64>,
    /// Whether the joints must move smoothly enough for the frames to show it.
    pub limits_joint_rates: bool,
    /// Whether an arm is kept out of the body on the side that it had in the capture, instead of the side that it has in the guide.
    pub keeps_arms_on_captured_sides: bool,
    /// Whether an arm may be as deep in the body as in the capture. False when that capture is a draft with another clip's arms.
    pub trusts_captured_arms: bool,
    /// Whether the torque limits may grow without bound to admit the fit. Otherwise they grow only so far.
    pub trusts_fitted_strength: bool,
    pub knots_per_second: f64,
    pub durations: Vec<TimedInterval>,
    pub apexes: Vec<Apex>,
    pub pins: Vec<Pin>,
    pub force_caps: Vec<ForceCap>,
    pub soft_impacts: Vec<SoftImpact>,
    /// How far the centre of pressure is drawn from its captured place to the middle of the support, from 0 to 1.
    pub balance: f64,
    /// The factor on every cost of leaving the capture's poses.
    pub fidelity: f64,
    /// How far the [draft](crate::performance) follows what the edits demand. At 0 it is the capture.
    pub effort: f64,
    pub looks: Vec<Look>,
    pub key_poses: Vec<KeyPose>,
    /// How much the left and the right leg are spared, from 0 to 1.
    pub spared: [f64; 2],
    /// In order of time. They are not among the environment's loads until the body has [reacted](crate::stages::react) to them.
    pub shoves: Vec<Shove>,
    /// The steps that a reaction has added, each with its frames. Their footprints come after the capture's.
    pub added_steps: Vec<(Side, Range<usize>)>,
    /// Whether the clip ends before the body has recovered from the last shove.
    pub ends_off_balance: bool,

    /// For a section of a long take, the solved sections that it must meet.
    pub neighbours: Neighbours,

    pub simplified_model: SimplifiedModel,
    pub handles: Vec<Handle>,
}

/// A change to the length of one bone.
#[derive(Debug, Clone, Copy)]
pub struct BoneScale {
    /// The joint at the bone's far end.
    pub joint: usize,
    pub scale: f64,
}

/// A joint that is held at one rotation.
#[derive(Debug, Clone, Copy)]
pub struct JointLock {
    pub joint: usize,
    /// Relative to the parent joint.
    pub rotation: Quat,
}

/// One joint's muscle parameters, as multiples of the nominal ones.
#[derive(Debug, Clone)]
pub struct MuscleScales {
    pub joint: usize,
    pub stiffness: f64,
    pub damping: f64,
    pub strength: f64,
    /// In each frame, a further factor on stiffness and damping.
    pub tension: Vec<f64>,
    /// Whether the refinement models the joint as a spring and a damper. False when only `strength` is edited.
    pub is_compliant: bool,
}

/// An interval of the capture that must last a given time.
#[derive(Debug, Clone)]
pub struct TimedInterval {
    /// Its first and last frame.
    pub ends: [usize; 2],
    pub seconds: f64,
    /// The whole clip's duration is met last, by scaling the phases that no other interval has timed.
    pub is_whole_clip: bool,
}

/// How high the centre of mass gets in one flight.
#[derive(Debug, Clone)]
pub struct Apex {
    /// The last frame on the ground, and the first back on it.
    pub ends: [usize; 2],
    /// The height of the centre of mass at the captured lift-off, in metres.
    pub lift_off_height: f64,
    /// How far it rose from there in the capture, in metres.
    pub captured_rise: f64,
    /// How far it must rise, in metres.
    pub rise: f64,
}

/// A constraint on a joint's position or, with `toward`, on the direction from it to that joint.
#[derive(Debug, Clone)]
pub struct Pin {
    pub joint: usize,
    pub toward: Option<usize>,
    /// The joint from which its position is measured, if not from the world's origin.
    pub anchor: Option<usize>,
    pub frames: Range<usize>,
    /// One for each frame of the capture.
    pub targets: Vec<PinSample>,
}

/// A pin's target in one frame.
#[derive(Debug, Clone, Copy)]
pub struct PinSample {
    /// A position in metres, or a unit direction. Outside the pin's frames, it is the value at their nearer end.
    pub value: Vec3,
    /// 1 within the pin's frames, falling to 0 as the pin eases out.
    pub blend: f64,
}

/// A point toward which the head turns.
#[derive(Debug, Clone)]
pub struct Look {
    /// One for each frame of the capture.
    pub targets: Vec<PinSample>,
}

/// Rotations that joints pass through in one frame.
#[derive(Debug, Clone)]
pub struct KeyPose {
    pub frame: usize,
    /// Each joint, with its rotation in its parent.
    pub rotations: Vec<(usize, Quat)>,
    /// For each frame of the capture, the share of the change that it takes.
    pub blends: Vec<f64>,
}

/// A force that the body does not see coming.
#[derive(Debug, Clone)]
pub struct Shove {
    pub load: ExternalLoad,
    pub frames: Range<usize>,
}

/// An upper bound on the vertical ground reaction force.
#[derive(Debug, Clone)]
pub struct ForceCap {
    pub frames: Range<usize>,
    /// In body weights on Earth.
    pub body_weights: f64,
}

/// A cost on the vertical ground reaction force above the body's weight.
#[derive(Debug, Clone)]
pub struct SoftImpact {
    pub frames: Range<usize>,
    /// The factor on that cost.
    pub weight: f64,
}

impl Scenario {
    /// The capture as it is, on Earth.
    pub fn unedited(capture: &Capture, free_timing: bool) -> Self {
        Self {
            environment: Environment::earth(capture.floor),
            footprints: capture.footprints.clone(),
            free_shifts: Vec::new(),
            free_footprint_weight: FREE_FOOTPRINT,
            body_contacts: capture.body_contacts.clone(),
            support_motions: vec![Transform::identity(); capture.body_contacts.len()],
            resting: Vec::new(),
            is_edited: false,
            curvature: 0.0,
            body: capture.body.clone(),
            bone_scales: Vec::new(),
            joint_locks: Vec::new(),
            has_mass_edit: false,
            muscles: Vec::new(),
            spring_chains: Vec::new(),
            free_timing,
            pace: Pace::PLANNED,
            deratings: Vec::new(),
            watches_every_pair: false,
            is_timing_fixed: false,
            mending_weight: None,
            limits_joint_rates: false,
            keeps_arms_on_captured_sides: false,
            trusts_captured_arms: true,
            trusts_fitted_strength: capture.is_performed,
            knots_per_second: KNOTS_PER_SECOND,
            durations: Vec::new(),
            apexes: Vec::new(),
            pins: Vec::new(),
            force_caps: Vec::new(),
            soft_impacts: Vec::new(),
            balance: 0.0,
            fidelity: 1.0,
            effort: 1.0,
            looks: Vec::new(),
            key_poses: Vec::new(),
            spared: [0.0; 2],
            shoves: Vec::new(),
            added_steps: Vec::new(),
            ends_off_balance: false,
            stride_scale: 1.0,
            neighbours: Neighbours::default(),
            simplified_model: SimplifiedModel::Biped,
            handles: Vec::new(),
        }
    }

    /// The scenario as the stages solve it. If it is edited and `is_refined`, the upper body takes part and heels lift for longer
    /// steps. Otherwise it has no effort, and is solved by Popović and Witkin's method as it stands.
    pub fn prepared(&self, capture: &Capture, is_refined: bool) -> Self {
        let mut scenario = self.clone();
        if !(self.is_edited && is_refined) {
            scenario.effort = 0.0;
            return scenario;
        }
        let (rig, skeleton) = (&self.body.rig, &capture.clip.skeleton);
        let is_pinned =
            |joint: usize| self.pins.iter().any(|pin| skeleton.descends(pin.toward.unwrap_or(pin.joint), joint));
        let hands_bear = self.body_contacts.iter().any(|contact| contact.site.is_hand());
        scenario.body.upper_joints = UpperJoints {
            spine: true,
            head: !self.looks.is_empty() || rig.head.is_some_and(is_pinned),
            wrists: hands_bear || rig.arms.iter().any(|arm| arm.beyond[0].is_some_and(is_pinned)),
        };
        // A robot's heels lift only where its ankles are strong enough, which its retargeting has decided.
        if self.body.robot.is_none() {
            lift_heels_earlier(capture, &mut scenario);
        }
        scenario
    }

    /// The same, with no edit, but ever more free to change the capture's pace.
    pub fn with_mended_timings(&self) -> impl Iterator<Item = Self> {
        MENDING_STRETCHES.into_iter().map(|weight| Self {
            free_timing: true,
            mending_weight: Some(weight),
            ..self.clone()
        })
    }

    /// The scenario for a second solve, after a motion obeyed the physics at its knots but not in its frames, which are
    /// `frame_time` seconds apart. A fast clip gets twice the knots. A slow one gets about one for each frame.
    pub fn with_retry_knot_rate(mut self, frame_time: f64) -> Self {
        self.knots_per_second = if is_slow(frame_time) { frame_time.recip() } else { 2.0 * KNOTS_PER_SECOND };
        self
    }

    /// The joints of the spine that keep its carriage: all, unless the edits have made one compliant.
    pub fn firm_spine(&self) -> &[usize] {
        let spine = &self.body.rig.spine[1..];
        if self.muscles.iter().any(|own| own.is_compliant && spine.contains(&own.joint)) { &[] } else { spine }
    }

    /// Whether the body has to stand differently over its feet to keep its centre of pressure.
    pub fn must_lean(&self) -> bool {
        !self.environment.loads.is_empty() || self.has_mass_edit || self.balance > 0.0 || self.curvature != 0.0
    }

    /// Moves the support of the body contact with this `index` further, by `motion`.
    pub fn move_support(&mut self, index: usize, motion: &Transform) {
        self.body_contacts[index].surface = self.body_contacts[index].surface.moved(motion);
        self.support_motions[index] = motion * self.support_motions[index];
    }

    /// Where the edits put the site of the body contact with this `index`, whose centre was at `captured`. It goes with a fixed
    /// support. On any other it goes with the body, which takes it to `warped`, and keeps its height.
    pub fn moved_site(&self, capture: &Capture, index: usize, captured: &Vec3, warped: &Vec3) -> Vec3 {
        let motion = &self.support_motions[index];
        match (capture.body_contacts[index].surface, self.body_contacts[index].surface) {
            (_, Surface::Face(_) | Surface::Grip(_)) => place(motion, captured),
            (_, Surface::Rope) => warped + motion.translation.vector,
            (Surface::Board(was), Surface::Board(is)) => {
                warped + (was.height(captured) - is.height(warped)) * is.normal
            }
            _ => warped + (captured.y - capture.floor - self.environment.floor.clearance(warped)) * UP,
        }
    }

    /// `clip` on the edited skeleton, with the locked joints at their rotations.
    pub fn reshape(&self, clip: &AnimationClip) -> AnimationClip {
        let mut clip = clip.clone();
        self.bone_scales.iter().for_each(|&BoneScale { joint, scale }| clip.scale_bone(joint, scale));
        for pose in &mut clip.poses {
            self.joint_locks.iter().for_each(|&JointLock { joint, rotation }| pose[joint].rotation = rotation);
        }
        clip
    }

    /// The scenario with each free footprint fixed at `place(footprint)`.
    pub fn settled(&self, place: impl Fn(&Footprint) -> Vec3) -> Self {
        let settle = |print: &Footprint| Footprint {
            position: if print.free { place(print) } else { print.position },
            free: false,
            ..print.clone()
        };
        let footprints: Vec<Footprint> = self.footprints.iter().map(settle).collect();
        let free_shifts = footprints.iter().zip(&self.footprints).map(|(is, was)| is.position - was.position).collect();
        Self { footprints, free_shifts, ..self.clone() }
    }

    /// How far the edit stage moved a free footprint from where the edits put it.
    pub fn free_shift(&self, index: usize) -> Vec3 {
        self.free_shifts.get(index).copied().unwrap_or_default()
    }

    /// The displacement of a straight loop's footprints over one period, in metres.
    fn travel(&self, cycle: &Cycle) -> Vec3 {
        let between =
            |&[first, second]: &[usize; 2]| self.footprints[second].position - self.footprints[first].position;
        let travel = self.stride_scale * cycle.travel;
        cycle.twins.first().map_or(travel + self.environment.floor.incline.dot(&travel) * UP, between)
    }

    /// The rigid motion of a loop's footprints over one period, and the radians by which it turns them to the left.
    pub fn period_motion(&self, capture: &Capture, cycle: &Cycle) -> (f64, Transform) {
        if self.curvature == 0.0 {
            return (0.0, self.travel(cycle).into());
        }
        let (path, travel) = (capture.path_frame(), self.stride_scale * cycle.travel);
        let (yaw, bend) = path.bend(self.curvature, &(path.origin + travel));
        (yaw, bend * Transform::from(travel))
    }

    /// The radians by which a loop turns in one period. It is 0 for any other clip.
    pub fn period_turn(&self, capture: &Capture) -> f64 {
        capture.seams.cycle().map_or(0.0, |cycle| self.period_motion(capture, cycle).0)
    }

    /// Whether the solver chooses, or has chosen, the place of any footprint.
    pub fn has_free_footprints(&self) -> bool {
        self.footprints.iter().any(|print| print.free) || self.free_shifts.iter().any(|shift| *shift != Vec3::zeros())
    }

    /// The rigid motion of the frames after a window: that of the footprint that ends last in it.
    pub fn tail(&self, capture: &Capture) -> Transform {
        let last =
            capture.footprints.iter().zip(&self.footprints).max_by_key(|(was, _)| (was.frames.end, was.frames.start));
        last.map_or(Transform::identity(), |(was, is)| is.placement() * was.placement().inverse())
    }
}
