//! Makes a wave's hangings by chance: motifs side by side, from the middle out, and their mirror
//! images. Lengths are in stitches.

use crate::content::alien_kind::AlienKind;
use crate::content::hanging::{Cord, Device, Hanging, Travel};
use crate::content::picture::PictureColumn;
use crate::content::units::{Percent, Stitches, Ticks};
use crate::game::Dice;
use crate::game::field::fine;

const MIDDLE: i32 = 160;
/// The room on each side of the middle. It leaves a lane between the last thread and the wall.
const ROOM: i32 = 144;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motif {
    Thread,
    Mobile,
    /// A mobile of mobiles.
    GreatMobile,
    Garland,
    Pulley,
    Slide,
    Hoop,
}

impl Motif {
    /// The room that it takes, with a gap for a missile on each side.
    fn width(self) -> i32 {
        match self {
            Self::Thread => 32,
            Self::Mobile | Self::Pulley | Self::Slide => 66,
            Self::Garland | Self::Hoop => 76,
            Self::GreatMobile => 132,
        }
    }
}

pub struct Weaver<'a> {
    /// The letters of the kinds that it may hang.
    bag: Vec<char>,
    watch: u32,
    dice: &'a mut Dice,
}

impl<'a> Weaver<'a> {
    pub fn new(kinds: &[AlienKind], watch: u32, dice: &'a mut Dice) -> Self {
        let is_met =
            |kind: &&AlienKind| kind.body_of.is_none() && (1..=watch).contains(&kind.first_watch);
        // The kinds that come first stay the commonest.
        let shares =
            |kind: &AlienKind| [kind.letter].repeat(if kind.first_watch == 1 { 3 } else { 1 });
        Self { bag: kinds.iter().filter(is_met).flat_map(shares).collect(), watch, dice }
    }

    /// Fills the field with any of `motifs`, and gives it a pair of pins with the chance `pins`.
    pub fn weave(mut self, motifs: &[Motif], pins: Percent) -> Vec<Hanging> {
        let (mut all, mut used) = (Vec::new(), 0);
        if self.dice.chance(Percent(60)) {
            let motif = self.pick(motifs, 2 * ROOM);
            self.add(motif, MIDDLE, &mut all);
            used = motif.width() / 2;
        }
        let unpaired = all.len();
        while ROOM - used >= Motif::Thread.width() {
            let motif = self.pick(motifs, ROOM - used);
            self.add(motif, MIDDLE - used - motif.width() / 2, &mut all);
            used += motif.width();
        }
        if self.dice.chance(pins) {
            all.push(Hanging::new(self.dice.between(60, 130), 8, Device::Pin));
        }
        let images: Vec<Hanging> = all[unpaired..].iter().map(Hanging::mirrored).collect();
        [all, images].concat()
    }

    fn pick(&mut self, motifs: &[Motif], room: i32) -> Motif {
        let fitting: Vec<Motif> = motifs.iter().copied().filter(|it| it.width() <= room).collect();
        self.dice.pick(&fitting).copied().unwrap_or(Motif::Thread)
    }

    fn add(&mut self, motif: Motif, x: i32, all: &mut Vec<Hanging>) {
        let length = |stitches| Stitches { fine: fine(stitches) };
        let travel = |reach, is_round, start| {
            Some(Travel { reach: length(reach), is_round, lap: Ticks(540), start: Percent(start) })
        };
        let mut hanging = match motif {
            Motif::Thread => {
                let drop = self.dice.between(28, 44);
                self.thread(x, drop, 4)
            }
            Motif::Mobile => self.mobile(x, 22, 17, 3),
            Motif::GreatMobile => {
                let sides = [-33, 33].map(|arm| self.mobile(arm, 16, 17, 2));
                Hanging::new(x, 16, Device::Mobile(Box::new(sides)))
            }
            Motif::Garland => {
                let sag = length(self.dice.between(52, 68));
                let moths = [vec![None], self.moths(5), vec![None]].concat();
                Hanging::new(x, 0, Device::Garland { width: length(60), sag, moths })
            }
            Motif::Pulley => {
                let lighter = self.dice.between(2, 3) as usize;
                let sides = [self.thread(-16, 30, 3), self.thread(16, 30, lighter)];
                Hanging::new(x, 10, Device::Pulley(Box::new(sides)))
            }
            Motif::Slide => Hanging { travel: travel(18, false, 0), ..self.thread(x, 36, 4) },
            Motif::Hoop => {
                all.push(Hanging { travel: travel(20, true, 25), ..self.thread(x, 22, 3) });
                Hanging { travel: travel(20, true, 75), ..self.thread(x, 22, 3) }
            }
        };
        if motif != Motif::Garland && self.watch > 2 && self.dice.chance(Percent(30)) {
            // Wire has to be spared on a plain thread, where it would leave nothing to cut.
            hanging.cord = if hanging.sides().is_empty() { Cord::Twine } else { Cord::Wire };
        }
        all.push(hanging);
    }

    fn mobile(&mut self, x: i32, drop: i32, half: i32, most: usize) -> Hanging {
        let sides = [-half, half].map(|arm| {
            let rows = most - self.dice.below(4) / 3;
            self.thread(arm, 18, rows)
        });
        Hanging::new(x, drop, Device::Mobile(Box::new(sides)))
    }

    fn thread(&mut self, x: i32, drop: i32, rows: usize) -> Hanging {
        Hanging::new(x, drop, Device::Thread(self.moths(rows)))
    }

    fn moths(&mut self, count: usize) -> PictureColumn {
        (0..count).map(|_| Some(*self.dice.pick(&self.bag).unwrap_or(&'D'))).collect()
    }
}
