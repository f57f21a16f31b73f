//! A problem from typed values. Each is checked as its key in a problem file is.

use ballon_core::capture::Hints;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::PARTS;

use super::{ClipName, Located, Node, Problem, RootMotion, Timing, Value};
use crate::clip::Clip;

impl Problem {
    /// A problem with no edits, on a clip that is in memory.
    pub fn new(clip: Clip) -> Self {
        let place = Place::named(clip.name());
        Self {
            file: None,
            clip: Located { value: ClipName::Memory(clip), place: place.clone() },
            animation: None,
            fps: None,
            skeleton: None,
            rig: None,
            root_motion: RootMotion::Source,
            parts: vec![None; PARTS.len()],
            frames: None,
            window: None,
            first_frame: 0,
            hints: Hints::default(),
            unit_place: None,
            forward_place: None,
            timing: Timing::Free,
            max_memory: None,
            array_export: None,
            model: None,
            handles: Vec::new(),
            contacts: Vec::new(),
            edits: Vec::new(),
            setup: Node::table(place),
        }
    }

    /// Uses only the frames from `first` to `last`, both included.
    ///
    /// # Errors
    /// When `last` comes before `first`.
    pub fn with_frames(self, first: i64, last: i64) -> Result<Self> {
        self.with_interval("frames", first, last)
    }

    /// Solves only the frames from `first` to `last`, both included, and keeps the rest.
    ///
    /// # Errors
    /// When `last` comes before `first`.
    pub fn with_window(self, first: i64, last: i64) -> Result<Self> {
        self.with_interval("window", first, last)
    }

    /// Sets the character's mass. Default: 70 kg.
    ///
    /// # Errors
    /// When it is out of range.
    pub fn with_mass(self, kilograms: f64) -> Result<Self> {
        let place = Place::named("the mass");
        let mut character = self.setup.get("character").cloned().unwrap_or_else(|| Node::table(place.clone()));
        character.set("mass", Node { place, value: Value::Number(kilograms) });
        self.with_key("character", character)
    }

    /// Keeps every frame's time. By default, contacts and flights may change their length.
    #[must_use]
    pub fn with_fixed_timing(self) -> Self {
        Self { timing: Timing::Fixed, ..self }
    }

    fn with_interval(self, key: &str, first: i64, last: i64) -> Result<Self> {
        let place = Place::named(format!("the {key}"));
        let ends = [first, last].map(|end| Node { place: place.clone(), value: Value::Number(end as f64) });
        self.with_key(key, Node { place, value: Value::List(ends.into()) })
    }

    fn with_key(self, key: &str, node: Node) -> Result<Self> {
        let Self { file, clip, skeleton, rig, timing, edits, mut setup, .. } = self;
        setup.set(key, node);
        Ok(Self { file, rig, timing, edits, ..Self::read_for(&setup, clip, skeleton)? })
    }
}
