//! MJCF's geoms and mesh assets.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ballon_core::error::Result;
use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Transform, Vec3, transform};

use super::compiler::{self, Compiler};
use super::defaults::{Defaults, Layers, MAIN};
use crate::robot::mesh::{self, Mesh, MeshFiles};
use crate::robot::xml::Element;
use crate::robot::{Geom, GeomShape, mass};

const TYPES: [&str; 9] = ["sphere", "capsule", "cylinder", "ellipsoid", "box", "mesh", "sdf", "plane", "hfield"];

pub struct GeomReader<'a> {
    compiler: &'a Compiler<'a>,
    assets: HashMap<&'a str, Layers<'a>>,
    /// The geoms that a `<pair>` makes collide, whatever their `contype`.
    paired: HashSet<&'a str>,
    folders: Vec<PathBuf>,
    pub meshes: MeshFiles,
}

/// What a geom adds to its body's inertia.
pub enum GeomMass {
    Known(Inertia),
    InAbsentMesh(String),
}

impl<'a> GeomReader<'a> {
    /// `folders` are those of the model's files.
    pub fn new(
        root: &'a Element,
        defaults: &Defaults<'a>,
        compiler: &'a Compiler<'a>,
        folders: &[PathBuf],
    ) -> Result<Self> {
        let mut assets = HashMap::new();
        for asset in root.all("asset").flat_map(|section| section.all("mesh")) {
            let name = asset.text("name").or_else(|| Path::new(asset.text("file")?).file_stem()?.to_str());
            assets.insert(name.ok_or_else(|| asset.missing("name"))?, defaults.apply(asset, MAIN)?);
        }
        let pairs = root.all("contact").flat_map(|section| section.all("pair"));
        let paired = pairs.flat_map(|pair| [pair.text("geom1"), pair.text("geom2")]).flatten().collect();
        let in_mesh_folder = folders.iter().map(|folder| folder.join(compiler.mesh_folder));
        let folders = in_mesh_folder.chain(folders.iter().cloned()).collect();
        Ok(Self { compiler, assets, paired, folders, meshes: MeshFiles::default() })
    }

    /// The geom in its body's frame, unless it is terrain. It has mass only if `gives_mass`.
    pub fn read(
        &mut self,
        layers: &Layers<'_>,
        frame: &Transform,
        gives_mass: bool,
    ) -> Result<Option<(Geom, GeomMass)>> {
        let kind = layers.of("type").keyword("type", &TYPES)?.unwrap_or("sphere");
        if matches!(kind, "plane" | "hfield") {
            return Ok(None);
        }
        let given_mass = layers.get("mass", Element::non_negative)?;
        let density = layers.get("density", Element::non_negative)?.unwrap_or(mass::DEFAULT_DENSITY);
        let group = layers.get("group", Element::number)?.unwrap_or(0.0);
        let has_mass =
            gives_mass && given_mass.unwrap_or(density) > 0.0 && self.compiler.inertia_groups.contains(&group);
        if has_mass && layers.get("shellinertia", Element::flag)? == Some(true) {
            return Err(layers.of("shellinertia").invalid("shellinertia", "false, or give the body an <inertial>"));
        }
        let mut placement = self.compiler.layered_placement(layers)?;
        // A primitive that names a mesh is fitted to it, so the mesh stands for it.
        let (shape, solid) = if layers.get("mesh", Element::text).is_some() || matches!(kind, "mesh" | "sdf") {
            self.mesh(layers.of("mesh"), has_mass)?
        } else {
            let shape = primitive(kind, layers, &mut placement)?;
            let solid = mass::of_primitive(&shape);
            (shape, solid)
        };
        let placement = frame * placement;
        let mass = match (solid, &shape) {
            (Some(solid), _) if has_mass && solid.mass > 0.0 => {
                GeomMass::Known(solid.scaled(given_mass.map_or(density, |mass| mass / solid.mass)).moved(&placement))
            }
            (_, GeomShape::Mesh { file, .. }) if has_mass => GeomMass::InAbsentMesh(file.clone()),
            _ => GeomMass::Known(Inertia::default()),
        };
        let collides = layers.get("contype", Element::number)? != Some(0.0)
            || layers.get("conaffinity", Element::number)? != Some(0.0)
            || layers.get("name", Element::text).is_some_and(|name| self.paired.contains(name));
        Ok(Some((Geom { placement, shape, collides }, mass)))
    }

    /// The shape and, if it `has_mass` and has faces, its inertia at a density of 1.
    fn mesh(&mut self, geom: &Element, has_mass: bool) -> Result<(GeomShape, Option<Inertia>)> {
        let name = geom.required_text("mesh")?;
        let Some(asset) = self.assets.get(name) else {
            return Ok((GeomShape::Mesh { file: name.to_owned(), hull: Vec::new() }, None));
        };
        let file = asset.get("file", Element::text);
        let mesh = match file {
            Some(file) if self.compiler.strips_paths => {
                self.meshes.load(file.rsplit(['/', '\\']).next().unwrap_or(file), &self.folders)
            }
            Some(file) => self.meshes.load(file, &self.folders),
            None => Some(Rc::new(inline_mesh(asset.of("vertex"))?)),
        };
        let scale = asset.get("scale", Element::vector)?.unwrap_or(Vec3::repeat(1.0));
        let origin = asset.get("refpos", Element::vector)?.unwrap_or_default();
        let rotation = asset.get("refquat", compiler::quaternion)?.unwrap_or_default().inverse();
        let placed = |vertex: Vec3| (rotation * (vertex - origin)).component_mul(&scale);
        let hull = mesh.iter().flat_map(|mesh| &mesh.hull).copied().map(placed).collect();
        let solid = mesh.filter(|_| has_mass).map(|mesh| {
            let triangles: Vec<[Vec3; 3]> = mesh.triangles.iter().map(|corners| corners.map(placed)).collect();
            mass::of_triangles(&triangles, asset.get("inertia", Element::text) == Some("exact"))
        });
        Ok((GeomShape::Mesh { file: file.unwrap_or(name).to_owned(), hull }, solid))
    }
}

fn inline_mesh(asset: &Element) -> Result<Mesh> {
    let vertices: Vec<Vec3> = asset.list("vertex")?.chunks_exact(3).map(Vec3::from_row_slice).collect();
    let vertex =
        |index: f64| vertices.get(index as usize).copied().ok_or_else(|| asset.invalid("face", "indices of vertices"));
    let mut triangles = Vec::new();
    for &[a, b, c] in asset.list("face")?.as_chunks::<3>().0 {
        triangles.push([vertex(a)?, vertex(b)?, vertex(c)?]);
    }
    Ok(Mesh { triangles, hull: mesh::hull(&vertices) })
}

/// A `fromto` gives the length, and replaces the `placement`.
fn primitive(kind: &str, layers: &Layers<'_>, placement: &mut Transform) -> Result<GeomShape> {
    let mut size = Vec3::from(layers.partial("size", [0.0; 3])?);
    if let Some(ends) = layers.get("fromto", Element::numbers::<6>)? {
        let [from, to] = [&ends[..3], &ends[3..]].map(Vec3::from_row_slice);
        let axis = layers.of("fromto").normalised("fromto", from - to)?;
        *placement = transform((from + to) / 2.0, compiler::z_toward(&axis));
        let half_length = (from - to).norm() / 2.0;
        size = Vec3::new(size.x, if matches!(kind, "box" | "ellipsoid") { size.x } else { half_length }, half_length);
    }
    let (shape, lengths) = match kind {
        "sphere" => (GeomShape::Sphere { radius: size.x }, 1),
        "capsule" => (GeomShape::Capsule { radius: size.x, half_length: size.y }, 2),
        "cylinder" => (GeomShape::Cylinder { radius: size.x, half_length: size.y }, 2),
        "ellipsoid" => (GeomShape::Ellipsoid { radii: size }, 3),
        _ => (GeomShape::Box { half_sizes: size }, 3),
    };
    if size.iter().take(lengths).any(|&length| length <= 0.0) {
        return Err(layers.of("size").invalid("size", &format!("the lengths of a {kind}, each above 0")));
    }
    Ok(shape)
}
