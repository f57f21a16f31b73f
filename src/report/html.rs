//! The pieces of every page. A user's text goes in only through these, so it stays text.

use plotters::drawing::DrawingAreaErrorKind;

pub(super) type Drawing<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A table of plain text, or nothing when it has no rows.
pub(super) fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let body: String =
        rows.map(|row| format!("<tr><td>{}</td></tr>\n", row.map(|cell| escape(&cell)).join("</td><td>"))).collect();
    if body.is_empty() {
        body
    } else {
        format!("<table>\n<tr><th>{}</th></tr>\n{body}</table>\n", headings.join("</th><th>"))
    }
}

pub(super) fn picture(svg: Drawing<String>) -> String {
    svg.unwrap_or_else(|error| format!("<p>This picture could not be drawn: {}</p>\n", escape(&error.to_string())))
}

/// The colour of the verdict beside a page's title.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Badge {
    Passed,
    /// Some cases are good and some are not, and no limit was set that decides.
    Mixed,
    Failed,
}

impl Badge {
    pub fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

/// A whole page that needs no other file. `body` is HTML.
pub(super) fn shell(title: &str, verdict: &str, badge: Badge, body: &str) -> String {
    let (title, verdict, style) = (escape(title), escape(verdict), include_str!("page.css"));
    let script = include_str!("player.js");
    let class = match badge {
        Badge::Passed => "result",
        Badge::Mixed => "mixed",
        Badge::Failed => "failure",
    };
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}: {verdict}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title} <span class="status {class}">{verdict}</span></h1>
{body}<script>
{script}</script>
</body>
</html>
"#
    )
}
