//! The rules that use several parts of the world at once. Most are commands.

pub mod alien_attack;
pub mod beat;
pub mod boss_fight;
pub mod charms;
pub mod devices;
pub mod flow;
pub mod movement;
pub mod night;
pub mod puzzle;
pub mod removal;
