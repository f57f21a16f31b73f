//! The glTF writer: a clip put into a scene as one animation.

use ballon_core::motion::AnimationClip;
use serde_json::{Value, json};

use super::track::{Interpolation, KeyframeTrack};
use super::{GltfAsset, GltfDocument, rate};
use crate::nodes::Trs;
use crate::{FootEvent, Take};

/// A scene with its new animation.
pub struct Animated(pub(super) GltfDocument);

impl Animated {
    /// `None` when it is past the format's 4 GB.
    pub fn into_glb(self) -> Option<Vec<u8>> {
        self.0.into_glb()
    }

    pub fn into_gltf(self) -> Vec<u8> {
        self.0.into_gltf()
    }
}

impl GltfAsset {
    /// The scene with `take` in place of the animation that was read.
    pub fn animate(&self, take: &Take<'_>) -> Animated {
        let Take { clip, source_times, .. } = *take;
        let mut document = self.document.clone();
        // The generator marks the file as an output, which a later run may replace.
        if let Some(asset) = document.json["asset"].as_object_mut() {
            asset.insert("generator".to_owned(), "ballon".into());
        }
        document.normalise_weights();
        if let Some(replaced) = self.animation_index {
            document.clear_animations(replaced..replaced + 1);
        }
        for (node, rest) in self.rigging.animated_nodes() {
            // An animated node may not have a matrix.
            if document.json["nodes"][node].get("matrix").is_some() {
                document.place_node(node, &rest, self.unit);
            }
        }

        let times = key_times(clip, take.start_time);
        let mut writer = TrackWriter::new(&mut document, times.clone());
        let frames = self.rigging.unbake_all(take);
        for (index, (node, _)) in self.rigging.animated_nodes().enumerate() {
            writer.add_node(node, frames.iter().map(|frame| &frame[index]), self.unit);
        }
        for track in &self.other_tracks {
            let values = source_times.iter().flat_map(|time| track.at(self.start_time + time));
            writer.add_other(track, &values.map(|part| part as f32).collect::<Vec<f32>>());
        }

        let TrackWriter { samplers, channels, .. } = writer;
        let index =
            self.animation_index.unwrap_or_else(|| document.push("animations", json!({ "name": self.animation_name })));
        let animation = &mut document.json["animations"][index];
        animation["samplers"] = samplers.into();
        animation["channels"] = channels.into();
        if let Some(name) = take.name {
            animation["name"] = name.into();
        }
        // Extras that are no object cannot be added to, and are the user's.
        if !take.feet_down.is_empty() && (animation["extras"].is_null() || animation["extras"].is_object()) {
            let event =
                |own: FootEvent| json!({ "name": own.name(), "foot": own.foot.name(), "time": times[own.frame] });
            animation["extras"]["events"] = FootEvent::all(take.feet_down).map(event).collect();
            animation["extras"]["loop"] = take.loops.into();
        }
        Animated(document)
    }
}

/// The keys' times. They start at 0 if `start_time` is negative, or too large for single precision to tell frames apart.
fn key_times(clip: &AnimationClip, start_time: f64) -> Vec<f32> {
    let is_distinct = rate::rounding(start_time + clip.duration()) < clip.frame_time;
    let start = if is_distinct { start_time.max(0.0) } else { 0.0 };
    (0..clip.frames()).map(|frame| (start + frame as f64 * clip.frame_time) as f32).collect()
}

/// An animation's samplers and channels, as they are added.
struct TrackWriter<'a> {
    document: &'a mut GltfDocument,
    frames: usize,
    /// The accessors of every frame's time, and of the first and the last.
    every_frame: usize,
    at_ends: usize,
    samplers: Vec<Value>,
    channels: Vec<Value>,
}

impl<'a> TrackWriter<'a> {
    fn new(document: &'a mut GltfDocument, times: Vec<f32>) -> Self {
        let mut ends = vec![times[0], times[times.len() - 1]];
        ends.dedup();
        let every_frame = document.add_bounded_floats(&times, 1, None);
        let at_ends = document.add_bounded_floats(&ends, 1, None);
        Self { document, frames: times.len(), every_frame, at_ends, samplers: Vec::new(), channels: Vec::new() }
    }

    /// The accessor of the times for `values`, and those values that need a key.
    ///
    /// A still joint keeps a track of two keys: without one, an engine leaves it as the last animation did.
    fn keys<'v>(&self, values: &'v [f32]) -> (usize, &'v [f32]) {
        let width = values.len() / self.frames;
        if is_still(values, width) {
            (self.at_ends, &values[..self.frames.min(2) * width])
        } else {
            (self.every_frame, values)
        }
    }

    fn add(&mut self, target: Value, sampler: Value) {
        self.channels.push(json!({ "sampler": self.samplers.len(), "target": target }));
        self.samplers.push(sampler);
    }

    fn add_node<'t>(&mut self, node: usize, locals: impl Iterator<Item = &'t Trs>, unit: f64) {
        for (path, values) in node_channels(locals, unit) {
            let (input, keys) = self.keys(&values);
            let output = self.document.add_floats(keys, values.len() / self.frames, None);
            self.add(json!({ "node": node, "path": path }), json!({ "input": input, "output": output }));
        }
    }

    /// `values` are those of `track` in each frame.
    fn add_other(&mut self, track: &KeyframeTrack, values: &[f32]) {
        let (input, keys) = self.keys(values);
        let output = if track.holds_bytes && track.element_width == 1 {
            self.document.add_bytes(&keys.iter().map(|&key| key.round() as u8).collect::<Vec<u8>>())
        } else {
            self.document.add_floats(keys, track.element_width, None)
        };
        let interpolation = match track.interpolation {
            Interpolation::Step => Interpolation::Step,
            Interpolation::Linear | Interpolation::CubicSpline => Interpolation::Linear,
        };
        self.add(track.target.clone(), json!({ "input": input, "output": output, "interpolation": interpolation }));
    }
}

/// Each property of a node, with its values in the frames of `locals`.
pub(super) fn node_channels<'a>(locals: impl Iterator<Item = &'a Trs>, unit: f64) -> [(&'static str, Vec<f32>); 3] {
    let [mut translations, mut rotations, mut scales]: [Vec<f32>; 3] = Default::default();
    for local in locals {
        translations.extend((unit * local.translation).cast::<f32>().iter());
        rotations.extend(local.rotation.coords.cast::<f32>().iter());
        scales.extend(local.scale.cast::<f32>().iter());
    }
    keep_signs(&mut rotations);
    [("translation", translations), ("rotation", rotations), ("scale", scales)]
}

/// Whether every frame, of `width` values, is the same as the first.
pub(super) fn is_still(values: &[f32], width: usize) -> bool {
    values.iter().zip(values[..width].iter().cycle()).all(|(a, b)| (a - b).abs() < 1e-7)
}

/// Gives each quaternion the sign nearer to the one before, for readers that blend them as vectors.
fn keep_signs(quaternions: &mut [f32]) {
    let mut last = [0.0; 4];
    for parts in quaternions.chunks_exact_mut(4) {
        if parts.iter().zip(last).map(|(a, b)| a * b).sum::<f32>() < 0.0 {
            parts.iter_mut().for_each(|part| *part = -*part);
        }
        last.copy_from_slice(parts);
    }
}
