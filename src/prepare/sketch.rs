//! The `sketch` edit's first step: key poses, or a rough clip, replaced by a draft with planted feet.

use ballon_core::capture::{Capture, Hints, Space};
use ballon_core::contact::Correction;
use ballon_core::error::Result;
use ballon_core::humanoid::Rig;
use ballon_formats::{Extent, bvh};

use super::Source;
use crate::problem::{PlacedEdit, Problem};
use crate::sketch::{self, SketchDraft};

/// Frames a second between key poses, unless `fps` is set.
const SKETCH_RATE: f64 = 60.0;

impl Problem {
    /// The `sketch` edit, and the times of its key poses if it has them.
    pub(crate) fn sketch(&self) -> Option<(&PlacedEdit, Option<&[f64]>)> {
        self.edits.iter().find_map(|placed| Some((placed, placed.edit.draft()?.key_times)))
    }

    /// Replaces a sketch by its draft, whose frames are numbered from the sketch's first, and gives the draft's contacts.
    pub(super) fn draft(&self, source: &mut Source, rig: &Rig, space: Space) -> Result<Vec<Correction>> {
        let Some((edit, times)) = self.sketch() else { return Ok(Vec::new()) };
        let rate = self.fps.unwrap_or(SKETCH_RATE).max(20.0);
        let keys: Option<Vec<usize>> =
            times.map(|times| times.iter().map(|time| ((time - times[0]) * rate).round() as usize).collect());
        if let Some(keys) = &keys {
            if keys.len() != source.file.clip.frames() || !keys.is_sorted_by(|a, b| a < b) {
                let message = format!(
                    "this `sketch` edit has {} `times` for {} key poses",
                    keys.len(),
                    source.file.clip.frames()
                );
                return Err(edit
                    .origin
                    .place
                    .error(message, "give one for each frame of the clip, or choose the keys with `frames`"));
            }
            let frames = keys.last().map_or(0, |last| last + 1);
            self.admit(source.work, &Extent::new(&source.file.clip.skeleton, frames, rate.recip()))?;
            source.file.clip = sketch::interpolate_keys(&source.file.clip, keys, rate.recip());
        }
        if source.file.clip.frames() < Capture::FEWEST_FRAMES {
            return Err(edit
                .origin
                .place
                .error("this `sketch` edit has too few frames", "give the `times` of the key poses, further apart"));
        }
        let hints = Hints { ground_speed: Some(0.0), ..self.hints.clone() };
        let drawn =
            Capture::new(&source.file.clip, rig.clone(), space, &hints, &[]).map_err(|misfit| self.misfit(misfit))?;
        let SketchDraft { clip, contacts, doubts } = sketch::draft(&drawn, keys.as_deref()).ok_or_else(|| {
            edit.origin.place.error("no foot of the sketch is on the floor", "draw a pose that stands, or set `floor`")
        })?;
        source.frames = source.frames.cropped(&(0..clip.frames()));
        let doubt = |(frames, doubt)| format!("in frames {}, the sketch {doubt}", source.frames.number(&frames));
        source.warnings.extend(doubts.into_iter().map(doubt));
        (source.file.clip, source.file.rows) =
            (rig.on_file_tree(space.clip_to_file(&clip)), bvh::ChannelRows::default());
        Ok(contacts)
    }
}
