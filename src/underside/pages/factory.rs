//! Every factory, the type that each of its names makes, and who uses those types now.

use std::sync::Arc;

use crate::bots;
use crate::game::behaviours::behaviours;
use crate::game::board::{Alien, aliens};
use crate::game::bosses::{attacks, rigs};
use crate::game::charm::{charms, lasting_charms};
use crate::game::live_edit::{self, LiveEdit};
use crate::game::{World, fall::falls, sway::sways};
use crate::patterns::composite::Component;
use crate::patterns::factory::Factory;
use crate::patterns::geometry::Rect;
use crate::patterns::journal::Action;
use crate::patterns::strategy::{Slot, Strategy};
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, InspectorAction, InspectorRequest, RecentJournal};
use crate::view::{Area, Colour, LINE_HEIGHT, line_tops};

const TABLE: Area = Area { y: BODY.y + LINE_HEIGHT, height: 8 * LINE_HEIGHT, ..BODY };
const PRODUCT_X: i32 = BODY.x + 90;
const SQUARES_X: i32 = BODY.x + 200;
const TYPE_X: i32 = BODY.x + 76;

/// One factory as it stands.
pub struct Registry {
    /// The function that builds it.
    pub function: &'static str,
    /// The trait that its products have.
    role: &'static str,
    /// Each name, and the type that the factory made when it was given that name.
    pub products: Vec<(&'static str, &'static str)>,
    /// The type in each slot that it has filled, and the box of that slot's owner.
    pub slots: Vec<(&'static str, Option<Rect>)>,
    swap: Option<LiveEdit>,
}

pub fn draw(inspected: &InspectedGame, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let all = registries(inspected.game.world());
    sheet.text("Factory", BODY.x, BODY.y, Colour::Gold);
    sheet.text("makes a", PRODUCT_X, BODY.y, Colour::Silver);
    sheet.text("names in use", SQUARES_X, BODY.y, Colour::Silver);
    for (row, y) in sheet.list(TABLE, all.len(), None) {
        let registry = &all[row];
        sheet.text(&format!("{}()", registry.function), BODY.x, y, Colour::Cream);
        sheet.text(&format!("dyn {}", registry.role), PRODUCT_X, y, Colour::Silver);
        for (&(_, product), x) in registry.products.iter().zip((SQUARES_X..).step_by(9)) {
            match registry.uses(product) {
                0 => sheet.canvas.outline(Area::new(x, y, 7, 7), Colour::Wood),
                _ => sheet.canvas.fill(Area::new(x, y, 7, 7), Colour::Gold),
            }
        }
    }
    let chosen = &all[sheet.layout.chosen];
    names(chosen, recent, sheet);
    for rect in chosen.slots.iter().filter_map(|slot| slot.1) {
        sheet.box_round(rect, Colour::Gold, false);
    }

    sheet.layout.offer.clone_from(&chosen.swap);
    let y = BODY.bottom() - LINE_HEIGHT;
    if chosen.swap.is_none() {
        sheet.text("Nothing from this factory can be swapped now.", BODY.x, y, Colour::Silver);
        return;
    }
    let advice = match inspected.key_for(InspectorRequest::Swap) {
        "" => "A tap here swaps in the next name's type.".to_owned(),
        key => format!("{key}, or a click here, swaps in the next name's type."),
    };
    let area = sheet.text(&advice, BODY.x, y, Colour::Gold);
    sheet.on_click(area.inset(-2), InspectorAction::Ask(InspectorRequest::Swap));
}

/// The chosen factory's table, from name to type.
fn names(registry: &Registry, recent: &RecentJournal, sheet: &mut PageCanvas) {
    let top = TABLE.bottom() + 6;
    sheet.heading(&format!("{}().make(name)", registry.function), "gives", top);
    let tops = line_tops(top + 14).take_while(|&y| y < BODY.bottom() - 2 * LINE_HEIGHT);
    for (&(name, product), y) in registry.products.iter().zip(tops) {
        let slots = registry.uses(product);
        let [name_colour, type_colour] =
            if slots > 0 { [Colour::Cream, Colour::Gold] } else { [Colour::Silver; 2] };
        sheet.text(&format!("\"{name}\""), BODY.x, y, name_colour);
        sheet.text_to("→", TYPE_X - 4, y, Colour::Silver);
        sheet.text(product, TYPE_X, y, type_colour);
        let swapped = recent
            .newest_first()
            .find(|it| it.name == product && matches!(it.action, Action::Replaced(_)));
        let remark = match (slots, swapped) {
            (0, _) => continue,
            (_, Some(entry)) => format!("×{slots} since tick {}", entry.tick),
            (_, None) => format!("×{slots} in use"),
        };
        sheet.text_to(&remark, BODY.right() - 2, y, Colour::Cream);
    }
}

pub fn registries(world: &World) -> [Registry; 8] {
    let (grid, ship) = (world.board.grid(), &world.ships[0].ship);
    let hung = || aliens(grid).filter(|alien| alien.item.species.kind.body_of.is_none());
    let all: Vec<&Alien> = hung().map(|alien| &alien.item).collect();
    let boss = grid.boss();

    let of_behaviours =
        aliens(grid).flat_map(|it| it.item.species.behaviours.iter().map(|slot| held(slot, it)));
    let bombs = world.board.bombs().iter();
    let of_bombs = bombs.filter_map(|(_, bomb)| Some(held(bomb.item.fall.as_ref()?, bomb)));
    let of_falls = aliens(grid).map(|it| held(&it.item.species.fall, it)).chain(of_bombs);
    let of_attacks = boss.iter().flat_map(|&it| it.item.attacks.iter().map(|slot| held(slot, it)));
    let worn = world.charms.worn().iter().map(|it| held(&it.charm, ship));
    let of_charms = worn.chain(world.charms.falling().map(|it| held(&it.item.charm, it)));
    let of_keepsakes = world.keepsakes.charms().iter().map(|slot| held(slot, ship));
    let bot = |name| Some((name, bots::make(name, 0, 0).ok()?.name()));
    [
        Registry::new("sways", "Sway", &sways(), [held(&grid.item.sway, grid)])
            .with_swap(live_edit::swap_sway(world)),
        Registry::new("behaviours", "Behaviour", &behaviours(), of_behaviours)
            .with_swap(live_edit::swap_behaviour(&all, 0)),
        Registry::new("falls", "Fall", &falls(), of_falls)
            .with_swap(live_edit::swap_alien_fall(&all)),
        Registry::new("rigs", "Rig", &rigs(), boss.map(|it| held(&it.item.rig, it))),
        Registry::new("attacks", "Attack", &attacks(), of_attacks)
            .with_swap(live_edit::swap_boss_attack(world, 0)),
        Registry::new("charms", "Charm", &charms(), of_charms)
            .with_swap(live_edit::swap_falling_charm(world)),
        Registry::new("lasting_charms", "Charm", &lasting_charms(), of_keepsakes),
        // A bot only presses buttons, so the world has no slot for one.
        Registry {
            function: "bots",
            role: "Bot",
            products: bots::names().into_iter().filter_map(bot).collect(),
            slots: Vec::new(),
            swap: None,
        },
    ]
}

fn held<S: Strategy + ?Sized>(
    slot: &Slot<S>,
    owner: &dyn Component,
) -> (&'static str, Option<Rect>) {
    (slot.get().name(), owner.bounds())
}

impl Registry {
    fn new<S: Strategy + ?Sized>(
        function: &'static str,
        role: &'static str,
        factory: &Factory<Arc<S>>,
        slots: impl IntoIterator<Item = (&'static str, Option<Rect>)>,
    ) -> Self {
        let made = |name| Some((name, factory.make(name).ok()?.name()));
        let products = factory.names().filter_map(made).collect();
        Self { function, role, products, slots: slots.into_iter().collect(), swap: None }
    }

    fn with_swap(self, swap: Option<LiveEdit>) -> Self {
        Self { swap, ..self }
    }

    /// How many slots hold the type `product`.
    fn uses(&self, product: &str) -> usize {
        self.slots.iter().filter(|slot| slot.0 == product).count()
    }
}
