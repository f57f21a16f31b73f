//! Mesh files: where they are, and their extreme vertices.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ballon_core::motion::geometry::Vec3;

use crate::files;
use crate::limits::MAX_VALUE;

const MAX_BYTES: u64 = 256 << 20;

/// A mesh in its file's own units.
#[derive(Debug)]
pub struct Mesh {
    pub triangles: Vec<[Vec3; 3]>,
    /// The vertices that lie furthest in some direction.
    pub hull: Vec<Vec3>,
}

/// The meshes of one robot, each read once.
#[derive(Default)]
pub struct MeshFiles {
    meshes: HashMap<PathBuf, Option<Rc<Mesh>>>,
    /// The files that are there, but are damaged or of another format.
    unreadable: Vec<String>,
}

impl MeshFiles {
    /// The mesh that a robot's file calls `name`, looked for from each of the `folders`.
    pub fn load(&mut self, name: &str, folders: &[PathBuf]) -> Option<Rc<Mesh>> {
        let path = folders.iter().find_map(|folder| find(name, folder))?;
        let mesh = self.meshes.entry(path).or_insert_with_key(|path| {
            let mesh = read_triangles(path).map(|triangles| Mesh { hull: hull(triangles.as_flattened()), triangles });
            if mesh.is_none() {
                self.unreadable.push(name.to_owned());
            }
            mesh.map(Rc::new)
        });
        mesh.clone()
    }

    pub fn warning(&self) -> Option<String> {
        let first = self.unreadable.first()?;
        Some(format!(
            "meshes that cannot be read as STL or OBJ are left out: {}, the first {first:?}",
            self.unreadable.len()
        ))
    }
}

/// A ROS package's folder is not stated, so it is looked for at and above `folder`, under its name or under any other.
fn find(name: &str, folder: &Path) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let Some(in_workspace) = name.strip_prefix("package://").or_else(|| name.strip_prefix("model://")) else {
        return Some(folder.join(name.strip_prefix("file://").unwrap_or(&name))).filter(|path| path.is_file());
    };
    let in_package = in_workspace.split_once('/').map_or(in_workspace, |(_, rest)| rest);
    let folder = folder.join(".").canonicalize().ok()?;
    let named = folder.ancestors().map(|above| above.join(in_workspace));
    let renamed = folder.ancestors().take(3).map(|above| above.join(in_package));
    named.chain(renamed).find(|path| path.is_file())
}

fn read_triangles(path: &Path) -> Option<Vec<[Vec3; 3]>> {
    let bytes =
        || path.metadata().ok().filter(|file| file.len() <= MAX_BYTES).and_then(|_| files::read_bytes(path).ok());
    let triangles = match files::extension(path).as_str() {
        "stl" => read_stl(bytes()?)?,
        "obj" => read_obj(&files::decode(bytes()?))?,
        _ => return None,
    };
    let is_finite = triangles.as_flattened().iter().flatten().all(|value| value.abs() <= MAX_VALUE);
    (is_finite && !triangles.is_empty()).then_some(triangles)
}

fn read_stl(mut bytes: Vec<u8>) -> Option<Vec<[Vec3; 3]>> {
    // Some exporters start a binary file with "solid", as a text file starts. Its length tells it apart.
    let count = u32::from_le_bytes(*bytes.get(80..)?.first_chunk()?);
    if bytes.len() as u64 == 84 + 50 * u64::from(count) {
        bytes[0] = 0;
    }
    let corners = |triangle: stl_io::Triangle| triangle.vertices.map(|vertex| Vec3::from(vertex.0.map(f64::from)));
    stl_io::create_stl_reader(&mut Cursor::new(bytes)).ok()?.map(|triangle| triangle.ok().map(corners)).collect()
}

fn read_obj(text: &str) -> Option<Vec<[Vec3; 3]>> {
    let options =
        tobj::LoadOptions { triangulate: true, ignore_points: true, ignore_lines: true, ..Default::default() };
    let (models, _) = tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default())).ok()?;
    let mut triangles = Vec::new();
    for tobj::Model { mesh, .. } in &models {
        let (vertices, _) = mesh.positions.as_chunks::<3>();
        let vertex = |index: u32| Some(Vec3::from(vertices.get(index as usize)?.map(f64::from)));
        for &[a, b, c] in mesh.indices.as_chunks::<3>().0 {
            triangles.push([vertex(a)?, vertex(b)?, vertex(c)?]);
        }
    }
    Some(triangles)
}

/// The vertices that lie furthest toward each of the 98 outer points of a 5 × 5 × 5 grid. The directions are stretched
/// with the bounding box, so that a long, flat sole keeps its outline.
pub fn hull(vertices: &[Vec3]) -> Vec<Vec3> {
    let mut points: Vec<[f64; 3]> = vertices.iter().map(|&vertex| vertex.into()).collect();
    points.sort_unstable_by_key(|point| point.map(f64::to_bits));
    points.dedup();
    let Some(&first) = points.first() else { return Vec::new() };
    let furthest = |[x, y, z]: [f64; 3]| {
        let mut best = (f64::NEG_INFINITY, first);
        for point in &points {
            let reach = x * point[0] + y * point[1] + z * point[2];
            if reach > best.0 {
                best = (reach, *point);
            }
        }
        Vec3::from(best.1)
    };
    let extent = Vec3::from_fn(|axis, _| {
        let [high, low] = [1.0, -1.0].map(|sign| furthest(Vec3::ith(axis, sign).into())[axis]);
        (high - low).max(1e-9)
    });
    let mut hull = Vec::new();
    for cell in 0..125 {
        let direction = Vec3::from([cell % 5, cell / 5 % 5, cell / 25].map(|step| f64::from(step - 2)));
        if direction.amax() == 2.0 {
            let vertex = furthest(direction.component_div(&extent).into());
            if !hull.contains(&vertex) {
                hull.push(vertex);
            }
        }
    }
    hull
}
