//! Every slot that holds a strategy, and the way to swap it.

use crate::game::World;
use crate::game::board::{Alien, aliens};
use crate::game::ids::AlienId;
use crate::game::live_edit::{self, LiveEdit};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::Rect;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, InspectorAction, InspectorRequest, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT};

const TABLE: Area = Area { height: BODY.height - 2 * LINE_HEIGHT - 4, ..BODY };
const ROLE_X: i32 = BODY.x + 100;
const STRATEGY_X: i32 = BODY.x + 164;

/// One slot.
struct SlotRow {
    owner: String,
    /// The trait that its strategies have.
    role: &'static str,
    strategy: &'static str,
    swap: Option<LiveEdit>,
    /// The box of each piece that it belongs to.
    boxes: Vec<Rect>,
    /// The alien, if it belongs to one alone.
    alien: Option<AlienId>,
}

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let rows = rows(inspected.game.world());
    let found = sheet.focus.alien.and_then(|id| rows.iter().position(|row| row.alien == Some(id)));
    for (index, y) in sheet.list(TABLE, rows.len(), found) {
        let row = &rows[index];
        sheet.text(sheet.art.fit(&row.owner, ROLE_X - BODY.x - 4), BODY.x, y, Colour::Cream);
        sheet.text(row.role, ROLE_X, y, Colour::Silver);
        let colour = if row.swap.is_some() { Colour::Violet } else { Colour::Silver };
        let name = sheet.text(row.strategy, STRATEGY_X, y, colour);
        sheet.on_click(name.inset(-2), InspectorAction::Swap(index));
        if index == sheet.layout.chosen {
            sheet.layout.offer.clone_from(&row.swap);
            row.boxes.iter().for_each(|&rect| sheet.box_round(rect, Colour::Violet, false));
            if let [only] = row.boxes[..] {
                sheet.connect_row(y, only, Colour::Violet);
            }
        }
    }
    let advice = match (&sheet.layout.offer, inspected.key_for(InspectorRequest::Swap)) {
        (None, _) => "This one cannot be swapped.".to_owned(),
        (_, "") => "A tap on its name swaps it for the next.".to_owned(),
        (_, key) => format!("{key}, or a click on its name, swaps it for the next."),
    };
    sheet.text(&advice, BODY.x, BODY.bottom() - 2 * LINE_HEIGHT, Colour::Gold);

    let (history, y) = (inspected.history, BODY.bottom() - LINE_HEIGHT);
    let mut x = sheet.text("History:", BODY.x, y, Colour::Silver).right();
    let undo = (InspectorRequest::Undo, "undo", history.done().len());
    let redo = (InspectorRequest::Redo, "redo", history.undone().len());
    for (request, word, count) in [undo, redo] {
        let label = format!("{} {word} ({count})", inspected.key_for(request));
        let colour = if count > 0 { Colour::Gold } else { Colour::Silver };
        let area = sheet.text(&label, x + 10, y, colour);
        sheet.on_click(area.inset(-2), InspectorAction::Ask(request));
        x = area.right();
    }
}

/// What stays comes first and what comes and goes last, so that the rows keep still.
fn rows(world: &World) -> Vec<SlotRow> {
    let row = |owner: &dyn Component, role, strategy, swap| {
        let boxes = owner.bounds().into_iter().collect();
        SlotRow { owner: owner.name().to_owned(), role, strategy, swap, boxes, alien: None }
    };
    let grid = world.board.grid();
    let mut rows =
        vec![row(grid, "Sway", grid.item.sway.get().name(), live_edit::swap_sway(world))];
    if let Some(boss) = grid.boss() {
        rows.push(row(boss, "Rig", boss.item.rig.get().name(), None));
        for (index, attack) in boss.item.attacks.iter().enumerate() {
            let swap = live_edit::swap_boss_attack(world, index);
            rows.push(row(boss, "Attack", attack.get().name(), swap));
        }
    }
    // A keepsake that gives no charm only changes numbers, and has no slot.
    let held = world.keepsakes.held().map(|index| &world.setup.rulebook.keepsakes[index]);
    for (keepsake, charm) in held.filter(|it| it.charm.is_some()).zip(world.keepsakes.charms()) {
        let of_ship = row(&world.ships[0].ship, "Charm", charm.get().name(), None);
        rows.push(SlotRow { owner: keepsake.name.clone(), ..of_ship });
    }
    for kind in world.setup.rulebook.kinds.iter().filter(|kind| kind.body_of.is_none()) {
        let all: Vec<_> = aliens(grid).filter(|it| it.item.letter() == kind.letter).collect();
        rows.extend(of_aliens(&all, &format!("every {}", kind.name), None));
    }
    for alien in aliens(grid) {
        let Alien { id, species, .. } = &alien.item;
        rows.extend(of_aliens(&[alien], &format!("{} {}", species.kind.name, id.0), Some(*id)));
    }
    for worn in world.charms.worn() {
        rows.push(row(&world.ships[0].ship, "Charm", worn.charm.get().name(), None));
    }
    if let Some(charm) = world.charms.falling() {
        let swap = live_edit::swap_falling_charm(world);
        rows.push(row(charm, "Charm", charm.item.charm.get().name(), swap));
    }
    for (handle, bomb) in world.board.bombs().iter() {
        let swap = live_edit::swap_bomb_fall(world, handle);
        rows.extend(bomb.item.fall.as_ref().map(|fall| row(bomb, "Fall", fall.get().name(), swap)));
    }
    rows
}

/// The slots of the first of `leaves`, on behalf of them all.
fn of_aliens(leaves: &[&Leaf<Alien>], owner: &str, alien: Option<AlienId>) -> Vec<SlotRow> {
    let all: Vec<&Alien> = leaves.iter().map(|leaf| &leaf.item).collect();
    let Some(first) = all.first().map(|alien| &alien.species) else { return Vec::new() };
    let row = |role, strategy, swap| {
        let boxes = leaves.iter().map(|leaf| leaf.rect).collect();
        SlotRow { owner: owner.to_owned(), role, strategy, swap, boxes, alien }
    };
    let behaviours = first.behaviours.iter().enumerate().map(|(index, slot)| {
        row("Behaviour", slot.get().name(), live_edit::swap_behaviour(&all, index))
    });
    let fall = row("Fall", first.fall.get().name(), live_edit::swap_alien_fall(&all));
    behaviours.chain([fall]).collect()
}
