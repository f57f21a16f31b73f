//! A skeleton with the joints of SMPL-H, in proportions of our own.
//!
//! At rest it stands in a T with its palms down, +y up, +z forward and +x to its left. All joints have those axes.

use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{Channel, Skeleton, SkeletonJoint};

/// Metres. The offsets below are those of an adult of this height.
pub const STATURE: f64 = 1.74;
/// From the pelvis to the left hip, and on to the knee, the ankle and the ball of the foot.
pub const LEG: [Vec3; 4] = [
    Vec3::new(0.07, -0.085, 0.0),
    Vec3::new(0.025, -0.39, 0.0),
    Vec3::new(-0.01, -0.41, -0.03),
    Vec3::new(0.025, -0.05, 0.125),
];
pub const ANKLE_HEIGHT: f64 = 0.068;

/// The joints of the body, which come first in `poses`. A right joint's number is one more than its left twin's.
pub const BODY_JOINTS: usize = 22;
/// The joints of both hands, the left's first.
pub const FINGER_JOINTS: usize = 30;
/// The numbers of the left hip, knee and ankle.
pub const LEG_JOINTS: [usize; 3] = [1, 4, 7];

/// In their order in `poses`: each finger's name, its base from the left wrist, and its first phalanx.
const FINGERS: [(&str, [f64; 3], [f64; 3]); 5] = [
    ("index", [0.095, 0.0, 0.022], [0.036, 0.0, 0.002]),
    ("middle", [0.1, 0.0, 0.0], [0.038, 0.0, 0.0]),
    ("pinky", [0.083, -0.008, -0.042], [0.022, 0.0, -0.01]),
    ("ring", [0.093, -0.003, -0.022], [0.034, 0.0, -0.004]),
    ("thumb", [0.035, -0.015, 0.028], [0.022, -0.004, 0.024]),
];

/// A subject's size.
#[derive(Debug, Clone, Copy)]
pub struct Proportions {
    /// The factor on every offset but those of `leg`.
    pub scale: f64,
    /// As [`LEG`].
    pub leg: [Vec3; 4],
}

/// `offset`, which is the left side's, on the left (0) or the right (1).
pub fn on_side(side: usize, offset: Vec3) -> Vec3 {
    Vec3::new(if side == 0 { offset.x } else { -offset.x }, offset.y, offset.z)
}

pub struct SmplSkeleton {
    pub skeleton: Skeleton,
    /// Each joint's number in SMPL-H. An end site has none.
    pub numbers: Vec<Option<usize>>,
    scale: f64,
}

impl SmplSkeleton {
    pub fn new(proportions: &Proportions) -> Self {
        let mut smpl =
            Self { skeleton: Skeleton { joints: Vec::new() }, numbers: Vec::new(), scale: proportions.scale };
        let pelvis = smpl.add_joint("pelvis".to_owned(), 0, None, Vec3::zeros());
        smpl.skeleton.joints[pelvis].channels.splice(..0, [0, 1, 2].map(Channel::Position));
        for side in 0..2 {
            let [hip, knee, ankle, ball] = proportions.leg.map(|offset| (offset / proportions.scale).into());
            let leg = [("hip", 1, hip), ("knee", 4, knee), ("ankle", 7, ankle), ("foot", 10, ball)];
            let foot = smpl.add_chain(pelvis, Some(side), &leg);
            smpl.add_tip(foot, Vec3::new(0.0, 0.0, 0.065));
        }
        let spine =
            [("spine1", 3, [0.0, 0.11, -0.025]), ("spine2", 6, [0.0, 0.135, 0.0]), ("spine3", 9, [0.0, 0.06, 0.015])];
        let chest = smpl.add_chain(pelvis, None, &spine);
        let head = smpl.add_chain(chest, None, &[("neck", 12, [0.0, 0.195, -0.025]), ("head", 15, [0.0, 0.11, 0.03])]);
        smpl.add_tip(head, Vec3::new(0.0, 0.177, 0.0));
        for side in 0..2 {
            let arm = [
                ("collar", 13, [0.065, 0.105, -0.015]),
                ("shoulder", 16, [0.115, 0.04, -0.01]),
                ("elbow", 18, [0.265, -0.025, -0.025]),
                ("wrist", 20, [0.255, 0.005, 0.0]),
            ];
            let wrist = smpl.add_chain(chest, Some(side), &arm);
            smpl.add_fingers(wrist, side);
        }
        smpl
    }

    fn add_fingers(&mut self, wrist: usize, side: usize) {
        /// The second and third phalanges, as a share of the first.
        const TAPER: f64 = 0.7;
        for (finger, (name, base, phalanx)) in FINGERS.into_iter().enumerate() {
            let [base, phalanx] = [base, phalanx].map(|offset| on_side(side, offset.into()));
            let first = BODY_JOINTS + side * FINGER_JOINTS / 2 + 3 * finger;
            let mut parent = wrist;
            for (index, offset) in [base, phalanx, TAPER * phalanx].into_iter().enumerate() {
                parent = self.add_joint(
                    format!("{}{name}{}", PREFIXES[side], index + 1),
                    first + index,
                    Some(parent),
                    offset,
                );
            }
            self.add_tip(parent, TAPER * phalanx);
        }
    }

    /// Adds joints in a row, each given by its name, number and offset as on the left. Returns the last.
    fn add_chain(&mut self, mut parent: usize, side: Option<usize>, joints: &[(&str, usize, [f64; 3])]) -> usize {
        let prefix = side.map_or("", |side| PREFIXES[side]);
        let side = side.unwrap_or(0);
        for &(name, number, offset) in joints {
            parent =
                self.add_joint(format!("{prefix}{name}"), number + side, Some(parent), on_side(side, offset.into()));
        }
        parent
    }

    fn add_joint(&mut self, name: String, number: usize, parent: Option<usize>, offset: Vec3) -> usize {
        let channels = [2, 0, 1].map(Channel::Rotation).into();
        self.skeleton.joints.push(SkeletonJoint {
            name,
            parent,
            offset: self.scale * offset,
            channels,
            end_site: false,
        });
        self.numbers.push(Some(number));
        self.numbers.len() - 1
    }

    fn add_tip(&mut self, parent: usize, offset: Vec3) {
        let tip = SkeletonJoint::end_site(&self.skeleton.joints[parent].name, parent, self.scale * offset);
        self.skeleton.joints.push(tip);
        self.numbers.push(None);
    }
}

const PREFIXES: [&str; 2] = ["left_", "right_"];
