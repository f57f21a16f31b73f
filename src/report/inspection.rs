//! What `inspect` found in a clip: its skeleton, units, body parts and contacts.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::motion::geometry::{FORWARD, UP, turn, unwrap_near};
use ballon_spacetime::{Handle, SimplifiedModel};
use serde::Serialize;

use super::summary::in_file;
use super::{HandleSummary, JSON_VERSION, SupportSummary, rounded};
use crate::edits::Frames;
use crate::prepare::{Source, Understood};

/// What was found in a clip. It displays as text for a person, and [`Self::to_json`] gives it to a program.
#[derive(Debug, Clone, Serialize)]
pub struct Inspection {
    version: u32,
    clip: String,
    frames: usize,
    frames_used: Frames,
    frame_time: f64,
    joints: usize,
    animations: Vec<String>,
    animation: Option<String>,
    humanoid: bool,
    metres_per_unit: Option<f64>,
    up_axis: Option<&'static str>,
    #[serde(flatten)]
    person: Option<HumanoidSummary>,
    footprints: Vec<FootprintSummary>,
    handprints: Vec<Handprint>,
    supports: Vec<SupportSummary>,
    flights: Vec<Frames>,
    warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
struct HumanoidSummary {
    stature: f64,
    mass: f64,
    floor: f64,
    ground_speed: f64,
    stage: BTreeMap<&'static str, [f64; 3]>,
    #[serde(serialize_with = "as_map")]
    parts: Vec<(String, String)>,
    model: &'static str,
    handles: Vec<HandleSummary>,
}

fn as_map<S: serde::Serializer>(parts: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(parts.iter().map(|(part, joint)| (part, joint)))
}

#[derive(Debug, Clone, Serialize)]
struct FootprintSummary {
    foot: &'static str,
    frames: Frames,
    forward: f64,
    left: f64,
    up: f64,
    turn: f64,
    supports: Vec<&'static str>,
}

#[derive(Debug, Clone, Serialize)]
struct Handprint {
    hand: &'static str,
    frames: Frames,
}

impl Inspection {
    /// `simplified` is the model that an edit would use, with its handles.
    pub(crate) fn new(
        clip: String,
        source: &Source,
        understood: &Understood,
        simplified: Option<(SimplifiedModel, &[Handle])>,
        supports: Vec<SupportSummary>,
    ) -> Self {
        let (space, capture, warning) = match understood {
            Understood::NotHumanoid(lack) => {
                (None, None, Some(format!("the skeleton is not a humanoid: it has {lack}")))
            }
            Understood::Still(space) => {
                (Some(*space), None, Some("there are too few frames to find footprints".to_owned()))
            }
            Understood::Moving(capture) => (
                Some(capture.space),
                Some(capture.as_ref()),
                (!capture.has_contact()).then(|| "no foot is ever planted".to_owned()),
            ),
        };
        let number = |frames: &Range<usize>| source.frames.number(frames);
        let describe = |capture: &Capture, footprint: &Footprint| {
            let place = capture.stage.localise(&footprint.position).map(|part| rounded(part, 3));
            let mut supports: Vec<&str> = footprint.supports.iter().map(|support| support.name()).collect();
            supports.dedup();
            let turn = rounded(unwrap_near(footprint.yaw - capture.stage.yaw, 0.0).to_degrees(), 1);
            let (foot, frames) = (footprint.limb.side().name(), number(&footprint.frames));
            FootprintSummary { foot, frames, forward: place.z, left: place.x, up: place.y, turn, supports }
        };
        Self {
            version: JSON_VERSION,
            clip,
            frames: source.frames_in_file,
            frames_used: source.frames.all,
            frame_time: source.file.clip.frame_time,
            joints: source.file.clip.skeleton.joints.iter().filter(|joint| !joint.end_site).count(),
            animations: source.file.animations.iter().flat_map(|(names, _)| names.clone()).collect(),
            animation: source.file.animations.as_ref().map(|(names, chosen)| names[*chosen].clone()),
            humanoid: space.is_some(),
            metres_per_unit: space.map(|space| space.metres_per_unit),
            up_axis: space.map(|space| space.up_axis.name()),
            person: capture
                .zip(simplified)
                .map(|(capture, (model, handles))| HumanoidSummary::new(capture, model, handles)),
            footprints: capture
                .iter()
                .flat_map(|capture| {
                    capture
                        .footprints
                        .iter()
                        .filter(|print| !print.limb.is_hand())
                        .map(|print| describe(capture, print))
                })
                .collect(),
            handprints: (capture.iter().flat_map(|capture| &capture.footprints).filter(|print| print.limb.is_hand()))
                .map(|print| Handprint { hand: print.limb.side().name(), frames: number(&print.frames) })
                .collect(),
            supports,
            flights: capture.iter().flat_map(|c| c.flights()).map(|flight| number(&flight)).collect(),
            warnings: source.warnings.iter().cloned().chain(warning).collect(),
        }
    }

    /// What the user should know about the clip.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same as `ballon inspect --json` prints.
    pub fn to_json(&self) -> String {
        super::to_json(self)
    }
}

impl HumanoidSummary {
    fn new(capture: &Capture, model: SimplifiedModel, handles: &[Handle]) -> Self {
        let (body, stage, labels) = (&capture.body, &capture.stage, capture.clip.skeleton.labels());
        let directions = [("origin", stage.origin), ("forward", turn(&UP, stage.yaw) * FORWARD)];
        Self {
            stature: rounded(body.stature, 3),
            mass: body.mass,
            floor: rounded(capture.floor, 4),
            ground_speed: rounded(capture.travel.norm(), 3),
            stage: directions.into_iter().map(|(name, vector)| (name, in_file(capture.space, &vector))).collect(),
            parts: body.parts().into_iter().map(|(part, joint)| (part, labels[joint].clone())).collect(),
            model: model.name(),
            handles: handles.iter().map(|handle| HandleSummary::new(handle, None)).collect(),
        }
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Frames { first, last }, rate) = (self.frames_used, rounded(self.frame_time.recip(), 2));
        write!(
            f,
            "{}: {} joints, {} frames at {rate} a second; using {first} to {last}",
            self.clip, self.joints, self.frames
        )?;
        if let Some(animation) = &self.animation {
            write!(f, "\ntake     animation {animation:?}, of {:?}", self.animations)?;
        }
        if let (Some(unit), Some(up)) = (self.metres_per_unit, self.up_axis) {
            write!(f, "\nspace    {} m a unit, {up} up", rounded(unit, 6))?;
        }
        let Some(person) = &self.person else { return Ok(()) };
        write!(f, ", floor at {} m\nbody     {:.2} m, {} kg", person.floor, person.stature, person.mass)?;
        if person.ground_speed > 0.0 {
            write!(f, "\nground   moves at {:.2} m/s: the clip runs in place", person.ground_speed)?;
        }
        write!(
            f,
            "\nstage    origin {:?} m, forward {:?}\n\nbody parts",
            person.stage["origin"], person.stage["forward"]
        )?;
        for (part, joint) in &person.parts {
            write!(f, "\n  {part:16}{}", joint.escape_debug())?;
        }
        write!(f, "\n\nfootprints       frames  forward m   left m     up m   turn °  rolling over")?;
        for FootprintSummary { foot, frames: Frames { first, last }, forward, left, up, turn, supports } in
            &self.footprints
        {
            let (frames, supports) = (format!("{first}–{last}"), supports.join(", "));
            write!(f, "\n  {foot:6}{frames:>15}{forward:11.2}{left:9.2}{up:9.2}{turn:9.0}  {supports}")?;
        }
        for Handprint { hand, frames: Frames { first, last } } in &self.handprints {
            write!(f, "\n  {hand} hand, frames {first}–{last}")?;
        }
        if !self.supports.is_empty() {
            f.write_str("\n\nsupports")?;
        }
        self.supports.iter().try_for_each(|support| write!(f, "\n  {support}"))?;
        let flights: Vec<String> =
            self.flights.iter().map(|Frames { first, last }| format!("{first}–{last}")).collect();
        write!(f, "\n\nflights  {}", if flights.is_empty() { "none".to_owned() } else { flights.join(", ") })?;
        write!(f, "\n\nhandles of the {:12}weight", person.model)?;
        person.handles.iter().try_for_each(|h| {
            write!(f, "\n  {:24}{:7.1}  {}", h.name.escape_debug().to_string(), h.weight, h.describe())
        })
    }
}
