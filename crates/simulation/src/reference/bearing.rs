//! What holds a motion up in each frame.

use ballon_core::contact::Support;
use ballon_core::humanoid::Side;
use ballon_core::momentum::{WrenchVector, zero_moment_point};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, UP, Vec3, level, unit_or};

use super::Target;
use crate::figure::{Figure, PadSet, behind_ball};
use crate::motion::Motion;

/// A motion's forces outlast its footprints by up to this many seconds, since it was resampled from knots.
const LONGEST_OVERRUN: f64 = 0.03;
/// A smaller share of the weight than this is not worth keeping a foot down for.
const LEAST_LIFT: f64 = 0.15;

/// Nothing can balance on the tips of its toes. A foot that lingers there, with its ball under this many metres up and rising at
/// under this many m/s, stands on its ball.
const LOW_BALL: f64 = 0.025;
const LINGERING_SPEED: f64 = 0.1;

/// How the motion is held up in one frame.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Bearing {
    pub pads: PadSet,
    /// Whether each foot is in a footprint.
    pub feet: [bool; 2],
    /// The vertical force over the mass and over the mass centre's height, in 1/s²: the square of the pendulum's frequency.
    pub load: f64,
    /// The left foot's share of it.
    pub left_share: f64,
    /// The mass centre's velocity and acceleration.
    pub motion: [Vec3; 2],
    /// From the centre of pressure to the back and the front of each foot's patch.
    pub patches: [[Vec3; 2]; 2],
}

/// What each foot stands on in each frame. A flight starts only when the `lift` that the motion needs, in m/s², has ended.
pub(super) fn supports(motion: &Motion<'_>, world: &[Pose], lift: impl Fn(usize) -> f64) -> Vec<[Option<Support>; 2]> {
    let mut supports = vec![[None; 2]; motion.clip.frames()];
    for print in motion.footprints.iter().filter(|print| !print.limb.is_hand()) {
        let (ball, size) = (&motion.body.sole(print.limb).ball, motion.body.size());
        let height =
            |frame: usize| print.plane().height(&ball.position(&world[frame.min(world.len() - 1)])) - ball.flat.y;
        for (frame, support) in print.steps() {
            let rate = (height(frame + 1) - height(frame.saturating_sub(1))) / (2.0 * motion.clip.frame_time);
            let lingers = support == Support::Toe && height(frame) < LOW_BALL * size && rate < LINGERING_SPEED * size;
            supports[frame][print.limb.index()] = Some(if lingers { Support::Ball } else { support });
        }
    }
    let last = supports.len() - 1;
    for _ in 0..(LONGEST_OVERRUN / motion.clip.frame_time).ceil() as usize {
        if motion.period_turn.is_some() {
            supports[0] = [0, 1].map(|side| supports[0][side].or(supports[last][side]));
            supports[last] = supports[0];
        }
        let before = supports.clone();
        for frame in (0..=last)
            .filter(|&frame| before[frame] == [None; 2] && lift(frame) > LEAST_LIFT * motion.environment.gravity)
        {
            let [earlier, later] = [frame.saturating_sub(1), last.min(frame + 1)].map(|near| before[near]);
            supports[frame] = if earlier == [None; 2] { later } else { earlier };
        }
    }
    supports
}

/// `wrench` is what the motion needs of the ground in `pose`.
pub(super) fn bearing(
    motion: &Motion<'_>,
    figure: &Figure,
    pose: &Pose,
    supports: [Option<Support>; 2],
    target: &Target,
    wrench: &WrenchVector,
) -> Bearing {
    /// The mass centre is taken to be at least this share of the stature above the ground.
    const LEAST_HEIGHT: f64 = 0.2;
    let down = || Side::BOTH.into_iter().filter_map(|side| Some((side, supports[side.index()]?)));
    let pads = down().fold(PadSet::NONE, |pads, (side, support)| pads | figure.pads_under(side, support));
    let bearing = Bearing {
        pads,
        feet: supports.map(|own| own.is_some()),
        motion: [target.centre.velocity, target.centre.acceleration],
        ..Bearing::default()
    };
    if pads.is_empty() || wrench.y <= 0.0 {
        return bearing;
    }
    let ends = Side::BOTH.map(|side| {
        let sole = &motion.body.soles[side.index()];
        let [heel, ball] = [&sole.heel, &sole.ball].map(|point| point.position(pose) - point.flat.y * UP);
        let ahead = unit_or(&level(&(ball - heel)), FORWARD);
        let tip = sole.toe.map_or(ball + sole.toe_length * ahead, |toe| toe.position(pose) - toe.flat.y * UP);
        match supports[side.index()] {
            Some(Support::Heel) => [heel, heel],
            Some(Support::Ball) => [ball - behind_ball(sole) * ahead, tip],
            Some(Support::Toe) => [tip, tip],
            Some(Support::Flat) | None => [heel, tip],
        }
    });
    let [left, right] = ends.map(|[back, front]| (back + front) / 2.0);
    let ground = down().map(|(side, _)| [left, right][side.index()].y).sum::<f64>() / down().count() as f64;
    let pressure = zero_moment_point(wrench, ground);
    let across = level(&(left - right));
    let left_share = match bearing.feet {
        [true, true] => (across.dot(&(pressure - right)) / across.norm_squared().max(f64::EPSILON)).clamp(0.0, 1.0),
        [left, _] => f64::from(left),
    };
    let height = (target.centre.position.y - ground).max(LEAST_HEIGHT * figure.stature);
    let patches = ends.map(|own| own.map(|end| level(&(end - pressure))));
    Bearing { load: wrench.y / (figure.mass * height), left_share, patches, ..bearing }
}
