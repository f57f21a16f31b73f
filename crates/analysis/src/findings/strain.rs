//! Glitches, parts in the ground, torques past the joints' limits, and residual forces.

use ballon_core::contact::FLESH;
use ballon_core::motion::Pose;
use ballon_core::motion::filter::{GLITCH_RATIO, kink, median};
use ballon_core::motion::geometry::Vec3;

use super::{Fault, FaultSearch, Finding, peaks};

/// A kink is compared with those this many frames to each side. Nearer frames share its second difference.
const NEIGHBOURS: std::ops::RangeInclusive<usize> = 2..=6;
/// Seconds for which a residual force must last to be reported.
const SHORTEST_PUSH: f64 = 0.06;

/// Whether a neighbour of `frame` bends `path` the other way. A leap does so by half as much or more, and an impact, which only
/// changes the velocity, does not.
fn is_taken_back(path: &[Vec3], frame: usize) -> bool {
    const LEAST_SHARE: f64 = 0.25;
    let bend = |frame: usize| 2.0 * path[frame] - path[frame - 1] - path[frame + 1];
    let mut neighbours = [frame - 1, frame + 1].into_iter().filter(|near| (1..path.len() - 1).contains(near));
    neighbours.any(|near| -bend(near).dot(&bend(frame)) > LEAST_SHARE * bend(frame).norm_squared())
}

impl FaultSearch<'_> {
    pub(super) fn glitches(&self, raw: &[Pose]) -> Vec<Finding> {
        let limit = self.limit(Fault::Glitch);
        let count = raw.len();
        let rig = &self.analysis.measurement.body.rig;
        // Captured fingers are seldom better than noise, and move no mass.
        let is_finger =
            |joint: usize| rig.arms.iter().any(|arm| joint != arm.end && self.skeleton.descends(joint, arm.end));
        // For each frame, the greatest leap and the first joint whose leap is within 5% of it.
        let mut leaps = vec![(0.0, 0); count];
        for joint in (0..self.skeleton.joints.len())
            .filter(|&joint| self.skeleton.descends(joint, rig.pelvis) && !is_finger(joint))
        {
            let path: Vec<Vec3> = raw.iter().map(|pose| pose[joint].translation.vector).collect();
            for frame in (1..count - 1).filter(|&frame| kink(&path, frame) > limit) {
                let near = NEIGHBOURS
                    .flat_map(|away| [frame.wrapping_sub(away), frame + away])
                    .filter(|near| (1..count - 1).contains(near));
                let leap = kink(&path, frame);
                // A wrong first or last frame bends the path only at its neighbour, and by half as much.
                let (at, size) = match frame {
                    1 if kink(&path, 2.min(count - 2)) < leap / 4.0 => (0, 2.0 * leap),
                    _ if frame + 2 == count && kink(&path, (frame - 1).max(1)) < leap / 4.0 => (frame + 1, 2.0 * leap),
                    _ if is_taken_back(&path, frame) => (frame, leap),
                    _ => continue,
                };
                if leap > GLITCH_RATIO * median(near.map(|near| kink(&path, near))) && size > 1.05 * leaps[at].0 {
                    leaps[at] = (size, joint);
                }
            }
        }
        let sizes: Vec<f64> = leaps.iter().map(|leap| leap.0).collect();
        let describe = |(frames, peak): (std::ops::Range<usize>, f64)| {
            // One wrong frame bends the path at its neighbours by half as much.
            let mut worst = frames.filter(|&frame| sizes[frame] > 0.75 * peak);
            let first = worst.next()?;
            let joint = &self.skeleton.joints[leaps[first].1];
            let joint = joint.parent.filter(|_| joint.end_site).unwrap_or(leaps[first].1);
            let text = format!("{} jumps {:.1} cm out of line", self.skeleton.joints[joint].name, 100.0 * peak);
            self.finding(Fault::Glitch, first..worst.next_back().unwrap_or(first) + 1, Some(joint), peak, text)
        };
        peaks(&sizes, limit).into_iter().filter_map(describe).collect()
    }

    /// Parts other than the feet that are deeper in the ground than flesh gives.
    pub(super) fn sunk_parts(&self) -> Vec<Finding> {
        let measurement = self.analysis.measurement;
        let depths = measurement.body_depths();
        let flesh = FLESH * measurement.body.size();
        let excess: Vec<f64> = depths.iter().map(|(_, depth)| depth - flesh).collect();
        let describe = |(frames, peak): (std::ops::Range<usize>, f64)| {
            let (part, depth) = depths[frames.clone().find(|&frame| excess[frame] == peak)?];
            let joint = measurement.body.segments.iter().find(|segment| segment.part == part).map(|own| own.joint);
            let text = format!("the {} is {:.1} cm under the ground", part.name(), 100.0 * depth);
            self.finding(Fault::Sunk, frames, joint, peak, text)
        };
        peaks(&excess, self.limit(Fault::Sunk)).into_iter().filter_map(describe).collect()
    }

    pub(super) fn torques(&self) -> Vec<Finding> {
        let each = self.analysis.torques.iter().flat_map(|joint| {
            let strength = joint.strength;
            let shares: Vec<f64> = joint.torques.iter().map(|torque| torque.norm() / strength).collect();
            peaks(&shares, self.limit(Fault::Torque)).into_iter().filter_map(move |(frames, peak)| {
                let text = format!(
                    "the {} needs {:.0} N·m, {peak:.1} times a gymnast's strength",
                    joint.name.replace('_', " "),
                    peak * strength
                );
                self.finding(Fault::Torque, frames, Some(joint.joint), peak, text)
            })
        });
        each.collect()
    }

    pub(super) fn unexplained(&self) -> Vec<Finding> {
        let weight = self.analysis.measurement.weight();
        let shares: Vec<f64> =
            self.analysis.measurement.residuals().iter().map(|[force, _]| force.norm() / weight).collect();
        let lasting = peaks(&shares, self.limit(Fault::Unexplained))
            .into_iter()
            .filter(|(frames, _)| frames.len() >= self.frames(SHORTEST_PUSH));
        let describe = |(frames, peak): (std::ops::Range<usize>, f64)| {
            let text = format!("moves as if pushed by {:.0} N that no contact could give", peak * weight);
            self.finding(Fault::Unexplained, frames, None, peak, text)
        };
        lasting.filter_map(describe).collect()
    }
}
