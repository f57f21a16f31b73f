//! The list of the kinds of edit. Each has a file of its own.

use std::borrow::Cow;

use ballon_core::error::Result;
use ballon_core::humanoid::Side;
use ballon_spacetime::Scenario;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::kind::{EditKind, Goal};
use super::{AdapterInput, Assembly, DraftRequest, EditContext, EditOrigin, OtherClip, Traits};
use crate::text::variant_name;

/// Declares [`Edit`], and sends each of its methods to the struct that it holds.
macro_rules! kinds {
    ($($name:literal => $variant:ident($module:ident::$kind:ident),)*) => {
        $(pub use $module::$kind;)*

        /// An edit of any kind.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "type")]
        #[non_exhaustive]
        #[expect(clippy::large_enum_variant, reason = "a problem has few edits, and each variant is its kind's struct")]
        pub enum Edit {
            $(
                #[doc = concat!("`type = \"", $name, "\"`")]
                #[serde(rename = $name)]
                $variant($kind),
            )*
        }

        $(impl From<$kind> for Edit {
            fn from(edit: $kind) -> Self {
                Self::$variant(edit)
            }
        })*

        impl Edit {
            /// Its `type` in a problem file.
            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => $name,)* }
            }

            pub(crate) fn traits(&self) -> Traits {
                match self { $(Self::$variant(edit) => edit.traits(),)* }
            }

            pub(crate) fn check(&self, origin: &EditOrigin) -> Result<()> {
                match self { $(Self::$variant(edit) => edit.check(origin),)* }
            }

            pub(crate) fn conflicts_with(&self, other: &Self) -> bool {
                match (self, other) {
                    $((Self::$variant(a), Self::$variant(b)) => a.conflicts_with(b),)*
                    _ => false,
                }
            }

            pub(crate) fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
                match self { $(Self::$variant(edit) => edit.resolve(context, scenario),)* }
            }

            pub(crate) fn changes_the_plan(&self) -> bool {
                match self { $(Self::$variant(edit) => edit.changes_the_plan(),)* }
            }

            pub(crate) fn draft(&self) -> Option<DraftRequest<'_>> {
                match self { $(Self::$variant(edit) => edit.draft(),)* }
            }

            pub(crate) fn assembly(&self) -> Option<Assembly<'_>> {
                match self { $(Self::$variant(edit) => edit.assembly(),)* }
            }

            pub(crate) fn other_clip(&self) -> Option<OtherClip<'_>> {
                match self { $(Self::$variant(edit) => edit.other_clip(),)* }
            }

            pub(crate) fn target_rig(&self) -> Option<&RetargetEdit> {
                match self { $(Self::$variant(edit) => edit.target_rig(),)* }
            }

            pub(crate) fn starting_foot(&self) -> Option<Side> {
                match self { $(Self::$variant(edit) => edit.starting_foot(),)* }
            }

            pub(crate) fn gravity(&self) -> Option<f64> {
                match self { $(Self::$variant(edit) => edit.gravity(),)* }
            }

            pub(crate) fn adapter_input(&self) -> AdapterInput<'_> {
                match self { $(Self::$variant(edit) => edit.adapter_input(),)* }
            }

            fn schemas(generator: &mut SchemaGenerator) -> Vec<Schema> {
                vec![$(tagged($name, $kind::json_schema(generator)),)*]
            }
        }
    };
}

mod action;
mod balance;
mod brace;
mod curve;
mod cycle;
mod duration;
mod effort;
mod fidelity;
mod footprint;
mod force;
mod friction;
mod gravity;
mod impact;
mod join;
mod jump_height;
mod layer;
mod limb_length;
mod load;
mod lock_joint;
mod look;
mod mirror;
mod muscle;
mod obstacle;
mod pin;
mod pose;
mod retarget;
mod segment_mass;
mod shove;
mod sketch;
mod slope;
mod spare;
mod speed;
mod stairs;
mod support;
mod swing;
mod tension;

pub(crate) use brace::LAST_STEP;
pub use duration::TimedPhase;
pub use pose::JointRotation;

// The editor's menu and the manual have this order.
kinds! {
    "gravity" => Gravity(gravity::GravityEdit),
    "friction" => Friction(friction::FrictionEdit),
    "slope" => Slope(slope::SlopeEdit),
    "stairs" => Stairs(stairs::StairsEdit),
    "curve" => Curve(curve::CurveEdit),
    "obstacle" => Obstacle(obstacle::ObstacleEdit),
    "footprint" => Footprint(footprint::FootprintEdit),
    "support" => Support(support::SupportEdit),
    "force" => Force(force::ForceEdit),
    "shove" => Shove(shove::ShoveEdit),
    "load" => Load(load::LoadEdit),
    "limb_length" => LimbLength(limb_length::LimbLengthEdit),
    "retarget" => Retarget(retarget::RetargetEdit),
    "segment_mass" => SegmentMass(segment_mass::SegmentMassEdit),
    "lock_joint" => LockJoint(lock_joint::LockJointEdit),
    "muscle" => Muscle(muscle::MuscleEdit),
    "tension" => Tension(tension::TensionEdit),
    "spare" => Spare(spare::SpareEdit),
    "swing" => Swing(swing::SwingEdit),
    "speed" => Speed(speed::SpeedEdit),
    "duration" => Duration(duration::DurationEdit),
    "loop" => Loop(cycle::LoopEdit),
    "jump_height" => JumpHeight(jump_height::JumpHeightEdit),
    "pin" => Pin(pin::PinEdit),
    "pose" => Pose(pose::PoseEdit),
    "look" => Look(look::LookEdit),
    "impact" => Impact(impact::ImpactEdit),
    "balance" => Balance(balance::BalanceEdit),
    "fidelity" => Fidelity(fidelity::FidelityEdit),
    "effort" => Effort(effort::EffortEdit),
    "sketch" => Sketch(sketch::SketchEdit),
    "mirror" => Mirror(mirror::MirrorEdit),
    "join" => Join(join::JoinEdit),
    "layer" => Layer(layer::LayerEdit),
    "brace" => Brace(brace::BraceEdit),
    "action" => Action(action::ActionEdit),
}

impl Edit {
    /// The key under which it names a file or a sample, and that name.
    pub(crate) fn named_file(&self) -> Option<(&'static str, &str)> {
        let rig = self.target_rig().and_then(|retarget| Some(("to", retarget.to.as_deref()?)));
        rig.or(self.other_clip().map(|other| ("clip", other.name)))
    }

    /// The names of the kinds whose traits are `wanted`, as a list for a message.
    pub(crate) fn names_with(wanted: impl Fn(Traits) -> bool) -> String {
        let schemas = Self::schemas(&mut SchemaGenerator::default());
        let examples = schemas.iter().filter_map(|schema| Self::deserialize(schema.pointer("/examples/0")?).ok());
        let names = examples.filter(|example| wanted(example.traits())).map(|example| format!("`{}`", example.name()));
        names.collect::<Vec<_>>().join(", ")
    }
}

impl JsonSchema for Edit {
    fn schema_name() -> Cow<'static, str> {
        "Edit".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "title": "edit", "oneOf": Self::schemas(generator) })
    }
}

/// A kind's schema, with the `type` that selects it and the traits of its example.
fn tagged(name: &str, mut schema: Schema) -> Schema {
    let object = schema.ensure_object();
    object.insert("title".to_owned(), name.into());
    object["properties"]["type"] = serde_json::json!({ "const": name });
    if let Some(required) = object.entry("required").or_insert(serde_json::json!([])).as_array_mut() {
        required.insert(0, "type".into());
    }
    for example in object.get_mut("examples").and_then(|examples| examples.as_array_mut()).into_iter().flatten() {
        example["type"] = name.into();
    }
    let example = object.get("examples").and_then(|examples| Edit::deserialize(&examples[0]).ok());
    if let Some(traits) = example.map(|example| example.traits()) {
        object.insert("x-role".to_owned(), variant_name(traits.role).into());
        object.insert("x-in-adapter".to_owned(), traits.in_adapter.into());
    }
    schema
}

/// What nearly every kind's file needs.
mod prelude {
    pub(super) use ballon_core::error::Result;
    pub(super) use ballon_spacetime::Scenario;
    pub(super) use schemars::JsonSchema;
    pub(super) use serde::{Deserialize, Serialize};

    pub(super) use crate::edits::kind::{EditKind, Goal};
    pub(super) use crate::edits::measure::{Deviation, Measure, Quantity, Sample};
    pub(super) use crate::edits::{
        AdapterInput, Assembly, Comparison, DraftRequest, EditContext, EditOrigin, Frames, InSections, InWindow,
        OtherClip, Role, Traits, Vector, VectorSpace,
    };
}
