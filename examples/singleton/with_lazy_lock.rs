//! The standard library's lazy global.

use std::sync::LazyLock;

use crate::spelling::ENGLISH;
use crate::without_pattern::Dictionary;

// ANCHOR: lazy
pub static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::new(ENGLISH));
// ANCHOR_END: lazy
