//! The world after the edits: its gravity, the body, the footprints and the caps on force.

use std::ops::Range;

use super::figure;
use crate::body::{Body, Capture, EARTH_GRAVITY, Footprint, Stage, flights};
use crate::error::{Place, Result};
use crate::motion::Clip;
use crate::motion::geometry::{FORWARD, Quat, UP, Vec3, turn, yaw_of};
use crate::problem::{Change, Frames, Handle, LimbChoice, Model, Problem, Source, Timing, Vector};

/// The part of the motion that one edit acts on.
#[derive(Debug, Clone)]
pub(crate) struct Selection {
    /// Of the cropped capture.
    pub frames: Range<usize>,
    /// Each footprint, with the rotation from the edit's space to the world's there.
    pub footprints: Vec<(usize, Quat)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub gravity: f64,
    pub body: Body,
    /// Each bone that changes length, by the joint at its end, with its scale.
    bones: Vec<(usize, f64)>,
    /// The capture's footprints, in their order, where the edits put them.
    pub footprints: Vec<Footprint>,
    /// For each edit, what it acts on.
    pub selections: Vec<Selection>,
    /// Frames, and the most vertical ground force in them, in body weights on Earth.
    pub caps: Vec<(Range<usize>, f64)>,
    /// With nothing to change there is no reason to retime, so this needs an edit too.
    pub free_timing: bool,
    pub model: Model,
    pub handles: Vec<Handle>,
}

impl Plan {
    pub fn new(problem: &Problem, source: &Source, capture: &Capture) -> Result<Self> {
        let mut plan = Self {
            gravity: EARTH_GRAVITY,
            body: capture.body.clone(),
            bones: Vec::new(),
            footprints: capture.footprints.clone(),
            selections: Vec::new(),
            caps: Vec::new(),
            free_timing: problem.timing == Timing::Free && !problem.edits.is_empty(),
            model: Model::Biped,
            handles: Vec::new(),
        };
        for edit in &problem.edits {
            let mut selection =
                Selection { frames: within(source, edit.change.frames(), &edit.place)?, footprints: Vec::new() };
            match edit.change {
                Change::Gravity(value) => plan.gravity = value,
                Change::LimbLength { limb, scale } => plan.scale_limbs(&capture.clip, limb, scale),
                Change::Impact { max_body_weights, .. } => plan.caps.push((selection.frames.clone(), max_body_weights)),
                Change::Footprint { foot, shift, turn_degrees, .. } => {
                    let of_foot = capture
                        .footprints
                        .iter()
                        .enumerate()
                        .filter(|(_, print)| foot.is_none_or(|side| print.side == side));
                    let touches = |frames: &Range<usize>| {
                        frames.start < selection.frames.end && selection.frames.start < frames.end
                    };
                    let chosen: Vec<usize> =
                        of_foot.clone().filter(|(_, print)| touches(&print.frames)).map(|(index, _)| index).collect();
                    if chosen.is_empty() {
                        let known: Vec<String> =
                            of_foot.take(12).map(|(_, print)| source.number(&print.frames).to_string()).collect();
                        let remedy =
                            format!("choose `frames` that touch one; `ballon inspect` lists them: {}", known.join(" "));
                        return Err(edit.place.error("this edit selects no footprint", remedy));
                    }
                    selection.footprints =
                        chosen.into_iter().map(|index| (index, plan.space_at(capture, index, shift))).collect();
                    plan.move_footprints(&selection.footprints, &shift.parts(), turn_degrees.to_radians());
                }
            }
            plan.selections.push(selection);
        }
        plan.model = plan.choose_model(problem, capture)?;
        plan.handles = Handle::resolve(plan.model, &problem.handles)?;
        Ok(plan)
    }

    /// The same joint angles on the edited skeleton.
    pub fn reshape(&self, clip: &Clip) -> Clip {
        let mut clip = clip.clone();
        self.bones.iter().for_each(|&(joint, scale)| clip.scale_bone(joint, scale));
        clip
    }

    fn scale_limbs(&mut self, clip: &Clip, choice: LimbChoice, scale: f64) {
        let Body { rig, segments, axes, .. } = &mut self.body;
        for limb in choice.sides().map(|side| if choice.legs { rig.legs } else { rig.arms }[side.index()]) {
            self.bones.extend(clip.skeleton.chain(limb.root, limb.end)[1..].iter().map(|&joint| (joint, scale)));
            for segment in segments.iter_mut().filter(|segment| [limb.root, limb.middle].contains(&segment.joint)) {
                segment.block = segment.block.stretched(&(axes[segment.joint] * UP), scale);
            }
        }
    }

    /// The rotation from the space of `vector` to the world's, at a footprint.
    fn space_at(&self, capture: &Capture, index: usize, vector: Vector) -> Quat {
        let (clip, footprint) = (&capture.smooth, &self.footprints[index]);
        let facing = |frame: usize| {
            turn(&UP, Stage::heading(&self.body.rig, &clip.skeleton.world(&clip.poses[frame]))) * FORWARD
        };
        match vector {
            Vector::Stage(_) => turn(&UP, capture.stage.yaw),
            Vector::Clip(_) => capture.space.up_axis.to_world(),
            Vector::Heading(_) => {
                let turned_so_far = footprint.yaw - capture.footprints[index].yaw;
                turn(&UP, yaw_of(&footprint.frames.clone().map(facing).sum()) + turned_so_far)
            }
        }
    }

    fn move_footprints(&mut self, chosen: &[(usize, Quat)], shift: &Vec3, angle: f64) {
        let pivot =
            chosen.iter().map(|&(index, _)| self.footprints[index].position).sum::<Vec3>() / chosen.len() as f64;
        for &(index, space) in chosen {
            let footprint = &mut self.footprints[index];
            footprint.position = pivot + turn(&UP, angle) * (footprint.position - pivot) + space * shift;
            footprint.yaw += angle;
        }
    }

    /// The hopper has one leg for both, so it needs the feet to land in pairs, and the edits to treat them alike.
    fn choose_model(&self, problem: &Problem, capture: &Capture) -> Result<Model> {
        let legs_alike = problem.edits.iter().all(|edit| {
            !matches!(edit.change, Change::LimbLength { limb: LimbChoice { legs: true, side: Some(_) }, .. })
        });
        let moved_together = |&[left, right]: &[usize; 2]| {
            let [was, is] = [&capture.footprints, &self.footprints]
                .map(|all| all[left].placement().inv_mul(&all[right].placement()));
            (was.to_homogeneous() - is.to_homogeneous()).amax() < 1e-6
        };
        let obstacle = match figure::pairs(&capture.footprints) {
            None => Some("the feet do not always land together"),
            Some(pairs) if !(legs_alike && pairs.iter().all(moved_together)) => {
                Some("the edits treat the two legs differently")
            }
            Some(_) => None,
        };
        let needs_knees = || Handle::resolve(Model::Hopper, &problem.handles).is_err();
        match (&problem.model, obstacle) {
            (Some(model), Some(obstacle)) if model.value == Model::Hopper => Err(model.place.error(
                format!("the hopper has one leg for both, and {obstacle}"),
                "use `model = \"biped\"`, or crop `frames` to the two-footed jump",
            )),
            (Some(model), _) => Ok(model.value),
            (None, None) if !flights(&capture.footprints, capture.clip.frames()).is_empty() && !needs_knees() => {
                Ok(Model::Hopper)
            }
            (None, _) => Ok(Model::Biped),
        }
    }
}

/// The frames of the cropped clip that the user's `frames` cover: all of them by default.
fn within(source: &Source, frames: Option<Frames>, place: &Place) -> Result<Range<usize>> {
    let (used, frames) = (source.frames, frames.unwrap_or(source.frames));
    if !frames.overlaps(used) {
        return Err(
            place.error(format!("this edit's frames {frames} miss the clip"), format!("choose frames within {used}"))
        );
    }
    Ok((frames.first.max(used.first) - used.first) as usize..(frames.last.min(used.last) - used.first) as usize + 1)
}
