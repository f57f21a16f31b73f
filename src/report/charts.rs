//! The plots of a page, with a column for each motion.

use std::ops::Range;

use ballon_analysis::{CRITERIA, GroundReactions};
use ballon_core::contact::{Footprint, Surface};
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::geometry::{FORWARD, UP, Vec3, place, turn};
use maud::{Markup, html};
use plotters::style::RGBColor;

use super::html::picture;
use super::plot::{Panel, PlotLine, plot};
use super::{FAINT, INK, LEFT_COLOUR, PALETTE, PlottedMotion, RIGHT_COLOUR, StageSummary, side_colour, support_colour};

/// A point that lifts the pen.
const BREAK: (f64, f64) = (0.0, f64::NAN);

impl PlottedMotion<'_> {
    fn over_time(&self, value: impl Fn(usize) -> f64) -> impl Iterator<Item = (f64, f64)> {
        let frames = self.analysis.measurement.world.len();
        let step = self.analysis.measurement.frame_time;
        (0..frames).map(move |frame| (frame as f64 * step, value(frame)))
    }

    fn panel(&self, what: &str, unit: &'static str, curves: Vec<PlotLine>) -> Panel {
        Panel::new(&format!("{}: {what}", self.title), "time, s", unit, curves)
    }

    fn force(&self, name: &str, axis: Vec3) -> Panel {
        let along = turn(&UP, self.stage.yaw) * axis / self.analysis.measurement.weight();
        let forces = &self.analysis.forces;
        let curve = |name: &str, colour, part: &dyn Fn(&GroundReactions) -> Vec3| {
            PlotLine::new(name, colour, self.over_time(|frame| along.dot(&part(&forces[frame]))))
        };
        let mut curves = vec![
            curve("total", FAINT, &GroundReactions::total).thick(),
            curve("left foot", LEFT_COLOUR, &|own| own.limbs[0]),
            curve("right foot", RIGHT_COLOUR, &|own| own.limbs[1]),
        ];
        let mut add_if_loaded = |name: &str, colour, part: &dyn Fn(&GroundReactions) -> Vec3| {
            if forces.iter().any(|own| part(own) != Vec3::zeros()) {
                curves.push(curve(name, colour, part));
            }
        };
        add_if_loaded("hands", PALETTE[3], &|own| own.limbs[2] + own.limbs[3]);
        add_if_loaded("rest of the body", INK, &|own| own.beyond_limbs().map(|site| site.force).sum());
        self.panel(&format!("{name} force"), "body weights on Earth", curves)
    }

    fn unexplained(&self) -> Panel {
        let weight = self.analysis.measurement.weight();
        let curve = PlotLine::new(
            "",
            INK,
            self.over_time(|frame| self.analysis.forces[frame].unexplained_force.norm() / weight),
        );
        self.panel("force that no contact explains", "body weights on Earth", vec![curve]).spanning(0.1)
    }

    fn height(&self) -> Panel {
        let height = |frame: usize| self.stage.localise(&self.analysis.measurement.centres_of_mass[frame]).y;
        self.panel("height of the centre of mass", "metres", vec![PlotLine::new("", INK, self.over_time(height))])
            .off_zero()
    }

    /// Each interval in which a body part bears weight, with the part's name and the colour of its bar. Later bars cover earlier ones.
    fn contact_bars(&self) -> Vec<(String, Range<usize>, RGBColor)> {
        let prints = (self.analysis.contacts.iter())
            .map(|print| (print.limb.name().to_owned(), print.frames.clone(), side_colour(print.limb.side())));
        let supports = self.analysis.supports().into_iter().map(|support| {
            let side = Side::BOTH.into_iter().find(|side| support.part.starts_with(side.name()));
            let colour = match support.surface {
                Surface::Floor => side.map_or(INK, side_colour),
                _ => support_colour(!support.is_given),
            };
            (support.part, support.frames, colour)
        });
        prints.chain(supports).collect()
    }

    /// `parts` are the rows, from the lowest.
    fn contacts(&self, parts: &[String]) -> Panel {
        let step = self.analysis.measurement.frame_time;
        let bars = self.contact_bars().into_iter().filter_map(|(part, frames, colour)| {
            let row = parts.iter().position(|own| *own == part)? as f64;
            let ends = [frames.start, frames.end - 1].map(|frame| (frame as f64 * step, row));
            Some(PlotLine::outline("", colour, ends).bar(parts.len()))
        });
        // One unseen point makes the time axis reach the clip's end.
        let span = PlotLine::outline("", FAINT, self.over_time(|_| 0.0).last());
        self.panel("contacts", "", bars.chain([span]).collect())
            .with_rows(parts.iter().map(|part| part.replace('_', " ")).collect())
    }

    fn footprints(&self) -> Panel {
        let measurement = self.analysis.measurement;
        let from_above = |point: &Vec3| (self.stage.localise(point).z, self.stage.localise(point).x);
        let outline = |print: &Footprint| {
            let corners = measurement
                .body
                .sole(print.limb)
                .outline()
                .map(|corner| from_above(&place(&print.placement(), &corner)));
            corners.into_iter().chain([corners[0], BREAK])
        };
        let feet = Side::BOTH.map(|side| {
            PlotLine::outline(
                side.name(),
                side_colour(side),
                self.analysis.contacts.iter().filter(|print| print.limb.side() == side).flat_map(outline),
            )
        });
        let stride = measurement.world.len().div_ceil(1000);
        let path = PlotLine::outline(
            "centre of mass",
            FAINT,
            measurement.centres_of_mass.iter().step_by(stride).map(from_above),
        );
        Panel::new(
            &format!("{}: footprints from above", self.title),
            "forward, m",
            "left, m",
            [path].into_iter().chain(feet).collect(),
        )
        .equal_axes()
    }

    /// The margins of the criteria with these indices in [`CRITERIA`].
    fn balance(&self, what: &str, criteria: &[usize]) -> Panel {
        /// A point more than this many metres outside the base of support is not plotted.
        const MAX_OUTSIDE: f64 = 1.0;
        let curves = criteria.iter().map(|&index| {
            let margin = |frame: usize| {
                self.analysis.balance[frame].points[index]
                    .filter(|point| point.1 > -MAX_OUTSIDE)
                    .map_or(f64::NAN, |point| 100.0 * point.1)
            };
            PlotLine::new(CRITERIA[index].1.trim_start_matches("ZMP, "), PALETTE[index], self.over_time(margin))
        });
        self.panel(what, "cm inside the base", curves.collect())
    }
}

type Chart<'a> = &'a dyn Fn(&PlottedMotion<'_>) -> Panel;

/// Each of `charts` for each motion, on a shared scale, in two columns.
fn grid(motions: &[PlottedMotion<'_>], charts: &[Chart<'_>]) -> Markup {
    let rows = charts.iter().flat_map(|chart| {
        let mut row: Vec<Panel> = motions.iter().map(chart).collect();
        Panel::share_scale(&mut row);
        row
    });
    picture(plot(&rows.collect::<Vec<Panel>>(), 2))
}

/// The feet, and each other part that bears weight in any of `motions`: the hands, and then the rest as they come down.
fn bearing_parts(motions: &[PlottedMotion<'_>]) -> Vec<String> {
    let borne: Vec<String> = motions.iter().flat_map(PlottedMotion::contact_bars).map(|(part, ..)| part).collect();
    let limbs = Extremity::NAMES.iter().filter(|(name, limb)| !limb.is_hand() || borne.iter().any(|part| part == name));
    let mut parts: Vec<String> = limbs.map(|(name, _)| (*name).to_owned()).collect();
    for part in borne {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts
}

/// Every plot of the motion, under headings.
pub(super) fn charts(motions: &[PlottedMotion<'_>]) -> Markup {
    let forces = grid(
        motions,
        &[
            &|motion| motion.force("vertical", UP),
            &|motion| motion.force("forward", FORWARD),
            &|motion| motion.unexplained(),
            &|motion| motion.height(),
        ],
    );
    let parts = bearing_parts(motions);
    let feet = grid(motions, &[&|motion| motion.contacts(&parts), &|motion| motion.footprints()]);
    let balance = grid(
        motions,
        &[&|motion| motion.balance("GCOM, XcoM and ZRAM", &[0, 1, 6]), &|motion| {
            motion.balance("ZMP of three models, and FRI", &[2, 3, 4, 5])
        }],
    );
    html! {
        h2 { "Ground reaction force and centre of mass" }
        (forces)
        h2 { "Contacts" }
        (feet)
        h2 { "Balance" }
        p {
            "How far each criterion is inside the base of support. GCOM and XcoM leave it in every step; a zero "
            "moment point (ZMP) of rigid bodies lies on its edge as a foot rolls, and is a fault only when it is far "
            "outside."
        }
        (balance)
    }
}

pub(super) fn convergence(stages: &[StageSummary]) -> Markup {
    let recorded = stages.iter().zip(PALETTE.into_iter().cycle()).filter(|(stage, _)| !stage.history.is_empty());
    let panel = if stages.iter().any(|stage| stage.name == "adapt") {
        let lines = recorded.map(|(stage, colour)| {
            PlotLine::new("", colour, stage.history.iter().enumerate().map(|(frame, count)| (frame as f64, *count)))
        });
        Panel::new("Convergence", "frame", "iterations", lines.collect()).spanning(2.0)
    } else {
        let lines = recorded.map(|(stage, colour)| {
            let point = |(index, violation): (usize, &f64)| ((index + 1) as f64, violation.max(1e-6).log10());
            PlotLine::new(stage.name, colour, stage.history.iter().enumerate().map(point)).marked()
        });
        Panel::new("Convergence", "iteration", "log₁₀ of the worst violation", lines.collect())
    };
    picture(plot(&[panel], 1))
}
