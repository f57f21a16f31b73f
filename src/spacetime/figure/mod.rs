//! The three characters, each built from the capture and posed after it at every knot.

mod biped;
mod hopper;
mod whole;

use std::ops::Range;

pub(crate) use hopper::pairs;
pub(crate) use whole::{rooted, whole_body};

use super::character::Character;
use super::kinematics::Posed;
use crate::body::{Body, Footprint, MassBlock, Part, Rig, Sole, SolePoint};
use crate::motion::Pose;
use crate::motion::geometry::{Quat, Transform, Vec3, basis, localise, place, transform};
use crate::problem::Model;

// The most that a joint's muscles give, in N·m for each kilogram of the reference adult. These bounds are generous, to
// let every capture through; they stop an edit from being met by a body of unlimited strength.
const HIP_STRENGTH: f64 = 7.0;
const KNEE_STRENGTH: f64 = 7.0;
const ANKLE_STRENGTH: f64 = 6.0;
const WAIST_STRENGTH: f64 = 8.0;

/// Radians. A knee stops short of straight, where it would lose its say over the leg's length.
const KNEE_RANGE: Range<f64> = 0.08..2.7;

/// A character with its poses at the knots.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    pub character: Character,
    /// At each knot, the links' transforms when every degree of freedom is 0.
    pub reference: Vec<Pose>,
    /// At each knot, the joint values that follow the capture.
    pub captured: Vec<Vec<f64>>,
    /// At each knot, the degrees of freedom that are bounded, with their bounds.
    pub ranges: Vec<Vec<(usize, Range<f64>)>>,
    /// For the whole body, each link's joint in the skeleton.
    pub joints: Vec<usize>,
}

impl Figure {
    /// `world` is the capture at the knots.
    pub fn simplified(model: Model, body: &Body, world: &[Pose]) -> Self {
        match model {
            Model::Biped => biped::build(body, world),
            Model::Hopper => hopper::build(body, world),
        }
    }

    /// The footprints as `model` makes them.
    pub fn footprints(model: Model, footprints: &[Footprint]) -> Vec<Footprint> {
        match model {
            Model::Biped => footprints.to_vec(),
            Model::Hopper => hopper::merge(footprints),
        }
    }

    /// A figure whose links keep the `offsets` from their parents, and whose ranges are `bounds`, widened to let the
    /// capture through.
    fn rigid(
        character: Character,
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
        Self { character, reference: roots.iter().map(pose).collect(), captured, ranges, joints: Vec::new() }
    }

    pub fn pose(&self, knot: usize, q: &[f64]) -> Posed {
        Posed::new(&self.character, &self.reference[knot], q)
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

/// A strength for each kilogram of the reference adult, as a torque for `body`.
fn strength(body: &Body, per_kilogram: f64) -> Option<f64> {
    Some(per_kilogram * body.mass * body.size())
}

fn mass_of(body: &Body, pose: &Pose, chosen: impl Fn(Part) -> bool) -> MassBlock {
    body.segments
        .iter()
        .filter(|segment| chosen(segment.part))
        .map(|segment| segment.block.moved(&pose[segment.joint]))
        .sum()
}

/// The chosen parts as one rigid lump: their mean distribution as seen from `frames`.
fn lump(body: &Body, world: &[Pose], frames: &[Transform], chosen: impl Fn(Part) -> bool) -> MassBlock {
    let seen = world.iter().zip(frames).map(|(pose, frame)| mass_of(body, pose, &chosen).moved(&frame.inverse()));
    seen.sum::<MassBlock>().scaled(1.0 / world.len() as f64)
}

/// The mean place of a point as seen from `frames`.
fn mean_place(world: &[Pose], frames: &[Transform], point: impl Fn(&Pose) -> Vec3) -> Vec3 {
    world.iter().zip(frames).map(|(pose, frame)| localise(frame, &point(pose))).sum::<Vec3>() / world.len() as f64
}

/// A frame at `origin` whose up points to the mass centre of the upper body.
fn trunk_frame(body: &Body, pose: &Pose, origin: Vec3, across: Vec3) -> Transform {
    transform(origin, basis(&across, &(mass_of(body, pose, Part::is_upper_body).centre - origin)))
}

fn hips(body: &Body, pose: &Pose) -> Vec3 {
    Rig::midpoint(&body.rig.legs, pose)
}

fn head(body: &Body, pose: &Pose) -> Vec3 {
    body.segments.iter().filter(|s| s.part == Part::Head).map(|s| place(&pose[s.joint], &s.block.centre)).sum()
}

/// A foot's sole on `link`, whose frame has the foot's own axes, and without its toes.
fn stiff_sole(body: &Body, side: usize, link: usize) -> Sole {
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
