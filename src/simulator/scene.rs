//! An MJCF file around its character: the options, the floor and the supports, and the keyframe.

use std::io;

use ballon_analysis::SupportSolid;
use ballon_core::contact::Surface;
use ballon_core::environment::{Environment, Obstacle};
use ballon_core::motion::geometry::{UP, Vec3};
use ballon_formats::arrays::Arrays;
use quick_xml::Writer;

use super::joints::TIME_STEP;
use super::xml::{GROUND_TYPE, NEITHER, OBSTACLE_TYPE, WITH_BOTH, Xml, element, leaf, numbers, point, rotation};

/// The time constant in seconds and the damping ratio of a contact. MuJoCo's default lets a loaded sole sink and rock.
const CONTACT_SOLREF: &str = "0.008 1";
const GIVEN_RGBA: &str = "0.35 0.7 0.6 1";
const ASSUMED_RGBA: &str = "0.9 0.62 0 0.6";

/// A state and its control, each under the key that both the arrays and MJCF have for it.
pub(crate) struct Keyframe(Vec<(&'static str, String)>);

impl Keyframe {
    pub fn first_of(arrays: &Arrays) -> Self {
        let kept = arrays.series.iter().filter(|series| matches!(series.key, "qpos" | "qvel" | "ctrl"));
        Self(kept.map(|series| (series.key, numbers(&series.values[..series.axes[0].len()]))).collect())
    }
}

pub(crate) struct Scene<'a> {
    pub name: &'a str,
    pub environment: &'a Environment,
    pub solids: &'a [SupportSolid],
    /// The point that becomes 0.
    pub origin: Vec3,
    pub keyframe: Keyframe,
}

impl Scene<'_> {
    /// The file of a character that has these `bodies` and `actuators`.
    pub(super) fn to_mjcf(
        &self,
        bodies: impl FnOnce(&mut Xml) -> io::Result<()>,
        actuators: impl FnOnce(&mut Xml) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let Self { name, environment, solids, origin, keyframe } = self;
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
                write_environment(xml, environment, *origin)?;
                write_supports(xml, solids, *origin)?;
                bodies(xml)
            })?;
            element(xml, "actuator", &[], actuators)?;
            element(xml, "keyframe", &[], |xml| {
                let state = keyframe.0.iter().map(|(key, values)| (*key, values.as_str()));
                leaf(xml, "key", &[("name", "start")].into_iter().chain(state).collect::<Vec<_>>())
            })
        })?;
        let mut bytes = xml.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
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
