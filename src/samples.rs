//! The clips built into the binary. `examples/make_samples` makes them.

/// What a clip's name starts with when it is one of these.
pub(crate) const PREFIX: &str = "sample:";

/// Each sample's name and its BVH text.
pub(crate) const SAMPLES: [(&str, &str); 4] = [
    ("run", include_str!("../problems/clips/run.bvh")),
    ("jump", include_str!("../problems/clips/jump.bvh")),
    ("walk", include_str!("../problems/clips/walk.bvh")),
    ("stand", include_str!("../problems/clips/stand.bvh")),
];
