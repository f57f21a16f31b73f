//! What a caller gives the adapter in each frame, and what it gets back.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, transform};
use nalgebra::Quaternion;

/// The bound on every length, force, mass and time. Products of smaller values cannot overflow.
const MAX_MAGNITUDE: f32 = 1e9;

/// A joint relative to its parent, or the root in the world. There is no scale.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(C)]
pub struct JointPose {
    /// Metres.
    pub translation: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
}

impl JointPose {
    #[doc(hidden)]
    pub fn of(frame: &Transform) -> Self {
        Self { translation: to_f32(&frame.translation.vector), rotation: frame.rotation.coords.cast().into() }
    }

    /// A blended quaternion may be a little short, so one Newton step normalises it.
    #[doc(hidden)]
    pub fn transform(&self) -> Transform {
        let [x, y, z, w] = self.rotation;
        let rotation = Quaternion::new(f64::from(w), f64::from(x), f64::from(y), f64::from(z));
        transform(to_f64(self.translation), Quat::new_unchecked(rotation * (1.5 - 0.5 * rotation.norm_squared())))
    }

    #[doc(hidden)]
    pub fn is_valid(&self) -> bool {
        let length: f32 = self.rotation.iter().map(|part| part * part).sum();
        (length - 1.0).abs() < 0.05 && is_valid(&self.translation)
    }
}

pub(super) fn to_f64([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(f64::from(x), f64::from(y), f64::from(z))
}

pub fn to_f32(vector: &Vec3) -> [f32; 3] {
    [vector.x as f32, vector.y as f32, vector.z as f32]
}

/// False for NaN too.
pub(super) fn is_valid(numbers: &[f32]) -> bool {
    numbers.iter().map(|number| number.abs()).sum::<f32>() < MAX_MAGNITUDE
}

/// An external force on the body, a carried mass, or both.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Force {
    /// The joint's index in the pose.
    pub joint: u32,
    /// Where it acts, in that joint's frame.
    pub offset: [f32; 3],
    /// Newtons on the character, along the world's axes. A character that pushes a crate forward gets a backward force.
    pub force: [f32; 3],
    /// Kilograms.
    pub mass: f32,
}

impl Force {
    /// A force at the joint itself.
    pub fn push(joint: u32, force: [f32; 3]) -> Self {
        Self { joint, force, ..Self::default() }
    }

    /// A mass carried at the joint itself.
    pub fn load(joint: u32, mass: f32) -> Self {
        Self { joint, mass, ..Self::default() }
    }
}

/// One foot in one frame.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Foot {
    /// Whether the animation has it on the ground.
    pub down: bool,
    /// Its ankle's displacement from the animated position, in metres along the world's axes. The caller keeps this smooth.
    pub shift: [f32; 3],
    /// Its rotation about the vertical, in radians to the left. The caller keeps this smooth.
    pub turn: f32,
}

/// One hand in one frame.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Hand {
    /// Whether it stays at its animated position instead of moving with the lean. A change is eased.
    pub holds: bool,
    /// The wrist's displacement from that position while it holds, in metres. The caller keeps this smooth.
    pub shift: [f32; 3],
}

/// Forces for which the character should brace, before and while they act.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Interaction<'a> {
    /// The time until the forces start. From 0 on, they also belong in [`Moment::forces`].
    pub seconds: f32,
    /// How many times the animation still puts a foot down before then.
    pub steps: u32,
    /// The forces that will act.
    pub forces: &'a [Force],
}

impl<'a> Interaction<'a> {
    /// An interaction that starts in `seconds`, after `steps` more footfalls.
    pub fn new(seconds: f32, steps: u32, forces: &'a [Force]) -> Self {
        Self { seconds, steps, forces }
    }
}

/// The contacts and forces of one frame. Pairs are left and right.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Moment<'a> {
    /// Seconds since this character's last frame.
    pub time_step: f32,
    /// The feet's contacts and displacements.
    pub feet: [Foot; 2],
    /// The hands' holds and displacements.
    pub hands: [Hand; 2],
    /// The height of the ground under the character.
    pub ground: f32,
    /// The external forces that act now, and that the animation was not made with.
    pub forces: &'a [Force],
    /// The acceleration that the game adds to the animation's: on a curve, `v²/r` toward its centre.
    pub acceleration: [f32; 3],
    /// The forces to brace for. The character keeps its wider stance for as long as this is set.
    pub interaction: Option<Interaction<'a>>,
}

impl Moment<'_> {
    /// A frame on ground at height 0, with no external force.
    pub fn new(time_step: f32, feet_down: [bool; 2]) -> Self {
        Self {
            time_step,
            feet: feet_down.map(|down| Foot { down, ..Foot::default() }),
            hands: [Hand::default(); 2],
            ground: 0.0,
            forces: &[],
            acceleration: [0.0; 3],
            interaction: None,
        }
    }
}

/// The adapter's report on one frame.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Adapted {
    /// Whether the lean puts the centre of pressure within 1 mm of its target. Always true in flight.
    pub converged: bool,
    /// The secant iterations that this took, starting from the last frame's lean.
    pub iterations: u32,
    /// Whether the needed ground reaction force lies outside the friction cone.
    pub slips: bool,
    /// Whether even the greatest lean leaves the centre of pressure outside the base of support, or the forces lift the body.
    pub topples: bool,
    /// The greatest distance of a foot or a holding hand from its target, in metres.
    pub shortfall: f32,
    /// Which feet are down. It differs from the animation in a step that the adapter makes.
    pub feet_down: [bool; 2],
    /// How far bracing has moved each foot along the ground.
    pub foot_shifts: [[f32; 3]; 2],
}

/// The adapter's parameters.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// In m/s², above 0.
    pub gravity: f32,
    /// The ground's coefficient of friction.
    pub friction: f32,
    /// Seconds by which the lean lags a change of force.
    pub response: f32,
    /// From 0, where the hips, the waist, the neck and the shoulders bend as a person's do, to 1, where the body leans as one piece.
    pub rigidity: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { gravity: EARTH_GRAVITY as f32, friction: 0.9, response: 0.3, rigidity: 0.0 }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), AdapterError> {
        require(self.gravity > 0.0 && self.gravity < MAX_MAGNITUDE, "`gravity` must be above 0")?;
        require((0.0..MAX_MAGNITUDE).contains(&self.friction), "`friction` must be 0 or more")?;
        require((0.0..MAX_MAGNITUDE).contains(&self.response), "`response` must be 0 or more")?;
        require((0.0..=1.0).contains(&self.rigidity), "`rigidity` must be from 0 to 1")
    }
}

/// Why the adapter could not be built, or could not take a frame.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdapterError {
    /// The skeleton cannot be used. The message says why, and what to do.
    #[error("{0}")]
    Skeleton(String),
    /// The pose is not of this skeleton.
    #[error("the pose has {given} joints; give one for each of the skeleton's {expected}")]
    #[non_exhaustive]
    PoseSize {
        /// The number of joints in the pose.
        given: usize,
        /// The number of joints in the skeleton.
        expected: usize,
    },
    /// The index of a joint whose pose cannot be used.
    #[error("joint {0} of the pose needs a finite translation and a quaternion of length 1")]
    Pose(usize),
    /// The state was made for another skeleton.
    #[error("the state is another skeleton's; make one with this adapter, retargeter or blender")]
    State,
    /// A number is out of range. The message states the range.
    #[error("{0}")]
    Value(&'static str),
}

pub(super) fn require(condition: bool, message: &'static str) -> Result<(), AdapterError> {
    if condition { Ok(()) } else { Err(AdapterError::Value(message)) }
}

pub(super) fn check_size(pose: &[JointPose], joints: usize) -> Result<(), AdapterError> {
    if pose.len() == joints { Ok(()) } else { Err(AdapterError::PoseSize { given: pose.len(), expected: joints }) }
}

pub(super) fn check(pose: &[JointPose], moment: &Moment<'_>, joints: usize) -> Result<(), AdapterError> {
    check_size(pose, joints)?;
    if let Some(joint) = pose.iter().position(|joint| !joint.is_valid()) {
        return Err(AdapterError::Pose(joint));
    }
    require((0.0..MAX_MAGNITUDE).contains(&moment.time_step), "the time step must be finite, and 0 or more")?;
    require(
        is_valid(&[moment.ground]) && is_valid(&moment.acceleration),
        "the ground and the acceleration must be finite",
    )?;
    let feet = moment.feet.iter().all(|foot| is_valid(&foot.shift) && is_valid(&[foot.turn]));
    require(
        feet && moment.hands.iter().all(|hand| is_valid(&hand.shift)),
        "the feet's and hands' shifts must be finite",
    )?;
    require(
        moment.interaction.is_none_or(|interaction| is_valid(&[interaction.seconds])),
        "the interaction's time must be finite",
    )?;
    for force in moment.forces.iter().chain(moment.interaction.iter().flat_map(|interaction| interaction.forces)) {
        require((force.joint as usize) < joints, "a force's joint must be one of the skeleton's")?;
        require(is_valid(&force.force) && is_valid(&force.offset), "a force and its offset must be finite")?;
        require((0.0..MAX_MAGNITUDE).contains(&force.mass), "a carried mass must be finite, and 0 or more")?;
    }
    Ok(())
}
