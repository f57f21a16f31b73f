//! Robots' files: URDF and MJCF, read as MuJoCo reads them for a robot with a free root, and the trainers' motions.

mod description;
mod mass;
mod mesh;
mod mjcf;
mod motion;
#[cfg(test)]
mod tests;
mod tree;
mod urdf;
mod xml;

use std::path::Path;

pub use description::{Geom, GeomShape, Hinge, RobotBody, RobotDescription};
pub use motion::{RobotMotion, read_motion};

use ballon_core::error::{Error, Place, Result};

use crate::files;

/// Whether the extension is that of a robot's file. A xacro file counts, so that [`read`] can say what to do with it.
pub fn is_robot(path: &Path) -> bool {
    matches!(files::extension(path).as_str(), "urdf" | "xml" | "mjcf" | "xacro")
}

/// Reads the URDF or MJCF file at `path`.
pub fn open(path: &Path) -> Result<RobotDescription> {
    let unreadable =
        |error| Place::named(path.display()).error(format!("cannot read it: {error}"), "name a URDF or MJCF file");
    parse(path, &xml::read_text(path).map_err(unreadable)?, Some(path.parent().unwrap_or(path)))
}

/// Reads the `text` of a URDF or MJCF file that is called `name`. No include and no mesh is opened.
pub fn read(name: &Path, text: &str) -> Result<RobotDescription> {
    parse(name, text, None)
}

/// Includes and meshes are looked for from `folder`.
fn parse(path: &Path, text: &str, folder: Option<&Path>) -> Result<RobotDescription> {
    if files::extension(path) == "xacro" {
        return Err(unexpanded_xacro(&Place::named(path.display())));
    }
    let root = xml::parse(path, text)?;
    let tree = match root.tag.as_str() {
        "robot" => urdf::read(folder, &root)?,
        "mujoco" | "mujocoinclude" => mjcf::read(path, folder, root)?,
        tag => {
            return Err(root.place.error(
                format!("<{tag}> starts neither a URDF nor an MJCF file"),
                "name a file that starts with <robot> or <mujoco>",
            ));
        }
    };
    tree.finish(path)
}

fn unexpanded_xacro(place: &Place) -> Error {
    place.error("this is a xacro template, not a URDF file", "run xacro first: `xacro robot.urdf.xacro > robot.urdf`")
}
