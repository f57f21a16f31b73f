//! What `inspect` found in a clip: its skeleton, units, body parts and contacts.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::{FORWARD, UP, turn, unwrap_near};
use ballon_spacetime::{Handle, SimplifiedModel};
use serde::Serialize;

use super::robot::{RobotSummary, part_links};
use super::summary::in_file;
use super::{HandleSummary, JSON_VERSION, SupportSummary, rounded};
use crate::edits::Frames;
use crate::prepare::{Source, Understood};
use crate::robot::Robot;

/// What was found in a clip or a robot's file. It displays as text for a person, and [`Self::to_json`] gives it to a program.
#[derive(Debug, Clone, Serialize)]
pub struct Inspection {
    version: u32,
    clip: String,
    joints: usize,
    humanoid: bool,
    #[serde(flatten)]
    body: Option<BodySummary>,
    /// A robot's file has none.
    #[serde(flatten)]
    motion: Option<MotionSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    robot: Option<RobotSummary>,
    warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
struct BodySummary {
    stature: f64,
    mass: f64,
    #[serde(serialize_with = "as_map")]
    parts: Vec<(String, String)>,
}

#[derive(Debug, Clone, Serialize)]
struct MotionSummary {
    frames: usize,
    frames_used: Frames,
    frame_time: f64,
    animations: Vec<String>,
    animation: Option<String>,
    metres_per_unit: Option<f64>,
    up_axis: Option<&'static str>,
    #[serde(flatten)]
    setting: Option<Setting>,
    footprints: Vec<FootprintSummary>,
    handprints: Vec<Handprint>,
    supports: Vec<SupportSummary>,
    flights: Vec<Frames>,
}

/// Where a humanoid moves, and how an edit would simplify it.
#[derive(Debug, Clone, Serialize)]
struct Setting {
    floor: f64,
    ground_speed: f64,
    stage: BTreeMap<&'static str, [f64; 3]>,
    /// `None` for a robot, which is solved whole.
    model: Option<&'static str>,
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
    /// `simplified` is the model that an edit would use, with its handles. A robot has none.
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
        let motion = MotionSummary {
            frames: source.frames_in_file,
            frames_used: source.frames.all,
            frame_time: source.file.clip.frame_time,
            animations: source.file.animations.iter().flat_map(|(names, _)| names.clone()).collect(),
            animation: source.file.animations.as_ref().map(|(names, chosen)| names[*chosen].clone()),
            metres_per_unit: space.map(|space| space.metres_per_unit),
            up_axis: space.map(|space| space.up_axis.name()),
            setting: capture.map(|capture| Setting::new(capture, simplified)),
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
        };
        let robot = source.robot.as_deref();
        Self {
            version: JSON_VERSION,
            clip,
            joints: joint_count(&source.file.clip.skeleton),
            humanoid: space.is_some(),
            body: robot.map(BodySummary::of_robot).or_else(|| capture.map(BodySummary::of_person)),
            motion: Some(motion),
            robot: robot.map(RobotSummary::new),
            warnings: source.warnings.iter().cloned().chain(warning).collect(),
        }
    }

    /// Of the robot's `file` alone.
    pub(crate) fn of_robot(file: String, robot: &Robot) -> Self {
        Self {
            version: JSON_VERSION,
            clip: file,
            joints: joint_count(&robot.rest.skeleton),
            humanoid: true,
            body: Some(BodySummary::of_robot(robot)),
            motion: None,
            robot: Some(RobotSummary::new(robot)),
            warnings: robot.warnings.clone(),
        }
    }

    /// What the user should know about the clip or the robot.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same as `ballon inspect --json` prints.
    pub fn to_json(&self) -> String {
        super::to_json(self)
    }
}

fn joint_count(skeleton: &Skeleton) -> usize {
    skeleton.joints.iter().filter(|joint| !joint.end_site).count()
}

impl BodySummary {
    fn of_person(Capture { body, clip, .. }: &Capture) -> Self {
        let labels = clip.skeleton.labels();
        let parts = body.parts().into_iter().map(|(part, joint)| (part, labels[joint].clone())).collect();
        Self { stature: rounded(body.stature, 3), mass: body.mass, parts }
    }

    fn of_robot(robot: &Robot) -> Self {
        Self { stature: rounded(robot.body.stature, 3), mass: rounded(robot.body.mass, 6), parts: part_links(robot) }
    }
}

impl Setting {
    fn new(capture: &Capture, simplified: Option<(SimplifiedModel, &[Handle])>) -> Self {
        let stage = &capture.stage;
        let directions = [("origin", stage.origin), ("forward", turn(&UP, stage.yaw) * FORWARD)];
        let handles = simplified.into_iter().flat_map(|(_, handles)| handles);
        Self {
            floor: rounded(capture.floor, 4),
            ground_speed: rounded(capture.travel.norm(), 3),
            stage: directions.into_iter().map(|(name, vector)| (name, in_file(capture.space, &vector))).collect(),
            model: simplified.map(|(model, _)| model.name()),
            handles: handles.map(|handle| HandleSummary::new(handle, None)).collect(),
        }
    }
}

impl MotionSummary {
    /// The rest of the first line, and the lines on the take and its space.
    fn write_take(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Frames { first, last }, rate) = (self.frames_used, rounded(self.frame_time.recip(), 2));
        write!(f, "{} frames at {rate} a second; using {first} to {last}", self.frames)?;
        if let Some(animation) = &self.animation {
            write!(f, "\ntake     animation {animation:?}, of {:?}", self.animations)?;
        }
        if let (Some(unit), Some(up)) = (self.metres_per_unit, self.up_axis) {
            write!(f, "\nspace    {} m a unit, {up} up", rounded(unit, 6))?;
        }
        self.setting.iter().try_for_each(|setting| write!(f, ", floor at {} m", setting.floor))
    }

    fn write_contacts(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
        write!(f, "\n\nflights  {}", if flights.is_empty() { "none".to_owned() } else { flights.join(", ") })
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.motion {
            Some(motion) => write!(f, "{}: {} joints, ", self.clip, self.joints).and_then(|()| motion.write_take(f))?,
            None => write!(f, "{}: a humanoid robot", self.clip)?,
        }
        let Some(BodySummary { stature, mass, parts }) = &self.body else { return Ok(()) };
        match &self.robot {
            Some(robot) => robot.write_outline(f, *mass)?,
            None => write!(f, "\nbody     {stature:.2} m, {mass} kg")?,
        }
        let moving = self.motion.as_ref().and_then(|motion| Some((motion, motion.setting.as_ref()?)));
        if let Some((_, Setting { ground_speed, stage, .. })) = moving {
            if *ground_speed > 0.0 {
                write!(f, "\nground   moves at {ground_speed:.2} m/s: the clip runs in place")?;
            }
            write!(f, "\nstage    origin {:?} m, forward {:?}", stage["origin"], stage["forward"])?;
        }
        f.write_str("\n\nbody parts")?;
        if self.robot.is_some() {
            f.write_str(", by the key of `parts` that overrides each")?;
        }
        parts.iter().try_for_each(|(part, joint)| write!(f, "\n  {part:16}{}", joint.escape_debug()))?;
        self.robot.iter().try_for_each(|robot| robot.write_tables(f))?;

        let Some((motion, Setting { model, handles, .. })) = moving else { return Ok(()) };
        motion.write_contacts(f)?;
        model.iter().try_for_each(|model| write!(f, "\n\nhandles of the {model:12}weight"))?;
        handles.iter().try_for_each(|h| {
            write!(f, "\n  {:24}{:7.1}  {}", h.name.escape_debug().to_string(), h.weight, h.describe())
        })
    }
}
