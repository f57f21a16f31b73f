//! The edits that make another clip before the rest are applied: a sketch's draft, and the motion on another skeleton.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::{Capture, Hints, Misfit, Space, leads_with_rest_pose};
use ballon_core::contact::Correction;
use ballon_core::error::Result;
use ballon_core::humanoid::{Rig, RigFault};
use ballon_core::motion::{Clip, Pose};
use ballon_formats::{self as formats, Extent, LoadedFile, ReadRequest, bvh, files};
use ballon_realtime::{NormalisedSkeleton, Retargeter};

use super::{Source, Work};
use crate::edits::{Edit, Frames};
use crate::problem::{ClipName, Located, PlacedEdit, Problem, Timing};
use crate::sketch::{self, SketchDraft};

/// Frames a second between key poses, unless `fps` is set.
const SKETCH_RATE: f64 = 60.0;

/// Frames × joints read of a retarget's target: minutes of motion, far more than it takes to understand a skeleton.
const MOST_RIG_TRANSFORMS: usize = 1_000_000;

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
    pub(crate) fn sketch(&self) -> Option<(&PlacedEdit, Option<&[f64]>)> {
        self.edits.iter().find_map(|edit| {
            if let Edit::Sketch(sketch) = &edit.edit { Some((edit, sketch.times.as_deref())) } else { None }
        })
    }

    /// Replaces a sketch by its draft, whose frames are numbered from the sketch's first, and gives the draft's contacts.
    pub(super) fn draft(&self, source: &mut Source, rig: &Rig, space: Space) -> Result<Vec<Correction>> {
        let Some((edit, times)) = self.sketch() else { return Ok(Vec::new()) };
        let rate = self.fps.unwrap_or(SKETCH_RATE).max(20.0);
        let keys: Option<Vec<usize>> =
            times.map(|times| times.iter().map(|time| ((time - times[0]) * rate).round() as usize).collect());
        if let Some(keys) = &keys {
            if keys.len() != source.clip.frames() || !keys.is_sorted_by(|a, b| a < b) {
                let message =
                    format!("this `sketch` edit has {} `times` for {} key poses", keys.len(), source.clip.frames());
                return Err(edit
                    .origin
                    .place
                    .error(message, "give one for each frame of the clip, or choose the keys with `frames`"));
            }
            let frames = keys.last().map_or(0, |last| last + 1);
            self.admit(source.work, &Extent::new(&source.clip.skeleton, frames, rate.recip()))?;
            source.clip = sketch::interpolate_keys(&source.clip, keys, rate.recip());
        }
        if source.clip.frames() < Capture::FEWEST_FRAMES {
            return Err(edit
                .origin
                .place
                .error("this `sketch` edit has too few frames", "give the `times` of the key poses, further apart"));
        }
        let hints = Hints { ground_speed: Some(0.0), ..self.hints.clone() };
        let drawn =
            Capture::new(&source.clip, rig.clone(), space, &hints, &[]).map_err(|misfit| self.misfit(misfit))?;
        let SketchDraft { clip, contacts, doubts } = sketch::draft(&drawn, keys.as_deref()).ok_or_else(|| {
            edit.origin.place.error("no foot of the sketch is on the floor", "draw a pose that stands, or set `floor`")
        })?;
        source.frames = Frames { last: source.frames.first + clip.frames() as i64 - 1, ..source.frames };
        let doubt = |(frames, doubt)| format!("in frames {}, the sketch {doubt}", source.frames.number(&frames));
        source.warnings.extend(doubts.into_iter().map(doubt));
        (source.clip, source.rows) = (space.clip_to_file(&clip), bvh::ChannelRows::default());
        Ok(contacts)
    }

    /// The file of a `retarget` edit, understood from its scene's rest pose if that stands, or else from its motion.
    fn read_rig(
        &self,
        name: &Located<String>,
        metres_per_unit: Option<f64>,
        warnings: &mut Vec<String>,
    ) -> Result<(LoadedFile, Capture)> {
        let path = self.rig_file();
        let bytes = match (path, ClipName::new(&name.value, Path::new(""), &name.place)?) {
            (None, ClipName::Sample(_, text)) => text.into(),
            _ => files::read_bytes(path.unwrap_or(Path::new(""))).map_err(|error| {
                name.place.error(
                    format!("cannot read {:?}: {error}", name.value),
                    "check the path, which is relative to the problem file",
                )
            })?,
        };
        let warned = warnings.len();
        let origin = path.map_or(name.value.clone(), |path| path.display().to_string());
        let mut understood = |is_rig: bool| {
            let request = ReadRequest {
                origin: &origin,
                path,
                animation: None,
                fps: None,
                skeleton: None,
                is_rig,
                select: &|file| Ok(0..file.frames.min(MOST_RIG_TRANSFORMS / file.joints)),
                admit_stored: &|stored| self.capacity().check(Work::Convert, stored),
            };
            let mut loaded = formats::read(Vec::clone(&bytes), &request, &mut Vec::new())?;
            let clip = &mut loaded.clip;
            clip.poses.drain(..usize::from(leads_with_rest_pose(clip)));
            clip.poses.resize(clip.frames().max(Capture::FEWEST_FRAMES), clip.poses[0].clone());
            let hints =
                Hints { metres_per_unit, declared: loaded.declared, ground_speed: Some(0.0), ..Hints::default() };
            warnings.truncate(warned);
            let capture = Capture::survey(clip, &hints, warnings)
                .and_then(|(rig, space)| Capture::new(clip, rig, space, &hints, &[]));
            let capture = capture.map_err(|misfit| match misfit {
                Misfit::Rig(RigFault::Lack(lack)) => name.place.error(
                    format!("{origin} cannot be matched: it has {lack}"),
                    "retarget to a figure with two legs and two arms",
                ),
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
        let own = match understood(true) {
            Ok(own) if is_sound(&own) => own,
            at_rest => understood(false).or(at_rest)?,
        };
        if !is_sound(&own) {
            warnings.push(format!(
                "the one pose of {origin} does not stand upright, so its joints may be misread; give a file in which it does"
            ));
        }
        Ok(own)
    }

    /// With a `retarget` edit, replaces `source` by its motion on the other skeleton, frame for frame.
    pub(super) fn retargeted(&self, source: &mut Source, capture: Capture) -> Result<Capture> {
        let mut edits = self.edits.iter();
        let found =
            edits.find_map(|placed| if let Edit::Retarget(own) = &placed.edit { Some((placed, own)) } else { None });
        let Some((edit, retarget)) = found else { return Ok(capture) };
        let scale = retarget.scale();
        let form = |capture: &Capture| NormalisedSkeleton::new(&capture.body, &capture.smooth, Vec::new());
        let named = self
            .rig_name()
            .map(|name| self.read_rig(&name, retarget.metres_per_unit, &mut source.warnings))
            .transpose()?;
        let (from, target) = (form(&capture), named.as_ref().map_or(&capture, |(_, target)| target));
        let remade = Extent::new(&target.clip.skeleton, capture.clip.frames(), capture.clip.frame_time);
        // The source is held beside its copy on the other skeleton.
        let own = Extent::of(&capture.clip);
        self.capacity().check(Work::Keep, &Extent { joints: own.joints + remade.joints, ..remade })?;
        self.admit(source.work, &remade)?;
        // The same skeleton keeps the source's own measures, which another motion would give a little differently.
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
            // Another rig's IK targets join its limbs.
            if is_twin { pose } else { rig.unrooted(&skeleton, rig.rooted(&skeleton, &pose), &usual) }
        };
        let poses: Vec<Pose> = capture.clip.poses.iter().zip(capture.contacts()).map(pose).collect();

        // A body of another size moves alike when its time goes with the root of that size.
        let pace = if self.timing == Timing::Free { ratio.sqrt() } else { 1.0 };
        let space = if is_twin { capture.space } else { target.space };
        let clip = space.clip_to_file(&Clip { skeleton, frame_time: pace * step, poses });
        let corrections: Vec<Correction> = capture
            .footprints
            .iter()
            .map(|print| Correction { limb: print.limb, frames: print.frames.clone(), is_down: true })
            .collect();
        let mass = self.hints.mass.unwrap_or(Capture::DEFAULT_MASS * scale.powi(3));
        let hints = Hints { floor: Some(capture.floor), mass: Some(mass), ground_speed: Some(0.0), ..Hints::default() };
        let hints = Hints { environment: self.hints.environment.clone(), ..hints };
        let made = Capture::new(&clip, rig, space, &hints, &corrections).map_err(|_| {
            edit.origin.place.error("the motion does not fit the skeleton", "check both files with `ballon inspect`")
        })?;
        if let Some((loaded, _)) = named.filter(|(_, target)| !is_twin || target.space == space) {
            (source.asset, source.declared) =
                (loaded.asset.map(|asset| Arc::new(asset.for_another_motion())), loaded.declared);
        }
        (source.clip, source.rows) = (Clip { frame_time: step, ..clip }, bvh::ChannelRows::default());
        Ok(Capture { travel: capture.travel * ratio / pace, written_frame_time: step, target_stature, ..made })
    }
}
