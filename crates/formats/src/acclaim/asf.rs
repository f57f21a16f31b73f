//! The ASF reader.

use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::{Quat, Vec3, turn};
use ballon_core::motion::{Channel, Skeleton, SkeletonJoint};

use super::{FIX_LINE, TextLine, lines};
use crate::limits;

#[derive(Debug, Clone, Default)]
pub(super) struct Bone {
    pub name: String,
    direction: Vec3,
    length: f64,
    /// The frame in which its degrees of freedom are expressed.
    pub axis: Quat,
    /// Its degrees of freedom, in the order in which the AMC file lists them.
    pub values: Vec<Channel>,
    children: Vec<usize>,
    /// Its joint in the skeleton, if the hierarchy lists it.
    pub joint: Option<usize>,
}

pub(super) struct AsfSkeleton {
    pub skeleton: Skeleton,
    /// The root first.
    pub bones: Vec<Bone>,
    /// Units in an inch.
    pub length: f64,
    pub radians_per_unit: f64,
}

pub(super) fn read(text: &str, origin: &str) -> Result<AsfSkeleton> {
    let root = Bone { name: "root".to_owned(), ..Bone::default() };
    let mut asf = AsfSkeleton {
        skeleton: Skeleton { joints: Vec::new() },
        bones: vec![root],
        length: 1.0,
        radians_per_unit: 1_f64.to_radians(),
    };
    let mut section = String::new();
    let mut has_parent = vec![true];
    // The root's rest transform.
    let mut position = Vec3::zeros();
    let mut orientation = vec![0.0; 3];
    let mut order = [0, 1, 2];
    for line in lines(text, origin) {
        let last = asf.bones.len() - 1;
        match (section.as_str(), line.key.as_str()) {
            (_, key) if key.starts_with(':') => key.clone_into(&mut section),
            (":units", "length") => {
                let length = Some(line.numbers(1)?[0]).filter(|length| *length > 1e-6);
                asf.length = length.ok_or_else(|| line.place().error("the unit of length is not above 0", FIX_LINE))?;
            }
            (":units", "angle") => asf.radians_per_unit = angle_unit(&line)?,
            (":root", "order") => asf.bones[0].values = channels(&line)?,
            (":root", "axis") => order = axis_order(&line, 0)?,
            (":root", "position") => position = Vec3::from_vec(line.numbers(3)?),
            (":root", "orientation") => orientation = line.numbers(3)?,
            (":bonedata", "begin") => {
                limits::check_joints(2 * last + 3, 0, || line.place())?;
                asf.bones.push(Bone::default());
                has_parent.push(false);
            }
            (":bonedata", key) if last > 0 => read_bone_field(&mut asf.bones[last], key, &line, asf.radians_per_unit)?,
            (":hierarchy", "begin" | "end") => {}
            (":hierarchy", parent) => {
                let parent = asf.bone(parent, &line)?;
                for child in &line.values {
                    let child = asf.bone(child, &line)?;
                    if std::mem::replace(&mut has_parent[child], true) {
                        return Err(line
                            .place()
                            .error(format!("bone `{}` has two parents", asf.bones[child].name), FIX_LINE));
                    }
                    asf.bones[parent].children.push(child);
                }
            }
            _ => {}
        }
    }
    if asf.bones[0].children.is_empty() {
        return Err(
            Place::named(origin).error("no bone hangs from `root` in its :hierarchy", "check that this is an ASF file")
        );
    }
    asf.bones[0].axis = compose(order.into_iter().map(|axis| (axis, asf.radians_per_unit * orientation[axis])));
    asf.build_skeleton(position, origin)?;
    Ok(asf)
}

/// The radians in the unit that an `angle` line names.
fn angle_unit(line: &TextLine<'_>) -> Result<f64> {
    match line.values.first().map(|word| word.to_lowercase()) {
        Some(word) if word.contains("rad") => Ok(1.0),
        Some(word) if !word.contains("deg") => {
            Err(line.place().error("the unit of angle is not known", "write `angle deg` or `angle rad`"))
        }
        _ => Ok(1_f64.to_radians()),
    }
}

fn read_bone_field(bone: &mut Bone, key: &str, line: &TextLine<'_>, radians_per_unit: f64) -> Result<()> {
    match key {
        "name" => bone.name = line.values.join("_"),
        "direction" => bone.direction = Vec3::from_vec(line.numbers(3)?),
        "length" => bone.length = line.numbers(1)?[0],
        "axis" => {
            let angles = line.numbers(3)?;
            bone.axis = compose(axis_order(line, 3)?.into_iter().map(|axis| (axis, radians_per_unit * angles[axis])));
        }
        "dof" => bone.values = channels(line)?,
        _ => {}
    }
    Ok(())
}

/// The product of rotations about fixed axes, applied in the order given.
pub(super) fn compose(turns: impl Iterator<Item = (usize, f64)>) -> Quat {
    turns.fold(Quat::identity(), |before, (axis, angle)| turn(&Vec3::ith(axis, 1.0), angle) * before)
}

fn axis_order(line: &TextLine<'_>, index: usize) -> Result<[usize; 3]> {
    let word = line.values.get(index).map_or("xyz".to_owned(), |word| word.to_lowercase());
    let axes: Vec<usize> = word.chars().filter_map(|letter| "xyz".find(letter)).collect();
    axes.try_into().map_err(|_| line.place().error("the order of the axes is not one such as XYZ", FIX_LINE))
}

fn channels(line: &TextLine<'_>) -> Result<Vec<Channel>> {
    let channel = |word: &&str| match word.to_lowercase().as_bytes() {
        [b't', axis @ b'x'..=b'z'] => Ok(Channel::Position(usize::from(axis - b'x'))),
        [b'r', axis @ b'x'..=b'z'] => Ok(Channel::Rotation(usize::from(axis - b'x'))),
        _ => Err(line.place().error(format!("the freedom `{word}` is not read"), "use only tx, ty, tz, rx, ry and rz")),
    };
    line.values.iter().map(channel).collect()
}

impl AsfSkeleton {
    pub fn bone(&self, name: &str, line: &TextLine<'_>) -> Result<usize> {
        self.bones.iter().position(|bone| bone.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            line.place().error(
                format!("the skeleton has no bone `{}`", name.escape_debug()),
                "check that the ASF file is this clip's own",
            )
        })
    }

    fn build_skeleton(&mut self, position: Vec3, origin: &str) -> Result<()> {
        let joints = &mut self.skeleton.joints;
        // Each bone with its parent joint, its offset and its depth.
        let mut pending = vec![(0, None, position, 1)];
        while let Some((index, parent, offset, depth)) = pending.pop() {
            limits::check_joints(joints.len(), depth, || Place::named(origin))?;
            let bone = &mut self.bones[index];
            let joint = joints.len();
            let slides = index == 0 || bone.values.iter().any(|value| matches!(value, Channel::Position(_)));
            let mut channels = if slides { [0, 1, 2].map(Channel::Position).to_vec() } else { Vec::new() };
            channels.extend([2, 1, 0].map(Channel::Rotation));
            joints.push(SkeletonJoint { name: bone.name.clone(), parent, offset, channels, end_site: false });
            bone.joint = Some(joint);
            let tip = bone.length * bone.direction.try_normalize(1e-12).unwrap_or_default();
            joints.extend(bone.children.is_empty().then(|| SkeletonJoint::end_site(&bone.name, joint, tip)));
            pending.extend(bone.children.iter().rev().map(|&child| (child, Some(joint), tip, depth + 1)));
        }
        Ok(())
    }
}
