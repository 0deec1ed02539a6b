//! Today's Cloth: one level against the clock, with a twist that the date picks.

use super::motifs::Motif::{self, Garland, GreatMobile, Hoop, Mobile, Pulley, Slide, Thread};
use super::{plain_level, wave};
use crate::content::Level;
use crate::content::units::Percent;
use crate::game::{Dice, Setup};

/// More than the best bot clears in the time.
const WAVES: u32 = 40;
const EVERY_MOTIF: &[Motif] = &[Thread, Mobile, GreatMobile, Garland, Pulley, Slide, Hoop];

pub struct Twist {
    pub name: &'static str,
    pub about: &'static str,
    /// The ids of the keepsakes that it gives.
    pub keepsakes: &'static [&'static str],
    motifs: &'static [Motif],
    pins: Percent,
    has_shields: bool,
}

const fn twist_of(name: &'static str, about: &'static str, motifs: &'static [Motif]) -> Twist {
    Twist { name, about, keepsakes: &[], motifs, pins: Percent(15), has_shields: true }
}

const fn gift(
    name: &'static str,
    about: &'static str,
    keepsakes: &'static [&'static str],
) -> Twist {
    Twist { keepsakes, ..twist_of(name, about, EVERY_MOTIF) }
}

/// Recorded games depend on this list, and on its order.
const TWISTS: [Twist; 11] = [
    twist_of("Bunting", "Garlands from wall to wall", &[Garland]),
    gift(
        "Sharp Practice",
        "A third cut, and it goes through wire",
        &["pinking-shears", "whetstone"],
    ),
    twist_of("In the Balance", "Nothing but mobiles", &[Mobile, GreatMobile]),
    Twist { has_shields: false, ..twist_of("Bare Boards", "There are no quilts", EVERY_MOTIF) },
    gift("Landslide", "Yarn swings your way, and knocks moths off", &["heavy-wool", "magnet"]),
    twist_of("Ups and Downs", "Pulleys from wall to wall", &[Pulley]),
    Twist {
        pins: Percent(100),
        ..twist_of("Pins and Needles", "Every cast has pins", EVERY_MOTIF)
    },
    gift("Double Time", "Two needles and a quick shuttle", &["twin-needle", "oiled-runner"]),
    twist_of("Merry-go-round", "Every anchor travels", &[Slide, Hoop]),
    gift(
        "High Stakes",
        "More points, a longer chain, angrier moths",
        &["gold-thread", "tape-measure"],
    ),
    gift("Slow Burn", "A patient needle, and slow cinders", &["long-tail", "damp-cloth"]),
];

/// The twist for a seed such as 20261225. No two days running have the same.
pub fn twist(seed: u64) -> &'static Twist {
    &TWISTS[(day_number(seed) % TWISTS.len() as u64) as usize]
}

/// Counts days as if every month had 31.
fn day_number(seed: u64) -> u64 {
    (seed / 10_000 * 12 + seed / 100 % 100) * 31 + seed % 100
}

pub(super) fn level(setup: &Setup, number: u32) -> Level {
    let (twist, day) = (twist(setup.seed), day_number(setup.seed));
    let mut dice = Dice::new(setup.seed, u64::from(number));
    let waves = (0..WAVES).map(|it| wave(setup, 2 + it / 2, twist.motifs, twist.pins, &mut dice));
    let level =
        plain_level("today".to_owned(), (day % 3) as usize, (day % 2) as u32, waves.collect());
    let shields = if twist.has_shields { level.shields } else { 0 };
    Level { name: twist.name.to_owned(), idea: twist.about.to_owned(), shields, ..level }
}
