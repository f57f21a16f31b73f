//! The samples' skeleton, and how a posture poses it. Metres and degrees; x is left, y up and z forward.

use nalgebra::{UnitQuaternion, Vector3};

pub type Vec3 = Vector3<f64>;
type Quat = UnitQuaternion<f64>;

const FRAMES_PER_SECOND: f64 = 60.0;
const BONE: f64 = 0.43;
const HIP: Vec3 = Vec3::new(0.09, -0.06, 0.0);
const BALL: Vec3 = Vec3::new(0.0, -0.05, 0.135);
const HEEL: Vec3 = Vec3::new(0.0, -0.03, -0.05);
const ANKLE_HEIGHT: f64 = 0.075;
const TOE_OUT: f64 = 6.0;

/// Depth in the tree, name and offset. The last of each chain is an end site; limbs are given for the left.
const TRUNK: [(usize, &str, Vec3); 6] = [
    (0, "Hips", Vec3::new(0.0, 0.0, 0.0)),
    (1, "Spine", Vec3::new(0.0, 0.08, -0.01)),
    (2, "Chest", Vec3::new(0.0, 0.18, 0.0)),
    (3, "Neck", Vec3::new(0.0, 0.23, 0.0)),
    (4, "Head", Vec3::new(0.0, 0.09, 0.02)),
    (5, "", Vec3::new(0.0, 0.18, 0.0)),
];
const ARM: [(usize, &str, Vec3); 4] = [
    (3, "UpperArm", Vec3::new(0.19, 0.18, 0.0)),
    (4, "Forearm", Vec3::new(0.0, -0.29, 0.0)),
    (5, "Hand", Vec3::new(0.0, -0.26, 0.0)),
    (6, "", Vec3::new(0.0, -0.17, 0.0)),
];
const LEG: [(usize, &str, Vec3); 5] = [
    (1, "Thigh", HIP),
    (2, "Shin", Vec3::new(0.0, -BONE, 0.0)),
    (3, "Foot", Vec3::new(0.0, -BONE, 0.0)),
    (4, "Toes", BALL),
    (5, "", Vec3::new(0.0, 0.0, 0.06)),
];

#[derive(Clone, Copy)]
pub struct Foot {
    pub ankle: Vec3,
    /// Toes down is positive.
    pub pitch: f64,
    /// How far the toes are bent up.
    pub toes: f64,
}

impl Foot {
    /// The foot whose ankle is over `place` when it is flat, rolled back onto its heel or forward onto its ball.
    pub fn planted(side: f64, place: Vec3, pitch: f64) -> Self {
        let pivot = if pitch < 0.0 { HEEL } else { BALL };
        let flat = place + ANKLE_HEIGHT * Vec3::y();
        let ankle = flat + rotation(0.0, side * TOE_OUT, 0.0) * pivot - rotation(pitch, side * TOE_OUT, 0.0) * pivot;
        Self { ankle, pitch, toes: pitch.max(0.0) }
    }
}

#[derive(Clone, Copy)]
pub struct Arm {
    /// Forward from hanging.
    pub swing: f64,
    pub out: f64,
    pub elbow: f64,
}

/// Turns are a forward bend, a turn to the left and a tilt to the right, all as seen from the world.
pub struct Posture {
    /// A turn of all the rest to the left, about the pelvis.
    pub heading: f64,
    pub pelvis: Vec3,
    pub pelvis_turn: [f64; 3],
    pub chest_turn: [f64; 3],
    pub head_turn: [f64; 3],
    /// Left and right.
    pub arms: [Arm; 2],
    pub feet: [Foot; 2],
}

/// The sign of x on the left and on the right.
pub const SIDES: [f64; 2] = [1.0, -1.0];

fn rotation(bend: f64, turn: f64, tilt: f64) -> Quat {
    let about = |axis: Vec3, degrees: f64| Quat::from_scaled_axis(axis * degrees.to_radians());
    about(Vec3::y(), turn) * about(Vec3::x(), bend) * about(Vec3::z(), tilt)
}

impl Posture {
    /// Each joint's rotation relative to its parent, in the file's order.
    fn rotations(&self) -> Vec<Quat> {
        let [pelvis, chest, head] =
            [self.pelvis_turn, self.chest_turn, self.head_turn].map(|[a, b, c]| rotation(a, b, c));
        let [spine, neck] = [pelvis.inverse() * chest, chest.inverse() * head].map(|whole| whole.powf(0.5));
        let mut rotations = vec![rotation(0.0, self.heading, 0.0) * pelvis, spine, spine, neck, neck];
        for (side, arm) in SIDES.into_iter().zip(self.arms) {
            let inward = rotation(0.0, -side * arm.elbow / 4.0, 0.0);
            let shoulder = rotation(-arm.swing, 0.0, side * arm.out) * inward;
            rotations.extend([shoulder, rotation(-arm.elbow, 0.0, 0.0), rotation(0.0, 0.0, -side * 8.0)]);
        }
        for (side, foot) in SIDES.into_iter().zip(self.feet) {
            let reach = foot.ankle - self.pelvis - pelvis * Vec3::new(side * HIP.x, HIP.y, HIP.z);
            let bend = (reach.norm() / (2.0 * BONE)).min(0.997).acos().to_degrees();
            let facing = rotation(0.0, side * TOE_OUT, 0.0);
            let leg = Quat::rotation_between(&-Vec3::y(), &reach).unwrap_or_default() * facing;
            let (thigh, knee) = (leg * rotation(-bend, 0.0, 0.0), rotation(2.0 * bend, 0.0, 0.0));
            let ankle = (thigh * knee).inverse() * facing * rotation(foot.pitch, 0.0, 0.0);
            rotations.extend([pelvis.inverse() * thigh, knee, ankle, rotation(-foot.toes, 0.0, 0.0)]);
        }
        rotations
    }
}

fn hierarchy() -> String {
    let trunk = TRUNK.map(|(depth, name, offset)| (depth, name.to_owned(), offset));
    let limbs = [&ARM[..], &LEG].into_iter().flat_map(|limb| {
        SIDES.into_iter().zip(["Left", "Right"]).flat_map(move |(side, prefix)| {
            limb.iter().map(move |(depth, name, offset)| {
                let name = if name.is_empty() { String::new() } else { format!("{prefix}{name}") };
                (*depth, name, Vec3::new(side * offset.x, offset.y, offset.z))
            })
        })
    });
    let (mut text, mut open) = (String::from("HIERARCHY\n"), 0);
    for (depth, name, offset) in trunk.into_iter().chain(limbs) {
        let (title, channels) = match (depth, name.is_empty()) {
            (0, _) => {
                (format!("ROOT {name}"), "CHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation")
            }
            (_, true) => ("End Site".to_owned(), ""),
            _ => (format!("JOINT {name}"), "CHANNELS 3 Zrotation Yrotation Xrotation"),
        };
        let [x, y, z]: [f64; 3] = (100.0 * offset).into();
        text += &format!("{}{title}\n{{\nOFFSET {x} {y} {z}\n{channels}\n", "}\n".repeat(open - depth));
        open = depth + 1;
    }
    text + &"}\n".repeat(open)
}

pub fn sampled(seconds: f64, posture: fn(f64) -> Posture) -> Vec<Posture> {
    (0..=(seconds * FRAMES_PER_SECOND).round() as u32)
        .map(|frame| posture(f64::from(frame) / FRAMES_PER_SECOND))
        .collect()
}

/// A clip in centimetres.
pub fn bvh(postures: Vec<Posture>) -> String {
    let mut text =
        format!("{}MOTION\nFrames: {}\nFrame Time: {:.7}\n", hierarchy(), postures.len(), FRAMES_PER_SECOND.recip());
    for posture in postures {
        let angles = posture.rotations().into_iter().map(|rotation| rotation.euler_angles());
        let values = posture
            .pelvis
            .iter()
            .map(|metres| 100.0 * metres)
            .chain(angles.flat_map(|(x, y, z)| [z, y, x].map(f64::to_degrees)));
        text += &(values.map(|value| format!("{value:.4}")).collect::<Vec<String>>().join(" ") + "\n");
    }
    text
}
