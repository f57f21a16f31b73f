//! What a caller gives the adapter in each frame, and what it gets back.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, transform};
use nalgebra::Quaternion;

/// No length, force, mass or time is this large, and products of smaller ones cannot overflow.
const HUGE: f32 = 1e9;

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

    /// A blended quaternion may be a little short, so one Newton step brings it back to length.
    #[doc(hidden)]
    pub fn transform(&self) -> Transform {
        let [x, y, z, w] = self.rotation;
        let rotation = Quaternion::new(f64::from(w), f64::from(x), f64::from(y), f64::from(z));
        transform(to_f64(self.translation), Quat::new_unchecked(rotation * (1.5 - 0.5 * rotation.norm_squared())))
    }

    pub(super) fn is_sound(&self) -> bool {
        let length: f32 = self.rotation.iter().map(|part| part * part).sum();
        (length - 1.0).abs() < 0.05 && is_sound(&self.translation)
    }
}

pub fn to_f64([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(f64::from(x), f64::from(y), f64::from(z))
}

pub fn to_f32(vector: &Vec3) -> [f32; 3] {
    [vector.x as f32, vector.y as f32, vector.z as f32]
}

fn is_sound(numbers: &[f32]) -> bool {
    numbers.iter().map(|number| number.abs()).sum::<f32>() < HUGE
}

/// An outside force on the body, a carried mass, or both.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Force {
    /// The joint's index in the pose.
    pub joint: u32,
    /// Where it acts, in that joint's frame.
    pub offset: [f32; 3],
    /// Newtons on the character, along the world's axes. One who pushes a crate forward is pushed back.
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
    /// How far its ankle is to be from where the pose has it, along the world's axes. The caller keeps this smooth.
    pub shift: [f32; 3],
    /// How far it is to be turned to the left, likewise.
    pub turn: f32,
}

/// One hand in one frame.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Hand {
    /// Whether it stays where the pose has it, and does not go with the body. A change is eased.
    pub holds: bool,
    /// How far from there its wrist is to be while it holds. The caller keeps this smooth.
    pub shift: [f32; 3],
}

/// Forces that are coming, or have come, and that the character should brace for.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Interaction<'a> {
    /// Until it starts. From 0 on, the forces also belong in [`Moment::forces`].
    pub seconds: f32,
    /// How many times the animation still puts a foot down before then.
    pub steps: u32,
    /// What will act.
    pub forces: &'a [Force],
}

impl<'a> Interaction<'a> {
    /// With each field as given.
    pub fn new(seconds: f32, steps: u32, forces: &'a [Force]) -> Self {
        Self { seconds, steps, forces }
    }
}

/// What holds in one frame. Pairs are left and right.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Moment<'a> {
    /// Seconds since this character's last frame.
    pub time_step: f32,
    /// The contacts.
    pub feet: [Foot; 2],
    /// What the hands hold.
    pub hands: [Hand; 2],
    /// The height of the ground under the character.
    pub ground: f32,
    /// What acts now, and is not in the animation.
    pub forces: &'a [Force],
    /// The acceleration that the game adds to the animation's: on a curve, `v²/r` toward its centre.
    pub acceleration: [f32; 3],
    /// The character keeps its wider base for as long as there is one.
    pub interaction: Option<Interaction<'a>>,
}

impl Moment<'_> {
    /// On ground at height 0, with nothing acting.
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

/// How one frame went.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Adapted {
    /// Whether a lean was found that puts the centre of pressure within a millimetre of its place. In flight none is sought.
    pub converged: bool,
    /// The linear steps that this took, from the last frame's answer.
    pub iterations: u32,
    /// Whether the forces are past what friction can hold.
    pub slips: bool,
    /// Whether even the greatest lean leaves the centre of pressure outside the base of support, or the forces lift the body.
    pub topples: bool,
    /// The furthest, in metres, that a foot or a holding hand is from its place because its limb cannot reach.
    pub shortfall: f32,
    /// Which feet are down. It differs from the animation in a step that the adapter makes.
    pub feet_down: [bool; 2],
    /// How far bracing has moved each foot along the ground.
    pub foot_shifts: [[f32; 3]; 2],
}

/// A character's manner, and its world.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// In m/s², above 0.
    pub gravity: f32,
    /// The ground's coefficient of friction.
    pub friction: f32,
    /// Seconds by which the lean lags a change of force.
    pub response: f32,
    /// From 0, where the hips, the waist and the shoulders give as a person's do, to 1, where the body leans as one piece.
    pub rigidity: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { gravity: EARTH_GRAVITY as f32, friction: 0.9, response: 0.3, rigidity: 0.0 }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), AdapterError> {
        require(self.gravity > 0.0 && self.gravity < HUGE, "`gravity` must be above 0")?;
        require((0.0..HUGE).contains(&self.friction), "`friction` must be 0 or more")?;
        require((0.0..HUGE).contains(&self.response), "`response` must be 0 or more")?;
        require((0.0..=1.0).contains(&self.rigidity), "`rigidity` must be from 0 to 1")
    }
}

/// Why the adapter could not be built, or could not take a frame.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdapterError {
    /// What is wrong with the skeleton, and what to do.
    #[error("{0}")]
    Skeleton(String),
    /// The pose is not of this skeleton.
    #[error("the pose has {given} joints; give one for each of the skeleton's {expected}")]
    #[non_exhaustive]
    PoseSize {
        /// In the pose.
        given: usize,
        /// In the skeleton.
        expected: usize,
    },
    /// The index of a joint whose pose cannot be used.
    #[error("joint {0} of the pose needs a finite translation and a quaternion of length 1")]
    Pose(usize),
    /// The state was made for another skeleton.
    #[error("the state is another skeleton's; make one with this adapter")]
    State,
    /// What a number should be.
    #[error("{0}")]
    Value(&'static str),
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), AdapterError> {
    if holds { Ok(()) } else { Err(AdapterError::Value(otherwise)) }
}

pub(super) fn check_size(pose: &[JointPose], joints: usize) -> Result<(), AdapterError> {
    if pose.len() == joints { Ok(()) } else { Err(AdapterError::PoseSize { given: pose.len(), expected: joints }) }
}

pub(super) fn check(pose: &[JointPose], moment: &Moment<'_>, joints: usize) -> Result<(), AdapterError> {
    check_size(pose, joints)?;
    if let Some(joint) = pose.iter().position(|joint| !joint.is_sound()) {
        return Err(AdapterError::Pose(joint));
    }
    require((0.0..HUGE).contains(&moment.time_step), "the time step must be finite, and 0 or more")?;
    require(
        is_sound(&[moment.ground]) && is_sound(&moment.acceleration),
        "the ground and the acceleration must be finite",
    )?;
    let feet = moment.feet.iter().all(|foot| is_sound(&foot.shift) && is_sound(&[foot.turn]));
    require(
        feet && moment.hands.iter().all(|hand| is_sound(&hand.shift)),
        "the feet's and hands' shifts must be finite",
    )?;
    require(
        moment.interaction.is_none_or(|coming| is_sound(&[coming.seconds])),
        "the interaction's time must be finite",
    )?;
    for force in moment.forces.iter().chain(moment.interaction.iter().flat_map(|coming| coming.forces)) {
        require((force.joint as usize) < joints, "a force's joint must be one of the skeleton's")?;
        require(is_sound(&force.force) && is_sound(&force.offset), "a force and its offset must be finite")?;
        require((0.0..HUGE).contains(&force.mass), "a carried mass must be finite, and 0 or more")?;
    }
    Ok(())
}
