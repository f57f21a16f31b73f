//! Small mechanisms whose motion is known.

use std::f64::consts::{PI, TAU};

use ballon_core::contact::Plane;
use ballon_core::model::CollisionShape;
use ballon_core::motion::geometry::{FORWARD, LEFT, transform, turn};
use nalgebra::DVector;

use super::*;
use crate::muscles::with_ligaments;

const GRAVITY: f64 = 9.81;
const STEP: f64 = 1.0 / 240.0;
const FRICTION: f64 = 0.6;

/// A floor that falls by `slope` metres in each metre forward.
fn floor(slope: f64) -> Terrain {
    let floor = Plane { point: Vec3::zeros(), normal: (UP + slope * FORWARD).normalize() };
    Terrain { floor, blocks: Vec::new(), friction: FRICTION }
}

/// Each state of a run under a steady `torque` on every degree of freedom, and the ligaments. `borne` newtons lift the root.
fn run(figure: &Figure, terrain: &Terrain, start: State, torque: f64, borne: f64, seconds: f64) -> Vec<State> {
    let mut world = World::new(figure, terrain, GRAVITY, &start, STEP);
    let next = |state: &State| {
        let drives = with_ligaments(figure, state, STEP, vec![Drive { torque, damping: 0.0 }; figure.dofs]);
        let lift = Push { body: 0, point: state.position, force: borne * UP };
        Some(world.step(&Kinematics::new(figure, state), &drives, &[lift]).unwrap())
    };
    std::iter::successors(Some(start), next).take((seconds / STEP) as usize).collect()
}

/// One link on a root that is too heavy to move.
fn hanging(dofs: usize, angle: f64, torque: f64) -> (Figure, Vec<Vec3>) {
    let figure = Figure::chain(1e9, &[dofs]);
    let mut start = figure.standing(UP);
    start.rotations[1] = turn(&LEFT, angle);
    let states = run(&figure, &floor(0.0), start, torque, figure.mass * GRAVITY, 4.0);
    let joint = figure.bodies[1].joint.as_ref().unwrap();
    let angles = states.iter().map(|state| joint.angles(&state.rotations[1])).collect();
    (figure, angles)
}

#[test]
fn the_mass_matrix_and_the_bias_predict_the_accelerations() {
    const INSTANT: f64 = 1e-6;
    let mut figure = Figure::chain(5.0, &[3, 1, 3, 1]);
    for (index, body) in figure.bodies.iter_mut().enumerate() {
        let askew = Quat::from_euler_angles(0.3 * index as f64, 0.7, -0.4);
        body.inertia = body.inertia.moved(&transform(Vec3::zeros(), askew));
        if let Some(joint) = &mut body.joint {
            (joint.in_parent.rotation, joint.in_child) = (askew, askew * askew);
        }
    }
    let mut state = figure.standing(5.0 * UP);
    state.rotations = (0..5).map(|body| turn(&if body % 2 == 0 { LEFT } else { UP }, 0.4)).collect();
    state.rotations[0] = Quat::from_euler_angles(1.0, 2.0, 0.5);
    state.velocity = (0..figure.dofs).map(|dof| 3.0 * (dof as f64).cos()).collect();
    let drive = |dof: usize| if dof < 6 { Drive::default() } else { Drive { torque: dof as f64 - 9.0, damping: 0.5 } };
    let drives: Vec<Drive> = (0..figure.dofs).map(drive).collect();
    let now = Kinematics::new(&figure, &state);
    let push = Push { body: 3, point: 4.0 * UP + 0.2 * LEFT, force: Vec3::new(5.0, -3.0, 8.0) };

    let mut forces = DVector::from_fn(figure.dofs, |dof, _| drives[dof].torque_at(state.velocity[dof]));
    now.generalised(push.body, &push.point, push.force, Vec3::zeros()).for_each(|(dof, own)| forces[dof] += own);
    let predicted = now.mass_matrix().cholesky().unwrap().solve(&(forces - DVector::from_vec(now.bias(GRAVITY))));
    let next = World::new(&figure, &floor(0.0), GRAVITY, &state, INSTANT).step(&now, &drives, &[push]).unwrap();
    let found = (DVector::from_vec(next.velocity) - DVector::from_vec(state.velocity)) / INSTANT;
    assert!((&found - &predicted).norm() < 1e-3 * predicted.norm(), "{found} is not {predicted}");
}

#[test]
fn a_pendulum_has_its_period() {
    const AMPLITUDE: f64 = 0.2;
    for dofs in [1, 3] {
        let (figure, angles) = hanging(dofs, AMPLITUDE, 0.0);
        let (link, armature) = (&figure.bodies[1].inertia, figure.bodies[1].joint.as_ref().unwrap().servo.armature);
        let moment = link.tensor()[(0, 0)] + link.mass * link.centre.norm_squared() + armature;
        // T = 2π √(I / m g l) × (1 + θ² / 16).
        let period =
            TAU * (moment / (link.mass * GRAVITY * link.centre.norm())).sqrt() * (1.0 + AMPLITUDE.powi(2) / 16.0);
        let falling = angles.windows(2).enumerate().filter(|(_, pair)| pair[0].x > 0.0 && pair[1].x <= 0.0);
        let times: Vec<f64> =
            falling.map(|(at, pair)| STEP * (at as f64 + pair[0].x / (pair[0].x - pair[1].x))).collect();
        assert!((times[2] - times[1] - period).abs() < 3e-4 * period, "{times:?} are not {period} apart");
    }
}

#[test]
fn a_hinge_stops_at_each_end_of_its_range() {
    for sign in [-1.0, 1.0] {
        let (figure, angles) = hanging(1, 0.0, sign * 10.0);
        let past = |angle: &Vec3| sign * angle.x - figure.bodies[1].joint.as_ref().unwrap().ranges[0].end;
        // The stop acts in the step after it is passed.
        assert!(angles.iter().all(|angle| past(angle) < 0.06));
        assert!(past(angles.last().unwrap()).abs() < 1e-3);
    }
}

#[test]
fn the_ligaments_of_a_ball_hold_it_on_each_axis() {
    const TORQUE: f64 = 10.0;
    for sign in [-1.0, 1.0] {
        let (figure, angles) = hanging(3, 0.0, sign * TORQUE);
        let joint = figure.bodies[1].joint.as_ref().unwrap();
        let past = |angles: &Vec3| (sign * angles).add_scalar(-joint.ranges[0].end);
        assert!(angles.iter().all(|angles| past(angles).max() < 0.5));
        let rest = past(angles.last().unwrap());
        assert!(rest.min() > 0.0 && rest.max() < 1.5 * TORQUE / joint.servo.stiffness, "{rest}");
    }
}

#[test]
fn a_ligament_pulls_back_a_ball_that_is_past_half_a_turn() {
    let mut figure = Figure::chain(1.0, &[3]);
    figure.bodies[1].joint.as_mut().unwrap().ranges[0] = -3.0..1.0;
    let mut state = figure.standing(UP);
    state.rotations[1] = turn(&LEFT, -PI - 0.1);
    let drives = with_ligaments(&figure, &state, STEP, vec![Drive::default(); figure.dofs]);
    let stiffness = figure.bodies[1].joint.as_ref().unwrap().servo.stiffness;
    assert!((drives[6].torque - stiffness * (PI + 0.1 - 3.0)).abs() < 1e-6, "{:?}", drives[6]);
}

#[test]
fn friction_holds_on_a_slope_below_its_coefficient_and_slips_above_it() {
    const RADIUS: f64 = 0.02;
    let mut figure = Figure::chain(5.0, &[1]);
    // The link is a mere stub, so that the figure is one block.
    figure.bodies[1].inertia = figure.bodies[0].inertia.scaled(1e-3);
    figure.bodies[1].joint.as_mut().unwrap().in_parent = Transform::identity();
    let corners = [LEFT + FORWARD, LEFT - FORWARD, -LEFT + FORWARD, -LEFT - FORWARD];
    figure.shapes = corners.map(|corner| CollisionShape::sphere(0, 0.2 * corner, RADIUS)).to_vec();
    for slope in [0.95 * FRICTION, 1.1 * FRICTION] {
        let terrain = floor(slope);
        let mut start = figure.standing(RADIUS * terrain.floor.normal);
        start.rotations[0] = terrain.floor.tilt();
        let states = run(&figure, &terrain, start, 0.0, 0.0, 1.0);
        let speed = Vec3::from_column_slice(&states.last().unwrap().velocity[..3]).norm();
        // a = g cos θ (tan θ − μ).
        let expected = GRAVITY * terrain.floor.normal.y * (slope - FRICTION).max(0.0);
        assert!((speed - expected).abs() < 1e-3 + 0.02 * expected, "{speed} m/s is not {expected} on {slope}");
    }
}
