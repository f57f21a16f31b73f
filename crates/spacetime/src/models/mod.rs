//! The three characters, each built from the capture and posed after it at every knot.

mod biped;
mod hopper;
mod whole;

use std::ops::Range;

pub use hopper::pairs;
pub use whole::whole_body;

use super::character::Character;
use super::kinematics::{Kinematics, LinkFrame};
use super::scenario::Scenario;
use crate::SimplifiedModel;
use ballon_core::contact::Footprint;
use ballon_core::humanoid::{Humanoid, Part, Rig, Sphere, SwingLimit};
use ballon_core::model::{Inertia, Sole, SolePoint};
use ballon_core::motion::geometry::{Mat3, Quat, Transform, Vec3, basis, localise, place, transform};
use ballon_core::motion::{Clip, Pose, Skeleton, parallel};

/// A character with its poses at the knots.
#[derive(Debug, Clone)]
pub struct TrackedModel {
    pub character: Character,
    /// At each knot, the links' transforms when every degree of freedom is 0.
    pub reference: Vec<Pose>,
    /// At each knot, the joint values that follow the capture.
    pub captured: Vec<Vec<f64>>,
    /// At each knot, the degrees of freedom that are bounded, with their bounds.
    pub ranges: Vec<Vec<(usize, Range<f64>)>>,
    /// Their joints are links.
    pub swing_limits: Vec<SwingLimit>,
    /// Joints of the skeleton, each with the link that stands for it.
    pub joints: Vec<(usize, usize)>,
    pub spheres: Vec<CollisionSphere>,
    /// For each joint of the skeleton, the link that carries it, and its mean frame as seen from there.
    anchors: Vec<(usize, LinkFrame)>,
}

/// A sphere of the body's flesh, on a link.
#[derive(Debug, Clone, Copy)]
pub struct CollisionSphere {
    pub part: Part,
    pub link: usize,
    pub local: Vec3,
    pub radius: f64,
}

impl CollisionSphere {
    pub fn centre(&self, pose: &Kinematics) -> Vec3 {
        pose.frames[self.link].place(&self.local)
    }
}

impl TrackedModel {
    /// `knots` is the capture at the knots.
    pub fn simplified(model: SimplifiedModel, body: &Humanoid, knots: &Clip) -> Self {
        let world = knots.world();
        let tracked =
            if model == SimplifiedModel::Biped { biped::build(body, &world) } else { hopper::build(body, &world) };
        // An arm is lumped with the trunk, and the hopper's leg is only a line: neither is where its flesh is.
        let is_solid = |part: Part| match part {
            Part::UpperArm(_) | Part::Forearm(_) | Part::Hand(_) => false,
            Part::Thigh(_) | Part::Shank(_) => model == SimplifiedModel::Biped,
            _ => true,
        };
        tracked.clothed(body, &knots.skeleton, &world, is_solid)
    }

    /// Finds where each joint of the skeleton lies on the figure, and hangs the chosen parts' flesh there.
    fn clothed(mut self, body: &Humanoid, skeleton: &Skeleton, world: &[Pose], chosen: impl Fn(Part) -> bool) -> Self {
        let (poses, share) = (self.captured_poses(), 1.0 / world.len() as f64);
        let anchor = |joint: usize| {
            let link = skeleton.lineage(joint).find_map(|above| self.link_of(above)).unwrap_or(0);
            let mut mean = LinkFrame { rotation: Mat3::zeros(), origin: Vec3::zeros() };
            for (host, own) in poses.iter().zip(world).map(|(pose, world)| (&pose.frames[link], &world[joint])) {
                mean.rotation += share * host.rotation.tr_mul(own.rotation.to_rotation_matrix().matrix());
                mean.origin += share * host.rotation.tr_mul(&(own.translation.vector - host.origin));
            }
            (link, mean)
        };
        self.anchors = (0..skeleton.joints.len()).map(anchor).collect();
        let hang = |sphere: Sphere| {
            let (link, local) = self.carry(sphere.joint, &sphere.local);
            CollisionSphere { part: sphere.part, link, local, radius: sphere.radius }
        };
        self.spheres =
            body.collision_spheres(&world[0]).into_iter().filter(|sphere| chosen(sphere.part)).map(hang).collect();
        self
    }

    /// With the scenario's locks and muscles.
    pub fn edited(mut self, scenario: &Scenario) -> Self {
        for dof in scenario.joint_locks.iter().flat_map(|lock| self.dofs_of(lock.joint)).collect::<Vec<usize>>() {
            let value = self.captured.iter().map(|q| q[dof]).sum::<f64>() / self.captured.len() as f64;
            for ranges in &mut self.ranges {
                ranges.retain(|(other, _)| *other != dof);
                ranges.push((dof, value..value));
            }
        }
        let usual = self.character.dofs.clone();
        for scales in &scenario.muscles {
            for dof in self.dofs_of(scales.joint) {
                self.character.dofs[dof].strength = usual[dof].strength.map(|strength| scales.strength * strength);
                self.character.dofs[dof].gains = (scales.stiffness, scales.damping);
            }
        }
        self
    }

    fn link_of(&self, joint: usize) -> Option<usize> {
        self.joints.iter().find(|(own, _)| *own == joint).map(|(_, link)| *link)
    }

    /// The degrees of freedom that stand for those of the skeleton's `joint`.
    pub fn dofs_of(&self, joint: usize) -> Range<usize> {
        self.link_of(joint).map_or(0..0, |link| self.character.links[link].dofs.clone())
    }

    /// The link that carries the point at `local` on the skeleton's `joint`, and its mean place there.
    pub fn carry(&self, joint: usize, local: &Vec3) -> (usize, Vec3) {
        (self.anchors[joint].0, self.anchors[joint].1.place(local))
    }

    pub fn captured_poses(&self) -> Vec<Kinematics> {
        parallel::each_frame(self.captured.len(), |knot| self.pose(knot, &self.captured[knot]))
    }

    /// The footprints as `model` makes them.
    pub fn footprints(model: SimplifiedModel, footprints: &[Footprint]) -> Vec<Footprint> {
        match model {
            SimplifiedModel::Biped => footprints.to_vec(),
            SimplifiedModel::Hopper => hopper::merge(footprints),
        }
    }

    /// A figure whose links keep the `offsets` from their parents, and whose ranges are `bounds`, widened to let the
    /// capture through.
    fn rigid(
        character: Character,
        joints: Vec<(usize, usize)>,
        offsets: &[Vec3],
        roots: &[Transform],
        captured: Vec<Vec<f64>>,
        bounds: &[(usize, Range<f64>)],
    ) -> Self {
        let pose = |root: &Transform| {
            [*root].into_iter().chain(offsets.iter().map(|offset| Transform::from(*offset))).collect()
        };
        let ranges = captured
            .iter()
            .map(|q| bounds.iter().map(|(dof, range)| (*dof, widened(range, q[*dof]))).collect())
            .collect();
        Self {
            character,
            reference: roots.iter().map(pose).collect(),
            captured,
            ranges,
            swing_limits: Vec::new(),
            joints,
            spheres: Vec::new(),
            anchors: Vec::new(),
        }
    }

    pub fn pose(&self, knot: usize, q: &[f64]) -> Kinematics {
        Kinematics::new(&self.character, &self.reference[knot], q)
    }

    /// Turns the root's reference at each knot, so that the unknown rotations stay small.
    pub fn turned(mut self, rotation: impl Fn(usize) -> Quat) -> Self {
        for (knot, pose) in self.reference.iter_mut().enumerate() {
            pose[0].rotation = rotation(knot) * pose[0].rotation;
        }
        self
    }
}

fn widened(range: &Range<f64>, to_hold: f64) -> Range<f64> {
    range.start.min(to_hold)..range.end.max(to_hold)
}

fn mass_of(body: &Humanoid, pose: &Pose, chosen: impl Fn(Part) -> bool) -> Inertia {
    body.segments
        .iter()
        .filter(|segment| chosen(segment.part))
        .map(|segment| segment.inertia.moved(&pose[segment.joint]))
        .sum()
}

/// The chosen parts as one rigid lump: their mean distribution as seen from `frames`.
fn lump(body: &Humanoid, world: &[Pose], frames: &[Transform], chosen: impl Fn(Part) -> bool) -> Inertia {
    let seen = world.iter().zip(frames).map(|(pose, frame)| mass_of(body, pose, &chosen).moved(&frame.inverse()));
    seen.sum::<Inertia>().scaled(1.0 / world.len() as f64)
}

/// The mean place of a point as seen from `frames`.
fn mean_place(world: &[Pose], frames: &[Transform], point: impl Fn(&Pose) -> Vec3) -> Vec3 {
    world.iter().zip(frames).map(|(pose, frame)| localise(frame, &point(pose))).sum::<Vec3>() / world.len() as f64
}

/// A frame at `origin` whose up points to between the shoulders.
fn trunk_frame(body: &Humanoid, pose: &Pose, origin: Vec3, across: Vec3) -> Transform {
    transform(origin, basis(&across, &(Rig::midpoint(&body.rig.arms, pose) - origin)))
}

fn hips(body: &Humanoid, pose: &Pose) -> Vec3 {
    Rig::midpoint(&body.rig.legs, pose)
}

fn head(body: &Humanoid, pose: &Pose) -> Vec3 {
    body.segments.iter().filter(|s| s.part == Part::Head).map(|s| place(&pose[s.joint], &s.inertia.centre)).sum()
}

/// A foot's sole on `link`, whose frame has the foot's own axes, and without its toes.
fn stiff_sole(body: &Humanoid, side: usize, link: usize) -> Sole {
    let sole = &body.soles[side];
    let carry = |point: &SolePoint| SolePoint {
        joint: link,
        local: body.axes[point.joint].inverse() * point.local,
        flat: point.flat,
    };
    Sole { heel: carry(&sole.heel), ball: carry(&sole.ball), toe: None, ..sole.clone() }
}

/// How far `foot` points down from `leg`'s forward, in radians.
fn pitch(leg: &Quat, foot: &Quat) -> f64 {
    let ahead = leg.inverse() * foot * Vec3::z();
    (-ahead.y).atan2(ahead.z)
}
