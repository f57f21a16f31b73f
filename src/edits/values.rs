//! The values that several keys take: names, and vectors in their spaces.

use std::collections::BTreeMap;
use std::fmt;

use ballon_core::humanoid::PARTS;
use ballon_core::motion::geometry::Vec3;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};

/// The schema of a table that has a `Name` for any of the body parts.
pub(crate) fn part_names<Name: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let joint = Name::json_schema(generator);
    let properties: BTreeMap<&str, &Schema> = PARTS.iter().map(|part| (*part, &joint)).collect();
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A name, or a whole number that stands for one.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum NameOrNumber {
    Name(String),
    Number(i64),
}

impl fmt::Display for NameOrNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// The axes along which an edit's vectors are given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum VectorSpace {
    /// Forward is the way that the clip travels.
    #[default]
    Stage,
    /// Forward is the way that the hips face at that moment.
    Heading,
    /// The file's own x, y and z.
    Clip,
}

impl VectorSpace {
    /// The names of a vector's parts, in the order in which users write them.
    pub(crate) fn axes(self) -> [&'static str; 3] {
        match self {
            Self::Clip => ["x", "y", "z"],
            Self::Stage | Self::Heading => ["forward", "left", "up"],
        }
    }

    /// Each of a vector's `parts`, with its name in this space.
    pub(crate) fn named(self, parts: &Vec3) -> [(&'static str, f64); 3] {
        let values = if self == Self::Clip { [parts.x, parts.y, parts.z] } else { [parts.z, parts.x, parts.y] };
        std::array::from_fn(|axis| (self.axes()[axis], values[axis]))
    }
}

/// A vector whose missing parts are 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("format" = "vector"))]
pub struct Vector {
    #[schemars(range(min = -1e5, max = 1e5))]
    forward: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    left: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    up: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    x: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    y: Option<f64>,
    #[schemars(range(min = -1e5, max = 1e5))]
    z: Option<f64>,
}

impl Vector {
    /// A vector on the stage, or by the heading.
    pub fn new(forward: f64, left: f64, up: f64) -> Self {
        Self { forward: Some(forward), left: Some(left), up: Some(up), ..Self::default() }
    }

    /// A vector along the file's axes, for [`VectorSpace::Clip`].
    pub fn xyz(x: f64, y: f64, z: f64) -> Self {
        Self { x: Some(x), y: Some(y), z: Some(z), ..Self::default() }
    }

    /// Its parts as x, y and z, which are also left, up and forward.
    pub(crate) fn parts(self) -> Vec3 {
        Vec3::from([self.left.or(self.x), self.up.or(self.y), self.forward.or(self.z)].map(Option::unwrap_or_default))
    }

    /// The name of a part that it gives and that `space` does not have.
    pub(crate) fn foreign_axis(self, space: VectorSpace) -> Option<&'static str> {
        let (other, parts) = match space {
            VectorSpace::Clip => (VectorSpace::Stage, [self.forward, self.left, self.up]),
            VectorSpace::Stage | VectorSpace::Heading => (VectorSpace::Clip, [self.x, self.y, self.z]),
        };
        other.axes().into_iter().zip(parts).find_map(|(axis, part)| part.map(|_| axis))
    }
}

/// A key that takes a list, or its one item without brackets.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

impl<T> OneOrMore<T> {
    pub fn into_vec(self) -> Vec<T> {
        match self {
            Self::One(item) => vec![item],
            Self::More(items) => items,
        }
    }

    /// For a field's `deserialize_with`.
    pub fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error>
    where
        T: Deserialize<'de>,
    {
        Self::deserialize(from).map(Self::into_vec)
    }
}
