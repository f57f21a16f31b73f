//! The character as a MuJoCo model.

use std::fmt::Write;

use ballon_core::environment::Environment;
use ballon_core::humanoid::Part;
use ballon_core::motion::geometry::{Mat3, Vec3};
use ballon_formats::decimal::push_decimal;

use super::model::{Link, Model};
use super::vector;

/// MuJoCo needs some mass and inertia in every body that moves.
const LEAST_MASS: f64 = 1e-4;
const LEAST_INERTIA: f64 = 1e-8;

fn numbers(values: &[f64]) -> String {
    let mut text = String::new();
    for &value in values {
        push_decimal(&mut text, value, 10);
        text.push(' ');
    }
    text.trim_end().to_owned()
}

fn point(world: &Vec3) -> String {
    numbers(vector(world).as_slice())
}

fn escape(text: &str) -> String {
    let escaped =
        |letter: char| if "&<>\"'".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.to_string() };
    text.replace(char::is_control, "_").chars().map(escaped).collect()
}

impl Model<'_> {
    /// A link's shapes. They are for contact with the floor, and give no mass.
    fn shapes(&self, link: &Link) -> Vec<String> {
        let (body, world) = (self.body, self.clip.skeleton.world(&self.clip.poses[0]));
        let flesh: Vec<_> = body
            .collision_spheres(&world)
            .into_iter()
            .filter(|own| own.joint == link.joint && !matches!(own.part, Part::Foot(_)))
            .collect();
        let rounded = flesh.chunk_by(|a, b| a.part == b.part).map(|own| match own {
            [first, .., last] if first.local != last.local => {
                format!(
                    r#"type="capsule" size="{:.4}" fromto="{} {}""#,
                    first.radius,
                    point(&first.local),
                    point(&last.local)
                )
            }
            _ => format!(r#"type="sphere" size="{:.4}" pos="{}""#, own[0].radius, point(&own[0].local)),
        });
        // A box stands on the part of the sole that each joint carries. A foot with no toes rolls on its ball, and so ends there.
        let soles = body.soles.iter().flat_map(|sole| {
            let toes = sole.toe.map(|toe| (toe, 0.0..sole.toe_length, 0.01));
            [(sole.ball, sole.heel.flat.z - sole.pad / 4.0..0.0, 0.02)]
                .into_iter()
                .chain(toes)
                .map(move |own| (sole.half_width, own))
        });
        let boxes = soles.filter(|(_, (own, ..))| own.joint == link.joint).map(|(width, (own, reach, height))| {
            let half = Vec3::new(width, height * body.size(), ((reach.end - reach.start) / 2.0).max(1e-3));
            let middle =
                own.local + body.axes[own.joint] * (Vec3::new(0.0, half.y, (reach.start + reach.end) / 2.0) - own.flat);
            let turned = numbers(&super::quaternion(&body.axes[own.joint]));
            format!(r#"type="box" size="{}" pos="{}" quat="{turned}""#, point(&half), point(&middle))
        });
        rounded.chain(boxes).collect()
    }

    fn write_body(&self, text: &mut String, index: usize, depth: usize, floor: f64) -> std::fmt::Result {
        let (link, indent) = (&self.links[index], "  ".repeat(depth));
        let name = escape(&link.name);
        if link.parent.is_none() {
            let pelvis = self.clip.skeleton.world(&self.clip.poses[0])[link.joint];
            let (height, turned) = (pelvis.translation.y - floor, numbers(&super::quaternion(&pelvis.rotation)));
            writeln!(
                text,
                "{indent}<body name=\"{name}\" pos=\"0 0 {height:.4}\" quat=\"{turned}\">\n{indent}  <freejoint name=\"{name}\"/>"
            )?;
        } else {
            writeln!(text, "{indent}<body name=\"{name}\" pos=\"{}\">", point(&link.offset))?;
            for (axis, along) in [("x", "1 0 0"), ("y", "0 1 0"), ("z", "0 0 1")].into_iter().filter(|_| link.slides) {
                writeln!(text, "{indent}  <joint name=\"{name}.{axis}\" type=\"slide\" axis=\"{along}\"/>")?;
            }
            if link.turns {
                writeln!(text, "{indent}  <joint name=\"{name}\" type=\"ball\"/>")?;
            }
        }
        let inertia = link.inertia.tensor() + LEAST_INERTIA * Mat3::identity();
        let entries = numbers(&[(2, 2), (0, 0), (1, 1), (2, 0), (2, 1), (0, 1)].map(|entry| inertia[entry]));
        let (centre, mass) = (point(&link.inertia.centre), numbers(&[link.inertia.mass.max(LEAST_MASS)]));
        writeln!(text, "{indent}  <inertial pos=\"{centre}\" mass=\"{mass}\" fullinertia=\"{entries}\"/>")?;
        self.shapes(link).iter().try_for_each(|shape| writeln!(text, "{indent}  <geom {shape}/>"))?;
        (0..self.links.len())
            .filter(|&child| self.links[child].parent == Some(index))
            .try_for_each(|child| self.write_body(text, child, depth + 1, floor))?;
        writeln!(text, "{indent}</body>")
    }

    /// `floor` is the height that becomes 0.
    pub fn to_mjcf(&self, name: &str, environment: &Environment, floor: f64) -> String {
        let (mut bodies, mut motors, origin) = (String::new(), String::new(), Vec3::y() * floor);
        _ = self.write_body(&mut bodies, 0, 2, floor);
        for obstacle in &environment.obstacles {
            let (middle, turned) = (
                point(&(obstacle.frame.translation.vector - origin)),
                numbers(&super::quaternion(&obstacle.frame.rotation)),
            );
            _ = writeln!(
                bodies,
                r#"    <geom type="box" size="{}" pos="{middle}" quat="{turned}" contype="1"/>"#,
                point(&obstacle.half_size)
            );
        }
        for name in self.links.iter().skip(1).filter(|link| link.turns).map(|link| escape(&link.name)) {
            for (axis, gear) in [("x", "1 0 0"), ("y", "0 1 0"), ("z", "0 0 1")] {
                _ = writeln!(motors, r#"    <motor name="{name}.{axis}" joint="{name}" gear="{gear}"/>"#);
            }
        }
        let (ground, normal) =
            (point(&(environment.floor.origin - origin)), point(&(Vec3::y() - environment.floor.incline)));
        let (name, gravity, friction) = (escape(name), environment.gravity, environment.friction);
        format!(
            r#"<mujoco model="{name}">
  <compiler angle="radian" inertiafromgeom="false" balanceinertia="true"/>
  <option gravity="0 0 -{gravity}"/>
  <default>
    <geom contype="0" conaffinity="1" friction="{friction}"/>
  </default>
  <worldbody>
    <light pos="0 0 5" directional="true"/>
    <geom name="floor" type="plane" size="0 0 1" pos="{ground}" zaxis="{normal}" contype="1"/>
{bodies}  </worldbody>
  <actuator>
{motors}  </actuator>
</mujoco>
"#
        )
    }
}
