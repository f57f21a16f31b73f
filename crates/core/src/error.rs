//! The library's errors: each says where the fault is, what it is, and what to do about it.

use std::fmt;
use std::path::{Path, PathBuf};

use annotate_snippets::{Annotation, Group, Level, Renderer, Snippet};

/// Why a job could not run. A solve that runs and finds no motion is a `Status`, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A clip, a problem file or an option is missing, broken or out of range.
    #[error("{0}")]
    Input(Box<InputError>),
    /// An output could not be written.
    #[error(
        "{}: cannot write: {source}\n  help: choose a folder that can be written to, on a disk with room",
        path.display()
    )]
    #[non_exhaustive]
    Output {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: std::io::Error,
    },
    /// The flag of `Options::cancel_on` was set.
    #[error("the solve was cancelled")]
    Cancelled,
}

pub type Result<T> = std::result::Result<T, Error>;

/// A fault in what the user gave.
#[derive(Debug)]
#[non_exhaustive]
pub struct InputError {
    /// The file, or the option, that holds the fault.
    pub origin: String,
    /// The line in that file, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub remedy: String,
    excerpt: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let excerpt = |line| Snippet::<Annotation<'_>>::source(&self.excerpt).line_start(line).fold(false);
        let details =
            Group::with_level(Level::ERROR).elements(self.line.map(excerpt)).element(Level::HELP.message(&self.remedy));
        // The first line has the form `file:line: message`, which editors and scripts read.
        let place = Place { line: self.line, ..Place::named(&self.origin) };
        write!(f, "{place}: {}\n{}", self.message, Renderer::plain().render(&[details]))
    }
}

/// Where a piece of input came from, kept so that a fault found later can still point at it.
#[derive(Debug, Clone, Default)]
pub struct Place {
    origin: String,
    line: Option<usize>,
    excerpt: String,
}

impl Place {
    const LONGEST_EXCERPT: usize = 100;

    /// A whole file or an option.
    pub fn named(origin: impl fmt::Display) -> Self {
        Self { origin: origin.to_string(), ..Self::default() }
    }

    pub fn line(origin: &str, number: usize, text: &str) -> Self {
        let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut excerpt: String = letters.by_ref().take(Self::LONGEST_EXCERPT).collect();
        if letters.next().is_some() {
            excerpt.push('…');
        }
        Self { origin: origin.to_owned(), line: Some(number), excerpt }
    }

    pub fn error(&self, message: impl Into<String>, remedy: impl Into<String>) -> Error {
        let Self { origin, line, excerpt } = self.clone();
        Error::Input(Box::new(InputError { origin, line, excerpt, message: message.into(), remedy: remedy.into() }))
    }
}

impl Error {
    #[doc(hidden)]
    pub fn output(path: &Path, source: std::io::Error) -> Self {
        Self::Output { path: path.to_owned(), source }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.origin)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
