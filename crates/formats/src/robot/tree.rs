//! The bodies that a reader has found, and the checks that hold for URDF and MJCF alike.

use std::collections::HashSet;
use std::path::Path;

use ballon_core::error::{Error, Place, Result};

use super::{RobotBody, RobotDescription, mass};

const MAX_BODIES: usize = 2000;

pub struct Tree {
    pub robot: RobotDescription,
    sources: Vec<BodySource>,
}

/// Where a body came from.
pub struct BodySource {
    pub place: Place,
    /// A mesh that should add to its mass, but could not be read.
    pub absent_mesh: Option<String>,
}

impl Tree {
    pub fn new(name: Option<&str>) -> Self {
        let name = name.unwrap_or_default().to_owned();
        let robot = RobotDescription { name, bodies: Vec::new(), excluded_pairs: Vec::new(), warnings: Vec::new() };
        Self { robot, sources: Vec::new() }
    }

    /// Adds a body after its parent, and returns its index.
    pub fn push(&mut self, mut body: RobotBody, source: BodySource) -> Result<usize> {
        if self.sources.len() == MAX_BODIES {
            return Err(source.place.error(format!("the robot has over {MAX_BODIES} bodies"), "merge its fixed parts"));
        }
        if let Some(balanced) = mass::balanced(&body.inertia) {
            body.inertia = balanced;
            self.warn(&source.place, format!(
                "no solid has the inertia of {:?}, as one principal moment exceeds the sum of the others; their mean is used",
                body.name
            ));
        }
        self.robot.bodies.push(body);
        self.sources.push(source);
        Ok(self.sources.len() - 1)
    }

    pub fn warn(&mut self, place: &Place, warning: impl std::fmt::Display) {
        self.robot.warnings.push(format!("{place}: {warning}"));
    }

    pub fn body_named(&self, name: &str) -> Option<usize> {
        self.robot.bodies.iter().position(|body| body.name == name)
    }

    pub fn finish(mut self, path: &Path) -> Result<RobotDescription> {
        if self.robot.hinges().next().is_none() {
            return Err(no_hinges(&Place::named(path.display())));
        }
        self.check_names()?;
        self.check_masses()?;
        if self.robot.name.is_empty() {
            self.robot.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(self.robot)
    }

    fn check_names(&self) -> Result<()> {
        let mut seen = HashSet::new();
        for (body, source) in self.robot.bodies.iter().zip(&self.sources) {
            let hinges = body.hinges.iter().map(|hinge| ("joints", &hinge.name));
            if let Some((kind, name)) = hinges.chain([("bodies", &body.name)]).find(|&name| !seen.insert(name)) {
                return Err(source.place.error(format!("two {kind} are named {name:?}"), "rename one of them"));
            }
        }
        Ok(())
    }

    /// A massless body between two hinges is allowed, but a hinge must move some mass.
    fn check_masses(&mut self) -> Result<()> {
        let bodies = &self.robot.bodies;
        let mut subtree: Vec<f64> = bodies.iter().map(|body| body.inertia.mass).collect();
        let mut welded = subtree.clone();
        for (index, body) in bodies.iter().enumerate().rev() {
            let Some(parent) = body.parent else { continue };
            subtree[parent] += subtree[index];
            if body.hinges.is_empty() {
                welded[parent] += welded[index];
            }
        }
        let mut lighter = Vec::new();
        for (index, (body, BodySource { place, absent_mesh })) in bodies.iter().zip(&self.sources).enumerate() {
            let name = &body.name;
            let moves = body.parent.is_none() || !body.hinges.is_empty();
            if let Some(mesh) = absent_mesh {
                if moves && welded[index] <= 0.0 {
                    return Err(place.error(
                        format!(
                            "the mass of {name:?} can only come from the mesh {mesh:?}, which is absent or unreadable"
                        ),
                        "put the mesh where the file says, as STL or OBJ, or give the body an <inertial>",
                    ));
                }
                lighter.push(format!(
                    "{place}: {name:?} lacks the mass of its mesh {mesh:?}, which is absent or unreadable"
                ));
            }
            if moves && subtree[index] <= 0.0 {
                return Err(place.error(
                    format!("{name:?} has no mass, and carries none"),
                    "give it an <inertial> with its mass and inertia",
                ));
            }
        }
        self.robot.warnings.extend(lighter);
        Ok(())
    }
}

pub fn no_hinges(place: &Place) -> Error {
    place.error("the file has no body with a hinge", "name the file that describes the robot itself")
}

pub fn two_robots(place: &Place, first: &str, second: &str) -> Error {
    place.error(
        format!("the file has two robots, or two parts that no joint connects: {first:?} and {second:?}"),
        "keep one robot in the file, with all its parts joined",
    )
}

pub fn closed_loop(place: &Place, cause: &str) -> Error {
    place.error(format!("the robot has a closed loop: {cause}"), "use a model of it whose bodies form a tree")
}

pub fn hinged_to_world(place: &Place, joint: &str) -> Error {
    place.error(
        format!("the joint {joint:?} ties the robot to the world"),
        "remove it, so that the robot's base is free to move",
    )
}
