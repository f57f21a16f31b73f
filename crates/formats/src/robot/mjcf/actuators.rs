//! The torques that MJCF's actuators can give their joints.

use std::collections::HashMap;

use ballon_core::error::Result;

use super::compiler::Compiler;
use super::defaults::{Defaults, Layers, MAIN};
use crate::robot::xml::Element;

pub const TAGS: [&str; 9] =
    ["general", "motor", "position", "velocity", "intvelocity", "damper", "cylinder", "muscle", "adhesion"];

/// The least and the greatest torque, which may be infinite.
pub type TorqueBounds = [f64; 2];
pub const UNBOUNDED: TorqueBounds = [f64::NEG_INFINITY, f64::INFINITY];

/// By the joint's name, the sum over the actuators that drive it.
pub fn torque_bounds<'a>(
    root: &'a Element,
    defaults: &Defaults<'a>,
    compiler: &Compiler<'_>,
) -> Result<HashMap<&'a str, TorqueBounds>> {
    let mut joints = HashMap::new();
    for actuator in root.all("actuator").flat_map(|section| &section.children) {
        let Some(joint) = actuator.text("joint").or(actuator.text("jointinparent")) else { continue };
        let layers = defaults.apply(actuator, MAIN)?;
        let mut force = UNBOUNDED;
        if let Some(gain) = motor_gain(&layers)?
            && let Some(control) = compiler.range(&layers, "ctrlrange", "ctrllimited")?
        {
            force = scaled([control.start, control.end], gain);
        }
        if let Some(range) = compiler.range(&layers, "forcerange", "forcelimited")? {
            force = force.map(|bound| bound.clamp(range.start, range.end));
        }
        let [gear] = layers.partial("gear", [1.0])?;
        let [least, most] = scaled(force, gear);
        let sum: &mut TorqueBounds = joints.entry(joint).or_default();
        *sum = [sum[0] + least, sum[1] + most];
    }
    Ok(joints)
}

/// The force per unit of control, unless the control is a servo's target.
fn motor_gain(layers: &Layers<'_>) -> Result<Option<f64>> {
    // A shortcut such as <motor> or <position> sets the types and the gain, and a <general> inside it may change them.
    let general = || layers.innermost_first().take_while(|layer| layer.tag == "general");
    let setting = |name: &str| general().find(|layer| layer.text(name).is_some());
    let is_servo =
        layers.innermost_first().find(|layer| layer.tag != "general").is_some_and(|layer| layer.tag != "motor");
    let text = |name: &str| setting(name).and_then(|layer| layer.text(name));
    let has_bias = text("biastype").map_or(is_servo, |kind| kind != "none");
    if has_bias || text("gaintype").is_some_and(|kind| kind != "fixed") || text("dyntype") == Some("integrator") {
        return Ok(None);
    }
    let gains = setting("gainprm").map_or(Ok(Vec::new()), |layer| layer.list("gainprm"))?;
    Ok(Some(gains.first().copied().unwrap_or(1.0)))
}

fn scaled(bounds: TorqueBounds, factor: f64) -> TorqueBounds {
    let [a, b] = bounds.map(|bound| if factor == 0.0 { 0.0 } else { bound * factor });
    [a.min(b), a.max(b)]
}

/// The torque that can be given in both directions, or in the only one.
pub fn symmetric_limit([least, most]: TorqueBounds) -> Option<f64> {
    [-least, most].into_iter().filter(|&limit| limit > 0.0 && limit.is_finite()).reduce(f64::min)
}
