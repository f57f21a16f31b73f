//! The model and its environment as MJCF, MuJoCo's XML format.

use std::io;

use ballon_analysis::SupportSolid;
use ballon_core::contact::Surface;
use ballon_core::environment::{Environment, Obstacle};
use ballon_core::humanoid::BodySite;
use ballon_core::model::{CollisionShape, Geometry, Inertia, LinkId, Sole, SolePoint};
use ballon_core::motion::geometry::{Mat3, Quat, UP, Vec3};
use ballon_formats::decimal::rounded;
use quick_xml::Writer;

use super::model::ExportedModel;
use super::{quaternion, vector};

/// MuJoCo needs some mass, in kg, and some inertia, in kg·m², in every body that moves.
const MIN_MASS: f64 = 1e-4;
const MIN_INERTIA: f64 = 1e-8;
const AXES: [(&str, &str); 3] = [("x", "1 0 0"), ("y", "0 1 0"), ("z", "0 0 1")];
// MuJoCo collides two geoms when the `contype` of one shares a bit with the `conaffinity` of the other. As in the solve, a
// foot meets the floor and a step with its sole and not with its capsule.
const GROUND_TYPE: &str = "1";
const OBSTACLE_TYPE: &str = "2";
const WITH_OBSTACLES: &str = "2";
const WITH_BOTH: &str = "3";
const NEITHER: &str = "0";
const GIVEN_RGBA: &str = "0.35 0.7 0.6 1";
const ASSUMED_RGBA: &str = "0.9 0.62 0 0.6";
/// MuJoCo's viewer hides this group of sites at first.
const HIDDEN_GROUP: &str = "3";

type Xml = Writer<Vec<u8>>;

/// Each value to ten decimal places, with no trailing zeros.
fn numbers(values: &[f64]) -> String {
    values.iter().map(|&value| rounded(value, 10).to_string()).collect::<Vec<String>>().join(" ")
}

fn point(world: &Vec3) -> String {
    numbers(vector(world).as_slice())
}

fn rotation(world: &Quat) -> String {
    numbers(&quaternion(world))
}

/// Writes an element that has no content.
fn leaf(xml: &mut Xml, tag: &str, attributes: &[(&str, &str)]) -> io::Result<()> {
    xml.create_element(tag).with_attributes(attributes.iter().copied()).write_empty().map(drop)
}

/// Writes an element around what `content` writes.
fn element(
    xml: &mut Xml,
    tag: &str,
    attributes: &[(&str, &str)],
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    xml.create_element(tag).with_attributes(attributes.iter().copied()).write_inner_content(content).map(drop)
}

impl ExportedModel {
    /// `origin` is the point that becomes 0.
    pub fn to_mjcf(
        &self,
        name: &str,
        environment: &Environment,
        solids: &[SupportSolid],
        origin: Vec3,
    ) -> io::Result<Vec<u8>> {
        let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
        element(&mut xml, "mujoco", &[("model", &name.replace(char::is_control, "_"))], |xml| {
            leaf(xml, "compiler", &[("angle", "radian"), ("inertiafromgeom", "false"), ("balanceinertia", "true")])?;
            leaf(xml, "option", &[("gravity", &point(&(-environment.gravity * UP)))])?;
            element(xml, "default", &[], |xml| {
                let friction = numbers(&[environment.friction]);
                leaf(xml, "geom", &[("contype", "0"), ("conaffinity", WITH_BOTH), ("friction", &friction)])
            })?;
            element(xml, "worldbody", &[], |xml| {
                write_environment(xml, environment, origin)?;
                write_supports(xml, solids, origin)?;
                self.write_body(xml, LinkId::ROOT, origin)
            })?;
            element(xml, "actuator", &[], |xml| self.write_motors(xml))
        })?;
        let mut bytes = xml.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
    }

    /// Writes a link and its subtree.
    fn write_body(&self, xml: &mut Xml, id: LinkId, origin: Vec3) -> io::Result<()> {
        let link = &self.model.links[id];
        let (position, orientation) = match link.parent {
            None => ((self.first_root.translation.y - origin.y) * UP, self.first_root.rotation),
            Some(_) => (link.placement.translation.vector, link.placement.rotation),
        };
        let attributes = [("name", self.name(id)), ("pos", &point(&position)), ("quat", &rotation(&orientation))];
        element(xml, "body", &attributes, |xml| {
            self.write_joints(xml, id)?;
            write_inertial(xml, &link.inertia)?;
            let is_foot = self.model.feet().any(|sole| sole.heel.parent == id);
            for shape in self.model.shapes.iter().filter(|shape| shape.parent == id) {
                write_shape(xml, shape, if is_foot { WITH_OBSTACLES } else { WITH_BOTH })?;
            }
            for sole in self.model.feet() {
                write_sole(xml, sole, id)?;
            }
            self.write_sites(xml, id)?;
            for (child, _) in self.model.links.iter_enumerated().filter(|(_, child)| child.parent == Some(id)) {
                self.write_body(xml, child, origin)?;
            }
            Ok(())
        })
    }

    fn write_joints(&self, xml: &mut Xml, link: LinkId) -> io::Result<()> {
        let name = self.name(link);
        if link == LinkId::ROOT {
            return leaf(xml, "freejoint", &[("name", name)]);
        }
        if self.mobility[link].slides {
            for (axis, along) in AXES {
                leaf(xml, "joint", &[("name", &format!("{name}.{axis}")), ("type", "slide"), ("axis", along)])?;
            }
        }
        if self.mobility[link].turns {
            leaf(xml, "joint", &[("name", name), ("type", "ball")])?;
        }
        Ok(())
    }

    /// Writes a `site` for each point on `link` that the solve holds in a footprint, and for each sphere that can bear weight.
    fn write_sites(&self, xml: &mut Xml, link: LinkId) -> io::Result<()> {
        for site in &self.model.sites {
            for (part, own) in site.named_points().into_iter().filter(|(_, own)| own.parent == link) {
                leaf(xml, "site", &[("name", &format!("{}.{part}", site.name)), ("pos", &point(&own.local))])?;
            }
        }
        for (site, sphere) in
            BodySite::ALL.iter().zip(&self.model.contact_spheres).filter(|(_, own)| own.parent == link)
        {
            leaf(xml, "site", &[("name", &site.name()), ("pos", &point(&sphere.centre)), ("group", HIDDEN_GROUP)])?;
        }
        Ok(())
    }

    /// Writes three motors for each ball joint.
    fn write_motors(&self, xml: &mut Xml) -> io::Result<()> {
        for link in self.model.links.keys().skip(1).filter(|&link| self.mobility[link].turns) {
            let joint = self.name(link);
            for (axis, gear) in AXES {
                leaf(xml, "motor", &[("name", &format!("{joint}.{axis}")), ("joint", joint), ("gear", gear)])?;
            }
        }
        Ok(())
    }
}

fn write_environment(xml: &mut Xml, environment: &Environment, origin: Vec3) -> io::Result<()> {
    leaf(xml, "light", &[("pos", "0 0 5"), ("directional", "true")])?;
    let plane = [
        ("name", "floor"),
        ("type", "plane"),
        ("size", "0 0 1"),
        ("pos", &point(&(environment.floor.origin - origin))),
        ("zaxis", &point(&(UP - environment.floor.incline))),
        ("contype", GROUND_TYPE),
    ];
    leaf(xml, "geom", &plane)?;
    environment
        .obstacles
        .iter()
        .try_for_each(|obstacle| write_block(xml, obstacle, origin, &[("contype", OBSTACLE_TYPE)]))
}

fn write_supports(xml: &mut Xml, solids: &[SupportSolid], origin: Vec3) -> io::Result<()> {
    for (index, SupportSolid { shape, surface, is_given }) in solids.iter().enumerate() {
        let (source, rgba) = if *is_given { ("given", GIVEN_RGBA) } else { ("assumed", ASSUMED_RGBA) };
        let name = format!("{}.{index}.{source}", surface.name());
        // A grip is inside the hand that holds it, so it must collide with nothing.
        let (kind, affinity) =
            if matches!(surface, Surface::Grip(_)) { (NEITHER, NEITHER) } else { (GROUND_TYPE, WITH_BOTH) };
        write_block(
            xml,
            shape,
            origin,
            &[("name", &name), ("contype", kind), ("conaffinity", affinity), ("rgba", rgba)],
        )?;
    }
    Ok(())
}

/// Writes a box that is fixed in the world, with `more` attributes.
fn write_block(xml: &mut Xml, shape: &Obstacle, origin: Vec3, more: &[(&str, &str)]) -> io::Result<()> {
    let solid = [
        ("type", "box"),
        ("size", &point(&shape.half_size)),
        ("pos", &point(&(shape.frame.translation.vector - origin))),
        ("quat", &rotation(&shape.frame.rotation)),
    ];
    leaf(xml, "geom", &[&solid, more].concat())
}

fn write_inertial(xml: &mut Xml, inertia: &Inertia) -> io::Result<()> {
    let tensor = inertia.tensor() + MIN_INERTIA * Mat3::identity();
    // xx, yy, zz, xy, xz and yz along the simulator's axes.
    let entries = numbers(&[(2, 2), (0, 0), (1, 1), (2, 0), (2, 1), (0, 1)].map(|entry| tensor[entry]));
    let mass = numbers(&[inertia.mass.max(MIN_MASS)]);
    leaf(xml, "inertial", &[("pos", &point(&inertia.centre)), ("mass", &mass), ("fullinertia", &entries)])
}

fn write_shape(xml: &mut Xml, shape: &CollisionShape, affinity: &str) -> io::Result<()> {
    let (kind, key, value) = match shape.geometry {
        Geometry::Capsule { ends: [from, to], .. } if from != to => {
            ("capsule", "fromto", format!("{} {}", point(&from), point(&to)))
        }
        Geometry::Capsule { ends: [centre, _], .. } | Geometry::Sphere { centre } => ("sphere", "pos", point(&centre)),
    };
    leaf(xml, "geom", &[("type", kind), ("size", &numbers(&[shape.radius])), (key, &value), ("conaffinity", affinity)])
}

/// Writes a box that stands on the part of `sole` that `link` carries. A foot with no toes pivots on its ball, so its box
/// ends there. A tilted foot bears on a sphere about its heel, its ball or its toe.
fn write_sole(xml: &mut Xml, sole: &Sole<LinkId>, link: LinkId) -> io::Result<()> {
    /// Metres.
    const MIN_HALF_LENGTH: f64 = 1e-3;
    let mut write_box = |on: &SolePoint<LinkId>, back: f64, front: f64, thickness: f64| {
        if on.parent != link {
            return Ok(());
        }
        let half = Vec3::new(sole.half_width, thickness / 2.0, ((front - back) / 2.0).max(MIN_HALF_LENGTH));
        let middle = on.local + on.axes * (Vec3::new(0.0, half.y, (back + front) / 2.0) - on.flat);
        let solid = [("type", "box"), ("size", &point(&half)), ("pos", &point(&middle)), ("quat", &rotation(&on.axes))];
        leaf(xml, "geom", &solid)
    };
    write_box(&sole.ball, sole.back_edge(), 0.0, sole.pad)?;
    sole.toe.iter().try_for_each(|toe| write_box(toe, 0.0, sole.toe_length, sole.pad / 2.0))?;
    for own in sole.points().filter(|own| own.parent == link && own.flat.y > MIN_HALF_LENGTH) {
        let (radius, centre) = (numbers(&[own.flat.y]), point(&own.local));
        leaf(xml, "geom", &[("type", "sphere"), ("size", &radius), ("pos", &centre), ("group", HIDDEN_GROUP)])?;
    }
    Ok(())
}
