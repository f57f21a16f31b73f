//! The edits that make another clip before the rest are applied: a sketch's draft, and the motion on another skeleton.

use std::path::Path;
use std::sync::Arc;

use super::{Change, ClipName, Edit, Frames, Located, Problem, Source, Timing, Work};
use crate::adapter::{Form, Retargeter};
use crate::body::{Capture, Correction, Hints, Misfit, Rig, RigFault, Space, leads_with_rest_pose};
use crate::error::Result;
use crate::formats::{self, Extent, Loaded, Request, bvh, files, samples};
use crate::motion::{Clip, Pose};
use crate::sketch::{self, Draft};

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
    pub(super) fn rig_name(&self) -> Option<&Located<String>> {
        self.edits
            .iter()
            .find_map(|edit| if let Change::Retarget { to, .. } = &edit.change { to.as_ref() } else { None })
    }

    /// Unless it is a sample.
    pub(super) fn rig_file(&self) -> Option<&Path> {
        self.rig.as_deref().filter(|_| self.rig_name().is_some_and(|name| !name.value.starts_with(samples::PREFIX)))
    }

    pub(super) fn sketch(&self) -> Option<(&Edit, Option<&[f64]>)> {
        self.edits.iter().find_map(|edit| {
            if let Change::Sketch { times } = &edit.change { Some((edit, times.as_deref())) } else { None }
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
                    .place
                    .error(message, "give one for each frame of the clip, or choose the keys with `frames`"));
            }
            let frames = keys.last().map_or(0, |last| last + 1);
            self.admit(source.work, &Extent::new(&source.clip.skeleton, frames, rate.recip()))?;
            source.clip = sketch::between(&source.clip, keys, rate.recip());
        }
        if source.clip.frames() < Capture::FEWEST_FRAMES {
            return Err(edit
                .place
                .error("this `sketch` edit has too few frames", "give the `times` of the key poses, further apart"));
        }
        let hints = Hints { ground_speed: Some(0.0), ..self.hints.clone() };
        let drawn =
            Capture::new(&source.clip, rig.clone(), space, &hints, &[]).map_err(|misfit| self.misfit(misfit))?;
        let Draft { clip, contacts, doubts } = sketch::draft(&drawn, keys.as_deref()).ok_or_else(|| {
            edit.place.error("no foot of the sketch is on the floor", "draw a pose that stands, or set `floor`")
        })?;
        source.frames = Frames { last: source.frames.first + clip.frames() as i64 - 1, ..source.frames };
        let doubt = |(frames, doubt)| format!("in frames {}, the sketch {doubt}", source.frames.number(&frames));
        source.warnings.extend(doubts.into_iter().map(doubt));
        (source.clip, source.rows) = (space.clip_to_file(&clip), bvh::Rows::default());
        Ok(contacts)
    }

    /// The file of a `retarget` edit, understood from its scene's rest pose if that stands, or else from its motion.
    fn read_rig(
        &self,
        name: &Located<String>,
        metres_per_unit: Option<f64>,
        warnings: &mut Vec<String>,
    ) -> Result<(Loaded, Capture)> {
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
            let request = Request {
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
        let is_sound = |(_, capture): &(Loaded, Capture)| {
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
        let Some((edit, Change::Retarget { to, metres_per_unit, scale })) = self
            .edits
            .iter()
            .map(|edit| (edit, &edit.change))
            .find(|(_, change)| matches!(change, Change::Retarget { .. }))
        else {
            return Ok(capture);
        };
        let form = |capture: &Capture| Form::new(&capture.body, &capture.smooth, Vec::new());
        let named = to.as_ref().map(|name| self.read_rig(name, *metres_per_unit, &mut source.warnings)).transpose()?;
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
            (target, *scale)
        };
        let to = Form::new(&like.body.scaled(size), &like.smooth.scaled(size), Vec::new());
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
        let hints = Hints { surroundings: self.hints.surroundings.clone(), ..hints };
        let made = Capture::new(&clip, rig, space, &hints, &corrections).map_err(|_| {
            edit.place.error("the motion does not fit the skeleton", "check both files with `ballon inspect`")
        })?;
        if let Some((loaded, _)) = named.filter(|(_, target)| !is_twin || target.space == space) {
            (source.asset, source.declared) =
                (loaded.asset.map(|asset| Arc::new(asset.for_another_motion())), loaded.declared);
        }
        (source.clip, source.rows) = (Clip { frame_time: step, ..clip }, bvh::Rows::default());
        Ok(Capture { travel: capture.travel * ratio / pace, written_frame_time: step, target_stature, ..made })
    }
}
