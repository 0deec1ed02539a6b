//! Where the pointer was on each screen that others are opened from. Going back lands there.

use std::path::PathBuf;

use super::Parent;
use super::modes;
use crate::storage::{ScoreTable, Terms};

#[derive(Default)]
pub struct Bookmarks {
    /// The label of a row. Rows come and go, so a number would not do.
    pub title: &'static str,
    pub pause: &'static str,
    pub modes: modes::Item,
    pub pack: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    /// With the screen that the scores were opened from.
    pub scores: Option<(ScoreTable, Terms, Parent)>,
}
