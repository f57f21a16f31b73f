//! Toes for a foot that has none.
//!
//! Its centre of pressure reaches ahead of its ball, but it rolls about the ball, so a rigid sole of that length would dig into the
//! ground. The part ahead of the ball is therefore a body on a hinge.

use std::ops::Range;

use ballon_analysis::Replay;
use ballon_core::contact::Footprint;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::geometry::{FORWARD, UP};

/// Metres for the reference adult. Toes that swing lower than this catch on the ground.
const TIP_CLEARANCE: f64 = 0.04;

/// In each frame, the least angle in `range` by which the toes must bend up to be level, or to keep [`TIP_CLEARANCE`]. The ground
/// is the plane of the foot's nearest footprint in time, or else the floor.
pub(super) fn angles(replay: &Replay<'_>, side: Side, range: &Range<f64>) -> Vec<f64> {
    let (limb, measurement) = (Extremity::Foot(side), replay.measurement);
    let (sole, floor) = (measurement.body.sole(limb), &measurement.environment.floor);
    let prints: Vec<&Footprint> = replay.contacts.iter().filter(|print| print.limb == limb).collect();
    let angle = |frame: usize| {
        let pose = &measurement.world[frame];
        let away = |print: &&&Footprint| {
            print.frames.start.saturating_sub(frame).max((frame + 1).saturating_sub(print.frames.end))
        };
        let (ground, tilt) =
            prints.iter().min_by_key(away).map_or((floor.origin, floor.tilt()), |print| (print.position, print.tilt));
        let normal = tilt * UP;
        let clearance = (sole.ball.position(pose) - ground).dot(&normal) - sole.ball.flat.y;
        let foot = pose[sole.ball.parent].rotation * sole.ball.axes;
        let pitch = (-(foot * FORWARD).dot(&normal)).atan2((foot * UP).dot(&normal).abs());
        let room = clearance - TIP_CLEARANCE * measurement.body.size();
        let free_pitch = (room / sole.toe_length.max(f64::EPSILON)).clamp(0.0, 1.0).asin();
        (pitch - free_pitch).clamp(0.0, range.end)
    };
    (0..measurement.world.len()).map(angle).collect()
}
