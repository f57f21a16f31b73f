//! Loops that a simulated figure keeps up, shoves that it meets on its way, and a runner on command.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use ballon::edits::LoopEdit;
use ballon::{Options, Outcome, Problem, Simulation};

use crate::reader::Vec3;

static WALK: LazyLock<Outcome> = LazyLock::new(|| solved_loop("sample:walk"));
static RUN: LazyLock<Outcome> = LazyLock::new(|| solved_loop("sample:run"));

fn solved_loop(clip: &str) -> Outcome {
    let problem = Problem::open(clip).unwrap().with_edit(LoopEdit::default()).unwrap();
    ballon::edit(&problem, &Options::default()).unwrap()
}

fn place(figure: &Simulation) -> Vec3 {
    Vec3::from(figure.centre_of_mass()).component_mul(&Vec3::new(1.0, 0.0, 1.0))
}

/// The mean velocity over the next `seconds`, before each frame of which `command` is called.
fn go(figure: &mut Simulation, seconds: f64, mut command: impl FnMut(&mut Simulation)) -> Vec3 {
    let (from, start) = (place(figure), figure.time());
    while figure.time() < start + seconds {
        command(figure);
        figure.step().unwrap();
        assert_eq!(figure.fell_at(), None);
    }
    (place(figure) - from) / (figure.time() - start)
}

fn keeps_its_pace_for_a_minute(solved: &Outcome) {
    let mut figure = Simulation::new(solved).unwrap();
    let [first, second] = [(); 2].map(|()| go(&mut figure, 30.0, |_| {}));
    assert!(first.norm() > 1.0 && (second - first).norm() < 0.01, "{first} then {second}");
}

#[test]
fn a_walk_loop_stays_up_for_a_minute() {
    keeps_its_pace_for_a_minute(&WALK);
}

#[test]
fn a_run_loop_stays_up_for_a_minute() {
    keeps_its_pace_for_a_minute(&RUN);
}

#[test]
fn a_walker_who_is_shoved_sideways_stumbles_and_comes_back_to_the_path() {
    let mut figure = Simulation::new(&WALK).unwrap();
    let (chest, line) = (figure.joint("chest").unwrap(), place(&figure).x);
    go(&mut figure, 0.5, |_| {});
    go(&mut figure, 0.2, |figure| figure.shove(chest, [200.0, 0.0, 0.0]).unwrap());
    let mut furthest: f64 = 0.0;
    go(&mut figure, 7.0, |figure| furthest = furthest.max(place(figure).x - line));
    assert!(furthest > 0.15 && (place(&figure).x - line).abs() < 0.08, "{furthest} and then {}", place(&figure));
}

#[test]
fn a_figure_that_stands_catches_a_hard_shove_from_any_side_and_comes_to_rest() {
    let solved = ballon::edit(&Problem::open("sample:stand").unwrap(), &Options::default()).unwrap();
    for way in [Vec3::x(), -Vec3::z(), Vec3::new(-0.7, 0.0, 0.7)] {
        let mut figure = Simulation::new(&solved).unwrap();
        let (chest, start) = (figure.joint("chest").unwrap(), place(&figure));
        go(&mut figure, 0.2, |figure| figure.shove(chest, (350.0 * way).into()).unwrap());
        go(&mut figure, 3.5, |_| {});
        assert!(go(&mut figure, 0.5, |_| {}).norm() < 0.1 && (place(&figure) - start).dot(&way) > 0.3, "{way}");
    }
}

#[test]
fn the_runner_holds_each_speed_that_it_is_given() {
    let mut runner = Simulation::new(&RUN).unwrap();
    for speed in [2.5, 4.5, 3.5] {
        runner.steer(speed, 0.0).unwrap();
        go(&mut runner, 4.0, |_| {});
        let held = go(&mut runner, 2.0, |_| {});
        assert!((held - speed * Vec3::z()).norm() < 0.05 * speed, "{held} for {speed}");
    }
}

#[test]
fn the_runner_goes_round_a_circle_of_ten_metres() {
    let (mut runner, radius, speed) = (Simulation::new(&RUN).unwrap(), 10.0, 4.0);
    let (mut path, mut heading) = (Vec::new(), 0.0);
    let mut steer = |runner: &mut Simulation| {
        heading += speed / radius * runner.frame_time();
        runner.steer(speed, heading).unwrap();
    };
    go(&mut runner, 3.0, &mut steer);
    go(&mut runner, TAU * radius / speed, |runner| {
        steer(runner);
        path.push(place(runner));
    });
    let centre = path.iter().sum::<Vec3>() / path.len() as f64;
    assert!(path.iter().all(|own| ((own - centre).norm() - radius).abs() < 0.3));
    assert!((path[0] - path[path.len() - 1]).norm() < 0.5);
}
