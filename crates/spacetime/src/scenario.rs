//! What the stages solve for: the edited world, the edited body, and the demands on the motion.

use std::ops::Range;

use ballon_core::capture::{Capture, Cycle};
use ballon_core::contact::Footprint;
use ballon_core::environment::Environment;
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::Clip;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3};

use crate::{Handle, Model};

/// The usual knot rate.
pub const KNOTS_PER_SECOND: f64 = 60.0;

#[derive(Debug, Clone)]
pub struct Scenario {
    pub environment: Environment,
    /// The capture's footprints, in their order, where the edits put them.
    pub footprints: Vec<Footprint>,
    /// For each footprint, how far the solver has moved it for being free. It is empty until they are settled.
    free_shifts: Vec<Vec3>,
    /// Radians to the left for each metre by which the path is bent.
    pub curvature: f64,

    pub body: Humanoid,
    /// Each bone that changes length, by the joint at its end, with its scale.
    pub bones: Vec<(usize, f64)>,
    /// Each locked joint, with its rotation.
    pub locks: Vec<(usize, Quat)>,
    pub is_reweighed: bool,
    pub tones: Vec<Tone>,

    /// With nothing to change there is no reason to retime, so this needs an edit too.
    pub free_timing: bool,
    pub knots_per_second: f64,
    pub spells: Vec<Spell>,
    pub apexes: Vec<Apex>,
    pub pins: Vec<Pin>,
    /// Frames, and the most vertical ground force in them, in body weights on Earth.
    pub caps: Vec<(Range<usize>, f64)>,
    /// Frames, and the weight of soft impacts in them.
    pub softness: Vec<(Range<usize>, f64)>,
    /// How far the centre of pressure is drawn from its captured place to the middle of the support, from 0 to 1.
    pub balance: f64,
    /// The factor on every cost of leaving the capture's poses.
    pub fidelity: f64,

    pub model: Model,
    pub handles: Vec<Handle>,
}

/// One joint's muscles, as multiples of the usual.
#[derive(Debug, Clone)]
pub struct Tone {
    pub joint: usize,
    pub stiffness: f64,
    pub damping: f64,
    pub strength: f64,
    /// In each frame of the capture.
    pub tension: Vec<f64>,
    /// Whether an edit says how it yields, and not only how strong it is.
    pub is_sprung: bool,
}

/// A stretch of the capture that is to last a given time.
#[derive(Debug, Clone)]
pub struct Spell {
    /// The frames at its two ends.
    pub ends: [usize; 2],
    pub seconds: f64,
    /// The whole clip's spell is met by what the others leave.
    pub is_clip: bool,
}

/// How high the mass centre gets in one flight.
#[derive(Debug, Clone)]
pub struct Apex {
    /// The last frame on the ground, and the first back on it.
    pub ends: [usize; 2],
    /// The mass centre's height at the captured lift-off, and its rise from there, captured and wanted.
    pub base: f64,
    pub captured: f64,
    pub rise: f64,
}

/// A joint's place, or the direction from it to `toward`.
#[derive(Debug, Clone)]
pub struct Pin {
    pub joint: usize,
    pub toward: Option<usize>,
    pub frames: Range<usize>,
    /// For each frame of the capture: the target, which outside the pin's frames is that at their nearer end, and how far
    /// the pin has eased in.
    pub targets: Vec<(Vec3, f64)>,
}

impl Scenario {
    /// The capture as it is, on Earth.
    pub fn unedited(capture: &Capture, free_timing: bool) -> Self {
        Self {
            environment: Environment::earth(capture.floor),
            footprints: capture.footprints.clone(),
            free_shifts: Vec::new(),
            curvature: 0.0,
            body: capture.body.clone(),
            bones: Vec::new(),
            locks: Vec::new(),
            is_reweighed: false,
            tones: Vec::new(),
            free_timing,
            knots_per_second: KNOTS_PER_SECOND,
            spells: Vec::new(),
            apexes: Vec::new(),
            pins: Vec::new(),
            caps: Vec::new(),
            softness: Vec::new(),
            balance: 0.0,
            fidelity: 1.0,
            model: Model::Biped,
            handles: Vec::new(),
        }
    }

    /// The same for a motion that obeyed the physics at its knots and not in its frames, which are `frame_time` apart. Fast
    /// frames get finer knots, and slow ones a knot each, so that both see the same accelerations.
    pub fn on_other_knots(mut self, frame_time: f64) -> Self {
        let rate = frame_time.recip();
        self.knots_per_second = if rate < 0.9 * KNOTS_PER_SECOND { rate } else { 2.0 * KNOTS_PER_SECOND };
        self
    }

    /// Whether the body has to stand differently over its feet to keep its centre of pressure.
    pub fn leans(&self) -> bool {
        !self.environment.loads.is_empty() || self.is_reweighed || self.balance > 0.0 || self.curvature != 0.0
    }

    /// The capture on the edited skeleton, with its locked joints held.
    pub fn reshape(&self, clip: &Clip) -> Clip {
        let mut clip = clip.clone();
        self.bones.iter().for_each(|&(joint, scale)| clip.scale_bone(joint, scale));
        for pose in &mut clip.poses {
            self.locks.iter().for_each(|&(joint, rotation)| pose[joint].rotation = rotation);
        }
        clip
    }

    /// The scenario with each free footprint fixed where `place` says that it came to lie.
    pub fn settled(&self, place: impl Fn(&Footprint) -> Vec3) -> Self {
        let settle = |print: &Footprint| Footprint {
            position: if print.free { place(print) } else { print.position },
            free: false,
            ..print.clone()
        };
        let footprints: Vec<Footprint> = self.footprints.iter().map(settle).collect();
        let free_shifts = footprints.iter().zip(&self.footprints).map(|(is, was)| is.position - was.position).collect();
        Self { footprints, free_shifts, ..self.clone() }
    }

    /// How far a footprint has settled from where the edits put it.
    pub fn free_shift(&self, index: usize) -> Vec3 {
        self.free_shifts.get(index).copied().unwrap_or_default()
    }

    /// How far the footprints of a loop go in one period.
    pub fn travel(&self, cycle: &Cycle) -> Vec3 {
        let between =
            |&[first, second]: &[usize; 2]| self.footprints[second].position - self.footprints[first].position;
        cycle.twins.first().map_or(cycle.travel + self.environment.floor.incline.dot(&cycle.travel) * UP, between)
    }

    /// How the frames after a window move: as the last footprint to land in it did, or to be left if none is down.
    pub fn tail(&self, capture: &Capture) -> Transform {
        let last =
            capture.footprints.iter().zip(&self.footprints).max_by_key(|(was, _)| (was.frames.end, was.frames.start));
        last.map_or(Transform::identity(), |(was, is)| is.placement() * was.placement().inverse())
    }
}
