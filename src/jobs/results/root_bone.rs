//! A motion with its travel and its heading on a root bone on the floor, as an engine takes them.

use ballon_core::capture::{Capture, RootFrame};
use ballon_core::contact::Footprint;
use ballon_core::environment::Floor;
use ballon_core::motion::filter::median;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, transform};
use ballon_core::motion::{AnimationClip, Channel, Pose, SkeletonJoint, distinct_names};

/// A joint above the pelvis that is further from the floor than this share of the stature is part of the body.
const HIGHEST_ROOT: f64 = 0.15;

/// A clip's first joint, once it carries the travel.
#[derive(Debug, Clone)]
pub(crate) struct RootBone {
    /// Its name, if the rig had no such joint.
    pub added: Option<String>,
}

/// What lies under a motion.
pub(crate) struct Terrain<'a> {
    pub floor: Floor,
    /// In order of landing.
    pub footprints: &'a [Footprint],
    /// The frame of the motion from which their frames count.
    pub first_frame: usize,
}

impl Terrain<'_> {
    /// The height of the ground at `point` in `frame`: the floor's, plus that of the step on which a foot last landed.
    fn height(&self, point: &Vec3, frame: usize) -> f64 {
        let mut feet = self.footprints.iter().filter(|print| !print.limb.is_hand() && !print.frames.is_empty());
        let last = feet.clone().rfind(|print| self.first_frame + print.frames.start <= frame).or(feet.next());
        point.y - self.floor.clearance(point) + last.map_or(0.0, |print| self.floor.clearance(&print.position))
    }
}

impl RootBone {
    /// `clip`, which is a motion of the body of `take` in world space, in its file's space and on a root bone.
    pub fn put_under(
        take: &Capture,
        clip: &AnimationClip,
        terrain: &Terrain<'_>,
        repeats: bool,
    ) -> (AnimationClip, Self) {
        let (rig, world) = (&take.body.rig, clip.world());
        let ground = |frame: usize| terrain.height(&world[frame][rig.pelvis].translation.vector, frame);
        let mut path = RootFrame::path(rig, &world, clip.frame_time, repeats, ground);
        let twist = RootFrame::twist(&path, clip.frame_time, take.body.size()).or(path[0].twist_from_an_axis());
        path.iter_mut().for_each(|root| root.yaw -= twist.unwrap_or(0.0));

        let top = top_of_body(take);
        let mut file = take.to_file(clip);
        let added = (top == 0).then(|| add_joint(&mut file));
        let label = &clip.skeleton.labels()[top];
        let hips = file.skeleton.labels().iter().position(|own| own == label).unwrap_or(top);

        // The root keeps any tilt that it has at first, and its own yaw gives way to the path's.
        let upright = take.space.up_axis.to_world();
        let first = upright * file.poses[0][0].rotation * upright.inverse();
        let tilt = Quat::try_new([0.0, first.j, 0.0, first.w].into(), 1e-9).unwrap_or_default().inverse() * first;
        for joint in [0, hips] {
            free(&mut file.skeleton.joints[joint]);
        }
        let skeleton = &file.skeleton;
        let stays =
            |joint: usize| joint == hips || skeleton.joints[joint].moves_freely() && !skeleton.descends(hips, joint);
        for (pose, root) in file.poses.iter_mut().zip(path) {
            let was = skeleton.world(pose);
            let Transform { translation, rotation } = root.transform();
            let position = upright.inverse() * translation.vector / take.space.metres_per_unit;
            pose[0] = transform(position, upright.inverse() * rotation * tilt * upright);
            for joint in (1..pose.len()).filter(|&joint| joint == hips || !skeleton.descends(joint, hips)) {
                if stays(joint) {
                    pose[joint] = skeleton.above(pose, joint).inv_mul(&was[joint]);
                } else if skeleton.joints[joint].moves_freely() {
                    pose[joint].translation.vector = skeleton.joints[joint].offset;
                }
            }
        }
        (file, Self { added })
    }

    /// A written `clip` on the skeleton of its source.
    pub fn taken_out(&self, mut clip: AnimationClip) -> AnimationClip {
        if self.added.is_some() {
            clip.skeleton.joints.remove(0);
            clip.skeleton
                .joints
                .iter_mut()
                .for_each(|joint| joint.parent = joint.parent.and_then(|own| own.checked_sub(1)));
            for pose in &mut clip.poses {
                let root = pose.remove(0);
                pose[0] = root * pose[0];
            }
        }
        clip
    }
}

/// The first joint of the body: the pelvis, or the furthest above it with none on the floor between them.
fn top_of_body(take: &Capture) -> usize {
    let (skeleton, pelvis) = (&take.clip.skeleton, take.body.rig.pelvis);
    let is_raised = |joint: &usize| {
        let height = |pose: &Pose| ((skeleton.above(pose, *joint) * pose[*joint]).translation.y - take.floor).abs();
        median(take.clip.poses.iter().map(height)) >= HIGHEST_ROOT * take.body.stature
    };
    skeleton.lineage(pelvis).skip(1).take_while(is_raised).last().unwrap_or(pelvis)
}

/// Puts a joint at the origin above all the others, and gives its name.
fn add_joint(clip: &mut AnimationClip) -> String {
    let mut names: Vec<String> = clip.skeleton.joints.iter().map(|joint| joint.name.clone()).collect();
    names.push("root".to_owned());
    let name = distinct_names(&names, &[], str::to_lowercase).pop().unwrap_or_default().replace('#', "_");
    for joint in &mut clip.skeleton.joints {
        joint.parent = Some(joint.parent.map_or(0, |parent| parent + 1));
    }
    let root = SkeletonJoint {
        name: name.clone(),
        parent: None,
        offset: Vec3::zeros(),
        channels: Vec::new(),
        end_site: false,
    };
    clip.skeleton.joints.insert(0, root);
    clip.poses.iter_mut().for_each(|pose: &mut Pose| pose.insert(0, Transform::identity()));
    name
}

/// Gives `joint` all six channels.
fn free(joint: &mut SkeletonJoint) {
    if !joint.moves_freely() || !joint.turns_freely() {
        let axes = if joint.turns_freely() { joint.rotation_axes() } else { vec![1, 0, 2] };
        joint.channels = (0..3).map(Channel::Position).chain(axes.into_iter().map(Channel::Rotation)).collect();
    }
}
