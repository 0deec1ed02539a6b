//! What aliens do: a strategy each. A kind's file mixes them by name.

use std::sync::Arc;

use super::board::{AlienContext, Behaviour, Grip, columns, for_each_alien};
use super::cues::{EffectKind, SoundKind};
use super::field::{fine, heading};
use super::ids::AlienId;
use crate::patterns::factory::Factory;
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

pub fn behaviours() -> Factory<Arc<dyn Behaviour>> {
    Factory::<Arc<dyn Behaviour>>::new("behaviour")
        .with("drop", || Arc::new(DropBehaviour))
        .with("dive", || Arc::new(DiveBehaviour))
        .with("hatch", || Arc::new(HatchBehaviour))
        .with("spin", || Arc::new(SpinBehaviour))
        .with("fork", || Arc::new(ForkBehaviour))
        .with("walk", || Arc::new(WalkBehaviour))
        .with("shield", || Arc::new(ShieldBehaviour))
        .with("climb", || Arc::new(ClimbBehaviour))
}

/// Drops a bomb, if no alien is in the way.
pub struct DropBehaviour;

impl Strategy for DropBehaviour {}

impl Behaviour for DropBehaviour {
    fn attacks(&self, is_lowest: bool) -> bool {
        is_lowest
    }

    fn act(&self, id: AlienId, context: &mut AlienContext<'_>) {
        drop_bombs(id, context, &[0]);
    }
}

/// Drops two bombs that part as they fall, so that the safe place is right below it.
pub struct ForkBehaviour;

impl Strategy for ForkBehaviour {}

impl Behaviour for ForkBehaviour {
    fn attacks(&self, is_lowest: bool) -> bool {
        is_lowest
    }

    fn act(&self, id: AlienId, context: &mut AlienContext<'_>) {
        drop_bombs(id, context, &[-28, 28]);
    }
}

/// Drops a bomb for each of `spreads`: how far aside it goes, in hundredths of its fall.
fn drop_bombs(id: AlienId, context: &mut AlienContext<'_>, spreads: &[i32]) {
    let AlienContext { board, ships, output, bomb_speed, .. } = context;
    let Some(alien) = board.grid().alien(id) else { return };
    let (from, fall) = (alien.bottom(), alien.item.species.fall.clone());
    let target = ships.nearest(from.x);
    let velocity = fall.consult(&mut output.journal).launch(from, target, *bomb_speed);
    for spread in spreads {
        let aside = Point::new(velocity.y * spread / 100, 0);
        board.bombs_mut().drop_bomb(from, velocity + aside, fall.clone(), 0);
    }
    output.sound(SoundKind::Drop, from.x);
}

/// Lets go and dives at where the ship is, then climbs back.
pub struct DiveBehaviour;

impl Strategy for DiveBehaviour {}

impl Behaviour for DiveBehaviour {
    fn attacks(&self, _is_lowest: bool) -> bool {
        true
    }

    fn act(&self, id: AlienId, context: &mut AlienContext<'_>) {
        context.board.grid_mut().change_alien(id, |alien| {
            let from = alien.centre();
            let target = context.ships.nearest(from.x);
            // A dive along the ships' lane would leave nowhere to run.
            let down = (target.y - from.y).max(fine(1));
            let way = Point::new((target.x - from.x).clamp(-down, down), down);
            alien.item.grip = Grip::Diving(heading(from, from + way, context.dive_speed));
            context.output.sound(SoundKind::Dive, from.x);
        });
    }
}

/// Becomes two aliens of its brood: one in its place, and one below.
pub struct HatchBehaviour;

impl Strategy for HatchBehaviour {}

impl Behaviour for HatchBehaviour {
    fn spawns(&self, _a_column_is_cut: bool) -> bool {
        true
    }

    fn act(&self, id: AlienId, context: &mut AlienContext<'_>) {
        let AlienContext { board, output, .. } = context;
        let grid = board.grid();
        let Some((cocoon, column)) = grid.alien(id).zip(grid.column_of(id)) else { return };
        let (at, column) = (Point::new(cocoon.centre().x, cocoon.rest_y()), column.item.number);
        let (brood, gap) = (cocoon.item.species.kind.brood, grid.item.row_gap);
        // One that hatches on its way down has the rest of that way to go.
        let slack = cocoon.item.slack;
        // On a garland they go one each way, and nothing has to make room.
        let is_seated = cocoon.item.seat.is_some();
        let (slack, gap) = if is_seated { (-gap * 2 / 3, gap * 4 / 3) } else { (slack, gap) };
        if let Some(first) = board.new_alien(brood, at, slack, &mut output.journal) {
            board.grid_mut().change_alien(id, |cocoon| cocoon.clone_from(&first));
        }
        if board.add_alien(column, brood, at, slack + gap, &mut output.journal).is_some()
            && !is_seated
        {
            board.grid_mut().change_column(column, |column| {
                for_each_alien(column, |it| it.item.slack += gap * i32::from(it.rest_y() > at.y));
            });
        }
        output.sound(SoundKind::Hatch, at.x);
        output.effect(EffectKind::Arrive, at);
    }
}

/// Spins the thread of the nearest cut column again, with a new alien of its brood.
pub struct SpinBehaviour;

impl Strategy for SpinBehaviour {}

impl Behaviour for SpinBehaviour {
    fn spawns(&self, a_column_is_cut: bool) -> bool {
        a_column_is_cut
    }

    fn act(&self, id: AlienId, context: &mut AlienContext<'_>) {
        let Some(spinner) = context.board.grid().alien(id) else { return };
        let (x, brood) = (spinner.centre().x, spinner.item.species.kind.brood);
        let cut = columns(context.board.grid()).filter(|column| column.item.can_be_spun());
        let nearest = cut.min_by_key(|column| (column.item.thread.line.anchor.x - x).abs());
        if let Some(column) = nearest.map(|column| column.item.number) {
            context.board.spin(column, brood, context.output);
        }
    }
}

/// Inches along its cord: three beats one way, and three back.
pub struct WalkBehaviour;

impl Strategy for WalkBehaviour {}

impl Behaviour for WalkBehaviour {
    fn stride(&self, beat: u32) -> i32 {
        fine(if beat % 6 < 3 { -7 } else { 7 })
    }
}

/// Shields the thread above it, which can be cut only once it has been speared.
pub struct ShieldBehaviour;

impl Strategy for ShieldBehaviour {}

impl Behaviour for ShieldBehaviour {
    fn shields(&self) -> bool {
        true
    }
}

/// Hauls its thread up when a neighbour is cut, which leaves little of it bare.
pub struct ClimbBehaviour;

impl Strategy for ClimbBehaviour {}

impl Behaviour for ClimbBehaviour {
    fn climb(&self, distance: i32) -> i32 {
        if distance <= fine(52) { fine(24) } else { 0 }
    }
}
