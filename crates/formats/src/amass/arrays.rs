//! The arrays of an AMASS archive.

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::{Quat, Vec3};

use super::skeleton::{BODY_JOINTS, FINGER_JOINTS};
use crate::limits::FRAME_TIMES;
use crate::numpy::NdArray;
use crate::numpy::npz::Npz;

const EXPORT_AGAIN: &str = "fetch or export the motion again";
/// The columns of `poses` in the body alone, SMPL, SMPL-H and SMPL-X.
const WIDTHS: [usize; 4] = [66, 72, 156, 165];

pub struct SmplMotion {
    translations: NdArray,
    /// Axis-angle vectors. The fingers' are last, if they are there.
    poses: NdArray,
}

/// The number of frames, or why this is no AMASS motion.
pub fn count_frames(archive: &mut Npz<'_>, place: &Place) -> Result<usize> {
    let has_poses = archive.shape("poses")?.is_some() || archive.shape("pose_body")?.is_some();
    if let Some(shape) = archive.shape("trans")?.filter(|_| has_poses) {
        let frames = shape.first().copied().filter(|&frames| frames > 0);
        return frames.ok_or_else(|| place.error("the file has no frames", EXPORT_AGAIN));
    }
    let remedy = if archive.shape("qpos")?.is_some() {
        "this is a motion for a simulator; name its robot's URDF or MJCF file with `--robot`, or as `file` under [robot], or for \
         a person give the clip that it was made with, such as motion.bvh"
    } else if archive.shape("joint_pos")?.is_some() {
        "this is a robot's motion; give it with `qpos` or as the CSV that it was made from, and name the robot's URDF or MJCF \
         file with `--robot`, or as `file` under [robot]"
    } else if archive.shape("betas")?.is_some() {
        "this is only a subject's shape; give one of the motions beside it"
    } else {
        "give an SMPL-H or SMPL-X motion from AMASS, or a clip of another format"
    };
    let keys = archive.some_keys();
    Err(place.error(
        format!("this NPZ is not an AMASS motion, which has `poses` and `trans` as numbers; it holds {keys}"),
        remedy,
    ))
}

/// Frames per second. SMPL-H and SMPL-X files spell the key differently.
pub fn stated_rate(archive: &mut Npz<'_>, place: &Place) -> Result<Option<f64>> {
    for key in ["mocap_framerate", "mocap_frame_rate", "fps"] {
        if let Some(array) = archive.numbers(key)? {
            let rate = array.scalar().filter(|rate| FRAME_TIMES.contains(&rate.recip()));
            return rate
                .map(Some)
                .ok_or_else(|| place.error(format!("`{key}` is not a rate"), "make it one number, from 0.1 to 10000"));
        }
    }
    Ok(None)
}

/// The mean stature in metres of adults of the file's `gender`.
pub fn expected_stature(archive: &mut Npz<'_>) -> Result<f64> {
    Ok(match archive.texts("gender")?.unwrap_or_default().concat().to_lowercase() {
        gender if gender.contains("female") => 1.65,
        gender if gender.contains("male") => 1.78,
        _ => 1.72,
    })
}

impl SmplMotion {
    pub fn read(archive: &mut Npz<'_>, frames: usize, place: &Place) -> Result<Self> {
        let mut table = |key: &str, widths: &[usize]| -> Result<Option<NdArray>> {
            let Some(shape) = archive.shape(key)? else { return Ok(None) };
            if shape.first() != Some(&frames) || !widths.contains(&shape[1..].iter().product()) {
                let widths: Vec<String> = widths.iter().map(usize::to_string).collect();
                let message =
                    format!("`{key}` has the shape {shape:?}, not {frames} frames of {} numbers", widths.join(" or "));
                return Err(
                    place.error(message, "give an SMPL-H or SMPL-X motion, with its rotations as axis-angle vectors")
                );
            }
            let table = archive.numbers(key)?;
            match table.as_ref().and_then(NdArray::damaged_frame) {
                Some(frame) => Err(place.error(
                    format!("`{key}` has a value that is not a finite number in frame {frame}, counted from 0"),
                    EXPORT_AGAIN,
                )),
                None => Ok(table),
            }
        };
        let missing = |key: &str| place.error(format!("the file has no `{key}`"), EXPORT_AGAIN);
        let translations = table("trans", &[3])?.ok_or_else(|| missing("trans"))?;
        if let Some(poses) = table("poses", &WIDTHS)? {
            return Ok(Self { translations, poses });
        }
        // Files that were converted for other tools have only the parts of `poses`.
        let root = table("root_orient", &[3])?.ok_or_else(|| missing("root_orient"))?;
        let body = table("pose_body", &[3 * (BODY_JOINTS - 1)])?.ok_or_else(|| missing("pose_body"))?;
        let parts: Vec<NdArray> = [root, body].into_iter().chain(table("pose_hand", &[3 * FINGER_JOINTS])?).collect();
        let values =
            (0..frames).flat_map(|frame| parts.iter().flat_map(move |part| part.row(frame))).copied().collect();
        Ok(Self {
            translations,
            poses: NdArray { shape: vec![frames, parts.iter().map(NdArray::width).sum()], values },
        })
    }

    pub fn frames(&self) -> usize {
        self.poses.frames()
    }

    pub fn translation(&self, frame: usize) -> Vec3 {
        Vec3::from_row_slice(self.translations.row(frame))
    }

    /// The rotation, relative to its parent, of the joint with this number in SMPL-H.
    pub fn rotation(&self, frame: usize, joint: usize) -> Quat {
        let (vectors, _) = self.poses.row(frame).as_chunks::<3>();
        // SMPL-X has the jaw and the eyes between the body and the fingers.
        let index = match vectors.len().checked_sub(BODY_JOINTS + FINGER_JOINTS) {
            _ if joint < BODY_JOINTS => joint,
            Some(face_joints) => joint + face_joints,
            None => return Quat::identity(),
        };
        Quat::from_scaled_axis(Vec3::from(vectors[index]))
    }
}
