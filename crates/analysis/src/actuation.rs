//! What a robot's motors must do: each hinge's angle, speed and torque, with no smoothing.
//!
//! With both feet down, the motion does not say how they share the load. So the contact forces and the torques are fitted together,
//! and a torque passes its limit only if no sharing avoids that.

use ballon_core::contact::{ContactPoint, FitWeights, Footprint, Plane};
use ballon_core::humanoid::{Bearer, Extremity, Mechanism, RobotHinge, Side};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, place};
use ballon_core::motion::parallel::each_frame;
use nalgebra::{DMatrix, DVector};

use super::bounded_fit::{Column, bounded_fit};
use super::{GroundReactions, Measurement};

/// Metres. A corner of a sole can push while it is this near to the ground.
const TOUCHING: f64 = 0.01;
/// Seconds to each side, and at least a frame, over which the differences spread a force.
const SPREAD: f64 = 0.012;
/// The weight on a torque's excess as a share of its limit, against that on an unexplained force in body weights.
const EXCESS_WEIGHT: f64 = 0.1;
/// The weight on each squared force and share of a torque limit. It only breaks ties.
const REGULARISATION: f64 = 1e-4;

/// Each list has an entry for each frame. Angles are from the rest pose, and in the order of [`Mechanism::hinges`].
#[derive(Debug)]
pub struct Actuation {
    pub angles: Vec<Vec<f64>>,
    /// In rad/s, toward the next frame. The last repeats the one before.
    pub speeds: Vec<Vec<f64>>,
    /// In N·m, with the rotors' inertia. The first and the last repeat their neighbours.
    pub torques: Vec<Vec<f64>>,
    pub forces: Vec<GroundReactions>,
}

impl Actuation {
    /// In each frame: a hinge's torque and its speed as shares of their limits, and the radians by which it is past its range.
    pub fn demands(&self, robot: &Mechanism, hinge: usize) -> [Vec<f64>; 3] {
        let RobotHinge { range, torque_limit, speed_limit, .. } = &robot.hinges[hinge];
        let shares = |values: &[Vec<f64>], limit: &Option<f64>| {
            values.iter().map(|own| limit.map_or(0.0, |limit| own[hinge].abs() / limit)).collect()
        };
        let excess = |own: &Vec<f64>| {
            greatest(range.iter().flat_map(|range| [range.start - own[hinge], own[hinge] - range.end]))
        };
        [
            shares(&self.torques, torque_limit),
            shares(&self.speeds, speed_limit),
            self.angles.iter().map(excess).collect(),
        ]
    }
}

impl Measurement<'_> {
    /// `None` for a person.
    pub fn actuation(&self) -> Option<&Actuation> {
        let robot = self.body.robot.as_ref()?;
        // Computed outside `get_or_init`, as the residuals are.
        Some(self.actuation.get().unwrap_or_else(|| {
            let actuation = self.actuate(robot);
            self.actuation.get_or_init(|| actuation)
        }))
    }

    fn actuate(&self, robot: &Mechanism) -> Actuation {
        let last = self.world.len() - 1;
        let angles = robot.angles(&each_frame(last + 1, |frame| self.skeleton.local(&self.world[frame])));
        let speed = |frame: usize| -> Vec<f64> {
            let from = frame.min(last - 1);
            angles[from].iter().zip(&angles[from + 1]).map(|(from, to)| (to - from) / self.frame_time).collect()
        };
        let speeds: Vec<Vec<f64>> = (0..=last).map(speed).collect();
        let fits = each_frame(last + 1, |frame| {
            let inner = frame.clamp(1, last - 1);
            let accelerations =
                speeds[inner].iter().zip(&speeds[inner - 1]).map(|(to, from)| (to - from) / self.frame_time);
            self.fit_torques(robot, inner, &accelerations.collect::<Vec<f64>>())
        });
        let (torques, forces) = fits.into_iter().unzip();
        Actuation { angles, speeds, torques, forces }
    }

    /// The corners of the soles that touch the ground at about `frame`, and the points of every other contact.
    fn touching_points(&self, frame: usize) -> Vec<ContactPoint> {
        let reach = ((SPREAD / self.frame_time) as usize).max(1);
        let near = &self.world[frame.saturating_sub(reach)..self.world.len().min(frame + reach + 1)];
        let hands: Vec<Footprint> = self.footprints.iter().filter(|print| print.limb.is_hand()).cloned().collect();
        let mut points = self.geometry().corners(&hands, frame, reach);
        points.extend(self.geometry().body_points(self.body_contacts, frame, reach));
        for limb in Side::BOTH.map(Extremity::Foot) {
            let (sole, floor) = (self.body.sole(limb), &self.environment.floor);
            let away = |print: &&Footprint| {
                print.frames.start.saturating_sub(frame).max(frame.saturating_sub(print.frames.end))
            };
            let nearest = self.footprints.iter().filter(|print| print.limb == limb).min_by_key(away);
            // A foot that swings toward a step is under the step's plane, and not on it.
            let nearest = nearest.filter(|print| away(print) <= 2 * reach);
            let ground = nearest.map_or(Plane { point: floor.origin, normal: floor.tilt() * UP }, Footprint::plane);
            for (point, side) in sole.points().flat_map(|point| [(point, 1.0), (point, -1.0)]) {
                let local = point.local + point.axes * (side * sole.half_width * LEFT);
                if near.iter().any(|pose| ground.height(&place(&pose[point.parent], &local)) - point.flat.y < TOUCHING)
                {
                    let at = place(&self.world[frame][point.parent], &local) - point.flat.y * ground.normal;
                    points.push(ContactPoint {
                        bearer: Bearer::Sole(limb),
                        at,
                        tilt: Some(ground.tilt()),
                        expected: 1.0,
                    });
                }
            }
        }
        points
    }

    /// Each hinge's torque in an interior `frame`, and the forces with which it has that.
    fn fit_torques(&self, robot: &Mechanism, frame: usize, accelerations: &[f64]) -> (Vec<f64>, GroundReactions) {
        let (pose, centre, weight) = (&self.world[frame], self.centres_of_mass[frame], self.weight());
        let points = self.touching_points(frame);
        let carrier = |point: &ContactPoint| match point.bearer {
            Bearer::Sole(limb) => self.body.sole(limb).ball.parent,
            Bearer::Site(site) => self.body.contact_sphere(site).parent,
        };
        // For each hinge: its torque if nothing touched, and how much of that a unit force at each point takes over.
        let of_hinge = |(hinge, acceleration): (&RobotHinge, &f64)| {
            let (anchor, axis) = (pose[hinge.joint].translation.vector, pose[hinge.joint].rotation * hinge.axis);
            let moves =
                |joint: usize| self.skeleton.lineage(joint).find(|&own| own <= hinge.joint) == Some(hinge.joint);
            let moved = self.carrying_joints().zip(&self.segment_wrenches[frame]).filter(|(joint, _)| moves(*joint));
            let unheld: f64 = moved.map(|(_, own)| axis.dot(&own.torque_about(&anchor))).sum();
            let lever = |point: &ContactPoint| f64::from(moves(carrier(point))) * axis.cross(&(point.at - anchor));
            (unheld + hinge.armature * acceleration, points.iter().map(lever).collect::<Vec<Vec3>>())
        };
        let (unheld, levers): (Vec<f64>, Vec<Vec<Vec3>>) = robot.hinges.iter().zip(accelerations).map(of_hinge).unzip();
        let is_loaded = |hinge: usize| levers[hinge].iter().any(|lever| *lever != Vec3::zeros());
        let limited = robot.hinges.iter().enumerate().filter_map(|(index, hinge)| Some((index, hinge.torque_limit?)));
        let limited: Vec<(usize, f64)> = limited.filter(|(hinge, _)| is_loaded(*hinge)).collect();

        let moment_arm = FitWeights::STRICT.moment_arm * self.body.stature;
        let rows = |force: Vec3, torque: Vec3, at_hinge: &dyn Fn(usize) -> f64| {
            let at_root = [force / weight, torque / (weight * moment_arm)];
            let at_hinges = limited.iter().map(|&(hinge, limit)| EXCESS_WEIGHT * at_hinge(hinge) / limit);
            DVector::from_iterator(6 + limited.len(), at_root.iter().flatten().copied().chain(at_hinges))
        };
        let mut pushes: Vec<(usize, Vec3)> = Vec::new();
        for (index, point) in points.iter().enumerate() {
            let edges = point.generators(self.environment.friction).into_iter();
            pushes.extend(edges.map(|edge| (index, weight * point.expected.sqrt() * edge)));
        }
        let of_push = |&(index, force): &(usize, Vec3)| Column {
            entries: rows(force, (points[index].at - centre).cross(&force), &|hinge| levers[hinge][index].dot(&force)),
            bounds: 0.0..f64::INFINITY,
        };
        let motors = DMatrix::identity(6 + limited.len(), 6 + limited.len()) * EXCESS_WEIGHT;
        let of_motor = |row: usize| Column { entries: motors.column(6 + row).into_owned(), bounds: -1.0..1.0 };
        let columns: Vec<Column> = pushes.iter().map(of_push).chain((0..limited.len()).map(of_motor)).collect();
        let required = &self.required[frame];
        let (force, torque) = (required.xyz(), required.fixed_rows::<3>(3) - centre.cross(&required.xyz()));
        let found = bounded_fit(&columns, &rows(force, torque, &|hinge| unheld[hinge]), REGULARISATION);

        let mut forces = vec![Vec3::zeros(); points.len()];
        pushes.iter().zip(found).for_each(|((index, push), amount)| forces[*index] += amount * push);
        let held = |levers: &Vec<Vec3>| levers.iter().zip(&forces).map(|(lever, force)| lever.dot(force)).sum::<f64>();
        let torques = unheld.iter().zip(&levers).map(|(unheld, levers)| unheld - held(levers)).collect();
        let applied: Vec3 = points.iter().zip(&forces).map(|(point, force)| (point.at - centre).cross(force)).sum();
        let unexplained = [force - forces.iter().sum::<Vec3>(), torque - applied];
        (torques, self.gathered(&points, forces, unexplained))
    }
}
