//! Results go to stdout; progress, warnings and errors to stderr.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use ballon_core::error::{Error, Result};

pub(super) fn print(text: impl Display) -> Result<()> {
    let mut stdout = io::stdout().lock();
    printed(writeln!(stdout, "{text}").and_then(|()| stdout.flush()))
}

/// The outcome of a write to stdout. A reader that has had enough and gone, as `head` does, is no failure.
pub(super) fn printed(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::output(Path::new("stdout"), error)),
        _ => Ok(()),
    }
}

pub(super) fn tell(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

pub(super) fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}
