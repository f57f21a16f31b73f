//! The edits applied to a capture: the world, the body and the demands that the stages solve for.

pub(crate) mod achieved;
mod character;
mod demands;
mod ground;
mod model;
mod seams;
mod site;

use std::ops::Range;

use ballon_core::environment::ExternalLoad;
use ballon_core::error::Result;
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_spacetime::{ForceCap, Scenario, SoftImpact};
use site::Site;

use crate::prepare::Part;
use crate::problem::{Change, Edit, HandleRequest, Problem, Timing, Vector};

/// A foot that lands this many seconds into an interaction was already ahead as it began, and makes the last step before it.
pub(crate) const LAST_STEP: f64 = 0.25;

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
    pub scenario: Scenario,
    /// For each edit.
    pub selections: Vec<Selection>,
}

impl std::ops::Deref for Plan {
    type Target = Scenario;

    fn deref(&self) -> &Scenario {
        &self.scenario
    }
}

impl std::ops::DerefMut for Plan {
    fn deref_mut(&mut self) -> &mut Scenario {
        &mut self.scenario
    }
}

impl Plan {
    pub fn new(problem: &Problem, part: &Part) -> Result<Self> {
        Self::partial(problem, part, |_| 1.0)
    }

    /// With each edit taken only `share(index)` of the way from the capture to what it asks.
    pub fn partial(problem: &Problem, part: &Part, share: impl Fn(usize) -> f64) -> Result<Self> {
        let capture = part.capture.as_ref();
        let free_timing = problem.timing == Timing::Free && !problem.edits.iter().all(Edit::is_loop);
        let mut plan = Self { scenario: Scenario::unedited(capture, free_timing), selections: Vec::new() };
        let world = if problem.edits.is_empty() { Vec::new() } else { capture.smooth.world() };
        for (index, edit) in problem.edits.iter().enumerate() {
            let site = Site::new(edit, part, &world, share(index))?;
            let selection = if site.share > 0.0 { plan.apply(edit, &site)? } else { Selection::default() };
            plan.selections.push(Selection { share: site.share, frames: site.frames, ..selection });
        }
        plan.join_seams(problem, capture)?;
        plan.lay_on_floor();
        plan.simplified_model = model::choose(&plan, problem, capture)?;
        plan.handles = HandleRequest::resolve(plan.simplified_model, &problem.handles)?;
        Ok(plan)
    }

    fn apply(&mut self, edit: &Edit, site: &Site<'_>) -> Result<Selection> {
        let mut selection = Selection::default();
        match &edit.change {
            Change::Gravity(value) => self.environment.gravity = site.toward(self.environment.gravity, *value),
            Change::Friction(value) => self.environment.friction = site.toward(self.environment.friction, *value),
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
                self.environment.loads.push(ExternalLoad { joint: site.joint(at)?, frames });
            }
            Change::Force { at, force } => {
                let bent = if let Vector::Heading(_) = force { self.curvature } else { 0.0 };
                let push = |(frame, on): (usize, f64)| {
                    let (_, bend) =
                        site.capture.stage.bend(bent, &site.world[frame][self.body.rig.pelvis].translation.vector);
                    (0.0, bend.rotation * site.space(*force, frame) * force.parts() * on * site.share)
                };
                let load =
                    ExternalLoad { joint: site.joint(at)?, frames: site.switched().enumerate().map(push).collect() };
                selection.entries = append(&mut self.environment.loads, [load]);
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
                selection.entries = append(
                    &mut self.force_caps,
                    cap.map(|cap| ForceCap { frames: site.frames.clone(), body_weights: site.cap(cap) }),
                );
                self.soft_impacts.push(SoftImpact { frames: site.frames.clone(), weight: site.share * softness });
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
