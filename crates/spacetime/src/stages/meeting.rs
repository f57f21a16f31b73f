//! A section's refinement, led into the motions of its [neighbours](crate::neighbours).

use ballon_core::model::JointKind;
use ballon_core::motion::Gap;

use super::{Guide, StageContext};
use crate::neighbours::{Lead, Meeting};
use crate::terms::HeldPoses;

impl StageContext<'_> {
    pub(crate) fn meeting(&self) -> Meeting<'_> {
        Meeting {
            neighbours: &self.scenario.neighbours,
            capture: &self.capture.clip,
            source_times: &self.timeline.source_times,
        }
    }

    /// `guide`, with the neighbours' poses near its ends. The reference takes the change, so that it reaches every link.
    pub(super) fn led<'a>(&self, mut guide: Guide<'a>) -> Guide<'a> {
        let tracked = &mut guide.transcription.tracked;
        let is_light = tracked.light_links();
        for Lead { knot, pose, share } in self.meeting().leads() {
            let (q, reference) = (&guide.joints[knot], &mut tracked.reference[knot]);
            let own = tracked.model.local_pose(reference, q);
            let rooted = self.scenario.body.rig.rooted(&self.knots.skeleton, &pose);
            let mut theirs = own.clone();
            for &(joint, link) in tracked.skeleton_links.iter().filter(|(_, link)| !is_light[*link]) {
                theirs[link.index()] = rooted[joint];
            }
            let before = reference.clone();
            Gap::between(&own, &theirs).close(reference, share);
            for (dof, range) in tracked.ranges[knot].iter_mut().filter(|(_, range)| !range.is_empty()) {
                let joint = &tracked.model.joints[*dof];
                if joint.kind == JointKind::Revolute && joint.range.is_some() {
                    let [from, to] = [&before, &*reference].map(|pose| pose[joint.link.index()].rotation);
                    let (turned, value) = (joint.axis.dot(&(from.inverse() * to).scaled_axis()), q[dof.index()]);
                    *range = (range.start - turned).min(value)..(range.end - turned).max(value);
                }
            }
        }
        guide
    }

    /// The cost that holds a [led](Self::led) `guide` where it overlaps the neighbours.
    pub(super) fn held_poses(&self, guide: &Guide<'_>) -> HeldPoses {
        let held = guide.joints.iter_enumerated().map(|(knot, q)| self.meeting().is_held(knot).then(|| q.clone()));
        HeldPoses { joints: held.collect() }
    }
}
