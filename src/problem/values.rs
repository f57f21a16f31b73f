//! A problem from typed values. Each is checked as its key in a problem file is.

use ballon_core::capture::Hints;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::PARTS;

use super::{ClipName, Document, HandleSpec, Located, Problem, RootMotion, SCHEMA, Timing, check};
use crate::clip::Clip;
use crate::edits::FrameNumber;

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
            robot_file: None,
            amendments: Default::default(),
            align: false,
            name: None,
            root_motion: RootMotion::Source,
            parts: vec![None; PARTS.len()],
            frames: None,
            window: None,
            first_frame: FrameNumber::ZERO,
            hints: Hints::default(),
            unit_place: None,
            forward_place: None,
            timing: Timing::Free,
            max_departure: None,
            max_memory: None,
            array_export: None,
            writes_scene: false,
            model: None,
            handles: Vec::new(),
            contacts: Vec::new(),
            edits: Vec::new(),
            setup: Document::table(place),
        }
    }

    /// The same problem on a clip that is in memory, in place of its own. That clip has been read, so the keys `animation`,
    /// `skeleton` and `fps` do not change it.
    #[must_use]
    pub fn with_clip(self, clip: Clip) -> Self {
        let clip = Located { place: Place::named(clip.name()), value: ClipName::Memory(clip) };
        Self { clip, skeleton: None, ..self }
    }

    /// Uses only the frames from `first` to `last`, both included.
    ///
    /// # Errors
    /// When `last` comes before `first`.
    pub fn with_frames(self, first: i64, last: i64) -> Result<Self> {
        self.with_key(&["frames"], Document::new(vec![first, last], Place::named("the frames")))
    }

    /// Solves only the frames from `first` to `last`, both included, and keeps the rest.
    ///
    /// # Errors
    /// When `last` comes before `first`.
    pub fn with_window(self, first: i64, last: i64) -> Result<Self> {
        self.with_key(&["window"], Document::new(vec![first, last], Place::named("the window")))
    }

    /// Sets the character's mass. Default: 70 kg.
    ///
    /// # Errors
    /// When it is out of range.
    pub fn with_mass(self, kilograms: f64) -> Result<Self> {
        self.with_key(&["character", "mass"], Document::new(kilograms, Place::named("the mass")))
    }

    /// Sets the floor's height. Default: inferred.
    ///
    /// # Errors
    /// When it is out of range.
    pub fn with_floor(self, metres: f64) -> Result<Self> {
        self.with_key(&["floor"], Document::new(metres, Place::named("the floor")))
    }

    /// Sets how far the physics alone may move the body, on average, before the result is [unfaithful](crate::Status::Unfaithful).
    ///
    /// # Errors
    /// When it is out of range.
    pub fn with_max_departure(self, metres: f64) -> Result<Self> {
        self.with_key(&["max_departure"], Document::new(metres, Place::named("the departure")))
    }

    /// Names the `joint` that plays a body `part`, as in `("left_knee", "shin.L")`. Default: inferred.
    ///
    /// # Errors
    /// When there is no such part. The joint is looked for by the job that reads the clip.
    pub fn with_part(self, part: &str, joint: &str) -> Result<Self> {
        self.with_key(&["parts", &part.to_ascii_lowercase()], Document::new(joint, Place::named("the parts")))
    }

    /// The problem with `handle` after its own.
    ///
    /// # Errors
    /// When a landmark is unknown, the weight is out of range, or the name is given twice.
    pub fn with_handle(self, handle: HandleSpec) -> Result<Self> {
        let place = Place::named(format!("handle {}", self.handles.len() + 1));
        let handles = self.setup.items_of("handle").into_iter().chain([Document::of(handle, place.clone())?]);
        self.with_key(&["handle"], Document::list(handles, place))
    }

    /// Starts the result above the origin, going along the file's forward axis.
    ///
    /// # Errors
    /// When the problem's other settings are not valid.
    pub fn with_align(self) -> Result<Self> {
        self.with_key(&["align"], Document::new(true, Place::named("align")))
    }

    /// Puts the result's travel and heading on a root bone, which is added if the rig has none.
    ///
    /// # Errors
    /// As [`Self::with_align`].
    pub fn with_root_bone(self) -> Result<Self> {
        self.with_key(&["root_motion"], Document::new("bone", Place::named("the root motion")))
    }

    /// Names the animation that is written to glTF and FBX.
    ///
    /// # Errors
    /// When the name is blank.
    pub fn with_name(self, name: &str) -> Result<Self> {
        self.with_key(&["name"], Document::new(name, Place::named("the name")))
    }

    /// Keeps every frame's time. By default, contacts and flights may change their length.
    #[must_use]
    pub fn with_fixed_timing(self) -> Self {
        Self { timing: Timing::Fixed, ..self }
    }

    fn with_key(self, path: &[&str], value: Document) -> Result<Self> {
        let Self { file, clip, skeleton, timing, edits, mut setup, .. } = self;
        setup.set(path, value);
        Ok(Self { file, timing, edits, ..Self::read_for(&setup, clip, skeleton)? })
    }

    /// Refuses a `value` that is out of the range of the problem file's `key`.
    pub(crate) fn check_range(key: &str, value: f64, place: &Place) -> Result<()> {
        check::value(&Document::new(value, place.clone()), &SCHEMA["properties"][key], key).map(drop)
    }
}
