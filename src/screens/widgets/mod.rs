//! What several screens are made from.

pub mod format;
mod initials;
pub mod level_grid;
pub mod level_result;
pub mod medals;
mod menu;
mod painter;
pub mod thumbnail;

pub use initials::InitialsEntry;
pub use menu::{Menu, MenuAction, MenuRow};
pub use painter::{
    MARGIN, MEASURE, MIDDLE, PROMPTS_Y, Painter, REVEAL_TIME, is_on_prompts, with_back_button,
};
