//! Options that own their callback and their flag.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ballon_solver::QpSolver;

use super::{Options, Progress};

/// [`Options`] that borrow nothing, to keep in a struct or to send to another thread.
///
/// ```
/// use ballon::{OwnedOptions, Problem};
///
/// let options = OwnedOptions::default().refine(false).on_progress(|step| eprintln!("{}", step.stage));
/// let worker = std::thread::spawn(move || ballon::edit(&Problem::open("sample:run")?, &options.as_options()));
/// assert!(worker.join().unwrap()?.status().is_result());
/// # Ok::<(), ballon::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct OwnedOptions {
    /// All but the callback and the flag.
    values: Options<'static>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    cancel: Option<Arc<AtomicBool>>,
}

impl OwnedOptions {
    /// As [`Options::refine`].
    pub fn refine(self, refine: bool) -> Self {
        Self { values: self.values.refine(refine), ..self }
    }

    /// As [`Options::qp`].
    pub fn qp(self, qp: QpSolver) -> Self {
        Self { values: self.values.qp(qp), ..self }
    }

    /// As [`Options::time_limit`].
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { values: self.values.time_limit(limit), ..self }
    }

    /// As [`Options::on_progress`].
    pub fn on_progress(self, progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// As [`Options::cancel_on`].
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Lends them to one job.
    pub fn as_options(&self) -> Options<'_> {
        let progress = self.progress.as_deref().map(|progress| progress as &(dyn Fn(Progress) + Sync));
        Options { progress, cancel: self.cancel.as_deref(), ..self.values }
    }
}

impl fmt::Debug for OwnedOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_options().fmt(f)
    }
}
