//! Running a job off the calling thread, which releases the GIL and stays free to handle Ctrl-C.
//!
//! Each job has a rayon pool of its own, whose threads end with it. rayon's global pool must never be used: after a `fork` the
//! child has the pool but not its threads, and would wait for ever.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use ballon::{Count, Progress};
use pyo3::prelude::*;
use rayon::{ThreadBuilder, ThreadPoolBuilder};

use crate::errors::{bad_argument, exception, internal, of_panic};

/// How often Python's signal handlers are run.
const POLL: Duration = Duration::from_millis(50);
/// That of a main thread, on which the command line runs its jobs.
const STACK_BYTES: usize = 8 << 20;
/// As for `--threads`.
const MOST_THREADS: usize = 1024;

/// The size of a job's pool. `None` is rayon's default: `RAYON_NUM_THREADS`, or one for each core.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Threads(Option<usize>);

impl Threads {
    pub const ONE: Self = Self(Some(1));

    pub fn new(count: Option<i64>) -> PyResult<Self> {
        let checked = |count: i64| {
            let valid = usize::try_from(count).ok().filter(|count| (1..=MOST_THREADS).contains(count));
            valid.ok_or_else(|| bad_argument("threads", format!("it cannot be {count}"), "give 1 to 1024, or None"))
        };
        count.map(checked).transpose().map(Self)
    }
}

enum Event {
    Iteration(Progress),
    Count(Count),
    Ended,
}

/// A job's link to the thread that waits for it.
pub(crate) struct Caller {
    /// It is set when the job should stop.
    pub cancel: Arc<AtomicBool>,
    events: Sender<Event>,
}

impl Caller {
    pub fn on_iteration(&self) -> impl Fn(Progress) + Send + Sync + use<> {
        let events = self.events.clone();
        move |progress| _ = events.send(Event::Iteration(progress))
    }

    pub fn on_count(&self) -> impl Fn(Count) + Send + Sync + use<> {
        let events = self.events.clone();
        move |count| _ = events.send(Event::Count(count))
    }
}

/// Also when the job panics.
impl Drop for Caller {
    fn drop(&mut self) {
        _ = self.events.send(Event::Ended);
    }
}

/// Runs a job that reports no progress.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: Threads,
    job: impl FnOnce() -> Result<T, ballon::Error> + Send + 'static,
) -> PyResult<T> {
    run_with_progress(py, threads, None, |_| job())
}

/// Runs `job`, and calls `progress` on this thread with what it reports.
///
/// An exception from a signal handler or from `progress` cancels the job. It is raised once the job has stopped, so that
/// nothing is left running or half written. A second signal ends that wait.
pub(crate) fn run_with_progress<T: Send + 'static>(
    py: Python<'_>,
    threads: Threads,
    progress: Option<&Bound<'_, PyAny>>,
    job: impl FnOnce(&Caller) -> Result<T, ballon::Error> + Send + 'static,
) -> PyResult<T> {
    let (sender, mut events) = mpsc::channel();
    let cancel = Arc::new(AtomicBool::new(false));
    let caller = Caller { cancel: Arc::clone(&cancel), events: sender };
    let pool = move || {
        let builder = ThreadPoolBuilder::new().num_threads(threads.0.unwrap_or(0)).stack_size(STACK_BYTES);
        builder.build_scoped(ThreadBuilder::run, |pool| pool.install(|| job(&caller)))
    };
    let thread = std::thread::Builder::new().spawn(pool)?;

    if let Err(interruption) = wait(py, &mut events, progress) {
        cancel.store(true, Ordering::Relaxed);
        wait(py, &mut events, None)?;
        return Err(interruption);
    }
    match py.detach(|| thread.join()) {
        Ok(Ok(result)) => result.map_err(exception),
        Ok(Err(error)) => Err(internal(format!("the job's threads could not be started: {error}"))),
        Err(panic) => Err(of_panic(&*panic)),
    }
}

fn wait(py: Python<'_>, events: &mut Receiver<Event>, progress: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
    loop {
        // A receiver is not `Sync`, so `detach` can take only a unique borrow of it.
        let receiver = &mut *events;
        match (py.detach(move || receiver.recv_timeout(POLL)), progress) {
            (Ok(Event::Ended) | Err(RecvTimeoutError::Disconnected), _) => return Ok(()),
            (Ok(Event::Iteration(step)), Some(progress)) => {
                progress.call1((step.stage, step.iteration, step.violation))?;
            }
            (Ok(Event::Count(count)), Some(progress)) => {
                progress.call1((count.done, count.total))?;
            }
            _ => {}
        }
        py.check_signals()?;
    }
}
