//! `report.html` for `edit`, `adapt` and `audit`.

use super::charts::{charts, convergence};
use super::filmstrip::{Viewpoint, filmstrip};
use super::html::{Badge, escape, picture, shell, table};
use super::{AuditReport, CriterionSummary, EditReport, FindingSummary, PlayerScene, PlottedMotion};

const KEY: &str = r#"Drag to turn the view. <span class="left">Left</span> and <span class="right">right</span> limbs are
coloured. Green is the ground's force and the base of support, and red an outside force at four times that scale."#;

/// The player, with a line on what its ghost is, and then the same moments of each take from the side and from the front.
pub(crate) fn motion(takes: &[PlottedMotion<'_>], scene: &PlayerScene, ghost: &str) -> String {
    let [side, front] = [Viewpoint::Side, Viewpoint::Front].map(|view| picture(filmstrip(takes, view)));
    format!(
        "{}<p>{KEY} {ghost}</p>\n<h3>From the side</h3>\n<p>Figures are drawn apart where they would overlap. A bar marks a \
         planted foot, and the grey line is the mass centre's path.</p>\n{side}<h3>From the front</h3>\n{front}",
        scene.to_html()
    )
}

fn notes<'a>(notes: impl Iterator<Item = &'a String>) -> String {
    notes.map(|note| format!("<p>{}.</p>\n", escape(note))).collect()
}

fn findings(heading: &str, findings: &[FindingSummary]) -> String {
    let item = |FindingSummary { text, time, fails, .. }: &FindingSummary| {
        let class = if *fails { r#" class="fails""# } else { "" };
        format!(
            "<li{class}><button type=\"button\" data-time=\"{time:.4}\">{}</button> at {time:.2} s</li>\n",
            escape(text)
        )
    };
    match findings.iter().map(item).collect::<String>() {
        items if items.is_empty() => format!("<h2>{heading}</h2>\n<p>None.</p>\n"),
        items => format!(
            "<h2>{heading}</h2>\n<p>Worst first. Click one to see it.</p>\n<ol class=\"findings\">\n{items}</ol>\n"
        ),
    }
}

/// The balance criteria of the last take.
fn criteria(takes: &[PlottedMotion<'_>]) -> String {
    let rows =
        takes.last().into_iter().flat_map(|take| CriterionSummary::list(take.analysis)).filter(|own| own.frames > 0);
    let row = |own: CriterionSummary| {
        [own.name.to_owned(), format!("{:.0}", 100.0 * own.outside), format!("{:.1}", 100.0 * own.mean_margin)]
    };
    let heading = if takes.len() > 1 { "criterion, in the written clip" } else { "criterion" };
    table([heading, "frames outside the base, %", "mean margin, cm"], rows.map(row))
}

pub(crate) fn page(report: &EditReport, takes: &[PlottedMotion<'_>], scene: &PlayerScene) -> String {
    let through =
        report.simplified.as_ref().map_or(String::new(), |simplified| format!(", through the {}", simplified.model));
    let parts = [
        notes(report.reason.iter().chain(&report.warnings)),
        table(
            ["edit", "asked", "achieved"],
            report.edits.iter().map(|e| [e.kind.to_owned(), e.text[0].clone(), e.text[1].clone()]),
        ),
        table(["measured on the clips", "before", "after"], report.comparison()),
        findings("Findings in the written clip", &report.findings),
        format!("<h2>The motion</h2>\n{}", motion(takes, scene, "The ghost is the source.")),
        charts(takes),
        criteria(takes),
        format!("<h2>The solve{through}</h2>\n{}", convergence(&report.stages)),
        table(
            ["stage", "degrees of freedom", "iterations", "seconds"],
            report.stages.iter().map(|s| {
                [s.name.to_owned(), s.dofs.to_string(), s.iterations.to_string(), format!("{:.4}", s.seconds)]
            }),
        ),
        table(
            ["handle", "measures", "weight", "fit error, cm"],
            report.handles.iter().map(|h| {
                [
                    h.name.clone(),
                    h.describe(),
                    h.weight.to_string(),
                    format!("{:.1}", 100.0 * h.fit_error.unwrap_or(0.0)),
                ]
            }),
        ),
    ];
    shell(&report.clip, &report.status.to_string(), Badge::of(report.status.is_result()), &parts.concat())
}

pub(crate) fn audit_page(report: &AuditReport, takes: &[PlottedMotion<'_>], scene: &PlayerScene) -> String {
    let parts = [
        notes(report.warnings.iter()),
        table(["measured on the clip", ""], report.rows()),
        findings("Findings", &report.findings),
        format!("<h2>The motion</h2>\n{}", motion(takes, scene, "")),
        charts(takes),
        criteria(takes),
    ];
    let verdict = if report.passed { format!("passed, with {}", report.verdict()) } else { report.verdict() };
    shell(&report.clip, &verdict, Badge::of(report.passed), &parts.concat())
}
