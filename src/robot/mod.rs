//! A robot's file understood as a humanoid: its skeleton, body parts, soles and collision shapes.

mod amendments;
mod body;
mod coordinates;
mod legs;
mod own_clip;
mod parts;
mod shapes;
mod sole;
mod tree;

use std::sync::Arc;

pub(crate) use amendments::{Amendments, JointLimit, SoleSize};
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{Humanoid, Mechanism};
use ballon_core::motion::AnimationClip;
use ballon_formats::robot::RobotDescription;
pub(crate) use coordinates::{body_frame, root_in_file, world_pose};
pub(crate) use parts::PartName;

use self::parts::Parts;

/// Metres by which a foot's shapes may reach past a given sole without a warning.
const MOST_OVERHANG: f64 = 0.005;

#[derive(Debug)]
pub(crate) struct Robot {
    pub description: RobotDescription,
    pub body: Humanoid,
    pub mechanism: Arc<Mechanism>,
    /// One frame, with each hinge at rest.
    pub rest: AnimationClip,
    /// Whether its soles are the problem's, and not those of its shapes.
    pub has_given_sole: bool,
    pub warnings: Vec<String>,
}

impl Robot {
    /// `place` is that of the file, which `title` names in messages.
    pub fn new(
        description: RobotDescription,
        named: &[PartName<'_>],
        amendments: &Amendments,
        title: &str,
        place: &Place,
    ) -> Result<Self> {
        let (mut tree, parts) = Parts::find(&description, named, title, place)?;
        for hinge in &mut tree.hinges {
            hinge.is_solved = parts.articulations.iter().flatten().any(|joint| *joint == hinge.joint);
        }
        let mut warnings = amendments.limit(&mut tree.hinges)?;
        warnings.extend(amendments::omissions(&tree.hinges));
        let soles = [0, 1].map(|side| sole::find(&tree, parts.legs[side].end, amendments.sole.as_ref()));
        let [Some(left), Some(right)] = soles else {
            return Err(place.error(
                format!(
                    "{title} gives its feet no soles: they have no collision shapes, or only meshes that are absent"
                ),
                "put the mesh files where it names them, or give `sole = { back, front, width, depth }` under [robot]",
            ));
        };
        let overhang = sole::overhang(&tree, parts.legs[0].end, &left);
        if amendments.sole.is_some() && overhang > MOST_OVERHANG {
            let centimetres = 100.0 * overhang;
            warnings.push(format!(
                "the feet's shapes reach {centimetres:.1} cm past the `sole` that is given, and may sink"
            ));
        }
        let (body, mechanism) = body::assemble(&description, &tree, &parts, [left, right]);
        let mut rest = AnimationClip::at_rest(tree.skeleton);
        for hinge in &mechanism.hinges {
            rest.poses[0][hinge.joint].rotation = hinge.rotation(hinge.rest());
        }
        // The description's own warnings have their places already.
        let own = warnings.into_iter().map(|warning| format!("in {title}, {warning}"));
        let warnings = description.warnings.iter().cloned().chain(own).collect();
        Ok(Self { description, body, mechanism, rest, has_given_sole: amendments.sole.is_some(), warnings })
    }
}
