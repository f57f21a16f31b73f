//! A motion as glTF or FBX.

use std::io;
use std::path::Path;
use std::sync::Arc;

use ballon_core::capture::Space;
use ballon_core::error::{Error, Result};
use ballon_core::motion::AnimationClip;
use ballon_formats::gltf::GltfAsset;
use ballon_formats::{Format, Take};

use super::RootBone;
use crate::prepare::Source;
use crate::problem::Problem;

/// The name of an exported animation or model: the clip's, without its ending.
pub(crate) fn export_name(problem: &Problem) -> String {
    let title = problem.clip.value.title().replace(':', "_");
    Path::new(&title).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The source's scene, if it has one, set up for a clip that has this `root` bone.
pub(crate) fn asset(source: &Source, root: Option<&RootBone>) -> Option<Arc<GltfAsset>> {
    let asset = source.file.asset.as_ref()?;
    Some(root.map_or(Arc::clone(asset), |root| Arc::new(asset.with_root_bone(root.added.as_deref()))))
}

/// Seconds into the source's animation, for each of the user's frame `numbers`.
pub(crate) fn source_times(problem: &Problem, source: &Source, numbers: &[f64]) -> Vec<f64> {
    numbers.iter().map(|number| (number - problem.first_frame.fractional(0.0)) * source.file.clip.frame_time).collect()
}

/// What a clip needs to be written as a scene.
pub(crate) struct SceneExport<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub space: Space,
    pub root: Option<&'a RootBone>,
    /// The user's number for the source frame of each frame.
    pub time_map: Vec<f64>,
    /// Empty if the contacts are not known.
    pub feet_down: Vec<[bool; 2]>,
    pub loops: bool,
}

impl SceneExport<'_> {
    /// The file at `path`. `clip` is in its source's space.
    pub fn bytes(&self, clip: &AnimationClip, format: Format, path: &Path) -> Result<Vec<u8>> {
        let Self { problem, source, space, .. } = self;
        let bare = || {
            GltfAsset::of_skeleton(
                &clip.skeleton,
                space.metres_per_unit,
                space.up_axis.to_world(),
                &export_name(problem),
            )
        };
        let asset = asset(source, self.root).unwrap_or_else(|| Arc::new(bare()));
        // An animation with no name is listed by its number.
        let unnamed = source.file.animations.as_ref().filter(|(names, chosen)| names[*chosen] == chosen.to_string());
        let name = problem.name.clone().or_else(|| unnamed.map(|_| export_name(problem)));
        let take = Take {
            clip,
            name: name.as_deref(),
            source_times: &source_times(problem, source, &self.time_map),
            start_time: source.file.start_time,
            feet_down: &self.feet_down,
            loops: self.loops,
        };
        match format {
            Format::Fbx => asset.to_fbx(&take),
            Format::Gltf => Ok(asset.animate(&take).into_gltf()),
            _ => asset.animate(&take).into_glb().ok_or_else(|| io::Error::other("a GLB file holds at most 4 GB")),
        }
        .map_err(|error| Error::output(path, error))
    }
}
