//! Which alien attacks next, and the shiver that always warns of it.

use crate::content::units::{Percent, Ticks};
use crate::game::World;
use crate::game::board::{Alien, AlienColumn, AlienContext, AlienGrid, Group, Piece, PieceVisitor};
use crate::game::cues::SoundKind;
use crate::game::field::{LANE, LEFTMOST, MIDDLE, to_and_fro};
use crate::game::ids::AlienId;
use crate::game::schedule::TimerName;
use crate::patterns::command::Command;
use crate::patterns::composite::Leaf;
use crate::patterns::iterator::reverse;
use crate::patterns::visitor::{Answer, Visitor};

/// Sets an alien shivering, and a timer for its strike.
#[derive(Clone, Hash)]
pub struct AlienAttackCommand {
    pub every: Ticks,
    /// How often it picks the alien that is best placed, and not one by chance.
    pub aim: Percent,
}

impl Command<World> for AlienAttackCommand {
    fn execute(&self, world: &mut World) {
        let Ticks(usual) = self.every.at_pace(world.scale().attack_pace);
        let period = usual * world.dice.between(75, 125) as u32 / 100;
        world.schedule.set_period(TimerName::AlienAttack, period);
        if !world.abilities().aliens_are_awake() || world.clock.is_pausing() {
            return;
        }
        let Ticks(shiver) = world.tuning().aliens.shiver;
        let Some((alien, x)) = choose(world.alien_context(), self.aim, shiver) else { return };
        // ANCHOR: command-strike
        let due = world.clock.now() + shiver;
        world.board.grid_mut().change_alien(alien, |it| it.item.strikes_at = Some(due));
        world.schedule.after(shiver, AlienStrikeCommand { alien });
        // ANCHOR_END: command-strike
        world.output.sound(SoundKind::Shiver, x);
    }
}

/// Lets an alien attack. If it was taken or calmed while it shivered, there is nothing to do.
#[derive(Clone, Hash)]
struct AlienStrikeCommand {
    alien: AlienId,
}

impl Command<World> for AlienStrikeCommand {
    fn execute(&self, world: &mut World) {
        let context = &mut world.alien_context();
        let is_due = |it: &Alien| it.id == self.alien && it.strikes_at == Some(context.now);
        let found = with_lowest(context.board.grid()).find(|(alien, _)| is_due(&alien.item));
        let Some((alien, is_lowest)) = found else { return };
        let species = alien.item.species.clone();
        context.board.grid_mut().change_alien(self.alien, |it| it.item.strikes_at = None);
        for slot in species.behaviours.iter().filter(|slot| slot.get().attacks(is_lowest)) {
            slot.consult(&mut context.output.journal).act(self.alien, context);
        }
    }
}

/// An attacker and where it is: by chance, or the one that is best placed.
fn choose(context: AlienContext<'_>, aim: Percent, shiver: u32) -> Option<(AlienId, i32)> {
    let AlienContext { board, ships, dice, bomb_speed, .. } = context;
    let can_attack = |alien: &Alien, is_lowest| {
        alien.is_at_rest()
            && alien.species.behaviours.iter().any(|slot| slot.get().attacks(is_lowest))
    };
    let able = || with_lowest(board.grid()).filter(|(it, lowest)| can_attack(&it.item, *lowest));
    let chosen = if dice.chance(aim) {
        let ship = &dice.pick(ships)?.ship;
        able().min_by_key(|(alien, _)| {
            // Where the ship will be if it keeps on, turning only at the walls.
            let at = alien.centre();
            let fall = alien.item.species.fall.get().launch(at, at, bomb_speed).y.max(1);
            let ticks = shiver as i32 + (LANE - alien.rect.max.y) / fall;
            let travelled = ship.centre().x - MIDDLE + ship.item.velocity * ticks;
            (MIDDLE + to_and_fro(travelled.into(), MIDDLE - LEFTMOST) - at.x).abs()
        })
    } else {
        able().nth(dice.below(able().count()))
    };
    chosen.map(|(alien, _)| (alien.item.id, alien.centre().x))
}

/// Every alien, and whether it is the lowest in its column.
pub fn with_lowest(grid: &Group<AlienGrid>) -> impl Iterator<Item = (&Leaf<Alien>, bool)> {
    // Backwards, a column's lowest alien comes first, and the column itself after all its aliens.
    let mut visitor = LowestVisitor { is_first: true, found: None };
    reverse(grid as &dyn Piece).filter_map(move |step| {
        step.node.accept(&mut visitor);
        visitor.found.take()
    })
}

/// Only a column starts the count again, so a boss's body counts as the lowest of the last column.
/// Recorded games depend on that.
struct LowestVisitor<'a> {
    is_first: bool,
    found: Option<(&'a Leaf<Alien>, bool)>,
}

impl Visitor for LowestVisitor<'_> {}

impl<'a> PieceVisitor<'a> for LowestVisitor<'a> {
    fn visit_alien(&mut self, alien: &'a Leaf<Alien>) -> Answer {
        // On a garland, none is in another's way.
        let is_lowest = std::mem::take(&mut self.is_first) || alien.item.seat.is_some();
        self.found = Some((alien, is_lowest));
        Answer::Hit
    }

    fn visit_column(&mut self, _column: &'a Group<AlienColumn>) -> Answer {
        self.is_first = true;
        Answer::Ignore
    }
}
