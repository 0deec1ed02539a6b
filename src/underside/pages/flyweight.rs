//! Each kind's one `Species` and one sprite, and a line to every alien that shares them.

use crate::content::sort_by_key;
use crate::game::board::{Alien, Species, aliens};
use crate::patterns::composite::Leaf;
use crate::patterns::flyweight::Flyweight;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT, Placement};

const TABLE: Area = Area { y: BODY.y + LINE_HEIGHT, height: 9 * LINE_HEIGHT, ..BODY };
/// Each column's heading, and where it ends.
const COLUMNS: [(&str, i32); 3] = [("hung now", 150), ("sharers", 210), ("bytes, once", 279)];

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let world = inspected.game.world();
    let sharing = |species: &Species| -> Vec<&Leaf<Alien>> {
        let all = aliens(world.board.grid());
        all.filter(|alien| std::ptr::eq(&*alien.item.species, species)).collect()
    };
    let mut all: Vec<&Species> = world.board.species().iter().collect();
    sort_by_key(&mut all, |species| (sharing(species).is_empty(), species.kind.points));
    sheet.text("Species", BODY.x, BODY.y, Colour::Gold);
    for (heading, x) in COLUMNS {
        sheet.text_to(heading, BODY.x + x, BODY.y, Colour::Silver);
    }
    let is_pointed_at = |alien: &&Leaf<Alien>| Some(alien.item.id) == sheet.focus.alien;
    let found = all.iter().position(|species| sharing(species).iter().any(is_pointed_at));
    for (row, y) in sheet.list(TABLE, all.len(), found) {
        let (species, alive) = (all[row], sharing(all[row]));
        let colour = if alive.is_empty() { Colour::Silver } else { Colour::Cream };
        sheet.text(species.key(), BODY.x, y, Colour::Leaf);
        sheet.text(sheet.art.fit(&species.kind.name, 100), BODY.x + 12, y, colour);
        let figures = [alive.len(), world.board.species().sharers(species.key()), species.weight()];
        for (figure, (_, x)) in figures.into_iter().zip(COLUMNS) {
            sheet.text_to(&figure.to_string(), BODY.x + x, y, colour);
        }
        if row == sheet.layout.chosen {
            alive.iter().for_each(|alien| sheet.connect_row(y, alien.rect, Colour::Leaf));
            sprite(inspected, sheet, species, alive.len());
        }
    }
}

/// The one sprite that all of a kind are drawn with.
fn sprite(inspected: &InspectedGame, sheet: &mut PageCanvas, species: &Species, alive: usize) {
    let (art, name, top) = (&inspected.view.art, &species.kind.sprite, TABLE.bottom() + 6);
    let Some(sprite) = art.sprites.get(name) else { return };
    sheet.heading(sprite.name(), sheet.art.fit(name, 180), top);
    let (size, room) = (art.size(name), Area::new(BODY.x, top + 13, BODY.width, 70));
    sheet.canvas.fill(room, Colour::Ink);
    let scale = (66 / size.y).min(270 / size.x).min(4);
    let frames = (room.width / (size.x * scale + 8)).min(sprite.frames() as i32);
    for frame in (0..frames).filter(|_| scale > 0) {
        let x = room.x + room.width * (2 * frame + 1) / (2 * frames);
        let place = Placement::at(x, room.y + room.height / 2).scale(scale);
        art.draw(sheet.canvas, name, place.frame(frame as usize));
    }
    let (once, y) = (sprite.weight(), room.bottom() + 6);
    let shared = format!("{once} bytes, drawn in {alive} places by a PlacedSprite each.");
    sheet.text(&shared, BODY.x, y, Colour::Cream);
    let copies = format!("A copy for each moth would take {} bytes.", once * alive);
    sheet.text(&copies, BODY.x, y + LINE_HEIGHT, Colour::Silver);
}
