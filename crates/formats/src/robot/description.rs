//! A robot as its file describes it, in the file's own axes and in SI units.

use std::ops::Range;

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Transform, Vec3, transform, turn};

/// A tree of rigid bodies whose first body floats.
#[derive(Debug, Clone)]
pub struct RobotDescription {
    pub name: String,
    /// Depth first, in MuJoCo's order. So their hinges, in turn, are in the order of MuJoCo's `qpos`.
    pub bodies: Vec<RobotBody>,
    /// Pairs of bodies that the file excludes from collisions, by index.
    pub excluded_pairs: Vec<[usize; 2]>,
    /// What was mended or left out, for the user.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct RobotBody {
    pub name: String,
    pub parent: Option<usize>,
    /// Its frame in its parent's, with each hinge at its `reference`.
    pub placement: Transform,
    /// In its own frame.
    pub inertia: Inertia,
    /// Applied in order. A body with none is welded to its parent.
    pub hinges: Vec<Hinge>,
    pub geoms: Vec<Geom>,
}

#[derive(Debug, Clone)]
pub struct Hinge {
    pub name: String,
    /// A unit vector in the body's frame.
    pub axis: Vec3,
    /// A point of the axis, in the body's frame.
    pub anchor: Vec3,
    /// The value of its coordinate at which the body is at its `placement`.
    pub reference: f64,
    pub range: Option<Range<f64>>,
    /// N·m.
    pub torque_limit: Option<f64>,
    /// rad/s.
    pub speed_limit: Option<f64>,
    /// The rotor's inertia as the joint feels it, in kg·m².
    pub armature: f64,
}

#[derive(Debug, Clone)]
pub struct Geom {
    /// Its frame in its body's.
    pub placement: Transform,
    pub shape: GeomShape,
    /// Whether it takes part in contacts, rather than only being drawn.
    pub collides: bool,
}

/// A solid about its own origin. Capsules and cylinders lie along z.
#[derive(Debug, Clone)]
pub enum GeomShape {
    Sphere {
        radius: f64,
    },
    Capsule {
        radius: f64,
        half_length: f64,
    },
    Cylinder {
        radius: f64,
        half_length: f64,
    },
    Ellipsoid {
        radii: Vec3,
    },
    Box {
        half_sizes: Vec3,
    },
    Mesh {
        /// As the robot's file names it.
        file: String,
        /// The scaled vertices that lie furthest in some direction. Empty if the file is absent or cannot be read.
        hull: Vec<Vec3>,
    },
}

impl RobotDescription {
    /// The hinges in the order of `qpos`.
    pub fn hinges(&self) -> impl Iterator<Item = &Hinge> {
        self.bodies.iter().flat_map(|body| &body.hinges)
    }

    /// Each body's frame, with the first at `root` and the hinges at `angles`, which are in the order of `qpos`.
    pub fn body_frames(&self, root: &Transform, angles: &[f64]) -> Vec<Transform> {
        let mut angles = angles.iter();
        let mut frames: Vec<Transform> = Vec::with_capacity(self.bodies.len());
        for body in &self.bodies {
            let mut frame = body.parent.map_or(*root, |parent| frames[parent] * body.placement);
            for (hinge, angle) in body.hinges.iter().zip(&mut angles) {
                let rotation = turn(&hinge.axis, angle - hinge.reference);
                frame *= transform(hinge.anchor - rotation * hinge.anchor, rotation);
            }
            frames.push(frame);
        }
        frames
    }
}
