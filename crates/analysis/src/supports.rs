//! All that bears weight but the soles on the floor.

use std::ops::Range;

use ballon_core::contact::{BodyContact, Footprint, Surface};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{UP, Vec3};

use super::{Analysis, Measurement};

/// A site bears weight while it carries this share of the body's.
const LEAST_LOAD: f64 = 0.03;
/// Seconds. Two intervals in which one part bears on one surface are joined across a shorter pause.
const LONGEST_PAUSE: f64 = 0.2;
/// Metres for the reference adult. A part that slips further while it bears weight slides.
const LEAST_SLIDE: f64 = 0.05;
/// Metres. A footprint further than this from the floor is on something else.
const FLOOR_TOLERANCE: f64 = 1e-3;

/// An interval in which one body part bears weight on one surface.
#[derive(Debug, Clone)]
pub struct LoadedSupport {
    pub part: String,
    pub frames: Range<usize>,
    pub surface: Surface,
    /// Whether the user gave the surface.
    pub is_given: bool,
    pub slides: bool,
    /// The mean point at which its force acts.
    pub at: Vec3,
    /// The largest force on any one of its sites, in newtons.
    pub peak_force: f64,
}

impl Measurement<'_> {
    pub(super) fn is_on_floor(&self, print: &Footprint) -> bool {
        /// Metres for the reference adult. A footprint that a window cuts is where the captured foot hovers or sinks.
        const SEAM_DRIFT: f64 = 0.04;
        let tolerance = if print.is_given { FLOOR_TOLERANCE } else { SEAM_DRIFT * self.body.size() };
        self.environment.floor.clearance(&print.position).abs() < tolerance
    }
}

impl Analysis<'_> {
    /// In order of their first frames.
    pub fn supports(&self) -> Vec<LoadedSupport> {
        let measurement = self.measurement;
        let mut parts: Vec<LoadedSupport> =
            measurement.body_contacts.iter().flat_map(|contact| self.loaded(contact)).collect();
        for print in measurement.footprints.iter().filter(|print| !print.frames.is_empty()) {
            let is_on_floor = measurement.is_on_floor(print);
            if print.limb.is_hand() || !is_on_floor {
                parts.push(LoadedSupport {
                    part: print.limb.name().to_owned(),
                    frames: print.frames.clone(),
                    surface: if is_on_floor { Surface::Floor } else { Surface::Face(print.plane()) },
                    is_given: print.is_given,
                    slides: false,
                    at: print.position,
                    peak_force: greatest(
                        print.frames.clone().map(|frame| self.forces[frame].limbs[print.limb.index()].norm()),
                    ),
                });
            }
        }
        parts.sort_by_key(|part| part.frames.start);

        let pause = (LONGEST_PAUSE / measurement.frame_time) as usize;
        let mut supports: Vec<LoadedSupport> = Vec::new();
        for part in parts {
            let continued = supports.iter_mut().rfind(|last| last.part == part.part && last.surface == part.surface);
            match continued.filter(|last| part.frames.start <= last.frames.end + pause) {
                Some(last) => {
                    last.frames.end = last.frames.end.max(part.frames.end);
                    last.slides |= part.slides;
                    last.peak_force = last.peak_force.max(part.peak_force);
                }
                None => supports.push(part),
            }
        }
        supports
    }

    /// The intervals in which `contact` carries a load.
    fn loaded(&self, contact: &BodyContact) -> Vec<LoadedSupport> {
        let measurement = self.measurement;
        let (body, world, floor) = (measurement.body, &measurement.world, &measurement.environment.floor);
        let force = |frame: usize| {
            let own = self.forces[frame].sites.iter().filter(|own| own.site == contact.site);
            own.map(|own| own.force).sum::<Vec3>().norm()
        };
        let weight = body.mass * measurement.environment.gravity;
        let describe = |BodyContact { frames, .. }: BodyContact| {
            let slips =
                (frames.start + 1..frames.end).map(|frame| contact.slip(body, floor, &world[frame - 1], &world[frame]));
            let normal = contact.surface.plane(floor).map_or(UP, |plane| plane.normal);
            let points = frames.clone().map(|frame| contact.locate(body, floor, &world[frame]).0);
            LoadedSupport {
                part: body.part_name(contact.site, &world[(frames.start + frames.end) / 2], &normal),
                surface: contact.surface,
                is_given: contact.is_given,
                slides: contact.surface.moves() || slips.sum::<Vec3>().norm() > LEAST_SLIDE * body.size(),
                at: points.sum::<Vec3>() / frames.len() as f64,
                peak_force: greatest(frames.clone().map(force)),
                frames,
            }
        };
        contact.parts(|frame| force(frame) > LEAST_LOAD * weight).into_iter().map(describe).collect()
    }
}
