//! The `[[handle]]` tables.

use ballon_core::error::Result;
use ballon_spacetime::{Handle, HandleKind, Landmark, SimplifiedModel};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;

use super::Located;
use super::document::Node;
use super::schema::{chosen, one_of};
use crate::text::suggest;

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
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("examples" = [{ "name": "mass_centre" }]))]
pub(super) struct HandleKeys {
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

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum HandleType {
    Point,
    Direction,
    Distance,
}

fn landmarks(_: &mut SchemaGenerator) -> Schema {
    one_of(&Landmark::NAMES)
}

/// The requests of `handles`, which were read from `nodes`.
pub(super) fn requests(handles: Vec<HandleKeys>, nodes: &[Node]) -> Result<Vec<Located<HandleRequest>>> {
    let mut requests: Vec<Located<HandleRequest>> = Vec::new();
    for (keys, Node { place, .. }) in handles.into_iter().zip(nodes) {
        if requests.iter().any(|earlier| earlier.value.name == keys.name) {
            return Err(place.error(format!("handle `{}` is given twice", keys.name), "keep one, or rename it"));
        }
        let [at, from, to] = [&keys.at, &keys.from, &keys.to].map(|name| chosen(&Landmark::NAMES, name.as_deref()));
        let kind = match (keys.kind, at, from, to) {
            (None, None, None, None) => None,
            (Some(HandleType::Point), Some(at), None, None) => Some(HandleKind::Point(at)),
            (Some(_), None, Some(from), Some(to)) if from == to => {
                return Err(place.error("this handle's `from` and `to` are the same", "give two different landmarks"));
            }
            (Some(HandleType::Direction), None, Some(from), Some(to)) => Some(HandleKind::Direction(from, to)),
            (Some(HandleType::Distance), None, Some(from), Some(to)) => Some(HandleKind::Distance(from, to)),
            _ => {
                let remedy =
                    "give a point `at`, a direction or a distance `from` and `to`, and one with no `type` neither";
                return Err(place.error("this handle's landmarks do not fit its `type`", remedy));
            }
        };
        requests.push(Located {
            value: HandleRequest { name: keys.name, kind, weight: keys.weight },
            place: place.clone(),
        });
    }
    Ok(requests)
}
