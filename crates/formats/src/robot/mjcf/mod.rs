//! MJCF: the one robot in a model, as MuJoCo compiles it.

mod actuators;
mod bodies;
mod compiler;
mod defaults;
mod geoms;
mod include;

use std::path::Path;

use ballon_core::error::Result;

use super::tree::{self, Tree};
use super::xml::Element;
use bodies::{BodyReader, Member};
use compiler::Compiler;
use defaults::Defaults;
use geoms::GeomReader;

pub fn read(path: &Path, folder: Option<&Path>, mut root: Element) -> Result<Tree> {
    let folders = include::expand(&mut root, path, folder)?;
    let compiler = Compiler::read(&root)?;
    let defaults = Defaults::read(&root)?;
    let mut reader = BodyReader {
        tree: Tree::new(root.text("model")),
        compiler: &compiler,
        defaults: &defaults,
        geoms: GeomReader::new(&root, &defaults, &compiler, &folders)?,
        torque_bounds: actuators::torque_bounds(&root, &defaults, &compiler)?,
        hinge_count: 0,
    };
    reader.add_subtree(find_robot(&root, &compiler)?)?;
    let mut tree = reader.tree;
    if let Some(warning) = reader.geoms.meshes.warning() {
        tree.warn(&root.place, warning);
    }
    check_equalities(&root, &defaults, &mut tree)?;
    for exclude in root.all("contact").flat_map(|section| section.all("exclude")) {
        if let [Some(first), Some(second)] = named_bodies(exclude, &tree) {
            tree.robot.excluded_pairs.push([first, second]);
        }
    }
    let mass: f64 = tree.robot.bodies.iter().map(|body| body.inertia.mass).sum();
    if let Some(total) = compiler.total_mass.filter(|_| mass > 0.0) {
        tree.robot.bodies.iter_mut().for_each(|body| body.inertia = body.inertia.scaled(total / mass));
    }
    Ok(tree)
}

/// The child of the world that has jointed bodies below it. The others are the scene's props.
fn find_robot<'a>(root: &'a Element, compiler: &Compiler<'_>) -> Result<Member<'a>> {
    fn has_joint(element: &Element) -> bool {
        element.tag == "joint" || element.children.iter().any(has_joint)
    }
    fn is_articulated(element: &Element) -> bool {
        element.all("body").any(has_joint) || element.all("frame").any(is_articulated)
    }
    let mut bodies = bodies::world_members(root, compiler)?;
    bodies.retain(|member| member.element.tag == "body" && is_articulated(member.element));
    let name = |body: Member<'a>| body.element.text("name").unwrap_or("unnamed");
    match bodies[..] {
        [] => Err(tree::no_hinges(&root.place)),
        [robot] => Ok(robot),
        [first, second, ..] => Err(tree::two_robots(&second.element.place, name(first), name(second))),
    }
}

/// The robot's bodies that `body1` and `body2` name.
fn named_bodies(element: &Element, tree: &Tree) -> [Option<usize>; 2] {
    ["body1", "body2"].map(|name| tree.body_named(element.text(name)?))
}

fn check_equalities<'a>(root: &'a Element, defaults: &Defaults<'a>, tree: &mut Tree) -> Result<()> {
    for equality in root.all("equality").flat_map(|section| &section.children) {
        if defaults.apply(equality, defaults::MAIN)?.get("active", Element::flag)? == Some(false) {
            continue;
        }
        let tag = &equality.tag;
        if equality.text("body1").is_some() && named_bodies(equality, tree).contains(&None) {
            tree.warn(
                &equality.place,
                format!("this <{tag}> is left out, as it does not join two of the robot's bodies"),
            );
            continue;
        }
        let ends = ["body1", "body2", "site1", "site2", "joint1", "joint2", "tendon1", "tendon2"];
        let names: Vec<String> = ends.iter().filter_map(|end| Some(format!("{:?}", equality.text(end)?))).collect();
        let cause = format!("the equality <{tag}> constrains {}", names.join(" and "));
        return Err(tree::closed_loop(&equality.place, &cause));
    }
    Ok(())
}
