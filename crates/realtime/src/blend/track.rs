//! An action on the blender's skeleton, measured from a root on the floor.

use std::sync::Arc;

use ballon_core::capture::{RootFrame, Stage};
use ballon_core::contact::whole_stances;
use ballon_core::motion::Pose;
use ballon_core::motion::filter::median;
use ballon_core::motion::geometry::{LEFT, Transform, UP, unwrap_near, yaw_of};

use super::action::{Action, Ending};
use super::gait::Gait;
use crate::Retargeter;
use crate::normalised::NormalisedSkeleton;
use crate::planting::{lowest, sole_points};

/// The most by which two legs are taken to differ, as a share of their length.
const LEG_DIFFERENCE: f64 = 0.04;

#[derive(Debug, Clone)]
pub(super) struct Track {
    /// Local poses, with the pelvis in the root's frame.
    pub poses: Vec<Pose>,
    pub feet: Vec<[FootSample; 2]>,
    roots: Vec<RootFrame>,
    pub frame_time: f64,
    pub gait: Gait,
    pub ending: Ending,
}

/// A foot in the root's frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct FootSample {
    pub ankle: Transform,
    /// The height of its sole's lowest point.
    pub clearance: f64,
    pub yaw: f64,
    pub is_down: bool,
}

impl Track {
    pub fn new(action: &Action, to: &Arc<NormalisedSkeleton>) -> Self {
        let retargeter = Retargeter::between(Arc::clone(&action.skeleton), Arc::clone(to));
        let mut state = retargeter.state();
        // The feet are locked after the blend. Locked here, a loop would not end as it starts.
        let retargeted = |pose: &Pose| retargeter.pose(&mut state, pose, action.frame_time, 0.0, [false; 2]);
        let poses: Vec<Pose> = action.poses.iter().map(retargeted).collect();
        let world: Vec<Pose> = poses.iter().map(|pose| to.skeleton.world(pose)).collect();
        let (rig, last, loops) = (&to.body.rig, poses.len() - 1, action.ending == Ending::Loops);
        let rise = if loops { world[last][rig.pelvis].translation.y - world[0][rig.pelvis].translation.y } else { 0.0 };
        let ground = |frame: usize| rise * frame as f64 / last as f64;
        let mut roots = RootFrame::path(rig, &world, action.frame_time, loops, ground);
        // Actors carry their hips at different angles to their way, which would otherwise bend the path of a blend.
        let twist = RootFrame::twist(&roots, action.frame_time, to.body.size()).unwrap_or(0.0);
        roots.iter_mut().for_each(|root| root.yaw -= twist);
        let feet_down = whole_stances(action.feet_down.clone(), action.frame_time, loops);
        let gait = Gait::new(&feet_down, action.frame_time, loops);
        let track = Self { roots, gait, ending: action.ending, ..Self::empty(action.frame_time) };
        let mut track = track.with_frames(to, &poses, &feet_down);
        // Legs of unequal length leave one mirrored foot above the ground, and the other under it.
        for leg in (0..2).filter(|_| action.is_mirrored) {
            let height = median(track.feet.iter().filter(|feet| feet[leg].is_down).map(|feet| feet[leg].clearance));
            let error = height.clamp(-LEG_DIFFERENCE * to.leg_length(), LEG_DIFFERENCE * to.leg_length());
            track.feet.iter_mut().for_each(|feet| feet[leg].clearance -= error);
        }
        track
    }

    /// The skeleton standing still in its usual pose.
    pub fn at_rest(of: &NormalisedSkeleton) -> Self {
        let world = of.skeleton.world(&of.usual);
        let heights = of.body.soles.iter().flat_map(|sole| sole_points(sole, &world)).map(|point| point.y);
        let mut position = world[of.body.rig.pelvis].translation.vector;
        position.y = heights.fold(f64::INFINITY, f64::min);
        let roots = vec![RootFrame { position, yaw: Stage::heading(&of.body.rig, &world) }; 2];
        let mut track =
            Self { roots, ..Self::empty(1.0) }.with_frames(of, &[of.usual.clone(), of.usual.clone()], &[[true; 2]; 2]);
        track.feet.iter_mut().flatten().for_each(|foot| foot.clearance = 0.0);
        track
    }

    fn empty(frame_time: f64) -> Self {
        let (poses, feet, roots) = Default::default();
        Self { poses, feet, roots, frame_time, gait: Gait::default(), ending: Ending::Holds }
    }

    fn with_frames(mut self, of: &NormalisedSkeleton, poses: &[Pose], feet_down: &[[bool; 2]]) -> Self {
        let rig = &of.body.rig;
        for ((pose, down), root) in poses.iter().zip(feet_down).zip(&self.roots) {
            let (world, from_root) = (of.skeleton.world(pose), root.transform().inverse());
            self.feet.push([0, 1].map(|leg| {
                let (ankle, points) = (rig.legs[leg].end, sole_points(&of.body.soles[leg], &world));
                // The axis about which a foot rolls stays level, however steep the foot is.
                let ahead = (of.body.orientation(&world, ankle) * LEFT).cross(&UP);
                let yaw = unwrap_near(yaw_of(&ahead) - root.yaw, 0.0);
                let clearance = points[lowest(&points)].y - root.position.y;
                FootSample { ankle: from_root * world[ankle], clearance, yaw, is_down: down[leg] }
            }));
            let mut pose = pose.clone();
            pose[rig.pelvis] = from_root * world[rig.pelvis];
            self.poses.push(pose);
        }
        self
    }

    pub fn duration(&self) -> f64 {
        (self.poses.len() - 1) as f64 * self.frame_time
    }

    /// `time` within the action: wrapped in a loop, and otherwise held at the ends.
    pub fn within(&self, time: f64) -> f64 {
        if self.ending == Ending::Loops { time.rem_euclid(self.duration()) } else { time.clamp(0.0, self.duration()) }
    }

    /// The two frames around `time`, each with its share. A time that is on a frame has only that one.
    pub fn frames_at(&self, time: f64) -> impl Iterator<Item = (usize, f64)> + Clone + use<> {
        let (frame, share) = self.locate(time);
        [(frame, 1.0 - share), (frame + 1, share)].into_iter().filter(|(_, share)| *share > 1e-6)
    }

    fn locate(&self, time: f64) -> (usize, f64) {
        let position = self.within(time) / self.frame_time;
        let frame = (position as usize).min(self.poses.len() - 2);
        (frame, position - frame as f64)
    }

    pub fn foot_yaws(&self, time: f64) -> [f64; 2] {
        [0, 1].map(|leg| self.frames_at(time).map(|(frame, share)| share * self.feet[frame][leg].yaw).sum())
    }

    pub fn root(&self, time: f64) -> RootFrame {
        let (frame, share) = self.locate(time);
        self.roots[frame].lerp(&self.roots[frame + 1], share)
    }

    /// The root's motion from one time to a later one, in its own frame.
    pub fn travel(&self, from: f64, to: f64) -> RootFrame {
        // A loop's root moves alike at all times.
        let (from, to) = if self.ending == Ending::Loops { (0.0, to - from) } else { (from, to) };
        self.root(from).to(&self.root(to))
    }
}
