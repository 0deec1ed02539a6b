//! Each visitor's latest pass: the boxes that it entered, skipped and hit.

use super::ago;
use crate::patterns::geometry::Rect;
use crate::patterns::visitor::Answer;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::recent_journal::VisitorPass;
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT};

/// Each answer, what it comes to, its colour, and where its column of the table ends.
const ANSWERS: [(Answer, &str, Colour, i32); 3] = [
    (Answer::Descend, "entered", Colour::Leaf, 128),
    (Answer::Ignore, "skipped", Colour::Violet, 172),
    (Answer::Hit, "hit", Colour::Gold, 196),
];
/// The visitors that a missile sends through the grid.
const OF_THE_MISSILE: [&str; 2] = ["SpearVisitor", "CutVisitor"];
const TABLE: Area = Area { y: BODY.y + LINE_HEIGHT, height: 7 * LINE_HEIGHT, ..BODY };

pub fn draw(inspected: &InspectedGame, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let (passes, now) = (&recent.passes, inspected.game.ticks());
    for (_, word, colour, x) in ANSWERS {
        sheet.text_to(word, BODY.x + x, BODY.y, colour);
    }
    let missiles = passes.iter().filter(|pass| OF_THE_MISSILE.contains(&pass.visitor));
    let missile = missiles.max_by_key(|pass| pass.tick);
    for (row, y) in sheet.list(TABLE, passes.len() + 1, None) {
        match row.checked_sub(1) {
            Some(index) => tally(sheet, &passes[index], y, now),
            None => _ = sheet.text("Follow the needle", BODY.x, y, Colour::Silver),
        }
    }
    let top = TABLE.bottom() + 6;
    let chosen = sheet.layout.chosen.checked_sub(1).map(|index| &passes[index]);
    let Some(pass) = chosen.or(missile) else {
        return sheet.heading("Throw the needle", "to send a visitor out", top);
    };
    sheet.heading(pass.visitor, &ago(pass.tick, now), top);
    // An older pass's boxes would no longer fit the pieces.
    for &(_, bounds, answer, _) in pass.visits.iter().filter(|_| pass.tick == now) {
        sheet.box_round(bounds, look(answer).1, answer == Answer::Ignore);
    }
    steps(sheet, pass, top + LINE_HEIGHT + 2);
}

fn look(answer: Answer) -> (&'static str, Colour) {
    let (_, word, colour, _) = ANSWERS[answer as usize];
    (word, colour)
}

fn tally(sheet: &mut PageCanvas, pass: &VisitorPass, y: i32, now: u32) {
    let colour = if pass.tick == now { Colour::Cream } else { Colour::Silver };
    sheet.text(pass.visitor, BODY.x, y, colour);
    for (answer, _, _, x) in ANSWERS {
        let count = pass.visits.iter().filter(|visit| visit.2 == answer).count();
        sheet.text_to(&count.to_string(), BODY.x + x, y, colour);
    }
    sheet.text_to(&ago(pass.tick, now), BODY.right() - 2, y, colour);
}

/// The pass in order, with runs of the same answer as one line.
fn steps(sheet: &mut PageCanvas, pass: &VisitorPass, top: i32) {
    let lines = outline(pass);
    let tops = (top..BODY.bottom() - 7).step_by(LINE_HEIGHT as usize);
    let runs: Vec<_> = lines.chunk_by(|a, b| a == b).collect();
    if let Some(last) = tops.clone().next_back().filter(|_| runs.len() > tops.len()) {
        let more = format!("and {} more", runs.len() - tops.len());
        sheet.text_to(&more, BODY.right() - 2, last, Colour::Silver);
    }
    for (run, y) in runs.into_iter().zip(tops) {
        let (depth, piece, answer) = run[0];
        let (word, colour) = look(answer);
        let end = sheet.text(word, BODY.x + 9 * depth as i32, y, colour).right();
        let times = if run.len() > 1 { format!("  ×{}", run.len()) } else { String::new() };
        sheet.text(&format!("{piece}{times}"), end + 6, y, Colour::Cream);
    }
}

/// Each visit to a piece that has a box, with its depth.
pub fn outline(pass: &VisitorPass) -> Vec<(usize, &'static str, Answer)> {
    let boxed = pass.visits.iter().filter(|visit| visit.1 != Rect::default());
    boxed.map(|&(piece, _, answer, depth)| (depth, piece, answer)).collect()
}
