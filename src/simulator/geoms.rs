//! A link's inertia, shapes, soles and sites in MJCF.

use std::io;
use std::ops::Range;

use ballon_core::contact::Support;
use ballon_core::humanoid::BodySite;
use ballon_core::model::{CollisionShape, Geometry, Inertia, LinkId, Model, Sole, SolePoint};
use ballon_core::motion::geometry::{Mat3, UP, Vec3};

use super::xml::{HIDDEN_GROUP, WITH_BOTH, WITH_OBSTACLES, Xml, leaf, numbers, point, rotation};

/// MuJoCo needs some mass, in kg, and some inertia, in kg·m², in every body that moves.
const MIN_MASS: f64 = 1e-4;
const MIN_INERTIA: f64 = 1e-8;

/// Writes the inertia, the geoms and the sites of a link of `model`.
pub(super) fn write_solids(xml: &mut Xml, model: &Model, link: LinkId) -> io::Result<()> {
    write_inertial(xml, &model.links[link].inertia)?;
    let is_foot = model.feet().any(|sole| sole.heel.parent == link);
    for shape in model.shapes.iter().filter(|shape| shape.parent == link) {
        write_shape(xml, shape, if is_foot { WITH_OBSTACLES } else { WITH_BOTH })?;
    }
    model.feet().try_for_each(|sole| write_sole(xml, sole, link))?;
    write_sites(xml, model, link)
}

pub(super) fn write_inertial(xml: &mut Xml, inertia: &Inertia) -> io::Result<()> {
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
pub(super) fn write_toe_boxes(xml: &mut Xml, sole: &Sole<LinkId>, on: &SolePoint<LinkId>) -> io::Result<()> {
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

/// Writes a `site` for each point on `link` that the solve holds in a footprint, and for each sphere that can bear weight.
fn write_sites(xml: &mut Xml, model: &Model, link: LinkId) -> io::Result<()> {
    for site in &model.sites {
        for (part, own) in site.named_points().into_iter().filter(|(_, own)| own.parent == link) {
            leaf(xml, "site", &[("name", &format!("{}.{part}", site.name)), ("pos", &point(&own.local))])?;
        }
    }
    for (site, sphere) in BodySite::ALL.iter().zip(&model.contact_spheres).filter(|(_, own)| own.parent == link) {
        leaf(xml, "site", &[("name", &site.name()), ("pos", &point(&sphere.centre)), ("group", HIDDEN_GROUP)])?;
    }
    Ok(())
}
