use std::f64::consts::TAU;

use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Vec3, place, transform, turn};
use ballon_core::motion::{Channel, SkeletonJoint};

use super::*;

const EARTH: f64 = 9.81;
const LENGTH: f64 = 0.3;
const CHAIN: SpringChain = SpringChain { first: 1, frequency: 2.0, damping: 0.1, max_angle: 1.5 };

fn joint(parent: Option<usize>, offset: Vec3) -> SkeletonJoint {
    let channels = (0..3).map(Channel::Rotation).collect();
    SkeletonJoint { name: String::new(), parent, offset, channels, end_site: false }
}

/// A root from which `bones` equal bones reach to `tip`.
fn strand(bones: usize, tip: Vec3) -> Skeleton {
    let bone = tip / bones as f64;
    let mut joints = vec![joint(None, Vec3::zeros()), joint(Some(0), Vec3::zeros())];
    joints.extend((1..bones).map(|parent| joint(Some(parent), bone)));
    joints.push(SkeletonJoint::end_site("", bones, bone));
    Skeleton { joints }
}

fn rest(skeleton: &Skeleton) -> Pose {
    skeleton.joints.iter().map(|joint| joint.offset.into()).collect()
}

struct Trial {
    skeleton: Skeleton,
    chain: SpringChain,
    shapes: Vec<CollisionShape<usize>>,
    gravity: f64,
    rate: f64,
}

impl Trial {
    fn hanging(bones: usize) -> Self {
        Self { skeleton: strand(bones, -LENGTH * UP), chain: CHAIN, shapes: Vec::new(), gravity: EARTH, rate: 240.0 }
    }

    /// The local poses while the root follows `path`.
    fn poses(&self, seconds: f64, path: impl Fn(f64) -> Transform) -> Vec<Pose> {
        let mut swing =
            Swing::among(&self.skeleton, &rest(&self.skeleton), &[self.chain], self.shapes.clone()).unwrap();
        let pose = |frame: usize| {
            let mut pose = rest(&self.skeleton);
            pose[0] = path(frame as f64 / self.rate);
            swing.step(&mut pose, self.rate.recip(), self.gravity).unwrap();
            pose
        };
        (0..=(seconds * self.rate) as usize).map(pose).collect()
    }

    /// The last joint's path, as seen from the root.
    fn tips(&self, seconds: f64, path: impl Fn(f64) -> Transform) -> Vec<Vec3> {
        let tip = |pose: &Pose| localise(&pose[0], &self.skeleton.world(pose)[pose.len() - 1].translation.vector);
        self.poses(seconds, path).iter().map(tip).collect()
    }

    /// The frequency in Hz and the decay rate in 1/s of the swing after a nudge.
    fn ringing(&self) -> (f64, f64) {
        let tips = self.tips(5.0, |time| (0.05 * (time - 0.1).max(0.0) * FORWARD).into());
        let is_peak = |&k: &usize| tips[k].z > tips[k - 1].z.max(0.0) && tips[k].z >= tips[k + 1].z;
        let peaks: Vec<usize> = (1..tips.len() - 1).filter(is_peak).collect();
        let (first, last) = (peaks[0], peaks[peaks.len() - 1]);
        let seconds = (last - first) as f64 / self.rate;
        ((peaks.len() - 1) as f64 / seconds, (tips[first].z / tips[last].z).ln() / seconds)
    }
}

fn accelerating(acceleration: Vec3) -> impl Fn(f64) -> Transform {
    move |time| (acceleration * time * time / 2.0).into()
}

/// A runner's head: it bounces, sways and nods.
fn running(time: f64) -> Transform {
    let phase = TAU * 1.4 * time;
    let position = Vec3::new(0.03 * phase.cos(), 0.04 * (2.0 * phase).cos(), 3.0 * time);
    transform(position, turn(&UP, 0.2 * phase.cos()) * turn(&LEFT, 0.1 * (2.0 * phase).cos()))
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, share: f64) {
    assert!((found / wanted - 1.0).abs() < share, "{found} is not {wanted}");
}

#[test]
fn one_joint_rings_and_decays_as_a_damped_pendulum_on_a_spring() {
    for gravity in [0.0, 1.62, EARTH] {
        let (frequency, decay) = Trial { gravity, ..Trial::hanging(1) }.ringing();
        let omega = TAU * CHAIN.frequency;
        // A rod that hangs from its end adds 3g/2l to ω².
        let squared = omega.powi(2) * (1.0 - CHAIN.damping.powi(2)) + 1.5 * gravity / LENGTH;
        assert_near(frequency, squared.sqrt() / TAU, 0.005);
        assert_near(decay, CHAIN.damping * omega, 0.01);
    }
}

#[test]
fn a_strand_has_the_frequency_however_many_bones_it_has() {
    for bones in [2, 5, 12] {
        let (frequency, decay) = Trial { gravity: 0.0, ..Trial::hanging(bones) }.ringing();
        assert_near(frequency, CHAIN.frequency, 0.03);
        assert_near(decay, CHAIN.damping * TAU * CHAIN.frequency, 0.06);
    }
}

#[test]
fn it_trails_under_acceleration_and_flies_out_in_a_turn_by_the_angle_that_balances_its_spring() {
    let trial = Trial { chain: SpringChain { damping: 0.7, ..CHAIN }, ..Trial::hanging(1) };
    let spring = |angle: f64| (TAU * CHAIN.frequency).powi(2) * LENGTH / 1.5 * angle;
    let tip = trial.tips(3.0, accelerating(5.0 * FORWARD)).pop().unwrap();
    let angle = (-tip.z).atan2(-tip.y);
    assert_near(spring(angle), 5.0 * angle.cos() - EARTH * angle.sin(), 0.005);

    let circling = |time: f64| transform(Vec3::zeros(), turn(&UP, time)) * Transform::from(4.0 * LEFT);
    let tip = trial.tips(3.0, circling).pop().unwrap();
    let angle = tip.x.atan2(-tip.y);
    assert_near(spring(angle), (4.0 + tip.x / 2.0) * angle.cos() - EARTH * angle.sin(), 0.005);
}

#[test]
fn it_starts_at_rest_on_a_body_that_stands_or_moves_steadily() {
    let sticking_out = Trial { skeleton: strand(4, -LENGTH * FORWARD), ..Trial::hanging(4) };
    for velocity in [Vec3::zeros(), Vec3::new(1.0, 2.0, 8.0)] {
        let steady = |time: f64| (time * velocity).into();
        assert!(Trial::hanging(4).tips(1.0, steady).iter().all(|tip| (tip + LENGTH * UP).norm() < 1e-9));
        let tips = sticking_out.tips(1.0, steady);
        assert!(tips[0].y < -0.05 && tips.iter().all(|tip| (tip - tips[0]).norm() < 1e-6), "{:?}", tips[0]);
    }
}

#[test]
fn a_soft_one_hangs_from_a_bowed_head_and_floats_back_in_free_fall() {
    let trial = Trial { chain: SpringChain { frequency: 0.3, damping: 0.7, ..CHAIN }, ..Trial::hanging(3) };
    let bow = turn(&LEFT, 1.0);
    let tips = trial.tips(6.0, |time| transform(-EARTH * time * time / 2.0 * UP, bow));
    assert!((bow * tips[0]).angle(&-UP) < 0.15, "{:?}", tips[0]);
    assert!(tips[tips.len() - 1].angle(&-UP) < 0.005);
}

#[test]
fn it_follows_its_own_animation_when_stiff() {
    let skeleton = strand(2, -LENGTH * UP);
    let chain = SpringChain { frequency: 20.0, damping: 1.0, ..CHAIN };
    let mut swing = Swing::among(&skeleton, &rest(&skeleton), &[chain], Vec::new()).unwrap();
    for frame in 0..60 {
        let (mut pose, animated) = (rest(&skeleton), turn(&LEFT, 0.05 * f64::from(frame)));
        pose[1].rotation = animated;
        swing.step(&mut pose, 1.0 / 60.0, 0.0).unwrap();
        assert!(pose[1].rotation.angle_to(&animated) < 1e-3);
    }
}

#[test]
fn the_frame_rate_hardly_matters() {
    let chain = SpringChain { frequency: 1.0, damping: 0.4, ..CHAIN };
    let skeleton = strand(4, Vec3::new(0.0, -0.2, -0.2));
    let [slow, fast] = [30.0, 120.0]
        .map(|rate| Trial { skeleton: skeleton.clone(), chain, rate, ..Trial::hanging(4) }.tips(4.0, running));
    let swing = fast.iter().map(|tip| (tip - fast[0]).norm()).fold(0.0, f64::max);
    // The starting velocity is that over the first frame, so the two differ more until the start has died away.
    let gaps = slow.iter().zip(fast.iter().step_by(4)).map(|(a, b)| (a - b).norm());
    let gap = gaps.skip(30).fold(0.0, f64::max);
    assert!(swing > 0.07 && gap < 0.1 * swing, "{gap} of {swing}");
}

#[test]
fn any_shaking_leaves_it_within_its_limit_and_then_at_rest() {
    for (frequency, damping, rate) in [(0.2, 0.0, 5.0), (20.0, 0.0, 30.0), (20.0, 2.0, 1000.0), (1.0, 0.3, 60.0)] {
        let chain = SpringChain { frequency, damping, max_angle: 0.5, ..CHAIN };
        let shaken = |time: f64| {
            let mut random = fastrand::Rng::with_seed(time.min(1.0).to_bits());
            let mut vector = || Vec3::from_fn(|_, _| random.f64() - 0.5);
            transform(vector(), Quat::from_scaled_axis(4.0 * vector()))
        };
        let poses = Trial { chain, rate, ..Trial::hanging(6) }.poses(6.0, shaken);
        assert!(poses.iter().flat_map(|pose| &pose[1..]).all(|joint| joint.rotation.angle() < 0.5 + 1e-9));
        let [before, last] = [2, 1].map(|back| poses[poses.len() - back][1].rotation);
        assert!(damping == 0.0 || rate * before.angle_to(&last) < 0.05, "{frequency} Hz");
    }
}

#[test]
fn it_is_stopped_by_a_shape() {
    let (centre, radius) = (Vec3::new(0.0, -0.22, 0.13), 0.1);
    let nearest = |shapes: Vec<CollisionShape<usize>>| {
        let trial = Trial { chain: SpringChain { frequency: 0.5, ..CHAIN }, shapes, rate: 30.0, ..Trial::hanging(3) };
        let gaps = trial.poses(2.0, accelerating(-15.0 * FORWARD)).into_iter().flat_map(|pose| {
            let (world, centre) = (trial.skeleton.world(&pose), place(&pose[0], &centre));
            world.into_iter().map(move |joint| (joint.translation.vector - centre).norm())
        });
        gaps.fold(f64::INFINITY, f64::min)
    };
    assert!(nearest(Vec::new()) < radius / 2.0);
    assert_near(nearest(vec![CollisionShape::sphere(0, centre, radius)]), radius, 0.02);
}

#[test]
fn branches_bare_leaves_and_empty_bones_swing_and_a_hinge_does_not() {
    let down = -0.1 * UP;
    let joints = vec![
        joint(None, Vec3::zeros()),
        joint(Some(0), Vec3::zeros()),
        // 2 is where 1 is, and forks into a leaf with no end site, and one whose end site has no length.
        joint(Some(1), Vec3::zeros()),
        joint(Some(2), down + 0.05 * LEFT),
        joint(Some(2), down - 0.05 * LEFT),
        SkeletonJoint::end_site("", 4, Vec3::zeros()),
        // 6 has nothing to turn, and 7 is a hinge.
        joint(Some(2), Vec3::zeros()),
        SkeletonJoint { channels: vec![Channel::Rotation(0)], ..joint(Some(2), down) },
    ];
    let trial = Trial { skeleton: Skeleton { joints }, ..Trial::hanging(1) };
    let pose = trial.poses(0.2, accelerating(5.0 * FORWARD)).pop().unwrap();
    let turned: Vec<usize> = (0..pose.len()).filter(|&joint| pose[joint].rotation != Quat::identity()).collect();
    assert_eq!(turned, [1, 2, 3, 4]);
    assert!(pose[3].rotation.i > 1e-3);
    assert_near(pose[3].rotation.i, pose[4].rotation.i, 1e-6);
    assert!(pose.iter().zip(rest(&trial.skeleton)).skip(1).all(|(own, rest)| own.translation == rest.translation));
}

#[test]
fn bad_input_is_refused() {
    let skeleton = strand(2, -UP);
    let pose = rest(&skeleton);
    let build = |chains: &[SpringChain]| Swing::among(&skeleton, &pose, chains, Vec::new());
    for first in [0, 9] {
        assert!(build(&[SpringChain { first, ..CHAIN }]).is_err());
    }
    assert!(build(&[CHAIN, SpringChain { first: 2, ..CHAIN }]).is_err());
    assert!(build(&[SpringChain { frequency: f64::NAN, ..CHAIN }]).is_err());
    let mut swing = build(&[CHAIN]).unwrap();
    assert!(matches!(swing.step(&mut pose.clone()[1..], 0.1, EARTH), Err(AdapterError::PoseSize { .. })));
    assert!(swing.step(&mut pose.clone(), -0.1, EARTH).is_err());
    let mut broken = pose.clone();
    broken[2].translation.x = f64::NAN;
    assert!(matches!(swing.step(&mut broken, 0.1, EARTH), Err(AdapterError::Pose(2))));
}
