//! What the editor needs to show a motion on the mesh of its glTF or FBX source.

use ballon_core::capture::Capture;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{UP, Vec3, turn};
use ballon_formats::gltf::{GltfAsset, NodeTrack};
use serde::Serialize;

/// The transform from the scene to the stage, in metres.
#[derive(Debug, Serialize)]
pub(crate) struct ScenePlacement {
    position: [f64; 3],
    /// x, y, z and w.
    rotation: [f64; 4],
    scale: f64,
}

impl ScenePlacement {
    pub fn new(asset: &GltfAsset, Capture { stage, space, .. }: &Capture) -> Self {
        Self {
            position: stage.localise(&Vec3::zeros()).into(),
            rotation: (turn(&UP, -stage.yaw) * space.up_axis.to_world()).coords.into(),
            scale: space.metres_per_unit / asset.unit(),
        }
    }
}

/// The node, the path and the values of each [`NodeTrack`]. A source with no mesh has none.
#[derive(Debug, Default, Serialize)]
pub(crate) struct SkinTracks(Vec<(usize, &'static str, String)>);

impl SkinTracks {
    /// `clip` is a motion of the body of `take`, in world space.
    pub fn new(asset: &GltfAsset, take: &Capture, clip: &AnimationClip, source_times: &[f64]) -> Self {
        let tracks = asset.node_tracks(&take.to_file(clip), source_times);
        Self(tracks.into_iter().map(|NodeTrack { node, path, values }| (node, path, values)).collect())
    }
}
