//! The Dowager: a great alien held by five threads. Cut them faster than she spins them, and she
//! drops within reach.

use crate::game::board::{AlienContext, AlienGrid, End, GridBuilder};
use crate::game::board::{Group, Piece, Rig};
use crate::game::cues::SoundKind;
use crate::game::field::{MIDDLE, fine};
use crate::game::thread::Material;
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

/// The room between her ties, at the top and on her back.
const APART: (i32, i32) = (fine(28), fine(11));

pub struct DowagerRig;

impl Strategy for DowagerRig {}

impl Rig for DowagerRig {
    // ANCHOR: builder-director
    fn build(&self, builder: &mut GridBuilder<'_>) -> Vec<Box<dyn Piece>> {
        let (mut pieces, cord) = (builder.columns(), Material::Cord { plies: 1 });
        let has_own_ties = builder.wave.has_ties();
        for tie in (-2..=2).filter(|_| !has_own_ties) {
            let on_back = End::Tie(Point::new(tie * APART.1, -fine(4)));
            pieces.push(builder.extra_column(MIDDLE + tie * APART.0, cord, on_back, Vec::new()));
        }
        pieces
    }
    // ANCHOR_END: builder-director

    fn gives_way(&self, grid: &Group<AlienGrid>) -> bool {
        grid.ties().rev().all(|tie| tie.is_cut)
    }

    /// She sags as her ties go, which also bares more of those that are left.
    fn station(&self, grid: &Group<AlienGrid>, is_open: bool) -> (i32, i32) {
        let cut = grid.ties().filter(|tie| tie.is_cut).count() as i32;
        if is_open { (fine(108), fine(50)) } else { (fine(84 + 4 * cut), fine(10)) }
    }

    fn repair(&self, context: &mut AlienContext<'_>) {
        let cut = || context.board.grid().ties().filter(|tie| tie.is_cut);
        let chosen = cut().nth(context.dice.below(cut().count())).copied();
        if let Some(tie) = chosen {
            spin_ties(context, tie.arm, |number| number == tie.number);
        }
    }

    fn close(&self, context: &mut AlienContext<'_>) -> bool {
        spin_ties(context, MIDDLE, |_| true);
        true
    }
}

fn spin_ties(context: &mut AlienContext<'_>, x: i32, is_chosen: impl Fn(usize) -> bool) {
    context.board.grid_mut().change_ties(|tie| {
        if is_chosen(tie.number) {
            (tie.is_cut, tie.struck_at) = (false, Some(context.now));
        }
    });
    context.output.sound(SoundKind::Spin, x);
}
