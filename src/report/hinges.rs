//! How much of its limits a robot's motion uses, and how far they have slowed it.

use ballon_analysis::Measurement;
use ballon_core::humanoid::RobotHinge;
use ballon_core::motion::filter::greatest;
use maud::{Markup, html};
use serde::Serialize;

use super::html::table;
use super::{Tempering, rounded};

/// The most that a motion asks of one hinge of a robot.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct HingeUse {
    /// Its name in the robot's file.
    pub name: String,
    /// N·m.
    pub peak_torque: f64,
    /// That torque over the hinge's limit, if it has one.
    pub torque_share: Option<f64>,
    /// rad/s.
    pub peak_speed: f64,
    /// That speed over the hinge's limit, if it has one.
    pub speed_share: Option<f64>,
    /// The least distance from an end of its range, if it has one, in radians. It is negative past that end.
    pub range_margin: Option<f64>,
}

impl HingeUse {
    /// In the order of the robot's file. A person has none.
    pub(super) fn list(measurement: &Measurement<'_>) -> Vec<Self> {
        let Some((robot, actuation)) = measurement.body.robot.as_ref().zip(measurement.actuation()) else {
            return Vec::new();
        };
        let of_hinge = |(index, hinge): (usize, &RobotHinge)| {
            let [torque, speed] = [&actuation.torques, &actuation.speeds]
                .map(|frames| greatest(frames.iter().map(|values| values[index].abs())));
            let margin = hinge.range.as_ref().and_then(|range| {
                let margins = actuation.angles.iter().map(|own| (own[index] - range.start).min(range.end - own[index]));
                margins.reduce(f64::min)
            });
            Self {
                name: hinge.name.clone(),
                peak_torque: rounded(torque, 2),
                torque_share: hinge.torque_limit.map(|limit| rounded(torque / limit, 3)),
                peak_speed: rounded(speed, 3),
                speed_share: hinge.speed_limit.map(|limit| rounded(speed / limit, 3)),
                range_margin: margin.map(|margin| rounded(margin, 4)),
            }
        };
        robot.hinges.iter().enumerate().map(of_hinge).collect()
    }

    /// The rows that a robot adds to a table of figures. A kind of limit that no hinge has gets none.
    pub(super) fn rows(hinges: &[Self]) -> impl Iterator<Item = (&'static str, f64)> {
        let most = |share: fn(&Self) -> Option<f64>| hinges.iter().filter_map(share).reduce(f64::max);
        let rows = [
            ("peak torque, × its hinge's limit", most(|hinge| hinge.torque_share)),
            ("peak speed, × its hinge's limit", most(|hinge| hinge.speed_share)),
        ];
        rows.into_iter().filter_map(|(name, share)| Some((name, share?)))
    }
}

/// A share of a limit as a bar and a percentage, and the share that it was `before` if that passed the limit.
fn gauge(share: Option<f64>, before: Option<f64>) -> Markup {
    let Some(share) = share else { return html! { "no limit" } };
    let percent = (100.0 * share).round();
    html! {
        span.over[percent > 100.0] {
            span.gauge { span style=(format!("width: {}%", percent.min(100.0))) {} }
            (percent) "%"
        }
        @if let Some(before) = before.filter(|before| (100.0 * before).round() > 100.0) {
            span.was { (format!(" was {:.0}%", 100.0 * before)) }
        }
    }
}

fn tempering_table(Tempering { duration, stride, flight }: Tempering) -> Markup {
    let factors = [("duration", duration), ("length of the strides", stride), ("time of the longest flight", flight)];
    let rows = factors.into_iter().map(|(name, factor)| [name.to_owned(), format!("{:.0}", 100.0 * factor)]);
    table(["within these limits", "% of what was asked"], rows)
}

/// A page's section on the `hinges` of a robot, or nothing for a person. `before` has those of the source, if there is one.
pub(super) fn limits_section(hinges: &[HingeUse], before: &[HingeUse], tempering: Option<Tempering>) -> Markup {
    html! {
        @if !hinges.is_empty() {
            h2 { "The robot's limits" }
            @if let Some(tempering) = tempering { (tempering_table(tempering)) }
            p {
                "The most that any frame asks of each hinge. Nothing is smoothed, so a small excess is marked here but is no finding."
                @if !before.is_empty() { " Where the source passes a limit, its share follows." }
            }
            table.hinges {
                tr {
                    th { "hinge" } th { "torque, N·m" } th { "of its limit" } th { "speed, rad/s" } th { "of its limit" }
                    th { "range margin, °" }
                }
                @for (index, hinge) in hinges.iter().enumerate() {
                    @let before = before.get(index);
                    tr {
                        td { (hinge.name) }
                        td { (format!("{:.1}", hinge.peak_torque)) }
                        td { (gauge(hinge.torque_share, before.and_then(|own| own.torque_share))) }
                        td { (format!("{:.1}", hinge.peak_speed)) }
                        td { (gauge(hinge.speed_share, before.and_then(|own| own.speed_share))) }
                        @match hinge.range_margin.map(|margin| rounded(margin.to_degrees(), 1)) {
                            Some(degrees) => td.over[degrees < 0.0] { (format!("{degrees:.1}")) },
                            None => td { "no limit" },
                        }
                    }
                }
            }
        }
    }
}
