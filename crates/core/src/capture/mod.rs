//! A clip with everything inferred from it: its unit and up axis, its humanoid, its floor, its contacts and its stage.

mod cycle;
mod flaws;
mod rearranged;
mod root_path;
mod seams;
mod sections;
mod space;
mod stage;
mod treadmill;
mod up;

use std::ops::Range;

pub use cycle::Stride;
pub use flaws::{Flaw, FlawKind, Ground};
pub use root_path::RootFrame;
pub use seams::{Cycle, Seams};
pub use space::{DeclaredSpace, Space, UpAxis};
pub use stage::Stage;

use crate::contact::{BodyContact, ContactDetector, Correction, Footprint, LOWEST_STEP, Surface, flights};
use crate::environment::{EARTH_GRAVITY, Environment, Floor};
use crate::humanoid::masses::SegmentSurvey;
use crate::humanoid::{self, GivenParts, Humanoid, Physique, REFERENCE_STATURE, Rig, RigFault, axes, feet};
use crate::motion::filter::{greatest, median};
use crate::motion::geometry::{Transform, UP, Vec3, level, yaw_of};
use crate::motion::{AnimationClip, Pose};

/// Jitter faster than this, in seconds, is taken for noise in the capture. It passes about 12 Hz.
pub const NOISE_TIME: f64 = 0.02;
/// How many poses are sampled to measure a skeleton's proportions.
const SURVEYED_POSES: usize = 64;
/// Statures in metres outside this range mean that the unit is wrong.
const POSSIBLE_STATURES: std::ops::Range<f64> = 0.1..30.0;

/// A file's own unit is believed when it gives a stature in this range.
const DECLARED_STATURES: std::ops::Range<f64> = 0.4..5.0;

/// What the user has said about a clip. Points and directions are along the file's axes, in metres.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    pub metres_per_unit: Option<f64>,
    pub up_axis: Option<UpAxis>,
    pub floor: Option<f64>,
    pub mass: Option<f64>,
    pub physique: Physique,
    pub stage_origin: Option<Vec3>,
    pub stage_forward: Option<Vec3>,
    pub ground_speed: Option<f64>,
    pub ground: Ground,
    /// The frames in which pops and the like are mended. Default: the motion stays as it is.
    pub mended_frames: Option<Range<usize>>,
    pub parts: GivenParts,
    pub declared: Option<DeclaredSpace>,
    /// The environment of the clip as it is, in world space. Its floor's height is ignored. Default: Earth, on a level floor.
    pub environment: Option<Environment>,
}

impl Hints {
    /// The clip's environment, with its floor at this `height`.
    fn environment_over(&self, height: f64) -> Environment {
        let mut environment = self.environment.clone().unwrap_or_else(|| Environment::earth(0.0));
        environment.floor.origin.y = height;
        environment
    }
}

/// Why a clip cannot be understood as a person moving.
#[derive(Debug)]
pub enum Misfit {
    Rig(RigFault),
    /// The stature in metres that the given unit implies.
    Stature(f64),
    StageForwardIsVertical,
}

#[derive(Debug, Clone)]
pub struct Capture {
    pub space: Space,
    /// For a clip run in place, the velocity that has been added to it.
    pub travel: Vec3,
    /// The clip as captured, in world space, but for the flaws that are mended.
    pub clip: AnimationClip,
    /// What was found wrong with the clip as it was read. A part of a take has none of its own.
    pub flaws: Vec<Flaw>,
    /// The same without its glitches and jitter.
    pub smooth: AnimationClip,
    pub body: Humanoid,
    /// The floor's height at the stage's origin.
    pub floor: f64,
    /// The floor's rise for each metre along x and z. It is 0 unless the clip is audited on a slope.
    pub incline: Vec3,
    /// The gravity in m/s² under which its contacts were found.
    pub gravity: f64,
    pub footprints: Vec<Footprint>,
    /// Empty for a motion that its footprints alone can carry.
    pub body_contacts: Vec<BodyContact>,
    /// The intervals with nothing down in which the body does not fall.
    pub unsupported: Vec<Range<usize>>,
    pub stage: Stage,
    /// The rigid motion by which it has been [moved](Self::moved) from where its file has it.
    pub placement: Transform,
    pub seams: Seams,
    /// The frame time of the output. It differs from the clip's when retargeting has rescaled time.
    pub written_frame_time: f64,
    /// Whether this body really performed the motion. It is false for a sketch and for a retargeted clip.
    pub is_performed: bool,
    /// The stature in metres that a retargeted clip is meant to have.
    pub target_stature: Option<f64>,
}

impl Capture {
    /// The fewest frames from which contacts and accelerations can be told.
    pub const FEWEST_FRAMES: usize = 5;
    /// Kilograms, when the user gives none.
    pub const DEFAULT_MASS: f64 = 70.0;

    /// Finds the body parts, the unit and the up axis. One frame is enough.
    pub fn survey(clip: &AnimationClip, hints: &Hints, warnings: &mut Vec<String>) -> Result<(Rig, Space), Misfit> {
        let stride = clip.frames().div_ceil(SURVEYED_POSES);
        let some = clip.with_poses(clip.poses.iter().step_by(stride).cloned().collect());
        let rig = Rig::infer(&some, &hints.parts, warnings).map_err(Misfit::Rig)?;
        let stature = humanoid::stature(&rig, &rig.on_own_tree(&some).world());
        let declared = hints.declared.map(|own| own.metres_per_unit).filter(|_| hints.metres_per_unit.is_none());
        let believed = declared.filter(|unit| DECLARED_STATURES.contains(&(unit * stature)));
        if let Some(unit) = declared.filter(|_| believed.is_none()) {
            warnings.push(format!(
                "the file's own unit makes the character {:.3} m tall, so another is inferred; set `metres_per_unit` if it is right",
                unit * stature
            ));
        }
        let metres_per_unit =
            hints.metres_per_unit.or(believed).or_else(|| space::common_unit(stature)).unwrap_or_else(|| {
                warnings.push(format!(
                    "no common unit fits this skeleton, so it is taken to be {REFERENCE_STATURE:.2} m tall; \
                 set `metres_per_unit` if that is wrong"
                ));
                space::fitted_unit(stature)
            });
        if !POSSIBLE_STATURES.contains(&(stature * metres_per_unit)) {
            return Err(Misfit::Stature(stature * metres_per_unit));
        }
        let stated = hints.declared.and_then(|declared| declared.up).map(|up| UpAxis::nearest(&up));
        let axes = [hints.up_axis, stated];
        let up_axis = up::choose(&rig.on_own_tree(clip), &rig, [stature, metres_per_unit], axes, warnings);
        Ok((rig, Space { metres_per_unit, up_axis }))
    }

    /// Infers the humanoid, the floor and the contacts of `clip`, which is in its file's space and has at least [`Self::FEWEST_FRAMES`].
    pub fn new(
        clip: &AnimationClip,
        rig: Rig,
        space: Space,
        hints: &Hints,
        corrections: &[Correction],
    ) -> Result<Self, Misfit> {
        let mut clip = space.clip_to_world(&rig.on_own_tree(clip));
        let flaws = flaws::mend(&mut clip, &rig, hints);
        let (capture, world) = Self::with_body(clip, rig, space, hints);
        Ok(Self { flaws, ..capture }.staged(hints)?.with_contacts(&world, hints, corrections))
    }

    /// `clip`, which is in world space, with its humanoid and its floor, and its smoothed poses in the world.
    fn with_body(mut clip: AnimationClip, rig: Rig, space: Space, hints: &Hints) -> (Self, Vec<Pose>) {
        let mut smooth = clip.smoothed(NOISE_TIME);
        let mut world = smooth.world();
        let stature = humanoid::stature(&rig, &world);
        let mass = hints.mass.unwrap_or(Self::DEFAULT_MASS);
        let size = stature / REFERENCE_STATURE;
        let travel = treadmill::infer(&rig, &world, clip.frame_time, size, hints.ground_speed);
        if travel != Vec3::zeros() {
            let step = travel * clip.frame_time;
            [&mut clip, &mut smooth].into_iter().for_each(|clip| rig.shift(clip, |frame| frame as f64 * step));
            world = smooth.world();
        }

        let mut axes = axes::infer(&rig, &world);
        let ground = hints.environment_over(0.0).floor;
        // The feet are measured square to the floor, which is tilted about a point at the height 0.
        let slope = Floor { origin: level(&ground.origin), ..ground };
        let cosine = (slope.tilt() * UP).y;
        let given = hints.floor.map(|floor| cosine * floor);
        let feet = feet::infer(&smooth, &slope.levelled(&world), &rig, size, given, &mut axes);
        let soles = feet.soles;
        let floor = feet.floor / cosine;
        let rest = &clip.skeleton.at_rest();
        let segments =
            SegmentSurvey { rig: &rig, world: &world, rest, axes: &axes, mass, size, physique: hints.physique }
                .segments(&soles);
        let palms = rig.arms.map(|arm| feet::palm(&arm, &world[0], size));
        let upper_joints = Default::default();
        let body = Humanoid { rig, stature, mass, segments, soles, palms, axes, upper_joints, robot: None };
        (Self { travel, ..Self::without_contacts(clip, smooth, body, space, floor) }, world)
    }

    /// A robot's motion with its contacts. `clip` is in world space, over a floor at the height 0 unless `hints` give another.
    pub fn of_robot(
        clip: AnimationClip,
        body: Humanoid,
        hints: &Hints,
        corrections: &[Correction],
    ) -> Result<Self, Misfit> {
        let smooth = clip.smoothed(NOISE_TIME);
        let world = smooth.world();
        let capture = Self::without_contacts(clip, smooth, body, Space::WORLD, hints.floor.unwrap_or_default());
        let found = Self { is_performed: false, ..capture }.staged(hints)?.with_contacts(&world, hints, corrections);
        let skids = found.skids();
        if skids.is_empty() {
            return Ok(found);
        }
        Ok(found.with_contacts(&world, hints, &[&skids, corrections].concat()))
    }

    /// That each foot which was found to slide along the floor, with only the feet down, is planted. A person may be meant to
    /// skate, but a robot that does is at fault.
    fn skids(&self) -> Vec<Correction> {
        let foot = |contact: &BodyContact| contact.site.extremity().filter(|limb| !limb.is_hand());
        let is_upright = |frames: &Range<usize>| {
            let mut others = self.body_contacts.iter().filter(|other| foot(other).is_none());
            !others.any(|other| other.frames.start < frames.end && frames.start < other.frames.end)
        };
        let on_floor = self.body_contacts.iter().filter(|own| matches!(own.surface, Surface::Floor) && !own.is_given);
        let upright = on_floor.filter(|own| is_upright(&own.frames));
        upright.filter_map(|own| Some(Correction::planted(foot(own)?, own.frames.clone()))).collect()
    }

    /// A motion in world space on a level floor, before anything is known to bear its weight.
    pub fn without_contacts(
        clip: AnimationClip,
        smooth: AnimationClip,
        body: Humanoid,
        space: Space,
        floor: f64,
    ) -> Self {
        let ends = [0, clip.frames() - 1].map(|frame| clip.skeleton.world(&clip.poses[frame]));
        Self {
            written_frame_time: clip.frame_time,
            is_performed: true,
            target_stature: None,
            stage: Stage::infer(&body.rig, &ends, floor),
            space,
            travel: Vec3::zeros(),
            clip,
            flaws: Vec::new(),
            smooth,
            body,
            floor,
            incline: Vec3::zeros(),
            gravity: EARTH_GRAVITY,
            footprints: Vec::new(),
            body_contacts: Vec::new(),
            unsupported: Vec::new(),
            placement: Transform::identity(),
            seams: Seams::Open,
        }
    }

    /// With the stage that `hints` give.
    fn staged(mut self, hints: &Hints) -> Result<Self, Misfit> {
        if let Some(origin) = hints.stage_origin {
            self.stage.origin = level(&self.space.direction_to_world(&origin)) + self.floor * UP;
        }
        if let Some(forward) = hints.stage_forward {
            let forward = level(&self.space.direction_to_world(&forward)).try_normalize(1e-9);
            self.stage.yaw = yaw_of(&forward.ok_or(Misfit::StageForwardIsVertical)?);
        }
        Ok(self)
    }

    /// With the contacts that its smoothed poses `world` have.
    pub fn with_contacts(self, world: &[Pose], hints: &Hints, corrections: &[Correction]) -> Self {
        let environment = &hints.environment_over(self.floor);
        let detector = ContactDetector { body: &self.body, world, frame_time: self.clip.frame_time, environment };
        let (footprints, body_contacts) = detector.contacts(corrections);
        let unsupported = detector.unsupported(&footprints, &body_contacts);
        let (incline, gravity) = (environment.floor.incline, environment.gravity);
        Self { incline, gravity, footprints, body_contacts, unsupported, ..self }
    }

    /// A motion of this body, as its file would hold it.
    pub fn to_file(&self, clip: &AnimationClip) -> AnimationClip {
        self.body.rig.on_file_tree(self.space.clip_to_file(clip))
    }

    /// The inverse of [`Self::to_file`].
    pub fn to_world(&self, clip: &AnimationClip) -> AnimationClip {
        self.space.clip_to_world(&self.body.rig.on_own_tree(clip))
    }

    /// The floor, with its slope.
    pub fn ground(&self) -> Floor {
        Floor { origin: self.stage.origin, incline: self.incline }
    }

    /// Whether anything ever bears weight.
    pub fn has_contact(&self) -> bool {
        !self.footprints.is_empty() || !self.body_contacts.is_empty()
    }

    /// Whether a simplified character can stand for it: it is a person's, and only footprints bear its weight.
    pub fn can_be_simplified(&self) -> bool {
        self.body_contacts.is_empty() && self.body.robot.is_none()
    }

    /// The intervals with nothing down.
    pub fn flights(&self) -> Vec<Range<usize>> {
        flights(&self.footprints, &self.body_contacts, self.clip.frames())
    }

    /// For each frame, which feet are down, and the height of the ground under the latest.
    pub fn contacts(&self) -> Vec<([bool; 2], f64)> {
        let mut contacts = vec![([false; 2], None); self.clip.frames()];
        for print in self.footprints.iter().filter(|print| !print.limb.is_hand()) {
            print.frames.clone().for_each(|frame| contacts[frame].0[print.limb.index()] = true);
            contacts[print.frames.start].1 = Some(print.position.y);
        }
        let carry_on = |ground: &mut f64, (down, landed): ([bool; 2], Option<f64>)| {
            *ground = landed.unwrap_or(*ground);
            Some((down, *ground))
        };
        contacts.into_iter().scan(self.floor, carry_on).collect()
    }

    /// For each frame, whether the left and the right foot are down.
    pub fn feet_down(&self) -> Vec<[bool; 2]> {
        self.contacts().into_iter().map(|(down, _)| down).collect()
    }

    /// The footprints against which the clip is audited. They last only while the foot is firmly down, and those that are
    /// too near to the floor to be on a step or in a pit are put on it. A floor that `is_given` by the user has no pits.
    pub fn audited_footprints(&self, environment: &Environment, is_given: bool) -> Vec<Footprint> {
        let mut footprints = self.footprints.clone();
        let world = self.clip.world();
        ContactDetector { body: &self.body, world: &world, frame_time: self.clip.frame_time, environment }
            .trim_margins(&mut footprints);
        // A robot's file has its floor, so one that never comes down to it hovers.
        let heights = footprints.iter().map(|print| self.ground().clearance(&print.position));
        let lowest = heights.reduce(f64::min).filter(|_| self.body.robot.is_some() && self.body_contacts.is_empty());
        let lowest_step = LOWEST_STEP + lowest.unwrap_or_default().max(0.0) / self.body.size();
        for print in footprints.iter_mut().filter(|print| !print.limb.is_hand()) {
            let deepest = if is_given { f64::INFINITY } else { feet::DEEPEST_SINKING };
            let height = self.ground().clearance(&print.position);
            if (-deepest..lowest_step).contains(&(height / self.body.size())) {
                print.position.y -= height;
            }
        }
        footprints
    }
}

/// How many frames of a rest pose an exporter has put before the motion: one of any pose, or several in which no joint is
/// turned, as a capture has before its markers are seen.
pub fn leading_rest_frames(clip: &AnimationClip) -> usize {
    /// Radians.
    const SMALLEST_LEAP: f64 = 0.3;
    const TIMES_A_USUAL_STEP: f64 = 5.0;
    /// Seconds.
    const LONGEST_BLANK: f64 = 0.25;
    let is_unturned = |pose: &&Pose| pose.iter().all(|joint| joint.rotation.angle() < 1e-6);
    let count = clip.poses.iter().take_while(is_unturned).count().max(1);
    let step = |pair: &[Pose]| greatest(pair[0].iter().zip(&pair[1]).map(|(a, b)| a.rotation.angle_to(&b.rotation)));
    let steps: Vec<f64> = clip.poses.windows(2).skip(count - 1).take(6).map(step).collect();
    let leaps =
        steps.len() > 1 && steps[0] > SMALLEST_LEAP.max(TIMES_A_USUAL_STEP * median(steps[1..].iter().copied()));
    // A pose that is held for longer is part of a keyed clip.
    if leaps && (count == 1 || count as f64 * clip.frame_time <= LONGEST_BLANK) { count } else { 0 }
}
