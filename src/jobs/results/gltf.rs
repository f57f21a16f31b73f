//! A motion as glTF.

use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::Space;
use ballon_core::error::{Error, Result};
use ballon_core::motion::AnimationClip;
use ballon_formats::Format;
use ballon_formats::gltf::GltfAsset;

use crate::prepare::Source;
use crate::problem::Problem;

/// The name of an exported animation or model: the clip's, without its ending.
pub(crate) fn export_name(problem: &Problem) -> String {
    let title = problem.clip.value.title().replace(':', "_");
    Path::new(&title).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The scene, the axes and the times that a clip needs to be written as glTF.
#[derive(Debug, Clone)]
pub(crate) struct GltfExport {
    name: String,
    space: Space,
    asset: Option<Arc<GltfAsset>>,
    /// For each frame, the second of the source's animation that it stands for.
    source_times: Vec<f64>,
    /// The second at which that animation starts, and so the written one.
    start_time: f64,
}

impl GltfExport {
    /// `time_map` has the user's number for the source frame of each frame.
    pub fn new(problem: &Problem, source: &Source, space: Space, time_map: impl Iterator<Item = f64>) -> Self {
        Self {
            name: export_name(problem),
            space,
            asset: source.file.asset.clone(),
            start_time: source.file.start_time,
            source_times: time_map
                .map(|frame| (frame - problem.first_frame.fractional(0.0)) * source.file.clip.frame_time)
                .collect(),
        }
    }

    /// The glTF or GLB file at `path`. `clip` is in its source's space.
    pub fn bytes(&self, clip: &AnimationClip, format: Format, path: &Path) -> Result<Vec<u8>> {
        let animated = || {
            let bare = || {
                GltfAsset::of_skeleton(
                    &clip.skeleton,
                    self.space.metres_per_unit,
                    self.space.up_axis.to_world(),
                    &self.name,
                )
            };
            self.asset.clone().unwrap_or_else(|| Arc::new(bare())).animate(clip, &self.source_times, self.start_time)
        };
        match format {
            Format::Gltf => Ok(animated().into_gltf()),
            _ => animated()
                .into_glb()
                .ok_or_else(|| Error::output(path, std::io::Error::other("a GLB file holds at most 4 GB"))),
        }
    }
}
