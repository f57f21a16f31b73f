//! URDF: links and joints into a tree of bodies.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ballon_core::error::Result;
use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, transform};

use super::mesh::MeshFiles;
use super::tree::{self, BodySource, Tree};
use super::xml::Element;
use super::{Geom, GeomShape, Hinge, RobotBody, mass};

const JOINT_TYPES: [&str; 7] = ["revolute", "continuous", "fixed", "floating", "prismatic", "planar", "spherical"];

struct Link<'a> {
    name: &'a str,
    element: &'a Element,
    /// The joint to its parent.
    joint: Option<Joint<'a>>,
    /// In the order of their joints in the file, which is MuJoCo's.
    children: Vec<usize>,
}

struct Joint<'a> {
    name: &'a str,
    kind: &'static str,
    element: &'a Element,
}

pub fn read(folder: Option<&Path>, robot: &Element) -> Result<Tree> {
    if let Some(call) = robot.children.iter().find(|child| child.tag.starts_with("xacro:")) {
        return Err(super::unexpanded_xacro(&call.place));
    }
    let links = connect(robot)?;
    let base = find_base(robot, &links)?;
    let mesh_folder = robot.child("mujoco").and_then(|mujoco| mujoco.child("compiler")?.text("meshdir"));
    let mut reader = Reader {
        tree: Tree::new(robot.text("name")),
        meshes: MeshFiles::default(),
        folders: [folder.map(Path::to_owned), folder.zip(mesh_folder).map(|(folder, name)| folder.join(name))]
            .into_iter()
            .flatten()
            .collect(),
    };
    let mut pending = vec![(base, None)];
    while let Some((link, parent)) = pending.pop() {
        let body = reader.add_body(&links[link], parent)?;
        pending.extend(links[link].children.iter().rev().map(|&child| (child, Some(body))));
    }
    if let Some(warning) = reader.meshes.warning() {
        reader.tree.warn(&robot.place, warning);
    }
    Ok(reader.tree)
}

fn connect(robot: &Element) -> Result<Vec<Link<'_>>> {
    let mut links = Vec::new();
    let mut indices = HashMap::new();
    for element in robot.all("link") {
        let name = element.required_text("name")?;
        if indices.insert(name, links.len()).is_some() {
            return Err(element.place.error(format!("two links are named {name:?}"), "rename one of them"));
        }
        links.push(Link { name, element, joint: None, children: Vec::new() });
    }
    for element in robot.all("joint") {
        let name = element.required_text("name")?;
        let kind = element.keyword("type", &JOINT_TYPES)?.ok_or_else(|| element.missing("type"))?;
        let link = |end: &str| {
            let end = element.required_child(end)?;
            let index = indices.get(end.required_text("link")?).copied();
            index.ok_or_else(|| end.invalid("link", "the name of a link of this file"))
        };
        let parent = link("parent")?;
        let child = link("child")?;
        if let Some(other) = links[child].joint.replace(Joint { name, kind, element }) {
            let cause = format!("the link {:?} is the child of both {:?} and {name:?}", links[child].name, other.name);
            return Err(tree::closed_loop(&element.place, &cause));
        }
        links[parent].children.push(child);
    }
    Ok(links)
}

/// The link that floats: the root, unless that stands for the world.
fn find_base(robot: &Element, links: &[Link<'_>]) -> Result<usize> {
    let roots: Vec<usize> = (0..links.len()).filter(|&link| links[link].joint.is_none()).collect();
    let mut is_reached = vec![false; links.len()];
    let mut pending = roots.clone();
    while let Some(link) = pending.pop() {
        is_reached[link] = true;
        pending.extend(&links[link].children);
    }
    if let Some((link, _)) = links.iter().zip(is_reached).find(|(_, is_reached)| !is_reached) {
        let cause = format!("the parents of the link {:?} lead round in a circle", link.name);
        return Err(tree::closed_loop(&link.element.place, &cause));
    }
    let only = |candidates: &[usize]| {
        let jointed: Vec<usize> = candidates.iter().copied().filter(|&link| !links[link].children.is_empty()).collect();
        match jointed[..] {
            [] => Err(tree::no_hinges(&robot.place)),
            [link] => Ok(link),
            [a, b, ..] => Err(tree::two_robots(&links[b].element.place, links[a].name, links[b].name)),
        }
    };
    let root = only(&roots)?;
    if let Some(&loose) = roots.iter().find(|&&link| link != root && !links[link].element.children.is_empty()) {
        return Err(tree::two_robots(&links[loose].element.place, links[root].name, links[loose].name));
    }
    let floats = |&child: &usize| links[child].joint.as_ref().is_some_and(|joint| joint.kind == "floating");
    if links[root].name != "world" && !links[root].children.iter().all(floats) {
        return Ok(root);
    }
    let base = only(&links[root].children)?;
    match &links[base].joint {
        Some(joint) if !matches!(joint.kind, "fixed" | "floating") => {
            Err(tree::hinged_to_world(&joint.element.place, joint.name))
        }
        _ => Ok(base),
    }
}

struct Reader {
    tree: Tree,
    meshes: MeshFiles,
    folders: Vec<PathBuf>,
}

impl Reader {
    fn add_body(&mut self, link: &Link<'_>, parent: Option<usize>) -> Result<usize> {
        let placement = link.joint.as_ref().map_or(Ok(Transform::identity()), |joint| origin(joint.element))?;
        let hinges = match &link.joint {
            Some(joint) if parent.is_some() && joint.kind != "fixed" => vec![self.hinge(joint)?],
            _ => Vec::new(),
        };
        let inertial = link.element.child("inertial");
        let mut source = BodySource { place: link.element.place.clone(), absent_mesh: None };
        let mut geoms = Vec::new();
        let mut solids = Vec::new();
        for element in link.element.children.iter().filter(|child| matches!(child.tag.as_str(), "collision" | "visual"))
        {
            let Some(geometry) = element.child("geometry").and_then(|geometry| geometry.children.first()) else {
                continue;
            };
            let collides = element.tag == "collision";
            // MuJoCo gives a link with no <inertial> the mass of its collision shapes.
            let has_mass = collides && inertial.is_none();
            let placement = origin(element)?;
            let (shape, solid) = self.shape(geometry, has_mass)?;
            match (solid, &shape) {
                (Some(solid), _) if has_mass => solids.push(solid.scaled(mass::DEFAULT_DENSITY).moved(&placement)),
                (None, GeomShape::Mesh { file, .. }) if has_mass => source.absent_mesh = Some(file.clone()),
                _ => {}
            }
            geoms.push(Geom { placement, shape, collides });
        }
        let inertia = inertial.map_or_else(|| Ok(solids.into_iter().sum()), inertia)?;
        self.tree.push(RobotBody { name: link.name.to_owned(), parent, placement, inertia, hinges, geoms }, source)
    }

    fn hinge(&mut self, &Joint { name, kind, element }: &Joint<'_>) -> Result<Hinge> {
        let place = &element.place;
        if !matches!(kind, "revolute" | "continuous") {
            return Err(place.error(
                format!("the joint {name:?} is {kind}, and a robot may have only hinges"),
                "fix it, with type=\"fixed\"",
            ));
        } else if element.child("mimic").is_some() {
            return Err(place.error(
                format!("the joint {name:?} mimics another, and each hinge must move on its own"),
                "fix it, with type=\"fixed\"",
            ));
        }
        let mut hinge = Hinge {
            name: name.to_owned(),
            axis: element.child("axis").map_or(Ok(None), |axis| axis.direction("xyz"))?.unwrap_or(Vec3::x()),
            anchor: Vec3::zeros(),
            reference: 0.0,
            range: None,
            torque_limit: None,
            speed_limit: None,
            armature: 0.0,
        };
        let Some(limit) = element.child("limit") else { return Ok(hinge) };
        hinge.torque_limit = limit.limit("effort")?;
        hinge.speed_limit = limit.limit("velocity")?;
        if kind == "revolute" {
            let bounds = limit.number("lower")?.zip(limit.number("upper")?);
            hinge.range = bounds.map(|(lower, upper)| lower..upper).filter(|range| !range.is_empty());
            if hinge.range.is_none() {
                self.tree.warn(&limit.place, format!("{name:?} has no `lower` below an `upper`, so it turns freely"));
            }
        }
        Ok(hinge)
    }

    /// The shape, and its inertia at a density of 1. A mesh's is worked out only if it `has_mass`.
    fn shape(&mut self, element: &Element, has_mass: bool) -> Result<(GeomShape, Option<Inertia>)> {
        let length = |name: &str| element.non_negative(name)?.ok_or_else(|| element.missing(name));
        let shape = match element.tag.as_str() {
            "sphere" => GeomShape::Sphere { radius: length("radius")? },
            "cylinder" => GeomShape::Cylinder { radius: length("radius")?, half_length: length("length")? / 2.0 },
            "capsule" => GeomShape::Capsule { radius: length("radius")?, half_length: length("length")? / 2.0 },
            "box" => {
                let size = element.vector("size")?.filter(|size| size.min() >= 0.0);
                GeomShape::Box { half_sizes: size.ok_or_else(|| element.invalid("size", "three lengths"))? / 2.0 }
            }
            "mesh" => {
                let file = element.required_text("filename")?;
                let scale = element.vector("scale")?.unwrap_or(Vec3::repeat(1.0));
                let scaled = |vertex: Vec3| vertex.component_mul(&scale);
                let mesh = self.meshes.load(file, &self.folders);
                let hull = mesh.iter().flat_map(|mesh| &mesh.hull).copied().map(scaled).collect();
                let solid = mesh.filter(|_| has_mass).map(|mesh| {
                    let triangles: Vec<[Vec3; 3]> = mesh.triangles.iter().map(|corners| corners.map(scaled)).collect();
                    mass::of_triangles(&triangles, false)
                });
                return Ok((GeomShape::Mesh { file: file.to_owned(), hull }, solid));
            }
            tag => {
                return Err(element
                    .place
                    .error(format!("<{tag}> is not a URDF shape"), "use a box, cylinder, capsule, sphere or mesh"));
            }
        };
        let solid = mass::of_primitive(&shape);
        Ok((shape, solid))
    }
}

fn origin(parent: &Element) -> Result<Transform> {
    let Some(origin) = parent.child("origin") else { return Ok(Transform::identity()) };
    let [roll, pitch, yaw] = origin.numbers("rpy")?.unwrap_or_default();
    Ok(transform(origin.vector("xyz")?.unwrap_or_default(), Quat::from_euler_angles(roll, pitch, yaw)))
}

fn inertia(inertial: &Element) -> Result<Inertia> {
    let element = inertial.required_child("mass")?;
    let mass = element.non_negative("value")?.ok_or_else(|| element.missing("value"))?;
    let mut entries = [0.0; 6];
    if let Some(tensor) = inertial.child("inertia") {
        for (entry, name) in entries.iter_mut().zip(["ixx", "iyy", "izz", "ixy", "ixz", "iyz"]) {
            *entry = tensor.number(name)?.unwrap_or(0.0);
        }
    }
    Ok(mass::from_tensor(mass, &mass::symmetric(entries)).moved(&origin(inertial)?))
}
