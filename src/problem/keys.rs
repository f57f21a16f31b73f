//! The keys of a problem file. Each one's comment is its entry in the manual.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ballon_core::capture::{Ground, UpAxis};
use ballon_core::humanoid::Physique;
use ballon_spacetime::SimplifiedModel;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Contact;
use super::handle::HandleSpec;
use super::schema::{self, one_of};
use crate::edits::{Edit, FrameNumber, Frames, NameOrNumber, part_names};
use crate::robot::{JointLimit, SoleSize};

pub(crate) static SCHEMA: LazyLock<Json> = LazyLock::new(schema::of::<ProblemKeys>);

/// A clip, and what should change in it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "A ballon problem", extend("examples" = [{ "clip": "run.bvh" }]))]
pub(crate) struct ProblemKeys {
    /// The format's version.
    #[schemars(extend("default" = super::VERSION))]
    pub version: Option<i64>,
    /// A clip's file, relative to this one, or a sample such as "sample:run". Backslashes are accepted, and so is other letter
    /// case where only one file fits.
    #[schemars(extend("format" = "path"))]
    pub clip: String,
    /// The animation of a glTF or FBX file: its name, or its number from 0. Default: the first.
    pub animation: Option<NameOrNumber>,
    /// The rate at which the clip becomes frames. BVH is resampled; for AMC it says what the rate is. Default: the file's.
    #[schemars(range(min = 1.0, max = 1e4), extend("x-unit" = "frames/s"))]
    pub fps: Option<f64>,
    /// The ASF file of an AMC clip. Default: the one beside it.
    #[schemars(extend("format" = "path"))]
    pub skeleton: Option<String>,
    /// The frames to use. Default: all, less a leading rest pose.
    pub frames: Option<Frames>,
    /// Solves only these frames, and keeps the rest. Default: all.
    pub window: Option<Frames>,
    /// The number of the file's first frame. 1 matches Blender and Maya.
    #[serde(default)]
    pub first_frame: FrameNumber,
    /// The length of the file's unit. Default: inferred.
    #[schemars(range(min = 1e-6, max = 1e3), extend("x-unit" = "m"))]
    pub metres_per_unit: Option<f64>,
    /// The file's axis that points up. Default: inferred.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "up_axes")]
    pub up_axis: Option<String>,
    /// The floor's height. Default: inferred.
    #[schemars(range(min = -1e4, max = 1e4), extend("x-unit" = "m"))]
    pub floor: Option<f64>,
    /// "level" says that the capture was made on a level floor, and takes out its tilt and drift.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "grounds", extend("default" = "captured"))]
    pub ground: Option<String>,
    /// The speed of the ground under a clip that is run in place. Default: inferred.
    #[schemars(range(min = 0.0, max = 100.0), extend("x-unit" = "m/s"))]
    pub ground_speed: Option<f64>,
    /// Whether the result travels as the source does, stays in place, or travels even if the source does not. With "bone" it
    /// travels, and its travel and heading go on a root bone on the floor, which is added if the rig has none.
    #[serde(default)]
    pub root_motion: RootMotion,
    /// Starts the result's pelvis above the origin, and makes the stage's forward the file's: +z in a y-up file. A loop's forward is
    /// the way that it travels.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("default" = false))]
    pub align: bool,
    /// The name of the written animation in glTF and FBX. Default: that of the source's animation, or of its file.
    pub name: Option<String>,
    /// "free" lets an edit change how long contacts and flights last. "fixed" keeps every frame's time.
    #[serde(default)]
    pub timing: Timing,
    /// How far the physics alone may move the body parts on average, before the result is `unfaithful`. Default: 0.04 for an adult
    /// of 1.75 m, and three times that for a keyed animation. On a robot it bounds the change of pose, by default to 5% of its height.
    #[schemars(range(min = 0.0, max = 1e4), extend("x-unit" = "m"))]
    pub max_departure: Option<f64>,
    /// A clip that is too long to hold in this much memory is refused.
    #[schemars(range(min = 0.01, max = 1e4), extend("x-unit" = "GB", "default" = super::DEFAULT_MEMORY))]
    pub max_memory: Option<f64>,
    /// The body.
    pub character: Option<CharacterKeys>,
    /// The joint that plays each body part, as in `left_knee = "shin.L"`. One joint of a limb brings the others with it. The
    /// second joint called `Toe` is "Toe#2". Default: inferred.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(schema_with = "part_names::<NameOrNumber>")]
    pub parts: BTreeMap<String, NameOrNumber>,
    /// For a robot: that of a `retarget` edit, or that whose motion the clip is.
    pub robot: Option<RobotKeys>,
    /// The space in which edits give their vectors.
    pub stage: Option<StageKeys>,
    /// Corrections to the inferred footprints.
    pub contact: Option<Vec<Contact>>,
    /// New handles, and new weights for the simplified character's own.
    pub handle: Option<Vec<HandleSpec>>,
    /// The changes. A `sketch` comes first, then each `mirror`, `join` and `layer` in order, then a `retarget`, and then the rest in order.
    pub edit: Option<Vec<Edit>>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CharacterKeys {
    /// The body's mass.
    #[schemars(range(min = 0.1, max = 1e5), extend("x-unit" = "kg", "default" = 70))]
    pub mass: Option<f64>,
    /// Whose segment masses it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "physiques", extend("default" = "male"))]
    pub body: Option<String>,
    /// The simplified character. "auto" takes the hopper when the feet always land together and the edits treat both alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "models", extend("default" = "auto"))]
    pub model: Option<String>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RobotKeys {
    /// The URDF or MJCF file of the robot whose motion the clip is. Default: the clip is a person's.
    #[schemars(extend("format" = "path"))]
    pub file: Option<String>,
    /// The sole of each foot. Default: that of the foot's collision shapes.
    pub sole: Option<SoleSize>,
    /// Limits that the robot's file lacks, or tighter ones.
    pub limit: Option<Vec<JointLimit>>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageKeys {
    /// A point along the file's axes. Default: on the floor under the pelvis, in the first frame used.
    #[schemars(extend("x-unit" = "m"))]
    pub origin: Option<FileVector>,
    /// A direction along the file's axes. Default: toward the pelvis's last position or, if that is under 0.5 m away, the way
    /// that the hips first face.
    pub forward: Option<FileVector>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("format" = "vector"))]
pub(crate) struct FileVector {
    #[schemars(range(min = -1e5, max = 1e5))]
    pub x: f64,
    #[schemars(range(min = -1e5, max = 1e5))]
    pub y: f64,
    #[schemars(range(min = -1e5, max = 1e5))]
    pub z: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Timing {
    #[default]
    Free,
    Fixed,
}

/// Whether the written clip travels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RootMotion {
    #[default]
    Source,
    InPlace,
    Travel,
    Bone,
}

fn up_axes(_: &mut SchemaGenerator) -> Schema {
    one_of(&UpAxis::NAMES)
}

fn grounds(_: &mut SchemaGenerator) -> Schema {
    one_of(&Ground::NAMES)
}

fn physiques(_: &mut SchemaGenerator) -> Schema {
    one_of(&Physique::NAMES)
}

fn models(_: &mut SchemaGenerator) -> Schema {
    one_of(&SimplifiedModel::NAMES)
}
