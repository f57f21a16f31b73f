//! The `[[handle]]` tables.

use ballon_core::error::Result;
use ballon_spacetime::{Handle, HandleKind, Landmark, SimplifiedModel};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::schema::{chosen, one_of};
use super::{Located, check};
use crate::text::{suggest, variant_name};

/// A `[[handle]]` table: a new handle or, with no `kind`, a new weight for one of the model's own.
#[derive(Debug, Clone)]
pub(crate) struct HandleRequest {
    pub name: String,
    pub kind: Option<HandleKind>,
    pub weight: Option<f64>,
}

impl HandleRequest {
    /// The model's own handles, changed and added to by `requests`.
    pub fn resolve(model: SimplifiedModel, requests: &[Located<HandleRequest>]) -> Result<Vec<Handle>> {
        let mut handles = Handle::own(model);
        for Located { value: request, place } in requests {
            let own = handles.iter().position(|handle| handle.name == request.name);
            let Some(kind) = request.kind.or(own.map(|index| handles[index].kind)) else {
                let names: Vec<&str> = handles.iter().map(|handle| handle.name.as_str()).collect();
                let remedy =
                    format!("to add it, give its `type`; to weigh another, {}", suggest(&request.name, &names));
                return Err(place.error(format!("the {} has no handle `{}`", model.name(), request.name), remedy));
            };
            if model == SimplifiedModel::Hopper
                && kind.landmarks().iter().any(|(_, at)| matches!(at, Landmark::Knee(_)))
            {
                return Err(place.error("the hopper has no knees", "set `model = \"biped\"` under [character]"));
            }
            let weight = request.weight.or(own.map(|index| handles[index].weight)).unwrap_or(1.0);
            let handle = Handle { name: request.name.clone(), kind, weight };
            match own {
                Some(index) => handles[index] = handle,
                None => handles.push(handle),
            }
        }
        Ok(handles)
    }
}

/// The keys of a `[[handle]]` table. With no `type`, it gives a new weight to one of the simplified character's own handles.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("examples" = [{ "name": "mass_centre" }]))]
#[must_use]
pub struct HandleSpec {
    /// What the report calls it.
    name: String,
    /// What a new handle measures.
    #[serde(rename = "type")]
    kind: Option<HandleType>,
    /// The landmark of a point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "landmarks")]
    at: Option<String>,
    /// The landmark at which a direction or a distance starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "landmarks")]
    from: Option<String>,
    /// The landmark at which it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "landmarks")]
    to: Option<String>,
    /// Its weight in the objective. Default: the character's own, or 1 for a new handle.
    #[schemars(range(min = 0.0, max = 100.0))]
    weight: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum HandleType {
    Point,
    Direction,
    Distance,
}

impl HandleType {
    /// The keys that name its landmarks.
    fn landmark_keys(self) -> &'static [&'static str] {
        match self {
            Self::Point => &["at"],
            Self::Direction | Self::Distance => &["from", "to"],
        }
    }
}

impl HandleSpec {
    /// The simplified character's own handle of this name, for a new weight.
    pub fn existing(name: &str) -> Self {
        Self { name: name.to_owned(), kind: None, at: None, from: None, to: None, weight: None }
    }

    /// The position of a landmark, such as `left_knee`.
    pub fn point(name: &str, at: &str) -> Self {
        Self { kind: Some(HandleType::Point), at: Some(at.to_owned()), ..Self::existing(name) }
    }

    /// The direction from one landmark to another.
    pub fn direction(name: &str, from: &str, to: &str) -> Self {
        Self { kind: Some(HandleType::Direction), ..Self::distance(name, from, to) }
    }

    /// The distance between two landmarks.
    pub fn distance(name: &str, from: &str, to: &str) -> Self {
        let [from, to] = [from, to].map(|landmark| Some(landmark.to_owned()));
        Self { kind: Some(HandleType::Distance), from, to, ..Self::existing(name) }
    }

    /// Sets its weight in the objective. Default: the character's own, or 1 for a new handle.
    pub fn with_weight(self, weight: f64) -> Self {
        Self { weight: Some(weight), ..self }
    }

    pub(crate) fn of(Handle { name, kind, weight }: &Handle) -> Self {
        let unweighted = match *kind {
            HandleKind::Point(at) => Self::point(name, at.name()),
            HandleKind::Direction(from, to) => Self::direction(name, from.name(), to.name()),
            HandleKind::Distance(from, to) => Self::distance(name, from.name(), to.name()),
        };
        unweighted.with_weight(*weight)
    }

    /// What a new handle measures. Its keys were read from `given`.
    fn kind(&self, given: &Document) -> Result<Option<HandleKind>> {
        let title =
            self.kind.map_or("a handle with no `type`".into(), |kind| format!("a {} handle", variant_name(kind)));
        let landmark_keys = self.kind.map_or(&[][..], HandleType::landmark_keys);
        check::known_keys(given, &[&["name", "type", "weight"], landmark_keys].concat(), &title)?;
        let landmark = |key: &str, name: &Option<String>| {
            chosen(&Landmark::NAMES, name.as_deref()).ok_or_else(|| {
                given
                    .place
                    .error(format!("this handle has no `{key}`"), format!("add one, as in {key} = \"left_ankle\""))
            })
        };
        let between = match self.kind {
            None => return Ok(None),
            Some(HandleType::Point) => return Ok(Some(HandleKind::Point(landmark("at", &self.at)?))),
            Some(HandleType::Direction) => HandleKind::Direction,
            Some(HandleType::Distance) => HandleKind::Distance,
        };
        let (from, to) = (landmark("from", &self.from)?, landmark("to", &self.to)?);
        if from == to {
            return Err(given
                .place
                .error("this handle's `from` and `to` are the same", "give two different landmarks"));
        }
        Ok(Some(between(from, to)))
    }
}

fn landmarks(_: &mut SchemaGenerator) -> Schema {
    one_of(&Landmark::NAMES)
}

/// The requests of `handles`, which were read from `documents`.
pub(super) fn requests(handles: Vec<HandleSpec>, documents: &[Document]) -> Result<Vec<Located<HandleRequest>>> {
    let mut requests: Vec<Located<HandleRequest>> = Vec::new();
    for (handle, given) in handles.into_iter().zip(documents) {
        if requests.iter().any(|earlier| earlier.value.name == handle.name) {
            return Err(given
                .place
                .error(format!("handle `{}` is given twice", handle.name), "keep one, or rename it"));
        }
        let value = HandleRequest { kind: handle.kind(given)?, name: handle.name, weight: handle.weight };
        requests.push(Located { value, place: given.place.clone() });
    }
    Ok(requests)
}
