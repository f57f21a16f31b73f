//! MJCF's bodies, frames, joints and inertials.

use std::collections::HashMap;

use ballon_core::error::Result;
use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Mat3, Transform, Vec3, place};

use super::actuators::{self, TorqueBounds};
use super::compiler::Compiler;
use super::defaults::{Defaults, MAIN};
use super::geoms::{GeomMass, GeomReader};
use crate::robot::tree::{self, BodySource, Tree};
use crate::robot::xml::Element;
use crate::robot::{Hinge, RobotBody, mass};

/// A child of a body, with what the `<frame>`s around it give it.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub element: &'a Element,
    frame: Transform,
    class: &'a str,
}

/// The children of `<worldbody>`.
pub fn world_members<'a>(root: &'a Element, compiler: &Compiler<'_>) -> Result<Vec<Member<'a>>> {
    let mut members = Vec::new();
    for element in root.all("worldbody") {
        collect_members(Member { element, frame: Transform::identity(), class: MAIN }, compiler, &mut members)?;
    }
    Ok(members)
}

/// Adds the children of `parent`, and of the frames in it. `parent.frame` is the frame in which they are given.
fn collect_members<'a>(parent: Member<'a>, compiler: &Compiler<'_>, members: &mut Vec<Member<'a>>) -> Result<()> {
    let class = parent.element.text("childclass").unwrap_or(parent.class);
    for element in &parent.element.children {
        match element.tag.as_str() {
            "frame" => {
                let frame = parent.frame * compiler.placement(element)?;
                collect_members(Member { element, frame, class }, compiler, members)?;
            }
            tag @ ("attach" | "replicate" | "composite" | "flexcomp") => {
                return Err(element.place.error(
                    format!("<{tag}> makes bodies when MuJoCo compiles the model, and is not read"),
                    "load the model in MuJoCo and save it as XML, which writes the bodies out",
                ));
            }
            _ => members.push(Member { element, frame: parent.frame, class }),
        }
    }
    Ok(())
}

pub struct BodyReader<'a> {
    pub tree: Tree,
    pub compiler: &'a Compiler<'a>,
    pub defaults: &'a Defaults<'a>,
    pub geoms: GeomReader<'a>,
    pub torque_bounds: HashMap<&'a str, TorqueBounds>,
    pub hinge_count: usize,
}

impl<'a> BodyReader<'a> {
    /// Adds the body and all below it, depth first.
    pub fn add_subtree(&mut self, root: Member<'a>) -> Result<()> {
        let mut pending = vec![(root, None)];
        while let Some((body, parent)) = pending.pop() {
            let mut members = Vec::new();
            collect_members(Member { frame: Transform::identity(), ..body }, self.compiler, &mut members)?;
            let index = self.add_body(body, parent, &members)?;
            let children = members.into_iter().rev().filter(|member| member.element.tag == "body");
            pending.extend(children.map(|child| (child, Some(index))));
        }
        Ok(())
    }

    fn add_body(&mut self, body: Member<'a>, parent: Option<usize>, members: &[Member<'a>]) -> Result<usize> {
        let inertial = members.iter().find(|member| member.element.tag == "inertial");
        let is_from_geoms = self.compiler.inertia_from_geoms.unwrap_or(inertial.is_none());
        let mut source = BodySource { place: body.element.place.clone(), absent_mesh: None };
        let mut hinges = Vec::new();
        let mut geoms = Vec::new();
        let mut solids = Vec::new();
        for member in members {
            match member.element.tag.as_str() {
                "joint" | "freejoint" => hinges.extend(self.hinge(member, parent.is_none())?),
                "geom" => {
                    let layers = self.defaults.apply(member.element, member.class)?;
                    let Some((geom, mass)) = self.geoms.read(&layers, &member.frame, is_from_geoms)? else { continue };
                    geoms.push(geom);
                    match mass {
                        GeomMass::Known(solid) => solids.push(solid),
                        GeomMass::InAbsentMesh(file) => source.absent_mesh = Some(file),
                    }
                }
                _ => {}
            }
        }
        let mut inertia: Inertia = solids.into_iter().sum();
        if let Some(inertial) = inertial.filter(|_| inertia.mass == 0.0) {
            inertia = self.inertial(inertial.element)?.moved(&inertial.frame);
        }
        inertia.mass = inertia.mass.max(self.compiler.least_mass);
        if self.compiler.least_moment > 0.0 {
            inertia = mass::with_least_moment(&inertia, self.compiler.least_moment);
        }
        let name = body
            .element
            .text("name")
            .map_or_else(|| format!("body{}", self.tree.robot.bodies.len() + 1), str::to_owned);
        let placement = body.frame * self.compiler.placement(body.element)?;
        self.tree.push(RobotBody { name, parent, placement, inertia, hinges, geoms }, source)
    }

    fn inertial(&self, element: &Element) -> Result<Inertia> {
        let mass = element.non_negative("mass")?.ok_or_else(|| element.missing("mass"))?;
        let tensor = match element.numbers("fullinertia")? {
            Some(entries) => mass::symmetric(entries),
            None => Mat3::from_diagonal(&element.vector("diaginertia")?.unwrap_or_default()),
        };
        Ok(mass::from_tensor(mass, &tensor).moved(&self.compiler.placement(element)?))
    }

    /// `None` for the root's free joint.
    fn hinge(&mut self, &Member { element, frame, class }: &Member<'a>, is_root: bool) -> Result<Option<Hinge>> {
        let layers = self.defaults.apply(element, class)?;
        let kind = layers.of("type").keyword("type", &["hinge", "free", "ball", "slide"])?.unwrap_or("hinge");
        let kind = if element.tag == "freejoint" { "free" } else { kind };
        let name = element.text("name").map_or_else(|| format!("joint{}", self.hinge_count + 1), str::to_owned);
        let refuse = |what: &str, remedy: &str| {
            Err(element.place.error(format!("the joint {name:?} {what}, and a robot may have only hinges"), remedy))
        };
        match kind {
            "free" if is_root => return Ok(None),
            _ if is_root => return Err(tree::hinged_to_world(&element.place, &name)),
            "ball" => return refuse("is a ball joint", "replace it with three hinges"),
            "slide" => return refuse("slides", "fix it, by removing its <joint>"),
            "free" => return refuse("is free", "fix it, by removing it"),
            _ => self.hinge_count += 1,
        }
        let angle = self.compiler.angle;
        let mut torques = self.torque_bounds.get(name.as_str()).copied().unwrap_or(actuators::UNBOUNDED);
        if let Some(range) = self.compiler.range(&layers, "actuatorfrcrange", "actuatorfrclimited")? {
            torques = torques.map(|bound| bound.clamp(range.start, range.end));
        }
        Ok(Some(Hinge {
            name,
            axis: frame.rotation * layers.get("axis", Element::direction)?.unwrap_or(Vec3::z()),
            anchor: place(&frame, &layers.get("pos", Element::vector)?.unwrap_or_default()),
            reference: angle * layers.get("ref", Element::number)?.unwrap_or(0.0),
            range: self
                .compiler
                .range(&layers, "range", "limited")?
                .map(|range| angle * range.start..angle * range.end),
            torque_limit: actuators::symmetric_limit(torques),
            speed_limit: None,
            armature: layers.get("armature", Element::non_negative)?.unwrap_or(0.0),
        }))
    }
}
