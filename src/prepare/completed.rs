//! A problem written back as TOML, with everything that was inferred filled in.

use std::collections::BTreeMap;
use std::path::Path;

use ballon_core::capture::{Capture, Ground};
use ballon_core::humanoid::Physique;
use ballon_core::motion::geometry::{FORWARD, UP, Vec3, localise, turn};
use ballon_formats::files;
use ballon_spacetime::Scenario;
use serde::Serialize;
use toml::{Table, Value};

use super::{SolvedPart, Source};
use crate::edits::{NameOrNumber, Role};
use crate::problem::{
    CharacterKeys, ClipName, Document, FileVector, HandleSpec, Located, Problem, ProblemKeys, StageKeys, VERSION,
};

impl Problem {
    /// The text of a problem file in `folder` that makes explicit what was inferred for this problem.
    pub(crate) fn completed(&self, part: &SolvedPart, source: &Source, scenario: &Scenario, folder: &Path) -> String {
        let relative = |path: &Path| files::relative(path, folder).to_string_lossy().into_owned();
        let clip = if let ClipName::File(file) = &self.clip.value { relative(file) } else { self.clip.value.title() };
        let skeleton = self.skeleton.as_deref().map(relative);
        let mut file = Table::try_from(self.inferred_keys(clip, skeleton, part, source, scenario))
            .expect("a problem's keys are a TOML table");
        // The inferred settings describe the remade clip, but a problem file applies them to its source.
        if self.has_edit(Role::RemakesClip) || self.robot_file.is_some() {
            const KEPT: [&str; 4] = ["version", "clip", "skeleton", "timing"];
            file.retain(|key, _| KEPT.contains(&key));
            let mut setup = self.setup.without(&KEPT);
            if let Some(Located { value, place }) = &self.robot_file {
                setup.set(&["robot", "file"], Document::new(relative(value).as_str(), place.clone()));
            }
            file.extend(setup.to_table());
        }
        let mut edits = Vec::new();
        for placed in &self.edits {
            let mut edit = placed.with_path(relative).to_table();
            // A cycle that runs on past the clip's end, or that starts on a given foot, is found again.
            if placed.has_role(Role::ChoosesCycle)
                && !edit.contains_key("foot")
                && source.frames.all.contains(part.frames.all)
            {
                edit.entry("frames").or_insert(value(part.frames.all));
            }
            edits.push(edit);
        }
        if !edits.is_empty() {
            file.insert("edit".to_owned(), edits.into());
        }
        file.to_string()
    }

    /// Every key but the edits.
    fn inferred_keys(
        &self,
        clip: String,
        skeleton: Option<String>,
        part: &SolvedPart,
        source: &Source,
        scenario: &Scenario,
    ) -> ProblemKeys {
        let capture = &*part.take;
        let in_file = |world: Vec3| {
            // Adding 0 turns −0 into 0.
            let [x, y, z] = capture.space.direction_to_file(&world).add_scalar(0.0).into();
            Some(FileVector { x, y, z })
        };
        let contacts: Vec<_> = self.contacts.iter().map(|contact| contact.value.clone()).collect();
        // A capture with body contacts is solved with no simplified model. Each section of a long take chooses its own.
        let is_stated = |is_given: bool| if part.section.is_some() { is_given } else { capture.can_be_simplified() };
        ProblemKeys {
            version: Some(VERSION),
            clip,
            animation: source.file.animations.as_ref().map(|(names, chosen)| animation(names, *chosen)),
            fps: self.fps.or(source.file.declared.map(|_| source.file.clip.frame_time.recip())),
            skeleton,
            frames: Some(source.frames.all),
            window: self.window.as_ref().map(|window| window.value),
            first_frame: self.first_frame,
            metres_per_unit: Some(capture.space.metres_per_unit),
            up_axis: Some(capture.space.up_axis.name().to_owned()),
            floor: Some(capture.floor),
            ground: (self.hints.ground == Ground::Level).then(|| "level".to_owned()),
            ground_speed: Some(self.hints.ground_speed.unwrap_or(capture.travel.norm())),
            root_motion: self.root_motion,
            align: self.align,
            name: self.name.clone(),
            timing: self.timing,
            max_departure: self.max_departure,
            max_memory: self.max_memory,
            character: Some(CharacterKeys {
                mass: Some(capture.body.mass),
                body: (self.hints.physique == Physique::Female).then(|| "female".to_owned()),
                model: is_stated(self.model.is_some()).then(|| scenario.simplified_model.name().to_owned()),
            }),
            parts: parts(capture),
            robot: None,
            stage: Some(StageKeys {
                origin: in_file(localise(&capture.placement, &capture.stage.origin)),
                // An aligned loop's forward is its own unless one is given.
                forward: in_file(capture.placement.rotation.inverse() * turn(&UP, capture.stage.yaw) * FORWARD)
                    .filter(|_| !self.align || self.hints.stage_forward.is_some()),
            }),
            contact: Some(contacts).filter(|contacts| !contacts.is_empty()),
            handle: is_stated(!self.handles.is_empty()).then(|| scenario.handles.iter().map(HandleSpec::of).collect()),
            edit: None,
        }
    }
}

fn value(typed: impl Serialize) -> Value {
    Value::try_from(typed).expect("a key's value is a TOML value")
}

/// The animation's name if that chooses it, and otherwise its number.
fn animation(names: &[String], chosen: usize) -> NameOrNumber {
    let name = &names[chosen];
    let is_first = !names[..chosen].contains(name) && !name.trim().is_empty();
    if is_first { NameOrNumber::Name(name.clone()) } else { NameOrNumber::Number(chosen as i64) }
}

/// The label of the joint that plays each body part.
fn parts(capture: &Capture) -> BTreeMap<String, NameOrNumber> {
    let labels = capture.clip.skeleton.labels();
    capture.body.parts().into_iter().map(|(part, joint)| (part, NameOrNumber::Name(labels[joint].clone()))).collect()
}
