//! The draft of the `mirror`, `join` and `layer` edits, which the real-time blender makes.

mod join;
mod layer;
mod other_clip;

use std::collections::BTreeMap;
use std::sync::Arc;

use ballon_core::capture::{Capture, Hints};
use ballon_core::contact::Correction;
use ballon_core::error::Result;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::Vec3;
use ballon_formats::{Extent, bvh};
use ballon_realtime::{Action, Ending, Mirror, NormalisedSkeleton};

use super::Source;
use crate::edits::{Assembly, Frames};
use crate::problem::{PlacedEdit, Problem};

/// A motion on the capture's skeleton, in world space.
struct Draft {
    poses: Vec<Pose>,
    feet_down: Vec<[bool; 2]>,
    /// The velocity that has been added to it, if it is to be written in place.
    travel: Vec3,
}

impl Problem {
    pub(super) fn assemblies(&self) -> impl Iterator<Item = (&PlacedEdit, Assembly<'_>)> {
        self.edits.iter().filter_map(|placed| Some((placed, placed.edit.assembly()?)))
    }

    /// The frames of each `join` edit's transition, by the edit's index.
    pub(super) fn transitions(&self, source: &Source) -> BTreeMap<usize, Frames> {
        let is_join = |index: &usize| matches!(self.edits[*index].edit.assembly(), Some(Assembly::Join));
        (0..self.edits.len()).filter(is_join).zip(source.transitions.iter().copied()).collect()
    }

    /// Replaces `source` by the draft of each assembling edit in turn.
    pub(super) fn assembled(&self, source: &mut Source, mut capture: Capture) -> Result<Capture> {
        let count = self.assemblies().count();
        for (rank, (placed, assembly)) in self.assemblies().enumerate() {
            let draft = match assembly {
                Assembly::Mirror => mirrored(&capture),
                Assembly::Join => self.joined(source, &capture, placed)?,
                Assembly::Layer(layer) => self.layered(source, &capture, placed, layer)?,
            };
            let given = if rank + 1 == count { self.corrections(source)? } else { Vec::new() };
            capture = self.recaptured(source, &capture, draft, given)?;
        }
        Ok(capture)
    }

    fn recaptured(&self, source: &mut Source, was: &Capture, draft: Draft, given: Vec<Correction>) -> Result<Capture> {
        let clip = was.to_file(&was.clip.with_poses(draft.poses));
        self.admit(source.work, &Extent::of(&clip))?;
        let stances = |side: Side| {
            let down = runs(draft.feet_down.iter().map(|down| down[side.index()]));
            down.into_iter().map(move |frames| Correction::planted(Extremity::Foot(side), frames))
        };
        let corrections: Vec<Correction> = Side::BOTH.into_iter().flat_map(stances).chain(given).collect();
        let Hints { mass, physique, stage_origin, stage_forward, .. } = self.hints;
        let hints = Hints { floor: Some(was.floor), ground_speed: Some(0.0), mass, physique, ..Hints::default() };
        let hints = Hints { stage_origin, stage_forward, environment: self.hints.environment.clone(), ..hints };
        let made = Capture::new(&clip, was.body.rig.clone(), was.space, &hints, &corrections);
        let made = made.map_err(|misfit| self.misfit(misfit))?;
        (source.file.clip, source.file.rows) = (clip, bvh::ChannelRows::default());
        Ok(Capture { travel: draft.travel, ..made })
    }
}

fn normalised(capture: &Capture) -> Arc<NormalisedSkeleton> {
    Arc::new(NormalisedSkeleton::new(&capture.body, &capture.smooth, Vec::new()))
}

/// The motion so far, for a blender on its own `skeleton`.
fn own_action(capture: &Capture, skeleton: &Arc<NormalisedSkeleton>) -> Action {
    Action::of(Arc::clone(skeleton), &capture.clip, capture.feet_down(), capture.floor).with_ending(Ending::Holds)
}

/// A `blended` pose with the joints outside the body, such as a root bone and IK targets, carried on from `original`.
fn with_followers(capture: &Capture, blended: &Pose, original: &Pose) -> Pose {
    let (rig, skeleton) = (&capture.body.rig, &capture.clip.skeleton);
    let rooted = rig.rooted(skeleton, blended);
    let choose = |joint: usize| if skeleton.descends(joint, rig.pelvis) { rooted[joint] } else { original[joint] };
    rig.unrooted(skeleton, (0..rooted.len()).map(choose).collect(), original)
}

fn mirrored(capture: &Capture) -> Draft {
    let skeleton = normalised(capture);
    let mirror = Mirror::new(&skeleton, &capture.clip.poses[0]);
    Draft {
        poses: capture.clip.poses.iter().map(|pose| mirror.pose(pose)).collect(),
        feet_down: capture.feet_down().into_iter().map(|[left, right]| [right, left]).collect(),
        travel: mirror.direction(&capture.travel),
    }
}
