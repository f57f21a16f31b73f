//! Movements that bear on more than the soles, keyed on the samples' figure. Metres, seconds and degrees; y is up and z forward.

use std::f64::consts::TAU;

use nalgebra::Isometry3;

use crate::puppet::{Puppet, about};
use crate::reader::Vec3;

const FRAMES_PER_SECOND: f64 = 60.0;
const LEG_BONE: f64 = 0.43;
const ANKLE_HEIGHT: f64 = 0.075;
/// A point as seen from the side: how far forward it is, and how high.
type Spot = [f64; 2];

/// A pose as seen from the side. Each pitch is in the world, and a positive one turns the top forward.
#[derive(Clone, Copy)]
struct SideView {
    pelvis: Spot,
    trunk: f64,
    /// Left and right.
    ankles: [Spot; 2],
    feet: f64,
    /// How far the toes are bent up.
    toes: f64,
    /// `None` lets the arms hang, with the elbows a little bent.
    wrists: Option<[Spot; 2]>,
    hands: f64,
}

const STANDING: SideView = SideView {
    pelvis: [0.035, 0.985],
    trunk: 0.0,
    ankles: [[0.0, ANKLE_HEIGHT]; 2],
    feet: 0.0,
    toes: 0.0,
    wrists: None,
    hands: -20.0,
};

const PLANK: SideView = SideView {
    pelvis: [0.868, 0.45],
    trunk: 72.5,
    ankles: [[0.0, 0.169]; 2],
    feet: 70.0,
    toes: 70.0,
    wrists: Some([[1.28, 0.045]; 2]),
    hands: -90.0,
};

const HANGING: SideView = SideView {
    pelvis: [0.0, 1.4],
    ankles: [[-0.06, 0.52]; 2],
    feet: 30.0,
    wrists: Some([[0.04, 2.37]; 2]),
    hands: -180.0,
    ..STANDING
};

/// The pitches of two hanging bones of these `lengths` that reach from `root` to `end`. With a `bend` of 1 the joint between them
/// points forward, and with -1 back.
fn reach(root: Spot, end: Spot, [upper, lower]: [f64; 2], bend: f64) -> [f64; 2] {
    let (ahead, up) = (end[0] - root[0], end[1] - root[1]);
    let span = ahead.hypot(up).min(0.998 * (upper + lower));
    let corner = |own: f64, other: f64| ((own * own + span * span - other * other) / (2.0 * own * span)).acos();
    let line = (-ahead).atan2(-up);
    [line - bend * corner(upper, lower), line + bend * corner(lower, upper)].map(f64::to_degrees)
}

impl SideView {
    fn on_trunk(&self, above_pelvis: f64) -> Spot {
        let (sine, cosine) = self.trunk.to_radians().sin_cos();
        [self.pelvis[0] + above_pelvis * sine, self.pelvis[1] + above_pelvis * cosine]
    }

    /// The pitch of the bone called `name`.
    fn pitch(&self, name: &str) -> f64 {
        let side = usize::from(name.starts_with("Right"));
        let shoulder = self.on_trunk(0.44);
        let wrist = self.wrists.map_or([shoulder[0] + 0.08, shoulder[1] - 0.53], |wrists| wrists[side]);
        let arm = reach(shoulder, wrist, [0.29, 0.26], -1.0);
        let leg = reach(self.on_trunk(-0.06), self.ankles[side], [LEG_BONE; 2], 1.0);
        match name.trim_start_matches("Left").trim_start_matches("Right") {
            "UpperArm" => arm[0],
            "Forearm" => arm[1],
            "Hand" => self.hands,
            "Thigh" => leg[0],
            "Shin" => leg[1],
            "Foot" => self.feet,
            "Toes" => self.feet - self.toes,
            _ => self.trunk,
        }
    }
}

fn keyed(seconds: f64, view: impl Fn(f64) -> SideView) -> Puppet {
    let views: Vec<SideView> =
        (0..=(seconds * FRAMES_PER_SECOND) as u32).map(|frame| view(f64::from(frame) / FRAMES_PER_SECOND)).collect();
    let mut puppet = Puppet::new("stand");
    let names: Vec<String> = puppet.bones.iter().map(|bone| bone.name.clone()).collect();
    for bone in &mut puppet.bones {
        let local = |view: &SideView| match bone.parent {
            Some(parent) => {
                Isometry3::from(bone.offset) * about(0, view.pitch(&bone.name) - view.pitch(&names[parent]))
            }
            None => Isometry3::translation(0.0, view.pelvis[1], view.pelvis[0]) * about(0, view.trunk),
        };
        bone.track = views.iter().map(local).collect();
    }
    puppet
}

/// From 0 before `start` to 1 after `end`, with no jump in speed or acceleration.
fn ramp(time: f64, start: f64, end: f64) -> f64 {
    let share = ((time - start) / (end - start)).clamp(0.0, 1.0);
    share.powi(3) * (10.0 - 15.0 * share + 6.0 * share * share)
}

/// Metres by which a body that holds a pose sways.
fn sway(time: f64) -> f64 {
    0.004 * (3.0 * time).sin()
}

/// Sits down by frame 96, on a seat about 0.46 m high and 0.42 m behind the ankles, and stays until frame 180.
pub fn chair_sit() -> Puppet {
    keyed(3.0, |time| {
        let down = ramp(time, 0.2, 1.6);
        let pelvis = [0.035 - 0.4 * ramp(time, 0.2, 1.9), 0.985 - 0.42 * down];
        let view = SideView { pelvis, trunk: 45.0 * (ramp(time, 0.2, 1.3) - ramp(time, 1.5, 2.3)), ..STANDING };
        let shoulder = view.on_trunk(0.44);
        SideView {
            wrists: Some([[shoulder[0] + 0.08 + 0.2 * down, shoulder[1] - 0.53 + 0.2 * down]; 2]),
            hands: -20.0 - 60.0 * down,
            ..view
        }
    })
}

/// On straight arms and bent toes.
pub fn plank() -> Puppet {
    keyed(1.5, |time| SideView { pelvis: [0.868, 0.45 + sway(time)], ..PLANK })
}

/// From the plank down to the chest and up again.
pub fn push_up() -> Puppet {
    keyed(2.0, |time| {
        let trunk = 72.5 + 11.0 * (ramp(time, 0.1, 1.0) - ramp(time, 1.0, 1.9));
        let (sine, cosine) = (trunk.to_radians() - 0.007).sin_cos();
        SideView { pelvis: [0.912 * sine, 0.169 + 0.912 * cosine], trunk, ..PLANK }
    })
}

/// Hangs from a bar 2.4 m high, pulls up, holds that, and comes down.
pub fn pull_up() -> Puppet {
    keyed(3.5, |time| {
        let up = 0.35 * (ramp(time, 0.5, 1.5) - ramp(time, 2.0, 3.0));
        SideView { pelvis: [0.0, 1.4 + up], ankles: [[-0.06, 0.52 + up]; 2], ..HANGING }
    })
}

/// Upright on both knees, with the feet stretched out behind.
pub fn kneel() -> Puppet {
    keyed(1.5, |time| SideView {
        pelvis: [-0.06 + sway(time), 0.54],
        ankles: [[-LEG_BONE, 0.06]; 2],
        feet: 145.0,
        ..STANDING
    })
}

/// On hands and knees, with one limb moving at a time.
pub fn crawl() -> Puppet {
    const PERIOD: f64 = 1.6;
    const STRIDE: f64 = 0.28;
    keyed(2.0 * PERIOD, |time| {
        // How far a limb that lifts at this share of the period has gone, and how far through its lift it is.
        let limb = |phase: f64| {
            let cycles = time / PERIOD - phase + 1.0;
            let swing = ramp(cycles.fract(), 0.0, 0.25);
            (STRIDE * (cycles.floor() + swing + phase - 1.625), 4.0 * swing * (1.0 - swing))
        };
        SideView {
            pelvis: [STRIDE * time / PERIOD + 0.06, 0.485],
            trunk: 80.0,
            ankles: [0.0, 0.5].map(limb).map(|(ahead, lift)| [ahead - LEG_BONE, 0.06 + 0.05 * lift]),
            feet: 145.0,
            toes: 0.0,
            wrists: Some([0.25, 0.75].map(limb).map(|(ahead, lift)| [ahead + 0.5, 0.045 + 0.07 * lift])),
            hands: -90.0,
        }
    })
}

/// With the legs out in front, and the hands over the thighs.
pub fn floor_sit() -> Puppet {
    keyed(1.5, |time| SideView {
        pelvis: [0.0, 0.12],
        trunk: 5.0 + 200.0 * sway(time),
        ankles: [[0.82, 0.075]; 2],
        feet: -55.0,
        wrists: Some([[0.3, 0.27]; 2]),
        hands: -80.0,
        ..STANDING
    })
}

/// With the back on a wall about 0.5 m behind the ankles.
pub fn back_lean() -> Puppet {
    keyed(1.5, |time| SideView { pelvis: [-0.32, 0.92 + sway(time)], trunk: -8.0, ..STANDING })
}

/// With both hands on a wall about 1 m ahead of the ankles.
pub fn hand_lean() -> Puppet {
    keyed(1.5, |time| SideView {
        pelvis: [0.31 + sway(time), 0.93],
        trunk: 20.0,
        wrists: Some([[0.95, 1.38]; 2]),
        hands: -175.0,
        ..STANDING
    })
}

/// One period of a pendulum, hanging by both hands.
pub fn rope_swing() -> Puppet {
    /// From the rope's top to the mass centre.
    const LENGTH: f64 = 3.0;
    let period = TAU * (LENGTH / 9.81).sqrt();
    let top = Isometry3::from(Vec3::new(0.0, 1.45 + LENGTH, 0.03));
    keyed(period, |_| HANGING)
        .moved(|frame| top * about(0, 20.0 * (TAU * frame as f64 / FRAMES_PER_SECOND / period).cos()) * top.inverse())
}

/// Rolls at 2 m/s on a deck 0.1 m high, and crouches on the way.
pub fn skateboard() -> Puppet {
    keyed(2.0, |time| {
        let crouch = ramp(time, 0.2, 1.0) - ramp(time, 1.0, 1.8);
        SideView {
            pelvis: [2.0 * time - 0.05 * crouch, 1.02 - 0.1 * crouch],
            trunk: 10.0 + 15.0 * crouch,
            ankles: [0.18, -0.18].map(|ahead| [2.0 * time + ahead, 0.1 + ANKLE_HEIGHT]),
            ..STANDING
        }
    })
}

/// A squat vault over a wall that is 0.75 m ahead and about 0.65 m high. The hands are on it in frames 56 to 70.
pub fn vault() -> Puppet {
    const LIFTS: f64 = 0.85;
    const LANDS: f64 = 1.55;
    keyed(2.5, |time| {
        let flown = ((time - LIFTS) / (LANDS - LIFTS)).clamp(0.0, 1.0);
        let arc = 4.0 * flown * (1.0 - flown);
        let crouch = ramp(time, 0.1, 0.55) - ramp(time, 0.55, 0.95) + ramp(time, 1.4, 1.8) - ramp(time, 1.8, 2.4);
        let view = SideView {
            pelvis: [0.035 + 1.4 * ramp(time, 0.35, 2.0) - 0.1 * crouch, 0.985 - 0.2 * crouch + 0.25 * arc],
            trunk: 75.0 * (ramp(time, 0.1, 0.95) - ramp(time, 1.1, 1.55))
                + 25.0 * (ramp(time, 1.3, 1.8) - ramp(time, 1.8, 2.4)),
            ankles: [[1.4 * ramp(time, LIFTS, LANDS), ANKLE_HEIGHT + 0.72 * arc.powf(1.2)]; 2],
            ..STANDING
        };
        let (shoulder, held) = (view.on_trunk(0.44), ramp(time, 0.5, 0.93) - ramp(time, 1.17, 1.5));
        let hanging = [shoulder[0] + 0.08, shoulder[1] - 0.53];
        let wrist = [0, 1].map(|axis| hanging[axis] + held * ([0.78, 0.75][axis] - hanging[axis]));
        SideView { wrists: Some([wrist; 2]), hands: -20.0 - 70.0 * held, ..view }
    })
}
