//! AMASS: SMPL-H and SMPL-X motions in NPZ archives, in metres with z up.

mod arrays;
mod fit;
mod skeleton;

use std::f64::consts::FRAC_PI_2;

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::Result;
use ballon_core::motion::geometry::{Quat, Vec3, transform, turn};
use ballon_core::motion::{AnimationClip, Pose};

use crate::numpy::npz::Npz;
use crate::{Extent, LoadedFile, ReadRequest, Selection, limits};
use arrays::SmplMotion;
use fit::Fit;
use skeleton::{ANKLE_HEIGHT, LEG, Proportions, SmplSkeleton};

pub(super) fn read(bytes: &[u8], request: &ReadRequest<'_>) -> Result<(LoadedFile, Selection)> {
    let place = request.place();
    let mut archive = Npz::new(bytes, place.clone())?;
    let frames = arrays::count_frames(&mut archive, &place)?;
    let rate = arrays::stated_rate(&mut archive, &place)?.or(request.fps).ok_or_else(|| {
        place.error("the file has neither `mocap_framerate` nor `mocap_frame_rate`", "give its rate with `fps`")
    })?;
    // The size is fitted to the whole file, so that every choice of frames gives the same skeleton.
    let usual = SmplSkeleton::new(&Proportions { scale: 1.0, leg: LEG });
    let stored = Extent::new(&usual.skeleton, frames, rate.recip());
    limits::check_frames(frames, stored.joints, &place)?;
    (request.admit_stored)(&stored)?;
    let motion = SmplMotion::read(&mut archive, frames, &place)?;
    let fit = fit::fit(&motion, rate, arrays::expected_stature(&mut archive)?);
    let smpl = SmplSkeleton::new(&fit.proportions);

    let (clip, selection) = if request.is_rig {
        let clip = standing(smpl, &fit.proportions);
        let selection = Selection::all_of(&clip);
        (clip, selection)
    } else if let Some(fps) = request.fps.filter(|fps| (fps / rate - 1.0).abs() > 1e-9) {
        let count = limits::frame_count(stored.duration(), fps);
        let selection = request.selection(Extent { frames: count, frame_time: fps.recip(), ..stored })?;
        let times: Vec<f64> = selection.frames.clone().map(|frame| frame as f64 / fps).collect();
        let whole = posed(smpl, &motion, &fit, rate, 0..frames);
        (AnimationClip { frame_time: fps.recip(), ..whole.with_poses(whole.sample(&times)) }, selection)
    } else {
        let selection = request.selection(stored)?;
        (posed(smpl, &motion, &fit, rate, selection.frames.clone()), selection)
    };
    let declared = Some(DeclaredSpace { metres_per_unit: 1.0, up: Some(Vec3::z()) });
    Ok((LoadedFile { declared, ..LoadedFile::plain(clip) }, selection))
}

fn posed(
    smpl: SmplSkeleton,
    motion: &SmplMotion,
    fit: &Fit,
    rate: f64,
    frames: std::ops::Range<usize>,
) -> AnimationClip {
    let pose = |frame: usize| {
        let rotations =
            smpl.numbers.iter().map(|number| number.map_or(Quat::identity(), |joint| motion.rotation(frame, joint)));
        let joints = smpl.skeleton.joints.iter().zip(rotations);
        let mut pose: Pose = joints.map(|(joint, rotation)| transform(joint.offset, rotation)).collect();
        pose[0].translation.vector = motion.translation(frame) + fit.lift * Vec3::z();
        pose
    };
    let poses = frames.map(pose).collect();
    AnimationClip { skeleton: smpl.skeleton, frame_time: rate.recip(), poses }
}

/// The rest pose, whose up is y, stood on the file's floor.
fn standing(smpl: SmplSkeleton, proportions: &Proportions) -> AnimationClip {
    let height = proportions.scale * ANKLE_HEIGHT - proportions.leg[..3].iter().map(|offset| offset.y).sum::<f64>();
    let mut clip = AnimationClip::at_rest(smpl.skeleton);
    clip.poses[0][0] = transform(height * Vec3::z(), turn(&Vec3::x(), FRAC_PI_2));
    clip
}
