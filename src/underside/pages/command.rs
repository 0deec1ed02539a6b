//! The two managers' queues.

use super::ago;
use crate::game::World;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT};

const QUEUE: Area = Area { y: BODY.y + 14, height: 11 * LINE_HEIGHT, ..BODY };
/// Where the bars that show each wait begin, and the longest that one is: a stitch a tick.
const WAITS: (i32, i32) = (BODY.x + 172, 76);

pub fn draw(inspected: &InspectedGame, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let world = inspected.game.world();
    timers(world, recent, sheet);

    let top = QUEUE.bottom() + 6;
    let (delayed, now) = (&world.schedule.delayed, world.clock.now());
    let waiting = delayed.commands().map(|command| (command.name(), "waits".to_owned()));
    let ran = recent.newest_first().filter(|it| it.action == Action::ExecutedBy("DelayedManager"));
    let ran = ran.map(|entry| (entry.name, format!("ran {}", ago(entry.tick, now))));
    let remark = format!("{} waiting: it drains on each tick", delayed.commands().count());
    sheet.heading("DelayedManager", &remark, top);
    let tops = (top + 14..BODY.bottom() - 7).step_by(LINE_HEIGHT as usize);
    for ((name, when), y) in waiting.chain(ran).zip(tops) {
        sheet.text(name, BODY.x, y, Colour::Cream);
        sheet.text_to(&when, BODY.right() - 2, y, Colour::Silver);
    }
}

fn timers(world: &World, recent: &RecentJournal, sheet: &mut PageCanvas) {
    sheet.heading("TimerManager", "soonest first, in ticks", BODY.y);
    // A macro command's steps follow it, with no timer of their own.
    let mut rows = Vec::new();
    for event in world.schedule.timers.events() {
        let Some(command) = event.command() else { continue };
        rows.push((command.name(), Some(event)));
        rows.extend(command.steps().iter().map(|step| (step.name(), None)));
    }
    let lately = || recent.newest_first().take_while(|entry| entry.tick + 8 > world.clock.now());
    for (row, y) in sheet.list(QUEUE, rows.len(), None) {
        let (name, event) = rows[row];
        let colour = if lately().any(|it| it.name == name) { Colour::Gold } else { Colour::Cream };
        let Some(event) = event else {
            sheet.dot(Point::new(BODY.x + 5, y + 3), Colour::Bronze);
            sheet.text(name, BODY.x + 11, y, colour);
            continue;
        };
        sheet.text(name, BODY.x, y, colour);
        let period = event.period().map_or("once".to_owned(), |period| format!("every {period}"));
        sheet.text_to(&period, WAITS.0 - 6, y, Colour::Silver);
        let wait = event.due().saturating_sub(world.clock.now().into());
        let (from, length) = (Point::new(WAITS.0, y + 3), wait.min(WAITS.1 as u64) as i32);
        sheet.canvas.dashed_line(from, from + Point::new(WAITS.1, 0), 1, 2, Colour::Dim);
        sheet.canvas.line(from, from + Point::new(length, 0), Colour::Bronze);
        sheet.dot(from + Point::new(length, 0), Colour::Gold);
        sheet.text_to(&wait.to_string(), BODY.right() - 2, y, Colour::Cream);
    }
}
