//! A capture put in another place, or with some of its frames played twice.

use std::ops::Range;

use super::{Capture, Seams, Stage};
use crate::contact::Contacts;
use crate::motion::geometry::{FORWARD, Transform, Vec3, place, yaw_of};
use crate::motion::{AnimationClip, Gap, Pose};

/// Seconds over which the frames that are played again fade out their difference from those before.
const FADE_TIME: f64 = 0.3;

impl Capture {
    /// The capture after a rigid `motion` that keeps the vertical.
    pub fn moved(&self, motion: &Transform) -> Self {
        let yaw = yaw_of(&(motion * FORWARD));
        let mut moved = self.clone();
        for clip in [&mut moved.clip, &mut moved.smooth] {
            clip.poses.iter_mut().for_each(|pose| *pose = self.body.rig.moved(&clip.skeleton, pose, motion));
        }
        moved.footprints.iter_mut().for_each(|print| *print = print.moved(motion));
        moved.body_contacts.iter_mut().for_each(|contact| contact.surface = contact.surface.moved(motion));
        if let Seams::Loop(cycle) = &mut moved.seams {
            cycle.travel = motion * cycle.travel;
        }
        Self {
            travel: motion * self.travel,
            incline: motion * self.incline,
            stage: Stage { origin: place(motion, &self.stage.origin), yaw: self.stage.yaw + yaw },
            placement: motion * self.placement,
            ..moved
        }
    }

    /// The capture up to the end of `cycle`, and then from the start of `cycle` on again, displaced by `travel`.
    pub fn with_repeat(&self, cycle: &Range<usize>, travel: &Vec3) -> Self {
        let mut whole = self.cropped(&(0..cycle.end));
        let again = self.cropped(&(cycle.start..self.clip.frames())).moved(&(*travel).into());
        whole.clip.poses.extend(self.faded_in(&again.clip, self.clip.poses.get(cycle.end)));
        whole.smooth.poses.extend(self.faded_in(&again.smooth, self.smooth.poses.get(cycle.end)));

        let mut contacts = Contacts { footprints: whole.footprints, body_contacts: whole.body_contacts };
        contacts.append(Contacts { footprints: again.footprints, body_contacts: again.body_contacts }, cycle.end);
        whole.unsupported.extend(again.unsupported.iter().map(|hang| hang.start + cycle.end..hang.end + cycle.end));
        Self { footprints: contacts.footprints, body_contacts: contacts.body_contacts, ..whole }
    }

    /// The poses of `clip`, starting from `first` if there is one.
    fn faded_in(&self, clip: &AnimationClip, first: Option<&Pose>) -> Vec<Pose> {
        let (rig, skeleton) = (&self.body.rig, &clip.skeleton);
        let mut rooted: Vec<Pose> = clip.poses.iter().map(|pose| rig.rooted(skeleton, pose)).collect();
        if let Some(first) = first {
            let frames = (FADE_TIME / clip.frame_time).ceil() as usize;
            Gap::between(&rooted[0], &rig.rooted(skeleton, first)).fade(&mut rooted, frames);
        }
        rooted.into_iter().zip(&clip.poses).map(|(pose, original)| rig.unrooted(skeleton, pose, original)).collect()
    }
}
