//! Two ships' tethers cross, and make a knot.

use super::Contacts;
use crate::game::World;
use crate::game::event::GameEvent;
use crate::game::ship::Missile;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;

pub fn search(world: &World, contacts: &mut Contacts, _journal: &mut Journal) {
    let [first, second] = &world.ships[..] else { return };
    for a in first.missiles.iter().filter(|it| is_free(it)) {
        for b in second.missiles.iter().filter(|it| is_free(it)) {
            if let Some(at) = crossing([first.nose(), a.flight.at], [second.nose(), b.flight.at]) {
                let missiles = [a.flight.id, b.flight.id];
                contacts.add(0, move |world| {
                    let are_free = missiles.iter().all(|&it| is_free(world.ships.missile(it)));
                    are_free.then_some(GameEvent::Knotted { missiles, at })
                });
            }
        }
    }
}

/// A throw makes one knot at most.
fn is_free(missile: &Missile) -> bool {
    !missile.state().is_home() && !missile.flight.result.knotted
}

/// Both tethers rise from the same height, so they cross if they have changed sides by the top of
/// the shorter one.
fn crossing(a: [Point; 2], b: [Point; 2]) -> Option<Point> {
    let (foot, top) = (a[0].y, a[1].y.max(b[1].y));
    let x_at = |[from, to]: [Point; 2], y: i32| {
        let across = i64::from(to.x - from.x) * i64::from(from.y - y);
        from.x + (across / i64::from(from.y - to.y).max(1)) as i32
    };
    let (below, above) = (a[0].x - b[0].x, x_at(a, top) - x_at(b, top));
    (top < foot && below.signum() * above.signum() < 0).then(|| {
        let y = foot - (i64::from(foot - top) * i64::from(below) / i64::from(below - above)) as i32;
        Point::new(x_at(a, y), y)
    })
}
