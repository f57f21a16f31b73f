//! What `inspect` found in a robot's file: its height, its soles and its hinges.

use std::collections::BTreeSet;
use std::fmt;

use ballon_core::humanoid::{RobotHinge, Side};
use ballon_core::model::SolePoint;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::place;
use ballon_formats::robot::GeomShape;
use serde::Serialize;

use super::rounded;
use crate::robot::Robot;

#[derive(Debug, Clone, Serialize)]
pub(super) struct RobotSummary {
    name: String,
    height: f64,
    /// The files of the collision shapes that could not be read.
    absent_meshes: BTreeSet<String>,
    soles: [SoleSummary; 2],
    hinges: Vec<HingeSummary>,
}

/// Its sizes are those of `sole` under `[robot]`.
#[derive(Debug, Clone, Serialize)]
struct SoleSummary {
    foot: &'static str,
    link: String,
    from: &'static str,
    back: f64,
    front: f64,
    width: f64,
    depth: f64,
}

#[derive(Debug, Clone, Serialize)]
struct HingeSummary {
    name: String,
    /// `None` for one that is not solved.
    part: Option<String>,
    /// As the robot's file counts its angle.
    range: Option<[f64; 2]>,
    speed: Option<f64>,
    torque: Option<f64>,
    armature: f64,
}

impl RobotSummary {
    pub fn new(robot: &Robot) -> Self {
        let parts = robot.body.parts();
        let hinge = |hinge: &RobotHinge| HingeSummary {
            name: hinge.name.clone(),
            part: hinge.is_solved.then(|| part_of(robot, &parts, hinge)),
            range: hinge.range.as_ref().map(|own| [own.start, own.end].map(|end| rounded(end + hinge.reference, 6))),
            speed: hinge.speed_limit,
            torque: hinge.torque_limit,
            armature: hinge.armature,
        };
        Self {
            name: robot.mechanism.name.clone(),
            height: rounded(height(robot), 3),
            absent_meshes: absent_meshes(robot).collect(),
            soles: Side::BOTH.map(|side| SoleSummary::new(robot, side)),
            hinges: robot.mechanism.hinges.iter().map(hinge).collect(),
        }
    }

    /// The lines on the whole robot, which has this `mass`.
    pub fn write_outline(&self, f: &mut fmt::Formatter<'_>, mass: f64) -> fmt::Result {
        write!(f, "\nrobot    {:?}, {:.2} m, {mass:.1} kg", self.name, self.height)?;
        let Some(first) = self.absent_meshes.first() else { return Ok(()) };
        let count = self.absent_meshes.len();
        write!(f, "\nmeshes   {count} absent, such as {first:?}; the boxes of their links' inertias collide instead")
    }

    pub fn write_tables(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { soles, hinges, .. } = self;
        write!(f, "\n\nsoles     back m  front m  width m  depth m  from")?;
        for SoleSummary { foot, link, from, back, front, width, depth } in soles {
            write!(f, "\n  {foot:5}{back:9.3}{front:9.3}{width:9.3}{depth:9.3}  ")?;
            match *from {
                "given" => f.write_str("`sole` under [robot]")?,
                _ => write!(f, "the collision shapes of {}", link.escape_debug())?,
            }
        }

        let names: Vec<String> = hinges.iter().map(|hinge| hinge.name.escape_debug().to_string()).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max(4);
        write!(
            f,
            "\n\nhinges{:1$}  part                  range rad  speed rad/s  torque N·m  armature kg·m²",
            "",
            width - 4
        )?;
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        for (name, HingeSummary { part, range, speed, torque, armature, .. }) in names.iter().zip(hinges) {
            let part = part.as_deref().unwrap_or("not solved");
            let range = or_none(range.map(|[lower, upper]| format!("{lower:.2} to {upper:5.2}")));
            let [speed, torque] = [speed, torque].map(|limit| or_none(limit.map(|limit| format!("{limit:.1}"))));
            write!(f, "\n  {name:width$}  {part:15}{range:>16}{speed:>13}{torque:>12}{armature:16.4}")?;
        }
        Ok(())
    }
}

/// Each body part that the robot has, with the name that `parts` would give for it.
pub(super) fn part_links(robot: &Robot) -> Vec<(String, String)> {
    robot.body.parts().into_iter().map(|(part, joint)| (part, link_name(robot, joint))).collect()
}

/// The name of a joint's link. An end site, such as the hand of an arm with no wrist, is on the link that it ends.
fn link_name(robot: &Robot, joint: usize) -> String {
    let joints = &robot.rest.skeleton.joints;
    joints[joints[joint].parent.filter(|_| joints[joint].end_site).unwrap_or(joint)].name.clone()
}

/// The one of `parts` that a solved `hinge` turns.
fn part_of(robot: &Robot, parts: &[(String, usize)], hinge: &RobotHinge) -> String {
    let (skeleton, articulation) = (&robot.rest.skeleton, robot.body.articulation_of(hinge.joint));
    let at_a_hinge = parts.iter().find(|(_, joint)| articulation.contains(joint));
    // A hand may lie beyond the hinges of its wrist.
    let beyond = || parts.iter().find(|(_, joint)| skeleton.descends(*joint, hinge.joint));
    at_a_hinge.or_else(beyond).map(|(part, _)| part.clone()).unwrap_or_default()
}

fn absent_meshes(robot: &Robot) -> impl Iterator<Item = String> {
    let geoms = robot.description.bodies.iter().flat_map(|body| &body.geoms).filter(|geom| geom.collides);
    geoms.filter_map(|geom| match &geom.shape {
        GeomShape::Mesh { file, hull } if hull.is_empty() => Some(file.clone()),
        _ => None,
    })
}

/// From the soles to the top of the collision shapes, at rest.
fn height(robot: &Robot) -> f64 {
    let pose = robot.rest.skeleton.world(&robot.rest.poses[0]);
    let floor = robot.body.soles.iter().map(|sole| sole.ground(&pose)).fold(f64::INFINITY, f64::min);
    let tops = robot
        .mechanism
        .shapes
        .iter()
        .flat_map(|(_, shape)| shape.ends().map(|end| place(&pose[shape.parent], &end).y + shape.radius));
    greatest(tops.chain([pose[0].translation.y]).map(|top| top - floor))
}

impl SoleSummary {
    fn new(robot: &Robot, side: Side) -> Self {
        let sole = &robot.body.soles[side.index()];
        let [heel, ball] = [&sole.heel, &sole.ball].map(|point: &SolePoint| point.axes.inverse() * point.local);
        Self {
            foot: side.name(),
            link: link_name(robot, sole.ball.parent),
            from: if robot.has_given_sole { "given" } else { "shapes" },
            back: rounded(-heel.z, 4),
            front: rounded(ball.z, 4),
            width: rounded(2.0 * sole.half_width, 4),
            depth: rounded(sole.ball.flat.y - ball.y, 4),
        }
    }
}
