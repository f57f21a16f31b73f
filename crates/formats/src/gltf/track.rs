//! One channel of an animation.

use ballon_core::motion::geometry::{Quat, Vec3};
use nalgebra::{Quaternion, Vector4};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::GltfDocument;
use super::accessor::full_scale;
use super::document::UNSIGNED_BYTE;
use crate::nodes::Trs;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Interpolation {
    Step,
    #[default]
    Linear,
    CubicSpline,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Property {
    Translation,
    Rotation,
    Scale,
    /// Morph weights, or whatever an extension animates: a colour, a lens, a node's visibility.
    Other,
}

#[derive(Deserialize)]
struct Sampler {
    input: usize,
    output: usize,
    #[serde(default)]
    interpolation: Interpolation,
}

#[derive(Debug, Clone)]
pub(super) struct KeyframeTrack {
    /// The channel's `target` object, unchanged.
    pub target: Value,
    /// The node that it moves or morphs, if any.
    pub node: Option<usize>,
    pub property: Property,
    pub times: Vec<f64>,
    pub interpolation: Interpolation,
    /// The components in an element of its accessor.
    pub element_width: usize,
    /// Whether it holds plain bytes, as the track of a boolean must.
    pub holds_bytes: bool,
    /// `width` values per key. A cubic spline has three times as many: the in-tangent, the value and the out-tangent.
    values: Vec<f64>,
    width: usize,
}

/// The node and the path that a channel's target names, directly or through `KHR_animation_pointer`.
pub(super) fn node_and_path(target: &Value) -> Option<(usize, &str)> {
    let Some(pointer) = target["extensions"]["KHR_animation_pointer"]["pointer"].as_str() else {
        return Some((target["node"].as_u64()? as usize, target["path"].as_str()?));
    };
    let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
    matches!(path, "translation" | "rotation" | "scale" | "weights").then_some((node.parse().ok()?, path))
}

impl KeyframeTrack {
    /// The error is a predicate, which completes a sentence that starts with the channel's name.
    pub fn read(document: &GltfDocument, animation: &Value, channel: &Value) -> Result<Self, &'static str> {
        const DAMAGED: &str = "has an accessor that is missing or lies outside its buffer";
        let target = &channel["target"];
        let (node, path) = node_and_path(target).unzip();
        let property = match path {
            Some("translation") => Property::Translation,
            Some("rotation") => Property::Rotation,
            Some("scale") => Property::Scale,
            Some("weights") | None => Property::Other,
            Some(_) => return Err("has no such target"),
        };
        if node.is_some_and(|node| document.json["nodes"].get(node).is_none()) {
            return Err("has no such target");
        }
        let sampler = channel["sampler"].as_u64().map(|sampler| &animation["samplers"][sampler as usize]);
        let Sampler { input, output, interpolation } =
            sampler.and_then(|sampler| Sampler::deserialize(sampler).ok()).ok_or("has no valid sampler")?;
        let (input, output) = document.accessor(input).zip(document.accessor(output)).ok_or(DAMAGED)?;
        let (times, mut values) = document.components(&input).zip(document.components(&output)).ok_or(DAMAGED)?;
        // A node's integer tracks are always normalised, whether or not the file says so.
        let is_normalised = output.normalized || node.is_some();
        let scale = full_scale(output.component_type);
        if is_normalised && scale > 1.0 {
            values.iter_mut().for_each(|value| *value = (*value / scale).max(-1.0));
        }

        let elements = times.len() * if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        let width = match property {
            Property::Rotation => 4,
            Property::Translation | Property::Scale => 3,
            Property::Other => values.len() / elements,
        };
        let element_width = output.width().ok_or(DAMAGED)?;
        if !times.iter().chain(&values).all(|number| number.is_finite()) {
            return Err("holds a value that is not a number");
        } else if values.len() != width * elements || width % element_width != 0 {
            return Err("has more or fewer values than times");
        } else if !times.is_sorted() {
            return Err("has times that run backwards");
        }
        let holds_bytes = output.component_type == UNSIGNED_BYTE && !is_normalised;
        let target = target.clone();
        Ok(Self { target, node, property, times, interpolation, element_width, holds_bytes, values, width })
    }

    pub fn at(&self, time: f64) -> Vec<f64> {
        /// In seconds. A single-precision key time may lie just after its frame.
        const ROUNDING: f64 = 1e-5;
        let key = self.times.partition_point(|&key| key <= time + ROUNDING).saturating_sub(1);
        let next = (key + 1).min(self.times.len() - 1);
        let span = self.times[next] - self.times[key];
        let t = if span > 0.0 { ((time - self.times[key]) / span).clamp(0.0, 1.0) } else { 0.0 };
        let element = |index: usize| &self.values[index * self.width..][..self.width];
        let blend = |terms: &[(usize, f64)]| -> Vec<f64> {
            (0..self.width)
                .map(|part| terms.iter().map(|(index, weight)| weight * element(*index)[part]).sum())
                .collect()
        };
        let value = match self.interpolation {
            Interpolation::Step => element(key).to_vec(),
            Interpolation::Linear if self.property == Property::Rotation => {
                let [from, to] = [key, next].map(|key| rotation(element(key)));
                from.try_slerp(&to, t, 1e-9).unwrap_or(from).coords.as_slice().to_vec()
            }
            Interpolation::Linear => blend(&[(key, 1.0 - t), (next, t)]),
            Interpolation::CubicSpline => {
                let (rise, u) = (t * t * (3.0 - 2.0 * t), 1.0 - t);
                blend(&[
                    (3 * key + 1, 1.0 - rise),
                    (3 * key + 2, span * t * u * u),
                    (3 * next + 1, rise),
                    (3 * next, -span * t * t * u),
                ])
            }
        };
        if self.property == Property::Rotation { rotation(&value).coords.as_slice().to_vec() } else { value }
    }

    pub fn apply(&self, time: f64, local: &mut Trs) {
        match self.property {
            Property::Translation => local.translation = Vec3::from_vec(self.at(time)),
            Property::Rotation => local.rotation = rotation(&self.at(time)),
            Property::Scale => local.scale = Vec3::from_vec(self.at(time)),
            Property::Other => {}
        }
    }
}

/// From x, y, z and w.
pub(super) fn rotation(parts: &[f64]) -> Quat {
    Quat::try_new(Quaternion::from(Vector4::from_column_slice(parts)), 1e-12).unwrap_or_default()
}
