//! Work on many frames at once, where the build has threads.

/// `work` of each index under `count`, in order. A thread takes at least `batch` of them.
pub fn map<T: Send>(count: usize, batch: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    if count >= 2 * batch {
        #[cfg(feature = "parallel")]
        {
            use rayon::prelude::*;
            return (0..count).into_par_iter().with_min_len(batch).map(work).collect();
        }
    }
    (0..count).map(work).collect()
}

/// The same for frames, each of which takes some microseconds.
pub fn each_frame<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    map(count, 24, work)
}
