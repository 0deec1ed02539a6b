//! The numbers behind the rules. `assets/tuning.toml` holds them and says what each is for.
//!
//! A replay carries the tuning of its own day, so a key that is added here needs a `default` that
//! plays as before. `design/formats.md` has the steps.

use super::Vocabulary;
use super::keepsake::{Changes, Keepsake, MAX_KEEPSAKES};
use super::table::{number_keys, read_file};
use super::units::{Percent, Speed, Stitches, Ticks};
use super::{Problems, Source};

const FORMAT: u32 = 1;

number_keys! {
    #[derive(Copy, Hash)]
    ShipTuning {
        "speed" => speed: Speed, 30..=400;
        "hurt_width" => hurt_width: Stitches, 1..=19;
        "spools" => lives: u32, 1..=9;
        "bobbin" => max_yarn: u32, 1..=9;
        "loss_pause" => loss_pause: Ticks, 0..=3;
        "safety" => safety: Ticks, 0..=10;
    }
}

number_keys! {
    #[derive(Copy, Hash)]
    MissileTuning {
        "throw_speed" => throw_speed: Speed, 60..=900;
        "rewind_speed" => rewind_speed: Speed, 420..=900;
        "snag" => snag: Ticks, 0.02..=2;
        "cuts" => cuts: u32, 1..=24;
        "early_throw" => early_throw: Ticks, 0..=1;
        "twin_gap" => twin_gap: Ticks, 0..=2;
        "snuff_reach" => snuff_reach: Stitches, 0..=8;
        "knot_radius" => knot_radius: Stitches, 0..=320;
    }
}

number_keys! {
    #[derive(Copy, Hash)]
    AlienTuning {
        "row_gap" => row_gap: Stitches, 9..=24;
        "let_down_speed" => let_down_speed: Speed, 30..=600;
        "shiver" => shiver: Ticks, 0.1..=3;
        "dive_speed" => dive_speed: Speed, 30..=300;
        "climb_speed" => climb_speed: Speed, 30..=300;
        "last_moth_pace" => last_alien_pace: Percent, 100..=300;
        "first_attack" => first_attack: Ticks, 0..=10;
        "between_casts" => between_waves: Ticks, 0..=10;
        "boss_warning" => boss_warning: Ticks, 0.2..=3;
    }
}

number_keys! {
    #[derive(Copy, Hash)]
    RewardTuning {
        "longest_chain" => longest_chain: u32, 1..=99;
        "big_cut" => big_cut: u32, 1..=99;
        "big_cut_hold" => big_cut_hold: Ticks, 0..=1;
        "charm_lasts" => charm_lasts: Ticks, 1..=60;
        "charm_rest" => charm_rest: Ticks, 0..=60;
        "yarn_speed" => yarn_speed: Speed, 10..=300;
        "lodestone_speed" => lodestone_speed: Speed, 10..=300;
        "spool_bonus" => life_bonus: u32, 0..=100_000;
    }
}

number_keys! {
    /// How a difficulty, or a second ship, scales every level.
    #[derive(Copy, Hash)]
    DifficultyScale {
        "beat_pace" => beat_pace: Percent, 25..=400;
        "pay_out" => descent: Percent, 25..=400;
        "attack_pace" => attack_pace: Percent, 25..=400;
        "cinder_speed" => bomb_speed: Percent, 25..=200;
    }
}

number_keys! {
    /// The defaults are a night with no dawn and no keepsakes, and a Today's Cloth that is one too.
    #[derive(Copy, Hash)]
    NightTuning {
        "watches" => watches: u32, 0..=99, default 0;
        "boss_every" => boss_every: u32, 2..=99, default 4;
        "spool_every" => life_every: u32, 1..=99, default 2;
        "casts" => waves: u32, 1..=8, default 3;
        "hardens" => hardens: Percent, 0..=100, default 12;
        "offer_lasts" => offer_lasts: Ticks, 5..=600, default 60;
        "today_lasts" => today_lasts: Ticks, 0..=600, default 0;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tuning {
    pub ship: ShipTuning,
    pub missile: MissileTuning,
    pub aliens: AlienTuning,
    pub rewards: RewardTuning,
    pub gentle: DifficultyScale,
    pub standard: DifficultyScale,
    pub fierce: DifficultyScale,
    pub two_players: DifficultyScale,
    pub night: NightTuning,
    /// For a player who has accepted help.
    pub help: Changes,
}

impl Tuning {
    /// The numbers, and the keepsakes that can change them.
    pub fn parse(source: &Source, names: &Vocabulary) -> Result<(Self, Vec<Keepsake>), Problems> {
        read_file(source, FORMAT, |table| {
            let tuning = Self {
                ship: table.section("shuttle"),
                missile: table.section("needle"),
                aliens: table.section("moths"),
                rewards: table.section("rewards"),
                gentle: table.section("gentle"),
                standard: table.section("standard"),
                fierce: table.section("fierce"),
                two_players: table.section("two_shuttles"),
                night: table.section("night"),
                help: table.section("help"),
            };
            (tuning, table.tables("keepsake", MAX_KEEPSAKES, |it| Keepsake::read(it, names)))
        })
    }
}

impl DifficultyScale {
    /// Both scales at once.
    pub fn and(self, other: Self) -> Self {
        let both = |a: Percent, b: Percent| Percent(a.of(b.0));
        Self {
            beat_pace: both(self.beat_pace, other.beat_pace),
            descent: both(self.descent, other.descent),
            attack_pace: both(self.attack_pace, other.attack_pace),
            bomb_speed: both(self.bomb_speed, other.bomb_speed),
        }
    }
}
