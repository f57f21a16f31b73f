//! Files as they are written.

pub(crate) mod bvh;
pub(crate) mod files;
pub(crate) mod samples;
