//! MJCF's elements and numbers.

use std::io;

use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_formats::decimal::rounded;
use quick_xml::Writer;

use super::{quaternion, vector};

// MuJoCo collides two geoms when the `contype` of one shares a bit with the `conaffinity` of the other. As in the solve, a
// foot meets the floor and a step with its sole and not with its capsule.
pub(super) const GROUND_TYPE: &str = "1";
pub(super) const OBSTACLE_TYPE: &str = "2";
pub(super) const WITH_OBSTACLES: &str = "2";
pub(super) const WITH_BOTH: &str = "3";
pub(super) const NEITHER: &str = "0";
/// MuJoCo's viewer hides this group of sites at first.
pub(super) const HIDDEN_GROUP: &str = "3";

pub(super) type Xml = Writer<Vec<u8>>;

/// Each value to ten decimal places, with no trailing zeros.
pub(super) fn numbers(values: &[f64]) -> String {
    values.iter().map(|&value| rounded(value, 10).to_string()).collect::<Vec<String>>().join(" ")
}

pub(super) fn point(world: &Vec3) -> String {
    numbers(vector(world).as_slice())
}

pub(super) fn rotation(world: &Quat) -> String {
    numbers(&quaternion(world))
}

/// Writes an element that has no content.
pub(super) fn leaf(xml: &mut Xml, tag: &str, attributes: &[(&str, &str)]) -> io::Result<()> {
    xml.create_element(tag).with_attributes(attributes.iter().copied()).write_empty().map(drop)
}

/// Writes an element around what `content` writes.
pub(super) fn element(
    xml: &mut Xml,
    tag: &str,
    attributes: &[(&str, &str)],
    content: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    xml.create_element(tag).with_attributes(attributes.iter().copied()).write_inner_content(content).map(drop)
}
