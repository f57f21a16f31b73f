//! Handles: measures of a pose that the captured and the simplified character both have.

use super::document::Node;
use super::table::{Table, suggest};
use super::{Located, Model};
use crate::body::Side::{self, Left, Right};
use crate::error::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landmark {
    MassCentre,
    /// The mass centre of everything above the waist.
    UpperBody,
    /// Midway between the hips.
    Pelvis,
    /// The head's mass centre.
    Head,
    Shoulder(Side),
    Hip(Side),
    Knee(Side),
    Ankle(Side),
    Heel(Side),
    Ball(Side),
}

impl Landmark {
    pub const NAMES: [(&'static str, Self); 16] = [
        ("mass_centre", Self::MassCentre),
        ("upper_body", Self::UpperBody),
        ("pelvis", Self::Pelvis),
        ("head", Self::Head),
        ("left_shoulder", Self::Shoulder(Left)),
        ("right_shoulder", Self::Shoulder(Right)),
        ("left_hip", Self::Hip(Left)),
        ("right_hip", Self::Hip(Right)),
        ("left_knee", Self::Knee(Left)),
        ("right_knee", Self::Knee(Right)),
        ("left_ankle", Self::Ankle(Left)),
        ("right_ankle", Self::Ankle(Right)),
        ("left_heel", Self::Heel(Left)),
        ("right_heel", Self::Heel(Right)),
        ("left_ball", Self::Ball(Left)),
        ("right_ball", Self::Ball(Right)),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, landmark)| *landmark == self).map_or("", |(name, _)| name)
    }

    /// The foot that it lies on, if any.
    pub fn foot(self) -> Option<Side> {
        if let Self::Ankle(side) | Self::Heel(side) | Self::Ball(side) = self { Some(side) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HandleKind {
    Point(Landmark),
    /// From the first landmark toward the second.
    Direction(Landmark, Landmark),
    Distance(Landmark, Landmark),
}

impl HandleKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Point(_) => "point",
            Self::Direction(..) => "direction",
            Self::Distance(..) => "distance",
        }
    }

    /// Each landmark with the key that gives it.
    pub fn landmarks(self) -> Vec<(&'static str, Landmark)> {
        match self {
            Self::Point(at) => vec![("at", at)],
            Self::Direction(from, to) | Self::Distance(from, to) => vec![("from", from), ("to", to)],
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Handle {
    pub name: String,
    pub kind: HandleKind,
    pub weight: f64,
}

/// A `[[handle]]` table: a new handle or, with no `kind`, a new weight for one of the model's own.
#[derive(Debug, Clone)]
pub(crate) struct HandleRequest {
    pub name: String,
    pub kind: Option<HandleKind>,
    pub weight: Option<f64>,
}

impl Handle {
    /// The model's own handles, changed and added to by `requests`.
    pub fn resolve(model: Model, requests: &[Located<HandleRequest>]) -> Result<Vec<Self>> {
        let mut handles = Self::own(model);
        for Located { value: request, place } in requests {
            let own = handles.iter().position(|handle| handle.name == request.name);
            let Some(kind) = request.kind.or(own.map(|index| handles[index].kind)) else {
                let names: Vec<&str> = handles.iter().map(|handle| handle.name.as_str()).collect();
                let remedy =
                    format!("to add it, give its `type`; to weigh another, {}", suggest(&request.name, &names));
                return Err(place.error(format!("the {} has no handle `{}`", model.name(), request.name), remedy));
            };
            if model == Model::Hopper && kind.landmarks().iter().any(|(_, at)| matches!(at, Landmark::Knee(_))) {
                return Err(place.error("the hopper has no knees", "set `model = \"biped\"` under [character]"));
            }
            let weight = request.weight.or(own.map(|index| handles[index].weight)).unwrap_or(1.0);
            let handle = Self { name: request.name.clone(), kind, weight };
            match own {
                Some(index) => handles[index] = handle,
                None => handles.push(handle),
            }
        }
        Ok(handles)
    }

    /// About as many numbers as the model has degrees of freedom. The mass centre carries the physics, and the feet
    /// the contacts, so they weigh most.
    fn own(model: Model) -> Vec<Self> {
        use HandleKind::{Direction, Point};
        use Landmark::{Ball, Heel, Hip, MassCentre, Shoulder, UpperBody};
        let point = |at: Landmark, weight: f64| Self { name: at.name().to_owned(), kind: Point(at), weight };
        let across = |name: &str, end: fn(Side) -> Landmark| Self {
            name: name.to_owned(),
            kind: Direction(end(Right), end(Left)),
            weight: 1.0,
        };
        let mut handles = vec![point(MassCentre, 3.0), point(UpperBody, 1.0), across("hips", Hip)];
        if model == Model::Biped {
            handles.push(across("shoulders", Shoulder));
        }
        handles.extend(Side::BOTH.into_iter().flat_map(|side| [point(Heel(side), 1.0), point(Ball(side), 2.0)]));
        handles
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
