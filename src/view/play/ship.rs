//! The ships, their missiles and their tethers.

use super::{DrawContext, stitch, way_home};
use crate::content::units::Percent;
use crate::game::field::{fine, towards};
use crate::game::ship::ShipManager;
use crate::patterns::geometry::Point;
use crate::view::shapes::curve;
use crate::view::{Canvas, Colour, FLOSSES, Placement};

/// The two colours of the second player's tether.
const SECOND_FLOSS: [Colour; 2] = [Colour::Teal, Colour::Cream];
/// Ticks in half a blink: two and a half blinks a second.
const BLINK: u32 = 12;

pub fn draw_all(context: DrawContext<'_>, canvas: &mut Canvas) {
    let world = context.world;
    for manager in world.ships.iter().filter(|_| world.tally.lives() > 0) {
        let (name, colours) = match manager.player {
            0 => ("shuttle", FLOSSES[context.visuals.floss % FLOSSES.len()].1),
            _ => ("shuttle-2", SECOND_FLOSS),
        };
        let home = manager.nose();
        for missile in manager.missiles.iter().filter(|it| !it.state().is_home()) {
            let (at, look) = (missile.flight.at, missile.state().look(&missile.flight));
            let pin = missile.flight.pin;
            pin.inspect(|&pin| tether(canvas, stitch(at), stitch(pin), Percent(0), colours));
            tether(canvas, stitch(pin.unwrap_or(at)), stitch(home), look.sag, colours);
            if look.shows_way_home {
                way_home::draw(context, canvas, &missile.flight, home);
            }
            let tip = stitch(at);
            if look.points_home {
                canvas.line(tip, stitch(towards(at, pin.unwrap_or(home), fine(8))), Colour::Cream);
            } else {
                context.art.draw(canvas, "needle", Placement::at(tip.x, tip.y + 3));
            }
        }
        waiting_missiles(context, canvas, manager);
        hull(context, canvas, name, stitch(manager.ship.centre()));
        if world.ships.len() > 1 {
            // Each number is on its own side, so that both show when the ships cross.
            let (at, side) = (stitch(home), [-6, 6][manager.player % 2]);
            let place = Placement::at(at.x + side, at.y - 3).frame(manager.player);
            context.art.draw(canvas, "player", place);
        }
    }
}

fn hull(context: DrawContext<'_>, canvas: &mut Canvas, name: &str, at: Point) {
    let (world, place) = (context.world, Placement::at(at.x, at.y));
    let is_safe = world.clock.now() > 0 && world.clock.is_safe();
    let is_dimmed =
        is_safe && context.visuals.flashes && (world.clock.now() / BLINK).is_multiple_of(2);
    context.art.draw(canvas, name, if is_dimmed { place.tinted(Colour::Silver) } else { place });
    if is_safe {
        canvas.ring(at, Point::new(13, 6), 22, |_| Colour::Cream);
    } else {
        for sprite in world.charms.worn().iter().filter_map(|it| it.charm.get().ship_sprite()) {
            context.art.draw(canvas, sprite, place.moved(0, -3));
        }
    }
}

/// The missiles that can be thrown stand ready in the ship.
fn waiting_missiles(context: DrawContext<'_>, canvas: &mut Canvas, manager: &ShipManager) {
    let (nose, has_twin) = (stitch(manager.nose()), context.world.abilities().missiles() > 1);
    let offsets: &[i32] = if has_twin { &[-2, 2] } else { &[0] };
    for (missile, offset) in manager.missiles.iter().zip(offsets) {
        if missile.state().is_home() {
            context.art.draw(canvas, "needle", Placement::at(nose.x + offset, nose.y - 2));
        }
    }
}

fn tether(canvas: &mut Canvas, at: Point, home: Point, sag: Percent, colours: [Colour; 2]) {
    let sag = sag.of((at.x - home.x).abs()).min((home.y - at.y) / 4);
    for at in curve(home, at, sag) {
        canvas.set(at.x, at.y, colours[usize::from(at.y % 3 == 0)]);
    }
}
