//! `report.html`: one page that needs no other file.

use super::filmstrip::{View, filmstrip};
use super::force_plot::force_plot;
use super::{Report, Take};

const SIDES: &str = r#"<span class="left">Left</span> and <span class="right">right</span>"#;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A table of plain text, or nothing when it has no rows.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let body: String =
        rows.map(|row| format!("<tr><td>{}</td></tr>\n", row.map(|cell| escape(&cell)).join("</td><td>"))).collect();
    if body.is_empty() {
        body
    } else {
        format!("<table>\n<tr><th>{}</th></tr>\n{body}</table>", headings.join("</th><th>"))
    }
}

pub(crate) fn page(report: &Report, takes: &[Take<'_>]) -> String {
    let [side, front, forces] =
        [filmstrip(takes, View::Side), filmstrip(takes, View::Front), force_plot(takes)].map(|svg| {
            svg.unwrap_or_else(|error| {
                format!("<p>This picture could not be drawn: {}</p>", escape(&error.to_string()))
            })
        });
    let (clip, status, class) =
        (escape(&report.clip), report.status, if report.status.is_result() { "result" } else { "failure" });
    let notes: String =
        report.reason.iter().chain(&report.warnings).map(|note| format!("<p>{}.</p>\n", escape(note))).collect();
    let edits = table(
        ["edit", "asked", "achieved"],
        report.edits.iter().map(|e| [e.kind.to_owned(), e.text[0].clone(), e.text[1].clone()]),
    );
    let figures = table(["measured on the clips", "before", "after"], report.comparison());
    let stages = table(
        ["stage", "degrees of freedom", "iterations", "seconds"],
        report
            .stages
            .iter()
            .map(|s| [s.name.to_owned(), s.dofs.to_string(), s.iterations.to_string(), format!("{:.2}", s.seconds)]),
    );
    let handles = table(
        ["handle", "measures", "weight", "fit error, cm"],
        report.handles.iter().map(|h| {
            [h.name.clone(), h.describe(), h.weight.to_string(), format!("{:.1}", 100.0 * h.fit_error.unwrap_or(0.0))]
        }),
    );
    let (style, model) = (include_str!("page.css"), report.simplified.model);
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{clip}: {status}</title>
<style>
{style}</style>
</head>
<body>
<h1>{clip} <span class="status {class}">{status}</span></h1>
{notes}{edits}
{figures}
<h2>From the side</h2>
<p>The same moments of each clip, drawn apart where they would overlap. {SIDES} limbs are coloured, a bar marks a
planted foot, and the grey line is the mass centre's path.</p>
{side}
<h2>From the front</h2>
{front}
<h2>Ground force</h2>
<p>{SIDES} foot, and in grey the total, with any force on the hands.</p>
{forces}
<h2>The solve, through the {model}</h2>
{stages}
{handles}
</body>
</html>
"#
    )
}
