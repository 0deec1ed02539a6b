//! The motif of the level that was cleared last, beside how the level went.

use super::{MIDDLE, Painter, format, level_grid};
use crate::screens::Context;
use crate::view::{Colour, Placement, TextStyle, line_tops};

pub fn draw(painter: &mut Painter, Context { session, options, store, .. }: &Context, top: i32) {
    let Some(last) = session.scorecard().last_clear() else { return };
    let earlier = store.progress().earlier_bests(&last.category).last().filter(|_| last.is_kept);
    let motif = level_grid::motif(options.place_of(&last.cleared.level).unwrap_or(0));
    let place = Placement::at(MIDDLE - 70, top + 22).scale(3);
    painter.sprite(&motif, place.tinted(Colour::Dim));
    painter.sprite(&motif, place.revealed(painter.revealed(0)));
    let lives = format::count(last.cleared.lives as usize, "spool");
    let lines = [
        (last.cleared.level.name.clone(), Colour::Gold),
        (format::best(last.result), Colour::Cream),
        (format!("{lives} kept: +{}", format::score(last.cleared.bonus)), Colour::Silver),
        match last.best_before {
            None if last.is_best && earlier.is_some() => {
                ("A first best since it was remade!".to_owned(), Colour::Rose)
            }
            _ if last.is_best => ("A new best!".to_owned(), Colour::Rose),
            Some(best) => (format!("best {}", format::best(best)), Colour::Teal),
            None => (String::new(), Colour::Teal),
        },
    ];
    for ((words, colour), y) in lines.iter().zip(line_tops(top + 2)) {
        painter.fitted(words, 176, MIDDLE - 36, y, TextStyle::new(*colour));
    }
}
