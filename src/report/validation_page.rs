//! `report.html` for `validate`.

use plotters::style::RGBColor;

use super::html::{Badge, escape, picture, shell, table};
use super::plot::{Panel, PlotLine, plot};
use super::validation::{CAVEAT, EnvelopeBound, ErrorTraces, MeanErrors, ValidationCase, ValidationReport};
use super::{FAINT, INK, LEFT_COLOUR, PALETTE};

const MOTIONS: [(&str, RGBColor); 3] = [("doing nothing", FAINT), ("adapter", LEFT_COLOUR), ("optimiser", INK)];

fn over_time(ErrorTraces { frame_time, joints, leans, .. }: &ErrorTraces) -> String {
    let panel = |title: &str, unit: &'static str, scale: f64, series: &[Vec<f64>]| {
        let curves = series.iter().zip(MOTIONS).map(|(values, (name, colour))| {
            PlotLine::new(
                name,
                colour,
                values.iter().enumerate().map(|(frame, value)| (frame as f64 * frame_time, scale * value)),
            )
        });
        Panel::new(title, "time, s", unit, curves.collect())
    };
    picture(plot(
        &[
            panel("Mean joint error", "cm", 100.0, joints),
            panel("Lean forward", "degrees", 1.0, &leans[0]),
            panel("Lean to the left", "degrees", 1.0, &leans[1]),
        ],
        3,
    ))
}

/// For each input, the adapter's error by force from each direction, beside that of doing nothing.
fn over_force(cases: &[ValidationCase], tolerance: f64) -> String {
    let panels = cases.chunk_by(|a, b| a.name == b.name).flat_map(|cases| {
        [("adapter", true), ("doing nothing", false)].map(|(who, is_adapter)| {
            let lines =
                cases.chunk_by(|a, b| a.direction == b.direction).zip(PALETTE.iter().cycle()).map(|(line, colour)| {
                    let point = |case: &ValidationCase| {
                        Some((
                            case.newtons?,
                            100.0 * if is_adapter { case.adapter_error? } else { case.nothing_error? }.joints,
                        ))
                    };
                    PlotLine::new(
                        &format!("toward {}°", line[0].direction.unwrap_or(0.0)),
                        *colour,
                        line.iter().filter_map(point),
                    )
                    .marked()
                });
            let limit = PlotLine::new(
                "tolerance",
                FAINT,
                [0.0, cases.iter().filter_map(|case| case.newtons).fold(1.0, f64::max)]
                    .map(|newtons| (newtons, 100.0 * tolerance)),
            );
            Panel::new(
                &format!("{}: {who}", cases[0].name),
                "force, N",
                "mean joint error, cm",
                lines.chain([limit]).collect(),
            )
        })
    });
    picture(plot(&panels.collect::<Vec<Panel>>(), 2))
}

impl ValidationReport {
    /// The badge, and the words that lead its verdict.
    fn outcome(&self) -> (Badge, String) {
        let is_good = |case: &&ValidationCase| {
            let is_near = |errors: MeanErrors| self.tolerance.is_none_or(|most| errors.joints <= most);
            case.adapter.status.is_result() && case.adapter_error.is_some_and(is_near)
        };
        let good = self.cases.iter().filter(is_good).count();
        // A sweep is expected to go past what can be done, so it fails only where it finds no envelope.
        let is_sweep = self.tolerance.is_some();
        let has_envelope = is_sweep && self.envelope.iter().all(|bound| bound.newtons.is_some());
        let count =
            format!("{good} of {} cases {}", self.cases.len(), if is_sweep { "within tolerance" } else { "held" });
        match self.passed {
            Some(true) => (Badge::Passed, "passed: ".to_owned()),
            Some(false) => (Badge::Failed, "failed: ".to_owned()),
            None if good == self.cases.len() => (Badge::Passed, String::new()),
            None if has_envelope => (Badge::Mixed, format!("{count}; ")),
            None => (Badge::Failed, format!("failed: {count}; ")),
        }
    }

    pub fn to_html(&self) -> String {
        let worst =
            self.cases.iter().filter_map(|case| case.adapter_error).map(|errors| errors.joints).reduce(f64::max);
        let which = if self.cases.len() > 1 { " in the worst case" } else { "" };
        let (badge, outcome) = self.outcome();
        let verdict = worst.map_or("not measured".to_owned(), |worst| {
            format!("{outcome}mean joint error {:.1} cm{which}", 100.0 * worst)
        });
        let mut body = String::new();
        if let Some(tolerance) = self.tolerance {
            body += &format!("<h2>The envelope for a mean joint error of {:.1} cm</h2>\n", 100.0 * tolerance);
            body += &(table(Self::BOUND_HEADINGS, self.envelope.iter().map(EnvelopeBound::row))
                + &over_force(&self.cases, tolerance));
        }
        body += "<h2>Mean errors</h2>\n<p>Each is the adapter's distance from the optimiser, with that of doing nothing in brackets. ";
        body += &format!("{CAVEAT}</p>\n{}", table(Self::HEADINGS, self.cases.iter().map(ValidationCase::row)));
        for case in &self.cases {
            let reasons = [("the adapter", &case.adapter), ("the optimiser", &case.optimiser)]
                .map(|(who, side)| side.reason.as_ref().map(|reason| format!("{who}: {reason}")));
            body.extend(
                reasons
                    .iter()
                    .flatten()
                    .chain(&case.warnings)
                    .map(|note| format!("<p>{}: {}.</p>\n", escape(&case.title()), escape(note))),
            );
        }
        for (case, traces) in self.cases.iter().filter_map(|case| Some((case, case.traces.as_ref()?))) {
            body += &format!("<h2>{}</h2>\n{}{}", escape(&case.name), over_time(traces), traces.pictures);
        }
        shell("The adapter against the optimiser", &verdict, badge, &body)
    }
}
