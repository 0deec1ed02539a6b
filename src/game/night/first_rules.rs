//! The Long Night of a tuning that has no `[night]` table: straight threads, and no dawn. Replays
//! of rules 1 are played by it, so it never changes.

use std::sync::Arc;

use crate::content::level::default_charms;
use crate::content::units::{Percent, Stitches, Ticks};
use crate::content::wave::{Wave, WaveSettings};
use crate::content::{Level, Rulebook, Source, Theme};
use crate::game::Dice;
use crate::game::field::fine;

/// Every sixth level is a boss's.
const ROUND: u32 = 6;
const WAVES: usize = 2;
const SHIELDS: u32 = 3;
const MAX_COLUMNS: usize = 9;
const MAX_ROWS: usize = 5;
/// Spelt out, so that a new sway changes no night that has been recorded.
const SWAYS: [&str; 4] = ["pendulum", "ripple", "scissors", "gust"];

/// Level `number`, counted from 1. The `bosses` visit in turn.
pub fn level(rulebook: &Rulebook, bosses: &[Arc<Level>], seed: u64, number: u32) -> Level {
    let (id, round) = (format!("watch-{number}"), ((number - 1) / ROUND) as usize);
    if number.is_multiple_of(ROUND) && !bosses.is_empty() {
        let mut boss = Level { id, ..Level::clone(&bosses[round % bosses.len()]) };
        let again = Percent(100 + 25 * (round / bosses.len()).min(40) as i32);
        for Wave { settings, .. } in &mut boss.waves {
            settings.attack_every = settings.attack_every.at_pace(again);
            settings.boss_attack_every = settings.boss_attack_every.at_pace(again);
        }
        return boss;
    }
    let mut dice = Dice::new(seed, u64::from(number));
    let theme = Theme::ALL[round % Theme::ALL.len()];
    Level {
        name: format!("Watch {number}"),

        tune: theme.name().to_owned(),

        shields: SHIELDS,
        burnt: Percent((3 * number.min(20)) as i32),
        shield_drift: Stitches { fine: if number % ROUND == 4 { fine(20) } else { 0 } },
        charms: default_charms(),

        waves: (0..WAVES).map(|_| wave(rulebook, number.min(999), &mut dice)).collect(),
        source: Source::new(&id, ""),
        theme,
        id,
        ..Level::default()
    }
}

/// A picture that is the same from both sides, and settings that harden without limit.
fn wave(rulebook: &Rulebook, number: u32, dice: &mut Dice) -> Wave {
    let kinds = rulebook.kinds.iter();
    let met =
        kinds.filter(|kind| kind.body_of.is_none() && (1..=number).contains(&kind.first_watch));
    // The sooner a kind is met, the more common it stays.
    let bag = met.flat_map(|kind| [kind.letter].repeat((6 / kind.first_watch).max(1) as usize));
    let bag: Vec<char> = bag.collect();
    let (columns, rows) =
        (dice.between(7, MAX_COLUMNS as i32) as usize, (3 + number as usize / 4).min(MAX_ROWS));
    let column = |_| {
        let length = rows - dice.below(2);
        (0..rows).map(|row| (row < length).then(|| *dice.pick(&bag).unwrap_or(&'D'))).collect()
    };
    let half: Vec<Vec<Option<char>>> = (0..columns.div_ceil(2)).map(column).collect();
    let pair = |dice: &mut Dice, from_level| {
        let one = dice.between(1, columns as i32 / 2) as u32;
        let wanted = number >= from_level && dice.chance(Percent(45));
        if wanted { vec![one, columns as u32 + 1 - one] } else { Vec::new() }
    };
    let (wires, mut twines) = (pair(dice, 3), pair(dice, 7));
    twines.retain(|column| !wires.contains(column));

    let (usual, hard) = (WaveSettings::default(), number as i32);
    let mut settings = WaveSettings {
        sway: SWAYS[dice.below(SWAYS.len().min(number as usize + 1))],
        beat: usual.beat.at_pace(Percent(98 + 2 * hard.min(20))),
        descent: Stitches { fine: Percent(95 + 5 * hard).of(usual.descent.fine) },
        attack_every: Ticks(100).at_pace(Percent(88 + 12 * hard)),
        aim: Percent((25 + 4 * hard).min(80)),
        ..usual
    };
    settings.bomb_speed.step = Percent(92 + 3 * hard.min(40)).of(settings.bomb_speed.step);
    let columns = (0..columns).map(|it| half[it.min(columns - 1 - it)].clone()).collect();
    Wave { columns, wires, twines, hangings: Vec::new(), settings }
}
