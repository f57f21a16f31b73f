//! From a sketch to a draft that the optimiser can treat as a capture, after Liu and Popović.
//!
//! 1. The contact detector finds where the sketch holds a foot on the floor.
//! 2. `path`: each flight gets the duration that its height needs, and the centre of mass a parabola. On the ground, cubics join
//!    the flights' velocities, which produces the crouch.
//! 3. `posing`: the body follows that path, with its feet on their footprints.

mod path;
mod posing;

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::contact::{ContactDetector, Correction, DrawnStance, MAX_DRAWN_SLIP};
use ballon_core::environment::Environment;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::geometry::transform;

/// A clip that has the poses of `keys` at `frames`, and eases from each to the next.
pub(crate) fn interpolate_keys(keys: &AnimationClip, frames: &[usize], frame_time: f64) -> AnimationClip {
    let pose = |frame: usize| {
        let next = frames.partition_point(|&key| key <= frame).clamp(1, frames.len() - 1);
        let share = smoothstep((frame - frames[next - 1]) as f64 / (frames[next] - frames[next - 1]) as f64);
        let blend = keys.poses[next - 1].iter().zip(&keys.poses[next]).map(|(from, to)| {
            let rotation = from.rotation.try_slerp(&to.rotation, share, 1e-9).unwrap_or(from.rotation);
            transform(from.translation.vector.lerp(&to.translation.vector, share), rotation)
        });
        blend.collect()
    };
    AnimationClip { frame_time, ..keys.with_poses((0..=frames[frames.len() - 1]).map(pose).collect()) }
}

pub(crate) struct SketchDraft {
    /// In world space.
    pub clip: AnimationClip,
    pub contacts: Vec<Correction>,
    /// Warnings about contacts that may not have been meant, each with its frames.
    pub doubts: Vec<(Range<usize>, String)>,
}

/// `keys` are the frames that were drawn, or `None` if every frame was. Returns `None` when no foot is ever on the ground.
pub(crate) fn draft(sketch: &Capture, keys: Option<&[usize]>) -> Option<SketchDraft> {
    let world = sketch.clip.world();
    let environment = &Environment { gravity: sketch.gravity, ..Environment::earth(sketch.floor) };
    let detector =
        ContactDetector { body: &sketch.body, world: &world, frame_time: sketch.clip.frame_time, environment };
    let stances = detector.drawn_stances(&sketch.footprints, keys);
    if stances.is_empty() {
        return None;
    }
    let path = path::ComPath::new(sketch, &world, stances);
    let contact = |stance: &DrawnStance| Correction::planted(Extremity::Foot(stance.side), stance.frames.clone());
    let doubt = |stance: &DrawnStance| Some((stance.frames.clone(), warning(sketch, stance, keys.is_some())?));
    let mut doubts: Vec<(Range<usize>, String)> = path.stances.iter().filter_map(doubt).collect();
    doubts.dedup();
    Some(SketchDraft {
        clip: posing::pose(sketch, &path),
        contacts: path.stances.iter().map(contact).collect(),
        doubts,
    })
}

/// Why `stance` may not have been meant as a contact, if there is a reason.
fn warning(sketch: &Capture, stance: &DrawnStance, is_keyed: bool) -> Option<String> {
    let height = stance.position.y - sketch.floor;
    let slide = stance.slide;
    if height > 0.0 {
        Some(format!("holds a foot still {height:.2} m up, which is taken for a step; move it if it is in the air"))
    } else if is_keyed && slide > MAX_DRAWN_SLIP * sketch.body.size() {
        Some(format!("slides a foot {slide:.2} m, which is taken to stay; draw it in the air between keys to move it"))
    } else {
        None
    }
}
