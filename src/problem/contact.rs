//! `[[contact]]`: the user's word on when a foot is down, over what was inferred.

use super::document::Node;
use super::table::Table;
use super::{Frames, Located};
use crate::body::Side;
use crate::error::Result;

#[derive(Debug, Clone)]
pub(super) struct Contact {
    pub side: Side,
    pub frames: Frames,
    pub is_down: bool,
}

pub(super) fn read(node: &Node) -> Result<Located<Contact>> {
    const LIMBS: [(&str, Side); 2] = [("left_foot", Side::Left), ("right_foot", Side::Right)];
    let table = Table::new(node, "this contact", &["limb", "frames", "down"])?;
    let value = Contact {
        side: table.require("limb", "limb = \"left_foot\"", |field| field.choice(&LIMBS))?,
        frames: table.require("frames", "frames = [10, 40]", Frames::read)?,
        is_down: table.get("down", |field| field.flag())?.unwrap_or(true),
    };
    Ok(Located { value, place: node.place.clone() })
}
