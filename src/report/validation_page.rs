//! `report.html` for `validate`.

use maud::{Markup, html};
use plotters::style::RGBColor;

use super::html::{Badge, document, picture, table};
use super::plot::{Panel, PlotLine, plot};
use super::validation::{
    CAVEAT, EnvelopeBound, ErrorTraces, LOAD_TITLE, MeanErrors, UNSEEN_NOTE, ValidationCase, ValidationReport,
};
use super::{FAINT, INK, LEFT_COLOUR, PALETTE};

const MOTIONS: [(&str, RGBColor); 3] = [("doing nothing", FAINT), ("adapter", LEFT_COLOUR), ("optimiser", INK)];

/// One case's joint error and lean against time.
fn over_time(traces: &ErrorTraces) -> Markup {
    let panel = |title: &str, unit: &'static str, scale: f64, series: &[Vec<f64>]| {
        let lines = series.iter().zip(MOTIONS).map(|(values, (name, colour))| {
            let points =
                values.iter().enumerate().map(|(frame, value)| (frame as f64 * traces.frame_time, scale * value));
            PlotLine::new(name, colour, points)
        });
        Panel::new(title, "time, s", unit, lines.collect())
    };
    let panels = [
        panel("Mean joint error", "cm", 100.0, &traces.joints),
        panel("Lean forward", "degrees", 1.0, &traces.leans[0]),
        panel("Lean to the left", "degrees", 1.0, &traces.leans[1]),
    ];
    picture(plot(&panels, 3))
}

/// One input's mean joint error against force, with a line for each direction. `errors` picks whose error is shown.
fn force_panel(
    cases: &[ValidationCase],
    title: &str,
    errors: fn(&ValidationCase) -> Option<MeanErrors>,
    tolerance: f64,
) -> Panel {
    let mut lines = Vec::new();
    for (cases, colour) in cases.chunk_by(|a, b| a.direction == b.direction).zip(PALETTE.iter().cycle()) {
        let name = format!("toward {}°", cases[0].direction.unwrap_or(0.0));
        let points = cases.iter().filter_map(|case| Some((case.newtons?, 100.0 * errors(case)?.joints)));
        lines.push(PlotLine::new(&name, *colour, points).marked());
    }
    let max_force = cases.iter().filter_map(|case| case.newtons).fold(1.0, f64::max);
    lines.push(PlotLine::new("tolerance", FAINT, [(0.0, 100.0 * tolerance), (max_force, 100.0 * tolerance)]));
    Panel::new(&format!("{}: {title}", cases[0].name), "force, N", "mean joint error, cm", lines)
}

/// For each input of a sweep, the adapter's error beside that of doing nothing.
fn over_force(cases: &[ValidationCase], tolerance: f64) -> Markup {
    let mut panels = Vec::new();
    for cases in cases.chunk_by(|a, b| a.name == b.name) {
        panels.push(force_panel(cases, "adapter", |case| case.adapter_error, tolerance));
        panels.push(force_panel(cases, "doing nothing", |case| case.nothing_error, tolerance));
    }
    picture(plot(&panels, 2))
}

/// Why either solver failed on the case, and its warnings.
fn notes(case: &ValidationCase) -> Markup {
    html! {
        @for (solver, run) in [("the adapter", &case.adapter), ("the optimiser", &case.optimiser)] {
            @if let Some(reason) = &run.reason { p { (case.title()) ": " (solver) ": " (reason) "." } }
        }
        @for warning in &case.warnings { p { (case.title()) ": " (warning) "." } }
    }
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

    pub(crate) fn to_html(&self) -> String {
        let worst =
            self.cases.iter().filter_map(|case| case.adapter_error).map(|errors| errors.joints).reduce(f64::max);
        let which = if self.cases.len() > 1 { " in the worst case" } else { "" };
        let (badge, outcome) = self.outcome();
        let verdict = worst.map_or("not measured".to_owned(), |worst| {
            format!("{outcome}mean joint error {:.1} cm{which}", 100.0 * worst)
        });
        let body = html! {
            @if let Some(tolerance) = self.tolerance {
                h2 { (format!("The envelope for a mean joint error of {:.1} cm", 100.0 * tolerance)) }
                (table(Self::BOUND_HEADINGS, self.envelope.iter().map(EnvelopeBound::row)))
                (over_force(&self.cases, tolerance))
            }
            h2 { "Mean errors" }
            p { "Each is the adapter's distance from the optimiser, with that of doing nothing in brackets. " (CAVEAT) }
            (table(Self::HEADINGS, self.cases.iter().map(ValidationCase::row)))
            @for case in &self.cases { (notes(case)) }
            @if let Some(rows) = self.load_rows() {
                h2 { (LOAD_TITLE) }
                p { (UNSEEN_NOTE) }
                (table(Self::LOAD_HEADINGS, rows))
            }
            @for case in &self.cases {
                @if let Some(traces) = &case.traces {
                    h2 { (case.name) }
                    (over_time(traces))
                    (traces.pictures)
                }
            }
        };
        document("The adapter against the optimiser", &verdict, badge, body)
    }
}
