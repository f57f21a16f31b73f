//! The motion as arrays that fit the model.

use ballon_analysis::{GroundReactions, Replay};
use ballon_core::contact::Support;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::geometry::Vec3;
use ballon_formats::arrays::{Arrays, Series};

use super::contacts::ExportedContacts;
use super::path::LinkPath;
use super::{AXES, vector};

const VERSION: f64 = 1.0;
const NOTES: [(&str, &str); 6] = [
    ("units", "metres, kilograms, seconds, newtons and radians"),
    ("axes", "right-handed with z up and the floor at z = 0"),
    ("quaternion_order", "wxyz"),
    (
        "velocity_frame",
        "root_ and body_ velocities are of each body's origin along the world's axes. joint_angular_velocity is in the body's own frame. qvel is as MuJoCo has it. All are central differences, but at the ends of a motion that is no loop",
    ),
    (
        "force_frame",
        "along the world's axes. ground_torque and outside_torque are about the world's origin. contact_torque is about contact_point. The contact_ wrenches and the outside_ one are all that acts on the body, and the ground_ ones repeat those of the feet and hands. joint_torque acts on the part further from the pelvis",
    ),
    ("model", "qpos, qvel and ctrl fit the MJCF model that is exported with these"),
];

fn labels<T: ToString>(names: impl IntoIterator<Item = T>) -> Vec<String> {
    names.into_iter().map(|name| name.to_string()).collect()
}

/// `vectors` along the simulator's axes, one after another.
fn flattened(vectors: impl IntoIterator<Item = Vec3>) -> Vec<f64> {
    vectors.into_iter().flat_map(|own| <[f64; 3]>::from(vector(&own))).collect()
}

/// What a loop does in one cycle.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Period {
    pub seconds: f64,
    pub stride: Vec3,
    /// Radians to the left.
    pub turn: f64,
}

/// For each frame, whether the left heel, the left toe, the right heel and the right toe are down, as 0 or 1.
fn contact_flags(replay: &Replay<'_>) -> Vec<[f64; 4]> {
    let mut flags = vec![[0.0; 4]; replay.forces.len()];
    for print in replay.contacts.iter().filter(|print| !print.limb.is_hand()) {
        let heel = 2 * print.limb.index();
        for (frame, support) in print.steps() {
            flags[frame][heel] = f64::from(matches!(support, Support::Heel | Support::Flat));
            flags[frame][heel + 1] = f64::from(support != Support::Heel);
        }
    }
    flags
}

/// What the frames of a motion are, beside its poses.
pub(crate) struct Sampling<'a> {
    pub replay: &'a Replay<'a>,
    /// The point that becomes 0.
    pub origin: Vec3,
    /// The user's frame numbers.
    pub source_frames: &'a [f64],
    /// A loop has one, and an extra frame at each end that serves only the differences.
    pub cycle: Option<Period>,
}

/// The names of a vector's entries, and its value in a frame.
pub(super) type Coordinate<'a> = (Vec<String>, &'a dyn Fn(usize) -> Vec<f64>);

/// A motion in the terms of an exported model.
pub(super) struct ModelMotion<'a> {
    pub bodies: Vec<String>,
    /// Each body in the world, and in its parent.
    pub world: &'a [LinkPath],
    pub local: &'a [LinkPath],
    /// The name of the body that a joint of the skeleton moves.
    pub body_of: &'a dyn Fn(usize) -> String,
    pub qpos: Coordinate<'a>,
    pub qvel: Coordinate<'a>,
    pub ctrl: Coordinate<'a>,
}

impl ModelMotion<'_> {
    pub fn into_arrays(self, sampling: &Sampling<'_>) -> Arrays {
        let Self {
            bodies,
            world,
            local,
            body_of,
            qpos: (positions, qpos),
            qvel: (rates, qvel),
            ctrl: (actuators, ctrl),
        } = self;
        let Sampling { replay, origin, source_frames, cycle } = *sampling;
        let measurement = replay.measurement;
        let step = measurement.frame_time;
        let extra = usize::from(cycle.is_some());
        let frames = extra..measurement.world.len() - extra;
        let Period { seconds: period, stride, turn } = cycle.unwrap_or_default();
        let root = &world[0];
        let feet_down = contact_flags(replay);
        let contacts = ExportedContacts::new(replay);

        let xyz = labels(AXES);
        let wxyz = labels(["w", "x", "y", "z"]);
        let limbs = labels(Extremity::NAMES.map(|(name, _)| name));
        let torques = labels(replay.torques.iter().map(|joint| &joint.name));
        let bearers = contacts.names();

        let series = |key: &'static str, axes: &[&Vec<String>], row: &dyn Fn(usize) -> Vec<f64>| Series {
            key,
            axes: axes.iter().map(|&axis| axis.clone()).collect(),
            values: frames.clone().flat_map(row).collect(),
            is_flag: matches!(key, "contact" | "contact_support_moves"),
        };
        let about_floor = |(force, torque): (Vec3, Vec3)| torque - origin.cross(&force);
        let ground_torques = |ground: &GroundReactions| ground.limbs.into_iter().zip(ground.torques).map(about_floor);
        Arrays {
            notes: NOTES.to_vec(),
            numbers: vec![
                ("version", VERSION),
                ("fps", step.recip()),
                ("gravity", measurement.environment.gravity),
                ("mass", measurement.body.mass),
                ("height", measurement.body.stature),
                ("period", period),
                ("stride_x", vector(&stride).x),
                ("stride_y", vector(&stride).y),
                ("stride_z", vector(&stride).z),
                ("stride_turn", turn),
            ],
            series: vec![
                series("time", &[], &|frame| vec![(frame - extra) as f64 * step]),
                series("source_frame", &[], &|frame| vec![source_frames[frame]]),
                series("root_position", &[&xyz], &|frame| root.position(frame).into()),
                series("root_rotation", &[&wxyz], &|frame| root.rotation(frame).into()),
                series("root_velocity", &[&xyz], &|frame| root.velocity(frame).linear.into()),
                series("root_angular_velocity", &[&xyz], &|frame| root.velocity(frame).angular.into()),
                series("joint_rotation", &[&bodies, &wxyz], &|frame| {
                    local.iter().flat_map(|path| path.rotation(frame)).collect()
                }),
                series("joint_angular_velocity", &[&bodies, &xyz], &|frame| {
                    local.iter().flat_map(|path| path.velocity(frame).local_angular).collect()
                }),
                series("body_position", &[&bodies, &xyz], &|frame| {
                    world.iter().flat_map(|path| path.position(frame)).collect()
                }),
                series("body_rotation", &[&bodies, &wxyz], &|frame| {
                    world.iter().flat_map(|path| path.rotation(frame)).collect()
                }),
                series("body_velocity", &[&bodies, &xyz], &|frame| {
                    world.iter().flat_map(|path| path.velocity(frame).linear).collect()
                }),
                series("body_angular_velocity", &[&bodies, &xyz], &|frame| {
                    world.iter().flat_map(|path| path.velocity(frame).angular).collect()
                }),
                series("mass_centre", &[&xyz], &|frame| flattened([measurement.centres_of_mass[frame] - origin])),
                series("contact", &[&labels(["left", "right"]), &labels(["heel", "toe"])], &|frame| {
                    feet_down[frame].into()
                }),
                series("ground_force", &[&limbs, &xyz], &|frame| flattened(replay.forces[frame].limbs)),
                series("ground_torque", &[&limbs, &xyz], &|frame| flattened(ground_torques(&replay.forces[frame]))),
                series("outside_force", &[&xyz], &|frame| flattened([measurement.outside(frame).0])),
                series("outside_torque", &[&xyz], &|frame| flattened([about_floor(measurement.outside(frame))])),
                series("joint_torque", &[&torques, &xyz], &|frame| {
                    flattened(replay.torques.iter().map(|joint| joint.torques[frame]))
                }),
                series("qpos", &[&positions], qpos),
                series("qvel", &[&rates], qvel),
                series("contact_point", &[&bearers, &xyz], &|frame| {
                    flattened(contacts.wrenches(frame).map(|wrench| wrench.at - origin))
                }),
                series("contact_force", &[&bearers, &xyz], &|frame| {
                    flattened(contacts.wrenches(frame).map(|wrench| wrench.force))
                }),
                series("contact_torque", &[&bearers, &xyz], &|frame| {
                    flattened(contacts.wrenches(frame).map(|wrench| wrench.torque))
                }),
                series("contact_support_moves", &[&bearers], &|frame| {
                    contacts.on_moving_support(frame).map(f64::from).collect()
                }),
                series("ctrl", &[&actuators], ctrl),
            ],
            names: vec![
                ("body_names", bodies),
                ("limb_names", limbs),
                ("torque_names", torques),
                ("torque_body_names", labels(replay.torques.iter().map(|own| body_of(own.joint)))),
                ("qpos_names", positions),
                ("qvel_names", rates),
                ("contact_names", bearers),
                ("contact_body_names", labels(contacts.joints().map(body_of))),
                ("ctrl_names", actuators),
            ],
        }
    }
}
