//! MJCF's `<compiler>` settings, and the orientations and ranges that depend on them.

use std::ops::{Range, RangeInclusive};

use ballon_core::error::Result;
use ballon_core::motion::geometry::{Mat3, Quat, Transform, Vec3, transform, turn};
use nalgebra::{Quaternion, Rotation3};

use super::defaults::Layers;
use crate::robot::xml::Element;

pub struct Compiler<'a> {
    /// Radians per unit of angle.
    pub angle: f64,
    euler_sequence: &'a str,
    has_auto_limits: bool,
    /// `None` where geoms give the inertia of only those bodies that have no `<inertial>`.
    pub inertia_from_geoms: Option<bool>,
    pub inertia_groups: RangeInclusive<f64>,
    pub total_mass: Option<f64>,
    pub least_mass: f64,
    pub least_moment: f64,
    pub mesh_folder: &'a str,
    pub strips_paths: bool,
}

impl<'a> Compiler<'a> {
    pub fn read(root: &'a Element) -> Result<Self> {
        // A later <compiler> overrides an earlier one.
        let of = |name: &str| root.all("compiler").filter(|element| element.text(name).is_some()).last();
        let number = |name: &str| of(name).map_or(Ok(None), |element| element.number(name));
        let keyword = |name: &str, choices| of(name).map_or(Ok(None), |element| element.keyword(name, choices));
        let text = |name: &str| of(name).and_then(|element| element.text(name));
        keyword("coordinate", &["local"])?;
        let euler_sequence = text("eulerseq").unwrap_or("xyz");
        if let Some(element) = of("eulerseq")
            && (euler_sequence.len() != 3 || !euler_sequence.chars().all(|axis| "xyzXYZ".contains(axis)))
        {
            return Err(element.invalid("eulerseq", "three of the letters x, y, z, X, Y and Z"));
        }
        let groups = of("inertiagrouprange").map_or(Ok(None), |element| element.numbers("inertiagrouprange"))?;
        let [first_group, last_group] = groups.unwrap_or([0.0, 5.0]);
        let inertia_from_geoms = keyword("inertiafromgeom", &["true", "false", "auto"])?;
        Ok(Self {
            angle: if keyword("angle", &["degree", "radian"])? == Some("radian") { 1.0 } else { 1f64.to_radians() },
            euler_sequence,
            has_auto_limits: keyword("autolimits", &["true", "false"])? != Some("false"),
            inertia_from_geoms: inertia_from_geoms.and_then(|word| word.parse().ok()),
            inertia_groups: first_group..=last_group,
            total_mass: number("settotalmass")?.filter(|&mass| mass > 0.0),
            least_mass: number("boundmass")?.unwrap_or(0.0),
            least_moment: number("boundinertia")?.unwrap_or(0.0),
            mesh_folder: text("meshdir").or(text("assetdir")).unwrap_or_default(),
            strips_paths: keyword("strippath", &["true", "false"])? == Some("true"),
        })
    }

    /// The frame of an element to which no defaults apply.
    pub fn placement(&self, element: &Element) -> Result<Transform> {
        let rotation = self.orientation(element)?;
        Ok(transform(element.vector("pos")?.unwrap_or_default(), rotation.unwrap_or_default()))
    }

    pub fn layered_placement(&self, layers: &Layers<'_>) -> Result<Transform> {
        let rotation = layers.innermost_first().find_map(|layer| self.orientation(layer).transpose()).transpose()?;
        Ok(transform(layers.get("pos", Element::vector)?.unwrap_or_default(), rotation.unwrap_or_default()))
    }

    fn orientation(&self, element: &Element) -> Result<Option<Quat>> {
        Ok(if let Some([x, y, z, angle]) = element.numbers("axisangle")? {
            Some(turn(&element.normalised("axisangle", Vec3::new(x, y, z))?, angle * self.angle))
        } else if let Some(angles) = element.numbers::<3>("euler")? {
            Some(self.euler_sequence.bytes().zip(angles).fold(Quat::identity(), |rotation, (letter, angle)| {
                let step = turn(&Vec3::ith(usize::from(letter.to_ascii_lowercase() - b'x'), 1.0), angle * self.angle);
                // Small letters are axes that turn with the frame, and capitals are the parent's.
                if letter.is_ascii_lowercase() { rotation * step } else { step * rotation }
            }))
        } else if let Some(axes) = element.numbers::<6>("xyaxes")? {
            let x = element.normalised("xyaxes", Vec3::from_row_slice(&axes[..3]))?;
            let z = element.normalised("xyaxes", x.cross(&Vec3::from_row_slice(&axes[3..])))?;
            Some(Rotation3::from_matrix_unchecked(Mat3::from_columns(&[x, z.cross(&x), z])).into())
        } else {
            element.direction("zaxis")?.map(|z| z_toward(&z)).or(quaternion(element, "quat")?)
        })
    }

    /// The attribute `range` as it is written, if the attribute `limited` or the automatic limits make it hold.
    pub fn range(&self, layers: &Layers<'_>, range: &str, limited: &str) -> Result<Option<Range<f64>>> {
        let [lower, upper] = layers.get(range, Element::numbers)?.unwrap_or_default();
        let is_limited = match layers.of(limited).keyword(limited, &["true", "false", "auto"])? {
            Some("true") => true,
            Some("false") => false,
            _ => self.has_auto_limits && lower < upper,
        };
        if is_limited && lower >= upper {
            return Err(layers.of(range).invalid(range, "a lower limit and then a greater upper one"));
        }
        Ok(is_limited.then_some(lower..upper))
    }
}

pub fn quaternion(element: &Element, name: &str) -> Result<Option<Quat>> {
    let Some([w, x, y, z]) = element.numbers(name)? else { return Ok(None) };
    let rotation = Quat::try_new(Quaternion::new(w, x, y, z), 1e-12);
    rotation.map(Some).ok_or_else(|| element.invalid(name, "a quaternion whose length is not zero"))
}

/// The least rotation that takes the z axis to the unit vector `direction`.
pub fn z_toward(direction: &Vec3) -> Quat {
    let axis = Vec3::z().cross(direction);
    turn(&axis.try_normalize(1e-10).unwrap_or(Vec3::x()), axis.norm().atan2(direction.z))
}
