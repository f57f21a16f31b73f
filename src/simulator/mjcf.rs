//! The model and its environment as MJCF, MuJoCo's XML format.

use std::io;
use std::ops::Range;

use ballon_analysis::SupportSolid;
use ballon_core::contact::{Support, Surface};
use ballon_core::environment::{Environment, Obstacle};
use ballon_core::humanoid::{BodySite, Extremity};
use ballon_core::model::{CollisionShape, Geometry, Inertia, LinkId, Sole, SolePoint};
use ballon_core::motion::geometry::{LEFT, Mat3, Quat, UP, Vec3};
use ballon_formats::arrays::Arrays;
use ballon_formats::decimal::rounded;
use quick_xml::Writer;

use super::joints::{ExportedJoint, JointType, Servo, TIME_STEP};
use super::model::ExportedModel;
use super::{quaternion, vector};

/// MuJoCo needs some mass, in kg, and some inertia, in kg·m², in every body that moves.
const MIN_MASS: f64 = 1e-4;
const MIN_INERTIA: f64 = 1e-8;
/// The time constant in seconds and the damping ratio of a contact. MuJoCo's default lets a loaded sole sink and rock.
const CONTACT_SOLREF: &str = "0.008 1";
const UNIT_VECTORS: [&str; 3] = ["1 0 0", "0 1 0", "0 0 1"];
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

/// A state and its control, each under the key that both the arrays and MJCF have for it.
pub(crate) struct Keyframe(Vec<(&'static str, String)>);

impl Keyframe {
    pub fn first_of(arrays: &Arrays) -> Self {
        let kept = arrays.series.iter().filter(|series| matches!(series.key, "qpos" | "qvel" | "ctrl"));
        Self(kept.map(|series| (series.key, numbers(&series.values[..series.axes[0].len()]))).collect())
    }
}

impl ExportedModel {
    /// `origin` is the point that becomes 0.
    pub fn to_mjcf(
        &self,
        name: &str,
        environment: &Environment,
        solids: &[SupportSolid],
        origin: Vec3,
        keyframe: &Keyframe,
    ) -> io::Result<Vec<u8>> {
        let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
        element(&mut xml, "mujoco", &[("model", &name.replace(char::is_control, "_"))], |xml| {
            leaf(xml, "compiler", &[("angle", "radian"), ("inertiafromgeom", "false"), ("balanceinertia", "true")])?;
            let (gravity, step) = (point(&(-environment.gravity * UP)), numbers(&[TIME_STEP]));
            leaf(xml, "option", &[("gravity", &gravity), ("timestep", &step), ("integrator", "implicitfast")])?;
            element(xml, "default", &[], |xml| {
                let friction = numbers(&[environment.friction]);
                let geom =
                    [("contype", "0"), ("conaffinity", WITH_BOTH), ("friction", &friction), ("solref", CONTACT_SOLREF)];
                leaf(xml, "geom", &geom)
            })?;
            element(xml, "worldbody", &[], |xml| {
                write_environment(xml, environment, origin)?;
                write_supports(xml, solids, origin)?;
                self.write_body(xml, LinkId::ROOT)
            })?;
            element(xml, "actuator", &[], |xml| self.joints.iter().try_for_each(|joint| write_servos(xml, joint)))?;
            element(xml, "keyframe", &[], |xml| {
                let state = keyframe.0.iter().map(|(key, values)| (*key, values.as_str()));
                leaf(xml, "key", &[("name", "start")].into_iter().chain(state).collect::<Vec<_>>())
            })
        })?;
        let mut bytes = xml.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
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
            write_inertial(xml, &link.inertia)?;
            let is_foot = self.model.feet().any(|sole| sole.heel.parent == id);
            for shape in self.model.shapes.iter().filter(|shape| shape.parent == id) {
                write_shape(xml, shape, if is_foot { WITH_OBSTACLES } else { WITH_BOTH })?;
            }
            for sole in self.model.feet() {
                write_sole(xml, sole, id)?;
            }
            self.write_sites(xml, id)?;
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
}

/// The sites between which the servos of a ball joint with a neutral rotation act: on its link, and on that link's parent.
fn servo_sites(joint: &ExportedJoint) -> [String; 2] {
    ["servo", "neutral"].map(|ending| format!("{}.{ending}", joint.name))
}

/// Writes a position servo for each axis of `joint`.
fn write_servos(xml: &mut Xml, joint: &ExportedJoint) -> io::Result<()> {
    let Servo { effort_limit, stiffness, damping, control_limit, .. } = joint.servo;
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

/// Writes the parts of `sole` that `link` carries: a box from the heel to the ball, the toes' boxes, and the spheres about its
/// heel, its ball and its toe, on which a tilted foot bears.
fn write_sole(xml: &mut Xml, sole: &Sole<LinkId>, link: LinkId) -> io::Result<()> {
    /// Metres.
    const MIN_RADIUS: f64 = 1e-3;
    if sole.ball.parent == link {
        write_sole_box(xml, sole, &sole.ball, sole.back_edge()..0.0, 0.0..sole.pad)?;
    }
    sole.toe.iter().filter(|toe| toe.parent == link).try_for_each(|toe| write_toe_boxes(xml, sole, toe))?;
    for own in sole.points().filter(|own| own.parent == link) {
        let radius = own.flat.y.max(MIN_RADIUS);
        let centre = point(&(own.local + (radius - own.flat.y) * (own.axes * UP)));
        let radius = numbers(&[radius]);
        leaf(xml, "geom", &[("type", "sphere"), ("size", &radius), ("pos", &centre), ("group", HIDDEN_GROUP)])?;
    }
    Ok(())
}

/// Tilted toes have their centre of pressure beyond their tip. A raised nose holds it, where a longer box would dig in.
fn write_toe_boxes(xml: &mut Xml, sole: &Sole<LinkId>, on: &SolePoint<LinkId>) -> io::Result<()> {
    let (tip, thickness) = (Support::Toe.patch(sole).end, sole.pad / 2.0);
    write_sole_box(xml, sole, on, 0.0..tip, 0.0..thickness)?;
    write_sole_box(xml, sole, on, tip..tip + sole.pad / 4.0, 0.75 * thickness..1.5 * thickness)
}

/// Writes a box, fixed to the parent of `on`, that spans `ahead` of the ball of `sole` and `above` its underside.
fn write_sole_box(
    xml: &mut Xml,
    sole: &Sole<LinkId>,
    on: &SolePoint<LinkId>,
    ahead: Range<f64>,
    above: Range<f64>,
) -> io::Result<()> {
    /// Metres.
    const MIN_HALF_LENGTH: f64 = 1e-3;
    // The centre of pressure reaches `half_width` along the ground, which is past the edge of a foot that leans sideways.
    let half_width = sole.half_width + sole.pad / 4.0;
    let half =
        Vec3::new(half_width, (above.end - above.start) / 2.0, ((ahead.end - ahead.start) / 2.0).max(MIN_HALF_LENGTH));
    let middle = on.local + on.axes * (Vec3::new(0.0, above.start + half.y, ahead.start.midpoint(ahead.end)) - on.flat);
    let solid = [("type", "box"), ("size", &point(&half)), ("pos", &point(&middle)), ("quat", &rotation(&on.axes))];
    leaf(xml, "geom", &solid)
}
