//! The body parts that the user has named, in a clip or in the target of a `retarget`.

use ballon_core::error::{Error, Place, Result};
use ballon_core::humanoid::{GivenParts, Humanoid, PARTS};
use ballon_core::motion::Skeleton;

use crate::problem::Located;
use crate::text::suggest;

/// The joint's name that is given for each of [`PARTS`].
#[derive(Clone, Copy)]
pub(super) struct NamedParts<'a>(pub &'a [Option<Located<String>>]);

impl NamedParts<'_> {
    pub fn joints(self, skeleton: &Skeleton) -> Result<GivenParts> {
        let (labels, mut parts) = (skeleton.labels(), GivenParts::default());
        let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
        for (joint, name) in parts.0.iter_mut().zip(self.0) {
            let Some(Located { value, place }) = name else { continue };
            let exact = labels.iter().position(|label| label == value);
            let found = exact.or_else(|| labels.iter().position(|label| label.eq_ignore_ascii_case(value)));
            let missing = || place.error(format!("the skeleton has no joint {value:?}"), suggest(value, &labels));
            *joint = Some(found.ok_or_else(missing)?);
        }
        Ok(parts)
    }

    /// The error for a `part` that is not as `wanted`. `file` is the place of the skeleton.
    pub fn misfit(self, part: &str, wanted: &str, file: &Place) -> Error {
        let name = PARTS.iter().zip(self.0).find_map(|(known, name)| name.as_ref().filter(|_| *known == part));
        name.map_or(file, |name| &name.place).error(
            format!("`{part}` must be {wanted}"),
            "`ballon inspect` shows the parts that were found; name all of a limb's if it missed that limb",
        )
    }

    /// A warning for each of the given toes that cannot bend. They are not refused, since the completed problems of release
    /// 0.1 name such toes.
    pub fn unused(self, body: &Humanoid) -> Vec<String> {
        let used = body.parts();
        let given = PARTS.iter().zip(self.0).filter(|(_, name)| name.is_some());
        (given.filter(|(part, _)| used.iter().all(|(own, _)| own != *part)))
            .map(|(part, _)| format!("`{part}` does not turn, or is not ahead of the ankle, so that foot has no toes"))
            .collect()
    }
}
