//! The four singletons: whether each has been made, and who shares the one instance.

use std::sync::Arc;

use crate::content::{Catalogue, chart, tune};
use crate::game::{World, registry};
use crate::patterns::geometry::Point;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, InspectorAction, RecentJournal};
use crate::view::{Area, Art, Colour, LINE_HEIGHT, line_tops};

/// Where each singleton's heading is.
const TOPS: [i32; 4] = [BODY.y, BODY.y + 53, BODY.y + 106, BODY.y + 137];
/// Where the addresses end, and the remarks on them begin.
const ADDRESS_END: i32 = BODY.x + 212;

/// A part of a singleton that others keep through an `Arc`.
pub struct Sharing {
    part: &'static str,
    pub address: *const (),
    /// How many `Arc`s point to it, besides the singleton's own.
    sharers: usize,
    /// Those who could share it and are in sight from here, and where each points.
    pub users: Vec<(&'static str, *const ())>,
}

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let world = inspected.game.world();
    let [catalogue_y, art_y, charts_y, tunes_y] = TOPS;
    let catalogue = registry::built_in_if_made();
    if let Some(catalogue) = heading(sheet, "BUILT_IN", "Catalogue", catalogue, catalogue_y) {
        let bottom = rulebook(catalogue, world).draw(sheet, catalogue_y + 14);
        let mut levels = catalogue.levels.iter().chain(&catalogue.puzzles);
        let count = levels.clone().count();
        let words = match levels.any(|level| std::ptr::eq(&**level, world.progress.level())) {
            true => format!("The game also shares one of its {count} levels and puzzles."),
            false => format!("The game's level is not one of its {count}."),
        };
        sheet.text(&words, BODY.x, bottom, Colour::Silver);
    }
    if let Some(art) = heading(sheet, "ART", "Art", Art::built_in_if_made(), art_y) {
        sprites(art, inspected).draw(sheet, art_y + 14);
    }
    if let Some(all) = heading(sheet, "CHARTS", "Vec<Chart>", chart::built_in_if_made(), charts_y) {
        let words = format!("ART made its sprites from these {} charts.", all.len());
        sheet.text(&words, BODY.x, charts_y + 14, Colour::Silver);
    }
    if let Some(all) = heading(sheet, "TUNES", "list of tunes", tune::built_in_if_made(), tunes_y) {
        tunes(sheet, &all, tunes_y + 14);
    }
    let contrast = "Timers and pools are not global: each World has its own.";
    sheet.text(contrast, BODY.x, BODY.bottom() - LINE_HEIGHT, Colour::Silver);
}

/// Draws a singleton's heading, and hands its value on.
fn heading<T>(
    sheet: &mut PageCanvas,
    name: &str,
    holds: &str,
    value: Option<T>,
    y: i32,
) -> Option<T> {
    let state = if value.is_some() { "is made" } else { "is not made yet" };
    sheet.heading(name, &format!("the one {holds} {state}"), y);
    value
}

pub fn rulebook(catalogue: &Catalogue, world: &World) -> Sharing {
    Sharing::of("its Rulebook", &catalogue.rulebook, &[("this game", &world.setup.rulebook)])
}

pub fn sprites(art: &Art, inspected: &InspectedGame) -> Sharing {
    let users =
        [("this game's view", &inspected.view.art.sprites), ("the menus", &inspected.art.sprites)];
    Sharing::of("its sprites", &art.sprites, &users)
}

impl Sharing {
    fn of<T>(part: &'static str, one: &Arc<T>, users: &[(&'static str, &Arc<T>)]) -> Self {
        let address = |arc: &Arc<T>| Arc::as_ptr(arc).cast();
        let users = users.iter().map(|&(name, arc)| (name, address(arc))).collect();
        Self { part, address: address(one), sharers: Arc::strong_count(one) - 1, users }
    }

    /// Draws it from `top`, and gives the top of the next line.
    fn draw(&self, sheet: &mut PageCanvas, top: i32) -> i32 {
        let right = BODY.right() - 2;
        sheet.text(self.part, BODY.x, top, Colour::Cream);
        sheet.text_to(&format!("{:p}", self.address), ADDRESS_END, top, Colour::Leaf);
        sheet.text_to(&format!("shared by {}", self.sharers), right, top, Colour::Cream);
        for (&(name, address), y) in self.users.iter().zip(line_tops(top + LINE_HEIGHT)) {
            let is_same = address == self.address;
            let (remark, colour) =
                if is_same { ("the same", Colour::Leaf) } else { ("its own", Colour::Rose) };
            if is_same {
                let corner = Point::new(BODY.x + 2, y + 3);
                sheet.canvas.line(Point::new(corner.x, top + 9), corner, Colour::Fern);
                sheet.canvas.line(corner, corner + Point::new(4, 0), Colour::Fern);
            }
            sheet.text(name, BODY.x + 10, y, Colour::Cream);
            sheet.text_to(&format!("{address:p}"), ADDRESS_END, y, colour);
            sheet.text_to(remark, right, y, colour);
        }
        top + LINE_HEIGHT * (1 + self.users.len() as i32)
    }
}

/// Each tune is read only when it is first asked for. Those that have been are lit.
fn tunes(sheet: &mut PageCanvas, all: &[(&str, bool)], top: i32) {
    // Row 0 is no tune, so that opening the page reads none.
    (sheet.layout.rows, sheet.layout.chosen) = (all.len() + 1, sheet.focus.row.min(all.len()));
    let chosen = sheet.layout.chosen.checked_sub(1);
    let asked = chosen.and_then(|index| tune::named(all[index].0, &[]));
    sheet.text(
        "Each is read on first use. The lit ones have been read.",
        BODY.x,
        top,
        Colour::Silver,
    );
    let mut corner = Point::new(BODY.x, top + LINE_HEIGHT + 1);
    for (index, &(name, was_read)) in all.iter().enumerate() {
        let width = sheet.art.measure(name) + 8;
        if corner.x + width > BODY.right() {
            corner = Point::new(BODY.x, corner.y + 15);
        }
        let node = Area::new(corner.x, corner.y, width, 13);
        let is_read = was_read || chosen == Some(index);
        match is_read {
            true if chosen == Some(index) => sheet.canvas.fill(node, Colour::Cream),
            true => sheet.canvas.fill(node, Colour::Leaf),
            false => sheet.canvas.outline(node, Colour::Dim),
        }
        sheet.text(
            name,
            node.x + 4,
            node.y + 3,
            if is_read { Colour::Ink } else { Colour::Silver },
        );
        sheet.on_click(node, InspectorAction::Choose(index + 1));
        corner.x += width + 3;
    }
    let y = corner.y + 18;
    let Some(tune) = asked else {
        sheet.text("Choose a tune to ask for it.", BODY.x, y, Colour::Gold);
        return;
    };
    sheet.text(&format!("named(\"{}\")", tune.name), BODY.x, y, Colour::Cream);
    sheet.text_to(&format!("{tune:p}"), ADDRESS_END, y, Colour::Leaf);
    sheet.text_to("every time", BODY.right() - 2, y, Colour::Cream);
}
