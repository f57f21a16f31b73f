//! Moments of a run as convex solids, which `tools/results/strips.py` draws from their JSON.

use std::f64::consts::TAU;

use ballon_core::environment::Obstacle;
use ballon_core::motion::geometry::{LEFT, Transform, Vec3, place, turn};
use ballon_simulation::Kinematics;
use ballon_simulation::figure::Figure;
use serde::Serialize;

use super::Result;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Paint {
    Left,
    Right,
    Trunk,
    Support,
    Metal,
}

/// All that is within `radius` of the convex hull of `points`.
#[derive(Serialize)]
pub struct Solid {
    points: Vec<[f64; 3]>,
    radius: f64,
    paint: Paint,
}

impl Solid {
    pub fn new(points: impl IntoIterator<Item = Vec3>, radius: f64, paint: Paint) -> Self {
        Self { points: points.into_iter().map(Into::into).collect(), radius, paint }
    }

    pub fn block(block: &Obstacle, paint: Paint) -> Self {
        Self::new(block.corners(), 0.0, paint)
    }

    /// About the x axis of `frame`.
    pub fn cylinder(frame: &Transform, radius: f64, half_length: f64, paint: Paint) -> Self {
        let ends = [-half_length, half_length].into_iter().flat_map(|along| circle(frame, along, radius));
        Self::new(ends, 0.0, paint)
    }

    /// A ring of rods about the x axis of `frame`.
    pub fn hoop(frame: &Transform, radius: f64, thickness: f64, paint: Paint) -> Vec<Self> {
        let points = circle(frame, 0.0, radius);
        points.windows(2).map(|pair| Self::new([pair[0], pair[1]], thickness, paint)).collect()
    }

    /// Its shapes, a rod from the trunk to each limb, and a solid around the pads and the joints of each body that has pads. A limb has the paint of its side.
    pub fn figure(figure: &Figure, now: &Kinematics<'_>) -> Vec<Self> {
        let standing = Kinematics::new(figure, &figure.standing(Vec3::zeros()));
        let paint = |body: usize| match standing.bodies[body].origin().x / figure.stature {
            0.02.. => Paint::Left,
            ..-0.02 => Paint::Right,
            _ => Paint::Trunk,
        };
        let at = |body: usize, local: &Vec3| place(&now.bodies[body].frame, local);
        let shapes = figure.shapes.iter();
        let shapes =
            shapes.map(|own| Self::new(own.ends().map(|end| at(own.parent, &end)), own.radius, paint(own.parent)));
        let soles = (0..figure.bodies.len()).filter_map(|body| {
            let pads = figure.pads.iter().filter(|pad| pad.body == body);
            let radius = pads.clone().map(|pad| pad.radius).reduce(f64::min)?;
            let centres = pads.map(|pad| at(body, &(pad.centre - (pad.radius - radius) * Vec3::y())));
            let joints = figure.joints().filter(|(child, joint)| *child == body || joint.parent == body);
            let joints = joints.map(|(child, _)| now.bodies[child].origin());
            Some(Self::new(centres.chain(joints), radius, paint(body)))
        });
        let links = figure.joints().filter(|(body, joint)| {
            !matches!(paint(*body), Paint::Trunk) && matches!(paint(joint.parent), Paint::Trunk)
        });
        let girdles = links.map(|(body, joint)| {
            Self::new(
                [now.inertias()[joint.parent].centre, now.bodies[body].origin()],
                0.02 * figure.stature,
                Paint::Trunk,
            )
        });
        girdles.chain(shapes).chain(soles).collect()
    }
}

/// Its last point is its first again.
fn circle(frame: &Transform, along: f64, radius: f64) -> Vec<Vec3> {
    const SIDES: usize = 24;
    let point = |side: usize| turn(&LEFT, TAU * side as f64 / SIDES as f64) * Vec3::new(along, radius, 0.0);
    (0..=SIDES).map(|side| place(frame, &point(side))).collect()
}

#[derive(Serialize)]
pub struct Moment {
    pub label: String,
    /// Where a view that follows the action looks, and the action's direction in radians to the left of +z.
    pub focus: [f64; 3],
    pub heading: f64,
    pub solids: Vec<Solid>,
}

#[derive(Default, Serialize)]
pub struct Picture {
    /// What is there in every moment.
    pub scenery: Vec<Solid>,
    pub moments: Vec<Moment>,
    /// Lines through the world, such as the path of a mass centre.
    pub paths: Vec<Vec<[f64; 3]>>,
}

impl Picture {
    /// Writes it to the file that is the program's first argument, if it has one.
    pub fn write_if_asked(&self) -> Result<()> {
        match std::env::args().nth(1) {
            Some(file) => Ok(std::fs::write(file, serde_json::to_string(self)?)?),
            None => Ok(()),
        }
    }
}
