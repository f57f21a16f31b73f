//! A robot's hinges past their limits.

use super::{Fault, FaultSearch, Finding, peaks};

impl FaultSearch<'_> {
    /// Torques, speeds and angles. `None` for a person.
    pub(super) fn motors(&self) -> Option<Vec<Finding>> {
        let measurement = self.analysis.measurement;
        let (robot, actuation) = measurement.body.robot.as_ref().zip(measurement.actuation())?;
        let mut findings = Vec::new();
        for (index, hinge) in robot.hinges.iter().enumerate() {
            let faults = [Fault::Torque, Fault::Speed, Fault::Range];
            for (fault, values) in faults.into_iter().zip(actuation.demands(robot, index)) {
                for (frames, peak) in peaks(&values, self.limit(fault)) {
                    let needs = |limit: Option<f64>, unit: &str| {
                        format!("needs {:.1} {unit}, {peak:.2} times its limit", peak * limit.unwrap_or_default())
                    };
                    let what = match fault {
                        Fault::Torque => needs(hinge.torque_limit, "N·m"),
                        Fault::Speed => needs(hinge.speed_limit, "rad/s"),
                        _ => format!("is {:.1}° past its range", peak.to_degrees()),
                    };
                    // Half of a peak's height is still within a limit, so the frames are narrowed to those past it.
                    let mut past = frames.filter(|&frame| values[frame] > self.limit(fault));
                    let Some(first) = past.next() else { continue };
                    let frames = first..past.next_back().unwrap_or(first) + 1;
                    findings.extend(self.finding(
                        fault,
                        frames,
                        Some(hinge.joint),
                        peak,
                        format!("{} {what}", hinge.name),
                    ));
                }
            }
        }
        Some(findings)
    }
}
