//! glTF 2.0, as JSON or binary.
//!
//! A source's JSON is kept as it is, so that its meshes, materials and extensions pass through untouched.

mod accessor;
mod collection;
mod document;
mod linked;
mod mesh;
mod playback;
mod prune;
mod rate;
mod read;
mod skins;
mod stick;
mod track;
mod weights;
mod write;

pub use collection::Collection;
pub(super) use document::GltfDocument;
pub(super) use linked::linked_files;
pub(super) use mesh::{Mesh, Vertex};
pub use playback::NodeTrack;
pub(super) use read::read;
use track::KeyframeTrack;

use super::fbx::FbxConventions;
use super::nodes::Rigging;

/// A scene into which a clip can be written.
#[derive(Debug, Clone)]
pub struct GltfAsset {
    document: GltfDocument,
    pub(crate) rigging: Rigging,
    /// Scene units, which are metres, per unit of the clip.
    pub(crate) unit: f64,
    pub(crate) animation_name: String,
    pub(crate) fbx: FbxConventions,
    /// The index of the animation that the clip replaces, if the document has it.
    animation_index: Option<usize>,
    /// That animation's tracks that are not node transforms, such as morph weights.
    other_tracks: Vec<KeyframeTrack>,
    /// The time on those tracks of the clip's first frame, in seconds.
    start_time: f64,
}

impl GltfAsset {
    /// The same scene, set up to take a retargeted clip as an added animation.
    pub fn for_another_motion(&self) -> Self {
        Self::new(self.document.clone(), self.rigging.at_rest(), self.unit, "Retargeted", self.fbx.clone())
    }

    pub(crate) fn node_name(&self, node: usize) -> String {
        self.document.json["nodes"][node]["name"].as_str().map_or(format!("node_{node}"), str::to_owned)
    }

    /// A scene that holds no animation yet.
    pub(super) fn new(
        document: GltfDocument,
        rigging: Rigging,
        unit: f64,
        animation: &str,
        fbx: FbxConventions,
    ) -> Self {
        Self {
            document,
            rigging,
            unit,
            animation_name: animation.to_owned(),
            fbx,
            animation_index: None,
            other_tracks: Vec::new(),
            start_time: 0.0,
        }
    }
}
