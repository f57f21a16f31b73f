//! The `retarget` edit's first step: the motion on another skeleton, frame for frame.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::{Capture, Hints, Misfit, leading_rest_frames};
use ballon_core::contact::Correction;
use ballon_core::error::Result;
use ballon_core::humanoid::{PARTS, RigFault};
use ballon_core::motion::{AnimationClip, Pose};
use ballon_formats::{self as formats, Extent, LoadedFile, ReadRequest, bvh, files};
use ballon_realtime::{NormalisedSkeleton, Retargeter};

use super::parts::NamedParts;
use super::{Source, Work};
use crate::problem::{ClipName, Located, Problem, Timing};

/// The most frames × joints that are read of the target. That is minutes of motion, and enough to infer its humanoid.
const MAX_RIG_TRANSFORMS: usize = 1_000_000;

/// Whether the first pose has a straight back and straight legs, side by side under it.
fn stands(Capture { clip, body, .. }: &Capture) -> bool {
    let (rig, world) = (&body.rig, clip.skeleton.world(&clip.poses[0]));
    let is_upright = |chain: &[usize]| {
        let bones = chain.windows(2).map(|pair| world[pair[1]].translation.vector - world[pair[0]].translation.vector);
        bones.clone().map(|bone| bone.y).sum::<f64>() >= 0.9 * bones.map(|bone| bone.norm()).sum::<f64>()
    };
    is_upright(&rig.spine) && rig.legs.iter().all(|leg| is_upright(&[leg.end, leg.middle, leg.root]))
}

impl Problem {
    /// The file of a `retarget` edit, understood from its scene's rest pose if that stands, or else from its motion.
    fn read_rig(
        &self,
        name: &Located<ClipName>,
        metres_per_unit: Option<f64>,
        parts: NamedParts<'_>,
        warnings: &mut Vec<String>,
    ) -> Result<(LoadedFile, Capture)> {
        let path = if let ClipName::File(path) = &name.value { Some(path.as_path()) } else { None };
        let origin = path.map_or(name.value.title(), |path| path.display().to_string());
        let bytes = match path {
            None => name.value.held_bytes().to_vec(),
            Some(path) => files::read_bytes(path).map_err(|error| {
                name.place.error(
                    format!("cannot read {origin:?}: {error}"),
                    "check the path, which is relative to the problem file",
                )
            })?,
        };
        let warned = warnings.len();
        let mut understood = |is_rig: bool| {
            let request = ReadRequest {
                origin: &origin,
                path,
                animation: None,
                fps: None,
                skeleton: name.value.held_skeleton(),
                is_rig,
                select: &|file| Ok(0..file.frames.min(MAX_RIG_TRANSFORMS / file.joints)),
                admit_stored: &|stored| self.capacity().check(Work::Convert, stored),
            };
            let (mut loaded, _) = formats::read(Vec::clone(&bytes), &request, &mut Vec::new())?;
            let clip = &mut loaded.clip;
            clip.poses.drain(..leading_rest_frames(clip));
            clip.poses.resize(clip.frames().max(Capture::FEWEST_FRAMES), clip.poses[0].clone());
            let hints = Hints {
                metres_per_unit,
                parts: parts.joints(&clip.skeleton)?,
                declared: loaded.declared,
                ground_speed: Some(0.0),
                ..Hints::default()
            };
            warnings.truncate(warned);
            let capture = Capture::survey(clip, &hints, warnings)
                .and_then(|(rig, space)| Capture::new(clip, rig, space, &hints, &[]));
            let capture = capture.map_err(|misfit| match misfit {
                Misfit::Rig(RigFault::Lack(lack)) => name.place.error(
                    format!("{origin} cannot be matched: it has {lack}"),
                    "retarget to a figure with two legs and two arms, or name its joints in this edit's `parts`",
                ),
                Misfit::Rig(RigFault::Part(part, wanted)) => parts.misfit(part, wanted, &name.place),
                _ => name.place.error(
                    format!("{origin} is no person's size in this unit"),
                    "correct this edit's `metres_per_unit`",
                ),
            })?;
            Ok((loaded, capture))
        };
        let is_sound = |(_, capture): &(LoadedFile, Capture)| {
            capture.clip.poses.iter().any(|pose| *pose != capture.clip.poses[0]) || stands(capture)
        };
        // Limbs that hang from the root show only in motion which joint carries them.
        let has_spine = |(_, capture): &(LoadedFile, Capture)| capture.body.rig.spine.len() > 1;
        let own = match understood(true) {
            Ok(own) if is_sound(&own) && has_spine(&own) => own,
            at_rest => understood(false).or(at_rest)?,
        };
        warnings.extend(parts.unused(&own.1.body));
        warnings[warned..].iter_mut().for_each(|warning| *warning = format!("in {origin}, {warning}"));
        if !is_sound(&own) {
            warnings.push(format!(
                "the one pose of {origin} does not stand upright, so its joints may be misread; give a file in which it does"
            ));
        }
        Ok(own)
    }

    /// With a `retarget` edit, replaces `source` by its motion on the other skeleton, frame for frame.
    pub(super) fn retargeted(&self, source: &mut Source, capture: Capture) -> Result<Capture> {
        let found = self.edits.iter().find_map(|placed| Some((placed, placed.edit.target_rig()?)));
        let Some((edit, retarget)) = found else { return Ok(capture) };
        let scale = retarget.scale();
        let form = |capture: &Capture| NormalisedSkeleton::new(&capture.body, &capture.smooth, Vec::new());
        let parts = PARTS.map(|part| {
            let place = edit.origin.place_of(&format!("parts.{part}")).clone();
            retarget.parts.get(part).map(|joint| Located { value: joint.clone(), place })
        });
        let file = edit.named_clip()?;
        if let Some(file) = file.as_ref().filter(|file| formats::robot::is_robot(Path::new(&file.value.title()))) {
            let robot = self.open_robot(&file.value, &file.place, &parts)?;
            return self.on_robot(source, &capture, robot, edit);
        }
        let named = file
            .map(|name| self.read_rig(&name, retarget.metres_per_unit, NamedParts(&parts), &mut source.warnings))
            .transpose()?;
        let (from, target) = (form(&capture), named.as_ref().map_or(&capture, |(_, target)| target));
        let remade = Extent::new(&target.clip.skeleton, capture.clip.frames(), capture.clip.frame_time);
        // The source is held beside its copy on the other skeleton.
        let own = Extent::of(&capture.clip);
        self.capacity().check(Work::Keep, &Extent { joints: own.joints + remade.joints, ..remade })?;
        self.admit(source.work, &remade)?;
        // A target with the source's skeleton takes the source's measures, since its own motion would give slightly other ones.
        let own = form(target);
        let target_stature = Some(scale * target.body.stature);
        let (like, size) = if own.is_twin_of(&from) {
            (&capture, scale * own.leg_length() / from.leg_length())
        } else {
            (target, scale)
        };
        let to = NormalisedSkeleton::new(&like.body.scaled(size), &like.smooth.scaled(size), Vec::new());
        let (ratio, rig, usual) = (to.leg_length() / from.leg_length(), to.body.rig.clone(), to.usual.clone());
        let (skeleton, is_twin) = (to.skeleton.clone(), to.is_twin_of(&from));

        let retargeter = Retargeter::between(Arc::new(from), Arc::new(to));
        let (mut state, step) = (retargeter.state(), capture.clip.frame_time);
        let pose = |(pose, (down, _)): (&Pose, ([bool; 2], f64))| {
            let pose = retargeter.pose(&mut state, pose, step, capture.floor, down);
            // On another rig, the joints that follow a limb, such as IK targets, are placed on it again.
            if is_twin { pose } else { rig.unrooted(&skeleton, rig.rooted(&skeleton, &pose), &usual) }
        };
        let poses: Vec<Pose> = capture.clip.poses.iter().zip(capture.contacts()).map(pose).collect();

        // Dynamic similarity: time scales with the square root of the leg length.
        let pace = if self.timing == Timing::Free { ratio.sqrt() } else { 1.0 };
        let space = if is_twin { capture.space } else { target.space };
        let clip = rig.on_file_tree(space.clip_to_file(&AnimationClip { skeleton, frame_time: pace * step, poses }));
        let mut corrections = self.corrections(source)?;
        corrections
            .extend(capture.footprints.iter().map(|print| Correction::planted(print.limb, print.frames.clone())));
        let mass = self.hints.mass.unwrap_or(Capture::DEFAULT_MASS * scale.powi(3));
        let hints = Hints { floor: Some(capture.floor), mass: Some(mass), ground_speed: Some(0.0), ..Hints::default() };
        let hints = Hints { environment: self.hints.environment.clone(), physique: self.hints.physique, ..hints };
        let made = Capture::new(&clip, rig, space, &hints, &corrections).map_err(|_| {
            edit.origin.place.error("the motion does not fit the skeleton", "check both files with `ballon inspect`")
        })?;
        if let Some((loaded, _)) = named.filter(|(_, target)| !is_twin || target.space == space) {
            (source.file.asset, source.file.declared) =
                (loaded.asset.map(|asset| Arc::new(asset.for_another_motion())), loaded.declared);
        }
        (source.file.clip, source.file.rows) =
            (AnimationClip { frame_time: step, ..clip }, bvh::ChannelRows::default());
        Ok(Capture { travel: capture.travel * ratio / pace, written_frame_time: step, target_stature, ..made })
    }
}
