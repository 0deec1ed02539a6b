//! The ending's last page: how the game went, and what there is still to win.

use super::FIGURES;
use crate::screens::widgets::{MIDDLE, format};
use crate::screens::{Context, Painter};
use crate::storage::{Medal, ScoreTable};
use crate::view::{Area, Colour, Placement, TextStyle};

const PANEL: Area = Area::new(36, 3, 248, 120);

pub fn draw(painter: &mut Painter, context: &Context) {
    painter.panel(PANEL, "The Last Stitch", Colour::Gold);
    let summary = context.session.game().summary();
    let (slowed, helped) =
        (context.session.scorecard().is_slowed(), context.session.setup().helped);
    let score = format::result(summary.score, slowed, helped);
    let time = format::time(summary.ticks.into());
    let throws = format::count(summary.throws as usize, "throw");
    let cuts = format::count(summary.cuts as usize, "cut");
    painter.line(&format!("{score} points in {time}"), PANEL.y + 32, Colour::Cream);
    painter.line(&format!("{throws} and {cuts}"), PANEL.y + 43, Colour::Silver);

    let y = PANEL.y + 60;
    let heading = painter.text("Still to weave", MIDDLE, y, TextStyle::new(Colour::Teal).centred());
    painter.rule(PANEL.x + 14, heading.x - 6, y + 3, Colour::Dim);
    painter.rule(heading.right() + 6, PANEL.right() - 14, y + 3, Colour::Dim);
    for (row, (chart, name, state)) in (0..).zip(still_to_win(context)) {
        let (y, shown) = (y + 14 + 13 * row as i32, painter.revealed(FIGURES + 15 * row));
        let style = |colour| TextStyle::new(colour).revealed(shown);
        painter.sprite(chart, Placement::at(PANEL.x + 20, y + 3).revealed(shown));
        painter.text(name, PANEL.x + 30, y, style(Colour::Gold));
        painter.text(&state, PANEL.right() - 14, y, style(Colour::Cream).right());
    }
}

/// A chart, a name and the player's standing, for each thing that outlasts the levels.
pub(super) fn still_to_win(context: &Context) -> Vec<(&'static str, &'static str, String)> {
    let Context { options, store, .. } = context;
    let (catalogue, progress) = (options.catalogue(), store.progress());
    let (mut won, mut medals) = (0, 0);
    for level in &catalogue.levels {
        for medal in Medal::of(level) {
            won += usize::from(progress.has_medal(&options.key_of(level), medal));
            medals += 1;
        }
    }
    let mut rows = vec![("medal", "Medals", format!("{won} of {medals} won"))];
    let puzzles = &catalogue.puzzles;
    if !puzzles.is_empty() {
        let solved = puzzles.iter().filter(|it| progress.is_cleared(&options.key_of(it))).count();
        rows.push(("device-pin", "Puzzles", format!("{solved} of {} solved", puzzles.len())));
    }
    let night = match progress.top(&ScoreTable::LongNight, options.terms(store)) {
        Some(best) => format!("best {}", format::entry(best)),
        None => "can you last until dawn?".into(),
    };
    rows.push(("weave-on", "Long Night", night));
    rows
}
