//! Python's pickles, as far as a dictionary of numbers, lists and NumPy arrays needs them.
//!
//! Nothing in a pickle is run. A call is only recorded, and those that rebuild an array are then read as data.
//! `serde-pickle` cannot do this: it neither keeps the name of a global nor writes one.

mod opcodes;
mod parse;
mod values;
mod write;

pub use parse::Pickle;
pub use write::DictWriter;

/// Whether it starts as a pickle of protocol 2 or later does.
pub fn is_pickle(bytes: &[u8]) -> bool {
    matches!(bytes, [opcodes::PROTO, 2..=5, ..])
}
