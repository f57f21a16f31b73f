//! A motion's contacts, cut to some of its frames or joined to those of the next.

use std::ops::Range;

use super::{BodyContact, Footprint};

#[derive(Debug, Clone, Default)]
pub struct Contacts {
    pub footprints: Vec<Footprint>,
    pub body_contacts: Vec<BodyContact>,
}

/// The part of `range` in `frames`, counted from their start.
pub fn overlap(range: &Range<usize>, frames: &Range<usize>) -> Option<Range<usize>> {
    let (start, end) = (range.start.max(frames.start), range.end.min(frames.end));
    (start < end).then(|| start - frames.start..end - frames.start)
}

impl Contacts {
    /// The parts that lie in `frames`, counted from their start.
    pub fn within(footprints: &[Footprint], body_contacts: &[BodyContact], frames: &Range<usize>) -> Self {
        let print = |print: &Footprint| {
            let shared = overlap(&print.frames, frames)?;
            let supports = shared.clone().filter_map(|frame| print.support(frames.start + frame)).collect();
            Some(Footprint { frames: shared, supports, ..*print })
        };
        let contact = |own: &BodyContact| Some(BodyContact { frames: overlap(&own.frames, frames)?, ..*own });
        Self {
            footprints: footprints.iter().filter_map(print).collect(),
            body_contacts: body_contacts.iter().filter_map(contact).collect(),
        }
    }

    /// Adds those of a motion that follows from the frame `first` on. A contact that goes on from one of these lengthens it.
    pub fn append(&mut self, next: Self, first: usize) {
        let later = |frames: &Range<usize>| frames.start + first..frames.end + first;
        for print in next.footprints {
            let frames = later(&print.frames);
            match self.footprints.iter_mut().rfind(|own| own.limb == print.limb) {
                Some(begun) if begun.frames.end == first && frames.start == first => {
                    begun.frames.end = frames.end;
                    begun.supports.extend(print.supports);
                }
                _ => self.footprints.push(Footprint { frames, ..print }),
            }
        }
        for contact in next.body_contacts {
            let frames = later(&contact.frames);
            let goes_on = |own: &&mut BodyContact| {
                own.frames.end == first
                    && frames.start == first
                    && (own.site, own.surface.name()) == (contact.site, contact.surface.name())
            };
            match self.body_contacts.iter_mut().rfind(goes_on) {
                Some(begun) => begun.frames.end = frames.end,
                None => self.body_contacts.push(BodyContact { frames, ..contact }),
            }
        }
    }
}
