//! Each type of edit: its keys, their ranges and their defaults.

use std::ops::RangeInclusive;

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::error::Result;
use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::Vec3;

use super::values::BODY_AXES;
use super::{Change, Edit, Frames, JointGroup, Length, LimbChoice, PinTarget, SegmentChoice, Spell, Vector};
use crate::problem::Located;
use crate::problem::document::{Node, Value};
use crate::problem::table::Table;

const PLANETS: [(&str, f64); 3] = [("moon", 1.62), ("mars", 3.71), ("earth", EARTH_GRAVITY)];
const FEET: [(&str, Option<Side>); 3] = [("left", Some(Side::Left)), ("right", Some(Side::Right)), ("both", None)];
/// Seconds over which a pin or a change of tension comes on and goes off.
const EASE: f64 = 0.25;

type Reader = fn(&Table<'_>) -> Result<Change>;

const TYPES: [(&str, &[&str], Reader); 24] = [
    ("gravity", &["value"], gravity),
    ("friction", &["value"], |table| Ok(Change::Friction(required(table, "value", 0.01..=3.0, "", "0.3")?))),
    ("slope", &["forward", "left"], slope),
    ("curve", &["radius"], curve),
    ("obstacle", &["centre", "size", "turn", "space"], obstacle),
    ("footprint", &["foot", "frames", "move", "turn", "free", "space"], footprint),
    ("limb_length", &["limb", "scale"], limb_length),
    ("segment_mass", &["segment", "scale", "move"], segment_mass),
    ("lock_joint", &["joint", "angle"], lock_joint),
    ("muscle", &["joints", "stiffness", "damping", "strength"], muscle),
    ("tension", &["joints", "scale", "frames", "ease"], tension),
    ("load", &["at", "mass", "frames"], load),
    ("force", &["at", "force", "frames", "space"], force),
    ("duration", &["of", "foot", "frames", "seconds", "scale"], duration),
    ("loop", &["frames"], |_| Ok(Change::Loop)),
    ("jump_height", &["height", "frames"], |table| {
        Ok(Change::JumpHeight(required(table, "height", 0.0..=100.0, "metres", "0.5")?))
    }),
    ("pin", &["joint", "frames", "position", "move", "direction", "ease", "space"], pin),
    ("impact", &["max_body_weights", "softness", "frames"], impact),
    ("balance", &["amount"], |table| Ok(Change::Balance(required(table, "amount", 0.0..=1.0, "", "0.8")?))),
    ("fidelity", &["weight"], |table| Ok(Change::Fidelity(required(table, "weight", 0.05..=20.0, "", "3")?))),
    ("retarget", &["to", "metres_per_unit", "scale"], retarget),
    ("sketch", &["times"], sketch),
    ("brace", &["frames"], |table| table.require("frames", "frames = [90, 180]", Frames::read).map(|_| Change::Brace)),
    ("action", &["frames", "joint", "seconds", "delay", "max_force"], action),
];

pub(in crate::problem) fn read_all(nodes: &[Node]) -> Result<Vec<Edit>> {
    let mut edits: Vec<Edit> = Vec::new();
    for node in nodes {
        let choices = TYPES.map(|entry| (entry.0, entry));
        let (name, keys, read) =
            Table::unchecked(node, "an edit")?.require("type", "type = \"gravity\"", |field| field.choice(&choices))?;
        let table = Table::new(node, &format!("this `{name}` edit"), &[&["type"], keys].concat())?;
        let edit = Edit {
            name,
            place: node.place.clone(),
            frames: table.get("frames", Frames::read)?,
            change: read(&table)?,
            node: node.clone(),
        };
        if edits.iter().any(|earlier| earlier.clashes_with(&edit)) {
            let remedy = "keep one of the two, or give them parts or frames that do not overlap";
            return Err(table.error("sets what an earlier one has set", remedy));
        }
        edits.push(edit);
    }
    Ok(edits)
}

fn optional(table: &Table<'_>, key: &str, range: RangeInclusive<f64>, unit: &str) -> Result<Option<f64>> {
    table.get(key, |field| field.number(range, unit))
}

fn required(table: &Table<'_>, key: &str, range: RangeInclusive<f64>, unit: &str, example: &str) -> Result<f64> {
    table.require(key, &format!("{key} = {example}"), |field| field.number(range, unit))
}

fn vector(table: &Table<'_>, key: &str, unit: &str, example: &str) -> Result<Vector> {
    let vector = Vector::read(table, key, unit)?;
    vector.ok_or_else(|| table.error(&format!("has no `{key}`"), &format!("add one, as in {key} = {example}")))
}

fn joint(table: &Table<'_>, key: &str) -> Result<Located<String>> {
    table.require(key, &format!("{key} = \"left_hand\""), |field| Ok(field.locate(field.text()?.to_owned())))
}

fn group(table: &Table<'_>) -> Result<JointGroup> {
    table.require("joints", "joints = \"arms\"", |field| field.choice(&JointGroup::NAMES))
}

fn ease(table: &Table<'_>) -> Result<f64> {
    Ok(optional(table, "ease", 0.0..=10.0, "seconds")?.unwrap_or(EASE))
}

fn turn(table: &Table<'_>) -> Result<f64> {
    Ok(optional(table, "turn", -720.0..=720.0, "degrees")?.unwrap_or(0.0).to_radians())
}

/// Refuses a table with none of `keys`.
fn any_of(table: &Table<'_>, keys: &[&str]) -> Result<()> {
    if keys.iter().any(|key| table.has(key)) {
        return Ok(());
    }
    Err(table.error("changes nothing", &format!("add `{}`", keys.join("` or `"))))
}

fn gravity(table: &Table<'_>) -> Result<Change> {
    let value = table.require("value", "value = \"moon\"", |field| match field.node.value {
        Value::Text(_) => field.choice(&PLANETS),
        _ => field.number(0.1..=100.0, "m/s², or \"moon\", \"mars\" or \"earth\""),
    })?;
    Ok(Change::Gravity(value))
}

fn slope(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["forward", "left"])?;
    let angle = |key: &str| Ok(optional(table, key, -40.0..=40.0, "degrees")?.unwrap_or(0.0).to_radians());
    Ok(Change::Slope { forward: angle("forward")?, left: angle("left")? })
}

fn curve(table: &Table<'_>) -> Result<Change> {
    match required(table, "radius", -1e4..=1e4, "metres", "4")? {
        radius if radius.abs() < 0.5 => {
            Err(table.error("is too tight", "give a `radius` of at least 0.5 m; a negative one turns right"))
        }
        radius => Ok(Change::Curve(radius)),
    }
}

fn retarget(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["to", "scale"])?;
    Ok(Change::Retarget {
        to: table.get("to", |field| Ok(field.locate(field.text()?.to_owned())))?,
        metres_per_unit: optional(table, "metres_per_unit", 1e-6..=1e3, "metres")?,
        scale: optional(table, "scale", 0.2..=5.0, "times its height")?.unwrap_or(1.0),
    })
}

fn sketch(table: &Table<'_>) -> Result<Change> {
    /// Seconds.
    const GAPS: RangeInclusive<f64> = 0.05..=60.0;
    let times = table.get("times", |field| {
        let items = if let Value::List(items) = &field.node.value { items.as_slice() } else { &[] };
        let times: Vec<f64> =
            items.iter().map(|item| if let Value::Number(time) = item.value { time } else { f64::NAN }).collect();
        let is_sound = times.len() > 1 && times.windows(2).all(|pair| GAPS.contains(&(pair[1] - pair[0] + 1e-9)));
        is_sound
            .then_some(times)
            .ok_or_else(|| field.wrong("the second of each key pose, 0.05 to 60 s after the last, as in [0, 0.5, 1.2]"))
    })?;
    Ok(Change::Sketch { times })
}

fn action(table: &Table<'_>) -> Result<Change> {
    /// Seconds.
    const DELAY: f64 = 0.2;
    Ok(Change::Action {
        joint: table.has("joint").then(|| joint(table, "joint")).transpose()?,
        seconds: optional(table, "seconds", 0.1..=600.0, "seconds")?,
        delay: optional(table, "delay", 0.0..=60.0, "seconds")?.unwrap_or(DELAY),
        max_force: optional(table, "max_force", 1.0..=1e6, "newtons")?,
    })
}

fn obstacle(table: &Table<'_>) -> Result<Change> {
    let centre = vector(table, "centre", "metres", "{ forward = 0.6 }")?;
    let size = vector(table, "size", "metres", "{ forward = 0.1, left = 2, up = 0.4 }")?;
    if size.parts().min() <= 0.0 {
        return Err(table.error("has a `size` that is flat", "give all three of its parts, each above 0"));
    }
    Ok(Change::Obstacle { centre, size, turn: turn(table)? })
}

fn footprint(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["move", "turn", "free"])?;
    Ok(Change::Footprint {
        foot: table.require("foot", "foot = \"both\"", |field| field.choice(&FEET))?,
        shift: Vector::read(table, "move", "metres")?.unwrap_or(Vector::Stage(Vec3::zeros())),
        turn: turn(table)?,
        free: table.get("free", |field| field.flag())?.unwrap_or(false),
    })
}

fn limb_length(table: &Table<'_>) -> Result<Change> {
    Ok(Change::LimbLength {
        limb: table.require("limb", "limb = \"left_leg\"", |field| field.choice(&LimbChoice::NAMES))?,
        scale: required(table, "scale", 0.25..=4.0, "times the captured length", "0.9")?,
    })
}

fn segment_mass(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["scale", "move"])?;
    Ok(Change::SegmentMass {
        segment: table.require("segment", "segment = \"belly\"", |field| field.choice(&SegmentChoice::NAMES))?,
        scale: optional(table, "scale", 0.05..=20.0, "times its mass")?.unwrap_or(1.0),
        shift: table.get("move", |field| field.vector(BODY_AXES, "metres"))?.unwrap_or_default(),
    })
}

fn lock_joint(table: &Table<'_>) -> Result<Change> {
    Ok(Change::LockJoint {
        joint: joint(table, "joint")?,
        angle: optional(table, "angle", 0.0..=150.0, "degrees")?.map(f64::to_radians),
    })
}

fn muscle(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["stiffness", "damping", "strength"])?;
    let scale = |key: &str| Ok(optional(table, key, 0.05..=20.0, "times the usual")?.unwrap_or(1.0));
    Ok(Change::Muscle {
        group: group(table)?,
        stiffness: scale("stiffness")?,
        damping: scale("damping")?,
        strength: scale("strength")?,
    })
}

fn tension(table: &Table<'_>) -> Result<Change> {
    Ok(Change::Tension {
        group: group(table)?,
        scale: required(table, "scale", 0.05..=20.0, "times the usual", "0.3")?,
        ease: ease(table)?,
    })
}

fn load(table: &Table<'_>) -> Result<Change> {
    Ok(Change::Load { at: joint(table, "at")?, mass: required(table, "mass", 0.0..=1e5, "kg", "20")? })
}

fn force(table: &Table<'_>) -> Result<Change> {
    Ok(Change::Force { at: joint(table, "at")?, force: vector(table, "force", "newtons", "{ forward = -100 }")? })
}

fn duration(table: &Table<'_>) -> Result<Change> {
    let foot = table.get("foot", |field| field.choice(&FEET))?;
    let spells = [("clip", Spell::Clip), ("flight", Spell::Flight), ("footprint", Spell::Footprint(foot.flatten()))];
    let of = table.require("of", "of = \"flight\"", |field| field.choice(&spells))?;
    if of == Spell::Clip && table.has("frames") || foot.is_some() && !matches!(of, Spell::Footprint(_)) {
        return Err(table.error(
            "has a key that its `of` does not take",
            "`frames` picks flights or footprints, and `foot` only footprints",
        ));
    }
    match (
        optional(table, "seconds", 0.03..=3600.0, "seconds")?,
        optional(table, "scale", 0.1..=10.0, "times the captured length")?,
    ) {
        (Some(seconds), None) => Ok(Change::Duration { of, length: Length::Seconds(seconds) }),
        (None, Some(scale)) => Ok(Change::Duration { of, length: Length::Scale(scale) }),
        _ => Err(table.error("needs one length", "give either `seconds` or `scale`")),
    }
}

fn pin(table: &Table<'_>) -> Result<Change> {
    let read = |key: &str| Vector::read(table, key, "metres");
    let target = match (read("position")?, read("move")?, read("direction")?) {
        (None, None, None) => PinTarget::Hold,
        (Some(position), None, None) => PinTarget::Position(position),
        (None, Some(shift), None) => PinTarget::Shift(shift),
        (None, None, Some(direction)) if direction.parts().norm() > 1e-6 => PinTarget::Direction(direction),
        _ => {
            return Err(
                table.error("has no one target", "give one of `position`, `move` and a `direction` that is not 0")
            );
        }
    };
    Ok(Change::Pin { joint: joint(table, "joint")?, target, ease: ease(table)? })
}

fn impact(table: &Table<'_>) -> Result<Change> {
    any_of(table, &["max_body_weights", "softness"])?;
    Ok(Change::Impact {
        cap: optional(table, "max_body_weights", 0.01..=100.0, "body weights")?,
        softness: optional(table, "softness", 0.0..=20.0, "")?.unwrap_or(0.0),
    })
}
