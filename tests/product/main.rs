//! The product from outside: the binary and the library, with every written clip read by another BVH reader.

mod edits;
mod errors;
mod outputs;
mod reader;
mod rigs;
mod run;
mod simplified;
