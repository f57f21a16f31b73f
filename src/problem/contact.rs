//! `[[contact]]`: the user's word on when a foot or a hand is down, over what was inferred.

use ballon_core::error::Result;
use ballon_core::humanoid::Extremity;

use super::document::Node;
use super::table::Table;
use super::{Frames, Located};

#[derive(Debug, Clone)]
pub(crate) struct Contact {
    pub limb: Extremity,
    pub frames: Frames,
    pub is_down: bool,
}

pub(super) fn read(node: &Node) -> Result<Located<Contact>> {
    let table = Table::new(node, "this contact", &["limb", "frames", "down"])?;
    let value = Contact {
        limb: table.require("limb", "limb = \"left_foot\"", |field| field.choice(&Extremity::NAMES))?,
        frames: table.require("frames", "frames = [10, 40]", Frames::read)?,
        is_down: table.get("down", |field| field.flag())?.unwrap_or(true),
    };
    Ok(Located { value, place: node.place.clone() })
}
