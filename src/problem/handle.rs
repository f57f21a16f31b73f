//! The `[[handle]]` tables.

use ballon_core::error::Result;
use ballon_spacetime::{Handle, HandleKind, Landmark, SimplifiedModel};

use super::Located;
use super::document::Node;
use super::table::{Table, suggest};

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

pub(super) fn read_all(nodes: &[Node]) -> Result<Vec<Located<HandleRequest>>> {
    let mut requests: Vec<Located<HandleRequest>> = Vec::new();
    for node in nodes {
        let request = read(node)?;
        if requests.iter().any(|earlier| earlier.value.name == request.name) {
            return Err(node
                .place
                .error(format!("handle `{}` is given twice", request.name), "keep one, or rename it"));
        }
        requests.push(Located { value: request, place: node.place.clone() });
    }
    Ok(requests)
}

fn read(node: &Node) -> Result<HandleRequest> {
    type Pair = Option<fn(Landmark, Landmark) -> HandleKind>;
    const TYPES: [(&str, Pair); 3] =
        [("point", None), ("direction", Some(HandleKind::Direction)), ("distance", Some(HandleKind::Distance))];
    let kind = Table::unchecked(node, "a handle")?.get("type", |field| field.choice(&TYPES))?;
    let (title, ends): (&str, &[&str]) = match kind {
        None => ("a handle with no `type`", &[]),
        Some(None) => ("a point handle", &["at"]),
        Some(Some(_)) => ("this handle", &["from", "to"]),
    };
    let table = Table::new(node, title, &[&["name", "type", "weight"], ends].concat())?;
    let landmark =
        |key: &str| table.require(key, &format!("{key} = \"left_ankle\""), |field| field.choice(&Landmark::NAMES));
    let kind = match kind {
        None => None,
        Some(None) => Some(HandleKind::Point(landmark("at")?)),
        Some(Some(_)) if landmark("from")? == landmark("to")? => {
            return Err(node.place.error("this handle's `from` and `to` are the same", "give two different landmarks"));
        }
        Some(Some(pair)) => Some(pair(landmark("from")?, landmark("to")?)),
    };
    Ok(HandleRequest {
        name: table.require("name", "name = \"mass_centre\"", |field| field.text())?.to_owned(),
        kind,
        weight: table.get("weight", |field| field.number(0.0..=100.0, ""))?,
    })
}
