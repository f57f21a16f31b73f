//! Where an edit was written, for its errors.

use ballon_core::capture::Capture;
use ballon_core::error::{Error, Place, Result};

use super::{Vector, VectorSpace};
use crate::text::suggest;

#[derive(Debug, Clone)]
pub(crate) struct EditOrigin {
    /// The edit's `type`.
    pub name: &'static str,
    pub place: Place,
    /// Each key that is given, with its place. One within a table is named as in `move.up`.
    pub keys: Vec<(String, Place)>,
}

impl EditOrigin {
    pub fn place_of(&self, key: &str) -> &Place {
        self.keys.iter().find(|(own, _)| own == key).map_or(&self.place, |(_, place)| place)
    }

    /// `fault` completes "this `gravity` edit …".
    pub fn error(&self, fault: &str, remedy: impl Into<String>) -> Error {
        self.place.error(format!("this `{}` edit {fault}", self.name), remedy)
    }

    /// Refuses an edit that gives none of `keys`.
    pub(super) fn require_any(&self, keys: &[&str]) -> Result<()> {
        if self.keys.iter().any(|(own, _)| keys.contains(&own.as_str())) {
            return Ok(());
        }
        Err(self.error("changes nothing", format!("add `{}`", keys.join("` or `"))))
    }

    /// Refuses the vector under `key` if its parts are named for another space.
    pub(super) fn check_axes(&self, key: &str, vector: Option<Vector>, space: VectorSpace) -> Result<()> {
        let Some(axis) = vector.and_then(|vector| vector.foreign_axis(space)) else { return Ok(()) };
        Err(self
            .place_of(&format!("{key}.{axis}"))
            .error(format!("unknown key `{axis}` in `{key}`"), suggest(axis, &space.axes())))
    }

    /// The joint called `name`, or the one that plays that body part. `key` is where the name was given.
    pub fn joint(&self, capture: &Capture, key: &str, name: &str) -> Result<usize> {
        let skeleton = &capture.clip.skeleton;
        let parts = capture.body.parts();
        let labels = skeleton.labels();
        let is_in_body = |joint: &usize| skeleton.descends(*joint, capture.body.rig.pelvis);
        let own = (0..skeleton.joints.len()).filter(is_in_body).map(|joint| (labels[joint].as_str(), joint));
        let hinges =
            capture.body.robot.iter().flat_map(|robot| &robot.hinges).map(|hinge| (hinge.name.as_str(), hinge.joint));
        let known: Vec<(&str, usize)> =
            parts.iter().map(|(part, joint)| (part.as_str(), *joint)).chain(own).chain(hinges).collect();
        let exact = known.iter().find(|(known, _)| *known == name);
        let found = exact.or_else(|| known.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)));
        found.map(|(_, joint)| *joint).ok_or_else(|| {
            let remedy = suggest(name, &parts.iter().map(|(part, _)| part.as_str()).collect::<Vec<_>>());
            let message = format!("the body has no joint {name:?}");
            self.place_of(key).error(message, format!("{remedy}, or a joint's name in the clip"))
        })
    }
}
