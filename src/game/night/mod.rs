//! The levels that are made from a seed alone: a Long Night's, which players call watches, and
//! Today's Cloth. Whoever plays a seed meets the same aliens.

mod first_rules;
mod motifs;
pub mod today;

use std::sync::Arc;

use self::motifs::{Motif, Weaver};
use super::field::fine;
use super::{Dice, Mode, Setup};
use crate::content::level::default_charms;
use crate::content::units::{Percent, Stitches, Ticks};
use crate::content::wave::{Wave, WaveSettings};
use crate::content::{Level, Source, Theme};

/// No generated level needs more than these.
pub const MAX_ALIENS: usize = 72;
pub const MAX_COLUMNS: usize = 32;
pub const MAX_SHIELDS: usize = 3;

/// Spelt out, so that a new sway changes no night that has been recorded.
const SWAYS: [&str; 4] = ["pendulum", "ripple", "scissors", "gust"];
/// Each motif, and the first watch that can hang it.
const MOTIFS: [(Motif, u32); 7] = [
    (Motif::Thread, 1),
    (Motif::Mobile, 1),
    (Motif::Garland, 2),
    (Motif::Pulley, 3),
    (Motif::GreatMobile, 3),
    (Motif::Slide, 5),
    (Motif::Hoop, 7),
];

/// Level `number` of an endless mode, counted from 1.
pub fn level(setup: &Setup, number: u32) -> Level {
    let night = setup.rulebook.tuning.night;
    if setup.time_limit().is_some() {
        today::level(setup, number)
    } else if night.watches == 0 || setup.mode == Mode::Today {
        first_rules::level(&setup.rulebook, &setup.levels, setup.seed, number)
    } else {
        watch(setup, number)
    }
}

fn watch(setup: &Setup, number: u32) -> Level {
    let night = setup.rulebook.tuning.night;
    let (id, round) = (format!("watch-{number}"), ((number - 1) / night.boss_every) as usize);
    if number.is_multiple_of(night.boss_every) && !setup.levels.is_empty() {
        return visit_of_boss(&setup.levels, round, id);
    }
    let mut dice = Dice::new(setup.seed, u64::from(number));
    let motifs = MOTIFS.iter().filter(|(_, first)| *first <= number);
    let motifs: Vec<Motif> = motifs.map(|(motif, _)| *motif).collect();
    let pins = Percent(if number >= 9 { 60 } else { 0 });
    let waves = (0..night.waves).map(|_| wave(setup, number, &motifs, pins, &mut dice)).collect();
    Level {
        name: format!("Watch {number}"),
        burnt: Percent((4 * (number - 1).min(15)) as i32),
        shield_drift: Stitches { fine: if number % 4 == 3 { fine(20) } else { 0 } },
        ..plain_level(id, round, number, waves)
    }
}

/// The bosses visit in turn, and attack faster each time that they have all come.
fn visit_of_boss(bosses: &[Arc<Level>], round: usize, id: String) -> Level {
    let mut boss =
        Level { id, par: None, feat: None, ..Level::clone(&bosses[round % bosses.len()]) };
    let again = Percent(100 + 25 * (round / bosses.len()).min(40) as i32);
    for Wave { settings, .. } in &mut boss.waves {
        settings.attack_every = settings.attack_every.at_pace(again);
        settings.boss_attack_every = settings.boss_attack_every.at_pace(again);
    }
    boss
}

/// A level on the cloth that `cloth` counts to, with whichever of its two tunes `turn` picks.
fn plain_level(id: String, cloth: usize, turn: u32, waves: Vec<Wave>) -> Level {
    let theme = Theme::ALL[cloth % Theme::ALL.len()];
    Level {
        tune: format!("{}{}", theme.name(), if turn.is_multiple_of(2) { "-2" } else { "" }),
        shields: MAX_SHIELDS as u32,
        charms: default_charms(),
        source: Source::new(&id, ""),
        id,
        theme,
        waves,
        ..Level::default()
    }
}

/// A wave that is as hard as the watch `number`. Its settings harden without limit.
fn wave(setup: &Setup, number: u32, motifs: &[Motif], pins: Percent, dice: &mut Dice) -> Wave {
    let (number, usual) = (number.min(999), WaveSettings::default());
    let hard = setup.rulebook.tuning.night.hardens.0 * (number as i32 - 1);
    let mut settings = WaveSettings {
        sway: SWAYS[dice.below(SWAYS.len().min(number as usize + 1))],
        reach: Stitches { fine: fine(8) },
        beat: usual.beat.at_pace(Percent(100 + hard.min(240) / 8)),
        descent: Stitches { fine: Percent(80 + hard.min(2000) / 2).of(usual.descent.fine) },
        attack_every: Ticks(110).at_pace(Percent(100 + hard)),
        aim: Percent((30 + hard / 3).min(80)),
        stragglers: 3,
        gentle_pace: Percent(70),
        ..usual
    };
    settings.bomb_speed.step = Percent(95 + hard.min(400) / 4).of(settings.bomb_speed.step);
    let hangings = Weaver::new(&setup.rulebook.kinds, number, dice).weave(motifs, pins);
    Wave { columns: Vec::new(), wires: Vec::new(), twines: Vec::new(), hangings, settings }
}
