//! Readers and writers for motion files (BVH, glTF, FBX, ASF/AMC, AMASS) and robots' files, and writers for arrays and tables.

mod acclaim;
mod amass;
pub mod arrays;
pub mod bvh;
pub mod decimal;
mod fbx;
pub mod files;
pub mod gltf;
mod limits;
mod nodes;
mod numpy;
pub mod robot;
pub mod table;
mod take;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub use fbx::CREATOR as FBX_CREATOR;
pub use limits::{Extent, check_clip};
pub use take::{FootEvent, Take};

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;

/// A format in which a motion can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Format {
    /// Biovision hierarchy.
    Bvh,
    /// Binary glTF.
    Glb,
    /// glTF as one JSON file.
    Gltf,
    /// NumPy arrays of the motion, its contacts and its forces, for a simulator.
    Npz,
    /// Those arrays as a table.
    Csv,
    /// The character with its masses as a MuJoCo model, whose joints match those arrays.
    Mjcf,
    /// Binary FBX: the skeleton and its animation.
    Fbx,
    /// A robot's motion as the CSV that BeyondMimic and mjlab read.
    BeyondMimic,
    /// A robot's motion as MimicKit's pickle.
    MimicKit,
    /// A robot's motion as GMR's pickle.
    Gmr,
}

impl Format {
    #[doc(hidden)]
    pub const NAMES: [(&'static str, Self); 10] = [
        ("bvh", Self::Bvh),
        ("glb", Self::Glb),
        ("gltf", Self::Gltf),
        ("npz", Self::Npz),
        ("csv", Self::Csv),
        ("xml", Self::Mjcf),
        ("fbx", Self::Fbx),
        ("beyondmimic", Self::BeyondMimic),
        ("mimickit", Self::MimicKit),
        ("gmr", Self::Gmr),
    ];

    /// The format with this name or [ending](Self::ending), in any case. `mjcf` is accepted for `xml`.
    pub fn named(ending: &str) -> Option<Self> {
        let is_called = |name: &str| name.eq_ignore_ascii_case(ending.trim());
        let mut known = Self::NAMES.iter().chain(&[("mjcf", Self::Mjcf)]);
        known.find(|(name, format)| is_called(name) || is_called(format.ending())).map(|(_, format)| *format)
    }

    /// The format of the file at `path`, by the longest ending that names one.
    #[doc(hidden)]
    pub fn of_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        name.match_indices('.').find_map(|(dot, _)| Self::named(&name[dot + 1..]))
    }

    #[doc(hidden)]
    pub fn is_arrays(self) -> bool {
        matches!(self, Self::Npz | Self::Csv) || self.is_for_trainers()
    }

    #[doc(hidden)]
    pub fn is_for_simulators(self) -> bool {
        self.is_arrays() || self == Self::Mjcf
    }

    /// Whether it holds only a robot's motion.
    #[doc(hidden)]
    pub fn is_for_trainers(self) -> bool {
        matches!(self, Self::BeyondMimic | Self::MimicKit | Self::Gmr)
    }

    /// The rate that its readers assume, if its files cannot state one.
    #[doc(hidden)]
    pub fn usual_fps(self) -> Option<f64> {
        (self == Self::BeyondMimic).then_some(robot::RobotMotion::DEFAULT_FPS)
    }

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The ending of its files, without the first dot: `bvh`, or `gmr.pkl`.
    pub fn ending(self) -> &'static str {
        match self {
            Self::BeyondMimic => "beyondmimic.csv",
            Self::MimicKit => "mimickit.pkl",
            Self::Gmr => "gmr.pkl",
            _ => self.name(),
        }
    }
}

/// A clip, with everything else that its file states.
#[derive(Debug, Clone)]
pub struct LoadedFile {
    pub clip: AnimationClip,
    /// A BVH file's channel values, as written in it.
    pub rows: bvh::ChannelRows,
    /// Metres per unit and the up direction, if the format states them.
    pub declared: Option<DeclaredSpace>,
    /// The scene of a glTF or FBX file.
    pub asset: Option<Arc<gltf::GltfAsset>>,
    /// The names of that file's animations, and the index of the one that was read.
    pub animations: Option<(Vec<String>, usize)>,
    /// That animation's start time, in seconds.
    pub start_time: f64,
}

impl LoadedFile {
    /// A clip whose file says nothing else.
    pub fn plain(clip: AnimationClip) -> Self {
        Self { clip, rows: bvh::ChannelRows::default(), declared: None, asset: None, animations: None, start_time: 0.0 }
    }
}

/// Which of a file's frames were read.
#[derive(Debug, Clone)]
pub struct Selection {
    /// The size of the whole clip, at the rate at which it is read.
    pub whole: Extent,
    pub frames: Range<usize>,
}

impl Selection {
    fn all_of(clip: &AnimationClip) -> Self {
        Self { whole: Extent::of(clip), frames: 0..clip.frames() }
    }
}

/// One of a file's animations: by its name or, failing that, by its number from 0.
#[derive(Debug, Clone)]
pub struct AnimationChoice {
    pub name: String,
    pub place: Place,
}

/// How a file is to be read.
pub struct ReadRequest<'a> {
    /// The file's name in errors and warnings.
    pub origin: &'a str,
    /// The file's path. Without it, no companion file is opened.
    pub path: Option<&'a Path>,
    pub animation: Option<&'a AnimationChoice>,
    pub fps: Option<f64>,
    pub skeleton: Option<Asf<'a>>,
    /// Whether only the skeleton is wanted. A file with no motion then gives one frame, of its rest pose.
    pub is_rig: bool,
    /// Called with the clip's size before its frames are allocated. It refuses the clip, or returns the frames to read.
    pub select: &'a dyn Fn(&Extent) -> Result<Range<usize>>,
    /// Called with the size of the stored frames that resampling must hold in memory. It may refuse them.
    pub admit_stored: &'a dyn Fn(&Extent) -> Result<()>,
}

/// The skeleton of an AMC clip.
#[derive(Clone, Copy)]
pub enum Asf<'a> {
    File(&'a Path),
    /// The file's name and its contents.
    Bytes(&'a str, &'a [u8]),
}

impl ReadRequest<'_> {
    fn place(&self) -> Place {
        Place::named(self.origin)
    }

    fn selection(&self, whole: Extent) -> Result<Selection> {
        Ok(Selection { frames: (self.select)(&whole)?, whole })
    }

    /// The index among `names` of the animation that is asked for. Only a rig may have none.
    fn choose(&self, names: &[String], warnings: &mut Vec<String>) -> Result<Option<usize>> {
        let list = || names.iter().map(|name| format!("{name:?}")).collect::<Vec<String>>().join(", ");
        if self.is_rig {
            return Ok(None);
        } else if names.is_empty() {
            return Err(self.place().error("the file has no animation", "export it again with its animation"));
        }
        let Some(AnimationChoice { name, place }) = self.animation else {
            if names.len() > 1 {
                let origin = self.origin;
                warnings.push(format!(
                    "{origin} has the animations {}; the first is used, as `animation` is not set",
                    list()
                ));
            }
            return Ok(Some(0));
        };
        (names.iter().position(|known| known == name))
            .or_else(|| names.iter().position(|known| known.eq_ignore_ascii_case(name.trim())))
            .or_else(|| name.trim().parse().ok().filter(|&index: &usize| index < names.len()))
            .map(Some)
            .ok_or_else(|| {
                place.error(format!("{} has no animation {name:?}", self.origin), format!("choose one of {}", list()))
            })
    }
}

/// The other files that are read with the clip at `path`: an AMC clip's skeleton unless that is named, or what a glTF links.
pub fn companions(path: &Path, is_skeleton_named: bool) -> Vec<std::path::PathBuf> {
    match files::extension(path).as_str() {
        "amc" if !is_skeleton_named => acclaim::find_skeleton(path).into_iter().collect(),
        "gltf" => gltf::linked_files(path),
        _ => Vec::new(),
    }
}

/// Reads a clip of any format, which is identified by its first bytes or else by its extension.
pub fn read(bytes: Vec<u8>, request: &ReadRequest<'_>, warnings: &mut Vec<String>) -> Result<(LoadedFile, Selection)> {
    let ending = files::extension(Path::new(request.origin));
    if bytes.is_empty() {
        return Err(request.place().error("the file is empty", "export the clip again"));
    } else if bytes.starts_with(b"version https://git-lfs") {
        return Err(request
            .place()
            .error("this is a Git LFS pointer, not the clip", "fetch the clip with `git lfs pull`"));
    } else if bytes.starts_with(b"Kaydara FBX") || bytes.starts_with(b"; FBX") {
        return fbx::read(&bytes, request, warnings);
    } else if bytes.starts_with(b"glTF") || matches!(ending.as_str(), "gltf" | "glb") {
        return gltf::read(bytes, request, warnings);
    } else if ending == "fbx" {
        return fbx::read(&bytes, request, warnings);
    } else if let Some(choice) = request.animation {
        return Err(choice.place.error(format!("{} holds only one animation", request.origin), "remove `animation`"));
    } else if numpy::npz::is_npz(&bytes) || ending == "npz" {
        return amass::read(&bytes, request);
    }
    let text = files::decode(bytes);
    match ending.as_str() {
        "amc" => acclaim::read(&text, request, warnings),
        "asf" if request.is_rig => acclaim::read_rig(&text, request),
        "asf" => Err(request.place().error("an ASF file is a skeleton with no motion", "name the AMC file beside it")),
        _ => bvh::load(&text, request, warnings),
    }
}
