//! What an answer and its marking are compiled against: the game without its window, and the code
//! that runs the checks.

include!(concat!(env!("OUT_DIR"), "/rooms.rs"));

pub mod harness;
pub mod hooks;
mod pattern;
pub mod planted_faults;
pub mod trial;
