//! The latest events, and the lines from the chosen one to each observer that acted on it.

use crate::content::sort_by_key;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT};

const EVENTS: Area = Area::new(BODY.x, BODY.y + 16, 104, 19 * LINE_HEIGHT);
const OBSERVERS_X: i32 = BODY.right() - 88;

/// An event, and the observers that acted on it.
struct Announcement {
    tick: u32,
    event: &'static str,
    acted: Vec<&'static str>,
}

pub fn draw(inspected: &InspectedGame, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let observers: Vec<_> =
        inspected.game.observers().subject.observers().map(|it| it.name()).collect();
    let announcements = announcements(recent, &observers);
    sheet.heading("Subject", &format!("has {} observers", observers.len()), BODY.y);
    let mut chosen = None;
    for (row, y) in sheet.list(EVENTS, announcements.len(), None) {
        let Announcement { tick, event, ref acted } = announcements[row];
        let is_chosen = row == sheet.layout.chosen;
        sheet.text_to(&tick.to_string(), EVENTS.x + 30, y, Colour::Silver);
        let colour = if is_chosen { Colour::Rose } else { Colour::Cream };
        sheet.text(event, EVENTS.x + 36, y, colour);
        chosen = chosen.or(is_chosen.then_some((Point::new(EVENTS.right(), y + 3), acted)));
    }
    let step = EVENTS.height / observers.len().max(1) as i32;
    let tops = (EVENTS.y + 2..).step_by(step.max(1) as usize);
    let acted = |name| chosen.is_some_and(|(_, acted)| acted.contains(&name));
    let mut rows: Vec<_> = observers.into_iter().zip(tops).collect();
    // The bright lines go over the faint ones.
    sort_by_key(&mut rows, |&(name, _)| acted(name));
    for (name, y) in rows {
        let [line, text] =
            if acted(name) { [Colour::Rose; 2] } else { [Colour::Dim, Colour::Silver] };
        if let Some((from, _)) = chosen {
            sheet.connect(from, Point::new(OBSERVERS_X - 6, y + 3), line);
        }
        sheet.text(name, OBSERVERS_X, y, text);
    }
}

/// The newest first. Observers hear an event in their order, so a break in it starts another.
fn announcements(recent: &RecentJournal, observers: &[&str]) -> Vec<Announcement> {
    let place = |name| observers.iter().position(|known| *known == name);
    let mut all: Vec<Announcement> = Vec::new();
    for entry in recent.newest_first() {
        let Action::Heard(event) = entry.action else { continue };
        let is_part = |it: &&mut Announcement| {
            let follows = it.acted.last().is_some_and(|later| place(entry.name) < place(later));
            (it.tick, it.event) == (entry.tick, event) && follows
        };
        match all.last_mut().filter(is_part) {
            Some(same) => same.acted.push(entry.name),
            None => all.push(Announcement { tick: entry.tick, event, acted: vec![entry.name] }),
        }
    }
    all
}
