//! Taking turns to write, on any file system.
//!
//! Cluster file systems often have no advisory locks, or locks that hold on one node only, but all can create a file
//! exclusively. The holder keeps touching its file, so one that stays unchanged was left by a process that has been killed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant, SystemTime};

const HEARTBEAT: Duration = Duration::from_millis(250);
/// Over twice the coarsest resolution of file times, which is 2 s.
const ABANDONED_AFTER: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(10);

/// How many locks this process holds.
static HELD: Mutex<usize> = Mutex::new(0);
static RELEASED: Condvar = Condvar::new();

/// Calls `action` once this process holds no lock, or after `patience`, and lets it take none until `action` returns.
#[cfg_attr(not(feature = "editor"), expect(dead_code, reason = "only the command line handles signals"))]
pub(crate) fn when_no_write_is_under_way(patience: Duration, action: impl FnOnce()) {
    let held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
    let _none_taken = RELEASED.wait_timeout_while(held, patience, |held| *held > 0);
    action();
}

pub(crate) struct Lock {
    path: PathBuf,
    /// The file's content, which tells this holder from any other.
    token: String,
    /// Dropping it stops the heartbeat.
    _alive: mpsc::Sender<()>,
}

impl Lock {
    /// Waits until the file at `path` is this caller's alone.
    pub fn wait(path: &Path) -> io::Result<Self> {
        let mut seen = None;
        let mut unchanged_since = Instant::now();
        loop {
            match Self::create(path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created,
            }
            let state = state(path).ok();
            if state != seen {
                seen = state;
                unchanged_since = Instant::now();
            } else if unchanged_since.elapsed() > ABANDONED_AFTER {
                super::staging::remove_if_present(path)?;
                unchanged_since = Instant::now();
            }
            std::thread::sleep(POLL);
        }
    }

    fn create(path: &Path) -> io::Result<Self> {
        let (alive, released) = mpsc::channel();
        let token = format!("{} {:?}\n", std::process::id(), SystemTime::now());
        let mut file = {
            let mut held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
            let file = File::create_new(path)?;
            *held += 1;
            file
        };
        let mut lock = Self { path: path.to_owned(), token: String::new(), _alive: alive };
        file.write_all(token.as_bytes())?;
        lock.token = token;
        std::thread::Builder::new().spawn(move || {
            while released.recv_timeout(HEARTBEAT) == Err(mpsc::RecvTimeoutError::Timeout) {
                _ = file.set_modified(SystemTime::now());
            }
        })?;
        Ok(lock)
    }

    /// Fails if this process was suspended for so long that another has taken the lock over.
    pub fn confirm(&self) -> io::Result<()> {
        if fs::read_to_string(&self.path).is_ok_and(|token| token == self.token) {
            Ok(())
        } else {
            Err(io::Error::other("another run took the folder over while this one was suspended"))
        }
    }
}

/// A lock file's holder and last heartbeat. Opening it makes a network file system fetch them afresh.
fn state(path: &Path) -> io::Result<(Vec<u8>, SystemTime)> {
    let mut file = File::open(path)?;
    let mut token = Vec::new();
    file.read_to_end(&mut token)?;
    Ok((token, file.metadata()?.modified()?))
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.confirm().is_ok() {
            _ = fs::remove_file(&self.path);
        }
        *HELD.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        RELEASED.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn holders_never_overlap_and_leave_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let inside = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let _lock = Lock::wait(&folder.path().join("lock")).unwrap();
                    assert_eq!(inside.fetch_add(1, Ordering::SeqCst), 0);
                    std::thread::sleep(POLL);
                    inside.fetch_sub(1, Ordering::SeqCst);
                });
            }
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_holder_that_was_taken_over_knows_it_and_leaves_the_new_lock() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let lock = Lock::wait(&path).unwrap();
        fs::write(&path, "another").unwrap();
        assert!(lock.confirm().is_err());
        drop(lock);
        assert!(path.exists());
    }
}
