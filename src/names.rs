//! Formats and faults by the names that users type.

use ballon_analysis::Fault;
use ballon_core::error::{Place, Result};
use ballon_formats::Format;

use crate::text::suggest;

/// The format that `--format` and a plan's `formats` call `name`.
///
/// # Errors
/// When there is none. The remedy lists the names.
pub fn parse_format(name: &str) -> Result<Format> {
    Format::named(name).ok_or_else(|| {
        let remedy = suggest(name, &Format::NAMES.map(|(name, _)| name));
        Place::named("formats").error(format!("there is no format {name:?}"), remedy)
    })
}

/// The fault that `--limit` and the reports call `name`.
///
/// # Errors
/// As [`parse_format`].
pub fn parse_fault(name: &str) -> Result<Fault> {
    let known = Fault::ALL.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name.trim()));
    known.map(|(_, fault, _)| *fault).ok_or_else(|| {
        let remedy = suggest(name, &Fault::ALL.map(|(name, ..)| name));
        Place::named("limits").error(format!("there is no fault {name:?}"), remedy)
    })
}
