//! The edits: what each says, and how it is read.

use std::fmt;

use super::document::{Node, Value};
use super::table::{Field, Table, whole};
use crate::body::{EARTH_GRAVITY, Side};
use crate::error::{Place, Result};
use crate::motion::geometry::Vec3;

const PLANETS: [(&str, f64); 3] = [("moon", 1.62), ("mars", 3.71), ("earth", EARTH_GRAVITY)];
const FEET: [(&str, Option<Side>); 3] = [("left", Some(Side::Left)), ("right", Some(Side::Right)), ("both", None)];

#[derive(Debug, Clone)]
pub(crate) struct Edit {
    pub place: Place,
    pub change: Change,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Gravity(f64),
    LimbLength {
        limb: LimbChoice,
        scale: f64,
    },
    Impact {
        max_body_weights: f64,
        frames: Option<Frames>,
    },
    /// With no `foot`, both.
    Footprint {
        foot: Option<Side>,
        frames: Option<Frames>,
        shift: Vector,
        turn_degrees: f64,
    },
}

/// Frame numbers as the user gives them, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frames {
    pub first: i64,
    pub last: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LimbChoice {
    pub legs: bool,
    /// With none, both.
    pub side: Option<Side>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Vector {
    /// Left, up and forward on the stage.
    Stage(Vec3),
    /// Left, up and forward of the way the character faces at that moment.
    Heading(Vec3),
    /// Along the file's axes.
    Clip(Vec3),
}

impl Vector {
    pub fn parts(self) -> Vec3 {
        let (Self::Stage(parts) | Self::Heading(parts) | Self::Clip(parts)) = self;
        parts
    }

    pub fn space(self) -> &'static str {
        match self {
            Self::Stage(_) => "stage",
            Self::Heading(_) => "heading",
            Self::Clip(_) => "clip",
        }
    }

    /// `parts` in this vector's space, each with its key, in the order in which users write them.
    pub fn named(self, parts: &Vec3) -> [(&'static str, f64); 3] {
        match self {
            Self::Clip(_) => [("x", parts.x), ("y", parts.y), ("z", parts.z)],
            _ => [("forward", parts.z), ("left", parts.x), ("up", parts.y)],
        }
    }
}

impl Frames {
    pub(super) fn read(field: &Field<'_>) -> Result<Self> {
        let ends =
            if let Value::List(items) = &field.node.value { items.iter().map(whole).collect() } else { Vec::new() };
        match ends[..] {
            [Some(first), Some(last)] if first <= last => Ok(Self { first, last }),
            _ => Err(field.wrong("two whole numbers in rising order, as in [10, 120]")),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.first, self.last)
    }
}

impl LimbChoice {
    const NAMES: [(&'static str, Self); 6] = [
        ("left_leg", Self { legs: true, side: Some(Side::Left) }),
        ("right_leg", Self { legs: true, side: Some(Side::Right) }),
        ("legs", Self { legs: true, side: None }),
        ("left_arm", Self { legs: false, side: Some(Side::Left) }),
        ("right_arm", Self { legs: false, side: Some(Side::Right) }),
        ("arms", Self { legs: false, side: None }),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |side| self.side.is_none_or(|chosen| chosen == *side))
    }
}

impl Change {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Gravity(_) => "gravity",
            Self::LimbLength { .. } => "limb_length",
            Self::Impact { .. } => "impact",
            Self::Footprint { .. } => "footprint",
        }
    }

    /// The frames that it is limited to.
    pub fn frames(&self) -> Option<Frames> {
        if let Self::Impact { frames, .. } | Self::Footprint { frames, .. } = self { *frames } else { None }
    }

    /// Whether both set one quantity, which would leave it in doubt.
    fn clashes_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Gravity(_), Self::Gravity(_)) => true,
            (Self::LimbLength { limb: a, .. }, Self::LimbLength { limb: b, .. }) => {
                a.legs == b.legs && a.sides().any(|side| b.sides().any(|other| other == side))
            }
            (Self::Impact { frames: a, .. }, Self::Impact { frames: b, .. }) => {
                a.zip(*b).is_none_or(|(a, b)| a.overlaps(b))
            }
            _ => false,
        }
    }
}

type Reader = fn(&Table<'_>, &Place) -> Result<Change>;

/// Each type of edit, with its keys and its reader.
const TYPES: [(&str, (&[&str], Reader)); 4] = [
    ("gravity", (&["type", "value"], gravity)),
    ("limb_length", (&["type", "limb", "scale"], limb_length)),
    ("impact", (&["type", "max_body_weights", "frames"], impact)),
    ("footprint", (&["type", "foot", "frames", "move", "turn", "space"], footprint)),
];

pub(super) fn read_all(nodes: &[Node]) -> Result<Vec<Edit>> {
    let mut edits: Vec<Edit> = Vec::new();
    for node in nodes {
        let (keys, read) =
            Table::unchecked(node, "an edit")?.require("type", "type = \"gravity\"", |field| field.choice(&TYPES))?;
        let change = read(&Table::new(node, "this edit", keys)?, &node.place)?;
        if edits.iter().any(|earlier| earlier.change.clashes_with(&change)) {
            let message = format!("this `{}` edit sets what an earlier one has set", change.name());
            return Err(node
                .place
                .error(message, "keep one of the two, or give them limbs or frames that do not overlap"));
        }
        edits.push(Edit { place: node.place.clone(), change });
    }
    Ok(edits)
}

fn gravity(table: &Table<'_>, _: &Place) -> Result<Change> {
    let value = table.require("value", "value = \"moon\"", |field| match field.node.value {
        Value::Text(_) => field.choice(&PLANETS),
        _ => field.number(0.1..=100.0, "m/s², or \"moon\", \"mars\" or \"earth\""),
    })?;
    Ok(Change::Gravity(value))
}

fn limb_length(table: &Table<'_>, _: &Place) -> Result<Change> {
    Ok(Change::LimbLength {
        limb: table.require("limb", "limb = \"left_leg\"", |field| field.choice(&LimbChoice::NAMES))?,
        scale: table.require("scale", "scale = 0.9", |field| field.number(0.25..=4.0, "times the captured length"))?,
    })
}

fn impact(table: &Table<'_>, _: &Place) -> Result<Change> {
    let cap = |field: &Field<'_>| field.number(0.01..=100.0, "body weights");
    Ok(Change::Impact {
        max_body_weights: table.require("max_body_weights", "max_body_weights = 2.0", cap)?,
        frames: table.get("frames", Frames::read)?,
    })
}

fn footprint(table: &Table<'_>, place: &Place) -> Result<Change> {
    type Space = (fn(Vec3) -> Vector, [&'static str; 3]);
    const BODY_AXES: [&str; 3] = ["left", "up", "forward"];
    const SPACES: [(&str, Space); 3] = [
        ("stage", (Vector::Stage, BODY_AXES)),
        ("heading", (Vector::Heading, BODY_AXES)),
        ("clip", (Vector::Clip, ["x", "y", "z"])),
    ];
    let (space, axes) = table.get("space", |field| field.choice(&SPACES))?.unwrap_or(SPACES[0].1);
    let shift = table.get("move", |field| field.vector(axes))?;
    let turn = table.get("turn", |field| field.number(-720.0..=720.0, "degrees"))?;
    if shift.is_none() && turn.is_none() {
        return Err(
            place.error("this `footprint` edit changes nothing", "add `move = { forward = 0.2 }` or `turn = 30`")
        );
    }
    Ok(Change::Footprint {
        foot: table.require("foot", "foot = \"both\"", |field| field.choice(&FEET))?,
        frames: table.get("frames", Frames::read)?,
        shift: space(shift.unwrap_or_default()),
        turn_degrees: turn.unwrap_or(0.0),
    })
}
