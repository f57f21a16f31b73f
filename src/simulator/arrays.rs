//! The motion as arrays that fit the model.

use ballon_analysis::Replay;
use ballon_core::contact::Support;
use ballon_core::humanoid::Extremity;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3};
use ballon_formats::arrays::{Arrays, Series};

use super::model::{Link, Model};
use super::{quaternion, vector};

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
        "along the world's axes. ground_torque and outside_torque are about the world's origin. joint_torque acts on the part further from the pelvis",
    ),
    ("model", "qpos and qvel fit the MJCF model that is exported with these"),
];

fn labels<T: ToString>(names: impl IntoIterator<Item = T>) -> Vec<String> {
    names.into_iter().map(|name| name.to_string()).collect()
}

/// A transform in each frame, with each quaternion's sign the nearer to the last one's.
struct Track(Vec<Transform>, f64);

impl Track {
    fn new(frames: impl Iterator<Item = Transform>, step: f64) -> Self {
        let mut last = Quat::identity();
        let steady = frames.map(|mut own| {
            last = Quat::new_unchecked(own.rotation.into_inner() * own.rotation.dot(&last).signum());
            own.rotation = last;
            own
        });
        Self(steady.collect(), step)
    }

    fn place(&self, frame: usize) -> [f64; 3] {
        vector(&self.0[frame].translation.vector).into()
    }

    fn rotation(&self, frame: usize) -> [f64; 4] {
        quaternion(&self.0[frame].rotation)
    }

    /// The linear and the angular velocity in the parent's frame, and the angular one in its own.
    fn velocities(&self, frame: usize) -> [[f64; 3]; 3] {
        let (first, last) = (frame.max(1) - 1, (frame + 1).min(self.0.len() - 1));
        let (from, to, seconds) = (&self.0[first], &self.0[last], (last - first) as f64 * self.1);
        let turned = (to.rotation * from.rotation.inverse()).scaled_axis();
        [to.translation.vector - from.translation.vector, turned, self.0[frame].rotation.inverse() * turned]
            .map(|change| (vector(&change) / seconds).into())
    }
}

impl Link {
    /// Its part of MuJoCo's positions, given its `track` in its parent.
    fn positions(&self, track: &Track, frame: usize) -> Vec<f64> {
        let origin = if self.parent.is_none() { Vec3::zeros() } else { vector(&self.offset) };
        self.of_freedoms((Vec3::from(track.place(frame)) - origin).as_slice(), &track.rotation(frame))
    }

    fn of_freedoms<T: Clone>(&self, slides: &[T], turns: &[T]) -> Vec<T> {
        let is_root = self.parent.is_none();
        [(slides, self.slides), (turns, self.turns)]
            .into_iter()
            .filter(|(_, has)| *has || is_root)
            .flat_map(|(own, _)| own.to_vec())
            .collect()
    }
}

impl Model<'_> {
    /// `floor` is the height that becomes 0, and `source_frames` are the user's numbers. A `cycle` has its period and its
    /// stride, and a frame at each end that is there only for the differences.
    pub fn to_arrays(
        &self,
        replay: &Replay<'_>,
        floor: f64,
        source_frames: &[f64],
        cycle: Option<(f64, Vec3)>,
    ) -> Arrays {
        let (spare, (period, stride)) = (usize::from(cycle.is_some()), cycle.unwrap_or_default());
        let (measurement, origin) = (replay.measurement, floor * UP);
        let (count, step, links) = (measurement.world.len(), measurement.frame_time, &self.links);
        let world: Vec<Track> = links
            .iter()
            .map(|link| {
                Track::new(measurement.world.iter().map(|pose| Transform::from(-origin) * pose[link.joint]), step)
            })
            .collect();
        let local = |(index, link): (usize, &Link)| match index {
            0 => Track(world[0].0.clone(), step),
            _ => Track::new(self.clip.poses.iter().map(|pose| pose[link.joint]), step),
        };
        let local: Vec<Track> = links.iter().enumerate().map(local).collect();
        let joints = self.joint_names();
        let mut contacts = vec![[0.0; 4]; count];
        for print in replay.contacts.iter().filter(|print| !print.limb.is_hand()) {
            for (frame, support) in print.steps() {
                let own = [matches!(support, Support::Heel | Support::Flat), support != Support::Heel];
                contacts[frame][2 * print.limb.index()..][..2].copy_from_slice(&own.map(f64::from));
            }
        }

        let (xyz, wxyz, bodies) =
            (labels(["x", "y", "z"]), labels(["w", "x", "y", "z"]), labels(links.iter().map(|link| &link.name)));
        let (limbs, torques) =
            (labels(Extremity::NAMES.map(|(name, _)| name)), labels(replay.torques.iter().map(|joint| &joint.name)));
        let freedoms = |turns: &[&str]| -> Vec<String> {
            let own = |link: &Link| {
                link.of_freedoms(&["x", "y", "z"], turns)
                    .into_iter()
                    .map(|part| format!("{}.{part}", link.name))
                    .collect::<Vec<String>>()
            };
            links.iter().flat_map(own).collect()
        };
        let (positions, rates) = (freedoms(&["qw", "qx", "qy", "qz"]), freedoms(&["wx", "wy", "wz"]));
        let series = |key: &'static str, axes: &[&Vec<String>], row: &dyn Fn(usize) -> Vec<f64>| Series {
            key,
            axes: axes.iter().map(|&axis| axis.clone()).collect(),
            values: (spare..count - spare).flat_map(row).collect(),
            is_flag: key == "contact",
        };
        let vectors = |each: &mut dyn Iterator<Item = Vec3>| -> Vec<f64> {
            each.flat_map(|own| <[f64; 3]>::from(vector(&own))).collect()
        };
        let velocity = |tracks: &[Track], frame: usize, which: usize| {
            tracks.iter().flat_map(|track| track.velocities(frame)[which]).collect()
        };
        let about_floor = |(force, torque): (Vec3, Vec3)| torque - origin.cross(&force);
        Arrays {
            notes: NOTES.to_vec(),
            numbers: vec![
                ("version", VERSION),
                ("fps", step.recip()),
                ("gravity", measurement.environment.gravity),
                ("mass", self.body.mass),
                ("height", self.body.stature),
                ("period", period),
                ("stride_x", vector(&stride).x),
                ("stride_y", vector(&stride).y),
                ("stride_z", vector(&stride).z),
            ],
            series: vec![
                series("time", &[], &|frame| vec![(frame - spare) as f64 * step]),
                series("source_frame", &[], &|frame| vec![source_frames[frame]]),
                series("root_position", &[&xyz], &|frame| world[0].place(frame).into()),
                series("root_rotation", &[&wxyz], &|frame| world[0].rotation(frame).into()),
                series("root_velocity", &[&xyz], &|frame| velocity(&world[..1], frame, 0)),
                series("root_angular_velocity", &[&xyz], &|frame| velocity(&world[..1], frame, 1)),
                series("joint_rotation", &[&bodies, &wxyz], &|frame| {
                    local.iter().flat_map(|own| own.rotation(frame)).collect()
                }),
                series("joint_angular_velocity", &[&bodies, &xyz], &|frame| velocity(&local, frame, 2)),
                series("body_position", &[&bodies, &xyz], &|frame| {
                    world.iter().flat_map(|own| own.place(frame)).collect()
                }),
                series("body_rotation", &[&bodies, &wxyz], &|frame| {
                    world.iter().flat_map(|own| own.rotation(frame)).collect()
                }),
                series("body_velocity", &[&bodies, &xyz], &|frame| velocity(&world, frame, 0)),
                series("body_angular_velocity", &[&bodies, &xyz], &|frame| velocity(&world, frame, 1)),
                series("mass_centre", &[&xyz], &|frame| {
                    vector(&(measurement.centres_of_mass[frame] - origin)).as_slice().into()
                }),
                series("contact", &[&labels(["left", "right"]), &labels(["heel", "toe"])], &|frame| {
                    contacts[frame].into()
                }),
                series("ground_force", &[&limbs, &xyz], &|frame| vectors(&mut replay.forces[frame].limbs.into_iter())),
                series("ground_torque", &[&limbs, &xyz], &|frame| {
                    vectors(
                        &mut replay.forces[frame].limbs.into_iter().zip(replay.forces[frame].torques).map(about_floor),
                    )
                }),
                series("outside_force", &[&xyz], &|frame| vector(&measurement.outside(frame).0).as_slice().into()),
                series("outside_torque", &[&xyz], &|frame| {
                    vector(&about_floor(measurement.outside(frame))).as_slice().into()
                }),
                series("joint_torque", &[&torques, &xyz], &|frame| {
                    vectors(&mut replay.torques.iter().map(|joint| joint.torques[frame]))
                }),
                series("qpos", &[&positions], &|frame| {
                    links.iter().zip(&local).flat_map(|(link, own)| link.positions(own, frame)).collect()
                }),
                series("qvel", &[&rates], &|frame| {
                    let each = links.iter().zip(local.iter().map(|own| own.velocities(frame)));
                    each.flat_map(|(link, [linear, _, angular])| link.of_freedoms(&linear, &angular)).collect()
                }),
            ],
            names: vec![
                ("body_names", bodies),
                ("limb_names", limbs),
                ("torque_names", torques),
                ("torque_body_names", labels(replay.torques.iter().map(|own| &joints[own.joint]))),
                ("qpos_names", positions),
                ("qvel_names", rates),
            ],
        }
    }
}
