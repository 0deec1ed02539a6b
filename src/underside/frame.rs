//! What every page has round it: the tabs, the game, the journal's latest lines and the controls.

use super::layout::{BODY, Layout, PAGE};
use super::page_canvas::PageCanvas;
use super::pages::{PAGES, colour_of};
use super::{InspectedGame, InspectorAction, InspectorRequest, Pace, Underside};
use crate::patterns::geometry::Point;
use crate::view::{
    Area, CAP_HEIGHT, Canvas, Colour, LINE_HEIGHT, Placement, TextStyle, Theme, line_tops,
};

/// The key of each page that has one, in order.
const PAGE_KEYS: &str = "1234567890";

/// Starts the Underside with the game in its place, a shade darker so that boxes stand out on it.
pub fn draw_game(canvas: &mut Canvas, game: &Canvas, place: Area, is_dark: bool) {
    canvas.clear(Theme::Lining);
    canvas.paste(game, Point::new(place.x, place.y));
    canvas.recolour(place, |colour| match colour {
        // By day haze is only scenery, but in the dark it is all that shows of an alien.
        Colour::Haze if is_dark => colour,
        Colour::Bare | Colour::Haze => Colour::Ink,
        Colour::Dim => Colour::Haze,
        Colour::Silver | Colour::Wood | Colour::Bronze => colour,
        Colour::Iris | Colour::Madder | Colour::Peacock | Colour::Fern => colour,
        _ => colour.shadow(),
    });
}

pub fn draw(underside: &Underside, inspected: &InspectedGame, sheet: &mut PageCanvas) {
    let page = underside.page();
    let colour = page.colour;
    let title = TextStyle::new(Colour::Cream).scale(2).shadow(Colour::Umber);
    sheet.art.text(sheet.canvas, "Underside", 8, 7, title);
    tabs(underside.page, inspected.layout, sheet);
    dashed_border(sheet, inspected.layout.game.inset(-3), Colour::Wood, 0);
    dashed_border(sheet, inspected.layout.journal, Colour::Wood, 1);
    dashed_border(sheet, PAGE, colour, 2);
    journal(underside, inspected, sheet);
    controls(underside, inspected, sheet);

    let (words, ink) =
        underside.refusal.map_or((page.summary, Colour::Cream), |it| (it, Colour::Gold));
    for (line, y) in sheet.art.wrap(words, BODY.width).zip(line_tops(PAGE.y + 8)) {
        sheet.text(line, BODY.x, y, ink);
    }
    for ((what, path), y) in page.files().into_iter().zip(line_tops(BODY.bottom() + 6)) {
        sheet.text(what, BODY.x, y, Colour::Silver);
        sheet.text(&path, BODY.x + 40, y, colour);
    }
}

/// The place of the button at `index` among `count`, in two rows that fill `area`.
fn in_two_rows(area: Area, index: usize, count: usize) -> Area {
    let first_row = count.div_ceil(2);
    let (row, across) = if index < first_row { (0, first_row) } else { (1, count - first_row) };
    let edge = |column: usize| area.x + (area.width + 2) * column as i32 / across as i32;
    let (column, height) = (index % first_row, area.height / 2);
    Area::new(edge(column), area.y + row * height, edge(column + 1) - edge(column) - 2, height - 2)
}

fn tabs(open: usize, layout: Layout, sheet: &mut PageCanvas) {
    for (number, page) in PAGES.iter().enumerate() {
        let tab = in_two_rows(layout.tabs, number, PAGES.len());
        let (mut key_colour, mut title_colour) = (Colour::Silver, page.colour);
        if number == open {
            sheet.canvas.fill(tab, page.colour);
            (key_colour, title_colour) = (Colour::Ink, Colour::Ink);
        }
        let y = tab.y + (tab.height - CAP_HEIGHT) / 2;
        if layout.is_upright() {
            // Six titles in a row leave no room for their keys.
            let x = tab.x + (tab.width - sheet.art.measure(page.title)) / 2;
            sheet.text(page.title, x, y, title_colour);
        } else {
            sheet.text(PAGE_KEYS.get(number..=number).unwrap_or(""), tab.x + 6, y, key_colour);
            sheet.text(page.title, tab.x + 15, y, title_colour);
        }
        sheet.on_click(tab, InspectorAction::Page(number));
    }
}

/// Long dashes round `area`, a dot in each corner, and frame `end` of a loose thread.
fn dashed_border(sheet: &mut PageCanvas, area: Area, colour: Colour, end: usize) {
    sheet.canvas.dashed_outline(area, 7, 3, colour);
    area.corners().into_iter().for_each(|corner| sheet.dot(corner, colour));
    let place = Placement::at(area.right() - 12, area.bottom() + 2).frame(end).tinted(colour);
    sheet.art.draw(sheet.canvas, "loose-end", place);
}

fn journal(underside: &Underside, inspected: &InspectedGame, sheet: &mut PageCanvas) {
    let area = inspected.layout.journal;
    let (left, right, top) = (area.x + 7, area.right() - 7, area.y + 7);
    let now = inspected.game.ticks();
    let end = sheet.text("Journal", left, top, Colour::Gold).right();
    let end = sheet.text(&format!("tick {now}"), end + 8, top, Colour::Cream).right();
    if inspected.is_edited {
        sheet.text("enters no score", end.max(left + 96) + 8, top, Colour::Rose);
    }
    let pace = match (underside.pace, underside.slowness()) {
        _ if inspected.game.outcome().is_some() => "the game is over".to_owned(),
        (Pace::Paused, _) => "paused".to_owned(),
        (Pace::UntilItActs, _) => "until it acts".to_owned(),
        (Pace::Running, 1) => "running".to_owned(),
        (Pace::Running, times) => format!("1/{times} speed"),
    };
    sheet.text_to(&pace, right, top, Colour::Leaf);
    let tops = (top + 14..area.bottom() - 8).step_by(LINE_HEIGHT as usize);
    for (entry, y) in underside.recent.newest_first().zip(tops) {
        let age = if entry.tick == now { Colour::Cream } else { Colour::Silver };
        sheet.text_to(&entry.tick.to_string(), left + 34, y, age);
        let x = sheet.text(entry.name, left + 41, y, colour_of(entry.action.pattern())).right() + 5;
        sheet.text(sheet.art.fit(&entry.in_words(), right - x), x, y, age);
    }
}

fn controls<'a>(underside: &Underside, inspected: &'a InspectedGame, sheet: &mut PageCanvas) {
    let caption = |action| match action {
        InspectorAction::Pause if underside.is_paused() => Some("run"),
        InspectorAction::Pause => Some("pause"),
        InspectorAction::Ask(InspectorRequest::Step) => Some("step"),
        InspectorAction::Ask(InspectorRequest::Rewind(1)) => Some("step back"),
        InspectorAction::Ask(InspectorRequest::Rewind(_)) => Some("rewind"),
        InspectorAction::Slow => Some("slow"),
        InspectorAction::Until => Some("until it acts"),
        InspectorAction::Scroll(-1) => Some("up"),
        InspectorAction::Scroll(1) => Some("down"),
        InspectorAction::Ask(InspectorRequest::Close) => Some("turn back"),
        _ => None,
    };
    let button = |(action, key): &'a (InspectorAction, String)| {
        let caption = caption(*action)?;
        // Each has the room of its longest caption, so none moves when one changes.
        let longest = if caption == "run" { "pause" } else { caption };
        Some((*action, key, caption, sheet.art.measure(key) + 12 + sheet.art.measure(longest)))
    };
    let keys: Vec<_> = inspected.keys.iter().filter_map(button).collect();
    let (layout, count) = (inspected.layout, keys.len());
    let spare = layout.controls.width - keys.iter().map(|key| key.3).sum::<i32>();
    let (mut x, gap) = (layout.controls.x, spare / (count as i32 - 1).max(1));
    for (index, (action, key, caption, width)) in keys.into_iter().enumerate() {
        let button = match layout.is_upright() {
            true => in_two_rows(layout.controls, index, count),
            false => Area { x, width, ..layout.controls },
        };
        if layout.is_upright() || key.is_empty() {
            key_cap(sheet, button, caption);
        } else {
            let cap = Area { width: sheet.art.measure(key) + 8, ..button };
            key_cap(sheet, cap, key);
            sheet.text(caption, cap.right() + 4, cap.y + 3, Colour::Cream);
        }
        sheet.on_click(button, action);
        x += width + gap;
    }
}

fn key_cap(sheet: &mut PageCanvas, cap: Area, label: &str) {
    sheet.canvas.fill(cap, Colour::Ink);
    sheet.canvas.outline(cap, Colour::Wood);
    let x = cap.x + (cap.width - sheet.art.measure(label)) / 2;
    sheet.text(label, x, cap.y + (cap.height - CAP_HEIGHT) / 2, Colour::Gold);
}
