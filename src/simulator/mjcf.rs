//! A person's model as MJCF, MuJoCo's XML format.

use std::io;

use ballon_core::humanoid::Extremity;
use ballon_core::model::{Inertia, LinkId, SolePoint};
use ballon_core::motion::geometry::{LEFT, Quat, Vec3};
use ballon_simulation::figure::Servo;

use super::geoms::{write_inertial, write_solids, write_toe_boxes};
use super::joints::{ExportedJoint, JointType};
use super::model::ExportedModel;
use super::scene::Scene;
use super::xml::{HIDDEN_GROUP, Xml, element, leaf, numbers, point, rotation};

const UNIT_VECTORS: [&str; 3] = ["1 0 0", "0 1 0", "0 0 1"];

impl ExportedModel {
    pub fn to_mjcf(&self, scene: &Scene<'_>) -> io::Result<Vec<u8>> {
        scene.to_mjcf(
            |xml| self.write_body(xml, LinkId::ROOT),
            |xml| self.joints.iter().try_for_each(|joint| write_servos(xml, joint)),
        )
    }

    /// Writes a link and its subtree.
    fn write_body(&self, xml: &mut Xml, id: LinkId) -> io::Result<()> {
        let link = &self.model.links[id];
        let (position, orientation) = (link.placement.translation.vector, link.placement.rotation);
        let attributes = [("name", self.name(id)), ("pos", &point(&position)), ("quat", &rotation(&orientation))];
        element(xml, "body", &attributes, |xml| {
            if id == LinkId::ROOT {
                leaf(xml, "freejoint", &[("name", self.name(id))])?;
            }
            write_solids(xml, &self.model, id)?;
            for joint in self.joints.iter().filter(|joint| joint.link == id) {
                self.write_joint(xml, joint)?;
            }
            for (child, _) in self.model.links.iter_enumerated().filter(|(_, child)| child.parent == Some(id)) {
                self.write_neutral_site(xml, child)?;
                self.write_body(xml, child)?;
            }
            Ok(())
        })
    }

    /// Added toes are written with their body.
    fn write_joint(&self, xml: &mut Xml, joint: &ExportedJoint) -> io::Result<()> {
        let (range, armature) = (numbers(&[joint.range.start, joint.range.end]), numbers(&[joint.servo.armature]));
        let common = [("name", joint.name.as_str()), ("limited", "true"), ("range", &range), ("armature", &armature)];
        let write = |xml: &mut Xml, own: &[(&str, &str)]| leaf(xml, "joint", &[&common, own].concat());
        match joint.kind {
            JointType::Slide(axis) => write(xml, &[("type", "slide"), ("axis", UNIT_VECTORS[axis])]),
            JointType::Ball { neutral } => {
                write(xml, &[("type", "ball")])?;
                neutral
                    .map_or(Ok(()), |_| leaf(xml, "site", &[("name", &servo_sites(joint)[0]), ("group", HIDDEN_GROUP)]))
            }
            JointType::Toes(side) => {
                let sole = self.model.sole(Extremity::Foot(side).index());
                let (position, orientation) = (point(&sole.ball.local), rotation(&sole.ball.axes));
                element(xml, "body", &[("name", &joint.name), ("pos", &position), ("quat", &orientation)], |xml| {
                    write(xml, &[("type", "hinge"), ("axis", &point(&-LEFT))])?;
                    write_inertial(xml, &Inertia::default())?;
                    write_toe_boxes(xml, sole, &SolePoint { local: Vec3::zeros(), axes: Quat::identity(), ..sole.ball })
                })
            }
        }
    }

    /// Writes, in its parent, any frame from which the servos of `link` measure.
    fn write_neutral_site(&self, xml: &mut Xml, link: LinkId) -> io::Result<()> {
        for joint in self.joints.iter().filter(|joint| joint.link == link) {
            if let JointType::Ball { neutral: Some(neutral) } = joint.kind {
                let (name, position) =
                    (&servo_sites(joint)[1], point(&self.model.links[link].placement.translation.vector));
                leaf(
                    xml,
                    "site",
                    &[("name", name), ("pos", &position), ("quat", &rotation(&neutral)), ("group", HIDDEN_GROUP)],
                )?;
            }
        }
        Ok(())
    }
}

/// The sites between which the servos of a ball joint with a neutral rotation act: on its link, and on that link's parent.
fn servo_sites(joint: &ExportedJoint) -> [String; 2] {
    ["servo", "neutral"].map(|ending| format!("{}.{ending}", joint.name))
}

/// Writes a position servo for each axis of `joint`.
fn write_servos(xml: &mut Xml, joint: &ExportedJoint) -> io::Result<()> {
    let (Servo { effort_limit, stiffness, damping, .. }, control_limit) = (joint.servo, joint.control_limit);
    let [site, reference] = servo_sites(joint);
    for (name, axis) in joint.actuator_names().iter().zip(UNIT_VECTORS) {
        let about_axis = format!("0 0 0 {axis}");
        let transmission: &[(&str, &str)] = match joint.kind {
            JointType::Ball { neutral: Some(_) } => &[("site", &site), ("refsite", &reference), ("gear", &about_axis)],
            _ => &[("joint", &joint.name), ("gear", axis)],
        };
        let servo: [(&str, &str); 4] = [
            ("kp", &numbers(&[stiffness])),
            ("kv", &numbers(&[damping])),
            ("ctrlrange", &numbers(&[-control_limit, control_limit])),
            ("forcerange", &numbers(&[-effort_limit, effort_limit])),
        ];
        leaf(xml, "position", &[&[("name", name.as_str())], transmission, &servo].concat())?;
    }
    Ok(())
}
