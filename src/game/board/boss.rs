//! A boss: a node of the grid, whose one child is its body.
//!
//! It is guarded until its [`Rig`] (a strategy) gives way, and then open to missiles for a while.
//! Its phase (a state) is how angry it is. Each phase has a wave of its own.

use std::sync::Arc;

use super::piece::PieceEditor;
use super::{AlienContext, AlienGrid, GridBuilder, Group, Piece, PieceVisitor, Spares};
use crate::content::level::BossSettings;
use crate::content::wave::WaveSettings;
use crate::game::bosses::attack::Attack;
use crate::game::bosses::phase::{BossContext, BossPhase, BossPhaseWaking};
use crate::game::field::FIELD_TOP;
use crate::patterns::state::Machine;
use crate::patterns::strategy::{Slot, Strategy};
use crate::patterns::visitor::Answer;

#[derive(Clone, Hash)]
pub struct Boss {
    pub rig: Slot<dyn Rig>,
    pub settings: BossSettings,
    /// Where its level would have it: the heights when guarded and when open, and the glide.
    pub stations: ([i32; 2], i32),
    /// This phase's attacks, which it makes in turn.
    pub attacks: Arc<[Slot<dyn Attack>]>,
    pub phase: Machine<&'static dyn BossPhase>,
    pub context: BossContext,
}

/// What makes a boss this boss: how it hangs, and what lays it open. `game/bosses` has them.
pub trait Rig: Strategy {
    /// The top columns of a phase's grid.
    fn build(&self, builder: &mut GridBuilder<'_>) -> Vec<Box<dyn Piece>> {
        builder.columns()
    }

    /// Whether what guards the body has gone.
    fn gives_way(&self, grid: &Group<AlienGrid>) -> bool;

    /// The height at which the body wants to be, and how far it glides each way there.
    fn station(&self, grid: &Group<AlienGrid>, is_open: bool) -> (i32, i32);

    /// Repairs a little of its guard. It is called from time to time while it is guarded.
    fn repair(&self, _context: &mut AlienContext<'_>) {}

    /// Puts its whole guard back when it has been open for its time, and says whether it could.
    fn close(&self, context: &mut AlienContext<'_>) -> bool;

    /// Whether the field is dark while it is guarded.
    fn dims(&self) -> bool {
        false
    }
}

impl Boss {
    pub fn new(
        rig: Slot<dyn Rig>,
        attacks: Arc<[Slot<dyn Attack>]>,
        settings: BossSettings,
        wave: &WaveSettings,
    ) -> Self {
        let mut context = BossContext::default();
        let phase = Machine::start(&BossPhaseWaking as _, &mut context);
        let heights = [wave.boss_height, wave.boss_open_height].map(|it| FIELD_TOP + it.fine);
        Self { rig, settings, stations: (heights, wave.boss_glide.fine), attacks, phase, context }
    }
}

impl Piece for Group<Boss> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_boss(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        editor.edit_boss(self);
        if editor.is_deep() {
            self.children.iter_mut().for_each(|child| child.edit(editor));
        }
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }

    fn recycle(mut self: Box<Self>, spares: &mut Spares) {
        self.recycle_children(spares);
        spares.bosses.push(self);
    }
}
