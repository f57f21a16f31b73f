//! The path of a root on the floor, which carries a body's travel and heading without the sway of its steps.

use std::f64::consts::FRAC_PI_2;

use super::Stage;
use crate::humanoid::Rig;
use crate::motion::Pose;
use crate::motion::filter::{Smoother, median};
use crate::motion::geometry::{Transform, UP, Vec3, level, transform, turn, unwrap_near, yaw_of};

/// Seconds of smoothing that take out the sway.
const SWAY_TIME: f64 = 0.4;
/// Radians. The hips face this nearly along the way of travel, or along an axis, only because that is the heading.
const HIP_TWIST: f64 = 0.5;
/// m/s for the reference adult. A slower root has no way of travel.
const SLOWEST_TRAVEL: f64 = 0.3;

/// A place on the ground, and a heading there.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct RootFrame {
    pub position: Vec3,
    /// Radians to the left. Along a path it is continuous, and so may pass half a turn.
    pub yaw: f64,
}

impl RootFrame {
    pub fn transform(&self) -> Transform {
        transform(self.position, turn(&UP, self.yaw))
    }

    pub fn lerp(&self, other: &Self, share: f64) -> Self {
        Self { position: self.position.lerp(&other.position, share), yaw: self.yaw + share * (other.yaw - self.yaw) }
    }

    /// `other`, as seen from this frame.
    pub fn to(&self, other: &Self) -> Self {
        Self { position: turn(&UP, -self.yaw) * (other.position - self.position), yaw: other.yaw - self.yaw }
    }

    /// The inverse of [`Self::to`].
    pub fn then(&self, step: &Self) -> Self {
        Self { position: self.position + turn(&UP, self.yaw) * step.position, yaw: self.yaw + step.yaw }
    }

    /// The root in each frame of `world`, starting under the pelvis. `ground` is the height under the body in a frame. The root of a
    /// clip that `repeats` goes at one speed along a line or an arc, so that it has no seam.
    pub fn path(rig: &Rig, world: &[Pose], frame_time: f64, repeats: bool, ground: impl Fn(usize) -> f64) -> Vec<Self> {
        let mut yaw = 0.0;
        let under_pelvis = |(frame, pose): (usize, &Pose)| {
            yaw = unwrap_near(Stage::heading(rig, pose), yaw);
            let pelvis = pose[rig.pelvis].translation;
            Self { position: Vec3::new(pelvis.x, ground(frame), pelvis.z), yaw }
        };
        let swaying: Vec<Self> = world.iter().enumerate().map(under_pelvis).collect();
        if repeats { Self::arc(&swaying) } else { Self::smoothed(&swaying, frame_time) }
    }

    /// By how much the hips are usually turned from the way of travel, if a body of this `size` goes forward along `path`.
    pub fn twist(path: &[Self], frame_time: f64, size: f64) -> Option<f64> {
        let least_step = SLOWEST_TRAVEL * size.sqrt() * frame_time;
        let steps = path.windows(2).map(|pair| pair[0].to(&pair[1]));
        let travelling = steps.filter(|step| level(&step.position).norm() > least_step);
        let twists: Vec<f64> = travelling.map(|step| step.yaw / 2.0 - yaw_of(&step.position)).collect();
        (4 * twists.len() >= path.len()).then(|| median(twists)).filter(|twist| twist.abs() < HIP_TWIST)
    }

    /// By how much the hips are turned from the axis along which they face, if they do.
    pub fn twist_from_an_axis(&self) -> Option<f64> {
        let axis = (self.yaw / FRAC_PI_2).round() * FRAC_PI_2;
        Some(self.yaw - axis).filter(|twist| twist.abs() < HIP_TWIST)
    }

    fn smoothed(swaying: &[Self], frame_time: f64) -> Vec<Self> {
        let series: Vec<_> = swaying.iter().map(|root| root.position.push(root.yaw)).collect();
        let smooth = Smoother::new(SWAY_TIME / frame_time, series.len()).apply(&series);
        let start = swaying[0].position - smooth[0].xyz();
        smooth.iter().map(|root| Self { position: root.xyz() + start, yaw: root.w }).collect()
    }

    fn arc(swaying: &[Self]) -> Vec<Self> {
        let last = swaying.len() - 1;
        let (chord, angle) = (swaying[last].position - swaying[0].position, swaying[last].yaw - swaying[0].yaw);
        let share = |frame: usize| frame as f64 / last.max(1) as f64;
        let unturned = swaying.iter().enumerate().map(|(frame, root)| root.yaw - share(frame) * angle);
        let first_yaw = unturned.sum::<f64>() / swaying.len() as f64;
        // The chord to a share `s` of an arc is sin(sθ/2) / sin(θ/2) of the whole one, and is turned by (s − 1) θ/2 from it.
        let at = |share: f64| {
            let sine = (angle / 2.0).sin();
            let length = if sine.abs() < 1e-3 { share } else { (share * angle / 2.0).sin() / sine };
            let mut moved = length * (turn(&UP, (share - 1.0) * angle / 2.0) * chord);
            moved.y = share * chord.y;
            Self { position: swaying[0].position + moved, yaw: first_yaw + share * angle }
        };
        (0..=last).map(share).map(at).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_root_of_a_turning_cycle_takes_equal_steps_from_its_first_place_to_its_last() {
        let ends = [(Vec3::new(1.0, 0.0, 2.0), 0.3), (Vec3::new(2.0, 0.2, 3.0), 1.1)];
        let [first, last] = ends.map(|(position, yaw)| RootFrame { position, yaw });
        let path = RootFrame::arc(&(0..=8).map(|k| first.lerp(&last, f64::from(k) / 8.0)).collect::<Vec<_>>());
        assert!((path[0].position - first.position).norm() + (path[8].position - last.position).norm() < 1e-12);
        let step = path[0].to(&path[1]);
        assert!((step.yaw - 0.1).abs() < 1e-12);
        assert!(path.windows(2).all(|pair| (pair[0].then(&step).position - pair[1].position).norm() < 1e-12));
    }
}
