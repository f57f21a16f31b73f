//! The parts that every page shares. `maud` escapes all text that is not marked `PreEscaped`.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use plotters::drawing::DrawingAreaErrorKind;

pub(super) type Drawing<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// A table of plain text, or nothing when it has no rows.
pub(super) fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Markup {
    let mut rows = rows.peekable();
    html! {
        @if rows.peek().is_some() {
            table {
                tr { @for heading in headings { th { (heading) } } }
                @for row in rows {
                    tr { @for cell in row { td { (cell) } } }
                }
            }
        }
    }
}

/// An inline SVG. `plotters` has escaped the text in it.
pub(super) fn picture(svg: Drawing<String>) -> Markup {
    match svg {
        Ok(svg) => PreEscaped(svg),
        Err(error) => html! { p { "This picture could not be drawn: " (error) } },
    }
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

    fn css_class(self) -> &'static str {
        match self {
            Self::Passed => "result",
            Self::Mixed => "mixed",
            Self::Failed => "failure",
        }
    }
}

/// A whole page that needs no other file.
pub(super) fn document(title: &str, verdict: &str, badge: Badge, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                // `output::signature` recognises the page by this.
                meta name="generator" content="ballon";
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) ": " (verdict) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) " " span.status.(badge.css_class()) { (verdict) } }
                (body)
                script { (PreEscaped(include_str!("player.js"))) }
            }
        }
    };
    page.into_string()
}
