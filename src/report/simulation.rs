//! How well a simulated figure followed its motion.

use std::fmt;

use maud::{Markup, html};
use serde::Serialize;

use super::Status;
use super::html::table;

/// The `simulation` of `report.json`. Its errors and torques are those of the frames until any fall.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SimulationSummary {
    /// The seconds for which the figure stayed up.
    pub seconds_up: f64,
    /// The motion's length in seconds.
    pub duration: f64,
    /// The written frame in which the figure went limp, counted from 0.
    pub fall_frame: Option<usize>,
    /// The mean distance of the body's joints from where the followed motion has them, in metres.
    pub mean_error: f64,
    /// The greatest such distance, of any joint in any frame.
    pub max_error: f64,
    /// The steps that it took to keep its balance, and to bring its feet together again.
    pub added_steps: usize,
    /// Each simulated joint.
    pub joints: Vec<ServoUse>,
}

/// What a simulation asked of one joint's servo.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ServoUse {
    /// The joint's name in the clip, or a robot's hinge's in its file.
    pub name: String,
    /// The largest torque about any one of its axes, as a mean over one frame, in N·m.
    pub peak_torque: f64,
    /// That torque over the servo's limit, if it has one.
    pub torque_share: Option<f64>,
}

impl SimulationSummary {
    /// The headings of [`Self::verdict_cells`].
    pub(crate) const VERDICT_HEADINGS: [&str; 4] =
        ["simulation", "seconds_up", "simulation_error", "simulation_torque_share"];

    /// The cells in a batch's summary of a simulation that ended with `status`.
    pub(crate) fn verdict_cells(status: Status, summary: Option<&Self>) -> [String; 4] {
        let figures = [
            summary.map(|own| own.seconds_up),
            summary.map(|own| own.mean_error),
            summary.and_then(|own| own.most_loaded()?.torque_share),
        ];
        let [up, error, share] = figures.map(|figure| figure.map_or(String::new(), |figure| figure.to_string()));
        [status.to_string(), up, error, share]
    }

    /// The joint that came nearest to its limit or, if none has one, that with the largest torque.
    fn most_loaded(&self) -> Option<&ServoUse> {
        let share = |joint: &ServoUse| joint.torque_share.unwrap_or(0.0);
        self.joints.iter().max_by(|a, b| share(a).total_cmp(&share(b)).then(a.peak_torque.total_cmp(&b.peak_torque)))
    }

    /// Each figure's name, and its value in words.
    fn rows(&self) -> impl Iterator<Item = [String; 2]> {
        let fall = self.fall_frame.map_or(String::new(), |frame| format!(", until written frame {frame}"));
        let [mean, most] = [self.mean_error, self.max_error].map(|metres| 100.0 * metres);
        let torque = self.most_loaded().map(|ServoUse { name, peak_torque, torque_share }| {
            let share = torque_share.map_or(String::new(), |share| format!(", {:.0}% of its limit", 100.0 * share));
            ("peak torque", format!("{peak_torque:.0} N·m in {name}{share}"))
        });
        let rows = [
            ("stayed up", format!("{:.2} s of {:.2}{fall}", self.seconds_up, self.duration)),
            ("joints from the followed motion", format!("{mean:.1} cm on average, and {most:.1} at most")),
            ("added steps", self.added_steps.to_string()),
        ];
        rows.into_iter().chain(torque).map(|(name, value)| [name.to_owned(), value])
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|[name, value]| writeln!(f, "  {name}: {value}"))
    }

    pub(super) fn to_html(&self) -> Markup {
        let joints = self.joints.iter().map(|joint| {
            let share = joint.torque_share.map_or(String::new(), |share| format!("{:.0}", 100.0 * share));
            [joint.name.clone(), format!("{:.1}", joint.peak_torque), share]
        });
        html! {
            h2 { "The simulation" }
            (table(["under servos", ""], self.rows()))
            details {
                summary { "Each joint's servo" }
                (table(["joint", "peak torque, N·m", "share of its limit, %"], joints))
            }
        }
    }
}
