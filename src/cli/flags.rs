//! Flags that stand for keys of the problem file. They are put into its document, and checked with the rest of it.

use std::path::PathBuf;

use ballon_core::error::Place;
use clap::Args;

use crate::problem::{Document, number};
use crate::samples;

#[derive(Args)]
#[command(next_help_heading = "The clip")]
pub(super) struct ClipFlags {
    /// Of an FBX or glTF file: its name, or its number from 0 [default: the first]
    #[arg(long, value_name = "NAME")]
    animation: Option<String>,
    /// The rate at which the clip becomes frames [default: the file's own; 120 for AMC]
    #[arg(long, allow_negative_numbers = true)]
    fps: Option<String>,
    /// The ASF file of an AMC clip [default: the one beside it]
    #[arg(long, value_name = "FILE")]
    skeleton: Option<PathBuf>,
    /// The URDF or MJCF file of the robot whose motion the clip is
    #[arg(long, value_name = "FILE")]
    robot: Option<PathBuf>,
    /// Use only these frames, both included [default: all, less a leading rest pose]
    #[arg(long, value_name = "FIRST:LAST", allow_hyphen_values = true)]
    frames: Option<String>,
    /// The length of the file's unit [default: inferred]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    metres_per_unit: Option<String>,
    /// x, y, z, -x, -y or -z [default: inferred]
    #[arg(long, value_name = "AXIS", allow_hyphen_values = true)]
    up_axis: Option<String>,
    /// The height of the floor [default: inferred]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    floor: Option<String>,
    /// level takes the tilt and drift out of a capture that was made on a level floor [default: captured]
    #[arg(long, value_name = "captured|level")]
    ground: Option<String>,
    /// The speed of the ground under a clip run in place [default: inferred]
    #[arg(long, value_name = "M/S", allow_negative_numbers = true)]
    ground_speed: Option<String>,
    /// Write the clip as the source is, in_place, so that it can travel, or with its travel on a root bone [default: source]
    #[arg(long, value_name = "source|in_place|travel|bone")]
    root_motion: Option<String>,
    /// Start the written clip above the origin, going along the file's forward axis
    #[arg(long)]
    align: bool,
    /// The name of the animation that is written to glTF and FBX [default: the source's]
    #[arg(long)]
    name: Option<String>,
    /// The character's mass [default: 70]
    #[arg(long, value_name = "KG", allow_negative_numbers = true)]
    mass: Option<String>,
    /// The simplified character: auto, biped or hopper [default: auto]
    #[arg(long)]
    model: Option<String>,
    /// Refuse a clip that is too long to hold in this much memory [default: 4]
    #[arg(long, value_name = "GB", allow_negative_numbers = true)]
    max_memory: Option<String>,
    /// Accept a result that the physics alone has moved this far from its source, on average
    #[arg(long, value_name = "METRES")]
    max_departure: Option<String>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Edits")]
pub(super) struct EditFlags {
    /// In m/s², or moon, mars or earth
    #[arg(long, allow_negative_numbers = true)]
    gravity: Option<String>,
    /// Scale left_leg, right_leg, legs, left_arm, right_arm or arms, as in left_leg=0.9; may be repeated
    #[arg(long, value_name = "LIMB=SCALE")]
    limb_length: Vec<String>,
    /// Cap the vertical ground force, in body weights on Earth
    #[arg(long, value_name = "BODY_WEIGHTS", allow_negative_numbers = true)]
    impact: Option<String>,
    /// free lets contacts and flights change their length; fixed keeps every frame's time [default: free]
    #[arg(long)]
    timing: Option<String>,
    /// Put the motion on the skeleton of this file, or on the robot of this URDF or MJCF file
    #[arg(long, value_name = "FILE")]
    retarget: Option<PathBuf>,
}

fn scalar(flag: &str, text: &str) -> Document {
    Document::new(text.trim().parse().map_or_else(|_| text.into(), number), Place::named(flag))
}

/// Sets the key at the end of `path` if its flag, which has the same name, was given.
fn set(document: &mut Document, path: &[&str], text: Option<&String>) {
    if let (Some(text), Some(key)) = (text, path.last()) {
        document.set(path, scalar(&format!("--{} {text}", key.replace('_', "-")), text));
    }
}

/// The name under `key`, as a problem file reads it.
fn name(table: &Document, key: &str) -> Option<String> {
    Some(table.value.get(key)?.as_str()?.trim().to_lowercase())
}

impl ClipFlags {
    pub fn amend(&self, document: &mut Document) {
        if let Some(text) = &self.frames {
            let ends = text.split([':', ',']).map(|end| scalar("--frames", end));
            document.set(&["frames"], Document::list(ends, Place::named(format!("--frames {text}"))));
        }
        // A path in a problem file is relative to that file, and one in a flag is not.
        let whole = |path: &PathBuf| std::path::absolute(path).unwrap_or(path.clone()).display().to_string();
        let skeleton = self.skeleton.as_ref().map(whole);
        if let Some(robot) = &self.robot {
            document.set(&["robot", "file"], Document::new(whole(robot).as_str(), Place::named("--robot")));
        }
        for (key, name) in [("animation", &self.animation), ("skeleton", &skeleton), ("name", &self.name)] {
            if let Some(name) = name {
                document.set(&[key], Document::new(name.as_str(), Place::named(format!("--{key}"))));
            }
        }
        for (key, text) in [
            ("fps", &self.fps),
            ("metres_per_unit", &self.metres_per_unit),
            ("up_axis", &self.up_axis),
            ("floor", &self.floor),
            ("ground", &self.ground),
            ("ground_speed", &self.ground_speed),
            ("root_motion", &self.root_motion),
            ("max_memory", &self.max_memory),
            ("max_departure", &self.max_departure),
        ] {
            set(document, &[key], text.as_ref());
        }
        if self.align {
            document.set(&["align"], Document::new(true, Place::named("--align")));
        }
        set(document, &["character", "mass"], self.mass.as_ref());
        set(document, &["character", "model"], self.model.as_ref());
    }
}

impl EditFlags {
    pub fn gravity(gravity: Option<String>) -> Self {
        Self { gravity, ..Self::default() }
    }

    pub fn retarget(retarget: Option<PathBuf>) -> Self {
        Self { retarget, ..Self::default() }
    }

    pub fn amend(&self, document: &mut Document) {
        set(document, &["timing"], self.timing.as_ref());
        let edit = |flag: &str, kind: &str, keys: &[(&str, &str)]| {
            let mut edit = Document::table(Place::named(flag));
            [("type", kind)].iter().chain(keys).for_each(|(key, text)| edit.set(&[key], scalar(flag, text)));
            edit
        };
        let limbs = self.limb_length.iter().map(|text| {
            let (limb, scale) = text.split_once('=').unwrap_or((text, ""));
            edit(&format!("--limb-length {text}"), "limb_length", &[("limb", limb), ("scale", scale)])
        });
        let added: Vec<Document> = (self
            .gravity
            .iter()
            .map(|value| edit(&format!("--gravity {value}"), "gravity", &[("value", value)])))
        .chain(limbs)
        .chain(self.retarget.iter().map(|path| {
            let is_sample = path.to_string_lossy().starts_with(samples::PREFIX);
            let path = std::path::absolute(path).ok().filter(|_| !is_sample).unwrap_or(path.clone());
            edit("--retarget", "retarget", &[("to", &path.to_string_lossy())])
        }))
        .chain(self.impact.iter().map(|cap| edit(&format!("--impact {cap}"), "impact", &[("max_body_weights", cap)])))
        .collect();
        // An `edit` that is no list is left for the check to refuse.
        if document.value.get("edit").is_none_or(toml::Value::is_array) {
            let mut edits = document.items_of("edit");
            edits.retain(|old| {
                !added.iter().any(|new| ["type", "limb"].iter().all(|key| name(old, key) == name(new, key)))
            });
            document.set(&["edit"], Document::list(edits.into_iter().chain(added), document.place_of(&["edit"])));
        }
    }
}
