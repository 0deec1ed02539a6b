//! A medal as a picture, and in words.

use super::{Painter, format};
use crate::content::Level;
use crate::storage::Medal;
use crate::view::{Colour, Placement};

/// With its middle at (`x`, `y`). One that has not been won is only its shadow.
pub fn draw(painter: &mut Painter, medal: Medal, is_held: bool, x: i32, y: i32) {
    let place = Placement::at(x, y).frame(medal as usize);
    painter.sprite("medal", if is_held { place } else { place.tinted(Colour::Dim) });
}

/// What has to be done on `level` to win it.
pub fn task(medal: Medal, level: &Level) -> String {
    match medal {
        Medal::Whole => "Lose no spool".to_owned(),
        Medal::Thrifty => {
            format!("Take {} or fewer", format::count(level.par.unwrap_or(0) as usize, "throw"))
        }
        Medal::Own => level.feat.as_ref().map_or_default(|feat| feat.describe()),
    }
}
