//! A scene and a clip apart, for a viewer that shows many clips on one character.

use ballon_core::motion::AnimationClip;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::GltfAsset;
use super::document::list;
use super::write::{is_still, node_channels};
use crate::Take;

/// One property of one node, in the scene's units.
#[derive(Debug)]
pub struct NodeTrack {
    pub node: usize,
    /// `translation`, `rotation` or `scale`.
    pub path: &'static str,
    /// Little-endian floats of 32 bits, in base64: a value for each frame, or one for all.
    pub values: String,
}

impl GltfAsset {
    pub fn has_mesh(&self) -> bool {
        list(&self.document.json["meshes"]).next().is_some()
    }

    /// Scene units per unit of the clip.
    pub fn unit(&self) -> f64 {
        self.unit
    }

    /// The scene with no animation. `None` when it is past the format's 4 GB.
    pub fn still_glb(&self) -> Option<Vec<u8>> {
        let mut document = self.document.without_animations();
        document.normalise_weights();
        document.into_glb()
    }

    /// The tracks that [`Self::animate`] would give the nodes.
    pub fn node_tracks(&self, clip: &AnimationClip, source_times: &[f64]) -> Vec<NodeTrack> {
        let take = Take { clip, name: None, source_times, start_time: 0.0, feet_down: &[], loops: false };
        let frames = self.rigging.unbake_all(&take);
        let mut tracks = Vec::new();
        for (index, (node, _)) in self.rigging.animated_nodes().enumerate() {
            for (path, values) in node_channels(frames.iter().map(|frame| &frame[index]), self.unit) {
                let width = values.len() / frames.len();
                let kept = if is_still(&values, width) { &values[..width] } else { &values[..] };
                let bytes: Vec<u8> = kept.iter().flat_map(|value| value.to_le_bytes()).collect();
                tracks.push(NodeTrack { node, path, values: BASE64_STANDARD.encode(bytes) });
            }
        }
        tracks
    }
}
