//! glTF 2.0, as JSON or binary.
//!
//! A source's JSON is kept as it is, so that its meshes, materials and extensions pass through untouched.

mod accessor;
mod document;
mod linked;
mod mesh;
mod prune;
mod rate;
mod read;
mod stick;
mod track;
mod weights;
mod write;

pub(super) use document::GltfDocument;
pub(super) use linked::linked_files;
pub(super) use mesh::{Mesh, Vertex};
pub(super) use read::read;
use track::KeyframeTrack;

use super::nodes::Rigging;

/// A scene into which a clip can be written.
#[derive(Debug, Clone)]
pub struct GltfAsset {
    document: GltfDocument,
    rigging: Rigging,
    /// The scene's units in one of the clip's.
    unit: f64,
    /// The animation's name, and its place among the document's if it is there.
    animation: (String, Option<usize>),
    /// That animation's tracks that move no node, and the second at which the clip's first frame is on them.
    others: (Vec<KeyframeTrack>, f64),
}

impl GltfAsset {
    /// The scene, to take a motion that is none of its own as one more animation.
    pub fn for_another_motion(&self) -> Self {
        Self::new(self.document.clone(), self.rigging.at_rest(), self.unit, "Retargeted")
    }

    /// A scene that holds no animation yet.
    pub(super) fn new(document: GltfDocument, rigging: Rigging, unit: f64, animation: &str) -> Self {
        Self { document, rigging, unit, animation: (animation.to_owned(), None), others: (Vec::new(), 0.0) }
    }
}
