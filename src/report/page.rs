//! `report.html` for `edit`, `adapt` and `audit`.

use maud::{Markup, html};

use super::charts::{charts, convergence};
use super::filmstrip::{Viewpoint, filmstrip};
use super::hinges::limits_section;
use super::html::{Badge, document, picture, table};
use super::{AuditReport, CriterionSummary, EditReport, FindingSummary, PlayerScene, PlottedMotion, SupportSummary};

/// The player, and filmstrips from the side and the front. `ghost_note` says what the player's ghost is.
fn motion(motions: &[PlottedMotion<'_>], scene: &PlayerScene, ghost_note: &str) -> Markup {
    let strip = |view: Viewpoint| picture(filmstrip(motions, view));
    let (player, (side, front)) =
        rayon::join(|| scene.to_html(), || rayon::join(|| strip(Viewpoint::Side), || strip(Viewpoint::Front)));
    html! {
        (player)
        p {
            "Drag to turn the view. " span.left { "Left" } " and " span.right { "right" } " limbs are coloured. "
            "Green is the ground reaction force and the base of support, and red an external force at four times "
            "that scale. Obstacles are grey, " span.given { "steps and supports that you gave" } " green, and "
            span.assumed { "those that were assumed" } " amber. " (ghost_note)
        }
        h3 { "From the side" }
        p {
            "Figures are drawn apart where they would overlap. A bar marks a planted foot, and the grey line is the "
            "path of the centre of mass."
        }
        (side)
        h3 { "From the front" }
        (front)
    }
}

/// The pictures of one validation case. `motions` are doing nothing, the adapter and the optimiser.
pub(crate) fn case_pictures(motions: &[PlottedMotion<'_>; 3], scene: &PlayerScene) -> Markup {
    html! {
        (motion(motions, scene, "The solid figure is the adapter's, and the ghost the optimiser's."))
        (charts(&motions[1..]))
    }
}

fn findings(heading: &str, findings: &[FindingSummary]) -> Markup {
    html! {
        h2 { (heading) }
        @if findings.is_empty() {
            p { "None." }
        } @else {
            p { "Worst first. Click one to see it." }
            ol.findings {
                @for finding in findings {
                    li class=[finding.fails.then_some("fails")] {
                        @if let Some(time) = finding.pictured_time {
                            button type="button" data-time=(format!("{time:.4}")) { (finding.text) }
                        } @else {
                            (finding.text)
                        }
                        (format!(" at {:.2} s", finding.time))
                    }
                }
            }
        }
    }
}

/// A table of what bears on anything but the floor, and a folded one of the parts that bear on the floor.
fn supports(supports: &[SupportSummary]) -> Markup {
    let list = |supports: &[&SupportSummary]| {
        let rows = supports.iter().map(|support| {
            [
                support.part.replace('_', " "),
                format!("{}–{}", support.frames.first, support.frames.last),
                if support.on == "floor" { support.on.to_owned() } else { format!("{} {}", support.on, support.kind) },
                format!("{:.2}", support.up),
                format!("{:.0}", support.peak_force),
                if support.slides { "yes" } else { "no" }.to_owned(),
            ]
        });
        table(["body part", "frames", "on", "height, m", "peak force, N", "slides"], rows)
    };
    let (on_floor, elsewhere): (Vec<_>, Vec<_>) = supports.iter().partition(|support| support.on == "floor");
    html! {
        @if !supports.is_empty() { h2 { "Supports" } }
        @if elsewhere.iter().any(|support| support.on == "assumed") {
            p { "An " span.assumed { "assumed" } " support is not in the file, but the motion needs it." }
        }
        (list(&elsewhere))
        @if !on_floor.is_empty() {
            details { summary { "All that bears on the floor but the soles" } (list(&on_floor)) }
        }
    }
}

/// The balance criteria of the last motion.
fn criteria(motions: &[PlottedMotion<'_>]) -> Markup {
    let criteria = motions.last().into_iter().flat_map(|motion| CriterionSummary::list(motion.analysis));
    let rows = criteria.filter(|criterion| criterion.frames > 0).map(|criterion| {
        let outside = format!("{:.0}", 100.0 * criterion.outside);
        let margin = format!("{:.1}", 100.0 * criterion.mean_margin);
        [criterion.name.to_owned(), outside, margin]
    });
    let heading = if motions.len() > 1 { "criterion, in the written clip" } else { "criterion" };
    table([heading, "frames outside the base, %", "mean margin, cm"], rows)
}

/// The convergence plot, and tables of the stages and the handles.
fn solve(report: &EditReport) -> Markup {
    let stages = report.stages.iter().map(|stage| {
        [stage.name.to_owned(), stage.dofs.to_string(), stage.iterations.to_string(), format!("{:.4}", stage.seconds)]
    });
    let handles = report.handles.iter().map(|handle| {
        let fit_error = format!("{:.1}", 100.0 * handle.fit_error.unwrap_or(0.0));
        [handle.name.clone(), handle.describe(), handle.weight.to_string(), fit_error]
    });
    html! {
        h2 {
            "The solve"
            @if let Some(simplified) = &report.simplified { ", through the " (simplified.model) }
        }
        @if report.stages.iter().any(|stage| stage.name != "simulate") { (convergence(&report.stages)) }
        (table(["stage", "degrees of freedom", "iterations", "seconds"], stages))
        (table(["handle", "measures", "weight", "fit error, cm"], handles))
    }
}

pub(crate) fn page(report: &EditReport, motions: &[PlottedMotion<'_>], scene: &PlayerScene) -> String {
    let edits = report.edits.iter().map(|edit| [edit.kind.to_owned(), edit.text[0].clone(), edit.text[1].clone()]);
    let (pictures, plots) = rayon::join(|| motion(motions, scene, "The ghost is the source."), || charts(motions));
    let body = html! {
        @for note in report.reason.iter().chain(&report.warnings) { p { (note) "." } }
        (table(["edit", "asked", "achieved"], edits))
        (table(["measured on the clips", "before", "after"], report.comparison()))
        @if let Some(simulation) = &report.simulation { (simulation.to_html()) }
        (findings("Findings in the written clip", &report.findings))
        (supports(&report.supports))
        h2 { "The motion" }
        @if let Some(frames) = report.pictured {
            p { "The take was solved in sections. The pictures and the plots show one, frames " (frames) "." }
        }
        (pictures)
        (limits_section(&report.after.hinges, &report.before.hinges, report.tempering))
        (plots)
        (criteria(motions))
        (solve(report))
    };
    document(&report.clip, &report.status.to_string(), Badge::of(report.status.is_result()), body)
}

/// A page with only a verdict, its reason and the player.
pub(crate) fn player_page(
    title: &str,
    verdict: &str,
    passed: bool,
    reason: Option<&str>,
    scene: &PlayerScene,
) -> String {
    let body = html! {
        @if let Some(reason) = reason { p { (reason) "." } }
        (scene.to_html())
    };
    document(title, verdict, Badge::of(passed), body)
}

pub(crate) fn audit_page(report: &AuditReport, motions: &[PlottedMotion<'_>], scene: &PlayerScene) -> String {
    let body = html! {
        @for warning in &report.warnings { p { (warning) "." } }
        (table(["measured on the clip", ""], report.rows()))
        (findings("Findings", &report.findings))
        (supports(&report.supports))
        h2 { "The motion" }
        @if let Some(frames) = report.pictured {
            p { "The take was audited in sections. The pictures and the plots show one, frames " (frames) "." }
        }
        (motion(motions, scene, ""))
        (limits_section(&report.figures.hinges, &[], None))
        (charts(motions))
        (criteria(motions))
    };
    let verdict = if report.passed { format!("passed, with {}", report.verdict()) } else { report.verdict() };
    document(&report.clip, &verdict, Badge::of(report.passed), body)
}
