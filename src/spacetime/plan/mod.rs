//! The edits applied to a capture: the world, the body and the demands that the stages solve for.

mod character;
mod demands;
mod ground;
mod model;
mod seams;
mod site;

use std::ops::Range;

pub(crate) use character::Tone;
pub(crate) use demands::{Apex, Pin, Spell};
use site::Site;

use crate::body::{Body, Burden, Footprint, Surroundings};
use crate::error::Result;
use crate::motion::geometry::{Quat, Vec3};
use crate::problem::{Change, Edit, Handle, KNOTS_PER_SECOND, Model, Part, Problem, Timing, Vector};

/// What one edit acts on.
#[derive(Debug, Clone, Default)]
pub(crate) struct Selection {
    /// Of the cropped capture.
    pub frames: Range<usize>,
    /// Each footprint, with the rotation from the edit's space to the world's there.
    pub footprints: Vec<(usize, Quat)>,
    pub joints: Vec<usize>,
    /// Its entries in whichever of the plan's lists it adds to.
    pub entries: Range<usize>,
    /// How much of the edit is made, from 0 to 1.
    pub share: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub surroundings: Surroundings,
    /// The capture's footprints, in their order, where the edits put them.
    pub footprints: Vec<Footprint>,
    /// For each footprint, how far the solver has moved it for being free. It is empty until they are settled.
    free_shifts: Vec<Vec3>,
    /// Radians to the left for each metre by which the path is bent.
    pub curvature: f64,

    pub body: Body,
    /// Each bone that changes length, by the joint at its end, with its scale.
    bones: Vec<(usize, f64)>,
    /// Each locked joint, with its rotation.
    pub locks: Vec<(usize, Quat)>,
    is_reweighed: bool,
    pub tones: Vec<Tone>,

    /// With nothing to change there is no reason to retime, so this needs an edit too.
    pub free_timing: bool,
    pub knots_per_second: f64,
    pub spells: Vec<Spell>,
    pub apexes: Vec<Apex>,
    pub pins: Vec<Pin>,
    /// Frames, and the most vertical ground force in them, in body weights on Earth.
    pub caps: Vec<(Range<usize>, f64)>,
    /// Frames, and the weight of soft impacts in them.
    pub softness: Vec<(Range<usize>, f64)>,
    /// How far the centre of pressure is drawn from its captured place to the middle of the support, from 0 to 1.
    pub balance: f64,
    /// The factor on every cost of leaving the capture's poses.
    pub fidelity: f64,

    pub model: Model,
    pub handles: Vec<Handle>,
    /// For each edit.
    pub selections: Vec<Selection>,
}

impl Plan {
    pub fn new(problem: &Problem, part: &Part<'_>) -> Result<Self> {
        Self::partial(problem, part, |_| 1.0)
    }

    /// With each edit taken only `share(index)` of the way from the capture to what it asks.
    pub fn partial(problem: &Problem, part: &Part<'_>, share: impl Fn(usize) -> f64) -> Result<Self> {
        let capture = part.capture.as_ref();
        let mut plan = Self {
            surroundings: Surroundings::plain(capture.floor),
            footprints: capture.footprints.clone(),
            free_shifts: Vec::new(),
            curvature: 0.0,
            body: capture.body.clone(),
            bones: Vec::new(),
            locks: Vec::new(),
            is_reweighed: false,
            tones: Vec::new(),
            free_timing: problem.timing == Timing::Free && !problem.edits.iter().all(Edit::is_loop),
            knots_per_second: KNOTS_PER_SECOND,
            spells: Vec::new(),
            apexes: Vec::new(),
            pins: Vec::new(),
            caps: Vec::new(),
            softness: Vec::new(),
            balance: 0.0,
            fidelity: 1.0,
            model: Model::Biped,
            handles: Vec::new(),
            selections: Vec::new(),
        };
        let world = if problem.edits.is_empty() { Vec::new() } else { capture.smooth.world() };
        for (index, edit) in problem.edits.iter().enumerate() {
            let site = Site::new(edit, part, &world, share(index))?;
            let selection = if site.share > 0.0 { plan.apply(edit, &site)? } else { Selection::default() };
            plan.selections.push(Selection { share: site.share, frames: site.frames, ..selection });
        }
        plan.join_seams(problem, capture)?;
        plan.lay_on_floor();
        plan.model = model::choose(&plan, problem, capture)?;
        plan.handles = Handle::resolve(plan.model, &problem.handles)?;
        Ok(plan)
    }

    /// The same for a motion that obeyed the physics at its knots and not in its frames, which are `frame_time` apart. Fast
    /// frames get finer knots, and slow ones a knot each, so that both see the same accelerations.
    pub fn on_other_knots(mut self, frame_time: f64) -> Self {
        let rate = frame_time.recip();
        self.knots_per_second = if rate < 0.9 * KNOTS_PER_SECOND { rate } else { 2.0 * KNOTS_PER_SECOND };
        self
    }

    /// Whether the body has to stand differently over its feet to keep its centre of pressure.
    pub fn leans(&self) -> bool {
        !self.surroundings.burdens.is_empty() || self.is_reweighed || self.balance > 0.0 || self.curvature != 0.0
    }

    fn apply(&mut self, edit: &Edit, site: &Site<'_>) -> Result<Selection> {
        let mut selection = Selection::default();
        match &edit.change {
            Change::Gravity(value) => self.surroundings.gravity = site.toward(self.surroundings.gravity, *value),
            Change::Friction(value) => self.surroundings.friction = site.toward(self.surroundings.friction, *value),
            Change::Slope { forward, left } => self.tilt_floor(site, *forward, *left),
            Change::Obstacle { centre, size, turn } => {
                selection.entries = self.add_obstacle(site, *centre, *size, *turn)
            }
            Change::Footprint { foot, shift, turn, free } => {
                selection.footprints = self.move_footprints(site, *foot, *shift, *turn, *free)?
            }
            Change::LimbLength { limb, scale } => self.scale_limbs(site, *limb, site.toward(1.0, *scale)),
            Change::SegmentMass { segment, scale, shift } => {
                self.reweigh(*segment, site.toward(1.0, *scale), &(site.share * shift))
            }
            Change::LockJoint { joint, angle } => selection.joints.push(self.lock(site, joint, *angle)?),
            Change::Muscle { group, stiffness, damping, strength } => {
                selection.joints = self.tone(site, *group, |tone| {
                    [tone.stiffness, tone.damping, tone.strength] =
                        [stiffness, damping, strength].map(|scale| site.toward(1.0, *scale));
                })?;
            }
            Change::Tension { group, scale, ease } => {
                selection.joints = self.tone(site, *group, |tone| {
                    let factors = site.eased(*ease).map(|on| site.toward(1.0, *scale).powf(on));
                    tone.tension.iter_mut().zip(factors).for_each(|(tension, factor)| *tension *= factor);
                })?;
            }
            Change::Load { at, mass } => {
                let frames = site.switched().map(|on| (on * site.share * mass, Vec3::zeros())).collect();
                self.surroundings.burdens.push(Burden { joint: site.joint(at)?, frames });
            }
            Change::Force { at, force } => {
                let bent = if let Vector::Heading(_) = force { self.curvature } else { 0.0 };
                let push = |(frame, on): (usize, f64)| {
                    let (_, bend) =
                        site.capture.stage.bend(bent, &site.world[frame][self.body.rig.pelvis].translation.vector);
                    (0.0, bend.rotation * site.space(*force, frame) * force.parts() * on * site.share)
                };
                let burden = Burden { joint: site.joint(at)?, frames: site.switched().enumerate().map(push).collect() };
                selection.entries = append(&mut self.surroundings.burdens, [burden]);
            }
            Change::Duration { of, length } => selection.entries = self.time_spells(site, *of, *length)?,
            Change::Curve(radius) => self.bend_path(site, *radius),
            Change::Loop | Change::Brace | Change::Retarget { .. } | Change::Sketch { .. } => {}
            Change::Action { joint, .. } => {
                selection.joints.extend(joint.as_ref().map(|joint| site.joint(joint)).transpose()?)
            }
            Change::JumpHeight(height) => selection.entries = self.set_apexes(site, *height)?,
            Change::Pin { joint, target, ease } => selection.entries = self.add_pin(site, joint, *target, *ease)?,
            Change::Impact { cap, softness } => {
                site.footprints(None)?;
                selection.entries = append(&mut self.caps, cap.map(|cap| (site.frames.clone(), site.cap(cap))));
                self.softness.push((site.frames.clone(), site.share * softness));
            }
            Change::Balance(amount) => self.balance = site.share * amount,
            Change::Fidelity(weight) => self.fidelity = site.toward(1.0, *weight),
        }
        Ok(selection)
    }
}

/// Adds `new` to `list`, and gives their places in it.
fn append<T>(list: &mut Vec<T>, new: impl IntoIterator<Item = T>) -> Range<usize> {
    let first = list.len();
    list.extend(new);
    first..list.len()
}
