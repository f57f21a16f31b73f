//! Secondary motion, frame by frame: chains of extra joints swing on springs. The body drives them, and they do not push back.

mod dynamics;
mod link;
#[cfg(test)]
mod tests;

use std::f64::consts::PI;

use ballon_core::humanoid::{Humanoid, Part};
use ballon_core::model::CollisionShape;
use ballon_core::motion::geometry::{Transform, UP, localise};
use ballon_core::motion::{Pose, Skeleton, SpringChain};

use self::dynamics::{Chain, Drive, LinkState, Moving};
use crate::frame::{AdapterError, require};

/// Seconds. Each frame is divided into equal substeps that are no longer.
const SUBSTEP: f64 = 1.0 / 480.0;
/// Seconds. After a longer frame, the chains start again from rest.
const LONGEST_FRAME: f64 = 10.0;
/// The most seconds for which a chain is left to hang before its first frame.
const SETTLING_TIME: f64 = 10.0;
/// The drag on it meanwhile, in 1/s. It damps a pendulum of 0.4 m critically.
const SETTLING_DRAG: f64 = 12.0;
/// In rad/s. A chain whose links are all slower has settled.
const SETTLED_SPIN: f64 = 1e-7;

/// One character's swinging chains, and their state.
#[derive(Debug, Clone)]
pub struct Swing {
    skeleton: Skeleton,
    shapes: Vec<CollisionShape<usize>>,
    chains: Vec<Chain>,
    /// The last frame's animated pose, in the parents and in the world. `None` before the first.
    last: Option<[Pose; 2]>,
    /// Whether the links have velocities, which takes two frames.
    is_moving: bool,
}

impl Swing {
    /// The `chains` of a `body`, which keep out of its head and trunk. Bones are measured in the local `pose`, which may be any.
    ///
    /// # Errors
    /// As [`Self::among`].
    pub fn new(
        skeleton: &Skeleton,
        pose: &[Transform],
        chains: &[SpringChain],
        body: &Humanoid,
    ) -> Result<Self, AdapterError> {
        check_pose(skeleton, pose)?;
        Self::among(skeleton, pose, chains, head_and_trunk(body, &skeleton.world(pose)))
    }

    /// The `chains` of any skeleton, which keep out of `shapes` on its other joints.
    ///
    /// # Errors
    /// When the pose is another skeleton's, a setting is out of range, or a chain starts at the root or within another.
    pub fn among(
        skeleton: &Skeleton,
        pose: &[Transform],
        chains: &[SpringChain],
        shapes: Vec<CollisionShape<usize>>,
    ) -> Result<Self, AdapterError> {
        check_pose(skeleton, pose)?;
        require(shapes.iter().all(|shape| shape.parent < pose.len()), "a shape must be on a joint of the skeleton")?;
        for chain in chains {
            let has_parent = skeleton.joints.get(chain.first).is_some_and(|joint| joint.parent.is_some());
            require(has_parent, "a chain must start at a joint of the skeleton other than its root")?;
            let holders = chains.iter().filter(|other| skeleton.descends(chain.first, other.first));
            require(holders.count() == 1, "a chain must not start within another")?;
            require(
                chain.frequency > 0.0 && chain.frequency <= 100.0,
                "a chain's frequency must be above 0, and at most 100 Hz",
            )?;
            require((0.0..=100.0).contains(&chain.damping), "a chain's damping ratio must be from 0 to 100")?;
            require((0.0..PI).contains(&chain.max_angle), "a chain's angle limit must be from 0 to under half a turn")?;
        }
        let chains = chains.iter().map(|chain| Chain::new(link::links(skeleton, pose, chain, &shapes))).collect();
        Ok(Self { skeleton: skeleton.clone(), shapes, chains, last: None, is_moving: false })
    }

    /// The joints that swing. One that has no bone beyond it, or fewer than three rotation channels, does not.
    pub fn joints(&self) -> impl Iterator<Item = usize> + '_ {
        self.chains.iter().flat_map(|chain| &chain.links).filter(|link| link.spring.is_some()).map(|link| link.joint)
    }

    /// Turns the chains' joints in this frame's animated local `pose`, `seconds` after the last. `gravity` is in m/s², along −y.
    ///
    /// In the first frame the chains hang at rest, and they start with the body's velocity. A frame of 0 seconds moves nothing.
    ///
    /// # Errors
    /// When the pose is another skeleton's, a number is not finite, or `seconds` is negative. The pose and the state are then as
    /// they were.
    pub fn step(&mut self, pose: &mut [Transform], seconds: f64, gravity: f64) -> Result<(), AdapterError> {
        check_pose(&self.skeleton, pose)?;
        require(seconds.is_finite() && seconds >= 0.0, "a frame's seconds must be finite, and 0 or more")?;
        require(gravity.is_finite(), "gravity must be finite")?;
        let now = [pose.to_vec(), self.skeleton.world(pose)];
        self.last = Some(match self.last.take().filter(|_| seconds <= LONGEST_FRAME) {
            Some(last) if seconds < f64::EPSILON => last,
            Some(last) => {
                self.advance(&last, &now, seconds, gravity);
                now
            }
            None => {
                self.settle(&now, gravity);
                now
            }
        });
        for (link, state) in self.chains.iter().flat_map(|chain| chain.links.iter().zip(&chain.states)) {
            if link.spring.is_some() {
                pose[link.joint].rotation = state.deflection * pose[link.joint].rotation;
            }
        }
        Ok(())
    }

    /// Tells the chains that the character has been moved by the rigid `motion` since the last frame, so that they do not feel it.
    pub fn teleport(&mut self, motion: &Transform) {
        if let Some([_, world]) = &mut self.last {
            world.iter_mut().for_each(|joint| *joint = motion * *joint);
        }
        for state in self.chains.iter_mut().flat_map(|chain| &mut chain.states) {
            state.spin = motion.rotation * state.spin;
            state.velocity = motion.rotation * state.velocity;
        }
    }

    /// Lets each chain come to rest on a body that holds `pose`.
    fn settle(&mut self, pose: &[Pose; 2], gravity: f64) {
        let [local, world] = &moving(pose, pose, 1.0);
        let drive = Drive { world, local, shapes: &self.shapes, gravity: -gravity * UP };
        for chain in &mut self.chains {
            chain.states.fill(LinkState::default());
            for _ in 0..(SETTLING_TIME / SUBSTEP) as usize {
                chain.substep(&drive, SUBSTEP);
                for state in &mut chain.states {
                    state.spin *= 1.0 - SETTLING_DRAG * SUBSTEP;
                    state.velocity *= 1.0 - SETTLING_DRAG * SUBSTEP;
                }
                if chain.states.iter().all(|state| state.spin.norm() < SETTLED_SPIN) {
                    break;
                }
            }
        }
        self.is_moving = false;
    }

    fn advance(&mut self, from: &[Pose; 2], to: &[Pose; 2], seconds: f64, gravity: f64) {
        /// Substeps. A frame time that a file has rounded up needs no more of them.
        const ROUNDING: f64 = 0.01;
        let count = (seconds / SUBSTEP - ROUNDING).ceil().max(1.0);
        let [mut local, mut world] = moving(from, to, seconds);
        for _ in 0..count as usize {
            let drive = Drive { world: &world, local: &local, shapes: &self.shapes, gravity: -gravity * UP };
            for chain in &mut self.chains {
                if !self.is_moving {
                    chain.move_with(&drive);
                }
                chain.substep(&drive, seconds / count);
            }
            self.is_moving = true;
            local.iter_mut().chain(&mut world).for_each(|joint| joint.advance(seconds / count));
        }
    }
}

fn moving(from: &[Pose; 2], to: &[Pose; 2], seconds: f64) -> [Vec<Moving>; 2] {
    [0, 1]
        .map(|space| from[space].iter().zip(&to[space]).map(|(from, to)| Moving::between(from, to, seconds)).collect())
}

fn check_pose(skeleton: &Skeleton, pose: &[Transform]) -> Result<(), AdapterError> {
    if pose.len() != skeleton.joints.len() {
        return Err(AdapterError::PoseSize { given: pose.len(), expected: skeleton.joints.len() });
    }
    let is_finite = |joint: &Transform| (joint.translation.vector.sum() + joint.rotation.coords.sum()).is_finite();
    pose.iter().position(|joint| !is_finite(joint)).map_or(Ok(()), |joint| Err(AdapterError::Pose(joint)))
}

/// The shapes of the head and the trunk, and a neck that closes the gap between them.
fn head_and_trunk(body: &Humanoid, world: &[Transform]) -> Vec<CollisionShape<usize>> {
    /// The neck's radius over the head's.
    const NECK_SHARE: f64 = 0.6;
    let mut shapes = body.collision_shapes(world);
    shapes.retain(|(part, _)| part.side().is_none());
    let find = |wanted: Part| shapes.iter().find(|(part, _)| *part == wanted).map(|(_, shape)| shape);
    let neck = find(Part::Head).zip(find(Part::UpperTrunk)).map(|(head, chest)| {
        let top = localise(&world[chest.parent], &world[head.parent].translation.vector);
        CollisionShape::capsule(chest.parent, [chest.ends()[0], top], NECK_SHARE * head.radius)
    });
    shapes.iter().map(|(_, shape)| *shape).chain(neck).collect()
}
