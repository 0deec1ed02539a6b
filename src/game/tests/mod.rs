//! The rules, as short scenarios: set up a wave, press some buttons, look at what happened.

mod aliens;
mod board;
mod bosses;
mod charms;
mod creatures;
mod cues;
mod cuts;
mod devices;
mod extremes;
mod first_night;
mod flow;
mod geometry;
mod invariants;
mod keepsakes;
mod last_cuts;
mod live_edits;
mod long_night;
mod medals;
mod puzzles;
mod sampler;
mod scenario;
mod ship;
mod snapshots;
mod strategies;
mod throws;
mod today;
