//! A clip measured against its environment and a set of footprints.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use ballon_core::capture::Capture;
use ballon_core::contact::{
    BodyContact, ContactDetector, ContactGeometry, ContactPoint, FitWeights, Footprint, Support, overlap,
};
use ballon_core::environment::{EARTH_GRAVITY, Environment};
use ballon_core::humanoid::{Humanoid, Side};
use ballon_core::momentum::{SegmentWrench, WrenchVector, segment_wrenches, zero_moment_point};
use ballon_core::motion::filter::{blur, greatest, rms};
use ballon_core::motion::geometry::{Vec3, level, unwrap_near, yaw_of};
use ballon_core::motion::parallel::each_frame;
use ballon_core::motion::{AnimationClip, Pose, Skeleton};

use super::{Actuation, GroundReactions};

/// Seconds of Gaussian blur on the required wrench before any metric is taken from it: about a 7 Hz low-pass.
pub(super) const BLUR: f64 = 0.02;

/// A clip's physical faults, and its peak force.
#[derive(Debug, Clone, Copy)]
pub struct PhysicsMetrics {
    /// The root mean square of the force that no contact explains, as a share of the body's weight on Earth.
    pub residual_force: f64,
    /// The same for torque, as a share of that weight × stature.
    pub residual_torque: f64,
    /// The largest vertical ground reaction force, in body weights on Earth.
    pub peak_force: f64,
    /// The furthest that a planted foot gets from its footprint, in metres.
    pub footprint_error: f64,
    /// The furthest that any part of a foot sinks under the ground, in metres.
    pub ground_depth: f64,
}

/// How accelerations are taken from frames. The two agree unless a joint turns far from one frame to the next.
#[derive(Debug, Clone, Copy)]
pub enum Differences {
    /// Second differences of each mass's position. Momentum is then conserved exactly in flight.
    Cartesian,
    /// First and second differences of each joint's coordinates, as a simulator's inverse dynamics is given them.
    JointSpace,
}

/// The [`Measurement::residuals`] of one motion. They are small and slow to find, so its measurements can share them.
#[derive(Debug, Clone, Default)]
pub struct Residuals(Arc<OnceLock<Vec<[Vec3; 2]>>>);

pub struct Measurement<'a> {
    pub body: &'a Humanoid,
    pub footprints: &'a [Footprint],
    /// Each can bear weight in all of its frames.
    pub body_contacts: &'a [BodyContact],
    pub environment: Environment,
    pub frame_time: f64,
    pub skeleton: Skeleton,
    pub world: Vec<Pose>,
    pub centres_of_mass: Vec<Vec3>,
    /// In each frame, the wrench that each segment and then each external load requires.
    pub(super) segment_wrenches: Vec<Vec<SegmentWrench>>,
    /// Their sum, which the ground must supply.
    pub(super) required: Vec<WrenchVector>,
    /// The same after the [blur](BLUR).
    pub(super) blurred: Vec<WrenchVector>,
    residuals: Residuals,
    pub(super) actuation: OnceLock<Actuation>,
}

impl<'a> Measurement<'a> {
    /// `clip` is in world space and has at least three frames.
    pub fn new(
        body: &'a Humanoid,
        clip: &AnimationClip,
        footprints: &'a [Footprint],
        body_contacts: &'a [BodyContact],
        environment: Environment,
    ) -> Self {
        Self::by(Differences::Cartesian, body, clip, footprints, body_contacts, environment)
    }

    /// The same, with these `differences`.
    pub fn by(
        differences: Differences,
        body: &'a Humanoid,
        clip: &AnimationClip,
        footprints: &'a [Footprint],
        body_contacts: &'a [BodyContact],
        environment: Environment,
    ) -> Self {
        let world = clip.world();
        let centres_of_mass: Vec<Vec3> = each_frame(world.len(), |frame| body.centre_of_mass(&world[frame]));
        // The first and the last frame repeat their neighbours.
        let segment_wrenches = each_frame(world.len(), |frame| {
            let k = frame.clamp(1, world.len() - 2);
            match differences {
                Differences::Cartesian => {
                    segment_wrenches(body, [&world[k - 1], &world[k], &world[k + 1]], &environment, k, clip.frame_time)
                }
                Differences::JointSpace => {
                    /// In frames. It is short enough for second differences to be derivatives.
                    const MOMENT: f64 = 0.02;
                    let [before, after] =
                        [-MOMENT, MOMENT].map(|offset| clip.skeleton.world(&clip.osculating(k, offset)));
                    segment_wrenches(body, [&before, &world[k], &after], &environment, k, MOMENT * clip.frame_time)
                }
            }
        });
        let required: Vec<WrenchVector> = segment_wrenches
            .iter()
            .map(|segment_wrenches| segment_wrenches.iter().map(SegmentWrench::wrench).sum())
            .collect();
        let blurred = blur(&required, BLUR / clip.frame_time);
        Self {
            body,
            footprints,
            body_contacts,
            environment,
            frame_time: clip.frame_time,
            world,
            centres_of_mass,
            segment_wrenches,
            required,
            blurred,
            residuals: Residuals::default(),
            skeleton: clip.skeleton.clone(),
            actuation: OnceLock::new(),
        }
    }

    /// A capture as it is, on Earth.
    pub fn of_capture(capture: &'a Capture) -> Self {
        let Capture { body, clip, footprints, body_contacts, floor, .. } = capture;
        Self::new(body, clip, footprints, body_contacts, Environment::earth(*floor))
    }

    /// `residuals` must be of this same clip, contacts and environment.
    pub fn sharing(self, residuals: &Residuals) -> Self {
        Self { residuals: residuals.clone(), ..self }
    }

    pub(super) fn geometry(&self) -> ContactGeometry<'_> {
        ContactGeometry { body: self.body, world: &self.world, floor: &self.environment.floor }
    }

    pub(super) fn detector(&self) -> ContactDetector<'_> {
        ContactDetector {
            body: self.body,
            world: &self.world,
            frame_time: self.frame_time,
            environment: &self.environment,
        }
    }

    /// For each frame, the height above the floor of the ground under the feet.
    pub fn ground_heights(&self) -> Vec<f64> {
        self.detector().ground_heights(self.footprints)
    }

    /// The body's weight on Earth, in newtons.
    pub fn weight(&self) -> f64 {
        self.body.mass * EARTH_GRAVITY
    }

    /// The points of all contacts that are down within `reach` frames of `frame`.
    fn points(&self, frame: usize, reach: usize) -> Vec<ContactPoint> {
        let geometry = self.geometry();
        [geometry.corners(self.footprints, frame, reach), geometry.body_points(self.body_contacts, frame, reach)]
            .concat()
    }

    fn fit_reactions(&self, frame: usize, reach: usize) -> GroundReactions {
        self.reactions(&self.points(frame, reach), &self.blurred[frame], frame, &FitWeights::STRICT)
    }

    /// For each frame, the force and the torque that no contact explains. Where the blur cannot be trusted they are 0. A robot's
    /// are not blurred.
    pub fn residuals(&self) -> &[[Vec3; 2]] {
        let actuation = self.actuation();
        let residual = |frame: usize| {
            if let Some(forces) = actuation.map(|actuation| &actuation.forces[frame]) {
                return [forces.unexplained_force, forces.unexplained_torque];
            }
            // A landing can fall anywhere between two frames, and the differences take it one frame further.
            let is_trusted = self.inner().contains(&frame);
            let forces =
                if is_trusted { self.fit_reactions(frame, self.margin() + 1) } else { GroundReactions::default() };
            [forces.unexplained_force, forces.unexplained_torque]
        };
        // Computed outside `get_or_init`, which blocks: with rayon's work stealing, a blocked initialiser could wait on itself.
        self.residuals.0.get().unwrap_or_else(|| {
            let residuals = each_frame(self.world.len(), residual);
            self.residuals.0.get_or_init(|| residuals)
        })
    }

    /// How many frames the blur and the differences spread a force over, each way.
    pub(super) fn margin(&self) -> usize {
        (2.0 * BLUR / self.frame_time).round().max(1.0) as usize
    }

    /// The frames far enough from the ends for the blur to be trusted, or as near to that as the clip allows.
    fn inner(&self) -> Range<usize> {
        let margin = self.margin().min((self.world.len() - 1) / 2);
        margin..self.world.len() - margin
    }

    pub fn figures(&self) -> PhysicsMetrics {
        self.figures_in(&(0..self.world.len()))
    }

    pub fn figures_in(&self, frames: &Range<usize>) -> PhysicsMetrics {
        let forces = &self.residuals()[self.inner()][overlap(frames, &self.inner()).unwrap_or_default()];
        let [footprint_error, ground_depth] = self.foot_faults(frames);
        PhysicsMetrics {
            residual_force: rms(forces.iter().map(|f| f[0].norm())) / self.weight(),
            residual_torque: rms(forces.iter().map(|f| f[1].norm())) / (self.weight() * self.body.stature),
            peak_force: self.peak_force(frames.clone()),
            footprint_error,
            ground_depth,
        }
    }

    /// The furthest in `frames` that a planted foot gets from its footprint, and that any sinks under the ground.
    pub fn foot_faults(&self, frames: &Range<usize>) -> [f64; 2] {
        let sole = |footprint: &Footprint| self.body.sole(footprint.limb);
        let down =
            |footprint: &Footprint| footprint.frames.start.max(frames.start)..footprint.frames.end.min(frames.end);
        let error = |footprint: &Footprint| {
            // Between two knots a foot is still rolling onto its next pivot, so the nearest point of the sole counts.
            greatest(down(footprint).map(|frame| {
                let misses = sole(footprint)
                    .points()
                    .map(|point| (point.position(&self.world[frame]) - footprint.target(point)).norm());
                misses.fold(f64::INFINITY, f64::min)
            }))
        };
        let under_ground = Side::BOTH
            .map(|side| greatest(self.detector().depths(self.footprints, side)[frames.clone()].iter().copied()));
        let hands = self.footprints.iter().filter(|footprint| footprint.limb.is_hand());
        let under_hands = hands.flat_map(|hand| down(hand).map(|frame| -self.detector().height_over(hand, frame)));
        [greatest(self.footprints.iter().map(error)), greatest(under_hands.chain(under_ground))]
    }

    /// The largest vertical ground reaction force in `frames`, in body weights on Earth.
    pub fn peak_force(&self, frames: Range<usize>) -> f64 {
        let inner = self.inner();
        greatest(frames.map(|frame| self.blurred[frame.clamp(inner.start, inner.end - 1)].y)) / self.weight()
    }

    /// The wrench of the external loads on the body: a force, and its torque about the world's origin.
    pub fn outside(&self, frame: usize) -> (Vec3, Vec3) {
        let required: WrenchVector =
            self.segment_wrenches[frame][self.body.segments.len()..].iter().map(SegmentWrench::wrench).sum();
        (-required.xyz(), -required.fixed_rows::<3>(3))
    }

    /// The wrench that each segment and each external load requires in `frame`, about the world's origin, after the joint that
    /// carries it.
    pub fn required_by_joint(&self, frame: usize) -> impl Iterator<Item = (usize, WrenchVector)> {
        self.carrying_joints().zip(self.segment_wrenches[frame].iter().map(SegmentWrench::wrench))
    }

    /// The joint that carries each segment, and then each external load.
    pub(super) fn carrying_joints(&self) -> impl Iterator<Item = usize> {
        self.body.segments.iter().map(|own| own.joint).chain(self.environment.loads.iter().map(|load| load.joint))
    }

    /// The mean required ground reaction force over `frames`, in newtons.
    pub fn mean_ground_reaction(&self, frames: Range<usize>) -> Vec3 {
        self.required[frames.clone()].iter().map(WrenchVector::xyz).sum::<Vec3>() / frames.len().max(1) as f64
    }

    /// The body's weight in newtons, less any upward external force, and at least a tenth of the weight.
    fn net_weight(&self, frame: usize) -> f64 {
        let gravity = self.environment.gravity;
        self.body.mass * self.environment.free_fall(self.body.mass, frame).max(gravity / 10.0)
    }

    /// Whether the ground carries more than half of the net weight.
    pub(super) fn is_held_up(&self, frame: usize) -> bool {
        self.blurred[frame].y > 0.5 * self.net_weight(frame)
    }

    /// Whether the ground carries enough of the body for the force's direction and centre of pressure to be reliable.
    pub(super) fn is_loaded(&self, frame: usize) -> bool {
        self.inner().contains(&frame) && self.blurred[frame].y > 0.3 * self.net_weight(frame)
    }

    fn loaded(&self) -> impl Iterator<Item = usize> + '_ {
        self.inner().filter(|&frame| self.is_loaded(frame))
    }

    /// The zero moment point, under the feet or not, if they carry the body in `frame`.
    pub fn needed_pressure(&self, frame: usize) -> Option<Vec3> {
        let down = self.footprints.iter().filter(|print| print.frames.contains(&frame));
        let ground = down.map(|print| print.position.y).reduce(f64::min).filter(|_| self.is_loaded(frame))?;
        Some(zero_moment_point(&self.blurred[frame], ground))
    }

    /// The ratio of the ground's force along the floor to that into it, summed over those of `frames` in which it carries
    /// the body. It must do so in at least half of them.
    pub fn friction_used(&self, frames: Range<usize>) -> Option<f64> {
        let levelling = self.environment.floor.tilt().inverse();
        let loaded = frames.clone().filter(|&frame| self.is_loaded(frame));
        let forces: Vec<Vec3> = loaded.map(|frame| levelling * self.blurred[frame].xyz()).collect();
        let along: f64 = forces.iter().map(|force| level(force).norm()).sum();
        (2 * forces.len() >= frames.len()).then(|| along / forces.iter().map(|force| force.y).sum::<f64>())
    }

    /// The root mean square distance of the centre of pressure from the middle of the contact patches, in metres.
    pub fn pressure_offset(&self) -> f64 {
        rms(self.loaded().filter_map(|frame| {
            let corners = self.points(frame, 0);
            let middle = corners.iter().map(|corner| corner.at).sum::<Vec3>() / corners.len() as f64;
            Some((self.fit_reactions(frame, 0).pressure_centre? - middle).norm())
        }))
    }

    /// The gravity in m/s² that explains a `flight` of at least three frames, given the external loads.
    pub fn gravity_in(&self, flight: Range<usize>) -> f64 {
        // These weights on the accelerations give that of the least-squares parabola through the positions.
        let weight = |frame: usize| {
            let [since, until] = [frame - flight.start, flight.end - 1 - frame].map(|frames| frames as f64);
            since * (since + 1.0) * until * (until + 1.0)
        };
        let lift = |frame: usize| self.required[frame].y / (self.body.mass + self.environment.carried_mass(frame));
        let total: f64 = flight.clone().map(weight).sum();
        self.environment.gravity - flight.clone().map(|frame| weight(frame) * lift(frame)).sum::<f64>() / total
    }

    /// The downward acceleration of the centre of mass over at least three frames, in m/s², from the parabola that fits it best.
    pub(super) fn fall(&self, flight: Range<usize>) -> f64 {
        // About the middle of the flight, t² less its mean is orthogonal to both 1 and t.
        let squares: Vec<f64> = (0..flight.len())
            .map(|k| ((k as f64 - (flight.len() - 1) as f64 / 2.0) * self.frame_time).powi(2))
            .collect();
        let mean = squares.iter().sum::<f64>() / squares.len() as f64;
        let along: f64 =
            squares.iter().zip(&self.centres_of_mass[flight]).map(|(square, centre)| (square - mean) * centre.y).sum();
        -2.0 * along / squares.iter().map(|square| (square - mean).powi(2)).sum::<f64>()
    }

    /// How far from a footprint its foot stands, and how far it is turned from it, if any frame shows it.
    pub fn footprint_miss(&self, footprint: &Footprint) -> Option<(Vec3, f64)> {
        if footprint.frames.is_empty() {
            return None;
        }
        let sole = self.body.sole(footprint.limb);
        let (position, yaw) = footprint.measure(sole, &self.world);
        // A foot that pivots on its ball points along its footprint only while it is flat.
        let flat = footprint.steps().filter(|(_, support)| *support == Support::Flat);
        let aheads =
            flat.map(|(frame, _)| sole.ball.position(&self.world[frame]) - sole.heel.position(&self.world[frame]));
        let yaw = aheads.reduce(|a, b| a + b).map_or(yaw, |ahead| yaw_of(&(footprint.tilt.inverse() * ahead)));
        Some((position - footprint.position, unwrap_near(yaw - footprint.yaw, 0.0)))
    }
}
