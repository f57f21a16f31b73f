//! How the rider sits for each angle of the crank and the fork, by inverse kinematics in the bicycle's frame.

use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, basis, turn};
use ballon_simulation::Kinematics;
use ballon_simulation::figure::{Joint, State};

use crate::athletes::athlete::Anatomy;
use crate::bicycle::{Part, SADDLE, grips, pedals};

/// From the saddle to the pelvis's mass centre, in metres.
const SEATED: Vec3 = Vec3::new(0.0, 0.125, 0.03);
/// From the ball of the foot to the pedal's axle.
const CLEAT_DEPTH: f64 = 0.025;
/// Radians forward: the pelvis, each joint of the spine, the neck, and the foot.
const PELVIS_PITCH: f64 = 0.5;
const SPINE_PITCH: f64 = 0.2;
const NECK_PITCH: f64 = -0.4;
const FOOT_PITCH: f64 = 0.3;

pub struct Posture<'a> {
    anatomy: &'a Anatomy,
    trunk: State,
    seated: Kinematics<'a>,
    /// The point of each sole that is on its pedal, in the foot's frame.
    pub cleats: [Vec3; 2],
}

impl<'a> Posture<'a> {
    pub fn new(anatomy: &'a Anatomy) -> Self {
        let mut trunk = anatomy.figure.standing(SADDLE + SEATED);
        trunk.rotations[0] = turn(&LEFT, PELVIS_PITCH);
        anatomy.spine.iter().for_each(|&body| trunk.rotations[body] = turn(&LEFT, SPINE_PITCH));
        trunk.rotations[anatomy.head] = turn(&LEFT, NECK_PITCH);
        let cleats = anatomy.figure.legs.map(|leg| leg.pivots[1] - CLEAT_DEPTH * UP);
        Self { anatomy, seated: Kinematics::new(&anatomy.figure, &trunk), trunk, cleats }
    }

    /// At rest.
    pub fn at(&self, crank: f64, steer: f64) -> State {
        let mut state = self.trunk.clone();
        for side in 0..2 {
            let (arm, leg) = (self.anatomy.arms[side], self.anatomy.legs[side]);
            let grip = Part::Fork.turned(&grips()[side], steer);
            let elbow = -UP - FORWARD + 0.6 * grip.x.signum() * LEFT;
            self.reach(&mut state, [arm.upper, arm.forearm], &arm.hand, &grip, &elbow, -1.0);

            let foot = turn(&LEFT, FOOT_PITCH);
            let ankle = Part::Crank.turned(&pedals()[side], crank) - foot * self.cleats[side];
            let in_shin = self.joint(leg.foot).in_parent.translation.vector;
            let shin = self.reach(&mut state, [leg.thigh, leg.shin], &in_shin, &ankle, &FORWARD, 1.0);
            state.rotations[leg.foot] = self.joint(leg.foot).fit(&(shin.inverse() * foot));
        }
        state
    }

    fn joint(&self, body: usize) -> &Joint {
        self.anatomy.figure.bodies[body].joint.as_ref().expect("a limb is not the root")
    }

    /// Puts the point `end` of a limb's lower bone at `target`, with its middle joint toward `pole`, and gives that bone's rotation.
    /// The bones point down their own y axes, and the joint flexes with the sign of `flexion`.
    fn reach(
        &self,
        state: &mut State,
        [upper, lower]: [usize; 2],
        end: &Vec3,
        target: &Vec3,
        pole: &Vec3,
        flexion: f64,
    ) -> Quat {
        let (first, second) = (self.joint(lower).in_parent.translation.vector.norm(), end.norm());
        let line = target - self.seated.bodies[upper].origin();
        let (length, along) = (line.norm(), line.normalize());
        let across = (pole - pole.dot(&along) * along).normalize();
        // The law of cosines.
        let cosine = ((first * first + length * length - second * second) / (2.0 * first * length)).clamp(-1.0, 1.0);
        let bone = first * (cosine * along + (1.0 - cosine * cosine).sqrt() * across);
        let axis = flexion * across.cross(&along);
        let [upper_rotation, lower_rotation] = [bone, line - bone].map(|bone| basis(&axis, &-bone));
        let parent = self.seated.bodies[self.joint(upper).parent].frame.rotation;
        state.rotations[upper] = self.joint(upper).fit(&(parent.inverse() * upper_rotation));
        state.rotations[lower] = self.joint(lower).fit(&(upper_rotation.inverse() * lower_rotation));
        lower_rotation
    }
}
